"""No column that matters is passed over, each doubt has its answers, and the reading is shown."""

import io
import shlex

import pytest

import elocuente
from elocuente.formats import detection
from elocuente.formats.sheets.headers import parse_header
from elocuente.formats.sheets.own_games.columns import OWN_GAMES
from elocuente.formats.sheets.results.layout import RESULTS_SHEET
from elocuente.render.language import LANGUAGES, Words
from tests import layouts
from tests.ladder_support import by_name, fast_twins, ratings, refused
from tests.support import codes, elo, elo_error, elo_json, workbook, zipped

ANA_WON = {"Ana": 1510, "Bo": 1490}


def text(lines):
    return lines.replace(" | ", "\n").encode() + b"\n"


def ladder(lines, **options):
    return elocuente.ladder(text(lines), **options)


@pytest.mark.parametrize(
    "lines",
    [
        "Data,Time_1,RF,Time_2,Gols_Time1,Gols_Time2 | 2026-03-14,Ana,3x1,Bo,3,1",
        "Cuándo,Uno,Otro,Tantos otro,Tantos uno | 2026-03-14,Ana,Bo,2,4",
        "Winner,Looser,Score | Ana,Bo,1:3",
        "Bo,4,Ana,5 | Ana,,Bo,",
        "home_team,away_team,home,away,game_winner | Faro,Faro,Bo,Ana,away",
        "white_player,black_player,match_result | Bo,Ana,Termination Ana won on time",
        "w_user,b_user,w_result,b_result | Bo,Ana,timeout,win",
        "p1_id,p1_name,p2_id,p2_name,winner_id | 7,Bo,9,Ana,9",
        "p2_id,p2_name,p1_id,p1_name,winner_id | 7,Bo,9,Ana,9",
        "player 1,player 2,winner | Bo,Ana,ana",
        "player 1,player 2,loser | Bo,Ana,Bo",
        "Aff,Neg,Win | Bo,Ana,Neg | Ana,Bo,",
        'Team 1,Team 2,Ergebnis,Sieger | Bo,Ana,10-2,"Team 2 hat gewonnen"',
        "player,opponent,colour,result | Ana,Bo,black,0-1",
        "black,white,result | Ana,Bo,B+3.5",
        "Partido,Resultado | Bo - Ana,1-2",
        "Heim,Gast,Halbzeit,Endstand | Ana,Bo,0:1,2:1",
        "Heim,Gast,Ergebnis | Ana,Bo,03:01:00",
        "home,away,home_goals,home_score,away_goals,away_score | Ana,Bo,9,70,10,61",
        "p1,p2,p1_set1,p1_set2,p1_set3,p2_set1,p2_set2,p2_set3 | Ana,Bo,0,7,7,6,6,6",
        "p1,c1,p2,c2,winner | Bo,Fox,Ana,Kirby,p2",
        "Mandante,Visitante,Local,Placar | Ana,Bo,Maracanã,2x0 | Bo,Ana,Mineirão,",
        "team,round,opponent,result | Ana,1,Bo,3 - 1",
        "Winner,Loser | (3) Ana,Bo [12]",
        "fecha,local,visitante,golos_casa,golos_fora;;; | 14/03/2026,Ana,Bo,3,0,H,1.28;;;"
        " | 21/03/2026,Cy,Di,,,,2.5;;;",
        '"date,white,black,result" | "2026-03-14,Ana,Bo,1-0"',
        "Blancas,Negras,Ganador | Ana,Bo,B",
        "Player 1,Player 2,White,Result | Bo,Ana,Ana,1-0 | Bo,Ana,Bo,",
        "p1,p2,strokes 1,strokes 2 | Ana,Bo,71,78",
        "A,B,G1 A,G1 B,G2 A,G2 B,G3 A,G3 B | Ana,Bo,3,11,11,9,11,9",
        "p1,p2,p1 wins,p2 wins,Draws | Ana,Bo,2,0,1",
        "Email,Who lost?,Who won? | ana@example.org,Bo,Ana",
        "Winner/tie,Loser/tie,PtsW,PtsL | Ana,Bo,20,7",
        "White,Black,Result,Leader | Ana,Bo,1-0,Cy | Cy,Bo,,Ana",
        "Home,Away,Score,,Player,Points | Ana,Bo,2-1,,Bo,0 | ,,,,Ana,3",
        "white,black,result,notes | Ana,Bo,1-0,postponed",
        "white,black,result,notes | Ana,Bo,1-0,Bo forfeited his queen",
        "Ana    Bo    3   1 | Cy     Di    -   -",
    ],
)
def test_ana_beat_bo(lines):
    assert ratings(ladder(lines)) == ANA_WON


