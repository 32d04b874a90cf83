"""A command replaces only an empty file or its own earlier export, unless it is forced."""

import shutil
from pathlib import Path

import openpyxl
import pytest

from tests.support import FIXTURES, ROOT, elo, elo_error, elo_json

REPORT = ("report", ROOT / "examples" / "open.trf")
LADDER = ("ladder", ROOT / "examples" / "club-results.csv")
NORM = ("norm", ROOT / "src/elocuente/web/static/example.trf")
SEASON = ("season", 1850, ROOT / "examples" / "partidas.csv", "--k", 20)
COMMANDS = {"report": REPORT, "ladder": LADDER, "norm": NORM, "season": SEASON}
STORED = sorted((FIXTURES / "stored" / "exports").iterdir())


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def assert_needs_force(command, name):
    before = Path(name).read_bytes()
    error = elo_error(*command, "-o", name)
    assert (error["field"], "--force" in error["text"]) == ("output", True)
    assert Path(name).read_bytes() == before
    assert elo(*command, "-o", name, "--force").status == 0
    assert Path(name).read_bytes() != before


@pytest.mark.parametrize("name", ["results.csv", "results.xlsx", "results.html"])
def test_a_report_keeps_off_the_users_files(name):
    shutil.copy(LADDER[1], name)
    assert_needs_force(REPORT, name)


@pytest.mark.parametrize("command", [REPORT, LADDER])
def test_an_empty_file_is_replaced(command):
    Path("out.csv").touch()
    assert elo(*command, "-o", "out.csv").status == 0


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.name)
def test_a_stored_export_is_its_own_commands_alone(path):
    owner = path.name.partition("-")[0]
    shutil.copy(path, path.name)
    assert elo(*COMMANDS["ladder" if owner == "report" else "report"], "-o", path.name).status == 2
    assert elo(*COMMANDS[owner], "-o", path.name).status == 0


def test_a_stored_site_is_replaced_and_only_its_own_pages_go():
    shutil.copytree(FIXTURES / "stored" / "site-version-2", "site")
    pages = {*Path("site").rglob("*.html")} - {Path("site/index.html")}
    Path("site/CNAME").write_text("club.example")
    assert elo(*LADDER, "-o", "site").status == 0
    assert [each.exists() for each in (*pages, Path("site/CNAME"))] == [False, False, True]


def test_a_stored_players_sheet_opens_whole():
    sheet = FIXTURES / "stored" / "players-sheet-es.csv"
    answer = elo_json(
        "ladder", ROOT / "examples" / "padel.csv", "--settings", sheet, "--player", "Ana"
    )
    assert (answer["history"]["name"], answer["history"]["start"]) == ("Ana Ruiz", 1720)
    assert len(answer["players"]) == 5


@pytest.mark.parametrize("command", [REPORT, LADDER])
@pytest.mark.parametrize("line", [0, 1])
def test_a_column_that_was_added_is_kept(command, line):
    elo(*command, "-o", "out.csv")
    lines = Path("out.csv").read_bytes().splitlines()
    lines[line] += b",Paid"
    Path("out.csv").write_bytes(b"\n".join(lines))
    assert_needs_force(command, "out.csv")


@pytest.mark.parametrize("command", [REPORT, LADDER])
@pytest.mark.parametrize("change", ["formula", "hidden sheet"])
def test_what_was_added_to_a_workbook_is_kept(command, change):
    elo(*command, "-o", "out.xlsx")
    book = openpyxl.load_workbook("out.xlsx")
    if change == "formula":
        book.active["BA3"] = "=1+1"
    else:
        book.create_sheet("Fees").sheet_state = "hidden"
    book.save("out.xlsx")
    assert_needs_force(command, "out.xlsx")


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx", "out.html"])
def test_a_report_and_a_norm_each_replace_only_their_own(name):
    assert [elo(*NORM, "-o", name).status for _ in range(2)] == [0, 0]
    assert_needs_force(REPORT, name)
    assert elo(*REPORT, "--tiebreaks", "DE,BH,DE", "--prizes", "-o", name).status == 0
    assert elo(*REPORT, "-o", name).status == 0
    assert_needs_force(NORM, name)


def test_a_report_keeps_off_a_ladders_page():
    elo(*LADDER, "-o", "site")
    assert_needs_force(REPORT, "site/index.html")


@pytest.mark.parametrize("command", ["report", "ladder"])
def test_not_even_force_writes_over_the_input(command):
    shutil.copy(LADDER[1], "games.csv")
    assert elo(command, "games.csv", "-o", "games.csv", "--force").status == 2
    assert Path("games.csv").read_bytes() == LADDER[1].read_bytes()


def test_the_page_and_a_ladder_do_not_erase_each_other(
    built_page,
):
    elo(*LADDER, "-o", "site")
    pages = list(Path("site").glob("player-*"))
    assert elo("web", "--export", "site").status == 2
    assert elo("web", "--export", "site", "--force").status == 0
    Path("site/es/mine.txt").write_text("mine")
    assert elo("web", "--export", "site").status == 0
    assert elo(*LADDER, "-o", "site").status == 2
    assert all(each.exists() for each in (*pages, Path("site/es/mine.txt")))
