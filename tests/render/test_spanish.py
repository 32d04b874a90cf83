"""Spanish as players write it, in texts and pages. Sheets keep what programs read."""

import datetime
import re

import pytest

from elocuente.cli.aliases import SPANISH_NAMES
from elocuente.render.language import Words
from tests.support import ROOT, elo, elo_json

EXAMPLES = ROOT / "examples"
SEASON = ("season", 1850, EXAMPLES / "season.csv", "--as-of", "2026-07-15", "--target", 1880)
REPORT = ("report", EXAMPLES / "open.trf")
LADDER = ("ladder", EXAMPLES / "club-results.csv")
NORM = ("norm", EXAMPLES / "norm-games.csv", "--federation", "ESP", "--event-kind", "swiss")
FOREIGN = re.compile(r"\b\d{4}-\d\d\b|\b(IM|FM|IA|FA)\b")


def spanish(*args):
    run = elo(*args, "--lang", "es")
    assert run.status == 0, run.err
    return run.out


@pytest.mark.parametrize(
    "args",
    [
        ("game", 1500, 1600, "--date", "2010-12-04"),
        ("tournament", "--from", EXAMPLES / "fide-page.txt"),
        ("period", 1850, EXAMPLES / "season.csv", "--rate", "standard"),
        ("season", 2290, "2500:1", "--date", "2026-03-06", "--k", 20),
        (*SEASON, "--month", "2026-03"),
        (*REPORT, "--player", "torreblanca", "--tiebreaks", "BH"),
        (*LADDER, "--min-games", 5, "--since", "2026-02-01"),
        (*LADDER, "--system", "fide", "--player", "Ana"),
        NORM,
        ("need", "--norm", "MI", "--from", EXAMPLES / "norm-last-round.csv", "--rounds", 10),
        ("players", "import", EXAMPLES / "players_mar26.txt"),
    ],
)
def test_no_answer_has_an_iso_date_or_an_english_title(args):
    assert FOREIGN.findall(spanish(*args)) == []


@pytest.mark.parametrize(
    ("args", "name"), [(SEASON, "a.html"), (REPORT, "a.html"), (NORM, "a.html"), (LADDER, "site")]
)
def test_nor_has_a_saved_page(args, name, tmp_path):
    spanish(*args, "-o", tmp_path / name)
    pages = [each.read_text("utf-8") for each in tmp_path.rglob("*.html")]
    assert pages
    assert FOREIGN.findall(re.sub("<[^>]*>", " ", "".join(pages))) == []


def test_a_day_a_month_and_a_name_that_is_neither():
    say, day = Words("es"), datetime.date(2026, 12, 4)
    assert [*map(say.date, (day, "2026-12", "Liga 2026-27"))] == [
        "04/12/2026",
        "12/2026",
        "Liga 2026-27",
    ]
    assert Words("en").date(day) == "2026-12-04"


def test_a_series_ends_as_its_last_word_asks():
    say = Words("es")
    lasts = "Ibáñez", "Hidalgo", "Hierro", "Luis"
    assert [say.series(("Ana", each))[4] for each in lasts] == [*"eeyy"]
    assert say.series(("Ana", "Óscar"), either=True) == "Ana u Óscar"


def test_a_month_can_be_typed_as_it_is_shown():
    assert elo_json(*SEASON, "--month", "03/2026") == elo_json(*SEASON, "--month", "2026-03")


@pytest.mark.parametrize(
    "args",
    [
        ("tournament", 1900, "1850:0.5", "1900:1"),
        ("glicko", "1500/200", "1400/30:0.5"),
        (*LADDER, "--player", "Ana"),
        NORM,
    ],
)
def test_a_draw_is_a_half(args):
    assert re.search(r"\d +½\s", spanish(*args))


def test_sheets_and_json_keep_what_programs_read(tmp_path):
    spanish(*LADDER, "--player", "Ana", "-o", tmp_path / "history.csv")
    assert re.search(r"\n2026-\d\d-\d\d;.*;0,5;", (tmp_path / "history.csv").read_text("utf-8"))
    spanish(*REPORT, "-o", tmp_path / "report.csv")
    assert ";FM;" in (tmp_path / "report.csv").read_text("utf-8")
    answer = elo_json(*REPORT, "--lang", "es")
    assert (answer["date"], answer["players"][0]["title"]) == ("2026-03-20", "FM")


def test_the_example_has_spanish_names_and_works(tmp_path):
    spanish("ladder", "--example", "-o", tmp_path)
    answer = elo_json("ladder", tmp_path / "resultados.csv", tmp_path / "ajustes.toml")
    assert {each["name"] for each in answer["players"]} == {
        *("Ana Ruiz", "Francisco Soler", "Elena Navarro", "Óscar Herrera", "Marta Ibáñez")
    }


@pytest.mark.parametrize(("name", "alias"), SPANISH_NAMES.items())
def test_a_command_answers_to_its_spanish_name(name, alias):
    group = ["jugadores"] * (name in ("import", "update", "find"))
    by_name, by_alias = (elo(*group, each, "--help").out for each in (name, alias))
    assert by_alias.partition("\n")[2] == by_name.partition("\n")[2] != ""
    assert f"{alias}, {name}" in spanish(*group, "--help")


def test_spanish_examples_and_cures_use_those_names():
    assert "elo jugadores actualizar" in spanish("players", "--help")
    assert "`elo periodo`" in spanish("tournament", 1900, "1850:1", "/", "2010:0")


def test_a_spanish_name_gives_the_same_answer():
    games = (1900, "1850:1", "/", "2010:0")
    assert elo_json("--lang", "en", "Período", *games) == elo_json("period", *games)
