"""The base of every engine, the general engine, and the numbering of calendar periods."""

import copy
import datetime
from abc import ABC, abstractmethod
from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from heapq import merge
from itertools import pairwise
from typing import NamedTuple, Self

from elocuente.core.games import Event, Game, Rate, Rating, Score
from elocuente.core.numbers import Progress
from elocuente.core.reasons import Note
from elocuente.ladders.games import GameColumns, places_by_player
from elocuente.systems.glicko.steps import Strength
from elocuente.systems.registry import LADDER_SYSTEMS, SYSTEMS
from elocuente.systems.settings import DAY, MONTH, QUARTER, WEEK, YEAR, Member, Settings
from elocuente.systems.system import EventToRate, RatingUpdate, SystemOptions

_GAMES_BETWEEN_REPORTS = 100_000


class GameChange(NamedTuple):
    """One game's share of a change: K × (score − expected)."""

    expected: float | None  # None if the game does not count
    k: float | None
    change: float


class Working(NamedTuple):
    """The calculation of one player's change in a period, or in a lone game."""

    terms: list[GameChange]
    rating: float
    deviation: float | None = None
    steps: Sequence[Note] = ()


class Engine(ABC):
    """Everyone's ratings under one system, which `rate` updates."""

    def __init__(self, games: GameColumns, members: Sequence[Member], settings: Settings) -> None:
        self.games = games
        self.settings = settings
        self.system = LADDER_SYSTEMS[settings.system]
        self.by_periods = "period" in self.system.uses
        self.ratings = array("d", map(settings.start_of, members))
        # Each player's margin and White's advantage, in a system that has them.
        self.margins: dict[int, float] = {}
        self.advantage: float | None = None

    @abstractmethod
    def rate(self, places: range) -> None:
        """Rate one period or, in a system without periods, any run of games."""

    @abstractmethod
    def forecast(self, place: int) -> float:
        """Return White's expected score in a game that is about to be rated."""

    @abstractmethod
    def explain(self, player: int, places: Sequence[int]) -> Working:
        """Return what `rate` would do to a player with these games, and change nothing."""

    def run(self, earlier: int, progress: Progress) -> list[float] | None:
        """Rate every game. Return the ratings after the first `earlier` games, if known."""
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

    def forecasts(self, place: int) -> list[tuple[float, int]]:
        """Return the forecast and the score of each pair of sides that meet in that game."""
        return [(self.forecast(place), self.games.score[place])]

    def side_rating(self, side: int) -> float:
        return self.ratings[side]

    def margin_between(self, one: int, other: int) -> float | None:
        """Return the margin of the gap between two ratings, in a system that has margins."""
        return None

    def strength(self, player: int, day: int) -> Strength | None:
        """Return the deviation and volatility at the end of a day, if the system has them."""
        return None

    def remarks(self, names: Sequence[str]) -> Iterable[Note]:
        return ()

    def fork(self) -> Self:
        twin = copy.copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list | array):
                setattr(twin, name, value[:])
        return twin

    def spans(self, alone: Iterable[int] = ()) -> Iterator[range]:
        """Yield the ranges to `rate`, in order. Without periods, each of `alone` is a range."""
        size = self.games.size
        if self.by_periods:
            cuts: Iterable[int] = self._period_cuts()
        else:
            around = (cut for place in alone for cut in (place, place + 1))
            cuts = merge(range(0, size, _GAMES_BETWEEN_REPORTS), around, [size])
        return (range(start, stop) for start, stop in pairwise(cuts) if start < stop)

    def figure(self, rating: float) -> float:
        """Return a rating as it is shown: a whole number, if the system is on FIDE's scale."""
        return rating if self.system.any_scale else int(rating)

    def period_of(self, day: int) -> int:
        return period_number(day, self.settings.period)

    def _period_cuts(self) -> Iterator[int]:
        days, cut = self.games.day, 0
        yield cut
        while cut < len(days):
            cut = bisect_right(days, self.period_of(days[cut]), cut, key=self.period_of)
            yield cut


class GeneralEngine(Engine):
    """An engine for any system, through the system's `rate`. The others are quicker twins."""

    def __init__(self, games: GameColumns, members: Sequence[Member], settings: Settings) -> None:
        super().__init__(games, members, settings)
        self.rater = SYSTEMS[self.system.name].with_options(
            SystemOptions(tau=settings.tau, speed=settings.speed)
        )
        self.people = [each.person for each in members]
        self.ks = [each.status.k or self.system.one_k(settings) for each in members]
        self.statuses = [each.status for each in members]

    def rate(self, places: range) -> None:
        for period in [places] if self.by_periods else (range(each, each + 1) for each in places):
            playing = places_by_player(self.games, period)
            updates = {player: self._update(player, played) for player, played in playing.items()}
            for player, update in updates.items():
                self.ratings[player] = self._new_rating(update)
                self.statuses[player] = update.after

    def forecast(self, place: int) -> float:
        expected = self._update(self.games.white[place], [place]).terms[0].expected
        return 0.5 if expected is None else float(expected)

    def explain(self, player: int, places: Sequence[int]) -> Working:
        update = self._update(player, places)
        k = update.k or None
        shares = [
            GameChange(None if expected is None else float(expected), k, float(change or 0))
            for expected, change, _ in update.terms
        ]
        return Working(shares, self._new_rating(update), update.after.deviation)

    def _new_rating(self, update: RatingUpdate) -> float:
        _, exact, rounded = update.total
        return float(exact) if self.system.any_scale else rounded

    def _update(self, player: int, places: Sequence[int]) -> RatingUpdate:
        games = []
        for opponent, score in (self.games.side(player, place) for place in places):
            other = self.ratings[opponent]
            game = Game(Rating(round(other)), Score(score), unrounded_opponent=other)
            games.append(replace(game, opponent_deviation=self.statuses[opponent].deviation))
        day, rating = max(self.games.day[places[0]], 1), self.ratings[player]
        start = period_start(day, self.settings.period if self.by_periods else DAY)
        entry = EventToRate(Event(tuple(games)), rating, start, self.settings.rate or Rate.STANDARD)
        status = self.statuses[player]._replace(rating=rating, k=self.ks[player])
        return self.rater.rate(self.people[player], status, [entry])


_DAYS = {DAY: 1, WEEK: 7}  # ordinal 1 is a Monday
_MONTHS = {MONTH: 1, QUARTER: 3, YEAR: 12}


@lru_cache(maxsize=64)
def period_number(day: int, period: str) -> int:
    """Number a day's calendar period, so that a difference of numbers is a count of periods."""
    if period in _DAYS:
        return (day - 1) // _DAYS[period]
    date = datetime.date.fromordinal(day)
    return (12 * date.year + date.month - 1) // _MONTHS[period]


def period_start(day: int, period: str) -> datetime.date:
    number = period_number(day, period)
    if period in _DAYS:
        return datetime.date.fromordinal(number * _DAYS[period] + 1)
    year, month = divmod(number * _MONTHS[period], 12)
    return datetime.date(year, month + 1, 1)
