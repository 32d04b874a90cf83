"""Compares our figures with those that a pasted page prints."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal

from elocuente.core.games import Event, KFactor, Rating
from elocuente.core.numbers import from_hundredths
from elocuente.core.reasons import Note
from elocuente.systems.fide import texts
from elocuente.systems.fide.change import RatedEvent, rate_event
from elocuente.systems.fide.editions import Edition
from elocuente.systems.fide.k_factor import FIDE_KS


def prints_changes(event: Event) -> bool:
    return {event.printed_change, *(game.printed_change for game in event.games)} != {None}


def compare_with_page(event: Event, rated: RatedEvent, k: KFactor) -> list[Note]:
    """Return notes that say we agree or where we differ, if the page printed any change."""
    if not prints_changes(event):
        return []
    differences = _differences(event, rated, k)
    if not differences:
        return [texts.page_agrees(change=from_hundredths(k * rated.surplus))]
    fitting = [other for other in FIDE_KS if not _differences(event, rated, other)]
    return [*differences, *(texts.page_fits_k(k=other) for other in fitting[:1])]


def fitting_k(event: Event, rating: Rating, edition: Edition) -> KFactor | None:
    """Return the K that gives the changes which a page printed, if just one of FIDE's does."""
    rated = rate_event(rating, event.games, edition)
    fitting = [k for k in FIDE_KS if not _differences(event, rated, k)]
    return fitting[0] if len(fitting) == 1 else None


def _differences(event: Event, rated: RatedEvent, k: KFactor) -> Sequence[Note]:
    notes = []
    for number, (game, ours) in enumerate(zip(event.games, rated.games, strict=True), start=1):
        change = from_hundredths(k * ours.surplus)
        if not _agrees(game.printed_change, change):
            round_, opponent = game.round or number, game.name or game.opponent
            notes.append(texts.page_game_differs(round_, opponent, game.printed_change, change))
    total = from_hundredths(k * rated.surplus)
    if not _agrees(event.printed_change, total):
        notes.append(texts.page_total_differs(printed=event.printed_change, change=total))
    return notes


def _agrees(printed: Decimal | None, ours: Decimal) -> bool:
    """Compare at the page's own precision, since chess-results prints its total to a tenth."""
    if printed is None or printed == ours:
        return True
    digits = printed.as_tuple().exponent
    return digits in (0, -1) and ours.quantize(printed, ROUND_HALF_UP) == printed
