"""`elo k`."""

from typing import Any

import click

from elocuente.cli.framework import define
from elocuente.cli.options import K_FACTS, OUTPUT, RULES
from elocuente.cli.terminal import show
from elocuente.core.notes import N_
from elocuente.questions.k_factor.answer import k_factor


@define(
    "k",
    N_("Which K applies, and why."),
    form=N_("RATING"),
    examples=["elo k 1800 --born 2010 --games 45 --peak 1850"],
    params=[click.Argument(["rating"], metavar=N_("RATING")), *K_FACTS, *RULES, *OUTPUT],
)
def command(**request: Any) -> None:
    show(k_factor(**request))
