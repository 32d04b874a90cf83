"""What is my first rating, or what do I still need for one?"""

import datetime
from collections.abc import Iterator
from dataclasses import replace

from elocuente.core.reasons import N_, note
from elocuente.formats.files.sources import Sources
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Scope, check_results_given
from elocuente.inputs.rules import Day
from elocuente.inputs.selection import Columns, Only, Selection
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


@note(
    'The tournament before "{event:date}" has no date, so it is taken to be of {date}, and earlier.'
)
def undated_goes_first(event: str, date: datetime.date) -> None: ...


def first_rating(
    games: TypedGames | None = None,
    *,
    source: Sources | None = None,
    player: str | None = None,
    event: str | None = None,
    system_approved: bool = False,
    date: Day | None = None,
    rate: str | None = None,
    columns: Columns | None = None,
    sheet: str | None = None,
    only: Only | None = None,
    encoding: str | None = None,
    date_order: str | None = None,
    ratings: str | None = None,
) -> FirstRatingResult:
    """Return an unrated player's first rating over one or more events, or what is still missing."""
    selection = Selection(
        player,
        event,
        date,
        rate,
        columns,
        sheet,
        only,
        encoding,
        date_order,
        ratings,
        system_approved,
    )
    gathered = gather(games, source, selection, Scope.BY_EVENT)
    check_results_given(gathered.card.games)
    if shown := next((each.rating for each in gathered.card.events if each.rating), None):
        raise first_already_rated(rating=shown).at("file")
    notes, rules = [*gathered.notes, *gathered.date_notes], list(gathered.rules)
    # An undated event would be taken as today's, and so be rated after the events that follow it.
    for at in reversed(range(len(rules) - 1)) if date is None else ():
        earlier, following = gathered.card.events[at : at + 2]
        if earlier.start is None and rules[at + 1].date < rules[at].date:
            rules[at] = rules[at + 1]
            notes.append(undated_goes_first(event=following.label, date=rules[at].date))
    return first_rating_of(replace(gathered, rules=tuple(rules)), notes)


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
