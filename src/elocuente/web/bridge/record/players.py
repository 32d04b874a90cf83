"""A player of the page's as a season's card, by the route that a record's sheet takes."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from elocuente.core.games import Card, Event, Game, Kind, Listing, Opening, Rate, rateable
from elocuente.core.months import Month
from elocuente.core.reasons import Note
from elocuente.core.text import quoted
from elocuente.formats.kinds import Format
from elocuente.formats.seasons import values
from elocuente.formats.typed.dates import parse_month
from elocuente.formats.typed.values import parse_rate
from elocuente.inputs.seasons.careers import Defaults, Find, career, check_dates
from elocuente.inputs.seasons.folders import SeasonFile
from elocuente.systems.fide.lists import list_of
from elocuente.web import texts
from elocuente.web.bridge.record.reader import filled_rows, read_event, typed_in
from elocuente.web.bridge.requests import FormError, FormPlayer, FormTournament, in_form

_NOT_BEGUN = (Game(None, None, Kind.OPEN, paired=False),)


class Kept(NamedTuple):
    """The `line` of each of the card's games is its tournament's place in `ids`."""

    card: Card
    ids: Sequence[str]

    def holds(self, event: Event, tournament: str) -> bool:
        return any(self.ids[game.line or 0] == tournament for game in event.games)

    def id_of(self, event: Event) -> str:
        return self.ids[event.games[0].line or 0]


def read_person(player: FormPlayer) -> Card:
    own = typed_in(player["fields"])
    with in_form(player=player["id"]):
        return values.person({**own, "own_federation": own["federation"].upper()})


def read_player(
    player: FormPlayer, today: datetime.date, *, meant: str | None = None, whole: bool = False
) -> Kept:
    """A tournament that cannot be read is left out with a warning, unless it is the one `meant`
    or the `whole` record is wanted.
    """
    person, notes = read_person(player), list[Note]()
    events, ids, typed = list[Event](), list[str](), list[Listing]()
    with in_form(player=player["id"]):
        for tournament in player["tournaments"]:
            if not filled_rows(tournament) and tournament["id"] != meant:
                continue
            try:
                event, listings = _event(tournament, len(ids))
            except FormError as trouble:
                if whole or tournament["id"] == meant:
                    raise
                name = tournament["fields"].get("name") or tournament["fields"].get("date") or "?"
                notes.append(texts.tournament_left_out(event=quoted(name), cause=trouble.cause))
                continue
            events.append(event)
            ids.append(tournament["id"])
            typed += listings
        events.sort(key=lambda each: each.start or today)
        listings = _overridden(list(_published(player)), typed)
        openings = []
        for rate in (each for each in Rate if each in player["ratings"]):
            with in_form(rate=rate):
                openings.append(_opening(rate, player["ratings"][rate], events, listings))
        card = Card(tuple(events), openings=tuple(openings), listings=tuple(listings))
        file = SeasonFile(None, Format.SEASON_RECORD, [card], ())
        defaults = Defaults(Rate.STANDARD, Rate.STANDARD, None, today)
        member = replace(person, notes=tuple(notes), openings=card.openings)
        return Kept(career(member, [Find(0, file, card)], defaults), ids)


def _event(tournament: FormTournament, number: int) -> tuple[Event, list[Listing]]:
    """A rating that is typed for a tournament is that of the list in force at its start."""
    event = read_event(tournament)
    with in_form(tournament=tournament["id"]):
        if event.start is None:
            raise texts.start_date_missing().at("date")
        check_dates(event)
    games = tuple(replace(game, line=number) for game in event.games or _NOT_BEGUN)
    event = replace(event, games=games, rate=(rate := event.rate or Rate.STANDARD))
    if not (typed := tournament["fields"].get("rating", "").strip()):
        return event, []
    return event, [Listing(rate, _month(event), values.rating_or_none(typed))]


def _published(player: FormPlayer) -> Iterator[Listing]:
    for row in player["lists"]:
        own = typed_in(row["fields"])
        if own["rating"]:
            with in_form(row=row["id"]):
                yield Listing(
                    parse_rate(own["rate"] or Rate.STANDARD),
                    parse_month(own["month"]),
                    values.rating_or_none(own["rating"]),
                    values.game_count(own["games"]),
                )


def _overridden(published: Sequence[Listing], typed: Sequence[Listing]) -> list[Listing]:
    counts = {each[:2]: each.games for each in published}
    taken = {each[:2] for each in typed}
    kept = [each for each in published if each[:2] not in taken]
    return [*kept, *(each._replace(games=counts.get(each[:2])) for each in typed)]


def _opening(
    rate: Rate, profile: Mapping[str, str], events: list[Event], listings: list[Listing]
) -> Opening:
    """What the user said of one list. If they have since added earlier events, the season begins
    with those, and that list becomes a published one: `events` and `listings` are changed for it.
    """
    own = typed_in(profile)
    said = values.opening({**own, "list": own["month"], "games": own["games_played"]}, rate)
    if said.rating and said.peak:
        said = said._replace(peak=max(said.peak, said.rating))
    places = [place for place, each in enumerate(events) if each.rate is rate]
    has_rating = bool(said.rating or said.unrated)
    if not places or said.month is None:
        return said
    first = _month(events[places[0]])
    if has_rating and said.month <= first:
        return said
    earlier = [each.month for each in listings if each.rate is rate and each.month <= first]
    opening = Opening(rate, max(earlier, default=first), k=said.k, games=said.games, peak=said.peak)
    if said.month <= first:
        return opening
    if has_rating and (rate, said.month) not in {each[:2] for each in listings}:
        listings.append(Listing(rate, said.month, said.rating))
    if later := next((place for place in places if _month(events[place]) >= said.month), None):
        events[later] = replace(events[later], k=events[later].k or said.k)
    rated = (
        e for e in map(events.__getitem__, places) if e.start and list_of(e, e.start) <= said.month
    )
    since = sum(len(rateable(each.games)) for each in rated)
    games = None if said.games is None else max(said.games - since, 0)
    return opening._replace(games=games, k=None if events[places[0]].k else said.k)


def _month(event: Event) -> Month:
    return Month.of(event.start or datetime.date.min)