def test_local_and_visitante_are_not_a_loss_and_a_victoria():
    result = ladder("local,visitante,resultado | Ana,Bo,L | Bo,Ana,V | Ana,Bo,E")
    assert (by_name(result)["Ana"].wins, by_name(result)["Ana"].draws) == (2, 1)


@pytest.mark.parametrize(
    ("header", "played", "other"),
    [
        ("Jugado", "True", "0,0,False"),
        ("Status", "Finalizado", "0,0,Pendente"),
        ("forfeit", "", "3,0,yes"),
        ("WO", "0", "3,0,1"),
        ("notes", "", "3,0,walkover"),
        ("Replay", "https://example.org/1", "3,0,Team 2 forfeits"),
        ("xyz", "", "0,0,postponed"),
        ("Status", "", "1,0,Abandoned"),
        ("notes", "", "-1,0,"),
        ("notes", "", "DQ,2,"),
        ("notes", "", "no score,no score,"),
    ],
)
def test_a_game_that_is_marked_as_not_played(header, played, other):
    lines = f"p1,p2,score1,score2,{header} | Ana,Bo,2,1,{played} | Cy,Di,{other}"
    assert ratings(ladder(lines)) == ANA_WON
    with fast_twins():
        assert ratings(ladder(lines)) == ANA_WON


def test_a_status_in_code_whose_games_are_all_nil_nil():
    result = ladder("home,away,score,Estado | Ana,Bo,2-1,F | Ana,Bo,0-0,F" + " | Cy,Di,0-0,R" * 3)
    assert result.game_count == 2


def test_two_nil_nils_under_one_code_are_asked_about_and_five_with_none_are_draws():
    lines = "home,away,score,Estado | Ana,Bo,2-1,F" + " | Cy,Di,0-0,R" * 2
    assert refused(text(lines)).code == "mark_in_doubt"
    assert ladder("home,away,score | Ana,Bo,2-1" + " | Ana,Bo,0-0" * 5).game_count == 6


def test_one_row_in_which_two_results_disagree_is_asked_about():
    lines = "p1,p2,score,goals 1,goals 2" + " | Ana,Bo,2-1,2,1" * 20 + " | Ana,Bo,2-1,1,2"
    assert refused(text(lines)).code == "results_in_doubt"


def test_a_winner_who_contradicts_a_games_score_is_asked_about():
    lines = "white,black,score,winner | Ana,Bo,1-0,Bo | Ana,Bo,0-1,Bo"
    assert refused(text(lines)).code == "winner_disagrees"


@pytest.mark.parametrize(("named", "won"), [("xa=score 1", "Ana"), ("xa=score 2", "Bo")])
def test_one_score_that_is_named_asks_for_the_other(named, won):
    lines = "p1,p2,xa,xb | Ana,Bo,3,1"
    [cure] = refused(text(lines), columns=named).cures
    assert ratings(ladder(lines, **{cure.option: cure.value}))[won] == 1510


def test_a_mark_for_a_draw_may_have_three_spellings():
    ana = by_name(ladder("winner,loser,draw | Ana,Bo,yes | Ana,Bo,no | Ana,Bo,No"))["Ana"]
    assert (ana.wins, ana.draws) == (2, 1)


def test_nil_nil_is_still_to_be_played_where_winners_score_many_points():
    played = "".join(f" | Ana,Bo,{80 + n},70" for n in range(5))
    assert ladder(f"home,away,home score,away score{played} | Cy,Di,0,0").game_count == 5


def test_lists_of_names_are_teams_though_some_play_only_once():
    lines = "winner;loser | Ana, Bo, Cy;Di, Eva, Fe | Ana, Di, Fe;Bo, Eva, Hugo"
    assert len(ladder(lines).players) == 7


def test_first_names_and_surnames_in_columns_of_their_own():
    header = "winnerFirstName,winnerLastName,loserFirstName,loserLastName"
    assert ratings(ladder(f"{header} | Ana,Gil,Ana,Paz")) == {"Ana Gil": 1510, "Ana Paz": 1490}


