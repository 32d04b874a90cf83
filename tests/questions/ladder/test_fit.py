"""The fit of a whole pool: worked examples, Ordo's published lists, and its properties."""

import contextlib
import math
import random
from itertools import combinations
from statistics import NormalDist, fmean
from unittest import mock

import pytest

import elocuente
from elocuente.ladders import fast
from elocuente.questions.ladder.answer import histories_of, ladder
from elocuente.systems.fit import margins
from tests.ladder_support import by_name, fast_twins, ratings, refused, sheet, toml, undated, values
from tests.support import codes, elo_json, published

LOGIT = 400 / math.log(10)
ORDO = 202 / (400 * math.log10(0.76 / 0.24))  # Its gaps are this much wider: 76 % is 202 points.
# A beats B and C, and B beats C; each of those pairs also draws once.
THREE = [(*pair, score) for pair in combinations("ABC", 2) for score in (1, 0.5)]
FOUR = [*THREE, *(("P", other, 1) for other in "ABC")]


def fit(games, **options):
    return ladder(games, system="fit", **options)


def margins_of(result):
    return {each.name: each.margin for each in result.players}


def club(seed, players=20, games=200, spread=200, draws=0.0, advantage=0):
    """Each player's true strength, and games that follow it."""
    chance = random.Random(seed)
    truth = {f"P{n}": chance.gauss(0, spread) for n in range(players)}
    rows = []
    for _ in range(games):
        white, black = chance.sample(sorted(truth), 2)
        expected = 1 / (1 + 10 ** ((truth[black] - truth[white] - advantage) / 400))
        band, luck = draws * min(expected, 1 - expected), chance.random()
        rows.append((white, black, ((luck < expected - band) + (luck < expected + band)) / 2))
    return truth, rows


@contextlib.contextmanager
def plain_code():
    with mock.patch.object(fast, "find_spec", return_value=None):
        yield


@pytest.fixture(params=[plain_code, fast_twins])
def either_code(request):
    with request.param():
        yield


@pytest.mark.usefixtures("either_code")
def test_one_virtual_draw_keeps_a_perfect_score_finite():
    result = fit(FOUR)
    wanted = {"A": 1516.12, "B": 1416.87, "C": 1313.19, "P": 1787.85}
    assert ratings(result) == pytest.approx(wanted, abs=0.005)
    wanted = {"A": 249.86, "B": 251.59, "C": 271.95, "P": 401.70}
    assert margins_of(result) == pytest.approx(wanted, abs=0.015)
    assert [each.rank for each in result.players] == [1, 2, 3, 4]


@pytest.mark.usefixtures("either_code")
def test_with_no_prior_it_is_ordos_fit():
    wanted = {"A": 131.38, "B": 0, "C": -131.38}
    assert ratings(fit(THREE, prior=0, start=0)) == pytest.approx(wanted, abs=0.005)


@pytest.mark.usefixtures("either_code")
@pytest.mark.parametrize(
    ("games", "names"),
    [
        (FOUR, ("P",)),
        ([*THREE, ("0", "A", 0)], ("0",)),
        ([*THREE, ("X", "Y", 0.5), ("X", "A", 1)], ("X", "Y")),
    ],
)
def test_with_no_prior_a_perfect_score_is_refused_by_name(games, names):
    error = refused(games, system="fit", prior=0)
    assert (error.code, error.field, error.values["names"]) == ("fit_unbounded", "prior", names)


def test_two_players_lead_with_their_difference():
    result = fit([("Ana", "Bo", 1)] * 12 + [("Bo", "Ana", 1)] * 8, prior=0)
    lead, deviation = LOGIT * math.log(12 / 8), LOGIT / math.sqrt(20 * 0.6 * 0.4)
    assert result.difference == pytest.approx(lead)
    assert result.difference_margin == pytest.approx(1.96 * deviation, rel=1e-4)
    chances = [each.stronger_than_next for each in result.players]
    assert chances == [pytest.approx(NormalDist().cdf(lead / deviation)), None]
    assert "Difference +70.4 ± 155 for Ana" in " ".join(elocuente.explain(result, "en").split())
    assert fit(THREE).difference is None


