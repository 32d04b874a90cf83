"""`elo period`."""

from typing import Any

from elocuente.cli import options
from elocuente.cli.framework import define
from elocuente.cli.terminal import show
from elocuente.core.notes import N_
from elocuente.questions.period.answer import period


@define(
    "period",
    N_("Several tournaments in one rating period. They share one K and one rounding."),
    form=N_("[RATING] FILE… or RATING GAME… / GAME…"),
    examples=[
        "elo period 1900 1850:1 1920:= / 2010:0 1780:1 --k 20",
        N_("elo period open.txt league.csv"),
    ],
    params=options.RATED_GAMES,
)
def command(words: tuple[str, ...], files: tuple[str, ...], **request: Any) -> None:
    typed, sources = options.games_and_files(words, files)
    rating, games = options.rating_and_games(typed)
    show(period(rating, games, source=sources, **request))
