"""Fetch FIDE's current list."""

from elocuente.core.reasons import N_
from elocuente.questions.import_players import layout
from elocuente.questions.question import Option, Question, Takes
from elocuente.questions.update_players.answer import update_players

QUESTION = Question(
    update_players,
    N_("Download FIDE's current list and make the index from it."),
    layout=layout.blocks,
    progress=N_("Downloading and importing"),
    options=[Option("url", "URL", N_("Download from this address instead."), takes=Takes.ONE)],
)
