"""The pages of Vega, chess-results, FIDE, info64 and Swiss Master."""

import quopri
import re
from collections import Counter
from datetime import date
from decimal import Decimal

import pytest

import elocuente
from elocuente.core.games import RoundKind, Score
from elocuente.core.reasons import InputError
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.registry import read_file
from tests import layouts
from tests.layouts import EVENT, EXPECTED, LAYOUTS, PAGES, PLAYERS, games_of, row
from tests.support import FIXTURES, MISREAD, codes, elo_json, field_of, workbook

WITHOUT_RATINGS = ("Vega pairings", "Vega schedule")
SAVED = {
    "on one line": lambda text: text.replace("\n", ""),
    "a cell on each line": lambda text: text.replace("<td>", "\r\n  <td>"),
    "capital tags": lambda text: re.sub(r"</?(tr|td|table|div)", lambda tag: tag[0].upper(), text),
    "no end tags": lambda text: text if "CRs1" in text else re.sub("</t[dr]>", "", text),
    "entities": lambda text: text.encode("ascii", "xmlcharrefreplace").decode(),
    "a footer": lambda text: text.replace(
        "</body>", "<p>About us</p><ul><li>2026 news</ul></body>"
    ),
    "from a phone": lambda text: (
        'Content-Type: multipart/related; boundary="b"\n\n--b\nContent-Type: text/html\n'
        "Content-Transfer-Encoding: quoted-printable\n\n"
        f"{quopri.encodestring(text.encode()).decode()}\n--b--\n"
    ),
}


def pasted(written):
    """As a browser copies it."""
    text = re.sub(
        r"<table>(.*?)</table>",
        lambda m: "\n" + re.sub("<.*?>", "", m[1]) + "\n",
        written.file().decode(),
    )
    text = re.sub(r"</td><td>", "\t", text).replace("\n\t", "\n")
    return re.sub("<.*?>", "", text)


def with_row(written, *cells):
    return field_of(written.file([*written.body, row(*cells)]))


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_gives_the_events_games(name):
    games, field = games_of(LAYOUTS[name].file())
    assert games == EXPECTED
    assert set(codes(field)[1:]) <= {
        "vega_cards_rated_only",
        "ratings_national",
        "file_without_ratings",
    }
    assert elocuente.ladder(LAYOUTS[name].file()).game_count == 9


@pytest.mark.parametrize("name", [name for name in PAGES if name not in WITHOUT_RATINGS])
def test_a_page_serves_every_question(name):
    source, asked = PAGES[name].file(), {"player": "roca", "date": "2026-03-01"}
    # Gaps of 300, 100 and 200 expect 0.85, 0.64 and 0.76: 20 × (1.5 - 2.25).
    assert elocuente.tournament(source=source, k=20, **asked).change == Decimal(-15)
    assert elocuente.period(source=source, k=20, **asked).change == Decimal(-15)
    assert elocuente.performance(source=source, **asked).fide == 2000
    with pytest.raises(elocuente.InputError, match="has a rating of 2200"):
        elocuente.first_rating(source=source, **asked)
    assert elocuente.need(source=source, rounds=4, performance=2000, **asked).games_open == 1
    assert elocuente.norm(source, **asked).player == "Roca, Ana"


@pytest.mark.parametrize("name", PAGES)
def test_the_event_and_the_titles(name):
    field = field_of(PAGES[name].file())
    assert field.name == (None if name in ("info64", "Swiss Master") else EVENT)
    assert field.start == (None if name == "chess-results crosstable" else date(2026, 3, 1))
    if name not in ("Swiss Master", "Vega FIDE cards"):
        assert {p.name: p.title or "" for p in field.players} == {
            n: t for n, _, t in PLAYERS.values()
        }


@pytest.mark.parametrize("how", SAVED)
@pytest.mark.parametrize("name", PAGES)
def test_however_a_page_is_saved(name, how):
    games, field = games_of(SAVED[how](PAGES[name].file().decode()).encode())
    assert (games, codes(field)) == (EXPECTED, codes(field_of(PAGES[name].file())))


@pytest.mark.parametrize(
    "name", [name for name in PAGES if "Vega cr" not in name and "box" not in name]
)
def test_a_paste_that_keeps_the_facts(name):
    def scores(field):
        return {
            (p.name, p.rating, g.round, g.name, g.score) for p in field.players for g in p.games
        }

    assert scores(field_of(pasted(PAGES[name]).encode())) == scores(field_of(PAGES[name].file()))


def test_a_paste_that_flags_have_broken():
    text = "No.\t \t\tName\tRtg\t1.Rd\n1\t\nGM\tRoca, Ana\t2500\t2w1\n2\t\nSoto, Luis\t2100\t1b0\n"
    assert games_of(text.encode())[0] == {(1, "Roca, Ana", "Soto, Luis", 1): 1}


