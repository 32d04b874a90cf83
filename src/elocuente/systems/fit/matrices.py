"""The little linear algebra that margins need, for the page and wherever NumPy is missing."""

import math
from operator import mul

Vector = list[float]
Matrix = list[Vector]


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
