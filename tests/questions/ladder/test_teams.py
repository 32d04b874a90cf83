"""Doubles and teams: the sheets that they come in, and team Elo."""

import itertools
import json
import random

import pytest

from elocuente.questions.ladder.answer import histories_of, ladder
from tests.ladder_support import by_name, fast_twins, ratings, refused, sheet, toml, undated, values
from tests.support import SHARED, codes, needs_shared, workbook

WON = {"Ana": 1510, "Luis": 1510, "Marta": 1490, "Paco": 1490}
# In each, Ana and Luis beat Marta and Paco.
LAYOUTS = """\
pareja 1,pareja 2,resultado | Ana / Luis,Marta / Paco,6-4 3-6 7-5
PAREJA1;PAREJA2;RESULTADO | Marta/Paco;Luis/Ana;4-6,2-6
Pair A,Pair B,Score | Ana & Luis,Marta + Paco,21-19
pareja ganadora,pareja perdedora | Ana / Luis,Marta / Paco
pareja local,pareja visitante,set 1,set 2,set 3 | Ana / Luis,Marta / Paco,6-4,6-2,
pareja 1,pareja 2,ganador | Marta / Paco,Ana / Luis,Pareja 2
date,player 1,player 2,player 3,player 4,score | 2026-03-14,Ana,Luis,Marta,Paco,10-6
J1,J2,J3,J4,marcador | Marta,Paco,Ana,Luis,2-3
,red_1,red_2,yellow_1,yellow_2,red_score,yellow_score,diff | 1,Marta,Paco,Ana,Luis,7,10,-3
red_team_p1_id,red_team_p2_id,blue_team_p1_id,blue_team_p2_id,blue_team_goals,red_team_goals,\
red_won,played_on | Ana,Luis,Marta,Paco,6,10,true,'2017-09-11 13:05:59.000000'
red attack,red defense,blue attack,blue defense,winner | Marta,Paco,Ana,Luis,Blue
WO,WD,LO,LD,Score,Date,Color | Ana,Luis,Marta,Paco,0,5/19/2022,
Winner 1,Winner 2,Outcome,Loser 1,Loser 2 | Ana,Luis,2-1,Marta,Paco
winner1_id,winner2_id,loser1_id,loser2_id,score,winner1_name,winner1_age,winner2_name,loser1_name,\
loser2_name | 1,2,3,4,3-6 2-1 RET,Ana,30,Luis,Marta,Paco
Team 1,Team 1 Player 1,Team 1 Player 2,Team 2,Team 2 Player 1,Team 2 Player 2,Team 1 Score,\
Team 2 Score | Lions,Ana,Luis,Tigers,Marta,Paco,2,0
jugador 1 pareja A,jugador 2 pareja A,jugador 1 pareja B,jugador 2 pareja B,resultado | \
Ana,Luis,Marta,Paco,6/4 6/2
A1,A2,B1,B2,result | Ana,Luis,Marta,Paco,1
player 1a,player 1b,player 2a,player 2b,result | Ana,Luis,Marta,Paco,1-0
player 1,partner 1,player 2,partner 2,score 1,score 2 | Ana,Luis,Marta,Paco,11,3
player,partner,opponent 1,opponent 2,result | Ana,Luis,Marta,Paco,W
Jugador 1;Jugador 2;Rival 1;Rival 2;Resultado | Ana;Luis;Marta;Paco;6-4 y 6-3
Pareja 1;;Pareja 2;;Resultado | Ana;Luis;Marta;Paco;6-4/6-3
Pareja 1;;Pareja 2;;Resultado | Ana/Luis;vs.;Marta/Paco;;6-4 6-3
Team 1,,Team 2,,Score | Ana,Luis,Marta,Paco,6-2
Ganadores;Perdedores;Resultado | Ana/Luis;Marta/Paco;6-4 6-3
Pareja 1;Pareja 2;Set 1;Set 2;Set 3 | Ana/Luis;Marta/Paco;3-6;6-4;6-2
Pareja 1;Pareja 2;Set 1;;Set 2;;Set 3; | Ana/Luis;Marta/Paco;4;6;6;3;6;2
Pareja 1;Pareja 2;Set 1 P1;Set 2 P1;Set 1 P2;Set 2 P2 | Ana/Luis;Marta/Paco;6;7;4;5
Pareja 1;Pareja 2;Sets 1;Sets 2 | Ana/Luis;Marta/Paco;2;1
Pareja 1;Pareja 2;1er set;2º set;Super tie-break | Ana/Luis;Marta/Paco;6-4;6-7;10-8
Pareja 1;Pareja 2;Resultado;Ganador | Marta/Paco;Ana/Luis;6-4 6-3;Luis / Ana
Pareja 1;Pareja 2;Resultado;Ganador | Marta/Paco;Ana/Luis;6-4 2-1 RET;Pareja 2
Pareja 1;Pareja 2;Resultado;Ganador | Ana/Luis;Marta/Paco;6-4 6-3;
home,home,away,away,score | Ana,Luis,Marta,Paco,2-1""".splitlines()


