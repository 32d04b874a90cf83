"""What are the standings, after all these games?"""

from elocuente.core.reasons import N_
from elocuente.questions import options
from elocuente.questions.ladder import layout
from elocuente.questions.ladder.answer import ladder
from elocuente.questions.ladder.example import write_example
from elocuente.questions.ladder.exports import EXPORTS, PLAYERS_SHEET
from elocuente.questions.question import Option, Question, Takes
from elocuente.systems.registry import LADDER_SYSTEMS
from elocuente.systems.settings import EACH_PERIOD, FITTED

_DAY = N_("YYYY-MM-DD")

QUESTION = Question(
    ladder,
    N_("Ratings for a club or any game, from its results. The results are only ever read."),
    layout.blocks,
    charts=layout.charts,
    folds_working=True,
    exports=EXPORTS,
    other_exports=[("players_sheet", PLAYERS_SHEET)],
    progress=N_("Replaying"),
    write_example=write_example,
    form=N_("FILE…"),
    examples=[
        "elo ladder --example",
        N_("elo ladder results.csv --settings settings.toml -o site"),
        N_("elo ladder results.csv --system glicko2 --player Ana"),
        N_("elo ladder padel.csv --teams --min-games 5 --since 7d"),
        N_("elo ladder games.pgn --system fit"),
    ],
    arguments=[Option("source", takes=Takes.FILES)],
    options=[
        Option(
            "system",
            help=N_("By default, logistic: Elo after each game."),
            label=N_("System"),
            choices={name: system.ladder_label for name, system in LADDER_SYSTEMS.items()},
        ),
        Option("k", "K", N_("One K for all. By default 20, or FIDE's under fide."), "K"),
        Option(
            "start",
            N_("RATING"),
            N_("A newcomer's rating. By default, 1500."),
            N_("Starting rating"),
        ),
        Option(
            "period",
            help=N_("For fide and glicko2. By default, month."),
            label=N_("Rating period"),
            choices=EACH_PERIOD,
        ),
        Option(
            "teams",
            help=N_("Rate each person in sides such as Ana / Luis."),
            label=N_("Doubles or teams, as in Ana / Luis"),
            takes=Takes.NOTHING,
        ),
        Option(
            "split_at",
            N_("SIGN"),
            N_("What else is between partners, such as a hyphen."),
            N_("Between partners"),
        ),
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
            N_(
                "Measure changes from that day, or a span such as 7d. By default, last month's end."
            ),
            N_("Changes since"),
        ),
        Option("starting", _DAY, N_("Begin a season: leave out earlier games."), N_("Season from")),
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
            Takes.SEVERAL,
        ),
        Option(
            "white_advantage",
            N_("[POINTS]"),
            N_("For fit: allow for White's advantage. With no value, it is fitted."),
            N_("White's advantage"),
            choices={FITTED: N_("From the games")},
            bare=FITTED,
        ),
        Option("title", N_("TEXT"), N_("The heading of the standings and the site."), N_("Title")),
        Option(
            "settings",
            N_("FILE"),
            N_("A TOML file of settings, or a sheet of players with ratings and aliases."),
            takes=Takes.FILES,
        ),
        Option(
            "file_ratings",
            help=N_("Start from the ratings that the results show."),
            label=N_("Start from the ratings in the results"),
            takes=Takes.NOTHING,
        ),
        Option("as_of", _DAY, N_("The standings on that day."), N_("Standings on")),
        options.PLAYER._replace(
            help=N_("That player's games and changes."), label=N_("One player's history")
        ),
        Option(
            "compare",
            help=N_("Show which system and K predict these results best."),
            label=N_("Compare how well each system predicts these results"),
            takes=Takes.NOTHING,
        ),
        *options.SHEET_READING,
    ],
)
