"""Which K is mine?"""

from elocuente.core.reasons import N_
from elocuente.questions import options
from elocuente.questions.k_factor import layout
from elocuente.questions.k_factor.answer import k_factor
from elocuente.questions.question import Question

QUESTION = Question(
    k_factor,
    N_("Which K applies, and why."),
    layout.blocks,
    form=N_("RATING"),
    examples=["elo k 1800 --born 2010 --games 45 --peak 1850"],
    arguments=[options.OWN_RATING],
    options=[*options.K_FACTS, options.DATE, options.RATE],
)
