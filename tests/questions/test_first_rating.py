import pytest

import elocuente
from tests.support import codes

EXAMPLE = "1850:1 1920:1 2010:0 1780:1 1900:="


def first(games, date="2026-06-01"):
    return elocuente.first_rating(games, date=date)


@pytest.mark.parametrize(
    ("games", "date", "rating"),
    [
        (EXAMPLE, "2024-03-01", 1968),  # 13060 / 7 = 1865.71, and 4.5 / 7 is 64 %: + 102
        (EXAMPLE, "2024-02-29", 1932),  # 1892 + 2 × 20
        ("1500:1 " * 3 + "1500:0 " * 2, "2026-06-01", 1636),  # 11100 / 7 = 1585.71, 57 %: + 50
        ("1500:= " * 5, "2023-01-01", 1500),
        ("1500:1 " * 2 + "1500:0 " * 3, "2023-01-01", 1428),  # 40 %: - 72
        ("2300:1 " * 5, "2023-01-01", 2400),  # no maximum then
        ("1000:= " * 5, "2023-01-01", 1000),  # the floor of the time
    ],
)
def test_the_formula_of_each_edition(games, date, rating):
    assert first(games, date).new_rating == rating


def test_it_is_2200_at_most():
    result = first("2300:1 " * 4 + "2300:=")
    assert (result.new_rating, codes(result)) == (2200, ["first_capped"])
    # 15400 / 7 is exactly 2200, which the maximum does not change.
    assert codes(first("2360:= " * 5)) == []


def test_four_games_give_none():
    result = first("1800:= " * 4 + "unrated:1 1800:+")
    assert (result.new_rating, result.game_count, result.games_missing) == (None, 4, 1)
    assert result.provisional == 1800


def test_under_the_floor_it_is_not_published():
    # 10600 / 7 = 1514.29, and 1.5 / 7 is 21 %: - 230.
    result = first("1400:= " + "1400:0 " * 4)
    assert (result.new_rating, result.provisional, result.games_missing) == (None, 1284, 0)
    assert codes(result) == ["first_under_floor"]


def test_only_a_first_event_with_no_points_is_dropped():
    assert first(f"1500:0 1500:0 unrated:1 / {EXAMPLE}").new_rating == 1968
    assert first(f"{EXAMPLE} / 1500:0").game_count == 6
    assert first(f"1500:0 / 1500:0 / {EXAMPLE}").game_count == 6
    nothing = first("1500:0 " * 5)
    assert (nothing.game_count, nothing.points, nothing.games_missing) == (0, 0, 5)
    assert nothing.provisional is None


@pytest.mark.parametrize(("earliest", "count"), [("2024-05-01", 5), ("2024-04-30", 3)])
def test_the_pool_spans_26_months(earliest, count):
    dates = ["2026-06-15"] * 3 + [earliest] * 2
    rows = [{"event": day, "date": day, "opponent": 1800, "result": "½"} for day in dates]
    assert elocuente.first_rating(rows).game_count == count
