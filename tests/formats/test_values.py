import pytest

from elocuente.core.games import RoundKind, Score
from elocuente.core.reasons import InputError
from elocuente.formats.typed.values import (
    parse_any_rating,
    parse_points,
    parse_rating,
    parse_result,
)


@pytest.mark.parametrize(
    "text", ["1850", "1.850", "1,850", "1 850", " 1850\u00a0", "1850.0", 1850.0]
)
def test_a_whole_rating(text):
    assert parse_rating(text) == 1850


@pytest.mark.parametrize(
    ("text", "rating"), [("1850,5", 1850.5), ("1.8500", 1.85), (1.85, 1.85), ("−20", -20), ("0", 0)]
)
def test_a_rating_on_any_scale(text, rating):
    assert parse_any_rating(text) == rating


@pytest.mark.parametrize(
    "text",
    ["3,5", "3.5", "3½", "3 ½", "3 1/2", "3,5/5", "3½/5", "3 1/2/5", "3,5 de 5", "3.50", 3.5],
)
def test_three_and_a_half_points(text):
    assert parse_points(text, 5) == 350


@pytest.mark.parametrize(("text", "points"), [("½", 50), ("1/2", 50), ("0", 0), ("5/5", 500)])
def test_other_points(text, points):
    assert parse_points(text, 5) == points


@pytest.mark.parametrize(
    ("text", "games", "code"),
    [
        ("1/2", 2, "ambiguous_half"),
        ("31/2", 5, "points_out_of"),
        ("nan", 5, "not_points"),
        ("-1", 5, "not_points"),
        ("5.5", 5, "too_many_points"),
    ],
)
def test_points_that_cannot_be(text, games, code):
    with pytest.raises(InputError) as caught:
        parse_points(text, games)
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("score", "spellings"),
    [
        (Score.WIN, "1 1.0 1,0 WIN Won w Victoria gané"),
        (Score.DRAW, "½ = 0,5 0.5 .5 1/2 ½-½ Draw TABLAS empate"),
        (Score.LOSS, "0 0.00 loss L Derrota perdí"),
    ],
)
def test_results(score, spellings):
    assert {parse_result(text) for text in spellings.split()} == {(score, RoundKind.PLAYED)}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("d", "ambiguous_d"),
        ("1-0", "result_needs_side"),
        ("2", "not_a_result"),
        ("", "not_a_result"),
    ],
)
def test_results_that_are_refused(text, code):
    with pytest.raises(InputError) as caught:
        parse_result(text)
    assert caught.value.code == code
