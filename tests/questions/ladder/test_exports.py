import csv
import io
import re
import zipfile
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
    charts = [ElementTree.fromstring(each.svg) for each in blocks if isinstance(each, Chart)]
    lines = [len(each.findall("{*}polyline")) for each in charts]
    assert lines == ([] if system == "fit" else [1 if player else 5])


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
        assert set(re.findall(r'<a href="([^"#]+)"', page)) <= pages.keys()
        assert re.findall(r'href="#([^"]+)"', page) == re.findall(r'<h2 id="([^"]+)"', page)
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


def tables_of(page):
    bodies = re.findall(r"<tbody>(.*?)</tbody>", page.decode(), re.DOTALL)
    rows = ([re.findall(r"<td.*?>(.*?)</td>", row) for row in body.split("\n")] for body in bodies)
    return [[[re.sub("<.*?>", "", cell) for cell in row] for row in each if row] for each in rows]


def test_a_site_opens_on_the_standings_the_latest_results_and_the_movers():
    games = sheet("2026-01-09,Ana,Bo,1", "2026-01-16,Cy,Ana,1", "2026-01-16,Bo,Ana,1")
    pages = dict(ladder_site.site_pages(ladder(games, since="7d", min_games=2), ENGLISH))
    standings, latest, earlier, movers, unranked = tables_of(pages.pop("index.html"))
    # Ana is 1510 after the first week, then 1499.71 and 1489.43.
    assert [row[:4] for row in standings] == [
        ["1", "Bo", "1500", "+10"],
        ["2", "Ana", "1489", "-21"],
    ]
    assert latest == [["Bo", "1-0", "Ana"], ["Cy", "1-0", "Ana"]]
    assert earlier == [["Ana", "1-0", "Bo"]]
    assert [row[:2] for row in movers] == [["Bo", "+10"], ["Ana", "-21"]]
    assert [row[:2] for row in unranked] == [["Cy", "1510"]]
    own = tables_of(next(page for name, page in pages.items() if "-ana-" in name))[0]
    assert [(row[1], row[-1]) for row in own] == [("Bo", "1489"), ("Cy", "1500"), ("Bo", "1510")]


@pytest.mark.parametrize(
    "options",
    [{"teams": True}, {"teams": True, "min_games": 9}, {"system": "fit", "split_at": "none"}],
)
def test_every_export_of_teams_and_of_the_fit_is_known_as_our_own(options, tmp_path):
    games = undated("Ana/<b>,Bo/Cy,1", "Ana/Bo,<b>/Cy,0.5")
    for player, name in (
        (None, "all.csv"),
        ("Ana/Bo" if "system" in options else "Ana", "one.xlsx"),
    ):
        result, path = ladder(games, player=player, **options), str(tmp_path / name)
        EXPORTS.save(result, path, ENGLISH, "ladder", force=False)
        EXPORTS.check(path, [], force=False)
    with zipfile.ZipFile(io.BytesIO(EXPORTS.content(result, "zip", ENGLISH))) as archive:
        index = archive.read("index.html").decode()
        assert {*re.findall(r'<a href="([^"#]+)"', index), "index.html"} == set(archive.namelist())
    assert "<b>" not in index
