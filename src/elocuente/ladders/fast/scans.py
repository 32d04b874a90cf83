"""NumPy's view of the games' columns, and the passes over every game with it."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Set
from typing import Any

import numpy as np
from numpy.typing import NDArray

from elocuente.core.games import Score
from elocuente.ladders.games import TIME_SPAN
from elocuente.ladders.scans import Scans, Tally

Column = NDArray[Any]


def view(column: array[Any]) -> Column:
    """Return a view of an array's own memory, so that writing to it changes the array."""
    return np.asarray(column)


_SLICE = 250_000
_MIXER = np.uint64(0x9E3779B97F4A7C15)  # odd, with its bits well spread


class FastScans(Scans):
    """The NumPy twin of `Scans`. It works a slice at a time, to keep memory flat."""

    def sort_by_day(self) -> None:
        days, times = view(self.games.day), view(self.games.time)
        if times.any():
            days = days.astype(np.int64) * TIME_SPAN + times
        if (days[1:] < days[:-1]).any():
            offsets = days - days.min()
            # In 16 bits, which hold 179 years, a stable sort is a radix sort.
            order = np.argsort(offsets.astype(np.min_scalar_type(offsets.max())), kind="stable")
            for column in map(view, self.games):
                column[:] = column.take(order)

    def tally(self) -> Tally:
        count = self.player_count
        results = np.zeros(3 * count, np.int64)
        first, last = np.full(count, self.games.size, np.int32), np.zeros(count, np.int32)
        for cut, white, black in self._slices():
            halves = view(self.games.score)[cut] // Score.DRAW.value
            places = np.arange(cut.start, cut.start + len(white), dtype=np.int32)
            for side, half_points in ((white, halves), (black, 2 - halves)):
                results += np.bincount(3 * side + half_points, minlength=3 * count)
                np.minimum.at(first, side, places)
                np.maximum.at(last, side, places)
        losses, draws, wins = results.reshape(count, 3).T.tolist()
        return Tally(wins, draws, losses, first.tolist(), last.tolist())

    def groups(self) -> list[int]:
        roots = np.arange(self.player_count, dtype=np.int32)
        for _, white, black in self._slices():
            one, other = roots.take(white), roots.take(black)
            while (apart := one != other).any():
                one, other = one[apart], other[apart]
                np.minimum.at(roots, np.maximum(one, other), np.minimum(one, other))
                while ((above := roots.take(roots)) != roots).any():
                    roots = above
                one, other = roots.take(one), roots.take(other)
        result: list[int] = roots.tolist()
        return result

    def meetings(self, players: Set[int]) -> set[tuple[int, int]]:
        wanted = np.zeros(self.player_count, np.bool_)
        wanted[list(players)] = True
        pairs: set[tuple[int, int]] = set()
        for _, white, black in self._slices():
            among = wanted.take(white) & wanted.take(black)
            pairs.update(zip(white[among].tolist(), black[among].tolist(), strict=True))
        return pairs

    def _possible_repeats(self) -> Iterator[int]:
        """Yield the games that share a hash. The plain code tells repeats from collisions."""
        games, start = self.games, 0
        days = view(games.day)
        while start < games.size:
            # A slice ends with a day, since no repeat crosses one.
            stop = int(days.searchsorted(days[min(start + _SLICE, games.size) - 1], "right"))
            hashes = np.zeros(stop - start, np.uint64)
            for column in games[:7]:  # all but the file, the line and the typed score
                hashes += view(column)[start:stop].astype(np.uint64)
                hashes *= _MIXER
            ordered = np.sort(hashes)
            doubles = ordered[1:][ordered[1:] == ordered[:-1]]
            if len(doubles):
                yield from (start + np.flatnonzero(np.isin(hashes, doubles))).tolist()
            start = stop

    def _slices(self) -> Iterator[tuple[slice, Column, Column]]:
        for start in range(0, self.games.size, _SLICE):
            cut = slice(start, start + _SLICE)
            yield cut, view(self.games.white)[cut], view(self.games.black)[cut]
