import io
from datetime import datetime

import openpyxl
import pytest

import elocuente
from elocuente import InputError
from elocuente.formats.files import workbooks
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.registry import FileInfo, read_pairings
from tests.support import codes, workbook

RESULTS = ["Blancas", "Negras", "Resultado"]


SEASONS = workbook(
    Spring=[RESULTS, ["Ana", "Bo", "1-0"]],
    Members=[["Jugador", "Elo", "Puntos"], ["Ana", 1500, 7]],
    Autumn=[["Liga"], RESULTS[::-1], ["1-0", "Di", "Cy"], ["1-0", "Ana", "Ana"]],
)


def test_a_ladder_reads_every_sheet_of_results_and_names_it_in_a_warning():
    result = elocuente.ladder(SEASONS)
    assert {each.name: each.rating for each in result.players} == pytest.approx(
        {"Ana": 1510, "Cy": 1510, "Bo": 1490, "Di": 1490}
    )
    texts = {each.code: each.text for each in result.notes}
    assert "Members" in texts["sheets_left_out"]
    assert "Autumn" in texts["ladder_self_game"]


def test_each_sheet_is_an_event():
    book = workbook(A=[RESULTS, ["Ana", "Bo", "1-0"]], B=[RESULTS, ["Ana", "Cy", "0-1"]])
    with pytest.raises(elocuente.InputError, match="A and B"):
        elocuente.report(book)
    assert elocuente.report(book, event="B").games_played == 1


def test_one_players_tournaments_make_a_period():
    header = ["Elo rival", "Resultado"]
    book = workbook(Open=[header, [1600, 1]], League=[header, [1600, 0]])
    result = elocuente.period(1500, source=book, k=20)
    assert [(each.name, str(each.change)) for each in result.tournaments] == [
        ("Open", "12.80"),
        ("League", "-7.20"),
    ]
    assert "sheets_joined" in codes(result)


def test_an_error_names_its_sheet():
    book = workbook(A=[RESULTS, ["Ana", "Bo", "1-0"]], B=[RESULTS, ["Ana", "Cy", "maybe"]])
    with pytest.raises(InputError, match='sheet "B", line 2'):
        elocuente.ladder(book)


def test_a_result_in_words_under_unknown_headers_and_before_an_empty_column():
    rows = [["Liga"], ["Socio", "Contra", "Cómo quedó", "Notas"], ["Ana", "Bo", "ganó Bo"]]
    assert elocuente.ladder(workbook(A=rows)).players[0].name == "Bo"


def test_formatted_cells_far_from_the_games_do_not_count_towards_the_limit(monkeypatch):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["fecha", *RESULTS])
    book.active.append([datetime(2026, 1, 9, 20, 30), "Ana", "Bo", "1-0"])
    for place in ("XFD1", "XFD2", "A1048576"):
        book.active[place].number_format = "0.0"
    book.save(file)
    monkeypatch.setattr(workbooks, "MOST_CELLS", 100)
    (game,) = read_pairings(file.getvalue(), ReadOptions(), FileInfo())
    assert (game.white, game.time) == ("Ana", 20 * 3600 + 30 * 60)
