import datetime

import pytest

from elocuente.core.reasons import InputError
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.typed.games import MOST_GAMES, read_typed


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
