"""The options of the questions about a ladder, in the groups that their help shows."""

from elocuente.core.matches import AS_PLACES, HIGH_SCORES, LOW_SCORES
from elocuente.core.reasons import N_
from elocuente.questions import options
from elocuente.questions.question import Option, OptionKind
from elocuente.systems.registry import LADDER_SYSTEMS
from elocuente.systems.settings import EACH_PERIOD, FITTED

_DAY = N_("YYYY-MM-DD")


def _grouped(title: str, *members: Option) -> list[Option]:
    return [each._replace(group=title) for each in members]


_EVERYDAY = [
    options.PLAYER._replace(
        help=N_("That player's results and changes."), label=N_("One player's history")
    ),
    Option("k", "K", N_("One K for all. By default 20, or FIDE's under fide."), "K"),
    Option(
        "settings",
        N_("FILE"),
        N_("A TOML file of settings, or a sheet of players with ratings and aliases."),
        takes=OptionKind.FILES,
    ),
    Option("title", N_("TEXT"), N_("The heading of the standings and the site."), N_("Title")),
    Option("as_of", _DAY, N_("The standings on that day."), N_("Standings on")),
]
_RANKS = _grouped(
    N_("Ranks and seasons"),
    Option("min_games", "N", N_("Rank only those with so many games."), N_("Games for a rank")),
    Option(
        "active_since",
        _DAY,
        N_("Rank only those who have played since then, or in a span such as 12m."),
        N_("Active since"),
    ),
    Option(
        "since",
        _DAY,
        N_("Measure changes from that day, or a span such as 7d. By default, last month's end."),
        N_("Changes since"),
    ),
    Option("starting", _DAY, N_("Begin a season: leave out earlier games."), N_("Season from")),
)
_SYSTEM = _grouped(
    N_("The rating system"),
    Option(
        "system",
        help=N_("By default, logistic: Elo after each game."),
        label=N_("System"),
        choices={name: system.ladder_label for name, system in LADDER_SYSTEMS.items()},
    ),
    Option(
        "start",
        N_("RATING"),
        N_("A newcomer's rating. By default, 1500."),
        N_("Starting rating"),
    ),
    Option(
        "file_ratings",
        help=N_("Start from the ratings that the results show."),
        label=N_("Start from the ratings in the results"),
        takes=OptionKind.NOTHING,
    ),
    Option(
        "period",
        help=N_("For fide and glicko2. By default, month."),
        label=N_("Rating period"),
        choices=EACH_PERIOD,
    ),
    Option(
        "compare",
        help=N_("Show which system and K predict these results best."),
        label=N_("Compare how well each system predicts these results"),
        takes=OptionKind.NOTHING,
    ),
    Option(
        "prior",
        N_("DRAWS"),
        N_("For fit: each player's virtual draws. By default, 1."),
        N_("Virtual draws"),
    ),
    Option(
        "anchor",
        N_("NAME=RATING"),
        N_("For fit: hold that player at that rating. It may be repeated."),
        N_("Anchors"),
        OptionKind.SEVERAL,
    ),
    Option(
        "white_advantage",
        N_("[POINTS]"),
        N_("For fit: allow for White's advantage. With no value, it is fitted."),
        N_("White's advantage"),
        choices={FITTED: N_("From the games")},
        bare=FITTED,
    ),
)
_READING = _grouped(
    N_("If the results are misread"),
    Option(
        "numbers",
        help=N_("What a sheet's figures are: places, scores, or scores of which the lowest wins."),
        label=N_("The figures are"),
        choices={
            AS_PLACES: N_("Places: 1 is the winner"),
            HIGH_SCORES: N_("Scores: the highest wins"),
            LOW_SCORES: N_("Scores: the lowest wins"),
        },
    ),
    Option(
        "teams",
        help=N_("Rate each person in sides such as Ana / Luis."),
        label=N_("Doubles or teams, as in Ana / Luis"),
        takes=OptionKind.NOTHING,
    ),
    Option(
        "split_at",
        N_("SIGN"),
        N_("What else is between partners, such as a hyphen."),
        N_("Between partners"),
    ),
    *options.SHEET_READING,
)
OF_STANDINGS = [*_EVERYDAY, *_RANKS, *_SYSTEM, *_READING]

# `add`, `predict` and `pair` lack the options that only shape the standings, and the fit's.
# The fit's settings can still come from a file.
_LEFT_OUT = (
    "player title as_of min_games active_since since compare prior anchor white_advantage ratings"
)
OF_ANY_LADDER = [each for each in OF_STANDINGS if each.keyword not in _LEFT_OUT.split()]
NEW = Option(
    "new",
    N_("NAME"),
    N_("This name is a new player's, though it is close to another. It may be repeated."),
    takes=OptionKind.SEVERAL,
)