def test_each_name_takes_the_surname_beside_it():
    header = "First name,Last name,First name,Last name,Result"
    assert ratings(ladder(f"{header} | Ana,Gil,Ana,Paz,1-0")) == {"Ana Gil": 1510, "Ana Paz": 1490}


@pytest.mark.parametrize("letters", ["GRV", "WGV", "WRV"])
def test_v_beside_another_letter_for_a_win_is_a_loss(letters):
    rows = (f"Ana,Bo,{each}" for each in letters + letters[-1])
    ana = by_name(ladder(" | ".join(["Spieler,Gegner,Ergebnis", *rows])))["Ana"]
    assert (ana.wins, ana.draws, ana.losses) == (1, 1, 2)


def test_a_remark_tells_a_draw_between_a_winner_and_a_loser():
    ana = by_name(ladder("winner,loser,notes | Ana,Bo,draw | Ana,Bo,nearly a draw"))["Ana"]
    assert (ana.wins, ana.draws) == (1, 1)


@pytest.mark.parametrize(
    "lines",
    [
        "Round,winner,loser | 8,Ana,Bo | 4,Ana,Cy | 2,Di,Ana",
        "xq,winner,loser | 20260302,Ana,Cy | 20260303,Di,Ana | 20260301,Ana,Bo",
        "game,winner,loser | 1,Ana,Bo | 1,Ana,Cy | 1,Di,Ana",
        "Played,winner,loser | 05/03,Di,Ana | 04/03,Ana,Cy | 02/03,Ana,Bo",
        "date,xq,winner,loser"
        " | 2026-03-01,18:30,Di,Ana | 2026-03-01,10:00,Ana,Bo | 2026-03-01,14:00,Ana,Cy",
        "Played,winner,loser | Mar 20,Di,Ana | Mar 19,Ana,Cy | Mar 18,Ana,Bo",
        "date,time,winner,loser"
        " | 2026-03-01,11:30,Ana,Bo | 2026-03-01,12:40,Ana,Cy | 2026-03-01,1:20,Di,Ana",
        "date,time,winner,loser"
        " | 2026-03-01,23:00,Ana,Bo | 2026-03-01,23:40,Ana,Cy | 2026-03-01,00:20,Di,Ana",
    ],
)
def test_the_order_of_a_cup_of_days_with_no_year_and_of_a_long_night(lines):
    in_order = ladder("winner,loser | Ana,Bo | Ana,Cy | Di,Ana")
    assert ratings(ladder(lines)) == ratings(in_order)


@pytest.mark.parametrize(
    ("header", "rows"),
    [
        ("Opponent,Rating,Result,Rated", "Bo,1800,1,yes | Cy,1800,1,no"),
        ("Opponent,Rating,Result,Team result", "Bo,1800,1,1-3"),
        ("Opponent,Rating,Pieces,Result", "Bo,1800,Black,0-1"),
        ("Opponent,Rating,Status", "Bo,1800,won"),
        ("Opponent,Elo before,Opponent Elo,Result", "Bo,1800,1800,1"),
    ],
)
def test_one_rated_win_against_an_equal(header, rows):
    assert elocuente.tournament(1800, source=text(f"{header} | {rows}"), k=20).change == 10


def test_an_events_name_typed_with_a_full_stop_is_the_same_event():
    sheet = text("event,opponent_rating,result | Open,1800,1 | open.,1800,1")
    assert len(elocuente.period(1800, source=sheet, k=20).tournaments) == 1


def test_a_players_sheet_with_surnames_apart():
    sheet = text("Nombre,Apellidos,Elo | Ana,Gil,1700 | Bo,Paz,1700")
    result = ladder("winner,loser | Ana Gil,Bo Paz", settings=sheet)
    assert ratings(result) == {"Ana Gil": 1710, "Bo Paz": 1690}


def test_a_row_is_not_taken_for_a_crosstables_header():
    rows = " | 2,1,Ana,Bo,Opponent" * 3 + " | 1,2,Ana,Bo,Player" + " | 2,1,Bo,Ana,Player"
    assert by_name(ladder(f"Round,Table,Player,Opponent,Result{rows}"))["Bo"].wins == 4


def test_a_mark_far_below_the_sample():
    lines = "white,black,result,notes" + " | Ana,Bo,1-0," * 1500 + " | Cy,Di,1-0,walkover"
    with fast_twins():
        assert ladder(lines).game_count == 1500


