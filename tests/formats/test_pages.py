"""Crosstables, player cards, FIDE's pages and sheets of one player's games."""

import json
from datetime import date
from decimal import Decimal

import pytest

from elocuente.core.games import RoundKind, Score, rateable
from elocuente.core.reasons import InputError
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.registry import read_file
from tests.support import FIXTURES, SHARED, codes, elo_json, needs_shared

PASTES = SHARED / "cases" / "pastes"
EXPECTED = json.loads((PASTES / "expected.json").read_bytes()) if SHARED.is_dir() else {}


def read(text, **options):
    return read_file(text.encode(), ReadOptions(**options))[1]


def fixture(name):
    return (FIXTURES / "files" / name).read_text("utf-8")


@needs_shared
@pytest.mark.parametrize("name", EXPECTED)
def test_real_pastes(name):
    expected, card = EXPECTED[name], read_file(PASTES / name, ReadOptions())[1]
    first = card.events[0]
    assert [(g.opponent, g.score / 100) for g in card.games if g.over_the_board] == [
        (game["opponent"], game["score"]) for game in expected["games"]
    ]
    assert sum(not game.over_the_board for game in card.games) == expected.get("unplayed", 0)
    assert (first.rating, first.rate) == (expected["rating"], expected["rate"])
    assert (first.start and first.start.isoformat()) == expected["date"]
    if expected["change"]:
        change = elo_json("period", PASTES / name, "--k", expected["k"])["change"]
        assert Decimal(str(change)) == Decimal(expected["change"])


def test_player_card():
    card = read(fixture("card.txt"))
    (event,) = card.events
    assert (event.name, event.start) == ("Open Villa del Alfil 2026", date(2026, 3, 20))
    assert (card.name, card.born, event.rating, event.k) == ("Muñoz Alfil, Inés", 1998, 2140, 20)
    assert rateable(event.games) == [(1650, Score.WIN), (2305, Score.DRAW)]
    assert event.games[2].kind is RoundKind.FORFEIT


def test_fide_page():
    (event,) = read(fixture("fide-page.txt").replace("\t", " ")).events
    assert [(g.opponent, g.starred, g.title) for g in event.games] == [
        (1740, True, None),
        (2305, False, "FM"),
    ]
    assert (event.rating, event.k, event.printed_change) == (2140, 20, Decimal(6))


def test_grid_in_a_saved_page():
    (tournament,) = read(fixture("round-robin.html"))
    assert (tournament.name, tournament.round_robin) == ("Cerrado de Otoño", True)
    assert {(g.name, g.score, g.kind) for g in tournament.players[2].games} == {
        ("Torreblanca, Álvaro", Score.LOSS, RoundKind.PLAYED),
        ("Muñoz Alfil, Inés", Score.LOSS, RoundKind.FORFEIT),
    }


def test_tied_places_and_three_cells_a_round():
    text = "Rank;SNo.;Name;Rtg;1.Rd.;;;Pts\n1;2;Ana;1900;2;w;x;x\n;1;Luis;2000;1;b;x;x"
    (tournament,) = read(text)
    assert rateable(tournament.players[0].games) == [(2000, Score.DRAW)]
    assert codes(tournament) == ["read_crosstable"]


REFUSED = {
    "card_without_tabs": fixture("card.txt").replace("\t", " "),
    "crosstable_without_tabs": fixture("crosstable.txt").replace("\t", " "),
    "lines_disagree": fixture("crosstable.txt").replace("4w1", "5w1"),
    "crosstable_cut": "No.;Name;1.Rd\n" + "".join(f"{n};P;{n + 150}w1\n" for n in range(1, 151)),
    "page_cut": fixture("fide-page.txt").rpartition("Torreblanca")[0],
    "result_became_date": "opponent_rating,result\n1850,Jan-00",
    "too_many_cells": "opponent_rating,result\n1850,0,5",
    "two_columns": "elo rival,result,resultado\n1850,1,1",
}


@pytest.mark.parametrize("code", REFUSED)
def test_refusals(code):
    with pytest.raises(InputError, match=code):
        read(REFUSED[code])


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("Mi torneo\n\nResultado;Elo rival\n0,5;1.850\nTotal;1", None),
        ("sep=|\nrival|result\n1850|01-feb\n```", None),
        ("opponent_rating,result\n1.85E+03,5E-01", None),
        ("Gegner,Brett,Punkte\n1850,3,½", "opponent_rating,-,result"),
    ],
)
def test_sheets_of_one_player(text, columns):
    assert rateable(read(text, columns=columns).games) == [(1850, Score.DRAW)]


def test_a_sheets_events():
    events = read(fixture("games.csv").replace("Primavera", "PRIMAVERA", 1)).events
    assert [(len(event.games), event.start.day) for event in events] == [(2, 20), (1, 28)]


def test_crosstable_with_its_columns_reversed():
    lines = fixture("crosstable.txt").splitlines()
    text = "\n".join("\t".join(line.split("\t")[::-1]) for line in lines[7:])
    ((ours,), (clean,)) = read(text), read(fixture("crosstable.txt"))
    assert [rateable(p.games) for p in ours.players] == [rateable(p.games) for p in clean.players]
