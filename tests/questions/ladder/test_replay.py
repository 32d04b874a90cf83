import datetime
import json
import math
import subprocess
import sys

import pytest

from elocuente.core.reasons import InputError
from elocuente.ladders import fast
from elocuente.questions.ladder import checks
from elocuente.questions.ladder.answer import histories_of, ladder
from elocuente.systems.registry import LADDER_SYSTEMS
from tests.ladder_support import ratings, refused, sheet, toml, undated, values
from tests.support import ROOT, SHARED, codes, needs_shared

CLUB = ROOT / "examples" / "club-results.csv"
CLUB_SETTINGS = ROOT / "examples" / "club-settings.toml"


def test_defaults_are_k_20_from_1500():
    result = ladder(undated("Ana,Bo,1-0", "Ana,Bo,0-1"))
    loss = 20 / (1 + 10 ** (-20 / 400))  # 1510 against 1490
    assert ratings(result) == pytest.approx({"Ana": 1510 - loss, "Bo": 1490 + loss})
    assert [(each.name, each.rank, each.game_count) for each in result.players] == [
        ("Bo", 1, 2),
        ("Ana", 2, 2),
    ]


def test_ratings_are_not_rounded_so_no_point_leaks():
    assert ratings(ladder(undated("A,B,1"), k=25, start=1000)) == {"A": 1012.5, "B": 987.5}
    long = ladder(undated(*["A,B,1", "B,A,0", "A,B,0.5"] * 500), k=25, start=1000)
    assert sum(ratings(long).values()) == pytest.approx(2000, abs=1e-9)


def test_each_side_has_its_own_k():
    settings = toml("start = 1800\n[players.Kid]\nk = 40")
    result = ladder(undated("Kid,Old,1-0"), settings=settings, player="Old")
    assert ratings(result) == {"Kid": 1820, "Old": 1790}
    assert result.history.games[0].k == 20


def test_a_schedule_takes_the_first_rule_that_fits():
    settings = toml(
        "k_schedule = [{games_under = 2, k = 40}, {rating_from = 2000, k = 10}]\n"
        "[players]\nTop = 2100\nMid = 1700"
    )
    games = undated("New,Top,0", "New,Mid,0", "New,Top,0")
    result = ladder(games, settings=settings)
    ks = {each.name: [game.k for game in each.games] for each in histories_of(result)}
    assert ks == {"New": [40, 40, 20], "Top": [10, 10], "Mid": [20]}
    assert ladder(games, settings=settings, k=32, player="New").history.games[0].k == 32


def test_an_enormous_k_does_not_overflow():
    result = ladder(undated(*["A,B,1", "A,B,0"] * 5), k=1_000_000, compare=True)
    assert all(map(math.isfinite, ratings(result).values()))


def test_date_order_then_file_order():
    first = sheet("2026-03-02,A,B,1", "2026-03-01,A,C,0")
    second = sheet("2026-03-01,A,D,1", "2026-02-01,A,E,1")
    history = ladder([first, second], player="A").history
    assert [game.opponent for game in history.games] == ["E", "C", "D", "B"]


def test_equal_ratings_share_a_rank():
    result = ladder(undated("D,A,1", "C,B,1"))
    assert [(each.rank, each.name) for each in result.players] == [
        *((1, "C"), (1, "D"), (3, "A"), (3, "B"))
    ]


@pytest.mark.parametrize(
    ("header", "row"),
    [("winner,loser", "A,B"), ("player 1,player 2,score", "A,B,3-1")],
)
def test_other_games_have_no_white_to_favour(header, row):
    games = sheet(row, header=header)
    assert ratings(ladder(games)) == {"A": 1510, "B": 1490}
    assert ratings(ladder(games, system="lichess"))["A"] == pytest.approx(1741.48, abs=0.005)


