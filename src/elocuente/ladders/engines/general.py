"""The engine of any system, through that system's own `rate`. The others are quicker twins."""

from collections.abc import Sequence
from dataclasses import replace

from elocuente.core.games import Event, Game, Rate, Rating, Score
from elocuente.ladders.engines.base import Engine, Share, Working
from elocuente.ladders.games import GameColumns, places_by_player
from elocuente.ladders.periods import period_start
from elocuente.systems.registry import SYSTEMS
from elocuente.systems.settings import DAY, Member, Settings
from elocuente.systems.system import Entry, Rated, Tuning


class GeneralEngine(Engine):
    def __init__(self, games: GameColumns, members: Sequence[Member], settings: Settings) -> None:
        super().__init__(games, members, settings)
        self.rater = SYSTEMS[self.system.name].tuned(Tuning(tau=settings.tau, speed=settings.speed))
        self.people = [each.person for each in members]
        self.ks = [each.status.k or self.system.one_k(settings) for each in members]
        self.statuses = [each.status for each in members]

    def rate(self, places: range) -> None:
        for period in [places] if self.by_periods else (range(each, each + 1) for each in places):
            playing = places_by_player(self.games, period)
            for player, rated in [(each, self._rated(each, own)) for each, own in playing.items()]:
                self.ratings[player] = self._after(rated)
                self.statuses[player] = rated.after

    def forecast(self, place: int) -> float:
        expected = self._rated(self.games.white[place], [place]).terms[0].expected
        return 0.5 if expected is None else float(expected)

    def explain(self, player: int, places: Sequence[int]) -> Working:
        rated = self._rated(player, places)
        k = rated.k or None
        shares = [
            Share(None if expected is None else float(expected), k, float(change or 0))
            for expected, change, _ in rated.terms
        ]
        return Working(shares, self._after(rated), rated.after.deviation)

    def _after(self, rated: Rated) -> float:
        _, exact, rounded = rated.total
        return float(exact) if self.system.any_scale else rounded

    def _rated(self, player: int, places: Sequence[int]) -> Rated:
        games = []
        for opponent, score in (self.games.side(player, place) for place in places):
            other = self.ratings[opponent]
            game = Game(Rating(round(other)), Score(score), unrounded_opponent=other)
            games.append(replace(game, opponent_deviation=self.statuses[opponent].deviation))
        day, rating = max(self.games.day[places[0]], 1), self.ratings[player]
        start = period_start(day, self.settings.period if self.by_periods else DAY)
        entry = Entry(Event(tuple(games)), rating, start, self.settings.rate or Rate.STANDARD)
        status = self.statuses[player]._replace(rating=rating, k=self.ks[player])
        return self.rater.rate(self.people[player], status, [entry])
