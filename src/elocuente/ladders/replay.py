"""A ladder's games in order, ready to be rated under one set of settings."""

import datetime
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from elocuente.core.matches import Match
from elocuente.core.numbers import Progress
from elocuente.ladders import fast
from elocuente.ladders.engines.base import Engine, GeneralEngine
from elocuente.ladders.engines.fide import FideEngine
from elocuente.ladders.engines.fit import FitEngine
from elocuente.ladders.engines.glicko import Glicko2Engine, LichessEngine
from elocuente.ladders.engines.logistic import LogisticEngine
from elocuente.ladders.games import UNDATED, GameColumns, Lineups, no_progress
from elocuente.systems.fide.system import Fide
from elocuente.systems.fit.system import Fit
from elocuente.systems.glicko.systems import Glicko2, Lichess
from elocuente.systems.registry import LADDER_SYSTEMS
from elocuente.systems.settings import Member, Settings
from elocuente.systems.system import LadderSystem

_ENGINES: dict[str, type[Engine]] = {
    Fide.name: FideEngine,
    Glicko2.name: Glicko2Engine,
    Lichess.name: LichessEngine,
    Fit.name: FitEngine,
}


class Replay(NamedTuple):
    games: GameColumns
    members: Sequence[Member]
    settings: Settings
    dated: bool
    lineups: Lineups = Lineups()
    scores: Sequence[str] = ("",)  # as they were typed, by the games' `written`

    @property
    def system(self) -> LadderSystem:
        return LADDER_SYSTEMS[self.settings.system]

    def engine(self) -> Engine:
        """Return a new engine that has rated no game yet."""
        if "teams" in self.system.uses:
            return LogisticEngine(self.games, self.members, self.settings, self.lineups)
        engines = _ENGINES
        if "period" in self.system.uses and fast.worth_numpy(self.games.size):
            from elocuente.ladders.fast.engines import FastFideEngine, FastGlicko2Engine

            engines = {**engines, Fide.name: FastFideEngine, Glicko2.name: FastGlicko2Engine}
        engine = engines.get(self.system.name, GeneralEngine)
        return engine(self.games, self.members, self.settings)

    def date(self, place: int) -> datetime.date | None:
        day = self.games.day[place] if self.games.size else UNDATED
        return None if day == UNDATED or not self.dated else datetime.date.fromordinal(day)

    def games_until(self, date: datetime.date) -> int:
        return bisect_right(self.games.day, date.toordinal())

    def match(self, place: int) -> Match:
        sides, places, written = self.lineups.placing(self.games, place)
        names = tuple(tuple(sorted(self.members[each].name for each in side)) for side in sides)
        written = written or self.scores[self.games.written[place]]
        return Match(names, places, written, self.date(place), self.games.line[place])

    def run(
        self, earlier: int = 0, progress: Progress = no_progress
    ) -> tuple[Engine, list[float] | None]:
        """Rate every game. Return the engine, and the ratings after the first `earlier` games."""
        engine = self.engine()
        return engine, engine.run(earlier, progress) if self.games.size else None
