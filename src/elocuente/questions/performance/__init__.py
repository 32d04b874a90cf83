"""What was my performance?"""

from elocuente.core.reasons import N_
from elocuente.questions import options
from elocuente.questions.performance import layout
from elocuente.questions.performance.answer import performance
from elocuente.questions.question import Option, Question, Takes

_POINTS_HELP = N_("The points against those opponents, such as 3.5, 3½ or 3.5/5.")

QUESTION = Question(
    performance,
    N_("The performance, by four methods."),
    layout.blocks,
    form=N_("OPPONENT… or GAME…"),
    examples=[
        N_("elo performance 1850 1920 2010 1780 1900 --points 3.5"),
        "elo performance 1850:1 1920:= 2010:0",
    ],
    arguments=[options.GAMES],
    options=[
        Option("points", N_("POINTS"), _POINTS_HELP, N_("Your points"), Takes.POINTS),
        *options.FROM_FILE,
        options.DATE.labelled(""),
        options.RATE.labelled(""),
    ],
)
