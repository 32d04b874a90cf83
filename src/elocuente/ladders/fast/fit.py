"""The sums over a pool's games, with NumPy. `systems.fit.pool` is the reference, sum by sum."""

from collections.abc import Iterator, Sequence, Set

import numpy as np

from elocuente.core.games import Score
from elocuente.ladders.fast.scans import Column, view
from elocuente.ladders.games import GameColumns
from elocuente.systems.fit.pool import WIDEST_LOGIT, Matrix, Pool, Vector

_SLICE = 250_000  # games at a time, to keep memory flat


class _Batch:
    """A slice of the games, sorted by White, with identical games counted in one row."""

    def __init__(self, keys: Column, size: int) -> None:
        keys, counts = np.unique(keys, return_counts=True)
        pairs, halves = np.divmod(keys, 3)
        whites, black = np.divmod(pairs, size)
        self.count, self.halves = counts.astype(np.int32), halves.astype(np.int8)
        self.black = black.astype(np.int32)
        self.whites, self.firsts, self.lengths = np.unique(
            whites, return_index=True, return_counts=True
        )
        self.weight: Column = np.empty(0)

    @property
    def white(self) -> Column:
        return self.whites.repeat(self.lengths)

    def logits(self, values: Column) -> Column:
        logits: Column = (values.take(self.whites) + values[-1]).repeat(self.lengths)
        logits -= values.take(self.black)
        return logits

    def expected(self, values: Column) -> Column:
        expected: Column = 1 / (1 + np.exp(-self.logits(values).clip(-WIDEST_LOGIT, WIDEST_LOGIT)))
        return expected

    def add(self, values: Column, totals: Column, sign: int = -1) -> None:
        """Add each row's value to White's and the advantage's totals, and by `sign` to Black's."""
        sums = np.add.reduceat(values, self.firsts)
        totals[self.whites] += sums
        totals[-1] += sums.sum()
        totals += sign * np.bincount(self.black, values, len(totals))


class FastPool(Pool):
    def __init__(self, games: GameColumns, numbers: Sequence[int]) -> None:
        """Hold the games, with each player renumbered as `numbers[player]`."""
        self._size, renumbered = len(numbers), np.array(numbers, np.int64)
        keys = np.empty(games.size, np.int64)
        for cut in _cuts(games.size):
            white, black, score = (view(column)[cut] for column in games[:3])
            pairs = renumbered.take(white) * self._size + renumbered.take(black)
            keys[cut] = 3 * pairs + score // Score.DRAW.value
        keys.sort()
        self._batches = [_Batch(keys[cut], self._size) for cut in _cuts(games.size)]

    def weigh(self, point: Vector) -> tuple[Vector, Vector]:
        values, (surplus, variance) = np.array(point), np.zeros((2, len(point)))
        for rows in self._batches:
            expected = rows.expected(values)
            weight = rows.count * expected * (1 - expected)
            rows.add(rows.count * (rows.halves / 2 - expected), surplus)
            rows.add(weight, variance, sign=1)
            rows.weight = weight.astype(np.float32)  # Weights only steer the steps.
        return surplus.tolist(), variance.tolist()

    def widest(self, step: Vector) -> float:
        return max(float(np.abs(rows.logits(np.array(step))).max()) for rows in self._batches)

    def times(self, vector: Vector) -> Vector:
        values, product = np.array(vector), np.zeros(len(vector))
        for rows in self._batches:
            rows.add(rows.logits(values) * rows.weight, product)
        result: Vector = product.tolist()
        return result

    def matrix(self, point: Vector, *, observed: bool) -> Matrix:
        values, size = np.array(point), len(point)
        pairs = np.zeros(size * size)
        for rows in self._batches:
            expected = rows.expected(values)
            terms = (rows.halves / 2 - expected) ** 2 if observed else expected * (1 - expected)
            pairs += np.bincount(rows.white * size + rows.black, rows.count * terms, len(pairs))
        by_colour = pairs.reshape(size, size)
        as_white, as_black = by_colour.sum(axis=1), by_colour.sum(axis=0)
        matrix = np.diag(as_white + as_black) - by_colour - by_colour.T
        matrix[-1] = matrix[:, -1] = as_white - as_black
        matrix[-1, -1] = pairs.sum()
        result: Matrix = matrix.tolist()
        return result

    def covariance(self, hessian: Matrix, observed: Matrix | None) -> Matrix:
        if not hessian:  # everyone is an anchor
            return []
        np.linalg.cholesky(hessian)  # for its error, which is a ValueError
        inverse = np.linalg.inv(hessian)
        result: Matrix = (inverse if observed is None else inverse @ observed @ inverse).tolist()
        return result

    def reached(self, seeds: Set[int], *, upwards: bool) -> set[int]:
        is_reached, count = np.zeros(self._size, np.bool_), 0
        is_reached[list(seeds)] = True
        while count < (count := int(is_reached.sum())):
            for rows in self._batches:
                one, other = (rows.black, rows.white) if upwards else (rows.white, rows.black)
                is_reached[other[is_reached.take(one) & (rows.halves > 0)]] = True
                is_reached[one[is_reached.take(other) & (rows.halves < 2)]] = True
        return set(np.flatnonzero(is_reached).tolist())


def _cuts(count: int) -> Iterator[slice]:
    return (slice(start, start + _SLICE) for start in range(0, count, _SLICE))
