"""Texts say what a person needs, and the JSON keeps the rest."""

import re
from itertools import count

import pytest

import elocuente
from elocuente import explain
from tests.support import ROOT, codes, elo, elo_json


def test_the_textbook_is_shown_only_where_it_rounds_to_another_rating():
    # At +500 the table's capped 0.92 gives +1.60, and the formula's 0.947 gives +1.06.
    assert "Textbook formula +1.06 (2001)" in flat(elo("game", 2000, 1500, 1, "--k", 20).out)
    assert "Textbook" in elo("game", 2000, 1500, "--k", 20).out
    for args in (["game", 1500, 1600, 1], ["game", 1500, 1600], ["period", 1500, "1600:1"]):
        assert "extbook" not in elo(*args).out
    assert elo_json("game", 1500, 1600, 1)["logistic"]["rounded_rating"] == 1513


def test_the_other_performances_belong_to_that_question():
    games = ("1850:1", "1920:0")
    assert "Logistic" in elo("performance", *games).out
    assert "Logistic" not in elo("tournament", 1900, *games).out
    assert elo_json("tournament", 1900, *games)["performance"]["logistic"] == 1885


@pytest.mark.parametrize(
    ("date", "opponent", "remark"),
    [
        ("2026-01-10", 1600, "-3.60 is rounded once to -4"),
        ("2026-01-10", 1536, "-4.50 is rounded once, a half going away from zero, to -5"),
        ("2018-01-10", 1536, "-4.50 is rounded once, a half going up, to -4"),
    ],
)
def test_a_half_is_mentioned_only_where_there_was_one(date, opponent, remark):
    # The table expects 0.36 at -100 and 0.45 at -36.
    assert remark in flat(explain(elocuente.game(1500, opponent, 0, k=10, date=date)))


def test_a_count_stands_for_a_long_list_of_rows():
    result = elocuente.ladder([("Ana", "Bo", "1-0"), *[("Ana", "Bo", "+/-")] * 576])
    assert "576 forfeits" in explain(result)
    assert "row 11…" in next(e.text for e in result.notes if e.code == "ladder_not_rated")


def test_a_count_stands_for_many_notes_of_a_kind():
    names = (f"{n}{'abcdefg'[n % 7] * 5}{n}" for n in count(100))
    result = elocuente.ladder([(next(names), next(names), 1) for _ in range(30)])
    assert explain(result).partition("\nPlayers")[0].count("A group of") == 1
    assert "28 more like that" in explain(result)
    assert codes(result).count("ladder_group_apart") == 10


@pytest.mark.parametrize(
    "line",
    ["report open.trf", "ladder club-results.csv", "season 1850 season.csv", "ranking padel.csv"],
)
def test_the_working_and_the_routine_notes_wait_for_explain(line, monkeypatch):
    monkeypatch.chdir(ROOT / "examples")
    brief, whole = (elo(*line.split(), *more).out for more in ((), ["--explain"]))
    answer, _, offer = brief.rstrip().rpartition("\n\n")
    assert offer == "For the working and the notes, add --explain."
    assert whole.startswith(f"{answer}\n\nWorking\n")
    assert "\nNotes\n" in whole
    assert "\nNotes\n" not in answer
    assert elo_json(*line.split()) == elo_json(*line.split(), "--explain")


def test_a_calculator_keeps_its_working():
    assert "\nWorking\n" in elo("tournament", 1900, "1850:1", "--k", 20).out


def test_the_report_for_the_wall_has_no_working_and_names_no_option(tmp_path):
    event, saved = ROOT / "examples" / "open.trf", tmp_path / "wall.html"
    assert "(--list)" in elo("report", event, "--prizes", "--explain", "-o", saved).out
    page = saved.read_text(encoding="utf-8").partition("<main")[2]
    assert all(each in page for each in ("Standings", "Prizes", "K is assumed"))
    assert not re.search("Working|Notes|--[a-z]", page)


def flat(text):
    return " ".join(text.split())
