"""A period under the textbook formula."""

import math
from collections.abc import Sequence
from decimal import Decimal

from elocuente.answers.changes import GameRow, Textbook, game_row, textbook_total
from elocuente.answers.performance import performance_of
from elocuente.answers.period_results import Entry, PeriodResult, TournamentResult
from elocuente.core import logistic
from elocuente.core.notes import Note, note, without_repeats
from elocuente.core.numbers import as_points
from elocuente.inputs.k_choice import ChosenK
from elocuente.inputs.rules import LOGISTIC


def textbook_event(entry: Entry, chosen: ChosenK, player: str | None) -> TournamentResult:
    rows = []
    for number, game in enumerate(entry.event.games, start=1):
        opponent, reason = game.textbook_opponent, game.why_not_rated
        expected = change = None
        if reason is None and opponent is not None and game.score is not None:
            expected = logistic.expected_score(entry.rating, opponent)
            change = logistic.change(entry.rating, opponent, game.score, chosen.k)
        rows.append(game_row(game, number, expected, change, reason))
    total = textbook_total(entry.rating, math.fsum(row.change or 0 for row in rows))
    return TournamentResult(
        name=entry.event.name,
        player=player,
        rating=entry.rating,
        k=chosen.k,
        games=tuple(rows),
        change=total.change,
        new_rating=total.new_rating,
        rounded_rating=total.rounded_rating,
        performance=performance_of(entry.event.games),
        logistic=None,
        first=None,
        method=LOGISTIC,
        k_source=chosen.source,
        date=None,
        rate=None,
        edition=None,
        steps=_textbook_steps(rows, chosen.k, total.change),
        notes=(),
    )


def _textbook_steps(rows: Sequence[GameRow], k: float, change: float) -> tuple[Note, ...]:
    counted = [row for row in rows if row.counted]
    points = as_points(sum(int(100 * (row.score or Decimal(0))) for row in counted))
    expected = math.fsum(row.expected or 0 for row in counted)
    return (
        note("textbook_expected_sum", count=len(counted), expected=expected),
        note("change", k=k, points=points, expected=expected, change=change),
    )


def textbook_sum(rating: float, textbook: Sequence[TournamentResult]) -> Textbook:
    return textbook_total(rating, math.fsum(each.change or 0 for each in textbook))


def textbook_period(
    rating: float, events: Sequence[TournamentResult], chosen: ChosenK, notes: list[Note]
) -> PeriodResult:
    rows = [row for event in events for row in event.games]
    total = textbook_sum(rating, events)
    return PeriodResult(
        player=events[0].player,
        rating=rating,
        k=chosen.k,
        game_count=sum(row.counted for row in rows),
        tournaments=tuple(events),
        change=total.change,
        new_rating=total.new_rating,
        rounded_rating=total.rounded_rating,
        logistic=None,
        method=LOGISTIC,
        k_source=chosen.source,
        date=None,
        rate=None,
        edition=None,
        steps=_textbook_steps(rows, chosen.k, total.change),
        notes=without_repeats(notes),
    )
