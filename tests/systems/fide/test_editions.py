from datetime import date, timedelta

import pytest

from elocuente.core.games import Rate
from elocuente.systems.fide.editions import edition_notes, edition_on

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
def test_an_event_before_2022_takes_the_edition_of_march_2024_with_a_note(rate):
    first_day = date(2022, 1, 1)
    assert edition_on(first_day, rate).starts == first_day
    assert edition_notes(first_day) == []
    assert edition_on(first_day - A_DAY, rate).starts == date(2024, 3, 1)
    assert [each.code for each in edition_notes(first_day - A_DAY)] == ["before_2022"]