def one_game(layout):
    header, row = layout.split(" | ")
    return sheet(row, header=header)


def pairs(*rows):
    return sheet(*rows, header="pair 1;pair 2;result")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_header_that_says_so_needs_no_flag(layout):
    result = ladder(one_game(layout))
    assert (ratings(result), result.teams) == (WON, True)
    with fast_twins():
        assert ladder(one_game(layout)) == result


def test_columns_that_are_only_numbered_can_be_paired_another_way():
    games = sheet("Ana,Marta,Luis,Paco,1", header="player 1,player 2,player 3,player 4,result")
    assert ratings(ladder(games, columns="white,black,white,black,result")) == WON


def test_four_columns_of_ids():
    games = sheet("7,8,9,10,10-6", header="player 1,player 2,player 3,player 4,score")
    assert ratings(ladder(games)) == {"7": 1510, "8": 1510, "9": 1490, "10": 1490}


@pytest.mark.parametrize("partners", ["partner 1,partner 2", "player 3,player 4"])
def test_doubles_that_begin_far_down_a_sheet_of_singles(partners):
    rows = [*["Ana,Bo,,,1"] * 1200, "Ana,Bo,Cy,Di,1"]
    history = ladder(
        sheet(*rows, header=f"player 1,player 2,{partners},result"), player="Cy"
    ).history
    assert [(each.partners, each.score) for each in history.games] == [(("Ana",), 1)]


@pytest.mark.parametrize("sign", ["/", " / ", " & ", "+", " y ", " and ", "-", " - ", ", "])
def test_partners_who_come_back_in_other_pairs_need_no_flag(sign):
    rows = ["Ana|Luis;Marta|Paco;6-1", "Marta|Ana;Luis|Paco;6-1", "Paco|Ana;Luis|Marta;6-1"]
    result = ladder(sheet(*(each.replace("|", sign) for each in rows), header="home;away;score"))
    assert {each.name: each.wins for each in result.players} == {
        "Ana": 3,
        "Luis": 1,
        "Marta": 1,
        "Paco": 1,
    }


@pytest.mark.parametrize(
    "names",
    [
        ["Bodo/Glimt", "Molde", "Brann"],
        ["Brighton & Hove", "Brighton", "Molde"],
        ["Ana/ESP", "Bo/ESP", "Cy/ESP", "Di/FRA", "Ed/FRA"],
        ["Ruiz, Ana", "Ruiz, Luis", "Gil, Ana", "Gil, Luis"],
        ["Ana Ruiz-Gil", "Bo Gil-Ruiz", "Cy Paz-Gil"],
        ["Ortega y Gasset", "Ramón y Cajal", "Unamuno"],
    ],
)
def test_a_sign_in_a_name_does_not_make_a_pair(names):
    rows = (f"{one};{other};1-0" for one, other in itertools.permutations(names, 2))
    assert ratings(ladder(sheet(*rows, header="home;away;score"))).keys() == set(names)


