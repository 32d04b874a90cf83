from datetime import date

import pytest

import elocuente
from elocuente.core.games import RoundKind, Score
from elocuente.core.reasons import InputError
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.registry import FileInfo, read_pairings
from elocuente.formats.sheets.results.values import parse_outcome
from tests import layouts
from tests.support import codes


def pairings(text, **options):
    return list(read_pairings(text.encode(), ReadOptions(**options), FileInfo()))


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
        *(
            (each, Score.DRAW, RoundKind.PLAYED)
            for each in ("½-½", "1/2", "0,5", ".5", "2-2", "5E-01")
        ),
        *((each, Score.WIN, RoundKind.PLAYED) for each in ("1 – 0", "1:0", "Jan-00", "1½-½")),
        *((each, Score.LOSS, RoundKind.FORFEIT) for each in ("- - +", "-/+", "0-1 (ff)")),
        ("0-0", None, RoundKind.FORFEIT),
        ("", None, RoundKind.OPEN),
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


def test_headers_in_a_language_that_we_do_not_know():
    found = pairings("Valkea,Musta,Tulos\nAna,Luis,1-0\nEva,Ana,0-1")
    assert [each[1:4] for each in found] == [("Ana", "Luis", Score.WIN), ("Eva", "Ana", Score.LOSS)]


def test_the_whole_column_settles_the_order_of_dates():
    text = "date,white,black,result\n" + "03/04/2026,Ana,Luis,1\n" * 1500
    assert pairings(text + "03/25/2026,Ana,Luis,1")[0].date == date(2026, 3, 4)
    assert pairings(text, date_order="dmy")[0].date == date(2026, 4, 3)
    with pytest.raises(InputError, match="ambiguous_date"):
        pairings(text)


@pytest.mark.parametrize("day", ["12/03/2026", "03/12/2026"])
def test_the_twelfth_does_not_settle_the_order_of_dates(day):
    with pytest.raises(InputError, match="ambiguous_date"):
        pairings(f"date,white,black,result\n{day},Ana,Luis,1")
    with pytest.raises(InputError, match="day-first or month-first"):
        elocuente.season(1800, source=f"date,opponent_rating,result\n{day},1800,1\n".encode())


@pytest.mark.parametrize(
    ("written", "day"),
    [
        ("13/03/2026", date(2026, 3, 13)),
        ("03/13/2026", date(2026, 3, 13)),
        ("12/12/2026", date(2026, 12, 12)),
    ],
)
def test_a_date_with_one_reading_is_not_asked_about(written, day):
    assert pairings(f"date,white,black,result\n{written},Ana,Luis,1")[0].date == day


def scores(text, **options):
    return [(each.white, each.score, each.kind) for each in pairings(text, **options)]


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("HomeTeam,AwayTeam,FTHG,FTAG,FTR\nA,B,3,1,H\nB,A,0,0,D\nA,B,0,1,A", None),
        ("HomeTeam,AwayTeam,FTR\nA,B,H\nB,A,D\nA,B,A", None),
        ("Team 1,FT,Team 2\nA,3-1,B\nB,0-0,A\nA,0-1,B", None),
        ("Casa,Goles,Fuera\nA,3-1,B\nB,0-0,A\nA,0-1,B", "white,result,black"),
        ("white,black,result\nA,B,W\nB,A,D\nA,B,L", None),
        ("blancas,negras,resultado\nA,B,V\nB,A,E\nA,B,D", None),
        (
            "white,black,w_result\nA,B,win\nB,A,50move\nA,B,resigned",
            None,
        ),
        (
            "white.user,black.user,white.result\nA,B,win\nB,A,agreed\nA,B,timeout",
            None,
        ),
        ("Round,,White,Result,,Black\n1,,A,1,,B\n2,,B,½,,A\n3,,A,0,,B", None),
        ("Bo,White Player,Result,Black Player\n1,A,1,B\n2,B,½,A\n3,A,0,B", None),
        ("Wk,Day,Date,Home,Score,Away\n1,Sat,,A,3–1,B\n2,Sun,,B,0–0,A\n3,Sat,,A,0–1,B", None),
        ("Zuriak,Beltzak,Emaitza\nA,B,1-0\nB,A,½-½\nA,B,0-1", None),
    ],
)
def test_a_win_a_draw_and_a_loss(text, columns):
    expected = zip("ABA", (Score.WIN, Score.DRAW, Score.LOSS), [RoundKind.PLAYED] * 3, strict=True)
    assert scores(text, columns=columns) == list(expected)


