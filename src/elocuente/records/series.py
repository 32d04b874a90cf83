"""Ratings that are not FIDE's, such as a site's at one speed, followed as they were printed."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from elocuente.core.games import Event, Game, Score
from elocuente.records.record import PlayerRecord
from elocuente.systems.logistic.ratings import expected_score

MOST_GAMES = 100_000  # in all of a player's series
_QUARTER_HOUR = 900  # Time zones differ by whole quarters of an hour.
_LARGEST_USUAL_CHANGE = 20
# A rating whose deviation is over 110, which Lichess calls provisional, moves by more than this K.
_PROVISIONAL_K = 70


class SeriesGame(NamedTuple):
    game: Game
    before: int | None  # the player's rating
    after: int | None
    gap: float | None  # the player's rating less the opponent's, as they sat down

    @property
    def expected(self) -> float | None:
        return None if self.gap is None else expected_score(self.gap, 0)


def follow_series(
    record: PlayerRecord, as_of: datetime.date
) -> Iterator[tuple[str, str | None, list[SeriesGame]]]:
    """Yield each series' name, its account and its games up to `as_of`."""
    for event in sorted(record.events, key=lambda each: each.series or ""):
        games = [game for game in event.games if (game.date or as_of) <= as_of]
        if event.series and games:
            follow = _printed_after if event.series.startswith("chess.com ") else _printed_before
            yield event.series, event.name, list(follow(games))


def _printed_before(games: Sequence[Game]) -> Iterator[SeriesGame]:
    for game in games:
        rating = game.own_rating and int(game.own_rating)
        gap = rating - game.opponent if rating and game.opponent else None
        yield SeriesGame(game, rating, rating and rating + int(game.printed_change or 0), gap)


def _printed_after(games: Sequence[Game]) -> Iterator[SeriesGame]:
    """Follow a series that prints both ratings after each game, as Chess.com does.

    The opponent's change is taken to mirror the player's.
    """
    previous = None
    for game in games:
        rating = game.own_rating and int(game.own_rating)
        change = rating - previous if rating and previous else 0
        capped_change = min(max(change, -_LARGEST_USUAL_CHANGE), _LARGEST_USUAL_CHANGE)
        gap = rating - game.opponent - 2 * capped_change if rating and game.opponent else None
        yield SeriesGame(game, rating and rating - change, rating, gap)
        previous = rating or previous


def provisional_games(name: str, games: Sequence[SeriesGame]) -> int:
    """Count the first games of a Lichess account, whose swings from 1500 are no peak."""
    changes = [abs(int(played.game.printed_change or 0)) for played in games]
    if not name.startswith("lichess ") or changes[0] <= _PROVISIONAL_K:
        return 0
    for at, played in enumerate(games):
        surprise = abs((played.game.score or 0) / 100 - (played.expected or 0))
        if surprise > 0.25 and changes[at] <= _PROVISIONAL_K * surprise:
            return at
    return len(games)


def merged_series(mine: Event, theirs: Event) -> Event:
    """Merge two copies of a series, with each game once.

    Two exports may give a game in different time zones, and the page keeps no opponents' names.
    """

    def fingerprint(game: Game) -> object:
        moment = game.date if game.time is None else game.time % _QUARTER_HOUR
        return moment, game.white, game.opponent, game.score, game.own_rating

    games, places_by_fingerprint = list(mine.games), dict[object, list[int]]()
    for at, game in enumerate(games):
        places_by_fingerprint.setdefault(fingerprint(game), []).append(at)
    for game in theirs.games:
        places = places_by_fingerprint.get(fingerprint(game), [])
        same = next((at for at in places if abs(_day(games[at]) - _day(game)) <= 1), None)
        if same is None:
            games.append(game)
            continue
        places.remove(same)
        if game.name and not games[same].name:
            games[same] = replace(games[same], name=game.name)
    games.sort(key=lambda game: (_day(game), game.time or 0))
    start = games[0].date if games else None
    return replace(mine, games=tuple(games), name=mine.name or theirs.name, start=start, end=None)


def _day(game: Game) -> int:
    return game.date.toordinal() if game.date else 0


# The page stores a series as one text, in a tenth of the room that rows take. It has a line for
# each day, then the games between semicolons: the second of the day, the colour, the opponent's
# rating, the half points, the player's rating and its change. Any of them may be empty.
_COLOURS = {True: "w", False: "b", None: ""}
_WHITE = {letter: white for white, letter in _COLOURS.items()}


def packed(games: Sequence[Game]) -> str:
    def written(game: Game) -> str:
        halves = (game.score or 0) // Score.DRAW
        facts = game.time, _COLOURS[game.white], game.opponent, halves, game.own_rating
        return ",".join("" if each is None else str(each) for each in (*facts, game.printed_change))

    days = groupby(games, lambda game: game.date)
    return "\n".join(
        ";".join((str(day or ""), *map(written, day_games))) for day, day_games in days
    )


@lru_cache(maxsize=32)  # The page sends the same texts with every question.
def unpacked(text: str) -> tuple[Game, ...]:
    def whole(figure: str) -> Any:
        return round(float(figure)) if figure else None

    games = []
    for line in text.splitlines():
        written, *played = line.split(";")
        day = datetime.date.fromisoformat(written) if written else None
        for time, colour, opponent, halves, rating, change in (each.split(",") for each in played):
            games.append(
                Game(
                    whole(opponent),
                    Score(Score.DRAW * int(halves)),
                    printed_change=Decimal(change) if change else None,
                    white=_WHITE[colour],
                    date=day,
                    own_rating=whole(rating),
                    time=whole(time),
                )
            )
    return tuple(games)
