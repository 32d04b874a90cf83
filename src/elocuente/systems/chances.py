"""How likely a win, a draw and a loss are: Davidson's model, with draws that grow with strength.

The constants were fitted to games played over the board. docs/rules.md has their limits.
"""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import NamedTuple

from elocuente.core.games import Rate, Score

_SLOPE, _FAST_SLOPE, _WHITES_EDGE = 1.66, -0.65, 0.10
_DRAWS_AT_2000, _DRAWS_SLOPE, _FAST_DRAWS = -0.26, 0.76, -0.67
_MOST_WAYS, _SAMPLES, _SEED = 3**7, 1000, 1


class Odds(NamedTuple):
    """The chances of each result of one game, in the order of `Score`."""

    loss: float
    draw: float
    win: float


def odds(own: float, opponent: float, white: bool | None, rate: Rate) -> Odds:
    """Return the chances of one game. If the colour is unknown, both colours are averaged."""
    if white is None:
        both = zip(odds(own, opponent, True, rate), odds(own, opponent, False, rate), strict=True)
        return Odds(*((one + other) / 2 for one, other in both))
    fast = rate is not Rate.STANDARD
    lead = (_SLOPE + _FAST_SLOPE * fast) * (own - opponent) / 400
    lead += _WHITES_EDGE if white else -_WHITES_EDGE
    level = ((own + opponent) / 2 - 2000) / 400
    draws = _DRAWS_AT_2000 + _DRAWS_SLOPE * level + _FAST_DRAWS * fast
    weights = math.exp(-lead), math.exp(draws), math.exp(lead)
    return Odds(*(each / sum(weights) for each in weights))


def total_chances(games: Iterable[Odds]) -> dict[int, float]:
    """Return the chance of each total score, keyed by hundredths of a point."""
    chances = {0: 1.0}
    for game in games:
        before, chances = chances, {}
        for (total, chance), (score, share) in product(
            before.items(), zip(Score, game, strict=True)
        ):
            chances[total + score] = chances.get(total + score, 0) + chance * share
    return chances


def chance_within(
    games: Sequence[Odds], totals: Iterable[int], test: Callable[[tuple[Score, ...]], bool]
) -> float:
    """Return the chance that the results add up to one of `totals` and pass the test.

    Every sequence of results with such a total is tried if there are few. Otherwise a seeded sample
    is.
    """
    wanted, counts = set(totals), total_chances([Odds(1, 1, 1)] * len(games))
    if sum(counts[total] for total in wanted) <= _MOST_WAYS:
        ways = (way for total in sorted(wanted) for way in _ways(len(games), total))
        return math.fsum(_chance_of(way, games) for way in ways if test(way))
    # `rests[n]` has the totals of the games from the nth on, so results can be drawn to fit one.
    rests = [total_chances(games[start:]) for start in range(len(games) + 1)]
    weights = {total: rests[0][total] for total in sorted(wanted)}
    generator = random.Random(_SEED)
    drawn = generator.choices(list(weights), list(weights.values()), k=_SAMPLES)
    passed = sum(test(_random_way(games, rests, total, generator)) for total in drawn)
    return sum(weights.values()) * passed / _SAMPLES


def _ways(games: int, total: int) -> Iterable[tuple[Score, ...]]:
    """Return every sequence of results of this many games that adds up to `total`."""
    if not 0 <= total <= Score.WIN * games:
        return []
    if not games:
        return [()]
    return [(score, *rest) for score in Score for rest in _ways(games - 1, total - score)]


def _chance_of(way: Sequence[Score], games: Sequence[Odds]) -> float:
    return math.prod(game[score // Score.DRAW] for game, score in zip(games, way, strict=True))


def _random_way(
    games: Sequence[Odds], rests: Sequence[dict[int, float]], total: int, generator: random.Random
) -> tuple[Score, ...]:
    way: list[Score] = []
    for game, rest in zip(games, rests[1:], strict=True):
        left = total - sum(way)
        weights = [share * rest.get(left - s, 0) for s, share in zip(Score, game, strict=True)]
        way += generator.choices(list(Score), weights)
    return tuple(way)
