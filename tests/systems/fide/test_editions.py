from datetime import date, timedelta
from decimal import Decimal

import pytest

import elocuente
from elocuente.core.games import Rate
from elocuente.systems.fide.editions import edition_notes, edition_on
from tests.support import codes

FAST = (Rate.RAPID, Rate.BLITZ)
A_DAY = timedelta(days=1)


@pytest.mark.parametrize(
    ("day", "rates", "rule", "before", "after"),
    [
        (date(2022, 10, 1), FAST, "k_for_all", 20, None),
        (date(2024, 3, 1), Rate, "floor", 1000, 1400),
        (date(2024, 3, 1), Rate, "one_cap_per_event", True, False),
        (date(2024, 3, 1), Rate, "first_rating_adds_draws", False, True),
        (date(2024, 12, 1), FAST, "wide_gaps_unrated_above", None, 2600),
        (date(2025, 10, 1), [Rate.STANDARD], "uncapped_from", None, 2650),
    ],
)
def test_each_rule_changes_on_its_day_and_only_at_its_rates(day, rates, rule, before, after):
    for rate in Rate:
        values = [getattr(edition_on(start, rate), rule) for start in (day - A_DAY, day)]
        assert values == ([before, after] if rate in list(rates) else [None, None])


@pytest.mark.parametrize("rate", Rate)
def test_an_event_before_july_2014_takes_that_edition_with_a_note(rate):
    first_day = date(2014, 7, 1)
    assert edition_on(first_day - A_DAY, rate).starts == first_day
    days = (first_day - A_DAY, first_day, date(2021, 12, 31), date(2022, 1, 1))
    notes = [[each.code for each in edition_notes(day)] for day in days]
    assert notes == [["before_2014"], ["before_2022"], ["before_2022"], []]


@pytest.mark.parametrize(
    ("day", "rate", "k"),
    [("2017-06-30", "standard", 20), ("2017-07-01", "standard", 17), ("2017-06-30", "rapid", 17)],
)
def test_the_700_rule_comes_to_standard_in_july_2017(day, rate, k):
    assert elocuente.tournament(1800, [(1800, 1)] * 40, k=20, date=day, rate=rate).k == k


@pytest.mark.parametrize("rate", Rate)
@pytest.mark.parametrize(("day", "rating"), [("2018-07-31", 1800), ("2018-08-01", 1799)])
def test_a_negative_half_went_up_until_july_2018(day, rating, rate):
    # 35 points above the opponent expects 0.55, so a draw at K 10 is -0.5.
    assert elocuente.game(1800, 1765, 0.5, k=10, date=day, rate=rate).rounded_rating == rating


def test_a_large_half_went_up_too():
    # Eleven wins against a rating that expects 0.55 are 10 × 11 × 0.45, or 49.5.
    result = elocuente.tournament(1800, [(1765, 1)] * 11, k=10, date="2018-07-31")
    assert result.rounded_rating == 1850


@pytest.mark.parametrize(
    ("day", "rate", "opponents", "expected"),
    [
        ("2021-12-31", "standard", (2200, 2000), ("0.92", "0.92")),
        ("2022-01-01", "standard", (2200, 2000), ("0.98", "0.92")),
        ("2021-12-31", "blitz", (2200, 2000), ("0.98", "0.99")),
        ("2022-01-01", "blitz", (2200, 2000), ("0.98", "0.92")),
    ],
)
def test_wide_gaps_on_the_eve_of_2022(day, rate, opponents, expected):
    result = elocuente.tournament(2800, [(each, 1) for each in opponents], date=day, rate=rate)
    assert [each.expected for each in result.games] == [*map(Decimal, expected)]


def test_blitz_had_one_k_in_2019():
    result = elocuente.game(2800, 2200, 1, rate="blitz", date="2019-12-29", peak=2800)
    assert result.change == 20 * (1 - Decimal("0.98"))


def test_a_first_rating_of_2019_at_half_the_points_is_the_average():
    result = elocuente.first_rating("1500:1 1450:= 1400:0 1600:1 1350:0", date="2019-05-01")
    assert result.new_rating == (1500 + 1450 + 1400 + 1600 + 1350) // 5
    assert "first_old_rules" in codes(result)


@pytest.mark.parametrize(("year", "step"), [(2021, "k_until_birthday"), (2022, "k_junior")])
def test_the_year_of_the_18th_birthday_is_in_doubt_before_2022(year, step):
    result = elocuente.k_factor(1800, born=year - 18, date=f"{year}-06-01")
    assert (result.k, result.steps[0].code) == (40, step)