class TestFide:
    def rate(self, *rows, players="", **options):
        settings = toml(f"[players]\n{players}")
        return ratings(ladder(sheet(*rows), system="fide", settings=settings, **options))

    def test_a_month_is_rated_from_its_start_and_rounded_once(self):
        # Five wins at the 400-point cap: 5 × 20 × 0.08 = 8. Rounding each would give 10.
        found = self.rate(*["2026-01-05,A,B,1"] * 5, players="A = 2000\nB = 1500")
        assert found == {"A": 2008, "B": 1492}

    def test_the_next_month_starts_from_the_new_ratings(self):
        # K 40: +20 at 0.50. Then a gap of 40 expects 0.56: 40 × 0.44 = 17.6.
        assert self.rate("2026-01-31,A,B,1", "2026-02-01,A,B,1") == {"A": 1538, "B": 1462}

    def test_the_700_rule(self):
        # K 40 × 19 games becomes 36: 36 × 19 × (0.50 − 0.24) = 177.84.
        players = "A = {rating = 2000, games = 0}\nB = 2200"
        assert self.rate(*["2026-01-05,A,B,0.5"] * 19, players=players)["A"] == 2178

    def test_k_follows_games_age_and_peak(self):
        players = (
            "New = {rating = 2000, games = 29}\nOld = {rating = 2000, games = 30}\n"
            "Kid = {rating = 2000, born = 2008}\nStar = {rating = 2000, peak = 2405}"
        )
        found = self.rate("2026-01-05,New,Old,1", "2026-01-05,Kid,Star,1", players=players)
        assert found == {"New": 2020, "Old": 1990, "Kid": 2020, "Star": 1995}

    def test_reaching_2400_keeps_k_10(self):
        rows = ["2026-01-05,A,B,1", "2026-02-05,A,B,0", "2026-03-05,A,B,0"]
        settings = toml("[players]\nA = 2390\nB = 2390")
        history = ladder(sheet(*rows), system="fide", settings=settings, player="A").history
        assert [game.k for game in history.games] == [20, 10, 10]

    @pytest.mark.parametrize(("day", "gain"), [("2025-09-30", 4), ("2025-10-01", 2)])
    def test_each_month_has_its_edition(self, day, gain):
        # Five wins with K 10: at the cap's 0.92, or at the real gap's 0.96.
        assert self.rate(*[f"{day},A,B,1"] * 5, players="A = 2700\nB = 2200")["A"] == 2700 + gain

    def test_there_is_no_floor(self):
        assert self.rate("2026-01-05,A,B,1", start=1400, k=20)["B"] == 1390

    def test_figures_must_be_whole(self):
        games = sheet("2026-01-05,A,B,1")
        assert refused(games, system="fide", start=1500.5).field == "start"
        assert refused(games, system="fide", k=12.5).field == "k"
        error = refused(games, system="fide", settings=toml("players = {A = 1500.5}"))
        assert error.code == "listed_not_fide"


class TestGlicko2:
    PLAYERS = b"name,rating,deviation\nMe,1500,200\nA,1400,30\nB,1550,100\nC,1700,300\n"
    GAMES = sheet("2026-01-05,Me,A,1", "2026-01-15,B,Me,1", "2026-01-31,Me,C,0")

    def me(self, **options):
        result = ladder(self.GAMES, system="glicko2", settings=self.PLAYERS, **options)
        return next(each for each in result.players if each.name == "Me")

    def test_a_month_is_the_papers_period(self):
        me = self.me()
        assert (me.rating, me.deviation) == pytest.approx((1464.051, 151.517), abs=5e-4)

    def test_an_idle_deviation_grows(self):
        grown = math.sqrt(151.517**2 + 3 * (0.059996 * 173.7178) ** 2)
        assert self.me(as_of="2026-04-30").deviation == pytest.approx(grown, abs=1e-3)

    def test_months_without_any_game_count_as_idle(self):
        games = self.GAMES + b"2026-05-01,Me,A,1\n"
        result = ladder(games, system="glicko2", settings=self.PLAYERS, player="Me")
        opening = result.steps[-1].values["old"]
        assert opening == pytest.approx(self.me(as_of="2026-04-30").deviation)

    def test_other_periods(self):
        assert self.me(period="year").rating == self.me().rating != self.me(period="week").rating


