"""`elo performance`."""

from typing import Any

import click

from elocuente.cli.framework import Command, define, option
from elocuente.cli.options import FROM_FILE, OUTPUT, RULES, WORDS, games_and_files
from elocuente.cli.terminal import show
from elocuente.core.notes import N_
from elocuente.questions.performance.answer import performance


class _KeepsHalfPoint(Command):
    """The shell splits `--points 3 1/2` in two."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if "--points" in args[:-2]:
            place = args.index("--points") + 1
            if args[place + 1].startswith(("1/2", "½")):
                args = [*args[:place], " ".join(args[place : place + 2]), *args[place + 2 :]]
        return super().parse_args(ctx, args)


@define(
    "performance",
    N_("The performance, by four methods."),
    form=N_("OPPONENT… or GAME…"),
    examples=[
        N_("elo performance 1850 1920 2010 1780 1900 --points 3.5"),
        "elo performance 1850:1 1920:= 2010:0",
    ],
    params=[
        WORDS,
        option(
            "--points",
            metavar=N_("POINTS"),
            text=N_("The points against those opponents, such as 3.5, 3½ or 3.5/5."),
        ),
        *FROM_FILE,
        *RULES,
        *OUTPUT,
    ],
    kind=_KeepsHalfPoint,
)
def command(words: tuple[str, ...], files: tuple[str, ...], **request: Any) -> None:
    games, sources = games_and_files(words, files)
    show(performance(games, source=sources, **request))
