"""Results that FIDE, chess-results and Vega published."""

from decimal import ROUND_HALF_UP, Decimal

import pytest

import elocuente
from tests.support import published


def pairs(games):
    return [(game["opponent"], game["score"]) for game in games]


def rows(events):
    return [
        {
            "event": number,
            "date": event["date"],
            "own_rating": event.get("rating"),
            "opponent_rating": game["opponent"],
            "result": game["score"],
        }
        for number, event in enumerate(events)
        for game in event["games"]
    ]


def assert_as_published(result, case, name):
    printed = Decimal(case["change"])
    assert result.change.quantize(printed, ROUND_HALF_UP) == printed, name
    for row, game in zip(result.games, case["games"], strict=True):
        assert "change" not in game or row.change == Decimal(game["change"]), name


@pytest.mark.parametrize(
    ("name", "count"), [("fide_events", 114), ("chess_results_events", 1), ("vega_events", 423)]
)
def test_events(name, count):
    cases = published(name)
    assert len(cases) == count
    for case in cases:
        result = elocuente.tournament(
            case["rating"], pairs(case["games"]), k=case["k"], date=case["date"], rate=case["rate"]
        )
        assert_as_published(result, case, case["id"])


def test_events_with_the_starred_ratings_that_fide_prints():
    cases = [c for c in published("fide_events") if any("starred" in g for g in c["games"])]
    assert cases
    for case in cases:
        games = [
            (f"{g.get('shown', g['opponent'])}{'*' if 'starred' in g else ''}", g["score"])
            for g in case["games"]
        ]
        result = elocuente.tournament(
            case["rating"], games, k=case["k"], date=case["date"], rate=case["rate"]
        )
        assert_as_published(result, case, case["id"])


def test_periods():
    cases = published("fide_periods")
    assert len(cases) == 33
    for case in cases:
        result = elocuente.period(
            case["rating"], rows(case["events"]), k=case["k"], rate=case["rate"]
        )
        assert (result.k, result.change) == (case["k_used"], Decimal(case["change"])), case["id"]
        assert "next_rating" not in case or result.rounded_rating == case["next_rating"]
        for ours, event in zip(result.tournaments, case["events"], strict=True):
            assert_as_published(ours, event, case["id"])


def test_first_ratings():
    cases = published("fide_first_ratings")
    ours = [elocuente.first_rating(rows(c["events"]), rate=c["rate"]).new_rating for c in cases]
    assert ours == [case["first_rating"] for case in cases]
    assert len(ours) == 3


def test_performances():
    cases = published("performances")
    assert len(cases) == 454
    for case in cases:
        result = elocuente.performance(case["opponents"], points=case["points"])
        for key in case.keys() & {"average", "fide", "exact"}:
            assert getattr(result, key) == case[key], case["id"]
