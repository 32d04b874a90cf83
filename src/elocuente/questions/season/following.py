"""One player's lists at every rate of play, from their card."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from elocuente.core.games import EARLIEST_BIRTH, Card, Listing, Opening, Rate, Rating, rateable
from elocuente.core.months import Month
from elocuente.core.reasons import Note
from elocuente.core.text import name_list, quoted
from elocuente.inputs import texts as input_texts
from elocuente.inputs.seasons.repeats import label
from elocuente.questions.season import texts
from elocuente.systems.fide.k_factor import FIDE_KS, NEWCOMER_K
from elocuente.systems.fide.season.chain import Beginning, Chain
from elocuente.systems.fide.season.placing import Placed, placed, settled
from elocuente.systems.fide.season.step import OnList
from elocuente.systems.texts import k_from_file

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


def first_rating_known(
    told: Opening, month: Month, events: Sequence[Placed], listings: Mapping[Month, Listing]
) -> tuple[Month, Rating | None] | None:
    """The list to begin with and its rating, or None if nothing says whether there was one."""
    if month in listings:
        return month, listings[month].rating
    if told.rating or told.unrated:
        return month, told.rating
    if told.month is None and (earlier := [each for each in listings if each < month]):
        return max(earlier), listings[max(earlier)].rating
    later = [each for each in events if Month.of(each.start) >= month]
    counting = [each for each in later if each.event.rating or rateable(each.event.games)]
    if not counting:
        return (min(listings), listings[min(listings)].rating) if listings else (month, None)
    begins = Month.of(counting[0].start)
    firsts = [each.event for each in counting if Month.of(each.start) == begins]
    if shown := next((each.rating for each in firsts if each.rating), None):
        return begins, Rating(int(shown))
    return (month, None) if any(each.unrated for each in firsts) else None


def beginning(
    rate: Rate,
    start: tuple[Month, Rating | None],
    told: Opening,
    born: int | None,
    events: Sequence[Placed],
    listings: Mapping[Month, Listing],
    notes: list[Note],
) -> Beginning:
    """With its K: the user's, else one that a file shows, else the one that the facts give."""
    month, rating = start
    born = born if born and born >= EARLIEST_BIRTH else None
    if rating is None:
        return Beginning(OnList(rate, month, None, None, born, told.games or 0), k_given=False)
    if told.peak and told.rating and told.peak < told.rating:
        raise input_texts.peak_below_rating(peak=told.peak, rating=told.rating).at("peak")
    earlier = [each for each in listings.values() if each.month <= month]
    peak = max(rating, told.peak or rating, *(each.rating or rating for each in earlier))
    player = OnList(rate, month, rating, None, born, told.games, peak)
    if told.k:
        return Beginning(player._replace(k=told.k), k_given=True)
    k, reason, unknown = player.derived_k
    shown = next(((each.start, each.event.k) for each in events if each.event.k in FIDE_KS), None)
    # K 40 never comes back, so a later event that shows it speaks for the earlier ones too.
    if shown and (Month.of(shown[0]) <= month or (shown[1] == NEWCOMER_K and unknown)):
        k = NEWCOMER_K if shown[1] == NEWCOMER_K else k
        notes.append(k_from_file(k=shown[1] or k))
    elif events and not unknown:
        notes.append(reason)
    elif events:
        notes.append(texts.season_k_assumed(k=k, facts=unknown).citing(reason.article))
    return Beginning(player._replace(k=k), k_given=False)
