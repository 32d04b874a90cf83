"""Team Elo: a side is as strong as its mean, and each member gains the whole K × (s − E)."""

import math
from collections.abc import Sequence

from elocuente.ladders.engines.base import Share, Working
from elocuente.ladders.engines.logistic import LogisticEngine
from elocuente.ladders.games import GameColumns
from elocuente.ladders.lineups import Lineups
from elocuente.systems.logistic.formula import expected_score
from elocuente.systems.settings import Entrant, Settings


class TeamEngine(LogisticEngine):
    def __init__(
        self, games: GameColumns, entrants: Sequence[Entrant], settings: Settings, lineups: Lineups
    ) -> None:
        super().__init__(games, entrants, settings)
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

    def forecast(self, place: int) -> float:
        white, black = self.games.white[place], self.games.black[place]
        return expected_score(self.side_rating(white), self.side_rating(black))

    def explain(self, player: int, places: Sequence[int]) -> Working:
        own = self.lineups.side_of(player, self.games, places[0])
        opponent, score = self.games.side(own, places[0])
        expected, k = (
            expected_score(self.side_rating(own), self.side_rating(opponent)),
            self.k(player),
        )
        change = k * (score / 100 - expected)
        return Working([Share(expected, k, change)], self.ratings[player] + change)

    def side_rating(self, side: int) -> float:
        members = self.lineups.members(side)
        return math.fsum(self.ratings[player] for player in members) / len(members)
