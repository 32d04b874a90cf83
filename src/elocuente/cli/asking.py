"""The command of any question, made from its declaration."""

import os
from contextlib import nullcontext
from functools import partial
from typing import Any

import click

from elocuente.cli import texts
from elocuente.cli.aliases import in_language
from elocuente.cli.framework import Command
from elocuente.cli.parameters import FORCE, JSON, LANGUAGE
from elocuente.cli.terminal import current_output, drawn, progress_bar, show
from elocuente.cli.words import File, games_and_files, rating_and_games, source
from elocuente.core.reasons import N_
from elocuente.core.text import printable
from elocuente.questions import COMMANDS, load_question
from elocuente.questions.options import with_days_read
from elocuente.questions.question import Option, Question, Takes
from elocuente.render.document import Block, Paragraph, unfolded
from elocuente.render.language import Words

_EXAMPLE_HELP = N_("Write a results sheet and settings to start from.")
_EXPLAIN = Option("explain", help=N_("Also print the working and the notes."), takes=Takes.NOTHING)


def question_command(name: str) -> Command:
    question = load_question(name)
    options = list(question.options)
    if question.exports:
        flags, summary = ("-o", "--output"), question.exports.help
        options += [Option("output", N_("PATH"), summary, takes=Takes.PATH, flags=flags), FORCE]
    for keyword, exports in question.other_exports:
        options.insert(
            len(question.options), Option(keyword, N_("FILE"), exports.help, takes=Takes.PATH)
        )
    if question.write_example:
        options.append(Option("example", help=_EXAMPLE_HELP, takes=Takes.NOTHING))
    if question.folds_working:
        options.append(_EXPLAIN)
    return Command(
        COMMANDS[name].split()[-1],
        question.summary,
        form=question.form,
        examples=question.examples,
        arguments=question.arguments,
        options=[*options, JSON, LANGUAGE],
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
    wanted = [(typed.pop(keyword), each) for keyword, each in question.other_exports]
    wanted += [(output, question.exports)] if question.exports else []
    outputs = [(path, exports) for path, exports in wanted if path is not None]
    say, (request, files) = current_output().say, _request(question, typed)
    if example and question.write_example:
        if request["source"]:
            raise texts.ladder_example_alone().at("file")
        written = question.write_example(output or ".", say, force)
        show(
            written.paths,
            lambda: f"{written.advice}\n  {in_language(written.command, say.language)}",
        )
        return
    if len({os.path.realpath(path) for path, _ in outputs}) < len(outputs):
        raise texts.one_path_twice(path=outputs[0][0]).at("output")
    for path, exports in outputs:
        exports.check(path, files, force=force)
    with progress_bar(say(question.progress)) if question.progress else nullcontext() as advance:
        result = question.function(**request, **({"progress": advance} if advance else {}))
    for path, exports in outputs:
        exports.save(result, path, say, question.name, force=force)
    show(result, lambda: _text(question.blocks(result, say), say, explain=explain))
    for path, _ in outputs:
        click.echo(printable(say("Saved {path}.", path=path)), err=True)
    if question.fails(result):
        raise click.exceptions.Exit(1)


def _text(blocks: list[Block], say: Words, *, explain: bool) -> str:
    if explain or len(brief := unfolded(blocks)) == len(blocks):
        return drawn(blocks)
    return drawn([*brief, Paragraph(say("For the working and the notes, add --explain."))])


def _request(question: Question[Any], typed: dict[str, Any]) -> tuple[dict[str, Any], list[File]]:
    """The function's arguments, and the files among them. What was not typed keeps its default."""
    request = {name: value for name, value in typed.items() if value is not None}
    files: list[File] = []
    for name, option in question.by_keyword.items():
        if option.takes is Takes.WORDS:
            request[name] = " ".join(request[name])
        elif option.takes is Takes.GAMES:
            request[name], request["source"] = games_and_files(request[name], request["source"])
        elif option.takes is Takes.FILE:
            request[name] = source(request.pop("file"))
            files.append(request[name])
        elif option.takes is Takes.FILES:
            request[name] = list(map(source, request[name]))
            files += request[name]
    if any(each.takes is Takes.FIRST_WORD for each in question.arguments):
        request["rating"], request["games"] = rating_and_games(request["games"])
    return with_days_read(request, current_output().say.language), files
