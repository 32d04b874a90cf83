"""Sheets under the headers that people choose for themselves."""

import pytest

import elocuente
from tests.support import ROOT

EVENT = ROOT / "examples" / "open.trf"


def own_season(header):
    sheet = f"{header};Elo rival;Resultado\n17/01/2026;Liga;1800;1\n14/03/2026;Abierto;1800;0\n"
    return elocuente.season(1800, source=sheet.encode(), k=20, as_of="2026-06-01")


@pytest.mark.parametrize("header", ["Día;Competición", "Day;Championship", "Fecha;Prueba"])
def test_the_day_and_the_event(header):
    found = [(str(each.date), each.name) for each in own_season(header).tournaments]
    assert found == [("2026-01-17", "Liga"), ("2026-03-14", "Abierto")]


def test_a_season_names_the_columns_that_it_passed_over():
    assert "Not used: Dónde." in " ".join(elocuente.explain(own_season("Fecha;Dónde")).split())


def test_ones_own_rate_may_be_a_time_control():
    rows = [{"opponent_rating": 1800, "result": 1, "rate": "10+5"}]
    assert elocuente.tournament(1800, rows).rate == "rapid"


@pytest.mark.parametrize("header", ["Ganadores", "Pareja ganadora", "Gana", "Winners"])
def test_a_column_of_winners_comes_before_the_sets(header):
    sheet = f"Pareja A;Pareja B;Resultado;{header}\nAna / Eva;Luis / Pepe;6-4 6-2;Luis / Pepe\n"
    assert elocuente.ladder(sheet.encode()).players[0].name == "Luis"


def test_a_few_pairs_may_be_joined_by_a_word():
    rows = ["Ana / Eva;Luis / Pepe", "Ana / Luis;Eva / Pepe", "Marta Pena y Nacho;Ana / Eva"]
    sheet = "Pareja 1;Pareja 2;Resultado\n" + "".join(f"{row};6-4 6-2\n" for row in rows)
    assert {"Marta Pena", "Nacho"} < {
        each.name for each in elocuente.ladder(sheet.encode()).players
    }


@pytest.mark.parametrize(
    "sheet",
    [
        b"name,rating,aliases\nTom Baker,1480,Tommy; T. Baker; Tom\n",
        b"name,aliases\nTom Baker,Tom; T\n",
    ],
)
def test_semicolons_between_aliases_are_not_the_delimiter(sheet):
    result = elocuente.ladder([("Tom", "Ana", 1)], settings=sheet)
    assert {each.name for each in result.players} == {"Tom Baker", "Ana"}


def test_a_squads_dob_is_the_birth():
    squad = b"name,DOB\nAna Gil,2012-05-14\n"
    games = b"date,white,black,result,white_elo\n2026-03-07,Ana Gil,Bo Lind,1-0,1700\n"
    [player] = elocuente.season(source=games, squad=squad, as_of="2026-06-01").players
    assert player.k == 40