def test_a_workbook_with_a_title_a_repeated_header_and_short_rows():
    header = ["Player 1", "Player 2", "Player 3", "Player 4", "Score"]
    rows = [
        ["Doubles"],
        header,
        ["Ana", "Luis", "Marta", "Paco", "6-2"],
        header,
        ["Ana", "Bo", "Cy"],
    ]
    result = ladder(workbook(Games=rows))
    assert (ratings(result), len(result.fixtures)) == (WON, 1)


def test_a_log_whose_writer_has_no_column():
    rows = "Luis,Marta,Paco,W,6-4 6-4", "Marta,Luis,Paco,N,", ",Luis,,L,"
    result = ladder(sheet(*rows, header="teammate,rival1,rival2,result,sets"), player="Me")
    games = [(each.partners, each.opponent, each.score) for each in result.history.games]
    assert games == [
        (("Luis",), "Marta / Paco", 1),
        (("Marta",), "Luis / Paco", 0.5),
        ((), "Luis", 0),
    ]
    assert "writer_unnamed" in codes(result)


@pytest.mark.parametrize(
    ("written", "score"),
    {
        "6-4, 6-2": 1,
        "2-6,1-6": 0,
        "7-5, 1-6, 10-4": 1,
        "7-6 0-6 7-6": 1,  # with fewer games
        "7-5,3-6": 0.5,
        "6-4 6-2 1-3": 1,
        "4-2 1-4 4-1": 1,
        "6-5 6-5": 1,
        "6-4 3-6 1-0(8)": 1,
        "2-1 (0-1)": 1,
        "0-2 11-21 12-21": 0,
        "6-4 7-6(6)": 1,
        "6-4 6-7(8-10)": 0.5,
        "6-4 6-7 (10-8)": 1,
        "6-4 6-7 (8-10)": 0,
        "6-4 6-7 (7-9)": 0.5,  # Short of 10 points, it is the tie-break of the second set.
        "6-4 6-7 (5-7)": 0.5,
        "6-4 6-7 [5-7]": 0,
        "6-7(4) 7-6(2) [8-10]": 0,
        "3-6 6-3 (10-6)": 1,
        "11–9 / 8–11 / 9–11": 0,
        "7-6(5)": 1,
    }.items(),
)
def test_sets_are_counted(written, score):
    result = ladder(pairs(f"A/B;C/D;{written}"), player="A")
    assert result.history.games[0].score == score


@pytest.mark.parametrize(
    ("written", "code"),
    [
        ("1-1 (4-3)", "not_a_game_result"),
        ("1-0 0-1", "not_a_game_result"),
        ("2/1", "not_a_game_result"),
        ("2026-04-06", "result_became_date"),
        ("6-4 six", "not_a_game_result"),
    ],
)
def test_a_score_that_could_mean_two_things_is_refused(written, code):
    error = refused(pairs("A/B;C/D;6-0", f"A/B;C/D;{written}"))
    assert (error.code, error.line) == (code, 3)


@pytest.mark.parametrize(
    "written",
    [
        "W/O",
        "N.P.",
        "6-0 6-0 (W.O.)",
        "aplazado",
        "6-4 2-1 RET",
        "6-4,5-4",
        "6-4 1-2",
        "6-4 3-6 2-3",
        "6-4 6-5",
        "11-9 4-6",
    ],
)
def test_a_match_that_was_not_finished_is_left_out(written):
    result = ladder(pairs("Ana/Luis;Marta/Paco;6-0", f"Ana/Luis;Marta/Paco;{written}"))
    assert ratings(result) == WON
    # One that was put off is still to be played.
    left_out = len(result.fixtures), len(values(result, "ladder_not_rated"))
    assert left_out == ((1, 0) if written == "aplazado" else (0, 1))


def test_pairs_that_never_change_are_whole_unless_asked():
    doubles = sheet("Ana / Luis,Marta / Paco,3 - 2", header="Equipo 1,Equipo 2,Marcador")
    assert ratings(ladder(doubles)).keys() == {"Ana / Luis", "Marta / Paco"}
    assert ratings(ladder(doubles, teams=True)) == WON
    assert ratings(ladder(doubles, settings=toml("teams = true"))) == WON


