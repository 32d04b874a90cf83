"""One player's lists at every rate of play, from their card."""

import datetime
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from elocuente.core.games import Card, Opening, Rate, Rating
from elocuente.core.months import Month
from elocuente.core.reasons import Note
from elocuente.core.text import name_list, quoted
from elocuente.inputs.seasons.repeats import label
from elocuente.questions.season import texts
from elocuente.questions.season.beginning import beginning, first_rating_known
from elocuente.systems.fide.season.chain import Chain
from elocuente.systems.fide.season.placing import Placed, placed, settled

MOST_MONTHS = 600


class Followed(NamedTuple):
    chain: Chain  # through the next list, and any later one that an event waits for
    notes: list[Note]


def follow(card: Card, main: Rate, as_of: datetime.date) -> dict[Rate, Followed]:
    """`main`, and every other rate that was played."""
    now = Month.of(as_of)
    events, notes = list(_so_far(card, as_of)), []
    if later := sorted({label(each) for each in card.events if each.start and each.start > as_of}):
        notes.append(texts.events_after(count=len(later), date=as_of, names=name_list(later)))
    first_game = min((Month.of(each.start) for each in events), default=None)
    standard: Mapping[Month, Rating | None] = {}
    found = {}
    for rate in Rate:  # Standard goes first, since its rating may stand in for the others.
        own = [each for each in events if each.event.rate is rate]
        if own or rate in (main, Rate.STANDARD):
            first = first_game if rate in (main, Rate.STANDARD) else Month.of(own[0].start)
            followed = _at_rate(card, rate, own, first, now, standard, is_main=rate is main)
            if rate is Rate.STANDARD:
                standard = {e.player.month: e.player.rating for e in followed.chain.lists}
            if own or rate is main:
                found[rate] = followed
    found[main].notes.extend(notes)
    return found


def _so_far(card: Card, as_of: datetime.date) -> Iterator[Placed]:
    for event in card.events:
        if event.start and event.start <= as_of:
            games = tuple(game for game in event.games if (game.date or event.start) <= as_of)
            yield placed(event, event.start)._replace(event=replace(event, games=games))


def _at_rate(
    card: Card,
    rate: Rate,
    events: list[Placed],
    first_game: Month | None,
    now: Month,
    standard: Mapping[Month, Rating | None],
    *,
    is_main: bool,
) -> Followed:
    notes: list[Note] = []
    told = next((each for each in card.openings if each.rate is rate), Opening(rate))
    listings = {e.month: e for e in card.listings if e.rate is rate and e.month <= now}
    month = told.month or first_game or min(listings, default=now)
    if month > now and events:
        raise texts.month_after_as_of(month=str(month)).at("month")
    month, events = min(month, now), settled(events, listings)
    start = first_rating_known(told, month, events, listings)
    if start is None:
        if is_main and not any(standard.values()):
            who = quoted(card.name) if card.name else None
            missing = (
                texts.start_of_missing(who, str(month)) if who else texts.start_missing(str(month))
            )
            raise missing.at("rating")
        if not any(standard.values()):
            notes.append(texts.taken_as_unrated(rate=rate))
        start = month, None
    if rated := sorted({label(each.event) for each in events if each.listed <= start[0]}):
        notes.append(texts.events_before(len(rated), month=str(start[0]), names=name_list(rated)))
    events = [each for each in events if each.listed > start[0]]
    last = max([now.after(), *(each.listed for each in events)])
    if last.since(start[0]) > MOST_MONTHS:
        raise texts.season_too_long(str(start[0]), str(last), limit=MOST_MONTHS).at("date")
    if told.rating and start[0] == month and told.rating != start[1]:
        notes.append(texts.start_replaced(month=str(month), rating=told.rating))
    chain = Chain(
        beginning(rate, start, told, card.born, events, listings, notes), events, listings, standard
    )
    chain.extend(last)
    return Followed(chain, [*notes, *chain.notes])
