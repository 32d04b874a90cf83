"""What every result does: as a dictionary, in a notebook, and saved."""

import re
import subprocess
import sys

import pytest

import elocuente
from tests.library.test_arguments import CALLS
from tests.support import ROOT, elo, elo_json

EXAMPLES = ROOT / "examples"
RESULTS, EVENT, SEASON = (EXAMPLES / n for n in ("club-results.csv", "open.trf", "season.csv"))
SQUAD = {"source": EVENT, "player": ["Torreblanca", "Enroque"], "as_of": "2026-07-15"}
EVERY_KIND = [
    *CALLS.items(),
    ("check", {"source": EVENT}),
    ("norm", {"source": ROOT / "src/elocuente/web/static/example.trf"}),
    ("season", {"rating": 1850, "source": SEASON}),
    ("season", SQUAD),
]


@pytest.mark.parametrize(("name", "arguments"), EVERY_KIND)
def test_any_result_is_a_dictionary_a_frame_and_a_page(name, arguments):
    result = getattr(elocuente, name)(**arguments)
    assert type(result) is getattr(elocuente, type(result).__name__)
    assert [each["text"] for each in result.to_dict()["notes"]] == [n.text for n in result.notes]
    pandas, polars = result.to_pandas(), result.to_polars()
    assert (list(pandas.columns), len(pandas)) == (polars.columns, len(polars))
    assert len(pandas) > 0
    assert all(
        kind.is_numeric() or str(kind) in ("String", "Boolean", "Date") for kind in polars.dtypes
    )
    assert re.search("<table>|<dl ", result._repr_html_())


def test_the_dictionary_is_the_json():
    def without_texts(data):
        return {key: each for key, each in data.items() if key not in ("steps", "notes")}

    data = elocuente.report(EVENT).to_dict()
    assert without_texts(data) == without_texts(elo_json("report", EVENT))
    assert {type(each["points"]) for each in data["players"]} == {float}


def test_a_notebook_gets_text_as_text_and_no_endless_table():
    rows = [(f"<b>{number}", f"Bo{number}", 1) for number in range(100, 150)]
    page = elocuente.ladder(rows)._repr_html_()
    assert (page.count("<tr>"), "<b>" in page, "&lt;b&gt;100" in page) == (61, False, True)
    assert "The first 60 rows of 100." in page


@pytest.mark.parametrize(
    ("command", "name"),
    [
        *((("report", EVENT), name) for name in ("a.csv", "a.html")),
        *((("ladder", RESULTS), name) for name in ("a.csv", "site")),
        (("norm", ROOT / "src/elocuente/web/static/example.trf"), "a.csv"),
    ],
)
def test_python_saves_what_the_command_does(command, name, tmp_path):
    def content(folder):
        files = (each for each in folder.rglob("*") if each.is_file())
        # The two fronts name an option each in its own way.
        return {
            each.relative_to(folder): re.sub(rb" \([^)]*\)", b"", each.read_bytes())
            for each in files
        }

    for each in ("command", "python"):
        (tmp_path / each).mkdir()
    assert elo(*command, "--lang", "es", "-o", tmp_path / "command" / name).status == 0
    getattr(elocuente, command[0])(command[1]).save(tmp_path / "python" / name, lang="es")
    assert content(tmp_path / "python") == content(tmp_path / "command") != {}


def test_a_saved_season_and_players_sheet_read_back(tmp_path):
    squad = elocuente.season(**SQUAD)
    squad.save(tmp_path / "squad.xlsx")
    again = elocuente.season(source=tmp_path / "squad.xlsx", as_of=SQUAD["as_of"])
    assert [p.live_rating for p in again.players] == [p.live_rating for p in squad.players]
    ladder = elocuente.ladder(RESULTS, settings={"Ana Ruiz": 1700})
    ladder.save_players_sheet(tmp_path / "players.csv")
    assert elocuente.ladder(RESULTS, settings=tmp_path / "players.csv").players == ladder.players


def test_python_writes_over_nothing_of_the_users_unless_forced(tmp_path):
    (own := tmp_path / "own.csv").write_text("mine")
    result = elocuente.report(EVENT)
    with pytest.raises(elocuente.InputError, match=r"write over it \(force=…\)"):
        result.save(own)
    assert own.read_text() == "mine"
    result.save(own, force=True)
    assert "Torreblanca" in own.read_text("utf-8")
    with pytest.raises(elocuente.InputError, match="language"):
        result.save(own, lang="fr")


def test_the_expected_score():
    # Table 8.1.2 has 0.36 at -100, and 0.92 at the 400 that a gap of 500 counts as.
    assert [elocuente.expected_score(1500, each) for each in (1600, 1000)] == [0.36, 0.92]
    by_formula = elocuente.expected_score(1500.5, 1900.5, method="logistic")
    assert by_formula == pytest.approx(1 / 11)
    # From October 2025, the rule no longer holds from 2650 up.
    dates = "2025-09-30", "2025-10-01"
    assert [elocuente.expected_score(2700, 2200, date=each) for each in dates] == [0.92, 0.96]


PROGRAM = """
from decimal import Decimal

import polars

import elocuente
from elocuente import GameResult, LadderResult, Note, SquadResult

game: GameResult = elocuente.game(1500, 1600, "win")
total: Decimal = game.change + elocuente.tournament(1900, [(1850, 1)]).change
total += game.new_rating - game.rating
total += sum(each.change for each in elocuente.report("open.trf").players)
total += elocuente.season(1850, source="season.csv", k=20).live_rating
squad: SquadResult = elocuente.season(source="events", squad="squad.csv")
ladder: LadderResult = elocuente.ladder(polars.DataFrame(), settings={"Ana": 1700})
notes: tuple[Note, ...] = ladder.notes
frame: polars.DataFrame = ladder.to_polars("games")
if game.change is None:
    print(ladder.games[0].white_rating + elocuente.expected_score(1500, 1600))

game.change.upper()  # type: ignore[union-attr]
game.save("game.csv")  # type: ignore[attr-defined]
elocuente.season(1850, sorce="season.csv")  # type: ignore[call-overload]
"""


def test_a_program_passes_a_type_checker_and_its_slips_do_not(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    command = [sys.executable, "-m", "mypy", "--strict", "--warn-unreachable", "program.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout
