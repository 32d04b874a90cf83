"""The calculators in a real browser: by typing, by pasting and by link."""

import json
import re

import pytest
from playwright.sync_api import expect

from elocuente.web.calculators import CALCULATORS
from tests.support import SHARED, codes, elo_json, needs_shared

ADDRESSES = {each.name: each.address for each in CALCULATORS}
FIVE_GAMES = "1850:1 1920:1 2010:0 1780:1 1900:½"
both_languages = pytest.mark.parametrize("language", ["en", "es"])


def use_the_examples(visitor, language):
    def written(*figures):
        return [each.replace(".", ",") if language == "es" else each for each in figures]

    def at(name, fragment=""):
        return visitor.follow(ADDRESSES[name](language) + fragment)

    at("game").type(rating=1600, opponent=1700, k=20).settle().sees(*written("+12.80", "1612.80"))
    at("game", "#v=1&rating=1.500&opponent=1600&k=20").settle()
    visitor.sees(*written("+12.80", "1513", "+2.80", "-7.20", "0.36"))
    at("performance").type(games="1.850; 1920, 2010\n1780 1900", points="3,5/5").settle()
    visitor.sees("2041", "1892", "70 %").sees("2052", "2039", "2048", within="#details")
    # 20 × (3.5 - 0.13 - 0.09 - 0.08 - 0.19 - 0.10), the third gap being capped.
    at("tournament", "#v=1&game=1500:0").type(rating=1531, k=20).paste(
        FIVE_GAMES.replace(" ", "\n")
    ).settle()
    visitor.sees(*written("+58.20", "2041")).sees("B.02 8.3.1", within="#details")
    at("first").paste(FIVE_GAMES + " 1800:0").sees("1901")  # 14860 / 8 = 1857.5; 56 %: + 43
    at("k", "#v=1&rating=2380&peak=2405").settle().sees("10")


@both_languages
def test_the_examples(visitor, language):
    use_the_examples(visitor, language)


def test_the_examples_offline_and_then_a_new_release(new_visitor, own_host):
    visitor = new_visitor(own_host, service_workers="allow").arrive("en/game/").settle()
    page = visitor.page
    page.evaluate("navigator.serviceWorker.ready")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    installable = visitor.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {each["errorId"] for each in installable["installabilityErrors"]} <= {"in-incognito"}

    own_host.missing = ("/",)
    visitor.context.set_offline(True)
    visitor.arrive("")
    for language in ("en", "es"):
        use_the_examples(visitor, language)

    own_host.missing = ()
    visitor.context.set_offline(False)
    (old_cache,) = page.evaluate("caches.keys()")
    for name, old, new in (
        ("service-worker.js", old_cache.split()[-1], "next"),
        ("es/k/index.html", "<h1", "<p id=next>Next</p><h1"),
    ):
        path = own_host.folder / name
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    page.evaluate("navigator.serviceWorker.ready.then((each) => { each.update(); })")
    expect(page.locator("#next")).to_have_count(0)
    visitor.press("Actualizar")
    expect(page.locator("#next")).to_be_visible()
    page.wait_for_selector("#form[data-ready]")
    assert page.evaluate("caches.keys()") == [old_cache.rpartition(" ")[0] + " next"]


def test_typing_never_waits_for_the_engine(new_visitor):
    visitor = new_visitor().without_engine().arrive("es/partida/").sees("+12,80")
    visitor.type(rating=2700, opponent=2200, k=10).sees("+0,40")
    waiting = "() => getComputedStyle(document.querySelector('#details'), '::after').content"
    assert "Cargando" in visitor.page.evaluate(waiting)
    visitor.type(rating=18500)
    expect(visitor.page.locator("#headline")).not_to_contain_text("0,40")
    visitor.follow("es/performance/").type(games="1850,1920 2.010;1780\n1900", points="3,5")
    visitor.sees("2041").sees("2052", "2039", "2048", within="#details")


@pytest.mark.parametrize(
    "link",
    [
        "es/partida/",
        "en/game/#v=1&rating=2700&opponent=2200&k=10",
        "es/partida/#v=1&rating=1500&opponent=1500&k=25&result=0.5&method=logistic",
        "es/torneo/",
        "en/tournament/#v=1&rating=1500&k=20&event=&game=1600:0&event=&game=1700:0.5",
        "es/performance/#v=1&games=2000 2000 2001&points=1",
    ],
)
def test_the_quick_headline_reads_as_the_engines(visitor, new_visitor, link):
    quick = new_visitor().without_engine().arrive(link).page.inner_html("#headline")
    assert "<dl>" in quick
    assert visitor.follow(link).settle().page.inner_html("#headline") == quick


def test_an_engine_that_fails_offers_another_try(new_visitor, own_host):
    own_host.missing = (".wasm",)
    visitor = new_visitor(own_host).arrive("en/game/").type(opponent=1500).sees("+10.00")
    expect(visitor.page.get_by_role("button", name="Try again")).to_be_visible()
    own_host.missing = ()
    visitor.press("Try again").settle().sees("At a difference of 0", within="#details")


