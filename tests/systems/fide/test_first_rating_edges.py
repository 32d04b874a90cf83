from datetime import date
from decimal import Decimal

import pytest

from elocuente.core.games import Game, Score
from elocuente.systems.fide.editions import JAN_2022, MAR_2024
from elocuente.systems.fide.first_rating import first_rating
from elocuente.systems.fide.period import PeriodEvent

DAY = date(2026, 1, 15)
WIN, DRAW, LOSS = Score.WIN, Score.DRAW, Score.LOSS


def from_draws(opponents, edition):
    return first_rating([PeriodEvent([Game(each, DRAW) for each in opponents], DAY, edition)])


@pytest.mark.parametrize(
    ("opponent", "calculated", "published", "notes"),
    # Six draws, and two more against 1800: (6 × opponent + 3600) / 8.
    [
        (1265, 1399, None, ["first_under_floor"]),
        (1266, 1400, 1400, []),  # 1399.5
        (2333, 2200, 2200, []),  # 2199.75
        (2334, 2200, 2200, ["first_capped"]),  # 2200.5
    ],
)
def test_the_floor_and_the_maximum_are_ratings_too(opponent, calculated, published, notes):
    result = from_draws([opponent] * 6, MAR_2024)
    assert (result.progress.provisional, result.progress.new_rating) == (calculated, published)
    assert [each.code for each in result.notes] == notes


def test_until_2024_there_was_no_maximum():
    assert from_draws([2400] * 5, JAN_2022).progress.new_rating == 2400


@pytest.mark.parametrize(
    ("last", "rating", "step"),
    # The average is 1800.2. Half a point over 50 % adds 20; half a point under is 40 %, dp -72.
    [
        (WIN, 1820, "first_old_formula"),
        (DRAW, 1800, "first_old_formula"),
        (LOSS, 1728, "first_formula"),
    ],
)
def test_the_old_formula_around_half_the_points(last, rating, step):
    result = first_rating([PeriodEvent([*[Game(1800, DRAW)] * 4, Game(1801, last)], DAY, JAN_2022)])
    assert (result.progress.new_rating, result.steps[-1].code) == (rating, step)
    assert result.steps[-1].values["average"] == Decimal("1800.20")


@pytest.mark.parametrize(("count", "missing"), [(0, 5), (4, 1), (5, 0), (6, 0)])
def test_the_games_that_are_missing(count, missing):
    result = from_draws([1800] * count, MAR_2024).progress
    assert (result.game_count, result.points, result.games_missing) == (count, count / 2, missing)


def test_the_pool_is_counted_back_from_the_latest_event():
    # December 2023 to January 2026 are 26 monthly periods.
    days = [date(2023, 11, 30), date(2023, 12, 1), date(2025, 6, 1), DAY]
    result = first_rating([PeriodEvent([Game(1800, DRAW)], day, MAR_2024) for day in days])
    assert result.progress.game_count == 3
    assert [n.values["date"] for n in result.notes if n.code == "first_too_old"] == days[:1]
