"""`elo ladder`."""

import shlex
from dataclasses import dataclass
from typing import Any

import click

from elocuente.cli import options
from elocuente.cli.framework import choice, complete_file, current_output, define, option
from elocuente.cli.terminal import progress_bar, show
from elocuente.core.errors import InputError
from elocuente.core.notes import N_
from elocuente.core.text import printable
from elocuente.systems.registry import LADDER_SYSTEMS
from elocuente.systems.settings import PERIODS

_READING = [each for each in options.READING if each.name in ("columns", "date_order")]


@define(
    "ladder",
    N_("Ratings for a club or any game, from its results. The results are only ever read."),
    form=N_("FILE…"),
    examples=[
        "elo ladder --example",
        N_("elo ladder results.csv --settings settings.toml -o site"),
        N_("elo ladder results.csv --system glicko2 --player Ana"),
    ],
    params=[
        options.WORDS,
        choice(
            "--system", among=LADDER_SYSTEMS, text=N_("By default, logistic: Elo after each game.")
        ),
        option("--k", metavar="K", text=N_("One K for all. By default 20, or FIDE's under fide.")),
        option("--start", metavar=N_("RATING"), text=N_("A newcomer's rating. By default, 1500.")),
        choice("--period", among=PERIODS, text=N_("For fide and glicko2. By default, month.")),
        option(
            "--settings",
            metavar=N_("FILE"),
            text=N_("A TOML file of settings, or a sheet of players with ratings and aliases."),
            multiple=True,
            shell_complete=complete_file,
        ),
        option("--file-ratings", text=N_("Start from the ratings that the results show.")),
        option("--as-of", metavar=N_("YYYY-MM-DD"), text=N_("The standings on that day.")),
        option("--player", metavar=N_("NAME"), text=N_("That player's games and changes.")),
        option("--compare", text=N_("Show which system and K predict these results best.")),
        option(
            "-o",
            "--output",
            metavar=N_("PATH"),
            text=N_("Save a .csv or .xlsx file, or a site in a folder."),
            shell_complete=complete_file,
        ),
        option("--example", text=N_("Write a results sheet and settings to start from.")),
        options.FORCE,
        *_READING,
        *options.OUTPUT,
    ],
)
def command(
    words: tuple[str, ...],
    settings: tuple[str, ...],
    output: str | None,
    example: bool,
    force: bool,
    **request: Any,
) -> None:
    if example:
        if words:
            raise InputError("ladder_example_alone", field="file")
        _write_example(output or ".", force)
        return
    from elocuente.questions.ladder.answer import (
        ladder,
    )  # not for `elo --help`, which loads every command

    say = current_output().say
    if output is not None:
        from elocuente.questions.ladder.exports import EXPORTS

        EXPORTS.check(output, map(options.source, (*words, *settings)), force=force)
    with progress_bar(say("Replaying")) as advance:
        files, others = ([options.source(path) for path in each] for each in (words, settings))
        result = ladder(files, settings=others, progress=advance, **request)
    if output is not None:
        EXPORTS.save(result, output, say, force=force)
    show(result)
    if output is not None:
        click.echo(printable(say("Saved {path}.", path=output)), err=True)


@dataclass(frozen=True)
class _Example:
    results: str
    settings: str


def _write_example(folder: str, force: bool) -> None:
    from elocuente.questions.ladder.example import write_example

    output = current_output()
    say = output.say
    written = _Example(*map(str, write_example(folder, say, force=force)))
    if output.json:
        show(written)
        return
    line = shlex.join(["elo", "ladder", written.results, "--settings", written.settings])
    click.echo(say("Wrote {results} and {settings}. Try them with:", **vars(written)))
    click.echo(f"  {line}")
