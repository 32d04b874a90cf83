"""What are the standings, after all these games?"""

from elocuente.core.reasons import N_
from elocuente.questions import options
from elocuente.questions.ladder import layout
from elocuente.questions.ladder.answer import ladder
from elocuente.questions.ladder.example import write_example
from elocuente.questions.ladder.exports import EXPORTS
from elocuente.questions.question import Option, Question, Takes
from elocuente.systems.registry import LADDER_SYSTEMS
from elocuente.systems.settings import PERIODS

QUESTION = Question(
    ladder,
    N_("Ratings for a club or any game, from its results. The results are only ever read."),
    layout.blocks,
    charts=layout.charts,
    notes=lambda result: [n for n in result.notes if result.history or n not in result._slips],
    exports=EXPORTS,
    progress=N_("Replaying"),
    write_example=write_example,
    form=N_("FILE…"),
    examples=[
        "elo ladder --example",
        N_("elo ladder results.csv --settings settings.toml -o site"),
        N_("elo ladder results.csv --system glicko2 --player Ana"),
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
        Option("period", "|".join(PERIODS), N_("For fide and glicko2. By default, month.")),
        Option(
            "settings",
            N_("FILE"),
            N_("A TOML file of settings, or a sheet of players with ratings and aliases."),
            takes=Takes.FILES,
        ),
        Option(
            "file_ratings",
            help=N_("Start from the ratings that the results show."),
            takes=Takes.NOTHING,
        ),
        Option("as_of", N_("YYYY-MM-DD"), N_("The standings on that day."), N_("Standings on")),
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
