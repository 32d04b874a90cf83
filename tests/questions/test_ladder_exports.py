import csv
import io
import re
from xml.etree import ElementTree

import openpyxl
import pytest

from elocuente.core.reasons import InputError
from elocuente.questions.ladder import QUESTION
from elocuente.questions.ladder import site as ladder_site
from elocuente.questions.ladder.answer import ladder
from elocuente.questions.ladder.exports import EXPORTS
from elocuente.render.charts import round_ticks
from elocuente.render.document import Chart, Table
from elocuente.render.language import LANGUAGES, Words
from elocuente.render.text import as_text
from elocuente.systems.registry import LADDER_SYSTEMS
from tests.ladder_support import sheet, undated
from tests.support import ROOT

CLUB = ROOT / "examples" / "club-results.csv"
ENGLISH = Words("en")
AWKWARD = undated("=1+1,<b>Bo</b>,1", "../index,index,0", "Ana,ana,1", "李,王,1")


@pytest.mark.parametrize("system", LADDER_SYSTEMS)
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("player", [None, "Ana"])
def test_every_layout_is_worded_and_drawn(system, language, player):
    result = ladder(CLUB, system=system, player=player, compare=True)
    blocks = QUESTION.blocks(result, Words(language), illustrated=True)
    assert not re.search(r"ladder_|\{|None", as_text(blocks))
    (chart,) = (each for each in blocks if isinstance(each, Chart))
    lines = ElementTree.fromstring(chart.svg).findall("{*}polyline")
    assert len(lines) == (1 if player else 5)


def test_the_first_table_is_the_standings():
    result = ladder(CLUB, compare=True)
    table = next(each for each in QUESTION.layout(result, ENGLISH) if isinstance(each, Table))
    assert [row[1] for row in table.rows] == [each.name for each in result.players]


@pytest.mark.parametrize("games", [undated("A,B,0.5"), sheet("2026-01-01,A,B,0.5"), AWKWARD])
def test_charts_of_very_little(games):
    (chart,) = (
        b for b in QUESTION.blocks(ladder(games), ENGLISH, illustrated=True) if isinstance(b, Chart)
    )
    assert ElementTree.fromstring(chart.svg).find("{*}polyline") is not None


def test_round_ticks():
    assert round_ticks(1482, 1709) == [1400, 1500, 1600, 1700, 1800]


def test_csv():
    content = EXPORTS.content(ladder(sheet("2026-01-09,=1+1,Bo,1"), k=25), "csv", ENGLISH)
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
    assert rows[1] == ["1", "'=1+1", "1512.5", "1", "1", "0", "0", "", "", "2026-01-09"]


def test_xlsx():
    result = ladder(CLUB, system="glicko2", player="Mei", compare=True)
    book = openpyxl.load_workbook(io.BytesIO(EXPORTS.content(result, "xlsx", ENGLISH)))
    assert book.sheetnames == ["History", "Standings", "Systems"]
    assert book["Standings"]["C2"].value == round(result.players[0].rating, 2)


def test_a_site_has_a_page_for_each_player_and_no_broken_link():
    pages = dict(ladder_site.site_pages(ladder(AWKWARD), ENGLISH))
    assert len(pages) == 1 + 8
    for name, content in pages.items():
        page = content.decode()
        assert re.fullmatch(r"[a-z0-9-]+\.html", name)
        assert set(re.findall(r'<a href="([^"]+)"', page)) <= pages.keys()
        assert "<svg" in page
        assert "<b>" not in page
        assert "never meets" not in page


def test_a_players_address_survives_new_results():
    before = dict(ladder_site.site_pages(ladder(undated("Ana,Bo,1")), ENGLISH))
    after = dict(ladder_site.site_pages(ladder(undated("Ana+,Bo,1", "Bo,Ana,1")), ENGLISH))
    assert before.keys() < after.keys()


def test_a_site_has_a_limit(monkeypatch):
    monkeypatch.setattr(ladder_site, "MOST_SITE_PLAYERS", 3)
    with pytest.raises(InputError, match="ladder_site_too_large"):
        next(ladder_site.site_pages(ladder(CLUB), ENGLISH))
