import csv
import io

import openpyxl
import pytest

from tests.support import elo, elo_error, elo_json
from tests.trf_events import SPRING_OPEN, trf

NAMES = ("=1+1", "<b>Inés")


@pytest.fixture
def event(tmp_path):
    renamed = [(name, *rest) for name, (_, *rest) in zip(NAMES, SPRING_OPEN, strict=False)]
    path = tmp_path / "open.csv"
    path.write_bytes(trf([*renamed, *SPRING_OPEN[2:]]))
    return path


def saved(event, name, *options):
    run = elo("report", event, "-o", event.with_name(name), *options)
    assert run.status == 0, run.err
    return event.with_name(name).read_bytes()


def test_json_has_the_keys_of_the_contract(event):
    answer = elo_json("report", event)
    assert {"rounds", "games_played", "games_rated", "steps", "notes", "edition"} <= answer.keys()
    keys = "name rating k points change performance place tiebreaks".split()
    assert all(set(keys) <= player.keys() for player in answer["players"])


def test_all_figures_adds_the_tie_breaks_by_rating(event):
    [own] = elo_json("report", event, "--all-figures", "--tiebreaks", "BH", "--player", "4")[
        "players"
    ]
    assert list(own["tiebreaks"]) == ["BH", "ARO", "ARO/C1", "TPR", "PTP", "APRO", "APPO"]
    assert own["tiebreaks"]["ARO/C1"] == round((1946 + 2105 + 2370) / 3)
    assert "ahead on ARO" not in elo("report", event, "--all-figures", "--player", "4").out


def test_the_text_in_spanish(event):
    assert "Hacia el primer Elo" in elo("report", event, "--lang", "es").out
    assert "+6,80" in elo("report", event, "--lang", "es", "--player", "pablo").out


def test_csv(event):
    rows = list(csv.DictReader(io.StringIO(saved(event, "out.CSV").decode("utf-8-sig"))))
    assert [row["Name"] for row in rows[:2]] == ["'=1+1", "<b>Inés"]
    assert rows[3]["Change"] == "6.80"


def test_xlsx(event):
    book = openpyxl.load_workbook(io.BytesIO(saved(event, "out.xlsx", "--player", "#1")))
    assert book.sheetnames == ["Players", "Games", "Notes"]
    name, rating = book.active["B2"], book.active["F2"]
    assert (name.value, name.data_type, rating.value) == ("=1+1", "s", 2370)


@pytest.mark.parametrize("options", [(), ("--player", "#2"), ("--player", "marta")])
def test_html(event, options):
    page = saved(event, "out.html", *options).decode()
    assert "&lt;b&gt;Inés" in page
    assert "<b>" not in page
    assert "<svg" in page or "marta" in options


def test_a_file_without_ratings_still_has_a_chart(event):
    event.write_bytes(trf([("A", None, None, None, "2w1"), ("B", None, None, None, "1b0")]))
    assert b"Players on each score" in saved(event, "out.html")


def test_the_input_is_never_written_over(event, monkeypatch):
    before = event.read_bytes()
    assert elo_error("report", event, "-o", event)["code"] == "output_is_input"
    roundabout = event.parent / "none" / ".." / event.name
    assert elo_error("report", event, "-o", roundabout)["code"] == "output_is_input"
    with event.open() as redirected:
        monkeypatch.setattr("sys.stdin", redirected)
        assert elo_error("report", "-", "-o", event)["code"] == "output_is_input"
    assert event.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "code"), [("out.pdf", "output_kind_unknown"), ("none/out.csv", "cannot_write")]
)
def test_an_output_that_cannot_be_written(event, name, code):
    assert elo_error("report", event, "-o", event.parent / name)["code"] == code
