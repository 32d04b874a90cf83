import math
import random
from itertools import product

import pytest

from elocuente.core.games import Rate, Score
from elocuente.systems.chances import chance_within, odds, total_chances


@pytest.mark.parametrize(
    ("white", "black", "rate", "shares"),
    [
        (1500, 1500, Rate.STANDARD, (0.4788, 0.1292, 0.3920)),
        (2000, 2000, Rate.STANDARD, (0.3974, 0.2773, 0.3254)),
        (2700, 2700, Rate.STANDARD, (0.2244, 0.5919, 0.1837)),
        (1900, 2100, Rate.STANDARD, (0.1448, 0.2317, 0.6235)),
        (2000, 1800, Rate.RAPID, (0.6773, 0.1207, 0.2020)),
    ],
)
def test_the_models_examples_from_either_side(white, black, rate, shares):
    assert odds(white, black, True, rate)[::-1] == pytest.approx(shares, abs=5e-5)
    assert odds(black, white, False, rate) == pytest.approx(shares, abs=5e-5)


def test_an_unknown_colour_is_the_average_of_both():
    even = (0.3974 + 0.3254) / 2
    assert odds(2000, 2000, None, Rate.STANDARD) == pytest.approx((even, 0.2773, even), abs=1e-4)


@pytest.mark.parametrize(("count", "margin"), [(6, 1e-12), (9, 0.03)])
def test_a_chance_that_turns_on_the_order_is_exact_or_else_near_and_repeatable(count, margin):
    rng = random.Random(count)
    games = [odds(2000, rng.randrange(1700, 2300), None, Rate.STANDARD) for _ in range(count)]
    totals = [400, 450, 500]

    def passes(way):
        return way[0] > way[-1]

    ways = (way for way in product(Score, repeat=count) if sum(way) in totals and passes(way))
    truth = sum(math.prod(g[s // 50] for g, s in zip(games, way, strict=True)) for way in ways)
    assert chance_within(games, totals, passes) == pytest.approx(truth, abs=margin)
    assert chance_within(games, totals, passes) == chance_within(games, totals, passes)
    assert sum(total_chances(games).values()) == pytest.approx(1)