def test_a_game_abandoned_far_below_the_sample():
    lines = "home,away,score,status" + " | Ana,Bo,2-1,final" * 1500 + " | Cy,Di,1-0,abandoned"
    assert ladder(lines).game_count == 1500
    with fast_twins():
        assert ladder(lines).game_count == 1500


@pytest.mark.parametrize("played", [1, 20])
def test_a_mark_counts_however_short_the_sheet(played):
    lines = "white,black,result,result notes" + " | Ana,Bo,1-0," * played + " | Cy,Di,1-0,walkover"
    assert ladder(lines).game_count == played


def test_a_game_lost_on_time_was_played_and_minus_one_may_be_a_score():
    assert ladder("white,black,result,Termination | Ana,Bo,1-0,Time forfeit").game_count == 1
    assert ladder("p1,p2,score1,score2 | Ana,Bo,-1,4 | Ana,Bo,-20,4").game_count == 2


@pytest.mark.parametrize(
    ("lines", "code", "wins"),
    [
        ("Ana,Bo | Cy,Di", "result_column_missing", [1, 0]),
        ("p1,p2,winner | Ana,Bo,0 | Ana,Bo,1 | Ana,Bo,1", "codes_unknown", [1, 2]),
        ("p1,p2,Buys the beer | Ana,Bo,Bo | Bo,Ana,Bo | Ana,Bo,Ana", "winner_or_loser", [1, 2]),
        ("winner,loser,rated | Ana,Bo,yes | Ana,Bo,no", "rated_in_doubt", [1, 2]),
        ("Away,Home,Score | Ana,Bo,3-1", "score_order_unknown", [0, 1]),
        ("p1,p2,resultado | Ana,Bo,PG | Ana,Bo,PP | Ana,Bo,PG", "codes_unknown", [2, 1]),
        ("p1,p2,score,sets | Ana,Bo,2-1,1-2", "results_in_doubt", [1, 0]),
        ("x1,x2,q,r | Ana,Bo,2-1,0-1 | Bo,Ana,3-1,1-0", "results_in_doubt", [1, 0]),
        (
            "date,game,winner,loser | 2026-12-01,chess,Ana,Bo | 2026-12-02,ping pong,Bo,Ana",
            "several_games",
            [1, 0, 1],
        ),
        (
            "white,black,result | Ana,Bo,win | Cy,Ana,win | Di,Ana,win",
            "result_side_unknown",
            [3, 1],
        ),
        (
            "home,away,score,xq | Ana,Bo,2-1,si | Ana,Cy,0-0,no | Bo,Cy,0-0,no",
            "mark_in_doubt",
            [1, 1],
        ),
        ("home,away,score | Ana,Bo,2-1" + " | Ana,Bo,0-0" * 6, "nils_in_doubt", [1, 1]),
        ("white,black,winner | Ana,Bo, | Ana,Bo,Ana", "winner_blank", [1, 1]),
    ],
)
def test_each_answer_to_a_question_gives_a_ladder(lines, code, wins):
    error = refused(text(lines))
    answers = [ladder(lines, **{each.option: each.value}) for each in error.cures]
    assert (error.code, [by_name(each)["Ana"].wins for each in answers]) == (code, wins)


@pytest.mark.parametrize(
    "lines",
    [
        "Mi col,Su col | Ana,Bo | Bo,Ana | Ana,Bo | Bo,Ana | Ana,Bo | Ana,Bo | Bo,Ana",
        "game,winner,loser | chess,Ana,Bo | it's $5,Bo,Ana | darts,Bo,Ana",
        "white,black,result | Ana,Bo,1-0 | Ana,Bo,maybe | Ana,,1-0 | Ana,Bo,1-0",
        "date,white,black,result | 2026-01-05,Ana,Bo,1-0 | 2026-13-45,Ana,Bo,1-0",
        "p1,score 1,p2,score 2,p3,score 3,p4,score 4 | Ana,5,Bo,4,Cy,9,Di,8",
    ],
)
def test_the_options_in_a_message_can_be_typed_as_they_stand(lines, tmp_path):
    (path := tmp_path / "club.csv").write_bytes(text(lines))
    said = elo_error("ladder", path)["text"].splitlines()
    options = [line[line.index(": --") + 2 :] for line in said if ": --" in line]
    assert options
    for each in options:
        assert elo_json("ladder", path, *shlex.split(each))["game_count"] > 0


