"""The first release's links, saved data and cached copy, against the release itself."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support import FIXTURES, ROOT
from tests.web.browser.conftest import Host

GAMES = "&game=1850:1&game_name=Ana&game=1920:0.5&game=0:1&game=1700:%2B&game=:bye&game=2010:0nr"
TITLED = "".join(
    f"&game=24{n}0:{n % 3 and 1}&game_title=IM&game_federation={('FRA', 'GER', 'ITA')[n % 3]}"
    for n in range(9)
)
TEXTBOOK = re.compile("Textbook|[Cc]lásica")  # The release showed it always.
NEW_VERSION = "There is a new version of the page."
LINKS = [
    "en/game/#v=1&rating=1500&opponent=1600&k=40&result=0.5&opponent_k=10",
    "es/partida/#v=1&rating=2700&opponent=2200&date=2024-05-01&rate=rapid",
    "en/game/#v=1&rating=15.5&opponent=80&k=32&opponent_k=20&result=1&method=logistic",
    f"en/tournament/#v=1&rating=1900&k=20{GAMES}&game=:pab&game=1800:open",
    "es/torneo/#v=1&rating=1900&k=32&method=logistic&game=1850:1&game=1920:0&game=:bye",
    f"en/tournament/#v=1&rating=0{GAMES}",
    "en/tournament/#v=1&rating=2500&k=10&date=2023-05-01&rate=blitz&game=2000:1&game=2000:1",
    f"es/torneo/#v=1&rating=1900&k=40&event=A&event_date=2026-03-01{GAMES}"
    "&event=B&event_date=2026-03-20&event_rating=1950&game=1900:1",
    "en/performance/#v=1&games=1850 1920 2010&points=1½",
    f"es/performance/#v=1&entry=games{GAMES}",
    f"en/need/#v=1&rating=1900&k=20&target=1920{GAMES}&game=1950:open",
    f"es/que-necesito/#v=1&goal=performance&performance=2000{GAMES}&game=1950:open",
    f"en/need/#v=1&goal=checklist&title=IM&federation=ESP&sex=m&event_kind=swiss{TITLED}",
    "es/k/#v=1&rating=2310&born=2012&games_played=90&peak=2320",
    f"es/primer-elo/#v=1{GAMES}&event=&game=1600:1&game=1650:0&game=1500:1",
    "en/glicko/#v=1&rating=1850&deviation=60&system=lichess&days=3&colour=white&speed=blitz"
    "&game=1900:1&game_deviation=50",
    "es/informe/#v=1&k=40&unrated_rating=1400",
    "en/ladder/#v=1&system=fide&k=30&start=1600",
]


@pytest.fixture
def old_host(released, tmp_path):
    shutil.copytree(released, tmp_path / "club" / "elo")
    with Host(tmp_path) as server:
        yield server
        server.shutdown()


def publish(exported, host):
    shutil.rmtree(host.folder)
    shutil.copytree(exported / "club" / "elo", host.folder, copy_function=shutil.copy)  # as of now


def figures(user):
    """Those of the headline, and the changes of the first table, less the textbook's."""
    user.settle()
    shown = user.page.locator("#headline dl > div").filter(has_not_text=TEXTBOOK)
    table = user.page.locator("#details table").first
    titles = table.locator("thead th").all_text_contents()
    cells = "td:not(:last-child)" if titles and TEXTBOOK.search(titles[-1]) else "td"
    changes = " ".join(table.locator(f"tbody {cells}").all_text_contents())
    return shown.locator("b").all_text_contents(), set(re.findall(r"[-+]\d+[.,]\d\d", changes))


def assert_same(old, new, about):
    (old_headline, old_table), (headline, table) = old, new
    assert headline[0] == old_headline[0], about
    assert set(old_headline) <= set(headline), about
    assert old_table == table, about


def in_release(user, link):
    user.page.evaluate(
        """(href) => {
            delete document.querySelector("#form").dataset.ready;
            const link = Object.assign(document.createElement("a"), { href });
            link.dataset.page = "";
            document.body.appendChild(link).click();
        }""",
        user.address + link,
    )
    user.page.wait_for_selector("#form[data-ready]")
    return user


def test_every_link_and_every_saved_form_opens_with_the_same_figures(new_visitor, old_host):
    old = new_visitor(old_host).arrive("en/k/")
    visitor = new_visitor()
    # A link with no file shows the example, which was the ladder's in that release.
    example = next(old_host.folder.rglob("example.csv"))
    visitor.context.route("**/example.trf", lambda route: route.fulfill(path=example))
    visitor.arrive("en/squad/")
    before = {}
    for link in LINKS:
        old.page.evaluate("localStorage.clear()")
        shown = figures(in_release(old, link))
        assert_same(shown, figures(visitor.follow(link)), link)
        old.page.dispatch_event("#form", "input")  # as any edit does, this saves it
        before[link] = shown, old.stored("elocuente")
    for link, (shown, saved) in before.items():
        visitor.page.evaluate("localStorage.clear()")
        visitor.having(saved, "elocuente").arrive(link.partition("#")[0])
        if "ladder" in link:  # Its settings are those of a club, which the example never is.
            visitor.go("Results").go("Add a file").choose("example.csv", example.read_bytes())
            visitor.press("Add to My club").sees("Leader")
        assert_same(shown, figures(visitor), saved)