def test_lichess_gives_white_an_edge_and_lets_deviations_grow():
    games = sheet("2026-01-01,A,B,1-0")
    best = ladder(games, system="lichess").players[0]
    assert (best.rating, best.deviation) == pytest.approx((1737.14, 396.71), abs=0.005)
    later = ladder(games, system="lichess", as_of="2026-01-11").players[0]
    grown = math.sqrt(396.71**2 + 0.21436 * 10 * (0.09 * 173.7178) ** 2)
    assert later.deviation == pytest.approx(grown, abs=0.01)


@pytest.mark.parametrize("options", [{"system": "fide"}, {"system": "glicko2"}])
def test_periods_need_dates(options):
    assert refused(undated("A,B,1"), **options).code == "ladder_needs_dates"
    assert refused(sheet(",A,B,1", "2026-01-01,A,B,1"), **options).line == 2


def test_a_missing_date_is_the_one_above():
    result = ladder(sheet("2026-01-09,A,B,1", ",A,C,1"), system="fide", player="C")
    assert result.history.games[0].date == datetime.date(2026, 1, 9)
    assert "ladder_date_from_above" in codes(result)


def test_an_undated_file_stays_behind_the_one_before():
    result = ladder([sheet("2026-01-09,A,B,1"), undated("A,C,1")], player="A")
    assert [game.opponent for game in result.history.games] == ["B", "C"]
    assert "ladder_partly_dated" in codes(result)


def test_the_order_of_day_and_month():
    doubtful = sheet("03/04/2026,A,B,1")
    assert refused(doubtful).code == "ambiguous_date"
    assert ladder(doubtful, date_order="mdy").date == datetime.date(2026, 3, 4)
    assert ladder(doubtful + b"13/01/2026,A,B,1\n").date == datetime.date(2026, 4, 3)


@pytest.mark.parametrize("system", LADDER_SYSTEMS)
def test_past_standings_are_those_of_a_shorter_sheet(system):
    shorter = b"".join(CLUB.read_bytes().splitlines(keepends=True)[:7])
    past = ladder(CLUB, system=system, as_of="2026-02-06")
    assert past.players == ladder(shorter, system=system).players
    assert values(past, "ladder_later_games")[0]["count"] == 6


def test_past_standings_need_games_and_dates():
    assert refused(CLUB, as_of="2025-01-01").code == "ladder_as_of_too_early"
    assert refused(undated("A,B,1"), as_of="2026-01-01").code == "ladder_as_of_needs_dates"


@pytest.mark.parametrize("system", LADDER_SYSTEMS)
@pytest.mark.parametrize("period", ["month", "year"])
def test_movement_is_since_the_end_of_last_month(system, period):
    now = ladder(CLUB, system=system, period=period)
    then = ladder(CLUB, system=system, period=period, as_of="2026-02-28")
    before = {each.name: each for each in then.players}
    assert now.since == then.date
    for each in now.players:
        old = before.get(each.name)
        moved = (each.rating - old.rating, old.rank - each.rank) if old else (None, None)
        assert (each.rating_change, each.rank_change) == pytest.approx(moved)


@pytest.mark.parametrize("system", [n for n, each in LADDER_SYSTEMS.items() if each.in_order])
def test_a_history_explains_the_standings(system):
    result = ladder(CLUB, settings=CLUB_SETTINGS, system=system)
    for standing, history in zip(result.players, histories_of(result), strict=True):
        assert history.games[-1].rating == pytest.approx(standing.rating)
        assert sum(each.wins for each in history.head_to_head) == standing.wins
        for game in history.games:
            assert game.change == pytest.approx(game.k * (game.score - game.expected))
        total = history.start + sum(game.change for game in history.games)
        assert total == pytest.approx(standing.rating, abs=1.5 if system == "fide" else 1e-6)


def test_finding_a_player():
    games = undated("José Gil,Ana Gil,1", "Anabel,Ana Gil,1", "Ana,Anabel,1")
    assert ladder(games, player="gil jose").history.name == "José Gil"
    assert ladder(games, player="ana").history.name == "Ana"
    assert refused(games, player="gil").code == "ladder_player_unclear"
    assert refused(games, player="Zoe").code == "ladder_player_unknown"


