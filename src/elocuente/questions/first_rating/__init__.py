"""What is my first rating, or what do I still need for one?"""

from elocuente.core.reasons import N_
from elocuente.questions import options
from elocuente.questions.first_rating import layout
from elocuente.questions.first_rating.answer import first_rating
from elocuente.questions.question import Question

QUESTION = Question(
    first_rating,
    N_("An unrated player's first rating, or what is missing."),
    layout.blocks,
    form=N_("GAME… [/ GAME…] or FILE…"),
    examples=["elo first 1850:1 1920:= 2010:0 / 1780:1 1900:1"],
    arguments=[options.GAMES],
    options=[*options.FROM_FILE, options.SYSTEM_APPROVED, options.DATE, options.RATE],
)
