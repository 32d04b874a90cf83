"""What is my first rating, or what do I still need for one?"""

from collections.abc import Iterator

from elocuente.core.reasons import N_
from elocuente.formats.files.sources import Sources
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Scope
from elocuente.inputs.rules import Day
from elocuente.inputs.selection import Selection
from elocuente.inputs.typed_games import TypedGames
from elocuente.questions import options
from elocuente.questions.parts import rules_line
from elocuente.questions.question import Question
from elocuente.questions.shared.unrated import (
    FirstRatingResult,
    first_already_rated,
    first_figures,
    first_rating_of,
)
from elocuente.render.document import Block, Figure, Headline, Paragraph
from elocuente.render.language import Words


def first_rating(
    games: TypedGames | None = None,
    *,
    source: Sources | None = None,
    player: str | None = None,
    event: str | None = None,
    system_approved: bool = False,
    date: Day | None = None,
    rate: str | None = None,
    columns: str | None = None,
    date_order: str | None = None,
    ratings: str | None = None,
) -> FirstRatingResult:
    """An unrated player's first rating over one or several events, or what is still missing."""
    selection = Selection(player, event, date, rate, columns, date_order, ratings, system_approved)
    gathered = gather(games, source, selection, Scope.BY_EVENT)
    gathered.check_results_given()
    if shown := next((each.rating for each in gathered.card.events if each.rating), None):
        raise first_already_rated(rating=shown).at("file")
    return first_rating_of(gathered, (*gathered.notes, *gathered.date_notes))


def blocks(result: FirstRatingResult, say: Words) -> Iterator[Block]:
    points = Figure(say("Points"), f"{say.number(result.points)}/{result.game_count}")
    yield Headline([*first_figures(result, say), points])
    yield Paragraph(rules_line(result, say))


QUESTION = Question(
    first_rating,
    N_("An unrated player's first rating, or what is missing."),
    blocks,
    form=N_("GAME… [/ GAME…] or FILE…"),
    examples=["elo first 1850:1 1920:= 2010:0 / 1780:1 1900:1"],
    arguments=[options.GAMES],
    options=[*options.FROM_FILE, options.SYSTEM_APPROVED, options.DATE, options.RATE],
)
