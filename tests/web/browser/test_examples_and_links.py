"""The user's own, an example and someone else's are three different things."""

import datetime
import json

import pytest
from playwright.sync_api import expect

from tests.web.forms import player, saved, tournament

FRIENDS = "en/tournament/#v=1&rating=1500&k=20&game=1600:1"
CHILD = datetime.date.today().year - 10


def saved_opponents(visitor):
    record = json.loads(visitor.stored())
    holders = [*record["players"], *record["calculations"].values()]
    events = (event for each in holders for event in each["tournaments"])
    return [game["fields"].get("opponent") for event in events for game in event["games"]]


@pytest.mark.parametrize("screen", ["tournament", "need", "norm", "first", "glicko", "performance"])
def test_an_example_is_gone_whole_at_the_first_edit(visitor, screen):
    page = visitor.arrive(f"en/{screen}/").page
    if screen == "performance":
        page.get_by_label("Each game").check()
    if screen == "need":
        visitor.pick(goal="norm")
    visitor.sees("An example", within=".example")
    page.locator(".game [name=opponent]").nth(2).focus()
    page.keyboard.type("1777")
    visitor.has_opponents(1777).sees_no("An example")
    assert saved_opponents(visitor) == ["1777"]


def test_an_option_leaves_a_files_example_labelled(visitor):
    visitor.arrive("en/report/").unfold("More options").pick(rate="rapid").settle()
    visitor.sees("invented example", within=".example")


def test_a_link_leaves_the_users_own_alone_and_back_returns_to_it(visitor):
    own = saved(player(tournament("2000:0.5", date="2026-03-07", rating=2000, k=20)))
    visitor.having(own).arrive("en/tournament/").sees("2000").follow(FRIENDS).sees("+12.80")
    visitor.type(k=40).sees("+25.60").reload().sees("+25.60").back().has_opponents(2000)
    visitor.follow(FRIENDS).press("Back to mine").has_opponents(2000)
    assert visitor.stored() == own
    visitor.follow(FRIENDS).press("Add to my season").press("Today").sees("added", within="#notice")
    assert saved_opponents(visitor) == ["2000", "1600"]


def test_a_link_that_is_kept_takes_the_place_of_games_only_if_asked_to(visitor):
    visitor.arrive("en/first/").play("1500:1 1510:0").follow("en/first/#v=1&game=1600:1")
    visitor.sees("Games that you have here: 2", within="#app").press("Add to my games")
    visitor.has_opponents(1500, 1510, 1600).follow("en/first/#v=1&game=1700:1")
    visitor.press("Replace my games").has_opponents(1700)


def test_a_link_that_is_kept_counts_once_and_leaves_k_alone(visitor):
    visitor.arrive("en/tournament/").type(rating=1500).press("It starts today")
    visitor.play("1600:1 1500:½").press("+ Add a game")
    link = visitor.settle().link().replace("k=20", "k=40")
    visitor.page.locator(".game [name=opponent]").last.fill("1500")
    visitor.follow(f"{link}&game=1500:1").press("Add to my season").sees(
        "added: 1", within="#notice"
    )
    visitor.sees("+22.80")
    visitor.follow(FRIENDS.replace("k=20&game=1600", "k=40&game=1400")).press("Add to my season")
    visitor.press("Today").sees("+7.20")
    assert sorted(saved_opponents(visitor)) == ["1400", "1500", "1500", "1600"]


def test_a_links_games_go_along_to_what_is_needed(visitor):
    visitor.arrive(f"{FRIENDS}&game=1500:open").go("What do I need?").type(target=1520)
    visitor.sees("a win").sees("1523", "1513", "1503", within="#details")
    assert visitor.stored() is None


@pytest.mark.parametrize("screen", ["game", "tournament", "need"])
def test_a_link_carries_k_and_not_the_year_of_birth(visitor, screen):
    games = tournament("1600:1 1500:open", date=datetime.date.today(), rounds=2, target=1530)
    profile = {"month": f"{datetime.date.today():%Y-%m}", "rating": 1500}
    visitor.having(saved(player(games, standard=profile, born=CHILD, name="Ana Gil")))
    visitor.arrive(f"en/{screen}/")
    if screen == "game":
        visitor.type(opponent=1600)
    before = visitor.settle().page.inner_text("#headline")
    link = visitor.link()
    assert "k=40" in link
    assert not any(secret in link for secret in ("born", str(CHILD), "Ana"))
    assert visitor.follow(link).settle().page.inner_text("#headline") == before


def test_a_link_from_a_newer_release_says_so(new_visitor):
    user = new_visitor().without_engine().arrive("en/game/#v=2&rating=2000")
    user.sees("newer version", within="#notice").sees("+12.80")


def test_markup_stays_text(visitor):
    markup = "<img src=x onerror=alert()><b>bold"
    visitor.arrive(
        f"en/tournament/#v=1&rating=1500&k=20&event={markup}&game=1600:1&game_name={markup}"
    )
    visitor.settle().sees(markup, within="#details").paste(f"name;rating;result\n{markup};1700;1")
    visitor.sees("+28.00").type(rating=markup).sees(markup, within=".problem").type(rating=1500)
    visitor.press("Add to my season").press("Today").sees("added", within="#notice")
    visitor.go("Overview").settle()
    visitor.sees(markup, within=".tournaments")
    expect(visitor.page.locator("main img, .problem b, .caption b, a span b")).to_have_count(0)
