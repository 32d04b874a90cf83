"""What every rating system's engine does, and the walk through the games that drives one."""

import copy
from abc import ABC, abstractmethod
from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from heapq import merge
from itertools import pairwise
from typing import NamedTuple, Self

from elocuente.core.numbers import Progress
from elocuente.core.reasons import Note
from elocuente.ladders.games import GameColumns
from elocuente.ladders.periods import period_number
from elocuente.systems.glicko.steps import Strength
from elocuente.systems.registry import LADDER_SYSTEMS
from elocuente.systems.settings import Member, Settings

_GAMES_BETWEEN_REPORTS = 100_000


class Share(NamedTuple):
    """One game's share of a change: K × (score − expected)."""

    expected: float | None  # None if the game does not count
    k: float | None
    change: float


class Working(NamedTuple):
    """How a period, or a lone game, changes one player."""

    terms: list[Share]
    rating: float
    deviation: float | None = None
    steps: Sequence[Note] = ()


class Engine(ABC):
    """Everyone's standing under one system, moved on by `rate`."""

    def __init__(self, games: GameColumns, members: Sequence[Member], settings: Settings) -> None:
        self.games = games
        self.settings = settings
        self.system = LADDER_SYSTEMS[settings.system]
        self.by_periods = "period" in self.system.uses
        starts = [
            settings.start if each.status.rating is None else each.status.rating for each in members
        ]
        self.ratings = array("d", starts)
        # In a system that has them: by player, and White's.
        self.margins: dict[int, float] = {}
        self.advantage: float | None = None

    @abstractmethod
    def rate(self, places: range) -> None:
        """Rates one period or, in a system without periods, any run of games."""

    @abstractmethod
    def forecast(self, place: int) -> float:
        """White's expected score in a game that is about to be rated."""

    @abstractmethod
    def explain(self, player: int, places: Sequence[int]) -> Working:
        """What `rate` is about to do to a player who has these games. It changes nothing."""

    def run(self, earlier: int, progress: Progress) -> list[float] | None:
        """Rates every game. Gives the ratings after the first `earlier`, if those have any."""
        then = list(self.ratings)
        for span in self.spans(alone=[earlier - 1] if earlier else []):
            if span.start < earlier < span.stop:
                partial = self.fork()
                partial.rate(range(span.start, earlier))
                then = list(partial.ratings)
            self.rate(span)
            if span.stop == earlier:
                then = list(self.ratings)
            progress(span.stop / self.games.size)
        return then

    def side_of(self, player: int, place: int) -> int:
        """The side that they were on in that game. Without teams, it is the player."""
        return player

    def side_rating(self, side: int) -> float:
        return self.ratings[side]

    def margin_between(self, one: int, other: int) -> float | None:
        """That of the difference between their ratings, in a system that has margins."""
        return None

    def strength(self, player: int, day: int) -> Strength | None:
        """The deviation and volatility at the end of that day, in a system that has them."""
        return None

    def remarks(self, names: Sequence[str]) -> Iterable[Note]:
        """What the organiser should know of the games rated so far."""
        return ()

    def fork(self) -> Self:
        twin = copy.copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list | array):
                setattr(twin, name, value[:])
        return twin

    def spans(self, alone: Iterable[int] = ()) -> Iterator[range]:
        """What to pass to `rate`, in order. Without periods, each game of `alone` has its own."""
        size = self.games.size
        if self.by_periods:
            cuts: Iterable[int] = self._period_cuts()
        else:
            around = (cut for place in alone for cut in (place, place + 1))
            cuts = merge(range(0, size, _GAMES_BETWEEN_REPORTS), around, [size])
        return (range(start, stop) for start, stop in pairwise(cuts) if start < stop)

    def figure(self, rating: float) -> float:
        return rating if self.system.any_scale else int(rating)

    def period_of(self, day: int) -> int:
        return period_number(day, self.settings.period)

    def _period_cuts(self) -> Iterator[int]:
        days, cut = self.games.day, 0
        yield cut
        while cut < len(days):
            cut = bisect_right(days, self.period_of(days[cut]), cut, key=self.period_of)
            yield cut
