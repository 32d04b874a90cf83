"""The textbook formula, applied after each game. Ratings are never rounded, so no point leaks."""

import math
from collections.abc import Iterator, Sequence

from elocuente.ladders.engines.base import Engine, Share, Working
from elocuente.ladders.games import GameColumns, Lineups
from elocuente.systems.logistic import formula as logistic
from elocuente.systems.settings import DEFAULT_K, Member, Settings

# 1 / (1 + 10^(−gap/400)) is (1 + tanh(gap × _SLOPE)) / 2, which is quicker and cannot overflow.
_SLOPE = math.log(10) / logistic.SCALE / 2
# By White's score in hundredths: 1 for a win, 0 for a draw and −1 for a loss.
_LEADS = tuple(score / 50 - 1 for score in range(101))


class LogisticEngine(Engine):
    def __init__(self, games: GameColumns, members: Sequence[Member], settings: Settings) -> None:
        super().__init__(games, members, settings)
        self.usual_k = DEFAULT_K if settings.k is None else settings.k
        self.own_ks = {
            player: each.status.k for player, each in enumerate(members) if each.status.k
        }
        self.played = [each.experience for each in members] if settings.k_schedule else []

    def k(self, player: int) -> float:
        if player in self.own_ks:
            return self.own_ks[player]
        for rule in self.settings.k_schedule:
            if rule.applies(self.ratings[player], self.played[player]):
                return rule.k
        return self.usual_k

    def rate(self, places: range) -> None:
        cut = slice(places.start, places.stop)
        white, black, score, *_ = self.games
        games = zip(white[cut], black[cut], score[cut], strict=True)
        if self.own_ks or self.settings.k_schedule:
            self._rate_with_own_ks(games)
        else:
            self._rate_with_one_k(games)

    def forecast(self, place: int) -> float:
        white, black = self.games.white[place], self.games.black[place]
        return logistic.expected_score(self.side_rating(white), self.side_rating(black))

    def explain(self, player: int, places: Sequence[int]) -> Working:
        own = self.side_of(player, places[0])
        opponent, score = self.games.side(own, places[0])
        expected = logistic.expected_score(self.side_rating(own), self.side_rating(opponent))
        k = self.k(player)
        change = k * (score / 100 - expected)
        return Working([Share(expected, k, change)], self.ratings[player] + change)

    def _rate_with_one_k(self, games: Iterator[tuple[int, int, int]]) -> None:
        # The hot loop. It reads only local names, and a view is quicker to write than its array.
        ratings = memoryview(self.ratings).cast("B").cast("d")
        half_k, leads, slope, tanh = self.usual_k / 2, _LEADS, _SLOPE, math.tanh
        for white, black, score in games:
            own, other = ratings[white], ratings[black]
            change = half_k * (leads[score] - tanh(slope * (own - other)))
            ratings[white] = own + change
            ratings[black] = other - change

    def _rate_with_own_ks(self, games: Iterator[tuple[int, int, int]]) -> None:
        ratings, played = self.ratings, self.played
        for white, black, score in games:
            surplus = (_LEADS[score] - math.tanh(_SLOPE * (ratings[white] - ratings[black]))) / 2
            ratings[white] += self.k(white) * surplus
            ratings[black] -= self.k(black) * surplus
            if played:
                played[white] += 1
                played[black] += 1


class TeamEngine(LogisticEngine):
    """Team Elo: a side is as strong as its mean, and each member gains the whole K × (s − E)."""

    def __init__(
        self, games: GameColumns, members: Sequence[Member], settings: Settings, lineups: Lineups
    ) -> None:
        super().__init__(games, members, settings)
        self.lineups = lineups

    def rate(self, places: range) -> None:
        games = self.games
        for place in places:
            surplus = games.score[place] / 100 - self.forecast(place)
            for side, own in ((games.white[place], surplus), (games.black[place], -surplus)):
                for player in self.lineups.members(side):
                    self.ratings[player] += self.k(player) * own
                    if self.played:
                        self.played[player] += 1

    def side_of(self, player: int, place: int) -> int:
        white = self.games.white[place]
        return white if player in self.lineups.members(white) else self.games.black[place]

    def side_rating(self, side: int) -> float:
        members = self.lineups.members(side)
        return math.fsum(self.ratings[player] for player in members) / len(members)
