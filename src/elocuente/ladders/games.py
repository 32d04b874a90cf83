"""A ladder's games, a column for each fact: 29 bytes a game, which NumPy can view with no copy."""

from __future__ import annotations

from array import array
from binascii import crc_hqx
from collections.abc import Iterable, Sequence, Set
from functools import lru_cache
from typing import NamedTuple, cast

from elocuente.core.numbers import Progress

UNDATED = 0
TIME_SPAN = 1 << 20  # more than any two times differ by, though some are of the next day in UTC
ROUND_SPAN, MARKS = 1 << 12, 1 << 16


class GameColumns(NamedTuple):
    """A game is known by its `place` in the columns, and a player by their place in the names."""

    white: array[int]  # a player, or one of the `Lineups`
    black: array[int]
    score: array[int]  # White's, in hundredths
    day: array[int]  # the date's ordinal, or UNDATED
    time: array[int]  # in seconds from the start of that day, or 0
    round: array[int]  # its event's number times ROUND_SPAN, plus the round; 0 with no round
    mark: array[int]  # as `mark_of` gives it, plus the board
    file: array[int]
    line: array[int]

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
        """Put the games of those places one after another, from `start`."""
        for column in self:
            column[start : start + len(order)] = array(
                column.typecode, map(column.__getitem__, order)
            )

    def first(self, count: int) -> GameColumns:
        """A view with no copy, only to be read."""
        return GameColumns(*(cast("array[int]", memoryview(column)[:count]) for column in self))

    def side(self, player: int, place: int) -> tuple[int, int]:
        """The player's opponent and own score in that game."""
        if self.white[place] == player:
            return self.black[place], self.score[place]
        return self.white[place], 100 - self.score[place]


def no_games() -> GameColumns:
    return GameColumns(*(array(code) for code in "iibiiiHHi"))


def places_by_player(games: GameColumns, places: Iterable[int]) -> dict[int, list[int]]:
    found: dict[int, list[int]] = {}
    for place in places:
        found.setdefault(games.white[place], []).append(place)
        found.setdefault(games.black[place], []).append(place)
    return found


@lru_cache(maxsize=1 << 12)
def mark_of(detail: str) -> int:
    """Return a number that tells a rematch from a copy, by its score as written or its id."""
    return crc_hqx(detail.replace(" ", "").encode(errors="replace"), 0)


def no_progress(share: float) -> None:
    pass


def part_of(progress: Progress, start: float, end: float) -> Progress:
    return lambda share: progress(start + share * (end - start))


class Lineups:
    """Sides of several players. In the games' columns, such a side has a negative number."""

    def __init__(self) -> None:
        self._members: list[tuple[int, ...]] = []
        self._numbers: dict[tuple[int, ...], int] = {}

    def __len__(self) -> int:
        return len(self._members)

    def number(self, players: Iterable[int]) -> int:
        """The same in any order. A side of one has its player's own."""
        members = tuple(sorted(set(players)))
        if len(members) == 1:
            return members[0]
        if members not in self._numbers:
            self._numbers[members] = ~len(self._members)
            self._members.append(members)
        return self._numbers[members]

    def members(self, side: int) -> tuple[int, ...]:
        return (side,) if side >= 0 else self._members[~side]

    def sides_with(self, players: Set[int]) -> set[int]:
        teams = (side for members, side in self._numbers.items() if not players.isdisjoint(members))
        return {*players, *teams}

    def places_by_member(self, games: GameColumns, places: Iterable[int]) -> dict[int, list[int]]:
        found: dict[int, list[int]] = {}
        for side, own in places_by_player(games, places).items():
            for player in self.members(side):
                found.setdefault(player, []).extend(own)
        return {player: sorted(own) for player, own in found.items()}

    def renumber(self, players: Sequence[int]) -> list[int]:
        """Given each player's new number, every side's: negative ones count from the end."""
        old, self._members, self._numbers = self._members, [], {}
        return [*players, *(self.number(players[each] for each in side) for side in reversed(old))]
