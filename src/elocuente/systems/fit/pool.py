"""A pool's games, and every sum over them that the fit needs. `ladders.fast.fit` has the twin.

A vector has a place for each player, and ends with White's advantage. Its unit is the logit.
"""

import math
from collections import Counter
from collections.abc import Iterable, Set
from operator import mul

Vector = list[float]
Matrix = list[Vector]

WIDEST_LOGIT = 20  # Past it a game would weigh nothing, and the fit could not move.


def expected_at(logit: float) -> float:
    if not -WIDEST_LOGIT < logit < WIDEST_LOGIT:
        logit = math.copysign(WIDEST_LOGIT, logit)
    return 1 / (1 + math.exp(-logit))


class Pool:
    def __init__(self, games: Iterable[tuple[int, int, int]]) -> None:
        """Each is White, Black and White's score in hundredths. Their order leaves no trace."""
        counted = sorted(Counter(games).items())
        self._rows = [(white, black, score / 100, n) for (white, black, score), n in counted]
        self._weights: list[tuple[int, int, float]] = []

    def weigh(self, point: Vector) -> tuple[Vector, Vector]:
        """Points less expected points, and their variances: the gradient, and the Hessian's
        diagonal. The other methods then work at this point."""
        surplus, variance = [0.0] * len(point), [0.0] * len(point)
        self._weights = []
        for white, black, score, count in self._rows:
            expected = expected_at(point[white] - point[black] + point[-1])
            gain, weight = count * (score - expected), count * expected * (1 - expected)
            surplus[white] += gain
            surplus[black] -= gain
            surplus[-1] += gain
            variance[white] += weight
            variance[black] += weight
            variance[-1] += weight
            self._weights.append((white, black, weight))
        return surplus, variance

    def times(self, vector: Vector) -> Vector:
        """The Hessian's product with it."""
        product, advantage, total = [0.0] * len(vector), vector[-1], 0.0
        for white, black, weight in self._weights:
            pull = weight * (vector[white] - vector[black] + advantage)
            product[white] += pull
            product[black] -= pull
            total += pull
        product[-1] = total
        return product

    def widest(self, step: Vector) -> float:
        """Return how far it moves the game that it moves most."""
        return max(abs(step[white] - step[black] + step[-1]) for white, black, _ in self._weights)

    def matrix(self, point: Vector, *, observed: bool) -> Matrix:
        """The Hessian; or, if `observed`, the same sums of each game's squared surprise."""
        matrix = [[0.0] * len(point) for _ in point]
        for white, black, score, count in self._rows:
            expected = expected_at(point[white] - point[black] + point[-1])
            weight = count * ((score - expected) ** 2 if observed else expected * (1 - expected))
            for row, signed in ((white, weight), (black, -weight), (-1, weight)):
                matrix[row][white] += signed
                matrix[row][black] -= signed
                matrix[row][-1] += signed
        return matrix

    def covariance(self, hessian: Matrix, observed: Matrix | None) -> Matrix:
        """H⁻¹, or the sandwich H⁻¹ V H⁻¹."""
        inverted = inverse(hessian)
        return inverted if observed is None else sandwich(inverted, observed)

    def reached(self, seeds: Set[int], *, upwards: bool) -> set[int]:
        """The seeds, those whom they scored against, and so on. `upwards` goes the other way."""
        links: dict[int, list[int]] = {}
        for white, black, score, _ in self._rows:
            one, other = (black, white) if upwards else (white, black)
            if score > 0:
                links.setdefault(one, []).append(other)
            if score < 1:
                links.setdefault(other, []).append(one)
        found, latest = set(seeds), set(seeds)
        while latest:
            latest = {other for one in latest for other in links.get(one, ())} - found
            found |= latest
        return found


# The little linear algebra that margins need, for the page and wherever NumPy is missing.


def dot(one: Vector, other: Vector) -> float:
    """Over the length of the shorter."""
    total: float = sum(map(mul, one, other))
    return total


def inverse(matrix: Matrix) -> Matrix:
    """Of a symmetric one, by Cholesky's method. A ValueError unless it is positive definite."""
    lower: Matrix = []
    for size, row in enumerate(matrix):
        own: Vector = []
        for at, above in enumerate(lower):
            own.append((row[at] - dot(own, above)) / above[at])
        if (pivot := row[size] - dot(own, own)) <= 0:
            raise ValueError("not positive definite")
        lower.append([*own, math.sqrt(pivot)])
    # The columns of its inverse, from the bottom up, so that `dot` stops where the zeros start.
    columns: Matrix = []
    for first in range(len(lower)):
        column = [1 / lower[first][first]]
        for row in lower[first + 1 :]:
            column.append(-dot(column, row[first:]) / row[-1])
        columns.append(column[::-1])
    return _symmetric_product(columns, columns)


def sandwich(outer: Matrix, inner: Matrix) -> Matrix:
    """outer × inner × outer, both being symmetric."""
    return _symmetric_product([[dot(row, each) for each in inner] for row in outer], outer)


def _symmetric_product(rows: Matrix, columns: Matrix) -> Matrix:
    product: Matrix = []
    for at, row in enumerate(rows):
        product.append([each[at] for each in product] + [dot(row, c) for c in columns[at:]])
    return product
