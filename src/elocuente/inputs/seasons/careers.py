"""One player's card, from all that the files and the user say of them."""

import datetime
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from elocuente.core.games import Card, Event, Kind, Listing, Opening, Rate
from elocuente.core.months import Month
from elocuente.core.reasons import Note, located
from elocuente.core.text import clean_name
from elocuente.formats.typed.dates import known_date
from elocuente.formats.typed.games import check_game_count
from elocuente.inputs import texts as input_texts
from elocuente.inputs.seasons import texts
from elocuente.inputs.seasons.folders import SeasonFile
from elocuente.inputs.seasons.repeats import Copy, label, without_repeated
from elocuente.inputs.seasons.results import with_late_results
from elocuente.systems.fide.lists import is_long, monthly_parts
from elocuente.systems.fide.texts import long_event_undated

MOST_EVENTS = 2000
_DATE_IN_NAME = re.compile(r"(?<!\d)(?:19|20)\d\d-\d\d-\d\d(?!\d)")


class Find(NamedTuple):
    """What one file has of a player."""

    number: int
    file: SeasonFile
    card: Card


class Defaults(NamedTuple):
    """For what a file does not say."""

    followed: Rate
    rate: Rate
    date: datetime.date | None
    last_resort: datetime.date  # if none of the events has a date


def career(member: Card, finds: Sequence[Find], defaults: Defaults) -> Card:
    """Its events have a start and a rate, and are in order. It has one opening for each rate."""
    notes, cards = list(member.notes), [member, *sorted((each.card for each in finds), key=_rank)]
    copies = [
        Copy(part, find.number, find.file.kind)
        for find in finds
        for event in _events(find, notes)
        for part in monthly_parts(event)
    ]
    if len(copies) > MOST_EVENTS:
        raise texts.too_many_events(limit=MOST_EVENTS).at("file")
    events = _dated(without_repeated(with_late_results(copies, notes), notes), defaults, notes)
    events = [replace(each, rate=each.rate or defaults.rate) for each in events]
    events = sorted(_rounds_joined(events, notes), key=lambda each: (each.start, each.name or ""))
    notes += [each for event in events for each in _checked(event)]
    said = [o._replace(rate=o.rate or defaults.followed) for card in cards for o in card.openings]
    first = Month.of(events[0].start) if events and events[0].start else None
    listings = [each for card in cards for each in card.listings]
    rates = dict.fromkeys((defaults.followed, *(o.rate or defaults.followed for o in said)))
    openings = tuple(_opening(rate, said, first, listings) for rate in rates)
    whole = Card(
        tuple(events),
        next((card.name for card in cards if card.name), None),
        next((card.fide_id for card in cards if card.fide_id), None),
        next((card.born for card in cards if card.born), None),
        next((card.federation for card in cards if card.federation), None),
        aliases=tuple(dict.fromkeys(name for card in cards for name in card.aliases)),
        openings=openings,
        listings=_listings(listings, notes),
        sex=next((card.sex for card in cards if card.sex), None),
        target=next((card.target for card in cards if card.target), None),
    )
    check_game_count(len(whole.games))
    return replace(whole, notes=tuple(notes))


def _rank(card: Card) -> tuple[object, ...]:
    """A record first, then the fullest name, so that the order of the files decides nothing."""
    return not card.openings, -len(card.name or ""), card.name or "", card.born or 0


def _events(find: Find, notes: list[Note]) -> Iterable[Event]:
    """With what their card and their file's name say of them."""
    card, stem = find.card, find.file.stem
    for event in card.events:
        bare = next((game for game in event.games if game.kind is Kind.NO_RESULT), None)
        if bare is not None:
            with located(file=find.file.path):
                raise input_texts.result_missing(opponent=bare.opponent or "unrated").at("result")
        own = replace(event, unrated=event.rating is None and (event.unrated or card.unrated))
        if not card.events[1:] and not card.openings:
            own = replace(own, name=own.name or clean_name(stem) or None)
            written = _DATE_IN_NAME.search(stem)
            if own.start is None and written and (day := known_date(written[0])):
                notes.append(texts.date_from_file_name(event=label(own), date=day))
                own = replace(own, start=day)
        if own.games:
            yield own


