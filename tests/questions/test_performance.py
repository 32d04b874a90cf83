import pytest

import elocuente
from elocuente import InputError
from tests.support import codes

OPPONENTS = "1850 1920 2010 1780 1900"


def methods(result):
    return result.fide, result.linear, result.logistic, result.exact


def test_the_four_methods():
    # 1892 + 149 (table 8.1.1), + 400 × 2/5, and + 400 × log10(7/3) = 147.2.
    result = elocuente.performance(OPPONENTS, points="3,5")
    assert (result.average, result.percent, result.game_count) == (1892, 70, 5)
    assert methods(result) == (2041, 2052, 2039, 2048)


def test_the_average_rounds_half_up():
    result = elocuente.performance("2000:1 2001:0")
    assert (result.average, result.fide) == (2001, 2001)


@pytest.mark.parametrize(("points", "fide"), [(5, 2095), (3, 1913)])
def test_the_percentage_rounds_half_up(points, fide):
    assert elocuente.performance([2000] * 8, points=points).fide == fide


def test_a_win_can_lower_fides_figure_and_that_is_explained():
    before = elocuente.performance("2000:1 2000:0.5")
    after = elocuente.performance("2000:1 2000:0.5 1400:1")
    assert (before.fide, after.fide, before.exact) == (2193, 2073, 2189)
    assert after.exact == 2189
    assert "win_lowers_performance" in set(codes(after)) - set(codes(before))


@pytest.mark.parametrize(
    ("points", "figures"), [(3, (2800, 2400, None, 2736)), (0, (1200, 1600, None, 1200))]
)
def test_no_logistic_figure_at_the_extremes(points, figures):
    result = elocuente.performance([2000] * 3, points=points)
    assert methods(result) == figures
    assert "performance_extreme" in codes(result)


def test_unrated_opponents_and_unplayed_rounds_leave_with_their_points():
    result = elocuente.performance("2000:1 unrated:1 2000:0 2400:+ bye:1")
    assert (result.game_count, result.points, result.fide) == (2, 1, 2000)


def test_no_figure_without_a_rated_opponent():
    result = elocuente.performance("unrated:1")
    assert methods(result) == (None,) * 4
    assert "performance_none" in codes(result)


@pytest.mark.parametrize(
    ("games", "points", "code"),
    [
        (OPPONENTS, 6, "too_many_points"),
        (OPPONENTS, 3.3, "points_not_halves"),
        (OPPONENTS, None, "points_missing"),
        (OPPONENTS, "3/6", "points_out_of"),
        ("1850 unrated 1900", 2, "points_against_rated"),
        ("1850 0 1900", 2, "results_partly_given"),
        ("1850 1900 1,5", None, "points_among_ratings"),
        ("1850:1 1900:1", 1, "points_contradict"),
    ],
)
def test_bad_input(games, points, code):
    with pytest.raises(InputError) as caught:
        elocuente.performance(games, points=points)
    assert caught.value.code == code


@pytest.mark.parametrize("question", [elocuente.performance, elocuente.first_rating])
def test_an_opponent_under_the_floor_is_warned_of_first(question):
    assert question("1850:1 190:1", date="2026-01-10").notes[0].code == "ratings_below_floor"
    assert "ratings_below_floor" not in codes(question("1850:1 1200:1", date="2023-01-10"))
