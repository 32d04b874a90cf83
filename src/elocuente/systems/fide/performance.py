"""FIDE's two performance figures. Points are in hundredths, and there is no 400-point rule."""

from bisect import bisect_left
from collections.abc import Sequence

from elocuente.core.games import Hundredths
from elocuente.core.numbers import divide_half_up
from elocuente.systems.fide.tables import DP_ABOVE_HALF, expected_score, rating_difference

TABLE_ARTICLE = "B.01 1.4.8"
EXACT_ARTICLE = "C.07 10.3"
_REACH = DP_ABOVE_HALF[-1]


def average_rating(ratings: Sequence[int]) -> int:
    # B.01 1.4.7 and C.07 10.1: halves go up.
    return divide_half_up(sum(ratings), len(ratings))


def whole_percent(points: int, games: int) -> int:
    # B.01 1.4.9: halves go up.
    return divide_half_up(points, games)


def table_performance(opponents: Sequence[int], points: Hundredths) -> int:
    # B.01 1.4.8, and the TPR of C.07 10.2.
    return average_rating(opponents) + rating_difference(whole_percent(points, len(opponents)))


def exact_performance(opponents: Sequence[int], points: Hundredths) -> int:
    """Return the lowest whole rating whose expected score reaches the points (PTP, C.07 10.3)."""
    lowest = min(opponents) - _REACH
    if points == 0:
        return lowest

    def expected(rating: int) -> Hundredths:
        return Hundredths(sum([expected_score(rating - opponent) for opponent in opponents]))

    return lowest + bisect_left(range(lowest, max(opponents) + _REACH), points, key=expected)