def _dated(events: Sequence[Event], defaults: Defaults, notes: list[Note]) -> list[Event]:
    undated = [each for each in events if each.start is None]
    if undated and defaults.date is None:
        if len(undated) < len(events):
            raise texts.event_without_date(event=label(undated[0])).at("date")
        notes.append(texts.season_without_dates(date=defaults.last_resort))
    day = defaults.date or defaults.last_resort
    return [each if each.start else replace(each, start=day) for each in events]


def _rounds_joined(events: Sequence[Event], notes: list[Note]) -> Iterable[Event]:
    """An event may come as a file for each round, in which no round is seen twice."""
    named: dict[object, list[Event]] = {}
    for place, event in enumerate(sorted(events, key=lambda each: str(each.start))):
        is_part = event.name and not event.monthly and all(game.round for game in event.games)
        named.setdefault((event.name, event.rate) if is_part else place, []).append(event)
    for first, *others in named.values():
        games = tuple(game for each in (first, *others) for game in each.games)
        end = max((each.end or each.start or datetime.date.min for each in others), default=None)
        rounds = [number for each in (first, *others) for number in {g.round for g in each.games}]
        if others and len(set(rounds)) == len(rounds) and not is_long(first.start, end):
            notes.append(texts.rounds_joined(event=label(first)))
            listed = max((each.listed for each in (first, *others) if each.listed), default=None)
            yield replace(first, games=games, end=end, listed=listed, printed_change=None)
        else:
            yield from (first, *others)


def check_dates(event: Event) -> None:
    start, name = event.start or datetime.date.min, label(event)
    if event.end and event.end < start:
        raise texts.end_before_start(event=name, start=start, end=event.end).at("end")
    if event.listed and event.listed <= Month.of(start):
        raise texts.list_before_start(event=name, month=str(event.listed), start=start).at("list")


def _checked(event: Event) -> Iterable[Note]:
    check_dates(event)
    start, name = event.start, label(event)
    if event.monthly:
        by_month = texts.event_by_month(event=name) if event.name else texts.games_by_month()
        yield by_month.citing("B.02 4.1")
    elif is_long(start, event.end) and not event.listed:
        yield long_event_undated(event=name).citing("B.02 4.1")


def _opening(
    rate: Rate, said: Sequence[Opening], first: Month | None, listings: list[Listing]
) -> Opening:
    """The user's word goes before a record's. One about another list is a published rating."""
    own = [each for each in said if each.rate is rate]
    months = [each.month for each in own if each.month]
    month = (own[0].month if own else None) or min(months, default=None)
    known = Opening(rate)
    for each in own:
        if each.month in (None, month):
            rated = known if known.rating or known.unrated else each
            games = each.games if known.games is None else known.games
            facts = rated.rating, rated.unrated, known.k or each.k, games, known.peak or each.peak
            known = Opening(rate, None, *facts)
        elif each.month and (each.rating or each.unrated):
            listings.append(Listing(rate, each.month, each.rating))
    # Fixed here, so that an older event that joins a record later does not move it.
    return known._replace(month=month or (None if known == Opening(rate) else first))


def _listings(given: Sequence[Listing], notes: list[Note]) -> tuple[Listing, ...]:
    kept: dict[tuple[int, Month], Listing] = {}
    for each in sorted(given, key=lambda e: (e.games is not None, e.rating or 0, e.games or 0)):
        key = list(Rate).index(each.rate), each.month
        if key in kept and kept[key].rating != each.rating:
            notes.append(texts.listings_differ(rate=each.rate, month=str(each.month)))
        kept[key] = each
    return tuple(kept[key] for key in sorted(kept))