def test_a_log_of_ones_own_games_must_say_whose_the_results_are():
    text = "white,black,{}\nme,A,win\nB,me,win\nC,me,resigned"
    with pytest.raises(InputError, match="result_side_unknown"):
        pairings(text.format("result"))
    assert [each.score for each in pairings(text.format("my_result"))] == [100, 0, 100]
    assert [each.score for each in pairings(text.format("white_result"))] == [100, 100, 0]


def test_a_walkover_in_tennis_data():
    text = "Winner,Loser,Wsets,Comment\nA,B,2,Completed\nA,C,,Walkover"
    assert [each.kind for each in pairings(text)] == [RoundKind.PLAYED, RoundKind.FORFEIT]


@pytest.mark.parametrize("written", ["½-0", "1/2-0", "0.5-0", "0,5 : 0"])
def test_half_a_point_between_two_players(written):
    sheet = f"white;black;result\nAna;Bo;{written}\nAna;Bo;1-0\n".encode()
    answer = elocuente.report(sheet)
    assert {each.name: each.points for each in answer.players} == {"Ana": 1.5, "Bo": 0}
    assert "game_short_of_a_point" in codes(answer)
    assert elocuente.ladder(sheet).game_count == 1


@pytest.mark.parametrize(
    "text",
    [
        "date,white,black,result\n2026-01-09,A,B,1\n2026-03-09,,,\n,A,B,1\n,B,A,1",
        "white,black,result\n9/1/2026,,\nA,B,1\nLunes 9/3/2026\nA,B,1\nB,A,1\n25/3/2026",
        "9 Jan 2026\nwhite,black,result\nA,B,1\n\n9 March 2026\nwhite,black,result\nA,B,1\nB,A,1",
        "white,black,result\nFriday,2026-01-09,\nA,B,1\nRound 2,2026-03-09,\nA,B,1\nB,A,1",
        "2026-01-09\nAna,Bo,1\nRound 2 - 2026-03-09\nAna,Bo,1\nBo,Ana,1",
    ],
)
def test_a_date_as_a_heading(text):
    assert [each.date for each in pairings(text + "\n")] == [
        date(2026, 1, 9),
        *[date(2026, 3, 9)] * 2,
    ]


def test_a_date_as_a_heading_of_ones_own_games():
    text = b"date,opponent_rating,result\n2026-01-09,,\n,1800,1\n,1900,D\n,1900,L\n"
    answer = elocuente.tournament(1800, source=text)
    assert (answer.date, [each.score for each in answer.games]) == (date(2026, 1, 9), [1, 0.5, 0])


@pytest.mark.parametrize("word", ["PAB", "pab", "Bye", "DESCANSO"])
def test_a_bye_in_the_first_row_of_ones_own_games_is_no_heading(word):
    text = f"{word},1\n1850,0\n".encode()
    answer = elocuente.tournament(1800, source=text, columns="opponent_rating,result")
    assert [each.score for each in answer.games] == [1, 0]


TIMED = {
    "in the date": "date,white,black,result\n2026-01-09 {},{}",
    "apart": "date,time,white,black,result\n2026-01-09,{},{}",
    "PGN": '[Date "2026.01.09"]\n[UTCTime "{}:00"]\n[White "{}"]\n[Black "{}"]\n[Result "{}"]\n',
}


@pytest.mark.parametrize("name", TIMED)
def test_times_order_a_days_games(name):
    games = [("20:00", "Ana", "Bo", "1-0"), ("9:30", "Bo", "Ana", "1-0")]
    header, _, line = TIMED[name].partition("\n")
    if name == "PGN":
        text = "\n".join(TIMED[name].format(*game) for game in games)
    else:
        text = "\n".join([header, *(line.format(time, ",".join(rest)) for time, *rest in games)])
    # Ana loses 10, and then wins against 20 points more: 20 × (1 - 0.4712).
    leader = elocuente.ladder(text.encode()).players[0]
    assert (leader.name, leader.rating) == ("Ana", pytest.approx(1500.58, abs=0.01))