def test_pairs_can_be_kept_whole():
    games = pairs("Ana/Luis;Marta/Paco;6-1", "Ana/Marta;Luis/Paco;6-1")
    assert "Ana/Luis" in ratings(ladder(games, split_at="none"))


@pytest.mark.parametrize("between", ["-", " - "])
def test_a_hyphen_between_fixed_partners_splits_only_when_asked(between):
    games = pairs(f"Ana{between}Luis;Marta{between}Paco;6-1")
    assert len(ladder(games).players) == 2
    assert ratings(ladder(games, split_at=between)) == WON


def test_a_hyphen_in_a_surname_and_a_teams_nickname():
    result = ladder(pairs("Ana Ruiz-Gil / Luis;Marta / Paco;6-1", "Los Cracks;Marta / Paco;6-1"))
    assert {"Ana Ruiz-Gil", "Los Cracks"} < ratings(result).keys()
    assert values(result, "ladder_uneven_sides")[0]["count"] == 1


@pytest.mark.parametrize(
    "layout",
    [
        "player 1,player 2,player 3,result | Ana,Bo,Cy,1 | Bo,Di,Ed,0",
        "white,black,result,with | Ana,Bo,1,Cy | Cy,Bo,0,Ana",
        "white,black,result,partner | Ana,Bo,1,Cy",
    ],
)
def test_a_third_column_of_players_is_asked_about(layout):
    header, *rows = layout.split(" | ")
    error = refused(games := sheet(*rows, header=header))
    assert error.code == "sides_in_doubt"
    assert {ladder(games, columns=each.value).teams for each in error.cures} == {True, False}


def test_a_winner_who_lost_by_the_result_of_singles_is_asked_about():
    games = sheet("Ana,Bo,1-0,Ana", "Ana,Bo,1-0,Bo", header="white,black,result,winner")
    error = refused(games)
    assert (error.code, error.values["line"]) == ("winner_disagrees", 3)
    assert [by_name(ladder(games, columns=each.value))["Ana"].wins for each in error.cures] == [
        1,
        2,
    ]


def test_a_cell_with_a_line_for_each_partner_in_two_sheets():
    rows = [["Pareja 1", "Pareja 2", "Resultado"], ["Ana\nLuis", "Marta\nPaco", "6-4 6-2"]]
    result = ladder(workbook(May=rows, June=rows))
    assert ratings(result).keys() == WON.keys()


def test_pairs_may_be_joined_in_several_ways():
    assert len(ladder(pairs("Ana/Luis;Marta/Inés;1", "Ana y Luis;Marta e Inés;0")).players) == 4


@pytest.mark.parametrize(
    "layout",
    [
        "home,away,home 1,home 2,away 1,away 2,score | Ana,Bo,6,6,1,2,2-0",
        "Winner,Loser,W1,L1,W2,L2 | Ana,Bo,6,1,6,2",
        "winner_id,winner_name,loser_id,loser_name | 1,Ana,2,Bo",
        "white,club,black,result,winner | Ana,Lions,Bo,1-0,Ana",
        "white,,black,result | Ana,vs,Bo,1-0",
        "red,blue,red score,blue score | Ana,Bo,10,3",
    ],
)
def test_other_columns_do_not_make_doubles(layout):
    result = ladder(one_game(layout))
    assert ratings(result) == {"Ana": 1510, "Bo": 1490}


def test_each_member_gains_the_whole_change_of_the_mean():
    starts = toml("k = 32\n[players]\nA = 1600\nB = 1400\nC = 1550\nD = 1650")
    result = ladder(pairs("B / A;C / D;6-4"), settings=starts, player="A")
    wanted = {"A": 1620.48, "B": 1420.48, "C": 1529.52, "D": 1629.52}
    assert ratings(result) == pytest.approx(wanted, abs=0.005)
    (game,) = result.history.games
    assert (game.side_rating, game.opponent_rating, round(game.expected, 4)) == (1500, 1600, 0.3599)


