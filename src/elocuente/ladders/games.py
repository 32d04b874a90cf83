"""A ladder's games, a column for each fact: 31 bytes a game, which NumPy can view with no copy."""

from __future__ import annotations

from array import array
from binascii import crc_hqx
from collections.abc import Iterable, Sequence, Set
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, cast

from elocuente.core.games import Score
from elocuente.core.matches import PLACES_OF, Places, score_between
from elocuente.core.numbers import Progress

UNDATED = 0
TIME_SPAN = 1 << 20  # more than any two times differ by, though some are of the next day in UTC
ROUND_SPAN, MARKS = 1 << 12, 1 << 16


class GameColumns(NamedTuple):
    """The games, each known by its `place` in the columns. Players are known by number."""

    white: array[int]  # a player, or one of the `Lineups`
    black: array[int]
    score: array[int]  # White's, in hundredths
    day: array[int]  # the date's ordinal, or UNDATED
    time: array[int]  # in seconds from the start of that day, or 0
    round: array[int]  # its event's number times ROUND_SPAN, plus the round; 0 with no round
    mark: array[int]  # as `mark_of` gives it, plus the board
    file: array[int]
    line: array[int]
    written: array[int]  # the number of its typed score, or 0 if it has only a result

    @property
    def size(self) -> int:
        return len(self.white)

    def keep_first(self, count: int) -> None:
        for column in self:
            del column[count:]

    def drop_first(self, count: int) -> None:
        for column in self:
            del column[:count]

    def put_in_order(self, start: int, order: Sequence[int]) -> None:
        """Put the games at the places in `order` one after another, from `start`."""
        for column in self:
            column[start : start + len(order)] = array(
                column.typecode, map(column.__getitem__, order)
            )

    def first(self, count: int) -> GameColumns:
        """Return a read-only view of the first `count` games, with no copy."""
        return GameColumns(*(cast("array[int]", memoryview(column)[:count]) for column in self))

    def side(self, player: int, place: int) -> tuple[int, int]:
        """Return the player's opponent and the player's score in that game."""
        if self.white[place] == player:
            return self.black[place], self.score[place]
        return self.white[place], 100 - self.score[place]


def no_games() -> GameColumns:
    return GameColumns(*(array(code) for code in "iibiiiHHiH"))


def places_by_player(games: GameColumns, places: Iterable[int]) -> dict[int, list[int]]:
    by_player: dict[int, list[int]] = {}
    for place in places:
        by_player.setdefault(games.white[place], []).append(place)
        by_player.setdefault(games.black[place], []).append(place)
    return by_player


@lru_cache(maxsize=1 << 12)
def mark_of(detail: str) -> int:
    """Return a number that tells a rematch from a copy, by its score as written or its id."""
    return crc_hqx(detail.replace(" ", "").encode(errors="replace"), 0)


def no_progress(share: float) -> None:
    pass


def sub_progress(progress: Progress, start: float, end: float) -> Progress:
    return lambda share: progress(start + share * (end - start))


class Placing(NamedTuple):
    """A match of numbered players. A side is known by its seat, which is its index here."""

    sides: tuple[tuple[int, ...], ...]
    places: Places
    written: str = ""

    def seat_of(self, player: int) -> int:
        return next(seat for seat, side in enumerate(self.sides) if player in side)

    def results_of(self, seat: int) -> list[tuple[int, Score]]:
        """Return the seat of each side that this side met, with this side's score."""
        scores = (score_between(self.places[seat], each) for each in self.places)
        return [(at, each) for at, each in enumerate(scores) if at != seat and each is not None]

    def score_of(self, seat: int) -> float:
        """Return the side's share of the points that it could have won, from 0 to 1."""
        return sum(score for _, score in self.results_of(seat)) / 100 / (len(self.sides) - 1)

    def result_of(self, seat: int) -> Score:
        """Return a win for first place alone, a draw for a shared first, and else a loss."""
        if self.places[seat] != 1:
            return Score.LOSS
        return Score.WIN if self.places.count(1) == 1 else Score.DRAW


class Lineups:
    """Sides of several players. In the games' columns, such a side has a negative number.

    A match of three or more has its first side as White. All the rest are Black, under a number
    that leads to the whole placing.
    """

    def __init__(self) -> None:
        self.has_teams = False
        self._members: list[tuple[int, ...]] = []
        self._numbers: dict[tuple[int, ...] | Placing, int] = {}
        self._placings: dict[int, Placing] = {}

    def __len__(self) -> int:
        return len(self._members)

    @property
    def has_placings(self) -> bool:
        return bool(self._placings)

    def number(self, players: Iterable[int]) -> int:
        """Return a side's number, whatever its players' order. A lone player keeps theirs."""
        members = tuple(sorted(set(players)))
        if len(members) == 1:
            return members[0]
        self.has_teams = True
        return self._numbered(members, members)

    def sides_of(self, placing: Placing) -> tuple[int, int]:
        """Return the numbers that stand for the placing in the White and Black columns."""
        white, black, *others = map(self.number, placing.sides)
        if others:
            black = self._numbered(placing, tuple(chain(*placing.sides[1:])))
            self._placings[black] = placing
        return white, black

    def placing(self, games: GameColumns, place: int) -> Placing:
        white, black = games.white[place], games.black[place]
        if black in self._placings:
            return self._placings[black]
        places = PLACES_OF[cast("Score", games.score[place])]
        return Placing((self.members(white), self.members(black)), places)

    def members(self, side: int) -> tuple[int, ...]:
        return (side,) if side >= 0 else self._members[~side]

    def sides_with(self, players: Set[int]) -> set[int]:
        teams = (~at for at, members in enumerate(self._members) if not players.isdisjoint(members))
        return {*players, *teams}

    def places_by_member(self, games: GameColumns, places: Iterable[int]) -> dict[int, list[int]]:
        by_player: dict[int, list[int]] = {}
        for side, game_places in places_by_player(games, places).items():
            for player in self.members(side):
                by_player.setdefault(player, []).extend(game_places)
        return {player: sorted(game_places) for player, game_places in by_player.items()}

    def renumber(self, players: Sequence[int]) -> list[int]:
        """Renumber the sides, given each player's new number, and return the whole mapping.

        The list is indexed by old number, so the teams' negative numbers count from its end.
        """
        old, placings = self._members, self._placings
        self._members, self._numbers, self._placings = [], {}, {}

        def renumbered(side: int) -> int:
            if (placing := placings.get(side)) is None:
                return self.number(players[each] for each in old[~side])
            sides = tuple(tuple(players[each] for each in members) for members in placing.sides)
            return self.sides_of(placing._replace(sides=sides))[1]

        return [*players, *map(renumbered, range(-len(old), 0))]

    def _numbered(self, key: tuple[int, ...] | Placing, members: tuple[int, ...]) -> int:
        if key not in self._numbers:
            self._numbers[key] = ~len(self._members)
            self._members.append(members)
        return self._numbers[key]
