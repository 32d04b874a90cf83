"""A period under FIDE's rules, with the textbook's figure beside it."""

from collections.abc import Sequence
from dataclasses import replace

from elocuente.answers.changes import (
    GameRow,
    Total,
    fide_total,
    floor_notes,
    game_row,
    rounding_step,
    textbook_notes,
)
from elocuente.answers.period_results import Entry, PeriodResult, TournamentResult
from elocuente.answers.period_textbook import textbook_sum
from elocuente.answers.printed import compare_with_page
from elocuente.core.games import Rate
from elocuente.core.notes import Note, about, note, without_repeats
from elocuente.core.numbers import as_points, from_hundredths
from elocuente.fide.change import RatedEvent, period_k, period_k_notes, rate_event
from elocuente.fide.editions import STANDARD_RATING_STANDS_IN
from elocuente.inputs.k_choice import ChosenK
from elocuente.inputs.rules import FIDE, Rules


def fide_period(
    rating: int,
    entries: Sequence[Entry],
    textbook: Sequence[TournamentResult],
    chosen: ChosenK,
    latest: Rules,
    notes: list[Note],
) -> PeriodResult:
    rated = [rate_event(int(e.rating), e.event.games, e.rules.edition) for e in entries]
    count = sum(event.counted for event in rated)
    k = period_k(int(chosen.k), count)
    notes += period_k_notes(int(chosen.k), count, latest.edition)
    events = [_fide_event(*parts, k) for parts in zip(entries, rated, textbook, strict=True)]
    notes += _event_notes(events)
    total = fide_total(rating, k * sum(event.surplus for event in rated))
    beside = textbook_sum(rating, textbook)
    notes += floor_notes(rating, total.rounded_rating, latest.edition)
    notes += textbook_notes(total, beside, notes)
    return PeriodResult(
        player=events[0].player,
        rating=rating,
        k=k,
        game_count=count,
        tournaments=tuple(events),
        change=total.change,
        new_rating=total.new_rating,
        rounded_rating=total.rounded_rating,
        logistic=beside,
        method=FIDE,
        k_source=chosen.source,
        date=latest.date,
        rate=latest.rate,
        edition=latest.edition.starts,
        steps=(*_fide_steps(rated, k, total, latest), rounding_step(rating, total, latest.edition)),
        notes=without_repeats(notes),
    )


def _fide_event(
    entry: Entry, rated: RatedEvent, textbook: TournamentResult, k: int
) -> TournamentResult:
    event, rules = entry.event, entry.rules
    rows = []
    for number, (game, each) in enumerate(zip(event.games, rated.games, strict=True), start=1):
        expected = None if each.expected is None else from_hundredths(each.expected)
        change = None if each.expected is None else from_hundredths(k * each.surplus)
        rows.append(game_row(game, number, expected, change, each.reason))
    total = fide_total(int(entry.rating), k * rated.surplus)
    notes = [*rules.notes, *rated.notes, *_row_notes(rows, rules)]
    return replace(
        textbook,
        k=k,
        games=tuple(rows),
        change=total.change,
        new_rating=total.new_rating,
        rounded_rating=total.rounded_rating,
        logistic=textbook_sum(entry.rating, [textbook]),
        method=FIDE,
        date=rules.date,
        rate=rules.rate,
        edition=rules.edition.starts,
        steps=_fide_steps([rated], k, total, rules),
        notes=(*notes, *compare_with_page(event, rated, k)),
    )


def _row_notes(rows: Sequence[GameRow], rules: Rules) -> list[Note]:
    articles, reasons = rules.edition.articles, {row.reason for row in rows}
    notes = []
    if any(row.starred for row in rows):
        notes.append(note("starred", articles.gap))
    if reasons & {"forfeit", "bye", "pairing_bye", "not_rated"}:
        notes.append(note("unplayed_not_counted", articles.unplayed))
    if "unrated_opponent" in reasons:
        notes.append(note("unrated_not_counted", articles.gap))
        if rules.rate is not Rate.STANDARD:
            notes.append(note("standard_rating_stands_in", STANDARD_RATING_STANDS_IN))
    floor = rules.edition.floor
    if any(row.counted and not row.starred and (row.opponent or floor) < floor for row in rows):
        notes.append(note("opponent_below_floor", articles.floor, floor=floor))
    return notes


def _event_notes(events: Sequence[TournamentResult]) -> list[Note]:
    """The events' notes. Among several events, one about a page's figures says which it is."""
    notes = []
    for number, event in enumerate(events, start=1):
        for each in event.notes:
            if len(events) > 1 and each.code.startswith("page_"):
                each = about(event.name or number, each)
            notes.append(each)
    return notes


def _fide_steps(
    rated: Sequence[RatedEvent], k: int, total: Total, rules: Rules
) -> tuple[Note, ...]:
    articles = rules.edition.articles
    expected = sum(game.expected or 0 for event in rated for game in event.games)
    points = as_points(expected + sum(event.surplus for event in rated))
    count, hoped = sum(event.counted for event in rated), from_hundredths(expected)
    return (
        note("table_expected_sum", articles.table, count=count, expected=hoped),
        note("change", articles.change, k=k, points=points, expected=hoped, change=total.change),
    )
