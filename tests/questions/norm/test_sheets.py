"""What `elo norm -o` saves."""

import csv
import re
from html import unescape

import pytest

from tests.norm_events import circle, trf
from tests.support import elo

# Player 0 beats all but the last, and so does player 1, who has lost to player 0.
FIELD = [
    *(("FM", 2380, "ESP"), ("FM", 2400, "ESP"), ("GM", 2500, "FRA"), ("GM", 2520, "FRA")),
    *(("GM", 2540, "GER"), ("IM", 2450, "ITA"), ("IM", 2430, "ITA"), ("WGM", 2350, "ESP")),
    *(("", 2300, "ESP"), ("", 1900, "POR")),
]
ROUNDS = circle(10, lambda one, other: "1" if one < 2 and other < 9 else "=")
RECORDS = "032 ESP", "052 2026/03/09", "102 Quiroga, <b>Elsa</b>", "122 90+30"


@pytest.fixture
def saved(tmp_path):
    def save(name, *options, players=FIELD):
        (tmp_path / "event.trf").write_bytes(trf(players, ROUNDS, *RECORDS))
        assert elo("norm", tmp_path / "event.trf", "-o", tmp_path / name, *options).status == 0
        return (tmp_path / name).read_text(encoding="utf-8-sig")

    return save


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html.partition("<body")[2])).split())


def test_the_sheet_has_the_forms_figures(saved):
    html = saved("norm.html", "--player", "#1", "--title", "GM")
    assert "<b>Elsa" not in html
    for figures in (
        "Last day 2026-03-09 Chief arbiter, and id Quiroga, <b>Elsa</b> Time control 90+30",
        "Games 9 Federations 5 Opponents not of the player's federation 6",
        "Opponents of the host federation 3 Rated opponents 9 Titled opponents 7",
        "GM / IM / WGM / WIM / FM / WFM 3 / 2 / 1 / 0 / 1 / 0",
        "Jugador 9 POR 1900 2200 0.5 2 Jugador 1 ESP FM 2400 2400 1",
        # With the 1900 raised to 2200, they add up to 21690. 7 of 9 are worth +220, and 6.5 +166.
        "average 2410 Score required 7 Score achieved 8.5 Above the score required 1.5",
        "This is not a certificate.",
    ):
        assert figures in words(html)


def test_a_sheet_for_a_norm_that_was_missed_says_by_how_much(saved):
    # The opponents average 2386. 5.5 of 9 would be worth +80, and 5 only +43.
    sheet = words(saved("norm.html", "--player", "#6", "--title", "IM"))
    assert "Score required 5.5 Score achieved 3.5 Above the score required -2" in sheet


def test_no_score_is_required_while_games_are_open(saved):
    sheet = words(saved("norm.html", "--player", "#6", "--title", "IM", "--rounds", "11"))
    assert "Score required Score achieved 3.5" in sheet


def test_there_is_a_sheet_for_each_norm(saved):
    headings = re.findall("<h1.*?>(.*?)</h1>", saved("norms.html"))
    assert headings == ["GM norm · Jugador 0", "GM norm · Jugador 1"]


def test_the_opponents_as_a_table(saved):
    rows = list(csv.DictReader(saved("norm.csv", "--player", "#1", "--title", "GM").splitlines()))
    assert len(rows) == 9
    (lowest,) = (row for row in rows if row["Name"] == "Jugador 9")
    assert (lowest["Rating"], lowest["Counts as"], lowest["Result"]) == ("1900", "2200", "0.5")


def test_with_no_norm_the_page_says_so(saved):
    weak = [("", 1900, federation) for *_, federation in FIELD]
    assert "Nobody" in words(saved("norms.html", players=weak))
