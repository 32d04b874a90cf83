"""`elo tournament`."""

from typing import Any

from elocuente.cli import options
from elocuente.cli.framework import define
from elocuente.cli.terminal import show
from elocuente.core.notes import N_
from elocuente.questions.tournament.answer import tournament


@define(
    "tournament",
    N_(
        "The rating change and performance in a tournament. "
        "A game is OPPONENT:RESULT; + and - are forfeits."
    ),
    form=N_("[RATING] [GAME…]"),
    examples=[
        N_("elo tournament 1900 1850:1 1920:0.5 unrated:1 2010:loss bye --k 20"),
        N_("elo tournament --from page.txt"),
    ],
    params=options.RATED_GAMES,
)
def command(words: tuple[str, ...], files: tuple[str, ...], **request: Any) -> None:
    typed, sources = options.games_and_files(words, files)
    rating, games = options.rating_and_games(typed)
    show(tournament(rating, games, source=sources, **request))