@pytest.mark.parametrize(
    "text",
    [
        "Player\tRtg\tPts\t1\t2\n1 Roca,Ana\t2000\t2.0\t\n1\n3\n1\n2\n",
        "Bo.\tWhite Player\tPts\tResult\tPts\tBlack Player\n1\t\nRoca,Ana\n1\nFM\n2200\n",
    ],
)
def test_a_paste_of_vega_that_loses_facts_is_refused(text):
    with pytest.raises(InputError, match="Save the page"):
        elocuente.report(text.encode())


def test_vegas_forfeits_byes_and_withdrawals_are_only_in_the_markup():
    def line(number, name, total, *rounds):
        cells = (
            f'<div class="res">{r}</div><div class="cf">{o}</div>' if o else "" for r, o in rounds
        )
        return row(number, "", f"<a>{name}</a>", 5, total, *cells)

    body = [line(1, "Ana", 1.5, (1, 2), ("½", "BYE")), line(2, "Bo (W)", 0, (0, 1), (0, ""))]
    header = row("N", "T", "NAME", "Rtg", "Pts", 1, 2)
    ana, bo = field_of(layouts.page([], [header], body).file()).players
    assert [(g.kind, g.score) for g in ana.games] == [
        (RoundKind.FORFEIT, Score.WIN),
        (RoundKind.BYE, Score.DRAW),
    ]
    assert (bo.name, bo.rating) == ("Bo", 5)


def test_vegas_team_boards():
    games, field = games_of(layouts.vega_teams().file())
    assert games == Counter(game for game in EXPECTED if game[0] == 1)
    assert codes(field) == ["read_team_boards"]


def test_an_unrated_players_games_are_only_on_their_own_vega_card():
    written = layouts.vega_cards()
    body = [
        *written.body,
        "<caption>N = 7 Nuevo, Jo</caption>",
        row(4, "W", 1, "Roca, Ana", 1, 2200, 1),
    ]
    games, field = games_of(written.file(body))
    assert games - EXPECTED == {(4, "Nuevo, Jo", "Roca, Ana", 1): 1}
    assert codes(field) == ["read_cards_page"]


NOBODY = (
    "( not paired )", "( half point bye )", "BYE", "Sin jugador asignado", "sense aparellar",
    "parekatu gabe", "sen emparellar", "não emparceirado", "non apparié", "non abbinato",
    "Brett nicht besetzt", "spielfrei", "BYE 2", "bye (½)", "N/A",
)  # fmt: skip


@pytest.mark.parametrize("word", NOBODY)
def test_no_opponent_in_any_language_and_format(word):
    board = with_row(layouts.chess_results_teams(), "1.4", "", "Otro", 0, "-", "", word, 0, "+ - -")
    sheet = field_of(f"white;black;result\nAna;Bo;1\nOtro;{word};1\n".encode())
    pgn = field_of(f'[White "{word}"]\n[Black "Otro"]\n[Result "0-1"]\n'.encode())
    for field in (board, sheet, pgn):
        (other,) = (player for player in field.players if player.name == "Otro")
        assert [(game.name, game.score) for game in other.games] == [(None, Score.WIN)]
    own = elocuente.tournament(
        1800, source=f"name;opponent_rating;result\n{word};0;1\nBo;1800;1".encode()
    )
    assert [game.reason for game in own.games] == ["bye", None]


def test_a_lone_score_is_a_bye_in_any_words():
    field = with_row(layouts.chess_results_pairings(), 4, 7, "", "Otro", 1500, "½", "", "ei paria")
    assert {player.name for player in field.players} == {"Otro", *(p[0] for p in PLAYERS.values())}


def test_swiss_masters_byes_are_below_its_table():
    field = with_row(layouts.swiss_master(), "Absent", "; ".join(f"Ausente {n}" for n in range(30)))
    assert (len(field.players), codes(field)) == (36, ["read_pairings_page"])


# A crosstable's words, its letters for the colours, and the words of the pairings.
WORDS = {
    "ca": ("Nom|Elo|{}.Ronda|Punts", "bn", "{}. Ronda el|Blanques|Elo|Resultat|Negres"),
    "eu": ("Izena|Elo|{}. txanda|Puntuak", "zb", "{}. txanda|Zuriak|Elo|Emaitza|Beltzak"),
    "gl": ("Nome|Elo|{}.Rd|Puntos", "bn", "Rolda {}|Brancas|Elo|Resultado|Negras"),
    "pt": ("Nome|EloI|{}.Rd|Pts.", "bp", "{}. Ronda a|Brancas|Elo|Resultado|Pretas"),
    "fr": ("Nom|Elo|Ronde {}|Pts.", "wb", "Ronde {} le|Blancs|Elo|Résultat|Noirs"),
    "it": ("Nome|Elo|{}.Turno|Punti", "bn", "Turno {} il|Bianco|Elo|Risultato|Nero"),
    "de": ("Name|Elo|{}.Rd|Pkt.", "ws", "{}. Runde am|Weiß|Elo|Ergebnis|Schwarz"),
    "strange": ("Név|Élő-pont|{}.Ford|Össz", "wb", "{}. Forduló|Név|Érték|Eredmény|Név"),
}


