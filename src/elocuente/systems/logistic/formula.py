"""The textbook Elo formula, for any game and any rating scale."""

import math

from elocuente.core.games import Score

SCALE = 400
# Past this the expected score is 0 or 1 to the last bit, and the power would overflow.
_WIDEST_EXPONENT = 300


def expected_score(rating: float, opponent: float) -> float:
    return 1 / (1 + math.pow(10, min((opponent - rating) / SCALE, _WIDEST_EXPONENT)))


def change(rating: float, opponent: float, score: Score, k: float) -> float:
    return k * (score / 100 - expected_score(rating, opponent))


def rounded_rating(rating: float, total_change: float) -> int:
    # From a whole rating a loss of x.5 rounds down, as under FIDE, so the two can be compared.
    if rating == int(rating) and total_change < 0:
        return int(rating) - math.floor(0.5 - total_change)
    return math.floor(rating + total_change + 0.5)


def performance(average: float, points: int, games: int) -> int | None:
    """The rating at which the formula expects these points (hundredths). None at 0 % and 100 %."""
    dropped = 100 * games - points
    if points == 0 or dropped == 0:
        return None
    return math.floor(average + SCALE * math.log10(points / dropped) + 0.5)


def linear_performance(total_ratings: float, points: int, games: int) -> int:
    """The rule of 400: each win is worth the opponent + 400, and each loss the opponent − 400."""
    wins_less_losses = (2 * points - 100 * games) // 100
    return math.floor((total_ratings + SCALE * wins_less_losses) / games + 0.5)
