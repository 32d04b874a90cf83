"""`elo report`."""

from typing import Any

import click

from elocuente.cli import options
from elocuente.cli.framework import complete_file, current_output, define, option
from elocuente.cli.terminal import show
from elocuente.core.notes import N_
from elocuente.core.text import printable


@define(
    "report",
    N_(
        "Everyone's change, performance and tie-breaks in a tournament. "
        "The file may be TRF, PGN, a crosstable or a sheet of results."
    ),
    form=N_("FILE"),
    examples=[
        N_("elo report open.trf --list -o report.html"),
        N_("elo report open.trf --player garcia"),
    ],
    params=[
        click.Argument(["file"], metavar=N_("FILE"), shell_complete=complete_file),
        option("--player", metavar=N_("NAME"), text=N_("Only this player, with their games.")),
        option("--k", metavar="K", text=N_("One K for all. By default, each player's own.")),
        option("--list", "use_list", text=N_("Take ratings and K from FIDE's list (elo players).")),
        option(
            "--unrated-rating",
            metavar=N_("RATING"),
            text=N_("What an unrated player counts as in tie-breaks, if the event's rules say."),
        ),
        option(
            "-o",
            "--output",
            metavar=N_("FILE"),
            text=N_("Also save it as .csv, .xlsx or .html."),
            shell_complete=complete_file,
        ),
        options.FORCE,
        *options.READING,
        *options.RULES,
        *options.OUTPUT,
    ],
)
def command(file: str, output: str | None, force: bool, **request: Any) -> None:
    from elocuente.questions.report.answer import (
        report,
    )  # not for `elo --help`, which loads every command

    if output is None:
        show(report(options.source(file), **request))
        return
    from elocuente.questions.report.exports import EXPORTS

    EXPORTS.check(output, [options.source(file)], force=force)
    say = current_output().say
    result = report(options.source(file), **request)
    EXPORTS.save(result, output, say, force=force)
    show(result)
    click.echo(printable(say("Saved {path}.", path=output)), err=True)
