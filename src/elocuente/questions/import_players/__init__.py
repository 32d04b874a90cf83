"""Keep FIDE's list at hand."""

from elocuente.core.reasons import N_
from elocuente.questions import options
from elocuente.questions.import_players import layout
from elocuente.questions.import_players.answer import import_players
from elocuente.questions.question import Option, Question

QUESTION = Question(
    import_players,
    N_("Make the index from a list that you downloaded from FIDE. It may be a zip, TXT or XML."),
    layout.blocks,
    progress=N_("Importing the list"),
    form=N_("FILE"),
    examples=["elo players import players_list.zip"],
    arguments=[options.ONE_FILE],
    options=[
        options.RATE._replace(help=N_("A one-rate list's rate, if its name does not say.")),
        Option("month", N_("YYYY-MM"), N_("The list's month. By default, its own.")),
    ],
)