def test_many_games_take_the_margin_from_their_own_spread():
    games = [("Ana", "Bo", 1)] * 20 + [("Ana", "Bo", 0.5)] * 160 + [("Ana", "Bo", 0)] * 20
    result = fit(games, prior=0)
    # Each game's variance is 40 × ¼ / 200, and the slope of the score at 50 % is ¼.
    deviation = LOGIT * math.sqrt(0.05 / 200) / 0.25
    assert result.difference_margin == pytest.approx(1.96 * deviation, rel=1e-4)
    assert "fit_margins_observed" in codes(result)
    for score in (1, 0.5):
        assert "fit_margins_observed" not in codes(fit([("Ana", "Bo", score)] * 200))


@pytest.mark.parametrize(
    ("wins", "draws", "is_observed"), [(10, 90, True), (9, 91, False), (10, 89, False)]
)
def test_that_takes_100_games_and_10_unlike_the_usual_result(wins, draws, is_observed):
    result = fit([("Ana", "Bo", 1)] * wins + [("Ana", "Bo", 0.5)] * draws)
    assert ("fit_margins_observed" in codes(result)) is is_observed


def test_one_anchor_moves_the_scale_and_nothing_else():
    free, held = ratings(fit(FOUR)), fit(FOUR, anchor="b=2000")
    assert ratings(held) == pytest.approx({n: r - free["B"] + 2000 for n, r in free.items()})
    assert (by_name(held)["B"].rating, by_name(held)["B"].margin) == (2000, 0)


@pytest.mark.parametrize("anchor", ["A=1900; C=1500", ["A=1900", "C=1500"], {"A": 1900, "C": 1500}])
def test_two_anchors(anchor):
    # B scores 25 % against one and 75 % against the other, so stands half-way.
    assert ratings(fit(THREE, anchor=anchor, prior=0)) == pytest.approx(
        {"A": 1900, "B": 1700, "C": 1500}
    )


@pytest.mark.usefixtures("either_code")
def test_everyone_may_be_an_anchor():
    result = fit([("A", "B", 1)], anchor="A=1400;B=1600", prior=0)
    assert [(p.name, p.margin, p.stronger_than_next) for p in result.players] == [
        ("B", 0, 1),
        ("A", 0, None),
    ]


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"anchor": "A"}, "not_an_anchor"),
        ({"anchor": "A=strong"}, "not_a_rating"),
        ({"anchor": "Zoe=1500"}, "ladder_player_unknown"),
        ({"anchor": "A=1500;a=1600"}, "ladder_anchored_twice"),
        ({"prior": -1}, "not_a_prior"),
        ({"white_advantage": "some"}, "not_an_advantage"),
    ],
)
def test_mistakes_name_their_option(options, code):
    error = refused(FOUR, system="fit", **options)
    assert (error.code, error.field) == (code, *options)


def test_another_system_says_that_it_ignores_the_fits_options():
    result = ladder(FOUR, anchor="Zoe=1", prior=2, white_advantage="fit", compare=True)
    assert values(result, "options_unused")[0]["names"] == ("prior", "anchor", "white_advantage")
    assert (result.white_advantage, result.prior, result.players[0].margin) == (None, None, None)


def test_a_known_rating_is_what_the_virtual_draw_is_against():
    result = fit([("A", "B", 0.5)], settings=toml("[players]\nA = 1700\nB = 1300"))
    # By symmetry each moves by x, and the draws balance where 400 − 2x = x.
    assert ratings(result) == pytest.approx({"A": 1700 - 400 / 3, "B": 1300 + 400 / 3})


@pytest.mark.usefixtures("either_code")
def test_whites_advantage():
    games = [(*pair, score) for pair in ("AB", "BA") for score in (1, 1, 0.5, 0.5)]
    result = fit(games, prior=0, white_advantage="fit")
    assert result.white_advantage == pytest.approx(LOGIT * math.log(3), abs=0.001)
    assert [each.rank for each in result.players] == [1, 1]
    given = fit([("A", "B", 0.5)], prior=0, white_advantage=30)
    assert (given.white_advantage, ratings(given)) == (30, pytest.approx({"A": 1485, "B": 1515}))
    assert fit(games).white_advantage is None


@pytest.mark.parametrize(
    "games", [[("A", "B", 1), ("B", "A", 1)] * 60, [("A", "B", 1), ("A", "B", 0.5)] * 60]
)
def test_an_advantage_that_the_games_cannot_settle(games):
    options = {"system": "fit", "white_advantage": "fit"}
    assert refused(games, prior=0, **options).code == "fit_advantage_unsettled"
    assert values(ladder(games, **options), "fit_advantage")[0]["margin"] > 300


