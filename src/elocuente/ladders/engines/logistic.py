"""The engine for the textbook Elo formula, which is applied after each match."""

import math
from array import array
from collections.abc import Iterator, Sequence

from elocuente.ladders.engines.base import Engine, GameChange, Working
from elocuente.ladders.games import GameColumns, Lineups
from elocuente.systems.logistic.ratings import LEADS, SLOPE, EloRatings, expected_score
from elocuente.systems.settings import Member, Settings


class LogisticEngine(Engine, EloRatings):
    ratings: "array[float]"

    def __init__(
        self, games: GameColumns, members: Sequence[Member], settings: Settings, lineups: Lineups
    ) -> None:
        Engine.__init__(self, games, (), settings)
        EloRatings.__init__(self, settings, self.ratings)
        self.join(members)
        self.lineups = lineups

    def rate(self, places: range) -> None:
        if self.lineups:
            for place in places:
                self.rate_match(*self.lineups.placing(self.games, place)[:2])
            return
        cut = slice(places.start, places.stop)
        games = zip(*(column[cut] for column in self.games[:3]), strict=True)
        if self.own_ks or self.settings.k_schedule:
            for white, black, score in games:
                self.rate_game(white, black, LEADS[score])
        else:
            self._rate_with_one_k(games)

    def forecast(self, place: int) -> float:
        white, black = self.games.white[place], self.games.black[place]
        return expected_score(self.side_rating(white), self.side_rating(black))

    def forecasts(self, place: int) -> list[tuple[float, int]]:
        if not self.lineups.has_placings:
            return super().forecasts(place)
        placing = self.lineups.placing(self.games, place)
        means = [*map(self.mean, placing.sides)]
        return [
            (expected_score(means[one], means[other]), score)
            for one in range(len(means))
            for other, score in placing.results_of(one)
            if one < other
        ]

    def explain(self, player: int, places: Sequence[int]) -> Working:
        placing = self.lineups.placing(self.games, places[0])
        seat, k = placing.seat_of(player), self.k(player)
        rating, results = self.mean(placing.sides[seat]), placing.results_of(seat)
        forecasts = (
            expected_score(rating, self.mean(placing.sides[other])) for other, _ in results
        )
        expected = math.fsum(forecasts) / (len(placing.sides) - 1)
        change = k * (placing.score_of(seat) - expected)
        return Working([GameChange(expected, k, change)], self.ratings[player] + change)

    def side_rating(self, side: int) -> float:
        return self.mean(self.lineups.members(side))

    def _rate_with_one_k(self, games: Iterator[tuple[int, ...]]) -> None:
        # The hot loop, a twin of `rate_game`. It reads only local names, and a view is quicker to
        # write than its array.
        ratings = memoryview(self.ratings).cast("B").cast("d")
        half_k, leads, slope, tanh = self.usual_k / 2, LEADS, SLOPE, math.tanh
        for white, black, score in games:
            own, other = ratings[white], ratings[black]
            change = half_k * (leads[score] - tanh(slope * (own - other)))
            ratings[white] = own + change
            ratings[black] = other - change
