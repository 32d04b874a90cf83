"""The input that a question works from, once everything that the user gave has been read."""

import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from elocuente.core.games import Event, Game, KFactor, PlayerCard, RoundKind, Status
from elocuente.core.people import Person
from elocuente.core.reasons import Note
from elocuente.core.text import quoted
from elocuente.core.tournaments import Tournament
from elocuente.formats.kinds import Format
from elocuente.formats.typed.values import Number, means_unrated, parse_any_rating, parse_rating
from elocuente.inputs import texts
from elocuente.inputs.rules import Rules, own_facts
from elocuente.records.record import PlayerRecord
from elocuente.systems.fide.lists import lists_spanned, may_share_a_list
from elocuente.systems.registry import METHODS, system_of
from elocuente.systems.system import EventToRate, FieldSystem, System


class Scope(Enum):
    """The extent of the games that a question is about."""

    BY_EVENT = auto()  # one player's, with a file's events apart
    IN_PROGRESS = auto()  # an event that typed games continue, and a player if one is meant
    EVERYONE = auto()  # a whole tournament, and a player if one is named


@dataclass(frozen=True, slots=True)
class GameInput:
    card: PlayerCard  # with no events, if no player is meant
    field: Tournament | None = None  # where the last file has everyone's games
    place: int | None = None  # the player's, in the field
    formats: tuple[Format, ...] = ()  # one for each file
    rules: tuple[Rules, ...] = ()  # one for each of the card's events, or else the field's
    rating: Number | None = None  # the player's own, as it was given or as FIDE's list has it
    listed_k: KFactor | None = None
    months: tuple[str | None, ...] = ()  # of the lists that ratings were taken from
    paired: int = 0  # the rounds of the last event that the input shows
    rounds: int = 0  # the rounds that the last event has in all
    notes: tuple[Note, ...] = ()  # every repair and doubt
    date_notes: tuple[Note, ...] = ()  # for an answer that the date could change
    is_one_period: bool = False  # The user says that one list rates all the events.
    record: PlayerRecord | None = None  # set when a player's record was the only source
    # The facts that the user corrected, by the player's place in the field.
    corrected: Mapping[int, Mapping[str, Any]] = dataclasses.field(default_factory=dict)

    @property
    def latest(self) -> Rules:
        return max(self.rules, key=lambda each: each.date)

    @property
    def by_date(self) -> list[Event]:
        pairs = sorted(zip(self.card.events, self.rules, strict=True), key=lambda p: p[1].date)
        return [event for event, _ in pairs]

    @property
    def own_system(self) -> FieldSystem | None:
        events = (*self.card.events, self.field)
        return next(filter(None, (system_of(each.series) for each in events if each)), None)

    def is_on_lists(self, system: System) -> bool:
        """Tell whether the answer needs the rating followed from one list to the next."""
        if "lists" not in system.uses:
            return False
        one_list = self.is_one_period and may_share_a_list(self.card.events)
        if self.record is not None:
            return True
        return len(lists_spanned(self.card.events)) > 1 and not one_list

    @property
    def stored(self) -> Mapping[str, str | None]:
        """Return the last event's goals and norm facts, as the player's record has them."""
        if self.record is None:
            return {}
        person, target = self.record.person, self.record.target and str(self.record.target)
        facts = {"federation": person.federation, "sex": person.sex, "target": target or None}
        return {**facts, **self.card.events[-1].goals}

    def entries(self, rating: float) -> list[EventToRate]:
        """Return the events to rate, each from the rating that it shows, or else `rating`."""
        return [
            EventToRate(
                event, rating if event.rating is None else event.rating, rules.date, rules.rate
            )
            for event, rules in zip(self.card.events, self.rules, strict=True)
        ]

    def check_real_ratings(self) -> None:
        for game in self.card.games:
            if game.starred:
                raise texts.rating_starred(quoted(game.name or game.opponent)).at("games")


def check_results_given(games: Iterable[Game]) -> None:
    for game in games:
        if game.kind is RoundKind.NO_RESULT:
            raise texts.result_missing(opponent=game.opponent or "unrated").at("result")


def system_for(named: System | None, gathered: GameInput) -> System:
    """Return the system that the user named, else that of the file's ratings, else FIDE's."""
    return named or gathered.own_system or METHODS["fide"]


def own_status(gathered: GameInput, system: System, *facts: Number | None) -> tuple[Person, Status]:
    """Return the player as the user gave them, with what their file and FIDE's list add.

    `facts` are K, the year of birth, the games, the peak and the floor. The rating is the one
    given, else that of the latest event that shows one, unless the lists are to be followed.
    """
    given, any_scale, rating = gathered.rating, system.any_scale, None
    unrated = given is not None and means_unrated(
        given, any_scale=any_scale and not isinstance(system, FieldSystem)
    )
    if given is not None and not unrated:
        rating = parse_any_rating(given) if any_scale else parse_rating(given)
    elif given is None and not gathered.is_on_lists(system):
        shown = [event.rating for event in gathered.by_date if event.rating is not None]
        if not shown and not gathered.card.unrated:
            raise texts.rating_missing().at("rating")
        rating, unrated = shown[-1] if shown else None, not shown
    person, status = own_facts(*facts, rating=rating, system=system)
    if status.k is None and gathered.listed_k is not None:
        status = status._replace(k=gathered.listed_k, published=True)
    return person._replace(born=person.born or gathered.card.born), status._replace(unrated=unrated)
