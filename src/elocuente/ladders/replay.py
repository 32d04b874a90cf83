"""The games, in order, under one set of settings."""

import datetime
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from elocuente.core.numbers import Progress
from elocuente.ladders import fast
from elocuente.ladders.engines.base import Engine
from elocuente.ladders.engines.fide import FideEngine
from elocuente.ladders.engines.general import GeneralEngine
from elocuente.ladders.engines.glicko import Glicko2Engine, LichessEngine
from elocuente.ladders.engines.logistic import LogisticEngine
from elocuente.ladders.games import UNDATED, GameColumns, no_progress
from elocuente.ladders.scans import Scans
from elocuente.systems.fide.system import Fide
from elocuente.systems.glicko.systems import Glicko2, Lichess
from elocuente.systems.logistic.system import Logistic
from elocuente.systems.registry import SYSTEMS
from elocuente.systems.settings import Entrant, Settings
from elocuente.systems.system import System

_ENGINES: dict[str, type[Engine]] = {
    Logistic.name: LogisticEngine,
    Fide.name: FideEngine,
    Glicko2.name: Glicko2Engine,
    Lichess.name: LichessEngine,
}


class Replay(NamedTuple):
    games: GameColumns
    entrants: Sequence[Entrant]
    settings: Settings
    dated: bool

    @property
    def system(self) -> System:
        return SYSTEMS[self.settings.system]

    def engine(self) -> Engine:
        """One that stands before the first game."""
        engines = _ENGINES
        if "period" in self.system.uses and fast.worth_numpy(self.games.size):
            from elocuente.ladders.fast.fide import FastFideEngine
            from elocuente.ladders.fast.glicko import FastGlicko2Engine

            engines = {**engines, Fide.name: FastFideEngine, Glicko2.name: FastGlicko2Engine}
        engine = engines.get(self.system.name, GeneralEngine)
        return engine(self.games, self.entrants, self.settings)

    def date(self, place: int) -> datetime.date | None:
        day = self.games.day[place]
        return None if day == UNDATED or not self.dated else datetime.date.fromordinal(day)

    def games_until(self, date: datetime.date) -> int:
        return bisect_right(self.games.day, date.toordinal())

    def run(self, earlier: int = 0, progress: Progress = no_progress) -> tuple[Engine, list[float]]:
        """The engine after the last game, and the ratings that the first `earlier` games gave."""
        engine = self.engine()
        then = list(engine.ratings)
        for span in engine.spans(alone=[earlier - 1] if earlier else []):
            if span.start < earlier < span.stop:
                partial = engine.fork()
                partial.rate(range(span.start, earlier))
                then = list(partial.ratings)
            engine.rate(span)
            if span.stop == earlier:
                then = list(engine.ratings)
            progress(span.stop / self.games.size)
        return engine, then


def scans_of(games: GameColumns, player_count: int) -> Scans:
    if not fast.worth_numpy(games.size):
        return Scans(games, player_count)
    from elocuente.ladders.fast.scans import FastScans

    return FastScans(games, player_count)
