"""A few dozen published results that every clone has. The fixture credits each one."""

import tomllib
from decimal import ROUND_HALF_UP, Decimal

import pytest

import elocuente
from tests.support import FIXTURES

PUBLISHED = tomllib.loads((FIXTURES / "published.toml").read_text(encoding="utf-8"))


def facts(case, *names):
    return {name: case[name] for name in ("games", "date", "rate", *names)}


@pytest.mark.parametrize("case", PUBLISHED["events"])
def test_an_event(case):
    printed = Decimal(case["change"])  # Vega prints whole points
    change = elocuente.tournament(**facts(case, "rating", "k")).change
    assert change.quantize(printed, ROUND_HALF_UP) == printed


@pytest.mark.parametrize("case", PUBLISHED["periods"])
def test_a_period(case):
    result = elocuente.period(**facts(case, "rating", "k"))
    assert (result.k, result.change) == (case["k_used"], Decimal(case["change"]))


@pytest.mark.parametrize("case", PUBLISHED["first_ratings"])
def test_a_first_rating(case):
    assert elocuente.first_rating(**facts(case)).new_rating == case["rating"]


@pytest.mark.parametrize("case", PUBLISHED["performances"])
def test_a_performance(case):
    assert elocuente.performance(case["opponents"], points=case["points"]).fide == case["fide"]
