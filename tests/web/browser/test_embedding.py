"""The manual's snippet, in a frame on a site of another origin."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.support import FIXTURES, ROOT
from tests.web.browser.conftest import Host
from tests.web.browser.driver import PATIENCE

RECORD = (FIXTURES / "stored" / "page-version-3.json").read_text("utf-8")
EVERYTHING_STORED = "JSON.stringify({ ...localStorage })"


def snippet(manual, address):
    text = re.search(r"```html\n(.*?)```", (ROOT / "docs" / manual).read_text("utf-8"), re.DOTALL)
    return text[1].replace("https://example.org/elo/", address)


@pytest.fixture
def framed(browser, tmp_path):
    """Opens a club's own page. Its port differs, so the frame is of another origin, and yet shares
    the storage of the visitor's own visits."""
    with Host(tmp_path) as club, browser.new_context() as context:
        context.set_default_timeout(PATIENCE)
        page = context.new_page()

        def show(html):
            (tmp_path / "index.html").write_text(f"<!doctype html><h1>Our club</h1>{html}", "utf-8")
            page.goto(f"http://127.0.0.1:{club.server_port}/")
            return page.frame_locator("iframe")

        yield page, show
        club.shutdown()


@pytest.mark.parametrize(("manual", "sign"), [("page.md", "."), ("guia.es.md", ",")])
def test_the_game_starts_from_the_hosts_k_and_method(host, framed, manual, sign):
    page, show = framed
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    frame = show(snippet(manual, host.address))
    # 32 × (1 - 1 / (1 + 10^(100/400))) = 20.48, for the example of 1500 against 1600.
    expect(frame.locator("#headline")).to_contain_text(f"+20{sign}48")
    expect(frame.locator("nav, article, .actions")).to_have_count(0)
    page.wait_for_timeout(300)
    assert [url for url in requests if "engine" in url or "runtime" in url] == []
    frame.locator("[name=rating]").fill("900")
    frame.locator("[name=opponent]").fill("1300")
    # 32 × 10/11 = 29.09, in the engine's own table too.
    expect(frame.locator("#details")).to_contain_text(f"+29{sign}09")
    frame.locator("[name=k]").fill("11")
    expect(frame.locator("#headline")).to_contain_text(f"+10{sign}00")


def test_the_visitors_record_is_neither_read_nor_changed(host, framed):
    page, show = framed
    page.goto(host.address + "en/manifest.json")
    page.evaluate("(text) => localStorage.setItem('elocuente-record', text)", RECORD)
    before = page.evaluate(EVERYTHING_STORED)
    frame = show(f'<iframe src="{host.address}en/game/embed.html?K=40"></iframe>')
    expect(frame.locator("#headline")).to_contain_text("+25.60")  # 40 × 0.64
    assert page.frames[1].evaluate(EVERYTHING_STORED) == before  # It could have reached it.
    frame.locator("[name=opponent]").fill("1700")
    expect(frame.locator("#headline")).not_to_contain_text("+")  # No rating of theirs stands in.
    frame.locator("[name=rating]").fill("1700")
    expect(frame.locator("#details")).to_contain_text("+20.00")
    expect(frame.get_by_text("Save as mine")).to_have_count(0)
    page.wait_for_timeout(700)
    assert page.frames[1].evaluate(EVERYTHING_STORED) == before
    assert page.frames[1].evaluate("caches.keys()") == []
    assert page.context.service_workers == []


def test_the_performance(host, framed):
    frame = framed[1](f'<iframe src="{host.address}es/performance/embed.html"></iframe>')
    frame.locator("[name=games]").fill("1800 1900")
    frame.locator("[name=points]").fill("1,5")
    expect(frame.locator("#details")).to_contain_text("2043")  # 1850 + 193, for 75 %
    expect(frame.locator("nav, article")).to_have_count(0)


def test_the_first_answer_from_the_root_takes_under_60_kb(host, new_visitor):
    user = new_visitor(locale="es").without_engine().arrive("")
    user.type(rating=1500, opponent=1500).sees("+10,00")
    paths = {request.url.removeprefix(host.address) for request in user.requests}
    files = [host.folder / path for path in paths if not path.endswith("worker.js")]
    files = [path / "index.html" if path.is_dir() else path for path in files]
    assert host.folder / "es" / "partida" / "index.html" in files
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) < 60_000


def test_a_frame_that_may_have_no_worker_still_answers_and_says_what_it_lacks(host, framed):
    address = f"{host.address}en/game/embed.html#k=20"
    frame = framed[1](f'<iframe sandbox="allow-scripts" src="{address}"></iframe>')
    frame.locator("[name=rating]").fill("1500")
    frame.locator("[name=opponent]").fill("1500")
    expect(frame.locator("#headline")).to_contain_text("+10.00")
    expect(frame.locator("#alerts")).to_contain_text("could not be loaded")
