"""Who is this player, and what is their rating?"""

from elocuente.core.reasons import N_
from elocuente.questions.find_players import layout
from elocuente.questions.find_players.answer import find_players
from elocuente.questions.question import Option, Question, Takes

QUESTION = Question(
    find_players,
    N_("Search the index by name or FIDE id."),
    layout.blocks,
    form=N_("TEXT"),
    examples=["elo players find carlsen magnus", "elo players find 2016192"],
    arguments=[Option("text", takes=Takes.WORDS)],
    options=[Option("limit", "N", N_("Show up to N players. By default, 20."))],
)
