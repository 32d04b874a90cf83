"""Is this TRF ready to be sent to FIDE?"""

from elocuente.core.reasons import N_
from elocuente.questions import options
from elocuente.questions.check import layout
from elocuente.questions.check.answer import check
from elocuente.questions.question import Option, Question, Takes

_LIST_HELP = N_("Also compare names, titles and ratings with FIDE's list (elo players).")

QUESTION = Question(
    check,
    N_(
        "List what FIDE requires of a TRF and the file lacks or contradicts. "
        "The exit status is 1 if there is an error."
    ),
    layout.blocks,
    notes=lambda _: (),  # They say what the counts leave out, so the layout has them.
    fails=lambda result: result.error_count > 0,
    form=N_("FILE"),
    examples=[N_("elo check open.trf --list")],
    arguments=[options.ONE_FILE],
    options=[
        Option("use_list", help=_LIST_HELP, takes=Takes.NOTHING, flags=("--list",)),
        options.RATE,
    ],
)
