"""Some players' games, with the reason for each change. It takes a replay of its own."""

import datetime
from bisect import bisect_left
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field

from elocuente.core.reasons import Note
from elocuente.ladders.engines.base import Engine, Working, places_by_player
from elocuente.ladders.replay import Replay


@dataclass(frozen=True, slots=True)
class HistoryGame:
    date: datetime.date | None
    line: int
    opponent: str
    opponent_rating: float
    score: float
    expected: float | None  # None if the game does not count
    k: float | None
    change: float
    rating: float  # after the game or, in a system with periods, after its period
    deviation: float | None


@dataclass(frozen=True, slots=True)
class HeadToHead:
    opponent: str
    wins: int
    draws: int
    losses: int


@dataclass(frozen=True, slots=True)
class History:
    name: str
    start: float
    games: tuple[HistoryGame, ...] = field(repr=False)
    head_to_head: tuple[HeadToHead, ...] = field(repr=False)  # the most frequent opponent first
    _steps: tuple[Note, ...] = field(repr=False)


def histories(replay: Replay, players: Set[int]) -> dict[int, History]:
    engine = replay.engine()
    starts = {player: engine.figure(engine.ratings[player]) for player in players}
    pairs = zip(replay.games.white, replay.games.black, strict=True)
    watched = [place for place, (w, b) in enumerate(pairs) if w in players or b in players]
    games: dict[int, list[HistoryGame]] = {player: [] for player in players}
    steps: dict[int, list[Note]] = {player: [] for player in players}
    for span in engine.spans(alone=watched):
        within = watched[bisect_left(watched, span.start) : bisect_left(watched, span.stop)]
        for player, places in places_by_player(replay.games, within).items():
            if player in players:
                working = engine.explain(player, places)
                games[player] += _rows(replay, engine, player, places, working)
                steps[player] += working.steps
        engine.rate(span)
    return {
        player: History(
            replay.entrants[player].name,
            starts[player],
            tuple(games[player]),
            _head_to_head(games[player]),
            tuple(steps[player]),
        )
        for player in players
    }


def _rows(
    replay: Replay, engine: Engine, player: int, places: Sequence[int], working: Working
) -> Iterator[HistoryGame]:
    for place, term in zip(places, working.terms, strict=True):
        opponent, score = replay.games.side(player, place)
        yield HistoryGame(
            replay.date(place),
            replay.games.line[place],
            replay.entrants[opponent].name,
            engine.figure(engine.ratings[opponent]),
            score / 100,
            *term,
            working.rating,
            working.deviation,
        )


def _head_to_head(games: Sequence[HistoryGame]) -> tuple[HeadToHead, ...]:
    scores: dict[str, list[float]] = {}
    for game in games:
        scores.setdefault(game.opponent, []).append(game.score)
    return tuple(
        HeadToHead(opponent, each.count(1), each.count(0.5), each.count(0))
        for opponent, each in sorted(scores.items(), key=lambda item: (-len(item[1]), item[0]))
    )