def test_two_doubts_are_put_together():
    said = str(refused(text("03/04/2026,Ana,Bo | 03/04/2026,Bo,Ana")).sequel)
    assert "ambiguous_date" in said


def test_a_second_game_far_below_the_sample():
    error = refused(text("sport,winner,loser" + " | chess,Ana,Bo" * 1500 + " | darts,Ana,Bo"))
    assert error.code == "several_games"


def test_four_players_with_four_scores_are_never_doubles():
    lines = "player 1,score 1,player 2,score 2,player 3,score 3,player 4,score 4 | A,5,B,4,C,9,D,8"
    assert refused(text(lines)).code == "numbers_in_doubt"
    assert ratings(ladder("p1,p2,p3,p4,winner | Ana,Bo,Cy,Di,Cy"))["Cy"] == 1510
    with pytest.raises(elocuente.InputError) as caught:
        elocuente.report(text(lines))
    assert caught.value.code == "several_rivals"


def test_the_winning_pair_tells_the_partners():
    lines = "j1,j2,j3,j4,ganador1,ganador2 | Ana,Bo,Cy,Di,Ana,Cy"
    assert ratings(ladder(lines)) == {"Ana": 1510, "Cy": 1510, "Bo": 1490, "Di": 1490}


@pytest.mark.parametrize(
    "columns",
    [
        "Fuera=black,Casa=white",
        "#1=black, casa = jugador 1",
        "black,white,result,-",
        "black,-,white,result,-",
        {"Fuera": "black", "Casa": "white", "Notas": None},
        ["black", None, "white", "result"],
    ],
)
def test_ways_to_name_the_columns(columns):
    result = ladder("Fuera,,Casa,Marcador,Notas | Bo,,Ana,1-0,x", columns=columns)
    assert ratings(result) == ANA_WON


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"columns": "Casa=white"}, "header_unknown"),
        ({"columns": "white=referee"}, "column_unknown"),
        ({"only": "chess"}, "not_a_condition"),
        ({"only": "white=Cy"}, "no_row_wanted"),
    ],
)
def test_options_that_fit_nothing(options, code):
    assert refused(text("white,black,result | Ana,Bo,1-0"), **options).code == code


def test_rows_cannot_be_picked_from_a_pgn():
    assert refused(layouts.pgn().file(), only="Event=x").code == "only_needs_sheet"


def test_rows_are_picked_before_any_column_is_judged():
    lines = "Game,p1,,p2,winner | pool,Ana,,Bo,Ana | darts,Cy,,Di,Di"
    assert ratings(ladder(lines.replace("p1", "team 1"), only="Game=pool")) == ANA_WON


def test_a_page_of_too_many_players_is_refused_before_it_is_parsed(monkeypatch):
    page = layouts.vega_crosstable().file().decode()
    start, row, end = page.rpartition(page[page.rindex("<tr") : page.rindex("</tr>") + 5])
    monkeypatch.setattr(detection, "_site", None)
    assert refused((start + f"{row}\n" * 20_001 + end).encode()).code == "table_too_large"


def test_only_takes_alternatives_and_exceptions():
    lines = "club,white,black,result | N,Ana,Bo,1 | S,Ana,Bo,1 | E,Ana,Bo,1 | E,Cy,Bo,1"
    asked = (["club=n", "club=S"], "club!=E", {"club": "E", "white": "Cy"}, "line!=2,3,4")
    assert [ladder(lines, only=each).game_count for each in asked] == [2, 2, 1, 1]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("vocabulary", [RESULTS_SHEET, OWN_GAMES])
def test_each_meaning_can_be_typed_as_it_is_shown(vocabulary, language):
    for meaning, label in vocabulary.labels.items():
        assert vocabulary.meaning_of(parse_header(Words(language)(label))) == meaning


def test_the_reading_is_in_the_text_and_in_the_json(tmp_path):
    (path := tmp_path / "club.csv").write_bytes(text("Casa,Fuera,Árbitro,result | Ana,Bo,Sanz,2-1"))
    said = " ".join(elo("ladder", path).out.split())
    assert (
        "Columns read: Casa as player 1, Fuera as player 2 and result. Not used: Árbitro." in said
    )
    meanings = {"Casa": "white", "Fuera": "black", "Árbitro": None, "result": "result"}
    wanted = [{"header": header, "meaning": meaning} for header, meaning in meanings.items()]
    assert elo_json("ladder", path)["columns"] == elo_json("report", path)["columns"] == wanted