@pytest.mark.parametrize("language", WORDS)
def test_chess_results_in_other_languages(language):
    crosstable, colours, pairings = WORDS[language]
    for written in (
        layouts.chess_results_crosstable(crosstable, colours),
        layouts.chess_results_pairings(pairings),
    ):
        games, field = games_of(written.file())
        assert games == EXPECTED
        assert {(p.name, p.rating) for p in field.players} == {p[:2] for p in PLAYERS.values()}


def test_a_total_under_a_strange_word_is_still_compared():
    text = (
        layouts.chess_results_crosstable(WORDS["strange"][0])
        .file()
        .replace(b"1.5</td></tr>", b"3</td></tr>", 1)
    )
    assert "points_differ" in codes(field_of(text))


def test_a_workbook_with_each_rounds_pairings_in_a_sheet():
    rows = [
        line.split("\t") for line in pasted(layouts.chess_results_pairings()).split("\n") if line
    ]
    book = workbook(**{f"R{n}": rows[1 + 5 * n : 6 + 5 * n] for n in range(3)})
    assert games_of(book)[0] == EXPECTED


def test_fides_calculation_page_saved():
    text = (FIXTURES / "files" / "fide-page.txt").read_text("utf-8")
    lines = (
        row(*line.split("\t")) if "\t" in line else f"<div>{line}</div>"
        for line in text.split("\n")
    )
    saved = f"<html><body><table>{''.join(lines)}</table></body></html>"
    assert elocuente.tournament(source=saved.encode()) == elocuente.tournament(source=text.encode())


def test_fides_totals_leave_out_forfeits():
    written = layouts.fide_report()
    field = field_of(written.file([*written.body, row("4 26/03/04", *[""] * 5, "Forfeit (+)")]))
    assert codes(field) == ["read_cards_page"]


def test_the_womens_title_counts_where_it_is_the_higher():
    text = (
        (FIXTURES / "files" / "fide-page.txt").read_text("utf-8").replace("f\t2305", "f\twg\t2305")
    )
    assert read_file(text.encode(), ReadOptions())[1].games[1].title == "WGM"


def test_a_lone_score_against_a_player_is_a_game():
    field = with_row(layouts.chess_results_pairings(), 4, 7, "", "Otro", 1500, 1, "", "Más", 0, 8)
    assert [(game.name, game.score) for game in field.players[-1].games] == [("Otro", Score.LOSS)]


def test_a_rating_that_is_found_by_its_shape_is_no_year_and_gets_a_note():
    text = "Nr;Nimi;Synt;Luku;1.Rd\n1;Roca, Ana;2011;1850;2w1\n2;Soto, Luis;1999;2100;1b0\n"
    field = field_of(text.encode())
    assert [player.rating for player in field.players] == [1850, 2100]
    assert "rating_column_guessed" in codes(field)


def reported(name):
    answer = elo_json("report", MISREAD / name, "--k", 20, "--date", "2026-03-01")
    return answer, {each["name"]: each["points"] for each in answer["players"]}


def test_vegas_words_in_brackets_do_not_join_a_ladder():
    answer = elo_json("ladder", MISREAD / "vega-pairings-byes.html")
    found = {each["name"]: each["rating"] for each in answer["players"]}
    assert found == {"Roca,Ana": 1510, "Soto,Luis": 1490}


def test_a_board_that_vega_shows_as_dots_is_still_being_played():
    answer, points = reported("vega-pairings-open.html")
    assert points == {"Roca,Ana": 1, "Soto,Luis": 0, "Mora,Eva": 0, "Vera,Tomas": 0}
    assert (answer["games_played"], "report_unfinished" in codes(answer)) == (1, True)


def test_info64s_rows_that_stop_after_the_result_are_byes():
    answer, points = reported("info64-round-byes.html")
    assert (answer["games_played"], len(points)) == (2, 6)
    assert (points["Pino,Hugo"], points["Lago,Irene"]) == (0.5, 0)


def test_swiss_masters_starred_zero_is_an_unrated_player():
    answer, _ = reported("swissmaster-unrated.html")
    assert [each["rating"] for each in answer["players"]] == [None, None]
    assert (answer["games_played"], answer["games_rated"]) == (1, 0)


def test_each_event_on_fides_page_is_rated_with_the_k_beside_it():
    answer = elo_json("period", MISREAD / "two-ks.txt")
    # The player fell 0.48 short of the expected score in the first, and 0.36 in the second.
    assert [each["k"] for each in answer["tournaments"]] == [20, 10]
    assert answer["change"] == pytest.approx(20 * -0.48 + 10 * -0.36)


def test_fides_second_column_of_titles_counts_towards_a_womans_norm():
    answer = elo_json("norm", MISREAD / "two-titles.txt", "--sex", "f", "--federation", "ESP")
    reached = {each["code"]: each["reached"] for each in answer["norms"]["WIM"]["checks"]}
    assert reached["required_titles"] == 1 + 2  # Of the five FMs, one is a WGM and two are WIMs.