def test_a_link_with_events_on_two_lists_follows_them(visitor):
    # The first release added both changes to 1900, which gave 1920.
    first, second = "event=A&event_date=2026-03-01&game=1900:1", "event=B&event_date=2026-05-20"
    visitor.arrive(
        f"en/tournament/#v=1&rating=1900&k=20&{first}&{second}&event_rating=1950&game=1950:1"
    )
    visitor.settle().sees("+20.00", "1960")


def test_the_sample_of_version_1_opens_whole(new_visitor):
    sample = (FIXTURES / "stored" / "page-version-1.json").read_text(encoding="utf-8")
    user = new_visitor().without_engine().having(sample, "elocuente").arrive("")
    user.sees("Muñoz", "Ganada por incomparecencia", within="#form").has_opponents(
        1600, "", 1600, 1700, ""
    )
    user.arrive("es/partida/").type(opponent=1600).sees("+20,00")


def test_the_releases_cached_copy_updates(new_visitor, old_host, exported):
    user = new_visitor(old_host, service_workers="allow").arrive(
        "en/tournament/#v=1&k=20&game=1600:1"
    )
    user.page.fill("[name=rating]", "1500")
    user.page.wait_for_function("() => navigator.serviceWorker.controller")
    publish(exported, old_host)
    user.arrive("en/tournament/").settle()
    expect(user.page.locator(".places")).to_have_count(0)
    user.press("Update").sees("My season", within=".places").settle().sees("+12.80")

    # And this one to the next, whose cache is then the only copy.
    (cache,) = (name for name in user.page.evaluate("caches.keys()") if "snapshot" not in name)
    for name, old, new in (
        ("service-worker.js", cache.split()[-1], "next"),
        ("en/tournament/index.html", "<h1", "<p id=next>Next</p><h1"),
    ):
        path = old_host.folder / name
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    user.page.evaluate("navigator.serviceWorker.ready.then((each) => { each.update(); })")
    expect(user.press("Update").page.locator("#next")).to_be_visible()
    assert cache not in user.sees("+12.80").page.evaluate("caches.keys()")


def publish_next(user, host):
    """Release the same page under other names, and wait until the browser has stored it."""
    (assets,) = host.folder.glob("assets-*")
    renamed = assets.rename(host.folder / f"assets-{'0' * 12}")
    worker = host.folder / "service-worker.js"
    (cache,) = (name for name in user.page.evaluate("caches.keys()") if "snapshot" not in name)
    for path in (worker, *host.folder.rglob("index.html")):
        text = path.read_text(encoding="utf-8").replace(assets.name, renamed.name)
        path.write_text(text.replace(cache.split()[-1], "next"), encoding="utf-8")
    user.page.evaluate("navigator.serviceWorker.ready.then((each) => { each.update(); })")
    user.sees(NEW_VERSION, within="#alerts")


def is_next(user):
    return f"assets-{'0' * 12}" in user.page.locator("#page").text_content()


def test_a_new_release_reloads_only_the_tab_that_asks_for_it(new_visitor, own_host):
    first = new_visitor(own_host, service_workers="allow").arrive("en/report/")
    first.sees("offline", within="footer")
    first.choose("open.trf", (ROOT / "examples/open.trf").read_bytes())
    publish_next(first.sees("Keßler", within="#details"), own_host)

    second = first.another_tab().arrive("en/game/").sees(NEW_VERSION, within="#alerts")
    assert not is_next(second)
    with second.page.expect_navigation():
        second.press("Update")
    assert is_next(second)

    # The host no longer has the library that writes a workbook for the first tab's release.
    assert first.download("Download Excel")[1].startswith(b"PK")
    first.sees("Keßler", within="#details").sees(NEW_VERSION, within="#alerts")
    with first.page.expect_navigation():
        first.press("Update")
    assert is_next(first)


def test_a_new_release_takes_over_unasked_once_every_tab_is_closed(new_visitor, own_host):
    user = new_visitor(own_host, service_workers="allow").arrive("en/game/")
    publish_next(user.sees("offline", within="footer"), own_host)
    user.page.close()
    user = user.another_tab()
    user.page.wait_for_timeout(1000)
    assert is_next(user.arrive("en/game/"))
