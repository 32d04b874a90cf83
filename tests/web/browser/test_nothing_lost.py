"""What was typed or chosen stays, whatever is done next."""

import pytest
from playwright.sync_api import expect

from tests.support import ROOT
from tests.web.forms import player, saved, tournament

EIGHT = [1810, 1820, 1830, 1840, 1850, 1860, 1870, 1880]
OPEN_TRF = (ROOT / "examples" / "open.trf").read_bytes()


@pytest.fixture
def in_the_hall(visitor):
    games = " ".join(f"{rating}:1" for rating in EIGHT)
    earlier = tournament("1700:0", name="Winter", date="2026-01-10", rating=1850)
    spring = tournament(games, name="Spring", date="2026-03-07")
    return visitor.having(saved(player(earlier, spring))).arrive("en/tournament/")


def test_two_tabs_follow_each_other(visitor):
    visitor.arrive("en/tournament/").type(rating=1500).play("1601:1 1602:0")
    other = visitor.another_tab().arrive("en/tournament/").play("1603:1 1604:1 1605:½")
    visitor.has_opponents(1601, 1602, 1603, 1604, 1605).play("1606:1")
    other.has_opponents(1601, 1602, 1603, 1604, 1605, 1606)
    visitor.reload().has_opponents(1601, 1602, 1603, 1604, 1605, 1606)


def test_games_pasted_into_a_row_or_the_box_are_added(in_the_hall):
    page = in_the_hall.press("+ Add a game").page
    in_the_hall.paste("2010 1", page.locator(".game [name=opponent]").last)
    in_the_hall.has_opponents(*EIGHT, 2010).paste("1990:0 1980:½")
    in_the_hall.has_opponents(*EIGHT, 2010, 1990, 1980).go("Overview").sees(
        "Winter", within="#form"
    )


def test_a_paste_joins_the_games_that_are_there_and_asks_before_it_replaces(in_the_hall):
    longer = " ".join(f"{rating}:1" for rating in [*EIGHT, 1890])
    in_the_hall.paste(longer).sees("Games added: 1", within=".reading").has_opponents(*EIGHT, 1890)
    before, other = in_the_hall.stored(), longer.replace("1890:1", "1890:0")
    in_the_hall.paste(other).sees("1890:1", "1890:0", within=".reading").press("Cancel")
    assert in_the_hall.stored() == before
    in_the_hall.paste(other).press("Replace").sees("+73.60").press("Undo")
    assert in_the_hall.stored() == before


def test_a_paste_that_cannot_be_read_stays_in_its_box(in_the_hall):
    in_the_hall.paste("1900:1 19OO:0").sees("19OO", within=".reading .problem").reload()
    expect(in_the_hall.unfold("Paste").page.locator("#paste textarea")).to_have_value(
        "1900:1 19OO:0"
    )


def test_a_page_is_never_joined_to_what_is_in_the_box(in_the_hall):
    in_the_hall.paste("19OO:0").sees("19OO", within=".reading .problem").paste("1990:0\n1980:1")
    in_the_hall.has_opponents(*EIGHT, 1990, 1980).sees("Not added yet", within="#paste")


def test_tapping_a_result_again_leaves_it(in_the_hall):
    wins = in_the_hall.page.get_by_role("button", name="1: Win")
    before = in_the_hall.stored()
    wins.first.click()
    wins.last.dblclick()
    assert in_the_hall.stored() == before
    draw = in_the_hall.page.get_by_role("button", name="½: Draw").first
    draw.dblclick()
    expect(draw).to_have_attribute("aria-pressed", "true")


def test_a_double_tap_removes_one_game_and_every_removal_is_undone(in_the_hall):
    removers = in_the_hall.page.get_by_role("button", name="Remove this game")
    removers.nth(2).dblclick()
    in_the_hall.has_opponents(*EIGHT[:2], *EIGHT[3:])
    for _ in range(3):
        removers.first.click()
    in_the_hall.has_opponents(*EIGHT[4:]).press("Remove this tournament")
    in_the_hall.sees("Winter", within=".tournaments").sees_no("Spring", within=".tournaments")
    in_the_hall.press("Undo").sees("Spring", within=".tournaments")
    for count in (5, 6, 7, 8):  # The page goes back to where they were removed.
        expect(in_the_hall.press("Undo").page.locator(".game")).to_have_count(count)
    in_the_hall.reload().has_opponents(*EIGHT)


def test_a_chosen_file_outlives_back_the_language_and_other_screens(visitor):
    visitor.arrive("en/report/").choose("open.trf", OPEN_TRF).press("Keßler, Jürgen")
    visitor.sees("Keßler", within=".card-of").back().go("Español").go("Calcular").go("Torneo")
    visitor.sees("Torreblanca", within="#details").sees_no("Ejemplo")
    assert "Torreblanca" in visitor.download("Descargar CSV")[1].decode()
    visitor.reload().sees("se ha cerrado open.trf", within="#form")


def test_erasing_asks_and_leaves_nothing(in_the_hall):
    in_the_hall.settle().page.once("dialog", lambda dialog: dialog.accept())
    in_the_hall.press("Erase my saved data").sees("Erased", within="#notice")
    assert in_the_hall.stored() is None
    in_the_hall.reload().sees("An example", within="#app")
    assert "1850" not in in_the_hall.page.evaluate("JSON.stringify({ ...localStorage })")


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("Object.defineProperty(window, 'localStorage', { get() { throw 'no'; } })", "not let"),
        ("localStorage.filler ??= 'x'.repeat(5 * 1024 * 1024 - 20)", "is full"),
        ("localStorage['elocuente-record'] = '{\"version\":4}'", "newer version"),
        ("localStorage['elocuente-record'] = '{'", "set aside"),
    ],
    ids=["blocked", "full", "newer", "damaged"],
)
def test_storage_that_fails_is_said_and_the_page_still_works(new_visitor, script, said):
    user = new_visitor().without_engine()
    user.context.add_init_script(f"if (location.protocol === 'http:') {{ {script} }}")
    user.arrive("en/tournament/").type(rating=1500).play("1500:1").sees("+10.00")
    expect(user.sees(said, within="#alerts").page.locator("#alerts")).to_be_in_viewport()


def test_the_browser_is_asked_to_keep_it_and_a_backup_is_offered(new_visitor):
    user = new_visitor().without_engine()
    user.context.add_init_script(
        "if (navigator.storage) navigator.storage.persist = async () => (window.asked = 1)"
    )
    user.arrive("en/tournament/").type(rating=1500)
    assert not user.page.evaluate("window.asked")
    user.play("1500:1 1500:1 1500:1 1500:1").go("Overview").sees_no("Safari")
    assert user.page.evaluate("window.asked")
    user.go("Games").play("1500:0").go("Overview").sees("5 games", "Safari", within="#app")
