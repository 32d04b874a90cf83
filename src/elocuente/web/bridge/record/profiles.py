"""Where a season begins, from what the user said of one list and the events that they added."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from elocuente.core.games import Event, Listing, Opening, Rate, rateable
from elocuente.core.months import Month
from elocuente.formats.seasons import values
from elocuente.systems.fide.lists import list_of
from elocuente.web.bridge.record.reader import typed_in


class Start(NamedTuple):
    """At one rate of play. The events are in order."""

    opening: Opening
    events: Sequence[Event]
    listings: Sequence[Listing]


def read_profile(rate: Rate, profile: Mapping[str, str]) -> Opening:
    own = typed_in(profile)
    said = values.opening({**own, "list": own["month"], "games": own["games_played"]}, rate)
    return said._replace(peak=said.peak and max(said.peak, said.rating or said.peak))


def has_rating(said: Opening) -> bool:
    return bool(said.rating or said.unrated)


def month_of(event: Event) -> Month:
    return Month.of(event.start or datetime.date.min)


def from_first_event(start: Start) -> Start:
    """A profile may be of a later list than the first event. The season then begins with that
    event, the profile's rating becomes a published one, and its games are counted back.
    """
    said, events, listings = start
    month = said.month
    if not events or month is None or (has_rating(said) and month <= month_of(events[0])):
        return start
    first = month_of(events[0])
    begins = max((each.month for each in listings if each.month <= first), default=first)
    opening = Opening(said.rate, begins, k=said.k, games=said.games, peak=said.peak)
    if month <= first:
        return start._replace(opening=opening)
    if has_rating(said) and all(each.month != month for each in listings):
        listings = [*listings, Listing(said.rate or Rate.STANDARD, month, said.rating)]
    following = next((each for each in events if month_of(each) >= month), None)
    events = [replace(e, k=e.k or said.k) if e is following else e for e in events]
    rated = (each for each in events if each.start and list_of(each, each.start) <= month)
    since = sum(len(rateable(each.games)) for each in rated)
    games = None if said.games is None else max(said.games - since, 0)
    return Start(opening._replace(games=games, k=None if events[0].k else said.k), events, listings)
