"""`elo glicko`."""

from typing import Any

import click

from elocuente.cli.framework import choice, define, option
from elocuente.cli.options import OUTPUT
from elocuente.cli.terminal import show
from elocuente.core.notes import N_
from elocuente.questions.glicko.answer import glicko
from elocuente.systems.glicko.lichess import GAIN_FACTORS
from elocuente.systems.registry import ONLINE_SYSTEMS


@define(
    "glicko",
    N_("An online rating: Glicko (Chess.com's family), Glicko-2 or Lichess's."),
    form=N_("RATING/DEVIATION[/VOLATILITY] OPPONENT/DEVIATION:RESULT…"),
    examples=[
        "elo glicko 1500/200 1400/30:1 1550/100:0 1700/300:0",
        N_("elo glicko 1850/60 1900/50:1 --system lichess --colour white --speed blitz --days 3"),
    ],
    params=[
        click.Argument(["player"], metavar=N_("RATING/DEVIATION")),
        click.Argument(["games"], nargs=-1),
        choice(
            "--system", among=ONLINE_SYSTEMS, text=N_("By default, glicko2."), default="glicko2"
        ),
        choice(
            "--colour",
            "--color",
            among=("white", "black"),
            text=N_("Lichess: your colour in all the games, or in each, with commas."),
        ),
        choice("--speed", among=GAIN_FACTORS, text=N_("Lichess: the speed of the games.")),
        option("--days", metavar="N", text=N_("Lichess: days since your last game.")),
        option("--bot", text=N_("Lichess: the opponents were bots, which halves the change.")),
        option("--idle-periods", metavar="N", text=N_("Periods without games before these.")),
        option("--tau", metavar="N", text=N_("Glicko-2: how fast volatility moves (0.5).")),
        option("--c", metavar="N", text=N_("Glicko: how fast an idle deviation grows (63.2).")),
        *OUTPUT,
    ],
)
def command(**request: Any) -> None:
    show(glicko(**request))
