"""What every rating system is given, what it gives back, and what it states about itself."""

import datetime
import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from elocuente.core.games import Event, Rate
from elocuente.core.numbers import Amount
from elocuente.core.reasons import Keyword, Note
from elocuente.systems import texts
from elocuente.systems.settings import DEFAULT_K, Settings


class Profile(NamedTuple):
    """A player as a period begins, with the constants chosen for it. Each system reads its own."""

    rating: float
    k: float = DEFAULT_K
    deviation: float | None = None
    volatility: float | None = None
    idle_periods: float = 0
    days: float | None = None  # since that deviation was shown
    tau: float | None = None
    c: float | None = None
    speed: str | None = None
    bot: bool = False  # the opponents were


class Entry(NamedTuple):
    """An event, with the rating that it is played from and the day and rate that it counts at."""

    event: Event
    rating: float
    start: datetime.date
    rate: Rate
    k: float | None = None  # where it is not the player's


class Term(NamedTuple):
    """One game's share of a change."""

    expected: Amount | None
    change: Amount | None
    reason: str | None = None  # why it does not count


class Total(NamedTuple):
    change: Amount
    new_rating: Amount
    rounded_rating: int


@dataclass(frozen=True, slots=True)
class Textbook:
    """The same games under the textbook formula, with the player's own K and no cap."""

    change: float
    new_rating: float
    rounded_rating: int


class Basis(NamedTuple):
    """The day and rate that picked an edition of a system's rules, and that edition's first day."""

    date: datetime.date | None = None
    rate: Rate | None = None
    edition: datetime.date | None = None


class Rated(NamedTuple):
    """What a period, or one event of it, does to a player."""

    total: Total
    terms: Sequence[Term]  # one for each game
    k: float  # as it was applied; 0 in a system that has none
    steps: Sequence[Note] = ()
    notes: Sequence[Note] = ()
    events: Sequence["Rated"] = ()  # a period's; without them, each is rated by itself
    basis: Basis = Basis()
    textbook: Textbook | None = None
    rulings: Mapping[Enum, Note] = {}  # the special rules that touched it, each with its note
    checks: Sequence[Note] = ()  # the notes that compare it with the figures that a page printed
    deviation: float | None = None
    volatility: float | None = None


class LadderSystem:
    """What a ladder asks of a system. The games themselves go through an engine."""

    name: str  # as it is typed, and as JSON has it
    title: str  # in a ladder's standings
    ladder_label: str = ""  # in the page's list; a system without one is not offered for ladders
    # The facts and settings that it reads, by their keywords. With "period", a ladder's games are
    # rated by calendar periods; with "date", its rules depend on the day; and with "first_rating",
    # an unrated player's games lead to one.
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

    @abstractmethod
    def rate(self, player: Profile, entries: Sequence[Entry]) -> Rated:
        """One rating period."""

    def rate_game(self, player: Profile, entry: Entry, *, decided: bool) -> Rated:
        """A lone game. One that is not `decided` comes as a draw, for its expected score."""
        rated = self.rate(player, [entry])
        return rated if decided else rated._replace(steps=())
