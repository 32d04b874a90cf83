"""The formulas for one player, and the two passes over a section."""

import datetime
import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from elocuente.systems.logistic.ratings import expected_score

# 8: each bonus threshold, by its first day. Events before ratings had decimals are not supported.
THRESHOLDS = {
    datetime.date(2014, 9, 1): 10,
    datetime.date(2015, 6, 1): 12,
    datetime.date(2017, 6, 1): 14,
    datetime.date(2023, 2, 1): 12,
    datetime.date(2025, 1, 1): 10,
}
LOWEST, HIGHEST_ABSOLUTE_FLOOR = 100, 150  # 5
HIGHEST = 3500  # above any rating so far
CHILD, ADULT = 750, 1300  # 2.3: a newcomer's start, with no date of birth
MOST_GAMES_FOR_SPECIAL = 8  # 1
DUAL_FROM = 2200  # 4.2
_HIGHEST_SPECIAL, _REACH = 2700, 400  # 4.1
_TOLERANCE = 1e-7


class EarlierResults(Enum):
    """How a player's earlier games went, as the share of them that 4.1 counts as won."""

    MIXED = 0.5
    ALL_WON = 1.0
    ALL_LOST = 0.0


class Start(NamedTuple):
    rating: float
    games: int | None  # None for an established player whose count is not known
    earlier: EarlierResults = EarlierResults.MIXED


class Result(NamedTuple):
    opponent: int  # an index into the list of ratings
    score: float


class Rules(NamedTuple):
    threshold: int
    dual: bool = False  # It is the Regular rating of a dual-rated event.


class Working(NamedTuple):
    rating: float  # before any floor other than `LOWEST` is applied
    effective_games: float
    k: float | None = None  # None under the special formula
    expected: Sequence[float] = ()
    bonus: float = 0


def edition_on(day: datetime.date) -> datetime.date | None:
    return max((first for first in THRESHOLDS if first <= day), default=None)


def age_rating(age: float) -> float:
    """Return the rating that a newcomer of this age starts from (2.3)."""
    return min(50 * age, ADULT)


def effective_games(start: Start) -> float:
    """Return the number of games that the earlier rating weighs as (3)."""
    most = 50.0
    if start.rating <= 2355:
        most /= math.sqrt(0.662 + 0.00000739 * (2569 - start.rating) ** 2)
    return most if start.games is None else min(start.games, most)


def dual_factor(rating: float) -> float:
    """Return what K is multiplied by for the Regular rating of a dual-rated event (4.2)."""
    return max(6.5 - 0.0025 * rating, 0.25) if rating > DUAL_FROM else 1


def may_earn_bonus(opponents: Iterable[Hashable]) -> bool:
    """Tell whether these opponents allow a bonus (4.2).

    That takes three games against three people, or more games with nobody met more than twice.
    """
    met = Counter(opponents)
    return met.total() >= 3 and max(met.values()) <= (1 if met.total() == 3 else 2)


def absolute_floor(results: Sequence[Result]) -> int:
    """Return the floor that these games earn over the board (5). Earlier events may raise it."""
    earned = int(4 * sum(each.score for each in results)) + (len(results) >= 3)
    return min(LOWEST + earned, HIGHEST_ABSOLUTE_FLOOR)


def one_pass(
    start: Start, results: Sequence[Result], ratings: Sequence[float], rules: Rules
) -> Working:
    """Rate one player against these ratings (1, steps 4 and 5)."""
    weight = effective_games(start)
    is_new = start.games is not None and start.games <= MOST_GAMES_FOR_SPECIAL
    if is_new or start.earlier is not EarlierResults.MIXED:
        return Working(_special_rating(start, weight, results, ratings), weight)
    k = 800 / (weight + len(results)) * (dual_factor(start.rating) if rules.dual else 1)
    expected = [expected_score(start.rating, ratings[each.opponent]) for each in results]
    change, bonus = k * (sum(each.score for each in results) - math.fsum(expected)), 0.0
    if may_earn_bonus(each.opponent for each in results):
        bonus = max(0.0, change - rules.threshold * math.sqrt(max(len(results), 4)))
    return Working(max(start.rating + change + bonus, LOWEST), weight, k, expected, bonus)


def first_pass(
    starts: Sequence[Start], results: Sequence[Sequence[Result]], rules: Rules
) -> list[float]:
    """Return the intermediate ratings that everyone is then rated against (1, steps 3 and 4)."""
    before = [each.rating for each in starts]
    estimates = [
        _special_rating(start, 1, own_results, before) if start.games == 0 else start.rating
        for start, own_results in zip(starts, results, strict=True)
    ]
    return [
        one_pass(start, own_results, estimates, rules).rating if own_results else start.rating
        for start, own_results in zip(starts, results, strict=True)
    ]


def _special_rating(
    start: Start, weight: float, results: Sequence[Result], ratings: Sequence[float]
) -> float:
    """Return the rating by the special formula (4.1).

    If a whole range of ratings expects the score, the one nearest the earlier rating is taken.
    """
    prior = start.rating + 2 * _REACH * (0.5 - start.earlier.value)
    opponents = [(prior, weight), *((ratings[each.opponent], 1) for each in results)]
    target = weight * start.earlier.value + sum(each.score for each in results)

    def excess(rating: float) -> float:
        shares = (
            games * min(max(0.5 + (rating - other) / (2 * _REACH), 0), 1)
            for other, games in opponents
        )
        return math.fsum(shares) - target

    solution = prior
    if abs(excess(prior)) > _TOLERANCE:
        # `excess` is linear between its bends, so interpolate in the first piece that reaches 0.
        direction = 1 if excess(prior) < 0 else -1
        bends = (other + side for other, _ in opponents for side in (-_REACH, _REACH))
        ahead = [
            prior,
            *sorted(
                (bend for bend in bends if direction * (bend - prior) > 0), reverse=direction < 0
            ),
        ]
        index = bisect_left(ahead, -_TOLERANCE, key=lambda each: direction * excess(each))
        near, far = ahead[index - 1], ahead[index]
        solution = near + (far - near) * excess(near) / (excess(near) - excess(far))
    return min(max(solution, LOWEST), _HIGHEST_SPECIAL)
