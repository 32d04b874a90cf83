"""What do I need from the games that are still open?"""

from elocuente.core.reasons import N_
from elocuente.questions import options
from elocuente.questions.need import layout
from elocuente.questions.need.answer import need
from elocuente.questions.question import Option, OptionKind, Question
from elocuente.questions.shared.norms.facts import NORM_FACTS, NORM_TITLES, ROUNDS

QUESTION = Question(
    need,
    N_(
        "What the open games must bring for a rating, a performance or a norm. "
        "An open game is 2010:open, or ?:open if the opponent is not yet known."
    ),
    layout.blocks,
    form=N_("[RATING] [GAME…]"),
    examples=[
        N_("elo need 1985 1850:1 2040:= 2010:open --target 2000 --k 20"),
        "elo need 1900 --target 2000 --rounds 9",
        "elo need 1850:1 2040:= 1990:1 --rounds 4 --performance 2100",
        N_("elo need --norm IM --from open.trf --player Quiroga"),
    ],
    arguments=options.RATING_AND_GAMES,
    options=[
        options.TARGET,
        Option(
            "performance",
            N_("RATING"),
            N_("The performance to reach."),
            N_("Performance wanted"),
            OptionKind.ONE,
        ),
        Option(
            "first",
            help=N_("A first rating; with --target, one at least that high."),
            takes=OptionKind.NOTHING,
        ),
        Option("norm", "", N_("The norm to reach."), N_("Title"), OptionKind.ONE, NORM_TITLES),
        ROUNDS,
        *options.OWN_K,
        *NORM_FACTS,
        *options.FROM_FILE,
        options.SYSTEM_APPROVED,
        options.DATE,
        options.RATE,
    ],
)
