"""Glicko-2 by calendar periods, and Lichess's form of it, game by game."""

from array import array
from collections.abc import Sequence

from elocuente.ladders import texts
from elocuente.ladders.engines.base import Engine, GameChange, Working, period_start
from elocuente.ladders.games import UNDATED, GameColumns, places_by_player
from elocuente.systems.glicko import lichess
from elocuente.systems.glicko import steps as glicko
from elocuente.systems.glicko.steps import PlayedGame, Strength, Update
from elocuente.systems.settings import Member, Settings

NEVER = -1


class _GlickoEngine(Engine):
    """The state of both Glicko engines. An idle player's deviation grows only when read."""

    newcomer: Strength

    def __init__(self, games: GameColumns, members: Sequence[Member], settings: Settings) -> None:
        super().__init__(games, members, settings)
        _, deviation, volatility = self.newcomer
        self.deviations = array("d", [each.status.deviation or deviation for each in members])
        self.volatilities = array("d", [each.status.volatility or volatility for each in members])
        self.last_rated = array("i", [NEVER]) * len(members)  # a period's number, or a day

    def _stored(self, player: int) -> Strength:
        return Strength(self.ratings[player], self.deviations[player], self.volatilities[player])

    def _idle(self, player: int, now: int) -> int:
        last = self.last_rated[player]
        return 0 if last == NEVER else max(now - last, 0)

    def _store(self, player: int, strength: Strength, now: int) -> None:
        self.ratings[player], self.deviations[player], self.volatilities[player] = strength
        self.last_rated[player] = now


class Glicko2Engine(_GlickoEngine):
    newcomer = glicko.NEWCOMER

    def rate(self, places: range) -> None:
        period = self.period_of(self.games.day[places.start])
        playing = places_by_player(self.games, places)
        opening = {player: self._opening(player, period) for player in playing}
        for player, played in playing.items():
            self._store(player, self._update(player, played, opening).after, period)

    def forecast(self, place: int) -> float:
        period = self.period_of(self.games.day[place])
        white, black = self.games.white[place], self.games.black[place]
        return glicko.forecast(self._opening(white, period), self._opening(black, period))

    def explain(self, player: int, places: Sequence[int]) -> Working:
        day = self.games.day[places[0]]
        sides = [self.games.side(player, place) for place in places]
        involved = (player, *(opponent for opponent, _ in sides))
        opening = {each: self._opening(each, self.period_of(day)) for each in involved}
        update = self._update(player, places, opening)
        games = zip(sides, update.evidence.expected, update.ks, strict=True)
        terms = [
            GameChange(expected, k, k * (score / 100 - expected))
            for (_, score), expected, k in games
        ]
        step = texts.ladder_glicko_period(
            start=period_start(day, self.settings.period),
            rating=opening[player].rating,
            new_rating=update.after.rating,
            old=opening[player].deviation,
            new=update.after.deviation,
        )
        return Working(terms, update.after.rating, update.after.deviation, [step])

    def strength(self, player: int, day: int) -> Strength:
        return glicko.rested(self._stored(player), self._idle(player, self.period_of(day)))

    def _opening(self, player: int, period: int) -> Strength:
        return glicko.rested(self._stored(player), self._idle(player, period - 1))

    def _update(self, player: int, places: Sequence[int], opening: dict[int, Strength]) -> Update:
        sides = (self.games.side(player, place) for place in places)
        games = [
            PlayedGame(opening[opponent].rating, opening[opponent].deviation, score / 100)
            for opponent, score in sides
        ]
        return glicko.glicko2_update(opening[player], games, self.settings.tau)


class LichessEngine(_GlickoEngine):
    newcomer = lichess.NEWCOMER

    def __init__(self, games: GameColumns, members: Sequence[Member], settings: Settings) -> None:
        super().__init__(games, members, settings)
        self.edge = lichess.WHITE_EDGE if settings.white_edge else 0
        self.gain = lichess.GAIN_FACTORS[settings.speed] if settings.speed else 1

    def rate(self, places: range) -> None:
        games = self.games
        for place in places:
            white, black, day = games.white[place], games.black[place], games.day[place]
            updates = self._updates(place)
            now = NEVER if day == UNDATED else day
            self._store(white, updates[0].after, now)
            self._store(black, updates[1].after, now)

    def forecast(self, place: int) -> float:
        return glicko.forecast(*self._strengths(place), self.edge)

    def explain(self, player: int, places: Sequence[int]) -> Working:
        place = places[0]
        update = self._updates(place)[self.games.black[place] == player]
        expected, change = update.evidence.expected[0], update.after.rating - self.ratings[player]
        surplus = self.games.side(player, place)[1] / 100 - expected
        # The K that the change shows, with Lichess's factors and limits in it.
        k = change / surplus if abs(surplus) > glicko.TOLERANCE else update.ks[0]
        return Working(
            [GameChange(expected, k, change)], update.after.rating, update.after.deviation
        )

    def strength(self, player: int, day: int) -> Strength:
        return lichess.rested(self._stored(player), self._idle(player, day))

    def _strengths(self, place: int) -> tuple[Strength, Strength]:
        white, black, day = self.games.white[place], self.games.black[place], self.games.day[place]
        return self.strength(white, day), self.strength(black, day)

    def _updates(self, place: int) -> tuple[Update, Update]:
        white, black = self._strengths(place)
        score = self.games.score[place] / 100
        for_white = PlayedGame(black.rating, black.deviation, score)
        for_black = PlayedGame(white.rating, white.deviation, 1 - score)
        return (
            lichess.update(white, for_white, edge=self.edge, gain=self.gain),
            lichess.update(black, for_black, edge=-self.edge, gain=self.gain),
        )
