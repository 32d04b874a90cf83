"""The small calculators, by typing and by link."""

import datetime
import re

import pytest
from playwright.sync_api import expect

from elocuente.web.screens import SCREENS
from tests.support import codes, elo_json

ADDRESSES = {each.name: each.address for each in SCREENS}
FIVE_GAMES = "1850:1 1920:1 2010:0 1780:1 1900:½"


@pytest.mark.parametrize("language", ["en", "es"])
def test_each_calculator(visitor, language):
    def written(*figures):
        return [each.replace(".", ",") if language == "es" else each for each in figures]

    def at(name, fragment=""):
        return visitor.follow(ADDRESSES[name](language) + fragment)

    visitor.arrive(ADDRESSES["game"](language)).sees(*written("+12.80"))
    visitor.type(rating=1531, opponent=1631).settle().sees(*written("+12.80", "1543.80"))
    at("game", "#v=1&rating=1.500&opponent=1600&k=20").settle()
    visitor.sees(*written("+12.80", "1513", "+2.80", "-7.20", "0.36"))
    at("performance").type(games="1.850; 1920, 2010\n1780 1900", points="3,5/5").settle()
    visitor.sees("2041", "2052", "2039", "1892", "70 %").sees("2048", within="#details")
    # 20 × (3.5 - 0.13 - 0.09 - 0.08 - 0.19 - 0.10), the third gap being capped.
    at("tournament").type(rating=1531, date=datetime.date.today())
    visitor.paste(FIVE_GAMES.replace(" ", "\n"))
    visitor.sees(*written("+58.20", "2041")).sees("B.02 8.3.1", within="#details")
    at("first").paste(FIVE_GAMES + " 1800:0").sees("1901")  # 14860 / 8 = 1857.5; 56 %: + 43
    at("k", "#v=1&rating=2380&peak=2405").settle().sees("10")
    at("glicko").settle().sees("1464", *written("151.5"))


def test_the_first_answers_never_wait_for_the_engine(new_visitor):
    user = new_visitor().without_engine().arrive("es/partida/").sees("+12,80")
    user.type(rating=2700, opponent=2200).sees("+0,40").sees("Cargando", within="#details")
    user.type(rating=18500).sees_no("0,40").type(rating=1500)
    user.go("Performance").type(games="1850,1920 2.010;1780\n1900", points="3,5")
    user.sees("2041", "2052", "2039").follow("es/torneo/").type(rating=1500).press("Empieza hoy")
    user.play("1600:1").sees("+12,80")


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
    assert "<dl" in quick
    assert visitor.arrive(link).settle().page.inner_html("#headline") == quick


def test_a_derived_k_is_derived_again(visitor):
    visitor.arrive("en/game/").type(rating=1500, opponent=1500).unfold("Which K")
    visitor.type(born=1980, games_played=100, peak=1550).settle().sees("+10.00")
    visitor.type(rating=2450, opponent=2450).settle().sees("+5.00")
    expect(visitor.field("k")).to_have_attribute("placeholder", "10")


def test_the_k_found_on_my_k_reaches_every_screen(visitor):
    visitor.arrive("en/game/").type(rating=1500, opponent=1600, k=20).follow("en/k/")
    visitor.type(rating=1500, born=datetime.date.today().year - 10).sees("40")
    visitor.press("Save as mine").follow("en/game/").sees("+25.60")
    visitor.follow("en/tournament/").press("It starts today").play("1600:1").settle().sees("+25.60")
    visitor.go("Overview").sees("1525.60").follow("en/game/").settle().sees("+25.60")


def test_a_what_if_leaves_the_players_own_rating_and_k_alone(visitor):
    visitor.arrive("en/k/").type(rating=2100, peak=2410).sees("10").press("Save as mine")
    visitor.follow("en/game/").type(opponent=2100).sees("+5.00")
    visitor.type(rating=900, opponent=1100, k=32).press("Use the textbook formula").sees("+24.31")
    visitor.go("My season").sees("2100", "K 10").go("Calculate").press("Use mine").sees("2100")


def test_a_date_that_is_in_force_stays_in_sight(visitor):
    # In 2023 only one gap of a tournament was capped: 10 × (0.08 + 0.04), and 10 × 0.16 today.
    link = "#v=1&rating=2500&k=10&event=A&event_date=2023-05-01&game=2000:1&game=2000:1"
    visitor.arrive(f"en/tournament/{link}&event=B&game=2500:1").press("Remove this tournament")
    expect(visitor.sees("+1.20").field("date")).to_have_value("2023-05-01")
    visitor.type(date="").sees("+1.60")


