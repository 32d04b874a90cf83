import shlex
from pathlib import Path

import pytest

from elocuente.render.sheets import Sheet, as_xlsx
from tests.ladder_support import sheet
from tests.support import codes, elo, elo_error, elo_json

GAMES = sheet("2026-01-09,Ana,Bo,1")


@pytest.fixture(autouse=True)
def _beside_the_results(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("games.csv").write_bytes(GAMES)


def test_json():
    answer = elo_json("ladder", "games.csv", "--k", "25", "--start", "1000", "--player", "bo")
    assert answer["game_count"] == 1
    found = [(each["name"], each["rating"], each["game_count"]) for each in answer["players"]]
    assert found == [("Ana", 1012.5, 1), ("Bo", 987.5, 1)]
    assert answer["history"]["games"][0]["change"] == -12.5


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_example_runs_as_it_says(language):
    advice = elo("ladder", "--example", "-o", "my club", "--lang", language).out.splitlines()[-1]
    answer = elo_json(*shlex.split(advice)[1:])
    assert (answer["game_count"], len(answer["players"])) == (12, 5)
    assert codes(answer) == ["read_results_sheet"]


def test_the_example_overwrites_nothing():
    Path("settings.toml").write_text("mine")
    assert elo_error("ladder", "--example")["code"] == "ladder_example_exists"
    assert Path("settings.toml").read_text() == "mine"
    assert not Path("results.csv").exists()


def test_a_toml_file_among_the_results_is_the_settings():
    written = elo_json("ladder", "--example")
    assert elo_json("ladder", written["settings"], written["results"])["title"]


@pytest.mark.parametrize("output", ["out.csv", "OUT.XLSX", "site", "club.example/"])
def test_an_export_replaces_an_earlier_one(output):
    assert elo("ladder", "games.csv", "-o", output, "--lang", "es").status == 0
    assert elo("ladder", "games.csv", "-o", output, "--player", "Ana").status == 0
    assert elo("ladder", "games.csv", "-o", output).status == 0
    assert Path(output).exists()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("games.csv", GAMES),
        ("last-year.csv", GAMES),
        ("latin.csv", "Muñoz".encode("cp1252")),
        ("book.xlsx", as_xlsx(Sheet("Standings", ["white", "black"], [["A", "B"]]))),
        ("broken.xlsx", b"PK"),
        ("club.toml", b"version = 1"),
        ("results", GAMES),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_users_files_are_never_written_over(name, content):
    Path(name).write_bytes(content)
    assert elo_error("ladder", "games.csv", "-o", name)["field"] == "output"
    assert Path(name).read_bytes() == content


def test_an_export_that_is_now_the_players_sheet_is_kept():
    elo("ladder", "games.csv", "-o", "out.csv")
    error = elo_error("ladder", "games.csv", "--settings", "out.csv", "-o", "./out.csv")
    assert error["code"] == "output_is_input"


def test_a_site_does_not_take_over_the_users_folder():
    assert elo_error("ladder", "games.csv", "-o", ".")["code"] == "folder_in_use"


def test_a_site_is_not_written_over_a_page_that_is_being_read():
    Path("site").mkdir()
    page = "<table><tr><th>White<th>Black<th>Result\n<tr><td>Ana<td>Bo<td>1-0</table>"
    Path("site/index.html").write_text(page)
    assert elo("ladder", "site/index.html").status == 0
    error = elo_error("ladder", "site/index.html", "-o", "site", "--force")
    assert error["code"] == "output_is_input"
    assert Path("site/index.html").read_text() == page


def test_a_period_system_names_the_cure():
    Path("plain.csv").write_text("winner,loser\nA,B\n")
    run = elo("ladder", "plain.csv", "--system", "glicko2")
    assert run.status == 2
    assert "plain.csv" in run.err
    assert "`date` column" in run.err
