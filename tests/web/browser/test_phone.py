"""At 360 pixels, nothing that matters is out of sight."""

import pytest
from playwright.sync_api import expect

from elocuente.web.screens import SCREENS
from tests.support import ROOT


def fits(locator):
    box = locator.bounding_box()
    return box["x"] >= 0 and box["x"] + box["width"] <= 360


@pytest.mark.parametrize("language", ["en", "es"])
def test_four_places_are_in_sight_and_large_text_widens_no_screen(new_visitor, language):
    user = new_visitor().without_engine().arrive(f"{language}/k/")
    user.page.evaluate("document.documentElement.style.fontSize = '200%'")
    for screen in SCREENS:
        places = user.follow(screen.address(language) + "#").page.locator(".places a")
        expect(places).to_have_count(4)
        for place in places.all():
            expect(place).to_be_in_viewport(ratio=0.99)
        user.page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
        assert user.page.evaluate("document.documentElement.scrollWidth") == 360, screen.name


@pytest.mark.parametrize("language", ["en", "es"])
def test_long_figures_stay_inside_the_headline(visitor, language):
    # A newcomer's first win is worth hundreds of points, and the volatility has six decimals.
    link = "glicko/#v=1&rating=1500&deviation=350&game=1900:1"
    page = visitor.arrive(f"{language}/{link}").settle().page
    for size in (100, 150, 200):
        page.evaluate(f"document.documentElement.style.fontSize = '{size}%'")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert page.locator("#headline dl").evaluate("(dl) => dl.scrollWidth <= dl.clientWidth")


def test_names_stay_in_sight_when_a_table_scrolls(visitor):
    visitor.arrive("en/report/").choose("open.trf", (ROOT / "examples/open.trf").read_bytes())
    visitor.page.get_by_label("Show all the figures").check()
    table = visitor.sees("Keßler", "APPO", within="#details").page.locator(".table").first
    assert table.evaluate("(table) => (table.scrollLeft = 999, table.scrollLeft)") > 100
    assert fits(table.get_by_role("button", name="Keßler"))


def test_the_reason_that_a_game_does_not_count_is_not_cut_off(visitor):
    games = "&game=1600:1&game_name=Torreblanca de la Fuente, Álvaro&game=0:1"
    page = visitor.arrive(f"es/torneo/#v=1&rating=1500&k=20{games}").settle().page
    assert fits(page.get_by_text("no cuenta: rival sin Elo").locator("visible=true"))
    assert fits(page.locator("#details td", has_text="+12,80").first)


def test_undo_covers_nothing_of_the_form(new_visitor):
    user = new_visitor().without_engine().arrive("en/first/").play("1600:1 1700:1")
    user.press("Remove this game").sees("Removed", within=".games").play("1800:0")
    user.press("Remove all these games").sees("Undo", within="#notice")
    notice, add = (user.page.locator(each).bounding_box() for each in ("#notice p", ".games .add"))
    assert notice["y"] + notice["height"] < add["y"]


def test_an_engine_that_fails_says_so_in_sight_and_offers_another_try(new_visitor, own_host):
    own_host.missing = (".wasm",)
    user = new_visitor(own_host).arrive("en/tournament/").type(rating=1500).play("1500:1 " * 9)
    expect(user.page.get_by_role("button", name="Try again")).to_be_in_viewport()
    own_host.missing = ()
    user.press("Try again").settle().sees("B.02 8.3.2", within="#details")
