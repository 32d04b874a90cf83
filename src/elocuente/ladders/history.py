"""A ladder's games with their ratings: some players' in detail, or all. Each needs a replay."""

import datetime
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from itertools import starmap, zip_longest
from statistics import fmean

from elocuente.core.matches import Match
from elocuente.core.reasons import Names, Note
from elocuente.ladders.engines.base import Engine, Working
from elocuente.ladders.replay import Replay


@dataclass(frozen=True, slots=True)
class PlacedSide:
    """One side of a match of three or more."""

    name: str
    players: Names
    place: int | None  # None if it is only known that they came behind those who have one
    written: str | None  # their score, as it was typed


def finishers(match: Match) -> tuple[PlacedSide, ...]:
    """Return a match's sides in their finishing order, if it has more than two."""
    if len(match.sides) == 2:
        return ()
    scores = [None if each == "-" else each for each in match.written.split()]
    sides = zip_longest(match.sides, match.places, scores)
    placed = (PlacedSide(" / ".join(side), side, place, score) for side, place, score in sides)
    return tuple(sorted(placed, key=lambda each: each.place or len(match.sides)))


def written_score(match: Match) -> str | None:
    return (match.written or None) if len(match.sides) == 2 else None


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
    side_rating: float | None = field(default=None, repr=False)  # the mean rating of the side
    written: str | None = field(default=None, repr=False)  # the score or the sets, as typed
    # In a match of three or more, `opponent` is all the others, and `score` the share beaten.
    place: int | None = field(default=None, repr=False)
    sides: tuple[PlacedSide, ...] = field(default=(), repr=False)
    _opponents: Names = field(default=(), repr=False)
    _result: float = field(default=0, repr=False)  # as the standings count it
    _met: tuple[tuple[Names, float], ...] = field(default=(), repr=False)  # with the score of each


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
    partners: tuple[Partnership, ...] = field(default=(), repr=False)  # most frequent first


def histories(replay: Replay, players: Set[int], final: Engine) -> dict[int, History]:
    """Return each of these players' histories, by replaying the games.

    `final` has rated every game. Where order does not matter, it explains them with no replay.
    """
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
                games[player] += _history_games(replay, engine, player, places, working)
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
            tuple(played),
            tuple(starmap(HeadToHead, _results_by_name(met for g in played for met in g._met))),
            tuple(steps[player]),
            tuple(starmap(Partnership, _results_by_name((g.partners, g._result) for g in played))),
        )
        for player, played in games.items()
    }


def _history_games(
    replay: Replay, engine: Engine, player: int, places: Sequence[int], working: Working
) -> Iterator[HistoryGame]:
    name = replay.members[player].name
    for place, term in zip(places, working.terms, strict=True):
        placing, match = replay.lineups.placing(replay.games, place), replay.match(place)
        seat = placing.seat_of(player)
        means = [fmean(engine.ratings[each] for each in side) for side in placing.sides]
        others = [*match.sides[:seat], *match.sides[seat + 1 :]]
        yield HistoryGame(
            match.date,
            match.line,
            _side_names(others),
            engine.figure(fmean([*means[:seat], *means[seat + 1 :]])),
            placing.score_of(seat),
            *term,
            working.rating,
            working.deviation,
            partners=tuple(each for each in match.sides[seat] if each != name),
            side_rating=means[seat] if match.sides[seat][1:] else None,
            written=written_score(match),
            place=match.places[seat] if others[1:] else None,
            sides=finishers(match),
            _opponents=others[0],
            _result=placing.result_of(seat) / 100,
            _met=tuple((match.sides[at], score / 100) for at, score in placing.results_of(seat)),
        )


def _side_names(sides: Iterable[Names]) -> str:
    return "; ".join(" / ".join(side) for side in sides)


def _results_by_name(results: Iterable[tuple[Names, float]]) -> Iterator[tuple[str, int, int, int]]:
    """Yield each name with its wins, draws and losses, the most frequent name first."""
    scores: dict[str, list[float]] = {}
    for names, score in results:
        for name in names:
            scores.setdefault(name, []).append(score)
    for name, points in sorted(scores.items(), key=lambda item: (-len(item[1]), item[0])):
        yield name, points.count(1), points.count(0.5), points.count(0)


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
    written: str | None  # the score or the sets, as they were typed
    sides: tuple[PlacedSide, ...]  # in a match of three or more, where Black is all but the first


def every_game(replay: Replay, final: Engine, first: int = 0) -> Iterator[LadderGame]:
    """Yield the games from place `first` on, with the ratings that the players brought.

    `final` has rated every game. Where order does not matter, its ratings are used for them all.
    """
    games = replay.games

    def row(place: int, engine: Engine) -> LadderGame:
        match = replay.match(place)
        score, expected = games.score[place] / 100, engine.forecast(place)
        if match.sides[2:]:
            placing = replay.lineups.placing(games, place)
            score = placing.score_of(0)
            expected = engine.explain(placing.sides[0][0], [place]).terms[0].expected or 0
        return LadderGame(
            match.date,
            match.line,
            _side_names(match.sides[:1]),
            _side_names(match.sides[1:]),
            score,
            engine.figure(engine.side_rating(games.white[place])),
            engine.figure(engine.side_rating(games.black[place])),
            expected,
            written_score(match),
            finishers(match),
        )

    if not replay.system.in_order:
        yield from (row(place, final) for place in range(first, games.size))
        return
    engine = replay.engine()
    for span in engine.spans(alone=range(first, games.size)):
        yield from (row(place, engine) for place in span if place >= first)
        engine.rate(span)
