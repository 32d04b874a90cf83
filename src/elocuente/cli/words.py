"""Telling files, the rating and games apart among the words of a command."""

import io
import os
import re
import sys
from collections.abc import Sequence
from typing import IO

from elocuente.formats.typed.values import known_id, known_result, means_unrated

File = str | IO[bytes]


def source(path: str) -> File:
    if path != "-":
        return path
    return sys.stdin.buffer if sys.stdin else io.BytesIO()


def with_wildcards_expanded(words: Sequence[str]) -> list[str]:
    """For Windows, whose shells leave that to each program."""
    return [each for word in words for each in _matches(word) or [word]]


def _matches(word: str) -> list[str]:
    # Quotes do not reach us there, so they cannot protect `*`, `?` and `1850*`, which are of games.
    if not {"*", "?"} & set(word) or re.fullmatch(r"[\d*?]+", word):
        return []
    from glob import glob

    return sorted(glob(word.replace("[", "[[]")))  # noqa: PTH207 (Path's takes no drive)


def games_and_files(words: Sequence[str], files: Sequence[str]) -> tuple[list[str], list[str]]:
    """Files may stand among the games, so that `--from a.txt b.txt` means both."""
    places = dict.fromkeys(place for place in range(len(words)) if _is_file(place, words))
    games = [word for place, word in enumerate(words) if place not in places]
    return games, [*files, *(words[place] for place in places)]


def rating_and_games(words: Sequence[str]) -> tuple[str | None, list[str]]:
    """The first word is the player's rating, unless it is a game."""
    if not words:
        return None, []
    first, *rest = re.split(r"[\s;]+", words[0], maxsplit=1)
    if known_id(first) is not None or (first[:1].isdigit() and ":" not in first):
        return first, [*rest, *words[1:]]
    return (None, list(words)) if ":" in words[0] else (words[0], list(words[1:]))


def _is_file(place: int, words: Sequence[str]) -> bool:
    word = words[place]
    if word == "-":
        # After a bare opponent, a dash is that game's forfeit.
        return not any(each.isdigit() for each in words[1:])
    if word == "/" or re.fullmatch(r"[\d.,]+", word):
        return False
    if known_result(word) or means_unrated(word):
        # Whatever the folder holds, `2010 open` is a game.
        return os.path.isfile(word) and not (place > 1 and words[place - 1].isdigit())  # noqa: PTH113
    has_extension = re.fullmatch(r"[^:]*\.[A-Za-z][A-Za-z0-9]{1,3}", word) is not None
    return has_extension or os.path.exists(word)  # noqa: PTH110 (pathlib is slow to import)