def test_winners_and_losers_have_no_colours():
    games = sheet("A,B", "B,A", header="winner,loser")
    assert refused(games, system="fit", white_advantage="fit").code == "fit_advantage_unknown"


def test_groups_that_never_meet_are_named_and_not_compared():
    games = [*THREE, ("X", "Y", 1), ("Y", "X", 0.5)]
    result = fit(games, prior=0)
    assert [(p.name, p.group) for p in result.players] == [
        *zip("AXBYC", (1, 2, 1, 2, 1), strict=True)
    ]
    assert {each.stronger_than_next for each in result.players} == {None}
    assert values(result, "ladder_group_apart") == [{"count": 2, "name": "X", "row": 7}]
    assert margins_of(result)["A"] == pytest.approx(margins_of(fit(THREE, prior=0))["A"])
    joined = fit(games, anchor="A=1500;X=1500")
    assert {each.group for each in joined.players} == {1}
    assert "ladder_group_apart" not in codes(joined)


def test_changes_are_from_the_fit_of_the_earlier_games():
    games = sheet("2026-01-09,A,B,1", "2026-02-06,B,A,1", "2026-02-06,C,A,0.5")
    then, now = ratings(fit(games, as_of="2026-01-31")), by_name(fit(games))
    assert now["A"].rating_change == pytest.approx(now["A"].rating - then["A"])
    assert now["C"].rating_change is None
    for options in ({"prior": 0}, {"anchor": "C=2000"}):
        result = fit(games, **options)
        assert (result.since, {each.rating_change for each in result.players}) == (None, {None})
        assert "fit_no_earlier" in codes(result)


def test_a_comparison_predicts_each_game_from_earlier_ones_alone():
    result = fit(undated("A,B,1", "A,B,0"), compare=True)
    first = ratings(fit(undated("A,B,1")))
    second = 1 / (1 + 10 ** ((first["B"] - first["A"]) / 400))
    (own,) = (each for each in result.comparison if each.system == "fit")
    assert own.current
    assert own.log_loss == pytest.approx(-(math.log(0.5) + math.log(1 - second)) / 2)


def test_results_of_pure_luck_are_not_predicted():
    result = ladder(club(1, spread=0)[1], compare=True)
    losses = {each.system: each.log_loss for each in result.comparison}
    assert losses["fit"] > losses["coin"]


def test_starting_ratings_far_apart_give_an_answer_or_a_cure():
    far = toml("[players]\nA = 20000\nB = -20000")
    assert ratings(fit([("A", "B", 0)] * 3, settings=far))["A"] < 20000
    assert ladder([("A", "B", 0)] * 3, settings=toml("[players]\nA = 1e6"), compare=True).comparison


def test_past_a_limit_the_margins_are_approximated(monkeypatch):
    games = club(2, players=30, games=1000)[1]
    exact = fit(games)
    monkeypatch.setattr(margins, "MOST_EXACT", 29)
    rough = fit(games)
    assert ratings(rough) == ratings(exact)
    assert margins_of(rough) == pytest.approx(margins_of(exact), rel=0.05)
    assert "fit_margins_rough" in codes(rough)


@pytest.mark.usefixtures("either_code")
@pytest.mark.parametrize("seed", range(5))
def test_the_order_of_the_games_leaves_no_trace(seed):
    games = club(seed, draws=0.5)[1]
    shuffled = random.Random(seed).sample(games, len(games))
    assert fit(shuffled).players == fit(games[::-1]).players == fit(games).players


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("advantage", [None, "fit"])
def test_with_no_prior_everyone_expects_the_points_that_they_have(seed, advantage):
    games = club(seed, games=600, draws=0.5, advantage=40)[1]
    result = fit(games, prior=0, white_advantage=advantage)
    found, edge, surplus = ratings(result), result.white_advantage or 0, {}
    for white, black, score in games:
        gain = score - 1 / (1 + 10 ** ((found[black] - found[white] - edge) / 400))
        for who, own in ((white, gain), (black, -gain), ("White", gain * bool(advantage))):
            surplus[who] = surplus.get(who, 0) + own
    assert surplus == pytest.approx(dict.fromkeys(surplus, 0), abs=1e-6)
    assert fmean(found.values()) == pytest.approx(1500)
    for history in histories_of(result):
        assert sum(g.score - g.expected for g in history.games) == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize(
    ("each", "spread", "draws"),
    [(5, 200, 0), (5, 350, 0), (10, 350, 0.4), (40, 200, 0), (40, 350, 0.4), (150, 200, 0.6)],
)
def test_margins_hold_the_truth_nine_times_in_ten(each, spread, draws):
    held = []
    for seed in range(30):
        truth, games = club(seed, games=10 * each, spread=spread, draws=draws)
        players = fit(games).players
        for group in {p.group for p in players}:
            errors = {p: p.rating - truth[p.name] for p in players if p.group == group}
            held += [abs(e - fmean(errors.values())) <= p.margin for p, e in errors.items()]
    assert fmean(held) >= 0.9
    assert each < 40 or fmean(held) < 0.995  # Nor are they needlessly wide.


