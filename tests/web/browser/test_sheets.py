"""A sheet's first rows as understood, a choice over each column, and doubts as buttons."""

from playwright.sync_api import expect

import elocuente
from tests.ladder_support import ratings
from tests.support import workbook

NEW_CLUB = "en/ladder/#view=new"
UNKNOWN = b"Uno;Otro;Pista\nAna;Bo;Norte\nBo;Cy;Norte\nAna;Cy;Norte\n"


def meaning_of(visitor, header):
    return visitor.page.locator(".sheet").get_by_role("combobox", name=header, exact=True)


def reads(visitor, *texts):
    return visitor.sees(*texts, within=".found")


def test_a_doubt_is_settled_by_a_button_and_kept_for_those_headers(visitor):
    visitor.arrive(NEW_CLUB).choose("week-1.csv", UNKNOWN)
    visitor.sees("No column says who won between Ana and Bo", within="#form")
    reads(visitor.press("Otro as winner and Uno as loser"), "Bo 1-0 Ana")
    visitor.sees("Bo beats Ana", "Cy beats Bo", within="#form")
    expect(meaning_of(visitor, "Otro")).to_have_value("winner")

    visitor.reload().choose("week-2.csv", b"Uno;Otro;Pista\nDi;Eva;Sur\nDi;Fe;Sur\nFe;Eva;Sur\n")
    reads(visitor, "Eva 1-0 Di", "Not used: Pista.")
    visitor.press("Forget my choices").sees("No column says who won", within="#form")


def test_a_column_is_corrected_over_its_cells(visitor):
    sheet = b"date,home,away,score,half\n2026-03-01,Ana,Bo,2-1,0-1\n"
    visitor.arrive(NEW_CLUB).choose("club.csv", sheet)
    visitor.sees("Ana beats Bo, 2026-03-01", within="#form")
    meaning_of(visitor, "half").select_option("result")
    reads(visitor, "Ana 0-1 Bo")
    expect(meaning_of(visitor, "score")).to_have_value("")
    meaning_of(visitor, "date").select_option("")
    reads(visitor.sees_no("2026-03-01", within=".found"), "Ana 0-1 Bo")


def test_one_of_two_games_a_sheet_and_an_encoding(visitor):
    games = b"game,winner,loser\nchess,Ana,Bo\ndarts,Cy,Di\ndarts,Cy,Di\n"
    reads(visitor.arrive(NEW_CLUB).choose("office.csv", games).press("Only darts"), "(2): Cy, Di")
    header = ["winner", "loser"]
    visitor.choose("years.xlsx", workbook(Old=[header, ["Ana", "Bo"]], New=[header, ["Eva", "Fe"]]))
    reads(visitor, "Ana", "Eva").pick(sheet="New").sees_no("Ana", within=".found")
    reads(visitor.choose("czech.csv", "winner,loser\nDvořák,Bo\n".encode("cp1250")), "Dvoøák")
    reads(visitor.unfold("More options").pick(encoding="Windows-1250"), "Dvořák")


def test_markdown_and_json(visitor):
    table = "| Blancas | Resultado | Negras |\n|---|---|---|\n| **Inés** | 1-0 | Bo |\n"
    reads(visitor.arrive(NEW_CLUB).choose("liga.md", table.encode()), "Inés 1-0 Bo")
    reads(visitor.choose("games.json", b'[{"winner": "Eva", "loser": "Bo"}]'), "Eva 1-0 Bo")


def test_ones_own_games_are_asked_about_before_they_are_added(visitor):
    sheet = "date,opponent_rating,result\n2026-03-14,1800,PG\n2026-03-15,1900,PP"
    visitor.arrive("en/tournament/").paste(sheet).press("PP is a win and PG a loss")
    visitor.has_opponents("1800", "1900")
    expect(meaning_of(visitor, "result")).to_have_value("result")


def test_a_board_game_asks_what_its_figures_are_and_downloads_as_a_club(visitor):
    sheet = b"Date,Ana,Bo,Cy\n2026-03-01,40,31,22\n"
    visitor.arrive(NEW_CLUB).choose("catan.csv", sheet)
    reads(visitor.press("They are scores, and the lowest wins"), "1 Cy (22); 2 Bo (31); 3 Ana (40)")
    visitor.press("Start the club").sees("Average place", within="#details")
    _, club = visitor.go("Share").download("Download the club")
    assert ratings(elocuente.ladder(club)) == {"Cy": 1510, "Bo": 1500, "Ana": 1490}


def test_a_list_of_players_is_not_shown_as_columns_of_games(visitor):
    sheet = b"Name,FIDE ID,Year of birth\nAna Gil,5400001,2012\nBo Lind,,2015\n"
    visitor.arrive("en/squad/").choose("juniors.csv", sheet).sees("Columns read", within=".reading")
    visitor.page.wait_for_timeout(1500)  # The columns are asked for after the import.
    expect(visitor.page.locator(".sheet")).to_have_count(0)
