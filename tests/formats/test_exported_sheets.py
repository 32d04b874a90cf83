"""Results as sites, pairing programs and leagues write them out."""

import elocuente
from tests.ladder_support import sheet
from tests.support import MISREAD


def records(source, **options):
    players = elocuente.ladder(source, **options).players
    return {each.name: (each.wins, each.draws, each.losses) for each in players}


def test_chess_coms_word_for_white_can_be_named_as_the_result():
    found = records(MISREAD / "chesscom-words.csv", columns="white,black,result,-")
    assert found == {"ana": (2, 1, 0), "luis": (0, 1, 2)}


def test_chess_coms_sentence_tells_a_win_for_either_side_or_a_draw():
    games = sheet(
        "ana,Mar10,Termination ana won by checkmate",
        "ana,Mar10,Termination Mar10 won on time",
        "ana,torre77,Termination Game drawn by repetition",
        header="white_player,black_player,match_result",
    )
    assert records(games) == {"ana": (1, 1, 1), "Mar10": (1, 0, 1), "torre77": (0, 1, 0)}


def test_lichess_tags_with_no_rating_changes_are_still_its_own_series():
    games = sheet(
        "Rated blitz game,https://lichess.org/aaaa0002,2026.03.05,bo,ana,0-1,1800,1800,180+2",
        "Rated blitz game,https://lichess.org/aaaa0001,2026.03.04,ana,cy,0-1,1800,1800,180+2",
        header="Event,Site,Date,White,Black,Result,WhiteElo,BlackElo,TimeControl",
    )
    result = elocuente.season(source=games, as_of="2026-03-20")
    assert result.rating is None
    assert [(each.name, each.game_count) for each in result.series] == [("lichess blitz", 2)]


def test_swiss_masters_bye_gives_a_point_and_adds_nobody_to_a_report():
    games = sheet(
        "1;1;ROCA ANA;1800;1.0;1-0;1.0;1700;SOTO LUIS;2",
        "2;3;MORA EVA;1600;0.0;1;;;pairing allocated bye;",
        header="Board;WhiteNr;WhiteName;WhiteElo;WhitePoints;Result;BlackPoints;BlackElo;"
        "BlackName;BlackNr",
    )
    result = elocuente.report(games, k=20, date="2026-03-01")
    points = {each.name: each.points for each in result.players}
    assert (points, result.games_played) == ({"ROCA ANA": 1, "MORA EVA": 1, "SOTO LUIS": 0}, 1)


def test_a_level_score_between_a_winner_and_a_loser_is_a_draw():
    games = sheet("Ana,Bo,3:1", "Cy,Ana,2:2", header="Winner,Looser,Score")
    assert records(games) == {"Ana": (1, 1, 0), "Bo": (0, 0, 1), "Cy": (0, 1, 0)}


def test_a_row_with_single_letters_is_not_taken_for_the_header():
    games = sheet(
        "7.0,1,2026-03-04,Sol,3.0,Mar,4.0,P",
        "5.0,2,2026-03-11,Sol,4.0,Mar,1.0,G",
        "4.0,3,2026-03-18,Sol,2.0,Mar,2.0,E",
        header="Total,Número,Fecha,Local,goles_local,Otros,goles_visitante,resultado_local",
    )
    assert records(games) == {"Sol": (1, 1, 1), "Mar": (1, 1, 1)}


LEAGUE_PAGE = """\
---
title: Liga
---

## Tabla

| # | **Jugador** | **Partidas** | **Puntos** |
|---|---|---|---|
| 1 | Gil, Ana | 2 | 1.5 |
| 2 | Paz, Bo | 1 | 0.5 |
| 3 | Sanz, Cy | 1 | 0 |
"""
ROUND = """
## Ronda {}

| **Mesa** | **Blancas** | **Resultado** | **Negras** |
|---|---|---|---|
| 1 | {} |
"""


def test_a_page_in_markdown_with_its_standings_and_a_table_for_each_round():
    boards = (
        "Gil, Ana | 1/2 - 1/2 | Paz, Bo",
        "Sanz, Cy | 0 - 1 | Gil, Ana",
        "Paz, Bo | ... | Sanz, Cy",
    )
    page = LEAGUE_PAGE + "".join(ROUND.format(*each) for each in enumerate(boards, start=1))
    wanted = {"Gil, Ana": (1, 1, 0), "Paz, Bo": (0, 1, 0), "Sanz, Cy": (0, 0, 1)}
    assert records(page.encode()) == wanted
