"""Clubs on the page: kept apart, added to from files, and never lost."""

import io
import json
import zipfile

from playwright.sync_api import expect

from tests.support import FIXTURES, workbook

PADEL = b"""Fecha;Equipo 1;Equipo 2;Marcador
2026-03-03;Ana Ruiz / Luis;Marta / Paco;6-4 6-2
2026-03-10;Ana / Marta;Luis / Paco;6-4 3-6 7-5
2026-03-17;Ana Ruiz / Paco;Visitor / Marta;6-1 6-1
"""
WEEK_1 = "date;winner;loser\n2026-03-03;Ana;Bo\n"
FILLED = """() => {
    for (let size = 1 << 22, at = 0; size; ) {
        try { localStorage.setItem(`other${at++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def started(visitor, content=WEEK_1, name="club.csv"):
    content = content.encode() if isinstance(content, str) else content
    visitor.arrive("en/ladder/#view=new").choose(name, content).press("Start the club")
    return visitor.sees("Leader")


def adding(visitor):
    return visitor.go("Results").go("Add a file or a paste")


def clubs(visitor):
    return json.loads(visitor.stored())["clubs"]


def released_club(**more):
    stored = json.loads((FIXTURES / "stored" / "page-version-2-club.json").read_bytes())
    stored["calculations"]["ladder"]["fields"] |= more
    return json.dumps(stored)


def test_the_example_is_never_a_club_and_a_link_only_shows_it(visitor):
    visitor.arrive("en/ladder/").sees("invented example", within="#form").press("Durel, Óscar")
    visitor.sees("3", "of 8").press("← Back to everyone").press("Start your club")
    visitor.type(names="Ana, Bo").press("Start the club").sees_no("Durel").sees("2")
    visitor.follow("en/ladder/#v=1&system=glicko2").sees("Glicko-2", "Aldana")
    [club] = clubs(visitor)
    assert ([each["id"] for each in club["members"]], club["fields"]) == (["Ana", "Bo"], {})


def test_one_clubs_settings_and_aliases_stay_out_of_another(visitor):
    visitor.having(released_club()).arrive("en/ladder/").go("My clubs")
    visitor.press("Start from a file or a paste").paste("winner;loser\nAna;Bo\n")
    visitor.press("Start the club").sees("Ana", "1510").sees_no("Ruiz").sees_no("Tuesday")
    visitor.reload().sees("Ana", "1510").go("My clubs").press("Tuesday padel Results: 0")
    visitor.sees("Ana Ruiz", "1900", within="#details")


def test_a_weeks_file_and_a_paste_add_to_the_season(visitor):
    adding(started(visitor)).choose("week-2.csv", b"date;winner;loser\n2026-03-10;Ana;Bo\n")
    visitor.press("Add to club").sees("1519.4")  # 1510 + 20 × (1 − 0.529)
    adding(visitor.reload().sees("1519.4")).paste(f"{WEEK_1}2026-03-17;Cy;Di\n")
    visitor.sees("New results: 1", "Already in the club: 1", "Cy, Di", within="#form")
    visitor.press("Add to club").sees("1519.4").reload().sees("Cy", "1510.0", within="#details")
    assert len(clubs(visitor)[0]["results"]) == 3


def test_a_file_that_disagrees_is_asked_about(visitor):
    adding(started(visitor)).paste("date;winner;loser\n2026-03-03;Bo;Ana\n")
    visitor.sees("The club has 2026-03-03 Ana 1-0 Bo, and this has", within="#form")
    expect(visitor.page.get_by_role("button", name="Add to club")).to_be_disabled()
    visitor.page.get_by_label("Replace").check()
    visitor.press("Add to club").sees("Bo", "1510")


def test_strangers_are_offered_a_club_of_their_own(visitor):
    adding(started(visitor)).choose("darts.csv", b"winner;loser\nUma;Vic\n")
    visitor.sees("looks like another club", within="#form").press("Start a new club with it")
    visitor.press("Start the club").sees("Uma")
    assert [(e["fields"]["title"], len(e["results"])) for e in clubs(visitor)] == [
        ("club", 1),
        ("darts", 1),
    ]


def test_a_double_tap_merges_one_pair_under_the_chosen_name(visitor):
    winners = ("Ana Ruiz", "Ana Ruiz", "Ana Ruizz", "Marta Gil", "Marta Gill", "Marta Gill")
    started(visitor, "winner;loser\n" + "".join(f"{name};Bo\n" for name in winners))
    choices = visitor.page.locator(".doubts .rows button")
    expect(choices).to_have_text(["Merge as Ana Ruiz Results: 2", "Merge as Ana Ruizz Results: 1"])
    choices.first.click(trial=True)
    box = choices.first.bounding_box()
    for _ in range(2):
        visitor.page.mouse.click(box["x"] + 20, box["y"] + 20)
        visitor.page.wait_for_timeout(150)
    expect(choices.first).to_have_text("Merge as Marta Gill Results: 2")
    choices.last.click()
    visitor.sees_no("one person?").sees_no("Gill", within="#details")
    visitor.press("Undo").sees("Marta Gill", within="#details").sees_no("Ruizz")
    visitor.press("No, Marta Gil is someone else").sees_no("one person?")


def test_a_typed_merge_takes_a_name_that_has_facts(visitor):
    started(visitor, "winner;loser\nPepe;Bo\nJosé;Cy\n").go("Members").go("Pepe")
    visitor.type(rating="strong").press("Save").is_marked("rating").type(rating=1900).press("Save")
    visitor.go("José").type(aliases="Pepe").press("Save").sees_no("Pepe").go("Standings")
    visitor.sees("José", "1903.6")  # two wins from 1900 against 1500, of 1.82 and 1.80


def test_a_bad_file_blocks_no_other_and_the_order_of_dates_is_remembered(visitor):
    visitor.arrive("en/ladder/#view=new").choose("bad.toml", b"version = 1\nk = = 3")
    visitor.sees("bad.toml, line 2", within="#form")
    visitor.choose("club.csv", b"date;winner;loser\n03/04/2026;Ana;Bo\n")
    visitor.page.locator(".problem .choices button").first.click()
    visitor.press("Start the club").sees("2026-04-03")
    adding(visitor.reload()).paste("date;winner;loser\n04/05/2026;Ana;Bo\n").press("Add to club")
    visitor.sees("2026-05-04")
    rows = [["Nombre", "Elo", "K", "Alias"], ["Ana", 1900, 11, "Anita"]]
    adding(visitor).choose("players.xlsx", workbook(Players=rows)).press("Add to club")
    adding(visitor.sees("1902.0")).choose("good.toml", b'version = 1\nsystem = "fit"\nprior = 2')
    visitor.press("Add to club").sees("Best fit").go("Settings")
    expect(visitor.field("prior")).to_have_value("2")
    expect(visitor.field("k")).to_have_count(0)


def test_scores_are_shown_as_typed_and_padel_has_partidos(visitor):
    started(visitor, PADEL).go("Español").sees("Partidos").sees_no("artidas")
    visitor.go("Resultados").sees("Ana / Marta 6-4 3-6 7-5 Luis / Paco", within="#form")
    name, content = visitor.go("Compartir").settle().download("Descargar el sitio web")
    with zipfile.ZipFile(io.BytesIO(content)) as site:
        assert (name, len(site.namelist())) == ("club-sitio-2026-03-17.zip", 1 + 6)
        assert b"6-4 3-6 7-5" in site.read("index.html")


def test_the_released_ladder_with_its_paste_is_the_first_club(visitor):
    visitor.having(released_club(text=PADEL.decode())).arrive("en/ladder/").sees("Luis", "4 ranked")
    visitor.reload().sees("Tuesday padel", "since 2026-03-10", within="#app").go("Members")
    visitor.sees("Ana Ruiz Results: 3", within="#form")
    assert len(clubs(visitor)[0]["results"]) == 3


def test_a_released_paste_that_needs_an_answer_waits_for_it(visitor):
    pasted = "date;winner;loser\n03/04/2026;Ana;Luis\n"
    visitor.having(released_club(text=pasted, min_games="")).arrive("en/ladder/").reload()
    visitor.choose("week.csv", WEEK_1.encode()).press("Add to Tuesday padel")
    visitor.page.locator(".problem .choices button").first.click()
    visitor.press("Add to Tuesday padel").sees("2026-04-03")


def test_full_storage_is_said_and_the_result_waits_on_show(visitor):
    started(visitor).go("Add a result").page.evaluate(FILLED)
    visitor.press("Bo").press("Ana").press("Bo won").sees("This was not saved", within=".pinned")
    assert b"2026-03-03,1,Ana,Bo" in visitor.download("Download a copy")[1]
    visitor.page.evaluate("localStorage.removeItem('other0')")
    visitor.press("Bo won").sees("+10.6", within=".changes").sees_no("storage is full")
    assert len(clubs(visitor)[0]["results"]) == 2


def test_two_tabs_record_in_one_club_and_a_double_tap_records_once(visitor):
    other = started(visitor).go("Add a result").another_tab().arrive("en/ladder/#view=add")
    visitor.press("Ana").press("Bo")
    other.press("Bo").press("Ana").press("A draw").sees("+0.6", within=".changes")
    visitor.page.get_by_role("button", name="Ana won").dblclick()
    visitor.sees("Ana 1-0 Bo", within=".changes")
    other.go("Standings").sees("Games3")


def test_a_tab_stays_in_its_club_and_asks_before_it_undoes_anothers_result(visitor):
    other = started(visitor).go("Add a result").another_tab()
    started(other, "winner;loser\nUma;Vic\n", "darts.csv")
    visitor.reload().sees("Ana", within=".names")
    other.go("Add a result").press("Uma").press("Vic").press("Vic won").sees_no("Vic won")
    with visitor.page.expect_event("dialog") as asked:
        visitor.page.once("dialog", lambda dialog: dialog.dismiss())
        visitor.press("Undo")
    assert "another tab" in asked.value.message
    assert [len(each["results"]) for each in clubs(visitor)] == [1, 2]


def test_tonight_sees_a_result_that_was_added_elsewhere(visitor):
    started(visitor).go("Tonight").press("Tick everyone").press("Make the pairings")
    visitor.sees("Favourite", within=".pairing").go("Standings").go("Add a result")
    visitor.press("Bo").press("Ana").press("A draw").sees_no("A draw").go("Tonight")
    visitor.sees("Bo ½-½ Ana", within=".pairing").go("Correct it").press("Bo won")
    visitor.sees("Bo 1-0 Ana", within=".pairing").press("Pair the next round")
    visitor.sees("A draw", within=".pairing")


def test_games_with_no_date_are_asked_about_and_can_be_given_one(visitor):
    pasted = "winner;loser\nAna;Bo\n"
    adding(started(visitor, pasted)).paste(pasted).sees("no date to tell: 1", within=".found")
    expect(visitor.page.get_by_role("button", name="Add to club")).to_be_disabled()
    visitor.page.get_by_label("Played again").check()
    visitor.press("Add to club").sees("1519.4").go("Settings").pick(system="glicko2")
    visitor.is_marked("system").type(day="2026-03-03").press("Give them this day")
    visitor.go("Standings").sees("Glicko-2", "2026-03-03")


def test_a_deleted_club_comes_back_with_undo(visitor):
    visitor.page.once("dialog", lambda dialog: dialog.accept())
    started(visitor).go("Settings").press("Delete this club").sees("invented", within="#form")
    visitor.press("Undo").go("Standings").sees("Ana", "1510")


def test_the_printout_is_the_standings_under_the_clubs_name(visitor):
    page = started(visitor).go("Share").settle().page
    page.emulate_media(media="print")
    for shown in (".club-name h2", "#headline", "#details table >> nth=0"):
        expect(page.locator(shown)).to_be_visible()
    expect(page.locator("#app :is(a, button:not(table *)):visible")).to_have_count(0)


def test_only_the_club_loads_its_code_and_it_says_if_that_fails(new_visitor, own_host):
    user = new_visitor(own_host).arrive("en/game/").settle().go("Tournament").settle()
    assert not [each.url for each in user.requests if each.url.endswith(("club.js", "club.css"))]
    own_host.missing = ("club.js",)
    user.page.get_by_role("link", name="Club", exact=True).click()
    user.sees("could not be loaded", within="#app")
    own_host.missing = ()
    user.press("Try again").sees("Leader")
