"""Games are rated once each, in the order in which they were played."""

import random

import pytest

from elocuente.questions.ladder.answer import ladder
from tests.ladder_support import fast_twins, ratings, sheet, undated
from tests.support import MISREAD, codes, workbook


def order(source):
    """Each game's players, as they were rated. The fast reader must agree."""
    found = [f"{each.white}{each.black}" for each in ladder(source).games]
    with fast_twins():
        assert [f"{each.white}{each.black}" for each in ladder(source).games] == found
    return " ".join(found)


@pytest.mark.parametrize(
    ("header", "rows", "wanted"),
    [
        ("date", "2026-03-01T10:00-06:00,A,B | 2026-03-01T12:00+01:00,C,D", "CD AB"),
        ("date", "2026-03-01T23:00-06:00,A,B | 2026-03-02T02:00Z,C,D", "CD AB"),
        ("completed", "1772300600,A,B | 1772300000,C,D", "CD AB"),
        ("Marca temporal", "14/12/2026 10:15:22,A,B | 13/12/2026 9:00:00,C,D", "CD AB"),
        (
            "date",
            "2026-03-09,A,B | 2026-03-09,A,C | 2026-03-06,A,D | 2026-03-02,A,E",
            "AE AD AC AB",
        ),
        (
            "date",
            "2026-03-02,A,B | 2026-03-09,A,C | 2026-03-09,A,D | 2026-03-06,A,E",
            "AB AE AC AD",
        ),
        ("round", "F,A,C | SF,A,B | SF,C,D", "AB CD AC"),
        ("round", "QF,A,B | R16,A,C | R32,A,D | R128,A,E", "AE AD AC AB"),
        ("round", "2,A,B | 2,C,D | 1,A,C | 1,B,D", "AC BD AB CD"),
        ("round", "1,A,B | 2,A,C | 1,A,D | 2,A,E", "AB AC AD AE"),
        ("game id", "3,A,B | 2,A,C | 1,A,D", "AD AC AB"),
    ],
)
def test_the_order_of_play(header, rows, wanted):
    assert order(sheet(*rows.split(" | "), header=f"{header},winner,loser")) == wanted


def test_each_event_keeps_its_own_rounds():
    rows = "X,2,A,B", "X,1,A,C", "Y,2,A,D", "Y,1,A,E"
    assert order(sheet(*rows, header="event,round,winner,loser")) == "AC AB AE AD"


@pytest.mark.parametrize("seed", range(10))
def test_a_sheet_upside_down_gives_the_same_ladder(seed):
    chance = random.Random(seed)
    days = sorted(chance.choices(range(10, 20), k=40))
    rows = [f"2026-03-{day},{','.join(chance.sample('ABCDE', 2))},1-0" for day in days]
    assert ratings(ladder(sheet(*rows[::-1]))) == ratings(ladder(sheet(*rows)))


WEEK = "2026-12-01,Ana,Bo,1", "2026-12-02,Cy,Di,0"


@pytest.mark.parametrize("step", [1, -1])
def test_a_file_that_another_has_whole_counts_once(step):
    whole = sheet(*WEEK, "2026-12-08,Ana,Di,1")
    result = ladder([sheet(*WEEK), whole, whole][::step])
    assert (result.players, codes(result).count("ladder_file_contained")) == (
        ladder(whole).players,
        2,
    )


def test_a_sheet_of_all_the_games_beside_a_months():
    header, *rows = (each.split(",") for each in ("date,white,black,result", *WEEK))
    assert ladder(workbook(All=[header, *rows], First=[header, rows[0]])).game_count == 2


def test_with_no_dates_a_short_file_may_be_a_rematch():
    rows = "A,B,1", "B,C,1", "C,A,0", "A,B,0"
    counts = [ladder([undated(*rows), undated(*rows[:n])]).game_count for n in (1, 3, 4)]
    assert counts == [5, 4, 4]


def pgn(*addresses):
    game = '[Site "{}"]\n[White "Ana"]\n[Black "Bo"]\n[Result "1-0"]\n\n1. e4 1-0\n\n'
    return "".join(map(game.format, addresses)).encode()


def test_a_game_with_one_id_counts_once():
    first, second, third = (f"https://lichess.org/aaaa000{n}" for n in (1, 2, 3))
    assert ladder(pgn(first, second, first)).game_count == 2
    assert ladder([pgn(first, second), pgn(second, third)]).game_count == 3
    assert ladder(pgn("Madrid", "Madrid")).game_count == 2
    assert order(sheet("7,A,B", "8,A,B", "7,A,B", header="id,winner,loser")) == "AB AB"


def test_the_games_of_a_match_share_its_id():
    rows = "1,A,B,21-13", "1,A,B,16-21", "1,A,B,21-13", "2,A,C,21-9", "2,A,C,21-8"
    assert ladder(sheet(*rows, header="match id,player 1,player 2,score")).game_count == 5


def test_a_sheet_with_a_row_for_each_side():
    games = ("A", "B", 2, 1), ("B", "C", 0, 0), ("C", "A", 3, 1), ("A", "B", 2, 1)
    rows = [f"{a},{b},{x},{y}" for a, b, x, y in games] + [
        f"{b},{a},{y},{x}" for a, b, x, y in games
    ]
    assert order(sheet(*rows, header="team,opponent,GF,GA")) == "AB BC CA AB"


def test_a_rematch_with_another_score_is_no_repeated_row():
    header = "player 1,score 1,player 2,score 2"
    assert "ladder_row_repeated" not in codes(ladder(sheet("A,4,B,5", "A,1,B,5", header=header)))
    assert "ladder_row_repeated" in codes(ladder(sheet("A,4,B,5", "A,4,B,5", header=header)))


def test_tennis_data_goes_by_the_day_of_each_tournament():
    games = (MISREAD / "tennis-dates.csv").read_bytes()
    assert order(games) == "Eva MoraAna Roca Ana RocaEva Mora"
    assert str(ladder(games).date) == "2025-06-02"
