"""Published standings, and those of FIDE's checker, from a TRF to the report's rows."""

from collections import Counter

import pytest

from elocuente import report
from tests.support import SHARED, needs_shared, published
from tests.trf_events import Entrant, trf

CASES = published("standings") if SHARED.is_dir() else []
EDITIONS = {None: None, "old": "old", "2024-08": "2023"}


def as_trf(case):
    def cell(round_):
        return f"{round_['opponent'] or 0}{round_['colour'] or '-'}{round_['result']}"

    assert [each["number"] for each in case["players"]] == [*range(1, len(case["players"]) + 1)]
    players = [
        Entrant(f"P{p['number']}", p["rating"], rounds=" ".join(map(cell, p["rounds"])), place="")
        for p in case["players"]
    ]
    day = case["date"].replace("-", "/")
    return trf(players, "202 " + ",".join(case["tiebreaks"]), start=day, end=day)


def rows_of(case, **options):
    rules = EDITIONS[case.get("edition")]
    result = report(as_trf(case), tiebreak_rules=rules, event_kind=case["system"], **options)
    return sorted(result.players, key=lambda row: row.number)


@needs_shared
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_points_and_the_places(case):
    rows = rows_of(case)
    sharing = Counter(row.place for row in rows)
    for row, player in zip(rows, case["players"], strict=True):
        assert row.event_points == player["points"]
        # Programs number a shared place straight on.
        span = sharing[row.place] if case["kind"] == "published" else 1
        assert row.place <= player["place"] < row.place + span, row.name


@needs_shared
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_values(case):
    given = {code for player in case["players"] for code in player["values"]}
    rows = rows_of(case, tiebreaks=[*case["tiebreaks"], *sorted(given - {*case["tiebreaks"]})])
    for row, player in zip(rows, case["players"], strict=True):
        for code, value in player["values"].items():
            allowed = 0.0501 if code in case.get("rounded", ()) else 0
            ours = float(row.tiebreaks[code] or 0)
            assert ours == pytest.approx(value or 0, abs=allowed, rel=0), (row.name, code)