GAMES = [["Cuándo", "Uno", "Otro", "Tantos uno", "Tantos otro"], ["2026-03-14", "Ana", "Bo", 4, 2]]


def test_the_sheet_with_the_games_is_found_or_named():
    book = workbook(
        Notas=[["Quién", "Nota"], ["Ana", 2000]],
        Choques=GAMES,
        Otro=[GAMES[0], ["", "Cy", "Di", 1, 0]],
    )
    assert elocuente.ladder(book).game_count == 2
    assert ratings(elocuente.ladder(book, sheet="choques")) == ANA_WON
    assert refused(book, sheet="Mayo").values["names"] == ("Notas", "Choques", "Otro")


def test_a_strict_workbook():
    import zipfile

    usual = zipfile.ZipFile(io.BytesIO(workbook(A=GAMES)))
    old, new = (
        b"schemas.openxmlformats.org/spreadsheetml/2006",
        b"purl.oclc.org/ooxml/spreadsheetml",
    )
    strict = zipped(**{name: usual.read(name).replace(old, new) for name in usual.namelist()})
    assert ratings(elocuente.ladder(strict)) == ANA_WON


def test_of_a_pages_tables_those_with_games_are_taken_by_round():
    def table(*rows):
        return (
            "<table>" + "".join(f"<tr><td>{'<td>'.join(e.split('|'))}" for e in rows) + "</table>"
        )

    header = "Tisch|TNr|Teilnehmer|TWZ|–|TNr|Teilnehmer|TWZ|Ergebnis"
    page = table("Rang|Teilnehmer|TWZ|S|R|V", "1.|Ana|1800|1|0|1", "2.|Bo|1700|1|0|1")
    page += "<h3>Runde 2</h3>" + table(header, "1|1.|Ana|1800|–|2.|Bo|1700|1 – 0")
    page += "<h3>Runde 1</h3>" + table(header, "1|2.|Bo|1700|–|1.|Ana|1800|1 – 0")
    # Ana loses 10, and then wins against 20 points more: 20 × (1 - 0.4712).
    assert ratings(elocuente.ladder(page.encode()))["Ana"] == pytest.approx(1500.58, abs=0.01)


def test_json_with_rounds_lists_and_a_fault():
    rounds = (
        b'[{"date": "2026-03-14", "games": [{"home": ["Ana"], "away": ["Bo"], "score": [3, 1]}]}]'
    )
    result = elocuente.ladder(rounds)
    assert (ratings(result), str(result.date)) == (ANA_WON, "2026-03-14")
    error = refused(b'[{"winner": "Ana",\n"loser": "Bo"},\n]')
    assert error.code == "json_damaged"


def own(lines, **options):
    return elocuente.season(source=text(lines), as_of="2026-06-01", **options)


def test_a_time_control_in_ones_own_games():
    result = own(
        "event,date,time control,opponent_rating,result | Friday,2026-03-14,3+2,1900,1",
        rating=1850,
        k=20,
    )
    assert result.rates["blitz"].game_count == 1


def test_a_sites_games_are_never_fides():
    log = own(
        "date,time_class,outcome,my_rating,opp_rating,url"
        " | 2026-03-03,rapid,Loss,1602,1620,https://www.chess.com/game/live/2"
        " | 2026-03-02,rapid,Win,1610,1600,https://www.chess.com/game/live/1"
        " | 2026-03-02,rapid,Win,1610,1600,https://www.chess.com/game/live/1"
        " | 2026-03-05,blitz,Win,1450,1440,https://www.chess.com/game/live/4"
    )
    found = {each.name: (each.game_count, each.rating) for each in log.series}
    assert (log.rating, found) == (
        None,
        {"chess.com rapid": (2, 1602), "chess.com blitz": (1, 1450)},
    )
    tags = own(
        "Site,Date,White,Black,Result,WhiteElo,BlackElo,WhiteRatingDiff,BlackRatingDiff,TimeControl"
        " | https://lichess.org/aaaa0001,2026.03.04,ana,bo,1-0,1800,1800,+6,-6,180+2"
        " | https://lichess.org/aaaa0002,2026.03.05,cy,ana,0-1,1700,1806,-4,+4,180+2"
    )
    assert [(each.name, each.rating) for each in tags.series] == [("lichess blitz", 1810)]


