"""NumPy's view of the plain columns, and of one period's games."""

from __future__ import annotations

from array import array
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from elocuente.ladders.games import GameColumns

Column = NDArray[Any]


def view(column: array[Any]) -> Column:
    """An array's own memory: what is written to the view is written to the array."""
    return np.asarray(column)


class Sides(NamedTuple):
    """Each game twice, from White's side and from Black's. `own` and `other` index `players`."""

    players: Column
    own: Column
    other: Column
    score: Column

    def total(self, values: Column | None = None) -> Column:
        """For each player, the sum over their games; with no values, the number of games."""
        return np.bincount(self.own, values, len(self.players))


def sides_of(games: GameColumns, places: range, player_count: int) -> Sides:
    cut = slice(places.start, places.stop)
    # White and Black alternate, so that sums add up in the plain engine's order.
    both = _alternating(view(games.white)[cut], view(games.black)[cut], np.intp)
    # Only those who play are numbered, so that a short period among many players stays cheap.
    slots = np.empty(player_count, np.int32)
    if player_count <= 8 * len(both):
        playing = np.zeros(player_count, np.bool_)
        playing[both] = True
        players = np.flatnonzero(playing)
    else:
        players = np.unique(both)
    slots[players] = np.arange(len(players), dtype=np.int32)
    own = slots.take(both).astype(np.intp)
    score = view(games.score)[cut]
    other = _alternating(own[1::2], own[::2], np.intp)
    return Sides(players, own, other, _alternating(score, 100 - score, np.int8))


def _alternating(first: Column, second: Column, kind: type) -> Column:
    both: Column = np.empty(2 * len(first), kind)
    both[::2], both[1::2] = first, second
    return both
