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
    """A system's constants, and the rest that comes before the games."""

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
    k: float | None = None  # where it is settled already, as in a season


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
    events: Sequence["RatingUpdate"] = ()  # a period's; without them, each is rated by itself
    basis: RulesBasis = RulesBasis()
    textbook: TextbookTotal | None = None
    rulings: Mapping[Enum, Note] = {}  # the special rules that touched it, each with its note
    checks: Sequence[Note] = ()  # the notes that compare it with the figures that a page printed
    after: Status = Status()
    k_source: str = "given"
    bonus: float | None = None  # within the change, in a system that has one
    estimate: bool = False  # The exact figure takes games that were not given.
    before: float | None = None  # the rating that a whole field's working began with


class RatedField(NamedTuple):
    """What an event does to everyone."""

    players: Sequence[RatingUpdate | None]  # in the field's order; None for one who played no game
    basis: RulesBasis
    steps: Sequence[Note]
    notes: Sequence[Note]


class LadderSystem:
    """What a ladder asks of a system. The games themselves go through an engine."""

    name: str  # as it is typed, and as JSON has it
    title: str  # in a ladder's standings
    ladder_label: str = ""  # in the page's list; a system without one is not offered for ladders
    # The facts and settings that it reads, by their keywords. With "period", a ladder's games are
    # rated by calendar periods; with "date", its rules depend on the day; with "lists", it
    # follows FIDE's monthly ones; and with "first_rating", an unrated player's games lead to one.
    uses: frozenset[str] = frozenset({"k"})
    any_scale: bool = True  # or only whole ratings and K, within FIDE's limits
    in_order: bool = True  # or it rates all the games at once, and none has a change of its own
    decimals: int = 1  # shown in standings
    trial_ks: Sequence[float | None] = (None,)  # those with which ladders compare it

    def unused(self, keywords: Iterable[str]) -> list[Note]:
        """A note on those of the settings that it does not read."""
        names = tuple(Keyword(each) for each in keywords if each not in self.uses)
        return [texts.options_unused(system=self.name, names=names)] if names else []

    def published(self, rating: float) -> int:
        return math.floor(rating + 0.5)

    def one_k(self, settings: Settings) -> float | None:
        """In a ladder, the K of every player who has none of their own, if there is just one."""
        return (settings.k or DEFAULT_K) if "k" in self.uses else None

    def ladder_steps(self, settings: Settings) -> Iterable[Note]:
        """How it rates a ladder."""
        return ()

    def ladder_notes(self, first: datetime.date | None) -> Iterable[Note]:
        """`first` is the day of the first game, if the games have dates."""
        return ()


class System(LadderSystem, ABC):
    """One that rates a player's games by themselves, and so serves every question."""

    description: str  # under one player's figures

    tuning = SystemOptions()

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

    def tuned(self, tuning: SystemOptions) -> Self:
        system = copy(self)
        system.tuning = tuning
        return system


class FieldSystem(System, ABC):
    """A federation's own, which rates an event's players together. `rate` is then an estimate.

    A file of its ratings has a `series` that begins with its name, and is rated by it unasked.
    """

    @abstractmethod
    def rate_field(self, field: "Tournament") -> RatedField:
        """The field has its rate of play, and its start if anything tells it."""


def stated_k(status: Status, shown: float | None) -> ChosenK | None:
    """Return the user's own K, or else the one that the event's file shows."""
    if status.k is not None and not status.published:
        return ChosenK(status.k, "given")
    return None if shown is None else ChosenK(shown, "file", (texts.k_from_file(k=shown),))
