from decimal import Decimal

import pytest

import elocuente
from elocuente import InputError
from tests.support import codes

TODAY = "2026-06-01"


def game(*args, **options):
    return elocuente.game(*args, **{"date": TODAY, **options})


def test_all_three_outcomes_without_a_result():
    # Table 8.1.2, row 99-106, gives 0.36: 20 × 0.64, 20 × 0.14 and 20 × -0.36.
    result = game(1500, 1600, k=20)
    outcomes = result.outcomes
    assert result.expected == Decimal("0.36")
    assert result.change is None
    assert [outcomes.win.change, outcomes.draw.change, outcomes.loss.change] == [
        Decimal("12.8"),
        Decimal("2.8"),
        Decimal("-7.2"),
    ]
    assert (outcomes.win.rounded_rating, outcomes.win.opponent.rounded_rating) == (1513, 1587)


def test_a_loss_is_a_result():
    result = game(1500, 1600, 0, k=20)
    assert (result.new_rating, result.outcomes) == (Decimal("1492.8"), None)


def test_only_the_players_own_rating_lifts_the_cap():
    result = game(2700, 2200, "win")
    assert (result.change, result.opponent.change) == (Decimal("0.4"), Decimal("-1.6"))
    assert {"gap_uncapped", "for_opponent", "opponent_k_assumed"} <= set(codes(result))


@pytest.mark.parametrize(
    ("rating", "options", "expected"),
    [
        (2700, {"date": "2025-09-30"}, "0.92"),
        (2700, {"date": "2025-10-01"}, "0.96"),
        (2700, {"rate": "rapid"}, "0.92"),
        (2649, {}, "0.92"),
        (2650, {}, "0.94"),
    ],
)
def test_the_2650_rule_has_a_date_a_rate_and_an_edge(rating, options, expected):
    assert game(rating, 2200, **options).expected == Decimal(expected)


def test_past_the_end_of_the_table_a_win_is_worth_nothing():
    outcomes = game(2750, 2000).outcomes
    assert (outcomes.win.change, outcomes.draw.change) == (0, -5)


@pytest.mark.parametrize(("opponent", "result", "rating"), [(2205, "½", 2397), (2365, 1, 2405)])
def test_halves_go_away_from_zero(opponent, result, rating):
    assert game(2400, opponent, result).rounded_rating == rating


@pytest.mark.parametrize(("opponent", "change"), [(1803, "0"), (1804, "0.2"), (1796, "-0.2")])
def test_a_draw_changes_nothing_at_a_gap_of_three_or_less(opponent, change):
    assert game(1800, opponent, "tablas", k=20).change == Decimal(change)


def test_each_side_has_its_own_k():
    result = game(1800, 1800, 1, k=40, opponent_k=20)
    assert (result.change, result.opponent.change) == (20, -10)


@pytest.mark.parametrize(
    ("rating", "opponent", "options", "counted"),
    [
        (2601, 2001, {}, False),
        (2001, 2601, {}, False),
        (2600, 2000, {}, True),
        (2601, 2002, {}, True),
        (2601, 2001, {"date": "2024-11-30"}, True),
        (2601, 2001, {"date": "2024-12-01"}, False),
        (2601, 2001, {"rate": "standard"}, True),
    ],
)
def test_the_600_point_rule(rating, opponent, options, counted):
    result = game(rating, opponent, "½", **{"rate": "blitz", **options})
    assert result.counted is counted
    assert (result.change == 0) is (result.opponent.change == 0) is (not counted)
    assert ("gap_of_600" in codes(result)) is (not counted)


def test_the_textbook_formula_takes_decimals_and_has_no_cap():
    result = game("1000,5", 1800.5, 1, k="12,5", opponent_k=25, method="logistic")
    assert result.expected == pytest.approx(1 / 101)
    assert result.change == pytest.approx(12.5 * 100 / 101)
    assert result.opponent.change == pytest.approx(-25 * 100 / 101)
    assert result.edition is None


def test_the_textbook_formula_keeps_its_halves():
    result = game(1000, 1000, 1, k=25, opponent_k=25, method="logistic")
    assert (result.new_rating, result.opponent.new_rating) == (1012.5, 987.5)


def test_the_textbook_formula_survives_the_widest_gap():
    assert game(-1_000_000, 1_000_000, method="logistic").expected == pytest.approx(0)


def test_an_old_event_and_a_low_rating_are_calculated_with_a_note():
    result = game(1100, 1700, 1, k=20, date="2021-12-31")
    assert (result.change, str(result.edition)) == (Decimal("18.4"), "2018-08-01")
    assert "before_2022" in codes(result)
    assert "ratings_below_floor" in codes(game(999, 1700, date="2021-12-31"))
    assert "before_2022" not in codes(game(1100, 1700, date="2022-01-01"))


@pytest.mark.parametrize(("rating", "warned"), [(1409, True), (1410, False)])
def test_dropping_under_the_floor_is_noted(rating, warned):
    assert ("drops_below_floor" in codes(game(rating, rating, 0, k=20))) is warned


@pytest.mark.parametrize(
    ("args", "options", "code", "field"),
    [
        ((18500, 1600), {}, "rating_out_of_range", "rating"),
        ((1500, "nan"), {}, "not_a_rating", "opponent"),
        ((1500, float("inf")), {"method": "logistic"}, "not_a_rating", "opponent"),
        ((1500.5, 1600), {}, "rating_not_whole", "rating"),
        (("1.850", 1600), {"method": "logistic"}, "ambiguous_number", "rating"),
        ((1500, 1600, "D"), {}, "ambiguous_d", "result"),
        ((1500, 1600, "+"), {}, "game_not_played", "result"),
        ((1500, "unrated"), {}, "game_with_unrated", "opponent"),
        ((1500, 1600), {"k": 0}, "whole_number", "k"),
        ((1500, 1600), {"opponent_k": "12,5"}, "whole_number", "opponent_k"),
        ((1500, 1600), {"date": "2026-02-30"}, "not_a_date", "date"),
        ((1500, 1600), {"method": "glicko"}, "not_a_choice", "method"),
    ],
)
def test_bad_input(args, options, code, field):
    with pytest.raises(InputError) as caught:
        game(*args, **options)
    assert (caught.value.code, caught.value.field) == (code, field)


@pytest.mark.parametrize(("rating", "k", "rounded"), [(1500.5, 2, 1500), (1500, 1, 1499)])
def test_how_the_textbook_formula_rounds_a_half(rating, k, rounded):
    result = game(rating, rating, 0, k=k, method="logistic")
    assert (result.new_rating, result.rounded_rating) == (1499.5, rounded)


@pytest.mark.parametrize(("rating", "warned"), [(1409, True), (1410, False)])
def test_all_three_outcomes_warn_of_a_loss_that_drops_under_the_floor(rating, warned):
    # A loss to an equal costs 20 × 0.5.
    assert ("with_a_loss" in codes(game(rating, rating, k=20))) is warned
