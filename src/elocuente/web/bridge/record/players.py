"""A player of the page's as a season's card, by the route that a record's sheet takes."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from elocuente.core.games import Card, Event, Game, Kind, Listing, Rate
from elocuente.core.reasons import Note
from elocuente.core.text import quoted
from elocuente.formats.kinds import Format
from elocuente.formats.seasons import values
from elocuente.formats.typed.dates import parse_month
from elocuente.formats.typed.values import parse_rate
from elocuente.inputs.seasons.careers import Defaults, Find, career, check_dates
from elocuente.inputs.seasons.folders import SeasonFile
from elocuente.web import texts
from elocuente.web.bridge.record import profiles
from elocuente.web.bridge.record.profiles import Start
from elocuente.web.bridge.record.reader import read_event, read_what_can_be, typed_in
from elocuente.web.bridge.requests import FormError, FormPlayer, FormTournament, in_form

_NOT_BEGUN = (Game(None, None, Kind.OPEN, paired=False),)
_Read = tuple[FormTournament, Event]


class Kept(NamedTuple):
    """The `line` of each of the card's games is its tournament's place in `ids`."""

    card: Card
    ids: Sequence[str]
    left_out: Sequence[FormError]

    def holds(self, event: Event, tournament: str) -> bool:
        return any(self.ids[game.line or 0] == tournament for game in event.games)

    def id_of(self, event: Event) -> str:
        return self.ids[event.games[0].line or 0]


def read_person(player: FormPlayer) -> Card:
    own = typed_in(player["fields"])
    with in_form(player=player["id"]):
        return values.person({**own, "own_federation": own["federation"].upper()})


def read_player(player: FormPlayer, today: datetime.date, *, meant: str | None = None) -> Kept:
    """A game or a tournament that cannot be read is left out with a warning, unless it is in the
    tournament that is `meant`.
    """
    with in_form(player=player["id"]):
        read, left_out = _tournaments(player, meant)
        published = list(_published(player))
        starts = [_start(rate, player, read, published) for rate in Rate]
        card = Card(
            tuple(event for each in starts for event in each.events),
            openings=tuple(s.opening for s in starts if s.opening.rate in player["ratings"]),
            listings=tuple(listing for each in starts for listing in each.listings),
        )
        notes = tuple(note for note, _ in left_out)
        member = replace(read_person(player), notes=notes, openings=card.openings)
        finds = [Find(0, SeasonFile(None, Format.SEASON_RECORD, [card], ()), card)]
        whole = career(member, finds, Defaults(Rate.STANDARD, Rate.STANDARD, None, today))
    ids = [tournament["id"] for tournament, _ in read]
    return Kept(whole, ids, [trouble for _, trouble in left_out])


def _tournaments(
    player: FormPlayer, meant: str | None
) -> tuple[list[_Read], list[tuple[Note, FormError]]]:
    read: list[_Read] = []
    left_out: list[tuple[Note, FormError]] = []
    for tournament in player["tournaments"]:
        as_event = partial(_event, number=len(read))
        if tournament["id"] == meant:
            read.append((tournament, as_event(tournament)))
            continue
        event, troubles = read_what_can_be(tournament, as_event)
        read += [(tournament, event)] if event else []
        name = quoted(tournament["fields"].get("name") or tournament["fields"].get("date") or "?")
        for trouble in troubles:
            said = texts.game_left_out if "row" in trouble.place else texts.tournament_left_out
            left_out.append((said(event=name, cause=trouble.cause), trouble))
    return read, left_out


def _event(tournament: FormTournament, number: int) -> Event:
    event = read_event(tournament)
    with in_form(tournament=tournament["id"]):
        if event.start is None:
            raise texts.start_date_missing().at("date")
        check_dates(event)
    games = tuple(replace(game, line=number) for game in event.games or _NOT_BEGUN)
    return replace(event, games=games, rate=event.rate or Rate.STANDARD)


def _start(
    rate: Rate, player: FormPlayer, read: Sequence[_Read], published: Sequence[Listing]
) -> Start:
    """A rating that is typed for a tournament is that of the list in force at its start. It goes
    before a published one, and the profile's goes before it.
    """
    with in_form(rate=rate):
        said = profiles.read_profile(rate, player["ratings"].get(rate, {}))
    counts = {each.month: each.games for each in published if each.rate is rate}
    events, typed = [], []
    for tournament, event in sorted(read, key=lambda each: str(each[1].start)):
        if event.rate is not rate:
            continue
        month, rating = profiles.month_of(event), tournament["fields"].get("rating", "").strip()
        if rating and month == said.month and profiles.has_rating(said):
            event = replace(event, rating=None, unrated=False)
        elif rating:
            typed.append(Listing(rate, month, values.rating_or_none(rating), counts.get(month)))
        events.append(event)
    taken = {each.month for each in typed}
    others = [each for each in published if each.rate is rate and each.month not in taken]
    return profiles.from_first_event(Start(said, events, [*others, *typed]))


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
