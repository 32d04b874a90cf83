import datetime
import json

import pytest

import elocuente
from elocuente.core.reasons import InputError
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.typed.games import MOST_GAMES, read_typed
from elocuente.web.bridge import answer
from tests.support import ROOT, elo_error, elo_json


def games(text, **options):
    events = read_typed(text, ReadOptions(**options))
    return [(g.textbook_opponent, g.score) for event in events for g in event.games]


@pytest.mark.parametrize(
    "text",
    [
        "1850 1920 2010",
        "1850,1920,2010",
        "1850, 1920, 2010,",
        "1850;1920; 2010",
        "1850\n1920\n\n2010\n",
        "1.850 1.920 2.010",
        "1,850 1,920 2,010",
        "1,850,1,920,2,010",
        "1850\t1920\u00a02010",
    ],
)
def test_a_list_of_ratings(text):
    assert games(text) == [(1850, None), (1920, None), (2010, None)]


@pytest.mark.parametrize(
    "text",
    [
        "1850:1 1920:0,5 2010:0",
        "1850:1,1920:0,5,2010:0",
        "1,850:1, 1,920:½; 2,010:0",
        "1850 : win 1920 : = 2010 : LOSS",
        "1850 1\n1920 0,5\n2010 0",
        "1850,1\n1920,0,5\n2010,0",
        "1850;1\n1920;1/2\n2010;0 # a blunder",
        "Ruiz, Ana 1850 1\nO'Neill 1920 tablas\nLi;2010;0",
    ],
)
def test_a_list_of_games(text):
    assert games(text) == [(1850, 100), (1920, 50), (2010, 0)]


def test_a_three_digit_opponent_after_a_win_is_not_a_thousand():
    assert games("1850:1,920:0") == [(1850, 100), (920, 0)]


def test_decimal_ratings_on_any_scale():
    assert games("1850,5:1 25.25:0,5 0:0", any_scale=True) == [(1850.5, 100), (25.25, 50), (0, 0)]


def test_lines_that_speak_of_the_event():
    text = "Elo: 1900\nK 20\nTorneo: Abierto\nfecha: 22/03/2026\n1850 1\nTorneo: Liga\n1920 0"
    first, second = read_typed(text, ReadOptions())
    assert (first.name, first.rating, first.k) == ("Abierto", 1900, 20)
    assert first.start == datetime.date(2026, 3, 22)
    assert (second.name, second.rating, len(second.games)) == ("Liga", 1900, 1)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1850:1\n1920:d", "ambiguous_d"),
        ("1850:1\n1920 d", "ambiguous_d"),
        ("1850:1\n1920:", "not_a_game"),
        ("1850:1\n19200:1", "rating_out_of_range"),
        ("1850:1\n1920,5:1", "rating_not_whole"),
        ("1850:1\n" + "1920:1 " * MOST_GAMES, "too_many_games"),
    ],
    ids=lambda value: value[:20],
)
def test_an_error_names_its_line(text, code):
    with pytest.raises(InputError) as caught:
        games(text)
    assert (caught.value.code, caught.value.line) == (code, 2)


@pytest.mark.parametrize(
    "text",
    ["1. 1850 1\n2) 1920 ½", "1 1850 1\n2 1920:=", "R1 Pérez (1850) gané\nRonda 2: 1920 tablas"],
)
def test_numbered_lines(text):
    assert games(text) == [(1850, 100), (1920, 50)]


def test_thousands_after_a_space_are_not_taken_for_a_round():
    with pytest.raises(InputError):
        games("1 850 1")


@pytest.mark.parametrize(
    "games",
    [
        "1450 won, 1520 lost, 1610 drawn",
        "1450 ganó, 1520 perdió, 1610 empató",
        "1450:1 1520:0 1610:0'5",
        "1450 1, 1520 0, 1610 0’5",
    ],
)
def test_results_as_people_say_them(games):
    played = elo_json("tournament", 1500, *games.split(), "--k", 20)["games"]
    assert [(each["opponent"], each["score"]) for each in played] == [
        (1450, 1),
        (1520, 0),
        (1610, 0.5),
    ]


def test_an_apostrophe_is_a_decimal_point_unless_it_marks_thousands():
    answer = elo_json("performance", *["1'850"] * 40, "--points", "3'5")
    assert (answer["points"], answer["average"]) == (3.5, 1850)


@pytest.mark.parametrize(("word", "rate"), [("lentas", "standard"), ("semirrápidas", "rapid")])
def test_rates_of_play_in_spanish(word, rate):
    assert elo_json("game", 1500, 1600, "--rate", word)["rate"] == rate


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Buchholz Cut 1", ["BH/C1"]),
        ("Buchholz Cut-1, Buchholz, Sonneborn Berger", ["BH/C1", "BH", "SB"]),
        (
            "encuentro directo; Buchholz −1; Buchholz mediano; progresivo",
            ["DE", "BH/C1", "BH/M1", "PS"],
        ),
        ("Median Buchholz, number of wins, KS/L-1 SB-C1", ["BH/M1", "WIN", "KS/L-1", "SB/C1"]),
    ],
)
def test_tie_breaks_by_their_names(typed, meant):
    assert (
        elo_json("report", ROOT / "examples/open.trf", "--tiebreaks", typed)["tiebreaks"] == meant
    )


def test_a_prize_with_a_thousands_point():
    [prize] = elo_json("report", ROOT / "examples/open.trf", "--prizes", "sub-2.000")["prizes"]
    assert [each["name"] for each in prize["winners"]] == ["Keßler, Jürgen"]


def test_a_date_typed_in_spanish_is_day_first_on_every_front(monkeypatch):
    line = "game", 1500, 1600, "--date", "04/12/2026"
    assert elo_error(*line)["code"] == "ambiguous_date"
    assert elo_json(*line, "--lang", "es")["date"] == "2026-12-04"
    asked = {"question": "game", "args": {"rating": "1500", "opponent": "1600", "date": line[-1]}}
    assert json.loads(answer(json.dumps(asked | {"lang": "es"})))["answer"]["date"] == "2026-12-04"
    assert str(elocuente.tournament(1500, "fecha: 04/12/2026\n1600:1").date) == "2026-12-04"
    monkeypatch.setenv("LANGUAGE", "es")
    assert str(elocuente.game(1500, 1600, date="04/12/2026").date) == "2026-12-04"
    with pytest.raises(elocuente.InputError) as caught:
        elocuente.ladder(b"fecha,blancas,negras,resultado\n04/12/2026,Ana,Bo,1-0\n")
    assert caught.value.code == "ambiguous_date"
