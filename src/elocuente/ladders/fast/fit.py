"""The sums over a pool's games, with NumPy. `systems.fit.pool` is the reference, sum by sum."""

from collections.abc import Iterator, Sequence, Set

import numpy as np

from elocuente.core.games import Score
from elocuente.ladders.fast.columns import Column, view
from elocuente.ladders.games import GameColumns
from elocuente.systems.fit.matrices import Matrix, Vector
from elocuente.systems.fit.pool import WIDEST_LOGIT, Pool

_SLICE = 250_000  # rows at a time, to keep memory flat


class FastPool(Pool):
    def __init__(self, games: GameColumns, numbers: Sequence[int]) -> None:
        """With each player under their place in `numbers`."""
        self._size, renumbered = len(numbers), np.array(numbers, np.int64)
        count = games.size
        keys = np.empty(count, np.int64)
        for cut in _cuts(count):
            white, black, score = (view(column)[cut] for column in games[:3])
            pairs = renumbered.take(white) * self._size + renumbered.take(black)
            keys[cut] = 3 * pairs + score // Score.DRAW.value
        keys.sort()
        ends = np.append(np.flatnonzero(keys[1:] != keys[:-1]), count - 1).astype(np.int32)
        self._count = np.diff(ends, prepend=np.int32(-1))
        self._white, self._black = np.empty((2, len(ends)), np.int32)
        self._halves = np.empty(len(ends), np.int8)
        for cut in _cuts(len(ends)):
            pairs, self._halves[cut] = np.divmod(keys.take(ends[cut]), 3)
            self._white[cut], self._black[cut] = np.divmod(pairs, self._size)
        del keys
        self._weight = np.empty(len(ends))

    def weigh(self, point: Vector) -> tuple[Vector, Vector]:
        surplus, variance = np.zeros((2, len(point)))
        for cut, white, black, logits in self._logits(point):
            expected = _expected(logits)
            self._weight[cut] = weight = self._count[cut] * expected * (1 - expected)
            _add(surplus, white, black, self._count[cut] * (self._halves[cut] / 2 - expected))
            _add(variance, white, black, weight, sign=1)
        return surplus.tolist(), variance.tolist()

    def times(self, vector: Vector) -> Vector:
        product = np.zeros(len(vector))
        for cut, white, black, logits in self._logits(vector):
            logits *= self._weight[cut]
            _add(product, white, black, logits)
        found: Vector = product.tolist()
        return found

    def matrix(self, point: Vector, *, observed: bool) -> Matrix:
        size = len(point)
        pairs = np.zeros(size * size)
        for cut, white, black, logits in self._logits(point):
            expected = _expected(logits)
            each = (
                (self._halves[cut] / 2 - expected) ** 2 if observed else expected * (1 - expected)
            )
            pairs += np.bincount(white * size + black, self._count[cut] * each, len(pairs))
        by_colour = pairs.reshape(size, size)
        as_white, as_black = by_colour.sum(axis=1), by_colour.sum(axis=0)
        matrix = np.diag(as_white + as_black) - by_colour - by_colour.T
        matrix[-1] = matrix[:, -1] = as_white - as_black
        matrix[-1, -1] = pairs.sum()
        found: Matrix = matrix.tolist()
        return found

    def covariance(self, hessian: Matrix, observed: Matrix | None) -> Matrix:
        if not hessian:  # everyone is an anchor
            return []
        np.linalg.cholesky(hessian)  # for its error, which is a ValueError
        inverse = np.linalg.inv(hessian)
        found: Matrix = (inverse if observed is None else inverse @ observed @ inverse).tolist()
        return found

    def reached(self, seeds: Set[int], *, upwards: bool) -> set[int]:
        found, count = np.zeros(self._size, np.bool_), 0
        found[list(seeds)] = True
        one, other = (self._black, self._white) if upwards else (self._white, self._black)
        while count < (count := int(found.sum())):
            for cut in _cuts(len(one)):
                found[other[cut][found.take(one[cut]) & (self._halves[cut] > 0)]] = True
                found[one[cut][found.take(other[cut]) & (self._halves[cut] < 2)]] = True
        return set(np.flatnonzero(found).tolist())

    def _logits(self, vector: Vector) -> Iterator[tuple[slice, Column, Column, Column]]:
        values = np.array(vector)
        for cut in _cuts(len(self._white)):
            white, black = self._white[cut].astype(np.intp), self._black[cut].astype(np.intp)
            logits = values.take(white)
            logits -= values.take(black)
            logits += values[-1]
            yield cut, white, black, logits


def _cuts(count: int) -> Iterator[slice]:
    return (slice(start, min(start + _SLICE, count)) for start in range(0, count, _SLICE))


def _expected(logits: Column) -> Column:
    expected: Column = 1 / (1 + np.exp(-logits.clip(-WIDEST_LOGIT, WIDEST_LOGIT)))
    return expected


def _add(totals: Column, white: Column, black: Column, values: Column, sign: int = -1) -> None:
    """To White and the advantage, and with `sign` to Black. The rows are in White's order."""
    firsts = np.flatnonzero(np.diff(white, prepend=-1))
    sums = np.add.reduceat(values, firsts)
    totals[white.take(firsts)] += sums
    totals[-1] += sums.sum()
    totals += sign * np.bincount(black, values, len(totals))
