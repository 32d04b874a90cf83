"""The sums over a pool's games that the fit needs, and the linear algebra for its margins.

`ladders.fast.fit` does the same with NumPy. A vector has an item for each player, and ends with
White's advantage. Its unit is the logit.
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
        """Count the games: White, Black and White's score in hundredths, in any order."""
        counted = sorted(Counter(games).items())
        self._rows = [(white, black, score / 100, n) for (white, black, score), n in counted]
        self._weights: list[tuple[int, int, float]] = []

    def weigh(self, point: Vector) -> tuple[Vector, Vector]:
        """Return the gradient and the Hessian's diagonal at `point`.

        They are the points less the expected points, and their variances. `times` and `widest` then
        work at this point.
        """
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
        """Return the product of the Hessian and the vector."""
        product, advantage, total = [0.0] * len(vector), vector[-1], 0.0
        for white, black, weight in self._weights:
            pull = weight * (vector[white] - vector[black] + advantage)
            product[white] += pull
            product[black] -= pull
            total += pull
        product[-1] = total
        return product

    def widest(self, step: Vector) -> float:
        """Return the largest change that the step makes to any game's logit."""
        return max(abs(step[white] - step[black] + step[-1]) for white, black, _ in self._weights)

    def matrix(self, point: Vector, *, observed: bool) -> Matrix:
        """Return the Hessian or, if `observed`, the same sums of each game's squared surprise."""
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
        """Return H⁻¹, or the sandwich H⁻¹ V H⁻¹ if the observed spread V is given."""
        inverted = inverse(hessian)
        return inverted if observed is None else sandwich(inverted, observed)

    def reached(self, seeds: Set[int], *, upwards: bool) -> set[int]:
        """Return the seeds, everyone they scored against, and so on. `upwards` reverses that."""
        links: dict[int, list[int]] = {}
        for white, black, score, _ in self._rows:
            one, other = (black, white) if upwards else (white, black)
            if score > 0:
                links.setdefault(one, []).append(other)
            if score < 1:
                links.setdefault(other, []).append(one)
        visited, frontier = set(seeds), set(seeds)
        while frontier:
            frontier = {other for one in frontier for other in links.get(one, ())} - visited
            visited |= frontier
        return visited


# The little linear algebra that margins need, for the page and wherever NumPy is missing.


def dot(one: Vector, other: Vector) -> float:
    """Return the dot product, over the length of the shorter vector."""
    total: float = sum(map(mul, one, other))
    return total


def inverse(matrix: Matrix) -> Matrix:
    """Invert a symmetric matrix by Cholesky's method. Raise ValueError if not positive definite."""
    lower: Matrix = []
    for size, row in enumerate(matrix):
        lower_row: Vector = []
        for index, above in enumerate(lower):
            lower_row.append((row[index] - dot(lower_row, above)) / above[index])
        if (pivot := row[size] - dot(lower_row, lower_row)) <= 0:
            raise ValueError("not positive definite")
        lower.append([*lower_row, math.sqrt(pivot)])
    # Each column of the inverse of `lower` is stored bottom up, so `dot` stops at its zeros.
    columns: Matrix = []
    for first in range(len(lower)):
        column = [1 / lower[first][first]]
        for row in lower[first + 1 :]:
            column.append(-dot(column, row[first:]) / row[-1])
        columns.append(column[::-1])
    return _symmetric_product(columns, columns)


def sandwich(outer: Matrix, inner: Matrix) -> Matrix:
    """Return outer × inner × outer, for two symmetric matrices."""
    return _symmetric_product([[dot(row, each) for each in inner] for row in outer], outer)


def _symmetric_product(rows: Matrix, columns: Matrix) -> Matrix:
    product: Matrix = []
    for at, row in enumerate(rows):
        product.append([each[at] for each in product] + [dot(row, c) for c in columns[at:]])
    return product