def test_a_bad_value_is_marked_and_leaves_no_figure(visitor):
    page = visitor.follow("en/game/").settle().type(opponent=18500).page
    visitor.sees("18500", "100 to 4000", within=".problem")
    expect(page.locator("[name=opponent]")).to_have_attribute("aria-invalid", "true")
    assert not re.search(r"\d", page.inner_text("#headline") + page.inner_text("#details"))
    visitor.type(opponent=1600).settle()
    expect(page.locator(".problem")).to_have_count(0)


def test_a_half_typed_rating_is_an_error_only_once_it_is_left(visitor):
    page = visitor.follow("en/game/").settle().type(opponent=18).sees("as you type").page
    expect(page.locator(".problem")).to_have_count(0)
    page.keyboard.press("Tab")
    visitor.sees('"18"', within=".problem")


def test_a_bad_row_is_marked_in_its_row(visitor):
    page = visitor.follow("en/tournament/#v=1&rating=1500&game=:&game=1600:1&game=abc:1").page
    expect(page.locator(".game").nth(2)).to_contain_text('"abc" is not a rating')


def test_rows_by_keyboard_and_a_second_tournament(visitor):
    page = visitor.follow("en/tournament/").press("Start empty").type(rating=1500).page
    page.focus(".game input")
    page.keyboard.type("1600")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    visitor.sees("+12.80").press("+ Add another tournament")
    page.keyboard.type("1600")
    visitor.press("0: Loss").settle().sees("+5.60").sees("Tournament 2", within="#details")
    visitor.press("Remove this tournament").sees("+12.80").press("Undo").sees("+5.60")


def test_which_k_fills_in_the_field(visitor):
    page = visitor.follow("en/game/").page
    page.click("#which-k summary")
    visitor.type(games_played=12).sees("+25.60").sees("30 rated games", within="#which-k")
    expect(page.locator("[name=k]")).to_have_value("40")


@needs_shared
def test_every_pasted_page_gives_rows_and_its_own_total(visitor):
    folder = SHARED / "cases" / "pastes"
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        visitor.follow("en/tournament/#v=1&rating=1500&k=40&game=1500:0")
        visitor.paste((folder / name).read_text(encoding="utf-8"))
        rounds = len(expected["games"]) + expected.get("unplayed", 0)
        expect(visitor.page.locator(".game")).to_have_count(rounds)
        if expected["change"]:
            visitor.sees(f"{float(expected['change']):+.2f}").sees("agree", within="#paste")
        else:
            visitor.sees(str(expected.get("first_rating", "not yet")))


def test_copying_the_link_and_the_text(visitor):
    visitor.follow("es/torneo/").type(rating=1531).settle().sees("+58,20")
    assert (
        "+58,20" in visitor.press("Copiar como texto").sees("copiado", within="#notice").clipboard()
    )
    link = visitor.press("Copiar enlace").sees("Enlace", within="#notice").clipboard()
    visitor.page.evaluate("localStorage.clear()")
    visitor.follow(link.removeprefix(visitor.address)).sees("+58,20")


def test_the_language_follows_the_browser_and_then_the_switch(new_visitor):
    visitor = new_visitor(locale="es-MX").without_engine().arrive("").type(opponent=1500)
    visitor.sees("+10,00").page.get_by_role("link", name="English").click()
    visitor.sees("+10.00").arrive("").sees("Change", "+10.00")


def test_markup_stays_text(visitor):
    markup = "<img src=x onerror=alert()><b>bold"
    page = visitor.follow(
        f"en/tournament/#v=1&rating=1500&k=20&event={markup}&game=1600:1&game_name={markup}"
    ).page
    visitor.settle().sees(markup, within="#details")
    visitor.paste(f"name;rating;result\n{markup};1700;1").sees("+15.20").settle()
    visitor.sees(markup, within="#details").type(rating=markup).sees(markup, within=".problem")
    expect(page.locator("main img, #details b, .problem b, .caption b")).to_have_count(0)


def test_the_engine_gives_the_commands_json(visitor):
    page = visitor.follow("en/game/").page
    ours = page.evaluate(
        """(request) => new Promise((done) => {
            const address = new URL("engine-worker.js", document.scripts[0].src);
            const worker = new Worker(address, { type: "module" });
            worker.onmessage = ({ data }) => {
                if (data === "ready") return worker.postMessage({ ...request, lang: "en" });
                worker.terminate();
                done(data === "failed" ? data : JSON.parse(data).answer);
            };
        })""",
        {
            "question": "tournament",
            "args": {"rating": "1531", "games": FIVE_GAMES, "date": "2026-01-01"},
        },
    )
    theirs = elo_json("tournament", 1531, FIVE_GAMES, "--date", "2026-01-01")
    assert ours.pop("logistic") == pytest.approx(theirs.pop("logistic"))
    assert codes(ours) == codes(theirs)  # Their texts name a field, or a flag.
    assert ours | {"notes": ()} == theirs | {"notes": ()}
