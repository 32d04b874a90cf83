"""How many points do I gain or lose over a rating period?"""

from elocuente.core.reasons import N_
from elocuente.questions import options
from elocuente.questions.period import layout
from elocuente.questions.period.answer import period
from elocuente.questions.question import Question

QUESTION = Question(
    period,
    N_("Several tournaments in one rating period. They are added up, and rounded once."),
    layout.blocks,
    charts=layout.charts,
    form=N_("[RATING] FILE… or RATING GAME… / GAME…"),
    examples=[
        "elo period 1900 1850:1 1920:= / 2010:0 1780:1 --k 20",
        N_("elo period open.txt league.csv"),
    ],
    arguments=options.RATING_AND_GAMES,
    options=[*options.OWN_K, options.METHOD, *options.FROM_FILE, options.DATE, options.RATE],
)
