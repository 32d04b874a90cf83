"""What do these games do to my online rating?"""

from elocuente.core.reasons import N_
from elocuente.questions.glicko import layout
from elocuente.questions.glicko.answer import glicko
from elocuente.questions.question import Option, Question, Takes
from elocuente.systems.registry import ONLINE_SYSTEMS

QUESTION = Question(
    glicko,
    N_("An online rating: Glicko (Chess.com's family), Glicko-2 or Lichess's."),
    layout.blocks,
    form=N_("RATING/DEVIATION[/VOLATILITY] OPPONENT/DEVIATION:RESULT…"),
    examples=[
        "elo glicko 1500/200 1400/30:1 1550/100:0 1700/300:0",
        N_("elo glicko 1850/60 1900/50:1 --system lichess --colour white --speed blitz"),
    ],
    arguments=[Option("player", N_("RATING/DEVIATION")), Option("games", takes=Takes.WORDS)],
    options=[
        Option(
            "system",
            help=N_("By default, glicko2."),
            label=N_("System"),
            choices={name: system.title for name, system in ONLINE_SYSTEMS.items()},
        ),
        Option(
            "colour",
            help=N_("Lichess: your colour in all the games, or in each, with commas."),
            label=N_("Your colour"),
            choices={"white": N_("White"), "black": N_("Black")},
            flags=("--colour", "--color"),
        ),
        Option(
            "speed",
            help=N_("Lichess: the speed of the games."),
            label=N_("Rate of play"),
            choices={
                "bullet": "Bullet",
                "blitz": "Blitz",
                "rapid": N_("rapid"),
                "classical": N_("Classical"),
            },
        ),
        Option(
            "days",
            "N",
            N_("Lichess: the days since you read that deviation."),
            N_("Days since you read that deviation"),
        ),
        Option(
            "bot",
            help=N_("Lichess: the opponents were bots, which halves the change."),
            takes=Takes.NOTHING,
        ),
        Option(
            "idle_periods",
            "N",
            N_("Periods without games before these."),
            N_("Periods without playing"),
        ),
        Option("tau", "N", N_("Glicko-2: how fast volatility moves (0.5).")),
        Option("c", "N", N_("Glicko: how fast an idle deviation grows (63.2).")),
    ],
)
