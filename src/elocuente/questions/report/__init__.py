"""What did a whole tournament do to everyone's rating?"""

from elocuente.core.reasons import N_
from elocuente.questions import options
from elocuente.questions.question import Option, Question, Takes
from elocuente.questions.report import layout
from elocuente.questions.report.answer import report
from elocuente.questions.report.exports import EXPORTS

_UNRATED_HELP = N_("What an unrated player counts as in tie-breaks, if the event's rules say.")
_LIST_HELP = N_("Take ratings and K from FIDE's list (elo players).")

QUESTION = Question(
    report,
    N_(
        "Everyone's change, performance and tie-breaks in a tournament. "
        "The file may be TRF, PGN, a saved crosstable or page of pairings, or a sheet of results."
    ),
    layout.blocks,
    charts=layout.charts,
    exports=EXPORTS,
    form=N_("FILE"),
    examples=[
        N_("elo report open.trf --list -o report.html"),
        N_("elo report open.trf --player garcia"),
    ],
    arguments=[options.ONE_FILE],
    options=[
        options.PLAYER._replace(
            help=N_("Only this player, with their games."), label=N_("Only this player")
        ),
        Option(
            "k", "K", N_("One K for all. By default, each player's own."), N_("One K for everyone")
        ),
        Option("use_list", help=_LIST_HELP, takes=Takes.NOTHING, flags=("--list",)),
        Option(
            "unrated_rating",
            N_("RATING"),
            _UNRATED_HELP,
            N_("Unrated, in the tie-breaks, count as"),
        ),
        options.EVENT.labelled(N_("Event, if the file has several")),
        *options.SHEET_READING,
        options.DATE,
        options.RATE,
    ],
)
