"""Builds a question's command from its declaration, and sorts the typed words into arguments."""

import io
import os
import re
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from typing import IO, Any

import click

from elocuente.cli.aliases import with_local_command
from elocuente.cli.framework import (
    FORCE,
    JSON,
    LANGUAGE,
    Command,
    ladder_example_alone,
    one_path_twice,
)
from elocuente.cli.terminal import current_output, progress_bar, show, terminal_text
from elocuente.core.reasons import N_
from elocuente.core.text import printable
from elocuente.formats.typed.values import known_id, known_result, means_unrated
from elocuente.questions import COMMANDS, load_question
from elocuente.questions.options import with_spanish_dates
from elocuente.questions.question import Option, OptionKind, Question
from elocuente.render.document import Block, Paragraph, unfolded
from elocuente.render.language import Words

File = str | IO[bytes]

_EXAMPLE_HELP = N_("Write a results sheet and settings to start from.")
_EXPLAIN = Option(
    "explain", help=N_("Also print the working and the notes."), takes=OptionKind.NOTHING
)


def question_command(name: str) -> Command:
    question = load_question(name)
    options = []
    if question.exports:
        flags, summary = ("-o", "--output"), question.exports.help
        options.append(Option("output", N_("PATH"), summary, takes=OptionKind.PATH, flags=flags))
    for keyword, exports in question.other_exports:
        options.append(Option(keyword, N_("FILE"), exports.help, takes=OptionKind.PATH))
    if options:  # Only a command that saves files takes --force.
        options.append(FORCE)
    if question.write_example:
        options.append(Option("example", help=_EXAMPLE_HELP, takes=OptionKind.NOTHING))
    if question.folds_working:
        options.append(_EXPLAIN)
    return Command(
        COMMANDS[name].split()[-1],
        question.summary,
        form=question.form,
        examples=question.examples,
        arguments=question.arguments,
        options=[*question.options, *options, JSON, LANGUAGE],
        callback=partial(_ask, question),
    )


def _ask(
    question: Question[Any],
    output: str | None = None,
    force: bool = False,
    example: bool = False,
    explain: bool = False,
    **typed: Any,
) -> None:
    wanted = [(typed.pop(keyword), exports) for keyword, exports in question.other_exports]
    wanted += [(output, question.exports)] if question.exports else []
    outputs = [(path, exports) for path, exports in wanted if path is not None]
    say = current_output().say
    request, files = _request(question, typed)
    if example and question.write_example:
        if request["source"]:
            raise ladder_example_alone().at("file")
        written = question.write_example(output or ".", say, force)
        show(
            written.paths,
            lambda: f"{written.advice}\n  {with_local_command(written.command, say.language)}",
        )
        return
    if len({os.path.realpath(path) for path, _ in outputs}) < len(outputs):
        raise one_path_twice(path=outputs[0][0]).at("output")
    for path, exports in outputs:
        exports.check(path, files, force=force)
    if question.writes_words:
        request["lang"] = say.language
    positional = _pop_positional(question, request)
    with progress_bar(say(question.progress)) if question.progress else nullcontext() as advance:
        result = question.function(
            *positional, **request, **({"progress": advance} if advance else {})
        )
    for path, exports in outputs:
        exports.save(result, path, say, question.name, force=force)
    show(result, lambda: _text(question.blocks(result, say), say, explain=explain))
    for path, _ in outputs:
        click.echo(printable(say("Saved {path}.", path=path)), err=True)
    if question.fails(result):
        raise click.exceptions.Exit(1)


def _pop_positional(question: Question[Any], request: dict[str, Any]) -> list[Any]:
    """Pop the positional arguments from the request, if the function takes `*names`."""
    if not any(each.takes is OptionKind.NAMES for each in question.arguments):
        return []
    *first, names = (request.pop(each.keyword) for each in question.arguments)
    return [*first, *names]


def _text(blocks: list[Block], say: Words, *, explain: bool) -> str:
    if explain or len(brief := unfolded(blocks)) == len(blocks):
        return terminal_text(blocks)
    return terminal_text([*brief, Paragraph(say("For the working and the notes, add --explain."))])


def _request(question: Question[Any], typed: dict[str, Any]) -> tuple[dict[str, Any], list[File]]:
    """Return the function's arguments and the files among them. Untyped options are left out."""
    request = {name: value for name, value in typed.items() if value is not None}
    files: list[File] = []
    for name, option in question.by_keyword.items():
        if option.takes is OptionKind.WORDS:
            request[name] = " ".join(request[name])
        elif option.takes is OptionKind.GAMES:
            request[name], request["source"] = _games_and_files(request[name], request["source"])
        elif option.takes is OptionKind.FILE:
            request[name] = _source(request.pop("file"))
            files.append(request[name])
        elif option.takes is OptionKind.FILES:
            request[name] = list(map(_source, request[name]))
            files += request[name]
    if any(each.takes is OptionKind.FIRST_WORD for each in question.arguments):
        request["rating"], request["games"] = _rating_and_games(request["games"])
    return with_spanish_dates(request, current_output().say.language), files


def _source(path: str) -> File:
    if path != "-":
        return path
    return sys.stdin.buffer if sys.stdin else io.BytesIO()


def with_wildcards_expanded(words: Sequence[str]) -> list[str]:
    """Expand `*` and `?` in file names, which Windows' shells leave to each program."""
    return [each for word in words for each in _wildcard_matches(word) or [word]]


def _wildcard_matches(word: str) -> list[str]:
    # On Windows no quotes reach us, so they cannot protect the `*`, `?` and `1850*` of typed games.
    if not {"*", "?"} & set(word) or re.fullmatch(r"[\d*?]+", word):
        return []
    from glob import glob

    return sorted(glob(word.replace("[", "[[]")))  # noqa: PTH207 (Path's takes no drive)


def _games_and_files(words: Sequence[str], files: Sequence[str]) -> tuple[list[str], list[str]]:
    """Move the files out of the games, so that `--from a.txt b.txt` reads both files."""
    places = dict.fromkeys(place for place in range(len(words)) if _is_file(place, words))
    games = [word for place, word in enumerate(words) if place not in places]
    return games, [*files, *(words[place] for place in places)]


def _rating_and_games(words: Sequence[str]) -> tuple[str | None, list[str]]:
    """Split off the first word as the player's rating, unless that word is a game."""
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
