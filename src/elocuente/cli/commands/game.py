"""`elo game`."""

from typing import Any

import click

from elocuente.cli.framework import define, option
from elocuente.cli.options import METHOD, OUTPUT, OWN_K, RULES
from elocuente.cli.terminal import show
from elocuente.core.notes import N_
from elocuente.questions.game.answer import game


@define(
    "game",
    N_("What one game is worth to both players. Without a result, all three outcomes."),
    form=N_("RATING OPPONENT [RESULT]"),
    examples=[N_("elo game 1500 1600 win --k 20"), "elo game 1500 1600 --method logistic --k 32"],
    params=[
        click.Argument(["rating"], metavar=N_("RATING")),
        click.Argument(["opponent"], metavar=N_("OPPONENT")),
        click.Argument(["result"], required=False),
        *OWN_K,
        option(
            "--opponent-k", metavar="K", text=N_("The opponent's K. By default, from their rating.")
        ),
        METHOD,
        *RULES,
        *OUTPUT,
    ],
)
def command(**request: Any) -> None:
    show(game(**request))