def test_a_record_by_partner_and_by_opponent():
    history = ladder(pairs("A/B;C/D;1", "C/D;B/A;1", "A/C;B/D;1"), player="A").history
    assert [(p.partner, p.wins, p.losses) for p in history.partners] == [("B", 1, 1), ("C", 1, 0)]
    assert [(p.opponent, p.wins, p.losses) for p in history.head_to_head] == [
        ("D", 2, 1),
        ("C", 1, 1),
        ("B", 1, 0),
    ]


def test_spellings_and_aliases_are_joined_inside_a_side():
    games = pairs("Ana / Luis;Marta / Paco;1", "LUIS / Anita;marta / Paco;1")
    result = ladder(games, settings=toml('[players.Ana]\naliases = ["Anita"]'))
    assert {each.name: each.game_count for each in result.players} == dict.fromkeys(WON, 2)
    assert values(result, "ladder_row_repeated") == [{"row": 3, "earlier": 2}]
    (fixed,) = values(result, "ladder_never_apart")
    assert [each.values["name"] for each in fixed["sides"]] == ["Ana / Luis", "Marta / Paco"]


def test_someone_on_both_sides_is_a_slip():
    result = ladder(pairs("Ana/Luis;Marta/Paco;1", "Ana/Luis;Luis/Paco;1"))
    assert (ratings(result), values(result, "ladder_self_game")) == (
        WON,
        [{"row": 3, "name": "Luis"}],
    )


@pytest.mark.parametrize("system", ["fide", "glicko2", "lichess", "fit"])
def test_a_system_that_cannot_rate_teams_says_so(system):
    error = refused(pairs("A;B;1", "A/B;C/D;1"), system=system)
    assert (error.code, error.field, error.line) == ("ladder_system_without_teams", "system", 3)


def test_only_elo_is_compared():
    result = ladder(pairs("A/B;C/D;1", "A/C;B/D;0"), compare=True)
    assert {each.system for each in result.comparison} == {"logistic", "coin"}


def random_games(seed, sizes):
    chance = random.Random(seed)
    for _ in range(150):
        size = chance.choice(sizes)
        names = chance.sample("ABCDEFGH", 2 * size)
        yield f"{'/'.join(names[:size])},{'/'.join(names[size:])},{chance.choice([0, 0.5, 1])}"


@pytest.mark.parametrize("seed", range(5))
def test_sides_of_one_give_the_ladder_of_singles(seed):
    rows, schedule = [*random_games(seed, [1])], toml("[[k_schedule]]\ngames_under = 9\nk = 40")
    singles = ladder(undated(*rows), settings=schedule, player="A")
    assert ladder(undated(*rows), settings=schedule, player="A", teams=True) == singles
    among_teams = ratings(ladder(undated(*rows, "W/X,Y/Z,1"), settings=schedule, teams=True))
    assert {name: among_teams[name] for name in "ABCDEFGH"} == pytest.approx(ratings(singles))


@pytest.mark.parametrize("seed", range(5))
def test_equal_sides_at_one_k_lose_no_points(seed):
    result = ladder(undated(*random_games(seed, [1, 2, 3])), teams=True, k=32)
    assert sum(ratings(result).values()) == pytest.approx(8 * 1500)
    for standing, history in zip(result.players, histories_of(result), strict=True):
        assert len(history.games) == standing.game_count
        assert 1500 + sum(each.change for each in history.games) == pytest.approx(standing.rating)


@needs_shared
def test_real_sheets():
    folder = SHARED / "samples" / "teams"
    for name, facts in json.loads((folder / "expected.json").read_text("utf-8")).items():
        result = ladder(folder / name, k=32, compare=True)
        (loss,) = (each.log_loss for each in result.comparison if each.current)
        assert round(loss, 4) == {"padel.csv": 0.6465, "table-football.csv": 0.6572}[name]
        assert (len(result.players), result.game_count) == (facts["players"], facts["games_played"])
        assert result._replay.games.score.count(100) == facts["first_side_wins"]
        leader = result.players[0]
        assert [leader.name, round(leader.rating, 2)] == facts["calculated_top_k32"]
