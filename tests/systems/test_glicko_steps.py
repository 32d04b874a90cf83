import math

import pytest

from elocuente.systems.glicko import lichess
from elocuente.systems.glicko import steps as glicko
from elocuente.systems.glicko.steps import PlayedGame, Strength

SCALE = 173.7178


def volatility_by_bisection(player, games, tau):
    """Steps 3 to 5 of the Glicko-2 paper, with another way of finding the root."""
    information = surplus = 0
    for rating, deviation, score in games:
        g = (1 + 3 * (deviation / SCALE / math.pi) ** 2) ** -0.5
        e = 1 / (1 + math.exp(g * (rating - player.rating) / SCALE))
        information += g**2 * e * (1 - e)
        surplus += g * (score - e)
    v, delta, phi = 1 / information, surplus / information, player.deviation / SCALE
    a = math.log(player.volatility**2)
    low, high = a - 5, a + 5
    for _ in range(60):
        x = (low + high) / 2
        total = phi**2 + v + math.exp(x)
        f = math.exp(x) * (delta**2 - total) / (2 * total**2) - (x - a) / tau**2
        low, high = (x, high) if f > 0 else (low, x)
    return math.exp(low / 2)


@pytest.mark.parametrize("tau", [0.3, 1.2])
@pytest.mark.parametrize("score", [0, 0.5, 1])
@pytest.mark.parametrize("volatility", [0.06, 0.5])
def test_the_new_volatility_is_the_root_of_the_papers_function(tau, score, volatility):
    player, games = Strength(1500, 60, volatility), [PlayedGame(1700, 50, score)] * 10
    found = glicko.glicko2_update(player, games, tau).after.volatility
    assert found == pytest.approx(volatility_by_bisection(player, games, tau), rel=1e-6)


def test_each_system_has_its_own_tau():
    player, upset = Strength(1500, 60, 0.09), PlayedGame(2100, 50, 1)
    for update, games, tau in (
        (glicko.glicko2_update(player, [upset] * 5), 5, 0.5),
        (lichess.update(player, upset), 1, 0.75),
    ):
        expected = volatility_by_bisection(player, [upset] * games, tau)
        assert update.after.volatility == pytest.approx(expected, rel=1e-6)


def test_the_changes_of_the_games_add_up_to_that_of_the_period():
    games = [PlayedGame(1400, 30, 1), PlayedGame(1550, 100, 0), PlayedGame(1700, 300, 0)]
    update = glicko.glicko_update(Strength(1500, 200), games)
    parts = zip(update.ks, games, update.evidence.expected, strict=True)
    change = sum(k * (game.score - expected) for k, game, expected in parts)
    assert change == pytest.approx(1464.106 - 1500, abs=0.001)  # the paper's example


def test_an_edge_is_worth_as_much_as_the_same_points_of_rating():
    player = Strength(1500, 80)
    assert glicko.forecast(player, player) == 0.5
    assert glicko.forecast(player, Strength(1530, 80), 30) == 0.5


def test_rest_under_glicko_stops_at_a_newcomers_deviation():
    grown = [glicko.glicko_rested(Strength(1500, 50), t, glicko.C).deviation for t in (1, 31)]
    assert grown == pytest.approx([math.hypot(50, 63.2), 350])


def test_lichess_keeps_each_figure_within_its_limits():
    assert lichess.rested(Strength(1500, 30, 0.2), 0) == (1500, 45, 0.1)
    assert lichess.rested(Strength(1500, 499, 0.09), 1000).deviation == 500
    assert lichess.update(Strength(401, 200), PlayedGame(400, 50, 0)).after.rating == 400
    assert lichess.update(Strength(1500, 500), PlayedGame(2900, 45, 1)).after.rating == 1500 + 700
    assert lichess.update(Strength(2900, 500), PlayedGame(1500, 45, 0)).after.rating == 2900 - 700


@pytest.mark.parametrize(
    ("speed", "factor"), [("bullet", 1.01), ("blitz", 1.005), ("rapid", 1.015), ("classical", 1.01)]
)
def test_lichess_raises_even_the_smallest_gain_and_no_loss(speed, factor):
    player = Strength(1500, 45)
    for opponent, times in ((1510, factor), (1490, 1)):
        draw = PlayedGame(opponent, 45, 0.5)
        plain = lichess.update(player, draw).after.rating - 1500
        raised = lichess.update(player, draw, gain=lichess.GAIN_FACTORS[speed]).after.rating - 1500
        assert 0 < abs(plain) < 1
        assert raised == pytest.approx(times * plain)


@pytest.mark.parametrize("score", [0, 1])
def test_a_lichess_newcomers_first_game(score):
    # From 1500/500/0.09. Between equals E is a half, so 1/v is g² / 4.
    g = (1 + 3 * (500 / SCALE / math.pi) ** 2) ** -0.5
    variance = 1 / ((SCALE / 500) ** 2 + g**2 / 4)
    expected = (1500 + SCALE * variance * g * (score - 0.5), SCALE * math.sqrt(variance), 0.09)
    after = lichess.update(lichess.NEWCOMER, PlayedGame(1500, 500, score)).after
    assert after == pytest.approx(expected, rel=1e-4)


def test_a_rating_is_provisional_from_a_deviation_of_110_as_on_lichess():
    assert glicko.PROVISIONAL_FROM == 110
