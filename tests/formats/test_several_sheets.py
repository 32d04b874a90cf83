import io

import openpyxl
import pytest

import elocuente
from elocuente import InputError
from tests.support import codes

RESULTS = ["Blancas", "Negras", "Resultado"]


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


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
    assert elocuente.report(book).games_played == 2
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


def test_unknown_headers_are_shown_though_the_last_column_is_empty():
    rows = [["Liga"], ["Socio", "Contra", "Cómo quedó", "Notas"], ["Ana", "Bo", "ganó Ana"]]
    with pytest.raises(InputError, match="Socio") as caught:
        elocuente.ladder(workbook(A=rows))
    assert caught.value.code == "columns_not_understood"
