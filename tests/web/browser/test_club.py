"""A club's organiser, from the week's results to the site, with no terminal."""

import io
import zipfile

from playwright.sync_api import expect

from tests.support import FIXTURES, workbook

PADEL = b"""Fecha;Equipo 1;Equipo 2;Marcador
2026-03-03;Ana Ruiz / Luis;Marta / Paco;6-4 6-2
2026-03-10;Ana / Marta;Luis / Paco;6-4 3-6 7-5
2026-03-17;Ana Ruiz / Paco;Visitor / Marta;6-1 6-1
"""
SINGLES = b"winner;loser\nAna;Bo\n"


def players_field(visitor, name):
    return visitor.page.locator(f'[name="{name}"]')


def test_a_ladder_keeps_its_settings_and_has_a_players_history(visitor):
    visitor.arrive("en/ladder/").unfold("More options").type(k=32)
    visitor.choose("club.csv", b"winner;loser\nAna;Bo\n").sees("1516", "1484", within="#details")
    assert visitor.download("Download CSV")[0] == "club-standings.csv"
    visitor.press("Bo").sees("1484").sees("Ana", within="#details").back().sees("Leader")
    visitor.reload().choose("other.csv", b"winner;loser\nCy;Di\n").sees("Cy", "1516")


def test_doubles_from_the_results_to_the_site(visitor):
    visitor.arrive("en/ladder/").choose("padel.csv", PADEL)
    expect(visitor.page.locator("[name=teams]")).to_be_checked()
    visitor.press("Players 1").press("Is Ana Ruiz").sees_no("Are these the same")
    expect(players_field(visitor, "aliases#Ana Ruiz")).to_have_value("Ana")
    players_field(visitor, "rating#Luis").fill("1900")
    visitor.unfold("Who is ranked").type(min_games=2, since="7 days").sees("Luis", "4 ranked")

    visitor.reload().sees("An invented example", within="#app").sees("are kept for", within="#form")
    visitor.choose("next-week.csv", PADEL).sees("Luis", "4 ranked").press("Standings")
    visitor.sees("Not ranked", "since 2026-03-10", within="#details")
    name, content = visitor.download("Download the site")
    with zipfile.ZipFile(io.BytesIO(content)) as site:
        assert (name, len(site.namelist())) == ("next-week-site-2026-03-17.zip", 1 + 5)
        assert b"Latest results" in site.read("index.html")


def test_a_stored_club_opens_whole(visitor):
    stored = (FIXTURES / "stored" / "page-version-2-club.json").read_text(encoding="utf-8")
    visitor.having(stored).arrive("en/ladder/").choose("padel.csv", PADEL).sees("Luis", "4 ranked")
    visitor.sees("Tuesday padel", "since 2026-03-10", within="#app").press("Players")
    expect(players_field(visitor, "aliases#Ana Ruiz")).to_have_value("Ana")


def test_a_players_sheet_joins_the_open_results_and_can_be_undone(visitor):
    visitor.arrive("en/ladder/").choose("club.csv", SINGLES).sees("1510")
    rows = [["Nombre", "Elo", "K", "Alias", "Games"], ["Ana Ruiz", 1900, 11, "Ana", 50]]
    visitor.choose("players.xlsx", workbook(Players=rows)).sees("Ana Ruiz", "1901.0")
    visitor.press("Players").sees("K: 11", within=".members")
    assert "Ana Ruiz,1900,Ana,50,11" in visitor.download("Download CSV")[1].decode()
    visitor.page.get_by_role("button", name="Clear").first.click()
    visitor.sees("1510").press("Undo").sees("1901.0")
    visitor.choose("bad.csv", b"name,rating\nBo,strong\n").sees("bad.csv, line 2", within="#form")


def test_a_mistake_stays_at_its_players_field(visitor):
    visitor.arrive("en/ladder/").choose("club.csv", SINGLES).sees("1510").press("Players")
    players_field(visitor, "rating#Bo").fill("strong")
    visitor.is_marked("rating#Bo")
    players_field(visitor, "rating#Bo").fill("1500")
    players_field(visitor, "aliases#Ana").press_sequentially("Ana R; Bo")
    expect(players_field(visitor, "aliases#Ana")).to_have_value("Ana R; Bo")
    visitor.is_marked("aliases#Ana")


def test_the_controls_show_what_a_settings_file_says(visitor):
    stated = b'version = 1\nsystem = "fit"\nprior = 2\nmin_games = 1\n'
    visitor.arrive("en/ladder/").choose("club.csv", SINGLES).sees("1510")
    visitor.choose("club.toml", stated).sees("Difference", "Best fit")
    expect(visitor.field("system")).to_have_value("fit")
    expect(visitor.field("prior")).to_have_attribute("placeholder", "2")
    expect(visitor.field("min_games")).to_have_attribute("placeholder", "1")
    expect(visitor.field("k")).to_have_count(0)
    visitor.pick(system="logistic").sees("1510", "Elo, K 20")
