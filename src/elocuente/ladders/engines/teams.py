"""Team Elo: a side is as strong as its mean, and each member gains the whole K × (s − E)."""

import math
from collections.abc import Sequence

from elocuente.ladders.engines.logistic import LogisticEngine
from elocuente.ladders.games import GameColumns
from elocuente.ladders.lineups import Lineups
from elocuente.systems.settings import Member, Settings


class TeamEngine(LogisticEngine):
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
