"""What every rating system is given, what it gives back, and what it states about itself."""

import datetime
import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple, Self

from elocuente.core.games import AnyK, Event, Rate, Status
from elocuente.core.numbers import Amount
from elocuente.core.people import Person
from elocuente.core.reasons import Keyword, Note
from elocuente.systems import texts
from elocuente.systems.settings import DEFAULT_K, Settings

if TYPE_CHECKING:
    from elocuente.core.tournaments import Tournament


class SystemOptions(NamedTuple):
    """A system's constants, and the circumstances that it takes besides the games."""

    idle_periods: float = 0
    days: float | None = None  # since the player's deviation was shown
    tau: float | None = None
    c: float | None = None
    speed: str | None = None
    bot: bool = False  # The opponents were bots.
    dual: bool = False  # The event counts for the ratings of two rates of play.


class ChosenK(NamedTuple):
    k: AnyK
    source: str  # given, file, list, facts or assumed
    notes: tuple[Note, ...] = ()
    assumed: bool = False  # A fact that is not known could change it.


class EventToRate(NamedTuple):
    """An event, with the rating that it is played from and the day and rate that it counts at."""

    event: Event
    rating: float
    start: datetime.date
    rate: Rate
    k: float | None = None  # set if K is already settled, as in a season


class GameTerm(NamedTuple):
    """One game's share of a change."""

    expected: Amount | None
    change: Amount | None
    reason: str | None = None  # why it does not count


class Total(NamedTuple):
    change: Amount
    new_rating: Amount
    rounded_rating: int


@dataclass(frozen=True, slots=True)
class TextbookTotal:
    """The same games under the textbook formula, with the player's own K and no cap."""

    change: float
    new_rating: float
    rounded_rating: int


class RulesBasis(NamedTuple):
    """The day and rate that picked an edition of a system's rules, and that edition's first day."""

    date: datetime.date | None = None
    rate: Rate | None = None
    edition: datetime.date | None = None


class RatingUpdate(NamedTuple):
    """What a period, or one event of it, does to a player."""

    total: Total
    terms: Sequence[GameTerm]  # one for each game
    k: float  # as it was applied; 0 in a system that has none
    steps: Sequence[Note] = ()
    notes: Sequence[Note] = ()
    events: Sequence["RatingUpdate"] = ()  # a period's events; if empty, each is rated by itself
    basis: RulesBasis = RulesBasis()
    textbook: TextbookTotal | None = None
    rulings: Mapping[Enum, Note] = {}  # the special rules that applied, each with its note
    checks: Sequence[Note] = ()  # the notes that compare our figures with a page's
    after: Status = Status()
    k_source: str = "given"
    bonus: float | None = None  # the part of the change that is a bonus, if the system has one
    estimate: bool = False  # The exact figure needs games that were not given.
    before: float | None = None  # the rating that a whole field's working began with


class RatedField(NamedTuple):
    players: Sequence[RatingUpdate | None]  # in the field's order; None if no game was played
    basis: RulesBasis
    steps: Sequence[Note]
    notes: Sequence[Note]


class LadderSystem:
    """What a ladder asks of a system. The games themselves go through an engine."""

    name: str  # as it is typed, and as JSON has it
    title: str  # in a ladder's standings
    ladder_label: str = ""  # in the page's list; a system without one is not offered for ladders
    # The keywords of the facts and settings that the system reads. Four have a wider meaning:
    #   "period": a ladder's games are rated by calendar periods.
    #   "date": the rules depend on the day.
    #   "lists": the system follows FIDE's monthly lists.
    #   "first_rating": an unrated player's games lead to a first rating.
    uses: frozenset[str] = frozenset({"k"})
    any_scale: bool = True  # False if ratings and K must be whole, and within FIDE's limits
    in_order: bool = True  # False if all games are rated at once, so that none has its own change
    decimals: int = 1  # shown in standings
    trial_ks: Sequence[float | None] = (None,)  # the values of K tried when systems are compared

    def unused(self, keywords: Iterable[str]) -> list[Note]:
        """Return a note that names the given settings which this system does not read, if any."""
        names = tuple(Keyword(each) for each in keywords if each not in self.uses)
        return [texts.options_unused(system=self.name, names=names)] if names else []

    def published(self, rating: float) -> int:
        return math.floor(rating + 0.5)

    def one_k(self, settings: Settings) -> float | None:
        """Return the K of a ladder's players who have none of their own, if they all share one."""
        return (settings.k or DEFAULT_K) if "k" in self.uses else None

    def ladder_steps(self, settings: Settings) -> Iterable[Note]:
        return ()

    def ladder_notes(self, first: datetime.date | None) -> Iterable[Note]:
        """Return the notes for a ladder whose first game was on `first` (None if undated)."""
        return ()


class System(LadderSystem, ABC):
    """A system that can rate one player's games alone, and so serves every question."""

    description: str  # shown under one player's figures

    options = SystemOptions()

    @abstractmethod
    def rate(self, person: Person, status: Status, entries: Sequence[EventToRate]) -> RatingUpdate:
        """Rate one period. The status has a rating, and the system settles any fact it lacks."""

    def rate_game(
        self, person: Person, status: Status, entry: EventToRate, *, decided: bool
    ) -> RatingUpdate:
        """Rate a lone game. One that is not `decided` comes as a draw, for its expected score."""
        rated = self.rate(person, status, [entry])
        return rated if decided else rated._replace(steps=())

    def newcomer(self, person: Person, day: datetime.date) -> Status | None:
        """Return what a player with no rating starts from, in a system that gives them one."""
        return None

    def with_options(self, options: SystemOptions) -> Self:
        system = copy(self)
        system.options = options
        return system


class FieldSystem(System, ABC):
    """A federation's system, which rates an event's players together.

    Its `rate` is therefore only an estimate. A file whose `series` begins with the system's name is
    rated by that system by default.
    """

    @abstractmethod
    def rate_field(self, field: "Tournament") -> RatedField:
        """Rate every player. The caller has set the rate of play, and the start if it is known."""


def stated_k(status: Status, shown: float | None) -> ChosenK | None:
    """Return the user's own K, or else the one that the event's file shows."""
    if status.k is not None and not status.published:
        return ChosenK(status.k, "given")
    return None if shown is None else ChosenK(shown, "file", (texts.k_from_file(k=shown),))
