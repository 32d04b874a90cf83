from datetime import date

import pytest

from elocuente.core.games import Kind, Score
from elocuente.core.reasons import InputError
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.registry import Findings, read_pairings
from elocuente.formats.sheets.results.values import parse_outcome


def pairings(text, **options):
    return list(read_pairings(text.encode(), ReadOptions(**options), Findings()))


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("white,black,result\nAna,Luis,1-0", None),
        ("Liga, 2026\n\nRESULTADO;Negras;Blancas\n;;\n1;Luis;Ana\nTotal;;", None),
        ("ganador,perdedor\nAna,Luis\nganador,perdedor", None),
        ("Player 1\tPlayer 2\tScore\nAna\tLuis\t3-1", None),
        ("Jugador 1,Sets J1,Jugador 2,Sets J2\nAna,11,Luis,9", None),
        ("white,black,winner\nAna,Luis,ana", None),
        ("2026-03-01,Ana,Luis,1", None),
        ("Weiß,Brett,Schwarz,Ergebnis\nAna,1,Luis,1-0", "blancas,-,black,result"),
        ("Luis,Ana", "loser,winner"),
    ],
)
def test_ways_to_say_that_ana_beat_luis(text, columns):
    assert [each[1:4] for each in pairings(text, columns=columns)] == [("Ana", "Luis", Score.WIN)]


@pytest.mark.parametrize(
    ("written", "score", "kind"),
    [
        *((each, Score.DRAW, Kind.PLAYED) for each in ("½-½", "1/2", "0,5", ".5", "2-2", "5E-01")),
        *((each, Score.WIN, Kind.PLAYED) for each in ("1 – 0", "1:0", "Jan-00", "1½-½")),
        *((each, Score.LOSS, Kind.FORFEIT) for each in ("- - +", "-/+", "0-1 (ff)")),
        ("0-0", None, Kind.FORFEIT),
        ("", None, Kind.OPEN),
    ],
)
def test_results(written, score, kind):
    assert parse_outcome(written) == (score, kind, None)


@pytest.mark.parametrize(
    ("rows", "code"),
    [
        ("Ana,Luis,03-ene", "result_became_date"),
        ("Ana,Luis,2", "not_a_game_result"),
        ("Ana,Luis,0,5", "too_many_cells"),
        ("Ana,,1-0", "player_missing"),
        ('Ana,Luis,"1\nEva,Luis,0', "quote_not_closed"),
    ],
)
def test_bad_rows_name_their_line(rows, code):
    with pytest.raises(InputError) as caught:
        pairings(f"white,black,result\nAna,Eva,1\n{rows}\n")
    assert (caught.value.code, caught.value.line) == (code, 3)


def test_unknown_headers_are_shown():
    with pytest.raises(InputError) as caught:
        pairings("Valkea,Musta,Tulos\nAna,Luis,1-0\nEva,Ana,0-1")
    assert caught.value.values == {"names": ("Valkea", "Musta", "Tulos")}


def test_the_whole_column_settles_the_order_of_dates():
    text = "date,white,black,result\n" + "03/04/2026,Ana,Luis,1\n" * 1500
    assert pairings(text + "03/25/2026,Ana,Luis,1")[0].date == date(2026, 3, 4)
    assert pairings(text, date_order="dmy")[0].date == date(2026, 4, 3)
    with pytest.raises(InputError, match="ambiguous_date"):
        pairings(text)
