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

# 4.1: a longer event is reported month by month. The limit before 2022 is not confirmed.
_LONGEST_EVENT_DAYS, _LONGEST_BEFORE_2022 = 30, 90
_CLOSING_DAYS = 2  # 7.1.3: an event that ends this near a list is too late for it.
MOST_LISTS_LATE = 2  # 9.1: a report that misses the third list is not rated.
_LONGEST_BREAK_DAYS = 180  # After a longer break, the same name is another year's event.
# To match a list's count of games, a few events may be moved from the list that was guessed.
_MOST_LISTS_EARLY, _MOST_MOVED = 1, 3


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
    """Return the event's end, else its last game's day, else a guess at one game a day."""
    if event.end is not None:
        return event.end
    # A lone date is often the event's start, written in every row. Fast events do take one day.
    days = {game.date for game in event.games if game.date}
    if len(days) > 1 or event.rate in (Rate.RAPID, Rate.BLITZ):
        return max(days, default=start)
    return _days_after(start, len(event.games))


def list_of(event: Event, start: datetime.date) -> Month:
    """Return the list that the source names, or else the first that closes after the event."""
    return event.listed or list_after(last_day(event, start))


def list_after(day: datetime.date) -> Month:
    return Month.of(_days_after(day, _CLOSING_DAYS)).after()


def is_by_month(event: Event) -> bool:
    """Tell whether the event is rated month by month (4.1), as far as its games' dates show."""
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
    parts, first_month = [], min(filter(None, (month for month, _ in groups)), default=None)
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
        is_first = month == first_month
        if not is_first:  # What the source shows of the player was true of the start.
            part = replace(part, rating=None, k=None, unrated=False, given_rating=None)
        shown = (game.own_rating for game in games if is_first or not is_running)
        k = next((game.k for game in games if game.k), part.k)
        parts.append(replace(part, rating=part.rating or next(filter(None, shown), None), k=k))
    return parts or [event]


def lists_spanned(events: Sequence[Event]) -> list[Month]:
    """Return the lists that rate these events, in order. Undated events are ignored."""
    parts = (part for event in events for part in monthly_parts(event))
    return sorted({list_of(part, part.start) for part in parts if part.start})


def may_share_a_list(events: Sequence[Event]) -> bool:
    """Tell whether events played from one rating may have been reported late, for one list."""
    months, ratings = lists_spanned(events), {each.rating for each in events}
    is_guessed = not any(each.listed or is_by_month(each) for each in events)
    is_near = bool(months) and months[-1].since(months[0]) <= MOST_LISTS_LATE
    return is_guessed and is_near and len(ratings) == 1 and None not in ratings


def _days_after(day: datetime.date, days: int) -> datetime.date:
    return day + min(datetime.timedelta(days), datetime.date.max - day)


class ScheduledEvent(NamedTuple):
    event: Event
    start: datetime.date
    listed: Month
    guessed: bool


def schedule(event: Event, start: datetime.date) -> ScheduledEvent:
    return ScheduledEvent(event, start, list_of(event, start), event.listed is None)


def may_be_late(scheduled: ScheduledEvent) -> bool:
    event, start, listed, guessed = scheduled
    return guessed and listed.since(list_of(event, start)) < MOST_LISTS_LATE


def settled(
    events: Sequence[ScheduledEvent], listings: Mapping[Month, Status]
) -> list[ScheduledEvent]:
    """Move as few guessed events as possible so that each list's count of games is met.

    If no choice fits, as when an event was not given, the guesses stay.
    """
    schedule = list(events)
    game_counts = [len(rateable(each.event.games)) for each in events]
    for month, listing in sorted(listings.items()):
        if listing.list_games is None or listing.rating is None:
            continue
        candidates = [
            index
            for index, guess in enumerate(events)
            if schedule[index].guessed and game_counts[index] and schedule[index].listed >= month
            if Month.of(guess.start) < month
            and -_MOST_LISTS_EARLY <= month.since(guess.listed) <= MOST_LISTS_LATE
        ]
        certain_games = sum(
            count
            for count, event in zip(game_counts, schedule, strict=True)
            if event.listed == month and not event.guessed
        )
        missing = listing.list_games - certain_games
        expected = {index for index in candidates if schedule[index].listed == month}
        options = (expected.symmetric_difference(moved) for moved in _small_subsets(candidates))
        rated = next(
            (option for option in options if sum(game_counts[i] for i in option) == missing), None
        )
        for index in candidates:
            if rated is not None and index in rated:
                schedule[index] = events[index]._replace(listed=month, guessed=False)
            elif index in expected:
                is_late = rated is not None and month.since(events[index].listed) < MOST_LISTS_LATE
                schedule[index] = (
                    events[index]._replace(listed=month.after()) if is_late else events[index]
                )
    return schedule


def _small_subsets(indexes: Sequence[int]) -> Iterable[tuple[int, ...]]:
    """Yield small sets of these events: the smallest first, and within a size the latest."""
    latest = indexes[::-1][: 4 * _MOST_MOVED]
    return (subset for count in range(_MOST_MOVED + 1) for subset in combinations(latest, count))
