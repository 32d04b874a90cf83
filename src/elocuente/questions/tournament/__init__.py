"""How many points did I gain or lose in a tournament?"""

from elocuente.core.reasons import N_
from elocuente.questions import options
from elocuente.questions.question import Question
from elocuente.questions.tournament import layout
from elocuente.questions.tournament.answer import tournament

QUESTION = Question(
    tournament,
    N_(
        "The rating change and performance in a tournament. "
        "A game is OPPONENT:RESULT; + and - are forfeits."
    ),
    layout.blocks,
    charts=layout.charts,
    notes=lambda result: [*result.notes, *result.performance.notes],
    form=N_("[RATING] [GAME…]"),
    examples=[
        N_("elo tournament 1900 1850:1 1920:0.5 unrated:1 2010:loss bye --k 20"),
        N_("elo tournament --from page.txt"),
    ],
    arguments=options.RATING_AND_GAMES,
    options=[
        *options.OWN_K,
        options.METHOD,
        *options.FROM_FILE,
        options.SYSTEM_APPROVED,
        options.DATE,
        options.RATE,
    ],
)
