"""`elo first`."""

from typing import Any

from elocuente.cli.framework import define
from elocuente.cli.options import FROM_FILE, OUTPUT, RULES, WORDS, games_and_files
from elocuente.cli.terminal import show
from elocuente.core.notes import N_
from elocuente.questions.first_rating.answer import first_rating


@define(
    "first",
    N_("An unrated player's first rating, or what is missing."),
    form=N_("GAME… [/ GAME…] or FILE…"),
    examples=["elo first 1850:1 1920:= 2010:0 / 1780:1 1900:1"],
    params=[WORDS, *FROM_FILE, *RULES, *OUTPUT],
)
def command(words: tuple[str, ...], files: tuple[str, ...], **request: Any) -> None:
    games, sources = games_and_files(words, files)
    show(first_rating(games, source=sources, **request))
