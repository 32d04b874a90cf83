"""How many points is one game worth, to each player?"""

from elocuente.core.reasons import N_
from elocuente.questions import options
from elocuente.questions.game import layout
from elocuente.questions.game.answer import game
from elocuente.questions.question import Option, Question

QUESTION = Question(
    game,
    N_("What one game is worth to both players. Without a result, all three outcomes."),
    layout.blocks,
    charts=layout.charts,
    form=N_("RATING OPPONENT [RESULT]"),
    examples=[N_("elo game 1500 1600 win --k 20"), "elo game 1500 1600 --method logistic --k 32"],
    arguments=[
        options.OWN_RATING,
        Option("opponent", N_("OPPONENT"), label=N_("Opponent")),
        Option("result", label=N_("Your result")),
    ],
    options=[
        *options.OWN_K,
        Option(
            "opponent_k",
            "K",
            N_("The opponent's K. By default, from their rating; yours under --method logistic."),
            N_("Opponent's K"),
        ),
        options.METHOD,
        options.DATE,
        options.RATE,
    ],
)
