"""Who won, and what did a whole tournament do to everyone's rating?"""

from elocuente.core.reasons import N_
from elocuente.core.tournaments import TieBreakRules
from elocuente.questions import options
from elocuente.questions.question import Option, OptionKind, Question
from elocuente.questions.report import layout
from elocuente.questions.report.answer import report
from elocuente.questions.report.exports import EXPORTS
from elocuente.questions.report.prizes import USUAL
from elocuente.questions.shared.event_kinds import EVENT_KIND
from elocuente.systems.registry import FIELD_METHODS

_UNRATED_HELP = N_("What an unrated player counts as in tie-breaks, if the event's rules say.")
_TIE_BREAKS_HELP = N_("Those after the points, such as DE,BH/C1,SB. By default, the file's.")
_KIND_HELP = N_("swiss or round-robin, for the tie-breaks. By default, as the file shows.")
_PRIZES_HELP = N_(
    "Name the best in each category, such as top3,u2000,1600-1799,u12,50+,women,performance. "
    "With no list, in the usual ones."
)
_LIST_HELP = N_("Take ratings and K from FIDE's list (elo players).")

QUESTION = Question(
    report,
    N_(
        "A tournament's standings, with everyone's tie-breaks, performance and change. "
        "The file may be TRF, PGN, a saved crosstable or page of pairings, or a sheet of results."
    ),
    layout.blocks,
    charts=layout.charts,
    folds_working=True,
    exports=EXPORTS,
    form=N_("FILE"),
    examples=[
        N_("elo report open.trf --list -o report.html"),
        N_("elo report open.trf --tiebreaks DE,BH/C1,BH,SB --player garcia"),
        N_("elo report open.trf --prizes top3,u2000,u12,women --one-prize-each"),
    ],
    arguments=[options.ONE_FILE],
    options=[
        options.PLAYER._replace(
            help=N_("Only this player, with their games and the reasons for their place."),
            label=N_("Only this player"),
        ),
        Option("tiebreaks", N_("CODES"), _TIE_BREAKS_HELP, N_("Tie-breaks")),
        Option(
            "tiebreak_rules",
            help=N_("The edition for unplayed rounds. By default, the file's or its date's."),
            label=N_("Rules for unplayed rounds"),
            choices={
                TieBreakRules.OLD: N_("Before September 2023"),
                TieBreakRules.OF_2023: N_("From September 2023"),
                TieBreakRules.OF_2026: N_("From March 2026"),
            },
        ),
        EVENT_KIND._replace(metavar=N_("KIND"), help=_KIND_HELP),
        Option("prizes", N_("LIST"), _PRIZES_HELP, N_("Categories"), bare=USUAL),
        Option(
            "one_prize_each",
            help=N_("Nobody wins twice: the prizes go in the order of the list."),
            label=N_("Nobody wins twice"),
            takes=OptionKind.NOTHING,
        ),
        Option(
            "all_figures",
            help=N_("Also give the new rating, K and the tie-breaks by rating."),
            label=N_("Show all the figures"),
            takes=OptionKind.NOTHING,
        ),
        Option(
            "k", "K", N_("One K for all. By default, each player's own."), N_("One K for everyone")
        ),
        options.METHOD._replace(
            help=N_("Whose rules rate it. By default, the file's own, else FIDE's."),
            choices={name: system.description for name, system in FIELD_METHODS.items()},
        ),
        options.CORRECTIONS,
        Option("use_list", help=_LIST_HELP, takes=OptionKind.NOTHING, flags=("--list",)),
        Option(
            "unrated_rating",
            N_("RATING"),
            _UNRATED_HELP,
            N_("Unrated, in the tie-breaks, count as"),
        ),
        options.EVENT.labelled(N_("Event, if the file has several")),
        *options.SHEET_READING,
        options.SYSTEM_APPROVED,
        options.DATE,
        options.RATE,
    ],
)