def test_like_games_at_different_times_or_boards_are_no_repeats():
    timed = "date,white,black,result\n2026-01-09 20:00,A,B,1\n2026-01-09 21:00,A,B,1\n"
    boards = "round,white,black,result\n1.1,A,B,1\n1.3,A,B,1\n"
    for text in (timed, boards):
        assert "ladder_row_repeated" not in codes(elocuente.ladder(text.encode()))
        assert "game_repeated" not in codes(elocuente.report(text.encode()))


def test_a_log_whose_rating_changes_starts_from_the_earliest():
    text = b"Rating,OppRating,Result,Datetime\n1520,1500,W,2026-01-02\n1510,1500,L,2026-01-01\n"
    answer = elocuente.tournament(source=text)
    assert (answer.rating, codes(answer)[0]) == (1510, "own_rating_varies")


def test_a_pgn_over_several_lines_in_a_cell():
    game = '[Event ""Live""]\n[White ""Roca, Ana""]\n[Black ""Bo""]\n[Result ""0-1""]\n\n1. e4 0-1'
    text = f"pgn,white\n\"{game}\",\"{{'username': 'ana'}}\"\n"
    assert scores(text) == [("Roca, Ana", Score.LOSS, RoundKind.PLAYED)]


@pytest.mark.parametrize("space", ["\xa0", "\xa0 ", "  "])
def test_a_pgn_in_a_cell_with_other_spaces(space):
    game = '[Event ""Live""] [White ""Ana""] [Black ""Bo""] [Result ""0-1""]'.replace(" ", space)
    assert scores(f'id,pgn\n1,"{game}"\n') == [("Ana", Score.LOSS, RoundKind.PLAYED)]


@pytest.mark.parametrize("remark", ['[Event\xa0""Club""] 1. e4', 'See [Event ""Club""] 1. e4'])
def test_a_tag_in_a_remark_does_not_make_the_sheet_a_pgn(remark):
    text = f'white,black,result,notes\nAna,Bo,1-0,"{remark}"\nBo,Cy,0-1,\n'
    assert scores(text) == [
        ("Ana", Score.WIN, RoundKind.PLAYED),
        ("Bo", Score.LOSS, RoundKind.PLAYED),
    ]


def test_a_page_on_one_line_keeps_its_first_rows():
    text = layouts.page(
        [], [layouts.row("White", "Black", "Result")], [layouts.row("A", "B", 1)] * 2
    )
    assert len(pairings(text.file().decode().replace("\n", ""))) == 2


def test_a_sheet_that_looks_like_a_sites_keeps_its_own_columns():
    text = "Bo.,,White,Elo bianco,Result,,Black,Elo nero,Date\n1,,A,1900,1 - 0,,B,1800,2026-01-09"
    (game,) = pairings(text)
    assert (game.date, game.white_rating, game.black_rating) == (date(2026, 1, 9), 1900, 1800)


def test_a_round_ends_at_a_heading_that_has_no_number():
    text = "white,black,result\nRound 2\nAna,Bo,1\nFinal\nAna,Cy,1\n"
    assert [each.round for each in pairings(text)] == [2, None]


@pytest.mark.parametrize("written", ["19:30", "19.30", "19h30", "19:30 h", "7:30 PM", "0.8125"])
def test_ways_to_write_half_past_seven(written):
    (game,) = pairings(f"date;time;white;black;result\n2026-01-09;{written};A;B;1")
    assert game.time == 19 * 3600 + 30 * 60


@pytest.mark.parametrize("board", ["Game", "Board"])
def test_ratings_go_with_their_names_when_black_comes_first(board):
    (game,) = pairings(f"{board},Black,FIDE,White,FIDE,Result\n1,Bo,1800,Ana,1900,1-0")
    assert (game.white, game.white_rating, game.black_rating) == ("Ana", 1900, 1800)