def test_ones_own_running_rating_is_not_the_opponents():
    log = "rating,opponent,result | 1500,bo,0 | 1520,bo,1 | 1499,bo,0 | 1518,cy,1 | 1498,bo,0"
    with pytest.raises(elocuente.InputError) as caught:
        elocuente.tournament(1500, source=text(log), k=20)
    assert caught.value.code == "rating_is_own"


@pytest.mark.parametrize("order", [1, -1])
def test_nor_is_it_with_runs_of_wins_and_whichever_end_comes_first(order):
    rows = ["1500,bo,0", "1520,cy,1", "1541,di,1", "1520,eva,0", "1499,fe,0", "1520,gil,1"]
    log = " | ".join(["rating,opponent,result", *rows[::order]])
    with pytest.raises(elocuente.InputError) as caught:
        elocuente.tournament(1500, source=text(log), k=20)
    assert caught.value.code == "rating_is_own"


def test_it_takes_three_steps_to_suspect_that_a_rating_is_ones_own():
    log = "rating,opponent,result | 1500,bo,0 | 1520,cy,1 | 1499,di,0"
    assert len(elocuente.tournament(1500, source=text(log), k=20).games) == 3
    with pytest.raises(elocuente.InputError) as caught:
        elocuente.tournament(1500, source=text(f"{log} | 1518,eva,1"), k=20)
    assert caught.value.code == "rating_is_own"


def test_ones_own_games_under_headers_that_we_do_not_know():
    sheet = text("Päivä,Vastustaja,Vahvuus,Tulos | 2026-03-06,Bo,1600,1 | 2026-03-07,Cy,1400,0")
    # Table 8.1.2 gives 0.36 and 0.64, and one point was scored.
    result = elocuente.tournament(1500, source=sheet, k=20)
    assert ([each.opponent for each in result.games], result.change) == ([1600, 1400], 0)


@pytest.mark.parametrize(
    "header", ["name,FIDE rating", "Quién,Nota", "Spieler,DWZ", "socio,fuerza"]
)
def test_starting_ratings_under_any_header(header):
    result = elocuente.ladder([("Ana", "Bo", 1)], settings=text(f"{header} | Bo,1850 | Cy,1600"))
    assert by_name(result)["Bo"].rating == pytest.approx(1832.35, abs=0.005)


def test_figures_that_may_be_years_are_asked_about():
    error = refused([("Ana", "Bo", 1)], settings=text("name,xq | Ana,1985 | Bo,2001"))
    assert error.code == "ratings_in_doubt"


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_players_sheet_reads_back_as_it_was_saved(ending, language, tmp_path):
    games = [("@ana", "Bodø/Glimt FK", 1), ("Glimt", "Bo", 0)]
    players = {"@ana": {"rating": 984.736, "k": 12.125}, "Glimt": {"aliases": ["Bodø/Glimt FK"]}}
    first = elocuente.ladder(games, settings={"players": players})
    first.save_players_sheet(path := tmp_path / f"players.{ending}", lang=language)
    assert elocuente.ladder(games, settings=path).players == first.players


def test_a_players_sheet_with_birthdays():
    sheet = text("name,rating,date of birth | Ana,1700,14/05/2012")
    result = ladder("date,white,black,result | 2026-03-01,Ana,Bo,0", settings=sheet, system="fide")
    assert by_name(result)["Ana"].rating == 1670  # a junior's K, and 0.76 expected


def test_a_player_who_is_called_as_a_setting_is():
    error = refused([("k", "start", 1)], settings={"k": 1700, "start": 1600})
    assert error.code == "ladder_setting_or_player"
    assert elocuente.ladder([("k", "Bo", 1)], settings={"version": 2, "k": 32}).k == 32


def test_frames_with_a_header_twice_and_a_batch():
    import pandas
    import pyarrow

    twice = pandas.DataFrame([["Ana", 2, "Bo", 1]], columns=["home", "score", "away", "score"])
    batch = pyarrow.RecordBatch.from_pylist([{"winner": "Ana", "loser": "Bo"}])
    assert ratings(elocuente.ladder(twice)) == ratings(elocuente.ladder(batch)) == ANA_WON


def test_a_bye_that_the_pairing_gave():
    sheet = text("WhiteName;Result;BlackName | Ana;1-0;Bo | Cy;1;pairing allocated bye")
    assert "byes_left_out" in codes(elocuente.ladder(sheet))
