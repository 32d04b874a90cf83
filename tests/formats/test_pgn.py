import random
from datetime import date

import pytest

from elocuente.core.games import RoundKind, Score
from elocuente.core.reasons import InputError
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import Ledger
from elocuente.formats.pgn import tags as pgn_tags
from elocuente.formats.registry import FileInfo, read_pairings
from tests.support import MISREAD, codes, elo_json, field_of


def game(moves="\n1. e4 e5 1-0\n\n", **tags):
    tags = {"Event": "Copa", "White": "Ana", "Black": "Luis", "Result": "1-0", **tags}
    return "".join(f'[{k} "{v}"]\n' for k, v in tags.items() if v is not None) + moves


def pairings(text, notes=None):
    return list(read_pairings(text.encode(), ReadOptions(), FileInfo(ledger=Ledger(notes))))


@pytest.mark.parametrize("blank_lines", [0, 1, 3])
def test_games_with_no_moves(blank_lines):
    lines = [each.line for each in pairings(game("\n" * blank_lines) * 4)]
    assert lines == [1 + number * (4 + blank_lines) for number in range(4)]


@pytest.mark.parametrize("comment", ["{\n" + game("") + "}", '; [Event "x"] {', '%[Event "x"]'])
def test_comments_that_look_like_tags(comment):
    assert len(pairings(game(f"\n1. e4\n{comment}\n1-0\n\n") * 4)) == 4


def test_a_comment_that_hides_games():
    with pytest.raises(InputError, match="pgn_comment_not_closed"):
        pairings(game() + game("\n1. e4 {oops\n\n") + game() + game("\n1. d4 {fine}\n"))


@pytest.mark.parametrize(
    ("tags", "score", "kind"),
    [
        ({"Termination": "Unplayed"}, Score.WIN, RoundKind.FORFEIT),
        ({"Termination": "Time forfeit"}, Score.WIN, RoundKind.PLAYED),
        ({"Result": "*"}, None, RoundKind.OPEN),
        ({"Result": None}, Score.WIN, RoundKind.PLAYED),
    ],
)
def test_outcomes(tags, score, kind):
    assert pairings(game(**tags))[0][3:5] == (score, kind)


def test_unknown_values_and_escapes():
    text = game(Date="????.??.??", UTCDate="2026.03.01", WhiteElo="?", White='Ana \\"A\\"')
    (only,) = pairings(text.replace(" ", "\xa0"))
    assert (only.white, only.white_rating, only.date) == ('Ana "A"', None, date(2026, 3, 1))


def test_what_is_left_out_is_noted():
    notes = []
    assert len(pairings(game() + game(Black="BYE") + game(White="?"), notes)) == 1
    assert {"byes_left_out", "pgn_players_unknown"} <= {each.code for each in notes}


@pytest.mark.parametrize("seed", range(30))
def test_the_template_changes_nothing(seed, monkeypatch):
    rng = random.Random(seed)
    moves = ["", "\n", "\n1-0 ", '\n{"a"} *\n', "\n{[%clk 1]} ;{\n", '\n{\n[Event "x"]\n} *\n']
    odd = [{}, {}, {}, {"ECO": "A00"}, {"Round": "2"}, {"Event": None}, {"White": 'A\\"'}]
    text = "".join(game(rng.choice(moves), **rng.choice(odd)) for _ in range(60))
    text = text.replace('"Copa"', "“Copa”", seed % 3)
    lines = text.splitlines(keepends=True)
    blocks = ["".join(lines[at : at + 50]) for at in range(0, len(lines), 50)]
    wanted = ("Event", "White", "Round")
    fast = [(line, *tags) for line, tags in pgn_tags.game_tags(blocks, wanted)]
    monkeypatch.setattr(pgn_tags, "_MOST_TEMPLATES", 0)
    assert fast == [(line, *tags) for line, tags in pgn_tags.game_tags([text], wanted)]
    assert len(fast) == 60


def test_a_site_that_only_ends_like_an_online_one():
    tags = '[Site "https://{}"]\n[White "A"]\n[Black "B"]\n[Result "1-0"]\n'
    assert "ratings_online" in codes(field_of(tags.format("www.chess.com").encode()))
    assert "ratings_online" not in codes(field_of(tags.format("tcec-chess.com").encode()))


def test_half_a_point_against_none_is_a_draw_for_one_and_a_loss_for_the_other():
    answer = elo_json("report", MISREAD / "half-zero.pgn", "--k", 20)
    found = {each["name"]: (each["points"], each["change"]) for each in answer["players"]}
    # The favourites lead by 100 and 300, and so expect 0.64 and 0.85.
    assert found == {
        "Roca,Ana": (0.5, pytest.approx(20 * (0.5 - 0.64))),
        "Soto,Luis": (0, pytest.approx(20 * -0.36)),
        "Mora,Eva": (0, pytest.approx(20 * -0.85)),
        "Vera,Tomas": (0.5, pytest.approx(20 * (0.5 - 0.15))),
    }


def test_like_games_in_two_parts_of_a_round_are_both_played():
    answer = elo_json("report", MISREAD / "engine-match.pgn", "--k", 20)
    assert answer["games_played"] == 2
    assert not {"game_repeated", "ratings_online"} & set(codes(answer))