def test_each_game_is_predicted_before_it_is_rated():
    result = ladder(undated("A,B,1", "A,B,0.5"), compare=True)
    found = {(each.system, each.k): each for each in result.comparison}
    second = 1 / (1 + 10 ** (-20 / 400))
    loss = (math.log(2) - (math.log(second) + math.log(1 - second)) / 2) / 2
    assert found["logistic", 20].log_loss == pytest.approx(loss)
    assert found["logistic", 20].brier == pytest.approx((0.25 + (second - 0.5) ** 2) / 2)
    assert found["logistic", 20].current
    assert found["coin", None].log_loss == pytest.approx(math.log(2))
    assert found["coin", None].brier == 0.125
    assert ("fide", None) not in found
    assert "ladder_compare_undated" in codes(result)


def test_a_period_is_predicted_from_its_start():
    comparison = ladder(sheet(*["2026-01-05,A,B,1"] * 9), compare=True).comparison
    losses = [each.log_loss for each in comparison]
    assert losses == sorted(losses)
    by_periods = [each.log_loss for each in comparison if each.system in ("fide", "glicko2")]
    assert by_periods == pytest.approx([math.log(2)] * 2)


def test_ratings_in_the_results_are_used_on_request():
    games = sheet(
        "2026-02-01,A,B,0.5,1900,",
        "2026-01-01,A,C,0.5,1800,1800",
        header="date,white,black,result,white elo,black elo",
    )
    assert "ladder_file_ratings_unused" in codes(ladder(games))
    starts = {each.name: each.start for each in histories_of(ladder(games, file_ratings=True))}
    assert starts == {"A": 1800, "B": 1500, "C": 1800}


def test_nothing_to_rate():
    assert refused([]).code == "ladder_file_missing"
    assert refused(undated("A,A,1", "A,B,+-")).code == "ladder_no_games"


def test_progress_only_goes_forward():
    shares = []
    ladder(CLUB, system="fide", compare=True, progress=shares.append)
    assert shares == sorted(shares)
    assert shares[-1] == pytest.approx(1)


def test_a_large_ladder_without_the_extra_gets_a_hint(monkeypatch):
    monkeypatch.setattr(checks, "_SLOW_WITHOUT_EXTRA", 5)
    monkeypatch.setattr(fast, "MANY_GAMES", 5)
    monkeypatch.setattr(fast, "MANY_BYTES", 5)
    assert "ladder_could_be_faster" not in codes(ladder(CLUB, system="fide"))
    monkeypatch.setattr(fast, "find_spec", lambda library: None)
    assert "ladder_could_be_faster" in codes(ladder(CLUB, system="fide"))


def test_a_small_ladder_imports_no_large_library():
    script = (
        "import sys; from elocuente import ladder;"
        "ladder(sys.argv[1], system='glicko2', compare=True);"
        "assert not {'numpy', 'pyarrow', 'openpyxl', 'jinja2'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", script, CLUB], check=True)


@needs_shared
def test_real_files():
    samples = SHARED / "samples"
    for name, counts in json.loads((samples / "expected.json").read_text("utf-8")).items():
        if "games_played" in counts and not counts.get("may_refuse"):
            result = ladder(samples / name)
            left_out = sum(each["count"] for each in values(result, "ladder_not_rated"))
            assert 0 <= counts["games_played"] - result.game_count <= left_out, name
            assert sum(ratings(result).values()) == pytest.approx(1500 * len(result.players))


def test_the_limit_of_players(monkeypatch):
    monkeypatch.setattr("elocuente.ladders.record.MOST_PLAYERS", 3)
    assert len(ladder([("a", "b", 1), ("b", "c", 1)]).players) == 3
    with pytest.raises(InputError, match="ladder_too_many_players"):
        ladder([("a", "b", 1), ("c", "d", 1)])


def test_a_players_sheet_of_names_alone():
    answer = ladder([("ana roca", "Bo", 1)], settings=b"Nombre\nRoca, Ana\nBo\n")
    assert [each.name for each in answer.players] == ["Roca, Ana", "Bo"]


def test_a_comparison_leaves_out_periods_if_the_first_game_has_no_date():
    result = ladder(sheet(",A,B,1", "2026-01-05,A,B,0"), compare=True)
    assert "ladder_compare_undated" in codes(result)
    assert "fide" not in {each.system for each in result.comparison}
