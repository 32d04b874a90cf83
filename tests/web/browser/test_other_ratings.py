"""On the page: US Chess, online ratings and the road to a title."""

import random

from tests.questions.season.test_series import export, history
from tests.support import ROOT
from tests.web.browser.test_accessibility import check

EXAMPLES = ROOT / "examples"


def test_a_game_under_us_chess_is_an_estimate_that_takes_no_k(visitor):
    visitor.arrive("en/game/").type(rating=1200, opponent=1300, k=10).sees("+6.40")
    visitor.unfold("More options").pick(method="uschess").type(games_played=3)
    visitor.sees("(estimate)", "1325")  # (3 × 1200 + 1300 + 400) / 4
    visitor.unfold("Floor").type(floor=1400).is_marked("floor").type(floor=1200)
    check(visitor.sees("1325"))
    visitor.sees_no("FIDE", within="#details").pick(method="fide").sees("+6.40")


def test_a_tournament_under_us_chess_comes_by_a_link(visitor):
    games = "&game=1600:1&game=1700:1&game=1650:1"
    visitor.arrive(f"en/tournament/#v=1&rating=1500&method=uschess&date=2026-03-01{games}")
    check(visitor.sees("(estimate)", "+151.97", "65.98"))


def test_a_calculation_under_us_chess_takes_a_players_games_from_a_crosstable(visitor):
    visitor.arrive("en/tournament/").press("Another formula or scale").unfold("More options")
    visitor.pick(method="uschess").choose("table.txt", (EXAMPLES / "us-chess.txt").read_bytes())
    visitor.page.get_by_label("Whose games do you want?").select_option("ANN ROOK")
    visitor.has_opponents(1600, 1700, 1650).sees("(estimate)", "+151.97")


def test_a_crosstable_needs_no_setting_and_takes_a_players_floor(visitor):
    visitor.arrive("en/report/").choose("table.txt", (EXAMPLES / "us-chess.txt").read_bytes())
    visitor.sees("4 of 4 new ratings", within="#details").press("DAN PAWN").sees("1612")
    check(visitor.type(floor=1620).sees("1620"))


def test_online_games_outlast_a_reload_and_stay_apart_from_fides(visitor):
    games = history(random.Random(3), 200)
    latest = str(games[-1][0] + games[-1][4])
    visitor.arrive("en/season/").choose("lichess.pgn", export(games)).sees("lichess blitz", latest)
    visitor.type(rating=1850).sees("1850").reload().sees("1850")
    check(visitor.sees(latest, "Where the points go", within="#details"))
    assert visitor.page.get_by_role("img", name="The rating in lichess blitz").count() == 1


def test_an_earlier_norm_and_a_listed_event_complete_a_title(visitor):
    visitor.arrive("en/season/").type(rating=2340)
    sheet = (EXAMPLES / "three-opens.csv").read_text().replace("2026-", "2025-")
    rows = [row for row in sheet.splitlines() if "Winter" not in row]
    own = [f"{rows[0]},own_rating", *(f"{row},2340" for row in rows[1:])]
    visitor.choose("opens.csv", "\n".join(own).encode())
    visitor.sees("IM: 2 norms, 21 of 27 games, 2400 reached", within="#details")
    visitor.unfold("Norms for a title").pick(listed_event="yes").press("+ Add an earlier norm")
    visitor.page.locator(".norm [name=title]").select_option("IM")
    visitor.sees("An entered norm is left out", "2 norms", within="#details")
    visitor.type(worth=9, date="2024-08-15").reload()
    check(visitor.sees("3 norms, 30 of 27 games", "appears to meet", within="#details"))