@pytest.mark.parametrize("seed", range(24))
def test_numpy_gives_the_same(seed):
    chance = random.Random(seed)
    players, count = chance.choice([(2, 9), (5, 600), (12, 300), (40, 60)])
    games = club(seed, players, count, draws=0.5)[1]
    options = {
        "prior": chance.choice([0.1, 1, 1, 0 if count >= 300 else 2]),
        "white_advantage": chance.choice([None, 25, "fit"]),
        "anchor": dict(zip(games[0][: chance.randrange(3)], (2000, 1900), strict=False)),
    }
    with plain_code():
        plain = fit(games, **options)
    with fast_twins(), mock.patch("elocuente.ladders.fast.fit._SLICE", 7):
        twin = fit(games, **options)
    assert twin.white_advantage == pytest.approx(plain.white_advantage, abs=1e-6)
    for ours, theirs in zip(twin.players, plain.players, strict=True):
        for key in ("name", "rank", "rating", "margin", "stronger_than_next", "group"):
            assert getattr(ours, key) == pytest.approx(getattr(theirs, key), abs=1e-6)


def on_ordos_scale(case, games):
    name, rating = case["anchor"]
    result = fit(games, prior=0, anchor={name: 0}, white_advantage=case["white_advantage"] / ORDO)
    found = {each.name: rating + ORDO * each.rating for each in result.players}
    return found, {name: ORDO * margin for name, margin in margins_of(result).items()}


def test_ordos_published_gauntlet():
    case = next(each for each in published("pools") if "results" in each)
    games = [
        (one, other, score) if n % 2 else (other, one, 1 - score)
        for one, other, wins, draws, losses in case["results"]
        for n, score in enumerate([1] * wins + [0.5] * draws + [0] * losses)
    ]
    found, errors = on_ordos_scale(case, games)
    assert found == pytest.approx({n: float(r) for n, r in case["printed"].items()}, abs=0.1)
    for name, printed in case["printed_errors"].items():
        assert errors[name] == pytest.approx(float(printed), abs=1)


def test_ordos_published_round_robin():
    """Only the points are published, and in a round robin any results with those points will do."""
    case = next(each for each in published("pools") if "points" in each)
    count = case["games_per_pairing"]
    halves = dict.fromkeys(
        ((a, b) for a in case["points"] for b in case["points"] if a != b), count
    )
    owed = {
        n: round(2 * points) - count * (len(case["points"]) - 1)
        for n, points in case["points"].items()
    }
    for name in sorted(owed, key=owed.get, reverse=True):
        while owed[name]:  # Half a point at a time, from whoever has the most to spare.
            sign, others = (1 if owed[name] > 0 else -1), [n for n in owed if n != name]
            able = [n for n in others if 0 <= halves[name, n] + sign <= 2 * count]
            other = min(able, key=lambda n, sign=sign: sign * owed[n])
            for one, two, more in ((name, other, sign), (other, name, -sign)):
                halves[one, two] += more
                owed[one] -= more
        del owed[name]
    games = []
    for one, other in combinations(case["points"], 2):
        for n in range(count):
            score = min(max(halves[one, other] - 2 * n, 0), 2) / 2
            games.append((one, other, score) if n % 2 else (other, one, 1 - score))
    found, _ = on_ordos_scale(case, games)
    assert found == pytest.approx({n: float(r) for n, r in case["printed"].items()}, abs=0.15)


def test_the_command(tmp_path):
    results = tmp_path / "games.csv"
    results.write_bytes(undated("A,B,1", "B,A,1", "B,C,0.5"))
    anchors = "--anchor", "A=1800", "--anchor", "C=1700"
    answer = elo_json("ladder", "--white-advantage", results, "--system", "fit", *anchors)
    assert answer["white_advantage"] > 0
    assert {p["name"]: p["margin"] > 0 for p in answer["players"]} == {"A": 0, "B": 1, "C": 0}
