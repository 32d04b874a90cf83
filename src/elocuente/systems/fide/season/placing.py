"""Which list rates each event, with the help of the games that FIDE's profile counts in each."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from elocuente.core.games import Event, Status, rateable
from elocuente.core.months import Month
from elocuente.systems.fide.lists import MOST_LISTS_LATE, list_of

_EARLIER = 1
_MOST_MOVED = 3


class ScheduledEvent(NamedTuple):
    event: Event
    start: datetime.date
    listed: Month
    guessed: bool


def placed(event: Event, start: datetime.date) -> ScheduledEvent:
    return ScheduledEvent(event, start, list_of(event, start), event.listed is None)


def may_be_late(each: ScheduledEvent) -> bool:
    return each.guessed and each.listed.since(list_of(each.event, each.start)) < MOST_LISTS_LATE


def settled(
    events: Sequence[ScheduledEvent], listings: Mapping[Month, Status]
) -> list[ScheduledEvent]:
    """Guesses are moved, as few as will do, to make up each list's count. Where none fit, as when
    an event was not given, they stay.
    """
    now = list(events)
    sizes = [len(rateable(each.event.games)) for each in events]
    for month, listing in sorted(listings.items()):
        if listing.list_games is None or listing.rating is None:
            continue
        near = [
            place
            for place, guess in enumerate(events)
            if now[place].guessed and sizes[place] and now[place].listed >= month
            if Month.of(guess.start) < month
            and -_EARLIER <= month.since(guess.listed) <= MOST_LISTS_LATE
        ]
        given = sum(
            s for s, e in zip(sizes, now, strict=True) if e.listed == month and not e.guessed
        )
        expected = {place for place in near if now[place].listed == month}
        options = (expected.symmetric_difference(moved) for moved in _few_of(near))
        rated = next(
            (s for s in options if given + sum(sizes[p] for p in s) == listing.list_games), None
        )
        for place in near:
            if rated is not None and place in rated:
                now[place] = events[place]._replace(listed=month, guessed=False)
            elif place in expected:
                is_late = rated is not None and month.since(events[place].listed) < MOST_LISTS_LATE
                now[place] = (
                    events[place]._replace(listed=month.after()) if is_late else events[place]
                )
    return now


def _few_of(places: Sequence[int]) -> Iterable[tuple[int, ...]]:
    """The smallest sets first, and among those the latest events."""
    latest = places[::-1][: 4 * _MOST_MOVED]
    return (some for count in range(_MOST_MOVED + 1) for some in combinations(latest, count))
