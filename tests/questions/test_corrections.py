"""What the user knows better than a tournament's file."""

import pytest

import elocuente
from tests.support import codes, elo_error, elo_json

EVENT = b"""event,round,white,white_rating,black,black_rating,result
Open,1,Ana Gil,1800,Bo Li,1800,1-0
Open,1,Cy Do,1800,Ana Paz,1800,0-1
"""


def changes(corrections):
    result = elocuente.report(EVENT, corrections=corrections)
    return {each.name: float(each.change) for each in result.players}


def test_a_corrected_rating_reaches_the_opponent_and_a_k_only_its_player():
    sheet = b'nombre;elo;k\n"Gil, Ana";1900;\nCy Do;;40\n'
    assert changes(sheet) == {"Ana Gil": 7.2, "Bo Li": -7.2, "Cy Do": -20, "Ana Paz": 10}


def test_a_row_for_another_event_changes_nothing():
    rows = [
        {"event": "Cup", "name": "Ana Gil", "k": 40},
        {"event": "Open", "name": "Bo Li", "k": 10},
    ]
    assert [changes(rows)[name] for name in ("Ana Gil", "Bo Li")] == [10, -5]


def test_a_correction_of_someone_who_is_not_there_is_said():
    rows = [{"event": "Open", "name": "Eva Mora", "k": 40}]
    assert "corrections_unused" in codes(elocuente.report(EVENT, corrections=rows))


@pytest.mark.parametrize(
    ("sheet", "code", "line"),
    [
        ("name,k\nAna,40\n", "correction_of_nobody", 2),
        ("name,k\nBo Li,20\nCy Do,x\n", "whole_number", 3),
        ("a,b\n1,2\n", "not_corrections", None),
    ],
)
def test_the_command_names_the_row_that_it_cannot_apply(tmp_path, sheet, code, line):
    (event := tmp_path / "open.csv").write_bytes(EVENT)
    (own := tmp_path / "own.csv").write_text(sheet)
    error = elo_error("report", event, "--corrections", own)
    assert (error["code"], error["line"], "own.csv" in error["text"]) == (code, line, True)
    own.write_text("name,k\nBo Li,40\n")
    rows = elo_json("report", event, "--corrections", own)["players"]
    assert [each["change"] for each in rows if each["corrected"]] == [-20]
