"""The options and arguments that several commands share."""

import io
import os
import re
import sys
from collections.abc import Sequence
from typing import IO

import click

from elocuente.cli.framework import choice, complete_file, option
from elocuente.core.games import Rate
from elocuente.core.notes import N_
from elocuente.formats.typed.dates import DATE_ORDERS
from elocuente.formats.typed.values import known_id
from elocuente.render.language import LANGUAGES
from elocuente.systems.registry import METHODS

# `main` has read these two already; they are declared so that they are accepted and shown.
LANGUAGE = choice(
    "--lang",
    among=LANGUAGES,
    text=N_("The language. By default, the system's."),
    expose_value=False,
)
OUTPUT = (
    option("--json", text=N_("Answer in JSON, with English keys."), expose_value=False),
    LANGUAGE,
)
FORCE = option("--force", text=N_("Write over files that this command did not write."))
RULES = (
    option(
        "--date",
        metavar=N_("YYYY-MM-DD"),
        text=N_("The event's start, which picks the rules. By default, the file's, else today."),
    ),
    choice(
        "--rate", among=Rate, text=N_("The rate of play. By default, the file's, else standard.")
    ),
)
METHOD = choice(
    "--method",
    among=METHODS,
    text=N_("FIDE's rules (the default), or the textbook formula for any game and scale."),
    default="fide",
)
K_FACTS = (
    option("--born", metavar=N_("YEAR"), text=N_("Year of birth, to work out K.")),
    option(
        "--games", "games_played", metavar="N", text=N_("Rated games played so far, to work out K.")
    ),
    option("--peak", metavar=N_("RATING"), text=N_("Highest published rating, to work out K.")),
)
OWN_K = (
    option(
        "--k",
        metavar="K",
        text=N_("Your K: 40, 20 or 10 under FIDE. By default, the file's, else worked out."),
    ),
    *K_FACTS,
)
FROM = option(
    "--from",
    "files",
    metavar=N_("FILE"),
    text=N_("Read the games from a file or a pasted page; - is standard input."),
    multiple=True,
    shell_complete=complete_file,
)
PLAYER = option(
    "--player", metavar=N_("NAME"), text=N_("The player, in a file of a whole tournament.")
)
READING = (
    option("--event", metavar=N_("NAME"), text=N_("The event, in a file that has several.")),
    option(
        "--columns",
        metavar=N_("LIST"),
        text=N_("What each column of a sheet holds, in order, such as date,white,black,result."),
    ),
    choice(
        "--date-order",
        among=DATE_ORDERS,
        text=N_("Whether a file's 03/04/2026 is day-first or month-first."),
    ),
)
FROM_FILE = (FROM, PLAYER, *READING)
WORDS = click.Argument(["words"], nargs=-1, shell_complete=complete_file)

RATED_GAMES = (WORDS, *OWN_K, METHOD, *FROM_FILE, *RULES, *OUTPUT)

File = str | IO[bytes]


def source(path: str) -> File:
    if path != "-":
        return path
    return sys.stdin.buffer if sys.stdin else io.BytesIO()


def games_and_files(words: Sequence[str], files: Sequence[str]) -> tuple[list[str], list[File]]:
    """Files may stand among the games, so that `--from a.txt b.txt` means both."""
    games = [word for word in words if not _is_file(word, words)]
    return games, [source(path) for path in (*files, *(w for w in words if _is_file(w, words)))]


def rating_and_games(words: Sequence[str]) -> tuple[str | None, list[str]]:
    """The first word is the player's rating, unless it is a game."""
    if not words:
        return None, []
    first, *rest = re.split(r"[\s;]+", words[0], maxsplit=1)
    if known_id(first) is not None or (first[:1].isdigit() and ":" not in first):
        return first, [*rest, *words[1:]]
    return (None, list(words)) if ":" in words[0] else (words[0], list(words[1:]))


def _is_file(word: str, words: Sequence[str]) -> bool:
    if word == "-":
        # After a bare opponent, a dash is that game's forfeit.
        return not any(each.isdigit() for each in words[1:])
    if word == "/" or re.fullmatch(r"[\d.,]+", word):
        return False
    has_extension = re.fullmatch(r"[^:]*\.[A-Za-z][A-Za-z0-9]{1,3}", word) is not None
    return has_extension or os.path.exists(word)  # noqa: PTH110 (pathlib is slow to import)
