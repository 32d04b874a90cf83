"""Did I make a title norm? Who in this tournament did, or still can?"""

from elocuente.core.reasons import N_
from elocuente.questions import options
from elocuente.questions.norm import layout
from elocuente.questions.norm.answer import norm
from elocuente.questions.norm.sheet import EXPORTS
from elocuente.questions.question import Option, OptionKind, Question
from elocuente.questions.shared.norms.facts import NORM_FACTS, NORM_TITLES, ROUNDS

_TITLE_HELP = N_("The one norm to explain, or to look for.")

QUESTION = Question(
    norm,
    N_(
        "Check GM, IM, WGM and WIM norms. FILE is a tournament, or a sheet with the columns "
        "opponent_rating, title, federation and result. Without --player, a tournament gives "
        "everyone who made a norm or still can."
    ),
    layout.blocks,
    views={"checklist": layout.checklist},
    exports=EXPORTS,
    form=N_("FILE"),
    examples=[
        N_("elo norm games.csv --federation ESP --sex f --event-kind swiss"),
        N_("elo norm open.trf --player Quiroga"),
        N_("elo norm open.trf -o norms.html"),
    ],
    arguments=[options.GAMES],
    options=[
        Option("title", "", _TITLE_HELP, N_("Title"), OptionKind.ONE, NORM_TITLES),
        *NORM_FACTS,
        ROUNDS,
        options.CORRECTIONS,
        *options.FROM_FILE,
        options.SYSTEM_APPROVED,
        options.DATE,
        options.RATE,
    ],
)
