import pytest

from elocuente.core.games import Game, Score
from elocuente.systems.fide.change import capped_gap, notes_of, period_k, rate_event, whole_points
from elocuente.systems.fide.editions import FAST_DEC_2024, JAN_2022, MAR_2024, OCT_2025


def wins(*opponents):
    return [Game(opponent, Score.WIN) for opponent in opponents]


def expected(event):
    return [game.expected for game in event.games]


def test_the_cap_is_400_on_both_sides():
    assert [capped_gap(gap) for gap in (-401, -399, 399, 401)] == [-400, -399, 399, 400]


def test_the_cap_is_noted_only_where_it_changes_the_figure():
    # Table 8.1.2 gives 0.92 up to a gap of 411, and 0.93 from 412.
    notes = notes_of(rate_event(2200, wins(1800, 1789, 1788, 2612), MAR_2024).rulings)
    assert [(each.code, each.values["opponent"]) for each in notes] == [
        ("gap_capped", 1788),
        ("gap_capped", 2612),
    ]


def test_until_2024_the_one_cap_goes_to_the_first_of_the_widest_gaps():
    # Gaps of 500 and 600 are worth 0.96 and 0.98. The underdog keeps the real gap.
    event = rate_event(2200, wins(1700, 1600, 1600, 2800), JAN_2022)
    assert expected(event) == [96, 92, 98, 2]


@pytest.mark.parametrize(("starred", "other"), [(1800, 96), (2600, 92)])
def test_only_a_star_on_a_weaker_opponent_spends_the_one_cap(starred, other):
    games = [Game(starred, Score.WIN, starred=True), *wins(1700)]
    assert expected(rate_event(2200, games, JAN_2022))[1] == other


def test_the_real_gap_counts_from_2650():
    assert expected(rate_event(2649, wins(2149), OCT_2025)) == [92]
    assert expected(rate_event(2650, wins(2150), OCT_2025)) == [96]


def test_only_the_games_that_the_600_point_rule_drops_get_its_note():
    event = rate_event(2601, wins(2001, 2002, None), FAST_DEC_2024)
    assert (event.counted, event.surplus) == (1, 100 - 92)
    assert [n.values["opponent"] for n in notes_of(event.rulings) if n.code == "gap_of_600"] == [
        2001
    ]


@pytest.mark.parametrize(
    ("k", "games", "lowered"),
    [(40, 17, 40), (40, 18, 38), (20, 35, 20), (20, 36, 19), (10, 70, 10), (1, 701, 0)],
)
def test_k_times_games_may_reach_700_but_not_pass_it(k, games, lowered):
    assert period_k(k, games) == lowered


@pytest.mark.parametrize(("change", "points"), [(0, 0), (49, 0), (50, 1), (249, 2), (9950, 100)])
def test_halves_go_away_from_zero(change, points):
    assert [whole_points(each, MAR_2024) for each in (change, -change)] == [points, -points]