def test_dating_only_the_second_tournament_keeps_their_order(visitor):
    # The first has no points and is dropped. (8000 + 3600) / 7 = 1657, at 50 %.
    first, second = "&game=1600:0" * 3, "&game=1600:0.5" * 5
    visitor.arrive(f"en/first/#v=1&event={first}&event=&event_date=2026-03-01{second}").sees("1657")


@pytest.mark.parametrize(
    "link",
    [
        "performance/#v=1&games=1850 190&points=1",
        "first/#v=1&game=1850:1&game=190:1",
        "game/#v=1&rating=1405&opponent=1405&k=20",
    ],
)
def test_the_floor_is_warned_of(visitor, link):
    visitor.arrive(f"en/{link}").sees("floor of 1400", within="#details")


def test_online_assumes_a_missing_deviation_and_speaks_plainly(visitor):
    visitor.arrive("en/glicko/").type(rating=1500, deviation=200).play("1400:0")
    visitor.sees("score 0.64", "worth 176", "would lose 9", "50 is assumed", within="#details")
    assert not re.search("[Δτ]", visitor.page.inner_text("#details"))
    visitor.type(deviation="").sees("Your deviation was not given", within=".urgent")


def test_a_forfeit_needs_no_rating_and_a_game_says_that_it_does(visitor):
    visitor.arrive("en/tournament/#v=1&rating=1500&k=20&game=1600:1&game=:%2B").settle().sees(
        "+12.80"
    )
    visitor.press("1: Win").sees("rating is missing", within=".game .problem").is_marked("opponent")


@pytest.mark.parametrize(
    ("link", "field"),
    [
        ("game/#v=1&rating=1500", "opponent"),
        ("game/#v=1&rating=1500&opponent=1600&opponent_k=x", "opponent_k"),
        ("performance/#v=1&games=1800", "points"),
        ("glicko/#v=1&rating=1500&deviation=5000&game=1400:1", "deviation"),
        ("glicko/#v=1&rating=1500&volatility=7&game=1400:1", "volatility"),
        ("glicko/#v=1&rating=1500&game=1400:1&game_deviation=x", "deviation"),
        ("glicko/#v=1&rating=x&game=1400:1", "rating"),
        ("need/#v=1&rating=1500&target=1520&rounds=1&game=1400:1&game=1400:1", "rounds"),
        ("k/#v=1&rating=1500&peak=1400", "peak"),
    ],
)
def test_what_is_missing_or_wrong_is_said_at_its_field(visitor, link, field):
    visitor.arrive(f"en/{link}").is_marked(field).press("Go to it")
    expect(visitor.page.locator(":focus")).to_have_attribute("name", field)
    expect(visitor.page.locator("#headline dl")).to_have_count(0)


def test_a_half_typed_rating_is_an_error_only_once_it_is_left(visitor):
    page = visitor.arrive("en/game/").type(rating=1500, opponent=18).sees("as you type").page
    visitor.start()
    expect(page.locator(".problem")).to_have_count(0)
    page.keyboard.press("Tab")
    visitor.sees('"18"', within=".problem")


def test_rows_by_keyboard(visitor):
    page = visitor.arrive("en/tournament/").type(rating=1500).page
    page.focus(".game input")
    for key in [*"1600", "Tab", "Space", "Shift+Tab", "Enter", *"1600", *["Tab"] * 3, "Space"]:
        page.keyboard.press(key)
    visitor.has_opponents(1600, 1600).sees("+5.60")


def test_copying_the_text(visitor):
    visitor.arrive("es/torneo/").settle().press("Copiar como texto").sees(
        "copiado", within="#notice"
    )
    assert "+19,00" in visitor.clipboard()


def test_the_language_follows_the_browser_and_then_the_switch(new_visitor):
    user = new_visitor(locale="es-MX").without_engine().arrive("").type(rating=1500, opponent=1500)
    user.sees("+10,00").go("English").sees("+10.00").arrive("").sees("Change", "+10.00")


def test_the_engine_gives_the_commands_json(visitor):
    page = visitor.arrive("en/k/").page
    ours = page.evaluate(
        """(request) => new Promise((done) => {
            const address = new URL("engine-worker.js", document.scripts[0].src);
            const worker = new Worker(address, { type: "module" });
            worker.onmessage = ({ data }) => {
                if (data === "warm") return worker.postMessage({ ...request, lang: "en" });
                worker.terminate();
                done(JSON.parse(data).answer);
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
