import pytest

import elocuente
from elocuente import InputError
from tests.support import codes


@pytest.mark.parametrize(
    ("rating", "facts", "k", "reason"),
    [
        (1800, {"born": 1980, "games_played": 29}, 40, "k_newcomer"),
        (1800, {"born": 1980, "games_played": 30}, 20, "k_usual"),
        (1800, {"games_played": 0}, 40, "k_newcomer"),
        (2399, {}, 20, "k_usual"),
        (2400, {"games_played": 9, "born": 2012}, 10, "k_top"),
        (2380, {"peak": 2405}, 10, "k_top"),
        (2100, {"born": 2008, "games_played": 100, "date": "2026-12-31"}, 40, "k_junior"),
        (2100, {"born": 2008, "games_played": 100, "date": "2027-01-01"}, 20, "k_usual"),
        (2299, {"born": 2012, "peak": 2299}, 40, "k_junior"),
        (2250, {"born": 2012, "peak": 2300}, 20, "k_usual"),
        (2450, {"rate": "blitz"}, 10, "k_top"),
        (1600, {"rate": "blitz", "games_played": 5}, 40, "k_newcomer"),
        (2450, {"rate": "rapid", "date": "2022-09-30"}, 20, "k_for_all"),
        (2450, {"rate": "rapid", "date": "2022-10-01"}, 10, "k_top"),
        (2450, {"date": "2022-09-30"}, 10, "k_top"),
    ],
)
def test_which_k_and_why(rating, facts, k, reason):
    result = elocuente.k_factor(rating, **{"date": "2026-06-01", **facts})
    assert (result.k, result.steps[0].code) == (k, reason)


@pytest.mark.parametrize(
    ("rating", "facts", "unknown"),
    [
        (1800, {}, ["born", "games_played", "peak"]),
        (2300, {}, ["games_played", "peak"]),
        (1800, {"born": 2015}, ["peak"]),
        (1800, {"born": 1980, "games_played": 99, "peak": 1800}, []),
        (2400, {}, []),
    ],
)
def test_only_the_missing_facts_that_matter_are_named(rating, facts, unknown):
    result = elocuente.k_factor(rating, date="2026-06-01", **facts)
    assert [fact.name for each in result.notes for fact in each.values["facts"]] == unknown


def test_a_change_says_where_its_k_came_from():
    assumed = elocuente.game(1800, 1800, 1)
    assert (assumed.k, assumed.k_source, codes(assumed)[0]) == (20, "assumed", "k_assumed")
    derived = elocuente.game(1800, 1800, 1, games_played=10)
    assert (derived.k, derived.k_source) == (40, "facts")


@pytest.mark.parametrize(
    "facts", [{"peak": 1700}, {"born": 2030}, {"born": 8}, {"games_played": -1}]
)
def test_impossible_facts_are_refused(facts):
    with pytest.raises(InputError) as caught:
        elocuente.k_factor(1800, date="2026-06-01", **facts)
    assert caught.value.field in facts
