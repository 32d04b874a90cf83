"""Three months, a visit at a time with the clock set, beside figures worked out by hand."""

import datetime

from playwright.sync_api import expect


def on(user, day, path):
    user.page.clock.set_fixed_time(datetime.datetime.fromisoformat(f"2026-{day}T20:00"))
    return user.arrive(path)


def test_a_league_player(new_visitor):
    user = on(new_visitor(), "09-12", "en/season/").type(rating=1800, k=20).sees("1800.00")
    user.press("+ Add a tournament").press("It is a league").play("1800:1").sees("+10.00")
    on(user, "09-26", "en/tournament/").play("1900:1").sees("+22.80")  # 0.36 was expected.
    user.go("Overview").sees("1822.80")

    # October's games start from 1823: a loss to an equal, and a draw where 0.64 was expected.
    on(user, "10-10", "en/season/").sees("1823", "1823.00").go("Games").play("1823:0")
    user.sees("+12.80").go("Overview").sees("1813.00")
    on(user, "10-24", "en/tournament/").play("1723:½").sees("+10.00", "1810")
    link = user.link()
    new_visitor().arrive(link).settle().sees("+10.00", "1810")
    user.go("Calculate").type(opponent=1823).sees("+10.00", "1833")

    on(user, "11-07", "en/season/").sees("1810", "1810.00").go("Games").play("1810:1")
    user.go("What do I need?").type(target=1830, rounds=6).sees("a win").go("Overview")
    user.sees("1820.00")
    on(user, "12-01", "en/season/").sees("1820.00").sees("+20", within="#details")
    expect(user.page.locator(".tournaments li")).to_have_count(1)


def results(event, day, *games):
    rows = "".join(f"{event},2026-{day},{each}\n" for each in games)
    return f"event,date,round,white,white_rating,black,black_rating,result\n{rows}".encode()


def test_a_coach(new_visitor):
    def sees(name, *figures, table=-1):
        row = user.page.locator("#details table").nth(table).locator("tr", has_text=name)
        for each in figures:
            expect(row).to_contain_text(each)

    user = on(new_visitor(), "09-01", "en/squad/")
    for name, rating in (("Ana Gil", 1500), ("Bo Lind", 1600)):
        user.type(name=name, rating=rating, born=2013).press("+ Add this player")
    user.unfold("Add a player").type(name="ana gil").press("+ Add this player")
    user.sees("in the squad already", within="#notice")

    # Both have K 40. She beats him, where 0.36 was expected, and then an equal.
    rounds = "1,Ana Gil,1500,Bo Lind,1600,1-0", "2,Eva Paz,1500,Ana Gil,1500,0-1"
    on(user, "09-12", "en/squad/").choose("open.csv", results("Open", "09-12", rounds[0]))
    sees("Ana Gil", "+26", "1525.60")
    on(user, "09-13", "en/squad/").choose("open.csv", results("Open", "09-12", *rounds))
    sees("Ana Gil", "+46", "1545.60")
    sees("Bo Lind", "-26", "1574.40")

    cup = results("Cup", "10-17", "1,Ana Gil,1546,Cy Do,1546,0-1", "1,Bo Lind,1574,Di Ros,1574,1-0")
    on(user, "10-18", "en/squad/").choose("cup.csv", cup)
    sees("Ana Gil", "1546", "+26", "1526.00")
    user.pick(event="Cup")
    sees("Ana Gil", "0/1", "-20.00", table=0)

    on(user, "11-02", "en/squad/").choose("cup.csv", cup).sees("here already", within=".reading")
    sees("Bo Lind", "1594", "-6")
    user.type(since="2026-10-01")
    sees("Bo Lind", "1/1", "+20.00", table=0)


def test_a_league_that_began_months_ago_leaves_todays_rating_alone(new_visitor):
    user = on(new_visitor(), "12-05", "en/season/").type(rating=1830, k=20).sees("1830.00")
    user.press("+ Add a tournament").press("It is a league").play("1812:1")
    user.page.locator(".game [name=date]").fill("2026-10-03")
    expect(user.field("rating")).to_have_value("")
    user.type(rating=1812).sees("+10.00")
    user.go("Overview").sees("1830.00")
