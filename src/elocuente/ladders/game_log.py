"""Every game of a ladder, with the ratings that its players brought to it."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass

from elocuente.ladders.engines.base import Engine
from elocuente.ladders.replay import Replay


@dataclass(frozen=True, slots=True)
class LadderGame:
    date: datetime.date | None
    line: int
    white: str  # a side of several is `Ana / Luis`, and its rating is their mean
    black: str
    score: float  # White's
    white_rating: float  # before the game or, in a system with periods, before its period
    black_rating: float
    expected: float  # White's, from those ratings


def every_game(replay: Replay, final: Engine) -> Iterator[LadderGame]:
    """`final` has rated every game. Where order does not matter, its ratings are the only ones."""
    games = replay.games
    names = {side: " / ".join(replay.names_of(side)) for side in {*games.white, *games.black}}

    def row(place: int, engine: Engine) -> LadderGame:
        white, black = games.white[place], games.black[place]
        return LadderGame(
            replay.date(place),
            games.line[place],
            names[white],
            names[black],
            games.score[place] / 100,
            engine.figure(engine.side_rating(white)),
            engine.figure(engine.side_rating(black)),
            engine.forecast(place),
        )

    if not replay.system.in_order:
        yield from (row(place, final) for place in range(games.size))
        return
    engine = replay.engine()
    for span in engine.spans(alone=range(games.size)):
        yield from (row(place, engine) for place in span)
        engine.rate(span)
