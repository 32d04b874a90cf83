"""`elo need`."""

from typing import Any

from elocuente.cli import options
from elocuente.cli.framework import choice, define, option
from elocuente.cli.norm_options import NORM_FACTS, ROUNDS
from elocuente.cli.terminal import show
from elocuente.core.notes import N_
from elocuente.questions.need.answer import need
from elocuente.systems.fide.norms.requirements import TITLES


@define(
    "need",
    N_(
        "What the open games must bring for a rating, a performance or a norm. "
        "An open game is 2010:open, or ?:open if the opponent is not yet known."
    ),
    form=N_("[RATING] [GAME…]"),
    examples=[
        N_("elo need 1985 1850:1 2040:= 2010:open --target 2000 --k 20"),
        "elo need 1850:1 2040:= 1990:1 --rounds 4 --performance 2100",
        N_("elo need --norm IM --from open.trf --player Quiroga"),
    ],
    params=[
        options.WORDS,
        option("--target", metavar=N_("RATING"), text=N_("The rating to reach.")),
        option("--performance", metavar=N_("RATING"), text=N_("The performance to reach.")),
        option("--first", text=N_("A first rating; with --target, one at least that high.")),
        choice("--norm", among=TITLES, text=N_("The norm to reach.")),
        ROUNDS,
        *options.OWN_K,
        *NORM_FACTS,
        *options.FROM_FILE,
        *options.RULES,
        *options.OUTPUT,
    ],
)
def command(words: tuple[str, ...], files: tuple[str, ...], **request: Any) -> None:
    typed, sources = options.games_and_files(words, files)
    rating, games = options.rating_and_games(typed)
    show(need(rating, games, source=sources, **request))
