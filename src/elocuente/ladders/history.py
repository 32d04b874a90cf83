"""The games with their ratings: some players' in detail, or all. Each takes its own replay."""

import datetime
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, field

from elocuente.core.reasons import Names, Note
from elocuente.ladders.engines.base import Engine, Working
from elocuente.ladders.replay import Replay


@dataclass(frozen=True, slots=True)
class HistoryGame:
    date: datetime.date | None
    line: int
    opponent: str  # a side of several is `Ana / Luis`, and its rating is their mean
    opponent_rating: float
    score: float
    expected: float | None  # None if the game does not count
    k: float | None
    change: float
    rating: float  # after the game or, in a system with periods, after its period
    deviation: float | None
    partners: Names = field(default=(), repr=False)
    side_rating: float | None = field(default=None, repr=False)  # their mean with the player
    _opponents: Names = field(default=(), repr=False)


@dataclass(frozen=True, slots=True)
class HeadToHead:
    opponent: str
    wins: int
    draws: int
    losses: int


@dataclass(frozen=True, slots=True)
class Partnership:
    partner: str
    wins: int
    draws: int
    losses: int


@dataclass(frozen=True, slots=True)
class History:
    """One player's games, with the reason for each change."""

    name: str
    start: float
    games: tuple[HistoryGame, ...] = field(repr=False)
    head_to_head: tuple[HeadToHead, ...] = field(repr=False)  # the most frequent opponent first
    _steps: tuple[Note, ...] = field(repr=False)
    partners: tuple[Partnership, ...] = field(default=(), repr=False)  # likewise


def histories(replay: Replay, players: Set[int], final: Engine) -> dict[int, History]:
    """`final` has rated every game. Where order does not matter, it explains them all."""
    engine = replay.engine()
    starts = {player: engine.figure(engine.ratings[player]) for player in players}
    sides = replay.lineups.sides_with(players)
    pairs = zip(replay.games.white, replay.games.black, strict=True)
    watched = [place for place, (w, b) in enumerate(pairs) if w in sides or b in sides]
    games: dict[int, list[HistoryGame]] = {player: [] for player in players}
    steps: dict[int, list[Note]] = {player: [] for player in players}

    def explain(engine: Engine, within: Iterable[int]) -> None:
        for player, places in replay.lineups.places_by_member(replay.games, within).items():
            if player in players:
                working = engine.explain(player, places)
                games[player] += _rows(replay, engine, player, places, working)
                steps[player] += working.steps

    if replay.system.in_order:
        for span in engine.spans(alone=watched):
            first, stop = bisect_left(watched, span.start), bisect_left(watched, span.stop)
            explain(engine, watched[first:stop])
            engine.rate(span)
    else:
        explain(final, watched)
    return {
        player: History(
            replay.members[player].name,
            starts[player],
            tuple(own),
            tuple(HeadToHead(*each) for each in _records(own, lambda game: game._opponents)),
            tuple(steps[player]),
            tuple(Partnership(*each) for each in _records(own, lambda game: game.partners)),
        )
        for player, own in games.items()
    }


def _rows(
    replay: Replay, engine: Engine, player: int, places: Sequence[int], working: Working
) -> Iterator[HistoryGame]:
    name = replay.members[player].name
    for place, term in zip(places, working.terms, strict=True):
        own = engine.side_of(player, place)
        other, score = replay.games.side(own, place)
        opponents = replay.names_of(other)
        yield HistoryGame(
            replay.date(place),
            replay.games.line[place],
            " / ".join(opponents),
            engine.figure(engine.side_rating(other)),
            score / 100,
            *term,
            working.rating,
            working.deviation,
            tuple(each for each in replay.names_of(own) if each != name),
            None if own == player else engine.side_rating(own),
            opponents,
        )


def _records(
    games: Sequence[HistoryGame], people: Callable[[HistoryGame], Names]
) -> Iterator[tuple[str, int, int, int]]:
    scores: dict[str, list[float]] = {}
    for game in games:
        for name in people(game):
            scores.setdefault(name, []).append(game.score)
    for name, each in sorted(scores.items(), key=lambda item: (-len(item[1]), item[0])):
        yield name, each.count(1), each.count(0.5), each.count(0)


@dataclass(frozen=True, slots=True)
class LadderGame:
    """A game, with the ratings that its players brought to it."""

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
