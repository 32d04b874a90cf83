"""Which monthly list rates an event."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

from elocuente.core.games import Event, Rate
from elocuente.core.months import Month
from elocuente.systems.fide.editions import JAN_2022

# 4.1: a longer one is reported month by month. The limit before 2022 is not confirmed.
_LONGEST_EVENT_DAYS, _LONGEST_BEFORE_2022 = 30, 90
_CLOSING_DAYS = 2  # 7.1.3: an event that ends this near a list is too late for it.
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
    if len(days) > 1 or (days and event.rate in (Rate.RAPID, Rate.BLITZ)):
        return max(days)
    return _later(start, len(event.games))


def list_of(event: Event, start: datetime.date) -> Month:
    """The one that its source names, else a guess: the first that closes after its end."""
    return event.listed or Month.of(_later(last_day(event, start), _CLOSING_DAYS)).after()


def monthly_parts(event: Event) -> list[Event]:
    """An event of over 30 days as one for each month, as far as its games' dates tell."""
    days = [game.date for game in event.games]
    long = is_long(event.start, event.end) and (len(set(days) - {None}) > 1 or len(days) == 1)
    parts = game_groups(days, long=long)
    if len(parts) == 1 and not parts[0][1]:
        return [event]
    # What the source shows of the player and of their total was true of the start, or of the whole.
    later = replace(event, rating=None, k=None, printed_change=None, printed_performance=None)
    events = []
    for places, monthly in parts:
        games = tuple(event.games[place] for place in places)
        dated = [game.date for game in games if game.date]
        part = replace(later, games=games, start=min(dated), end=max(dated), monthly=monthly)
        is_first = Month.of(min(dated)) == Month.of(event.start or min(dated))
        events.append(replace(part, rating=event.rating, k=event.k) if is_first else part)
    return events


def game_groups(
    days: Sequence[datetime.date | None], *, long: bool = False
) -> list[tuple[list[int], bool]]:
    """The places of the games that are rated together, and whether they are a month's part.

    `days` are those of the games under one name. One with no date goes with the game before it.
    """
    dated = sorted({day for day in days if day})
    if not dated:
        return [(list(range(len(days))), False)]
    runs = [[dated[0]]]
    for day in dated[1:]:
        if is_break(runs[-1][-1], day):
            runs.append([])
        runs[-1].append(day)
    keys = {
        day: (run[0], Month.of(day) if long or is_long(run[0], run[-1]) else None)
        for run in runs
        for day in run
    }
    groups: dict[tuple[datetime.date, Month | None], list[int]] = {}
    known = next(day for day in days if day)
    for place, own in enumerate(days):
        known = own or known
        groups.setdefault(keys[known], []).append(place)
    return [(places, month is not None) for (_, month), places in groups.items()]


def lists_spanned(events: Sequence[Event]) -> list[Month]:
    """In order. An event with no date tells nothing."""
    parts = (part for event in events for part in monthly_parts(event))
    return sorted({list_of(part, part.start) for part in parts if part.start})


def _later(day: datetime.date, days: int) -> datetime.date:
    return day + min(datetime.timedelta(days), datetime.date.max - day)
