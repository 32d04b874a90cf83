import pytest

from elocuente.core.games import Score
from elocuente.systems.logistic import ratings as logistic


def test_400_points_are_odds_of_ten_to_one():
    assert logistic.expected_score(1900, 1500) == pytest.approx(10 / 11)
    assert logistic.change(1500, 1900, Score.WIN, 22) == pytest.approx(20)


@pytest.mark.parametrize(
    ("rating", "change", "rounded"),
    [(1500, 0.499, 1500), (1500, 0.5, 1501), (1500, -0.5, 1499), (1500.75, -0.2, 1501)],
)
def test_a_half_of_the_change_goes_away_from_zero(rating, change, rounded):
    assert logistic.rounded_rating(rating, change) == rounded


@pytest.mark.parametrize(
    ("average", "points", "performance"),
    # 10 points of 11 are odds of ten to one.
    [
        (1500.499, 1000, 1900),
        (1500.5, 1000, 1901),
        (1500, 100, 1100),
        (1500, 0, None),
        (1500, 1100, None),
    ],
)
def test_performance_in_eleven_games(average, points, performance):
    assert logistic.performance(average, points, 11) == performance


@pytest.mark.parametrize(
    ("total", "points", "games", "performance"),
    [
        (3001, 150, 2, 1701),  # 1500.5 + 400 / 2
        (1500.499, 0, 1, 1100),
        (1500 * 200, 20_000, 200, 1900),
    ],
)
def test_the_rule_of_400(total, points, games, performance):
    assert logistic.linear_performance(total, points, games) == performance
