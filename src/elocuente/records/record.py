"""Everything that is known of one player, and nothing that is worked out from it."""

import datetime
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from elocuente.core.games import Event, PlayerCard, Rate, Rating, Status, UnreadRow
from elocuente.core.months import Month
from elocuente.core.people import Person
from elocuente.core.reasons import InputError, Note
from elocuente.records import texts
from elocuente.systems.fide.titles import Norm


class EnteredNorm(NamedTuple):
    """A norm that the user entered: earned before the record began, or in one of its events."""

    norm: Norm
    id: str = ""  # of its row on the page
    unread: UnreadRow | None = None


@dataclass(frozen=True, slots=True)
class PlayerRecord:
    person: Person = field(default_factory=Person)
    statuses: tuple[Status, ...] = ()  # by rate of play and month, on FIDE's scale
    events: tuple[Event, ...] = ()  # A league is one event, and so is each online series.
    target: Rating | None = None
    unread: UnreadRow | None = None  # the person's facts as typed, if they could not be read
    id: str = field(default="", compare=False)  # on the page
    source: str = field(default="", compare=False)  # the file that it came from
    notes: tuple[Note, ...] = field(default=(), compare=False)
    norms: tuple[EnteredNorm, ...] = ()

    @property
    def label(self) -> str:
        name, fide_id, *_ = self.person
        return name or (f"id:{fide_id}" if fide_id else "?")

    @property
    def is_named(self) -> bool:
        return bool(self.person.name or self.person.fide_id)

    @property
    def is_account(self) -> bool:
        """Tell whether the only name is an online username, which may be anything."""
        names = {each.series and each.name for each in self.events}
        return bool(self.person.name) and self.person.name in names and None not in names

    @property
    def rates(self) -> list[Rate]:
        """Return the FIDE rates of play at which the player has events, standard first."""
        played = {each.rate or Rate.STANDARD for each in self.events if not each.series}
        return [rate for rate in Rate if rate in played]

    def first_day(self, today: datetime.date) -> datetime.date:
        """Return today, unless nothing at all is known of the player until later."""
        if any(each.month and each.month.first_day <= today for each in self.statuses):
            return today
        return max(today, min((each.start for each in self.events if each.start), default=today))

    def check_read(self) -> None:
        """Raise the error of an unreadable personal fact or rating: every figure needs them."""
        for unread in (self.unread, *(each.unread for each in self.statuses)):
            if unread:
                raise unread.error


def record_of(card: PlayerCard, source: str = "") -> PlayerRecord:
    person = Person(card.name, card.fide_id, card.born, card.federation, card.sex, (), card.title)
    events = tuple(
        replace(each, unrated=each.unrated or (card.unrated and each.rating is None))
        for each in card.events
    )
    return PlayerRecord(person, card.statuses, events, source=source)


def date_error(event: Event) -> InputError | None:
    """Return the error in the event's dates that keeps it off the rating lists, if any."""
    start, name = event.start, event.label
    if start is None:
        undated = texts.event_without_date(name) if event.name else texts.games_without_date()
        return None if event.series else undated.at("date")
    if event.end and event.end < start:
        return texts.end_before_start(event=name, start=start, end=event.end).at("end")
    if event.listed and event.listed <= Month.of(start):
        return texts.list_before_start(event=name, month=str(event.listed), start=start).at("list")
    return None


def new_id(person: Person, event: Event, place: int) -> str:
    """Return an id that the same input always gives, so that saving twice writes the same sheet."""
    fingerprint = person.name, event.name, event.start, [g.opponent for g in event.games[:3]], place
    return f"t{zlib.crc32(repr(fingerprint).encode()):08x}"


def check_rows(events: Iterable[Event]) -> None:
    for event in events:
        for unread in (event.unread, *(game.unread for game in event.games)):
            if unread:
                raise unread.error


def card_of_events(events: Sequence[Event]) -> PlayerCard:
    """Return a calculator's events, in which a typed rating takes the place of a file's."""
    check_rows(events)
    rated_events = tuple(
        each
        if each.given_rating is None
        else replace(each, rating=each.given_rating or None, unrated=not each.given_rating)
        for each in events
    )
    return PlayerCard(rated_events, unrated=any(each.unrated for each in rated_events))
