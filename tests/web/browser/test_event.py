"""The Tournament place, as an arbiter goes through it."""

from playwright.sync_api import expect

from tests.support import ROOT

EVENT = (ROOT / "src/elocuente/web/static/example.trf").read_bytes()


def names(visitor):
    return visitor.page.locator("#details tbody .link")


def turn(visitor, view):
    button = visitor.page.locator(".views nav button", has_text=view)
    button.click()
    expect(button).to_be_focused()
    return visitor


def test_other_tie_breaks_change_the_places(visitor):
    visitor.arrive("en/report/").choose("event.trf", EVENT)
    expect(names(visitor).nth(2)).to_have_text("Farnós, Bruno")
    expect(visitor.field("tiebreaks")).to_have_attribute("placeholder", "DE, WIN, SB")
    visitor.type(tiebreaks="RTNG/R")
    expect(names(visitor).nth(2)).to_have_text("Aldana, Irene")
    visitor.type(tiebreaks="BUCH").is_marked("tiebreaks")


def test_a_card_explains_the_place_and_its_k_shows_in_the_table(visitor):
    visitor.arrive("en/report/").choose("event.trf", EVENT).press("Aldana, Irene")
    visitor.sees("ahead on WIN", "Tie-breaks, round by round", within="#details")
    visitor.sees('Set your K ("This player\'s K")', within="#details")
    visitor.page.get_by_label("This player's K").fill("10")
    visitor.press("← Back to everyone").sees("Corrected", "K 10", within="#details")


def test_the_checks_name_each_line(visitor):
    visitor.arrive("en/report/").choose("event.trf", EVENT.replace(b"99000102", b"99000101"))
    visitor.sees("Checks 1", within=".views nav")
    turn(visitor, "Checks").sees("has the FIDE id 99000101", "15", within="#details")


def test_the_checks_can_be_reached_where_the_standings_stop(visitor):
    clash = EVENT.replace(b"10 w 1     2 w =", b"10 w 1     2 w 1")
    visitor.arrive("en/report/").choose("event.trf", clash).sees("line 14", within="#form")
    turn(visitor, "Checks").sees("disagrees with that of Brisel", within="#details")


def test_from_who_made_a_norm_to_her_sheet_and_back(visitor):
    visitor.arrive("en/report/").choose("event.trf", EVENT).sees("Norms 1", within=".views nav")
    turn(visitor, "Norms").sees_no("Brisel", within="#details").press("Aldana, Irene")
    visitor.sees("Opponents", "Brisel", within="#details")
    assert "99000102" in visitor.download("Download HTML")[1].decode()
    visitor.press("← Back to everyone").sees_no("Brisel", within="#details")


def test_prizes_with_nobody_winning_twice(visitor):
    turn(visitor.arrive("en/report/").choose("event.trf", EVENT), "Prizes")
    visitor.type(prizes="top4, women").sees_no("Corbán", within="#details")
    visitor.page.get_by_label("Nobody wins twice").check()
    visitor.sees("Corbán", within="#details")


def test_a_file_of_several_events_has_a_button_for_each(visitor):
    sheet = b"event,white,black,result\nSpring,Ana,Bo,1-0\nAutumn,Cy,Di,1-0\n"
    visitor.arrive("en/report/").choose("events.csv", sheet).sees("It has 2 events", within="#form")
    visitor.press("Autumn").sees("Cy", within="#details")
    assert "Ana" not in visitor.page.inner_text("#details")


def test_the_working_is_folded_and_the_warnings_are_not(visitor):
    page = visitor.arrive("en/report/").choose("event.trf", EVENT).page
    visitor.sees("Aldana", within="#details").sees("K is assumed", within=".urgent")
    assert "Each change is" not in page.inner_text("#details")
    page.get_by_text("Working", exact=True).click()
    assert "Each change is" in page.inner_text("#details")


def test_an_events_rules_hold_for_its_next_export_and_for_no_other_event(visitor):
    visitor.arrive("en/report/").choose("round-8.trf", EVENT).type(tiebreaks="RTNG/R")
    expect(names(visitor).nth(2)).to_have_text("Aldana, Irene")
    visitor.page.wait_for_function("() => localStorage['elocuente-preferences'].includes('RTNG/R')")
    visitor.reload().choose("round-9.trf", EVENT)
    expect(visitor.field("tiebreaks")).to_have_value("RTNG/R")
    expect(names(visitor).nth(2)).to_have_text("Aldana, Irene")
    visitor.choose("other.trf", EVENT.replace(b"012 ", b"012 Another "))
    visitor.sees("Another", within="#details").page.wait_for_timeout(1500)
    expect(visitor.field("tiebreaks")).to_have_value("")
