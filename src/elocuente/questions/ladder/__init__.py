"""The `ladder` question: the standings after many games. `add`, `predict` and `pair` use it."""

from elocuente.core.reasons import N_
from elocuente.questions.ladder import layout
from elocuente.questions.ladder.answer import ladder
from elocuente.questions.ladder.example import write_example
from elocuente.questions.ladder.exports import CLUB_SHEET, EXPORTS, PLAYERS_SHEET
from elocuente.questions.ladder.options import OF_STANDINGS
from elocuente.questions.question import Option, OptionKind, Question

QUESTION = Question(
    ladder,
    N_("Ratings for a club or any game, from its results. The results are only ever read."),
    layout.blocks,
    charts=layout.charts,
    folds_working=True,
    exports=EXPORTS,
    other_exports=[("players_sheet", PLAYERS_SHEET), ("club_sheet", CLUB_SHEET)],
    progress=N_("Replaying"),
    write_example=write_example,
    form=N_("FILE…"),
    examples=[
        "elo ladder --example",
        N_("elo ladder results.csv --settings settings.toml -o site"),
        N_("elo ladder results.csv --system glicko2 --player Ana"),
        N_("elo ladder padel.csv --teams --min-games 5 --since 7d"),
        N_("elo ladder games.pgn --system fit"),
    ],
    arguments=[Option("source", takes=OptionKind.FILES)],
    options=OF_STANDINGS,
)
