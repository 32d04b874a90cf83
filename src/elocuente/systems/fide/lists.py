"""Which monthly list rates an event."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import combinations
from typing import NamedTuple

from elocuente.core.games import Event, Game, Rate, Status, rateable
from elocuente.core.months import Month
from elocuente.systems.fide.editions import JAN_2022

# 4.1: a longer one is reported month by month. The limit before 2022 is not confirmed.
_LONGEST_EVENT_DAYS, _LONGEST_BEFORE_2022 = 30, 90
_CLOSING_DAYS = 2  # 7.1.3: an event that ends this near a list is too late for it.
MOST_LISTS_LATE = 2  # 9.1: a report that misses the third list is not rated.
_LONGEST_BREAK_DAYS = 180  # After one as long, the same name is another year's event.


def is_long(start: datetime.date | None, end: datetime.date | None) -> bool:
    if start is None or end is None:
        return False
    longest = _LONGEST_BEFORE_2022 if start < JAN_2022.starts else _LONGEST_EVENT_DAYS
    return (end - start).days >= longest


def is_break(last: datetime.date | None, following: datetime.date | None) -> bool:
    return (
        last is not None and following is not None and (following - last).days > _LONGEST_BREAK_DAYS
    )


def last_day(event: Event, start: datetime.date) -> datetime.date:
    """Its end, else its last game's day, else the day that a game a day would come to."""
    if event.end is not None:
        return event.end
    # A lone date is often the event's start, written in every row. Fast events do take one day.
    days = {game.date for game in event.games if game.date}
    if len(days) > 1 or event.rate in (Rate.RAPID, Rate.BLITZ):
        return max(days, default=start)
    return _later(start, len(event.games))


def list_of(event: Event, start: datetime.date) -> Month:
    """The one that its source names, else a guess: the first that closes after its end."""
    return event.listed or list_after(last_day(event, start))


def list_after(day: datetime.date) -> Month:
    return Month.of(_later(day, _CLOSING_DAYS)).after()


def is_by_month(event: Event) -> bool:
    """4.1: a long event is rated month by month, as far as its games' dates tell."""
    days = sorted({game.date for game in event.games if game.date})
    if event.monthly or (days and is_long(days[0], days[-1])):
        return True
    return is_long(event.start, event.end) and (len(days) > 1 or len(days) == len(event.games) == 1)


def game_months(event: Event) -> list[Month | None]:
    """Return the month in which each game counts, or None where the event is rated whole.

    A game with no date goes with the one before it.
    """
    if not (event.days and is_by_month(event)):
        return [None] * len(event.games)
    day = event.days[0]
    return [Month.of(day := game.date or day) for game in event.games]


def monthly_parts(event: Event) -> list[Event]:
    """Return the parts that FIDE rates together, each with its own rating, K and list."""
    groups: dict[tuple[Month | None, Month | None], list[Game]] = {}
    for game, month in zip(event.games, game_months(event), strict=True):
        groups.setdefault((month, game.listed or event.listed), []).append(game)
    # A rating that changes within a month is the player's own running one, and not a list's.
    ratings = ({game.own_rating for game in games} - {None} for games in groups.values())
    is_running = any(len(each) > 1 for each in ratings)
    parts, first = [], min(filter(None, (month for month, _ in groups)), default=None)
    for (month, listed), games in groups.items():
        days = [game.date for game in games if game.date]
        part = replace(event, games=tuple(games), listed=listed, monthly=month is not None)
        if days and (len(groups) > 1 or month):
            keeps_end = len(groups) == 1 and event.end and not is_long(event.start, event.end)
            part = replace(part, start=min(days), end=event.end if keeps_end else max(days))
        if len(groups) > 1:
            printed = [game.printed_change for game in games if game.printed_change is not None]
            total = sum(printed, Decimal(0)) if printed and listed else None
            part = replace(part, printed_change=total, printed_performance=None)
        is_first = month == first
        if not is_first:  # What the source shows of the player was true of the start.
            part = replace(part, rating=None, k=None, unrated=False, given_rating=None)
        shown = (game.own_rating for game in games if is_first or not is_running)
        k = next((game.k for game in games if game.k), part.k)
        parts.append(replace(part, rating=part.rating or next(filter(None, shown), None), k=k))
    return parts or [event]


def lists_spanned(events: Sequence[Event]) -> list[Month]:
    """In order. An event with no date tells nothing."""
    parts = (part for event in events for part in monthly_parts(event))
    return sorted({list_of(part, part.start) for part in parts if part.start})


def may_share_a_list(events: Sequence[Event]) -> bool:
    """Events that were all played from one rating may have been reported late, and together."""
    months, ratings = lists_spanned(events), {each.rating for each in events}
    is_guessed = not any(each.listed or is_by_month(each) for each in events)
    is_near = bool(months) and months[-1].since(months[0]) <= MOST_LISTS_LATE
    return is_guessed and is_near and len(ratings) == 1 and None not in ratings


def _later(day: datetime.date, days: int) -> datetime.date:
    return day + min(datetime.timedelta(days), datetime.date.max - day)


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
