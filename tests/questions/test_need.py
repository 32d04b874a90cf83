import random
from decimal import Decimal
from itertools import product

import pytest

from elocuente.library import explain
from elocuente.questions.first_rating import first_rating
from elocuente.questions.need.answer import need
from elocuente.questions.norm.answer import norm
from elocuente.questions.performance import performance
from elocuente.questions.tournament import tournament
from tests.norm_support import changed, random_attempt, sheet
from tests.support import ROOT, codes, elo, elo_error, elo_json

RESULTS = (Decimal(0), Decimal("0.5"), Decimal(1))
# Today's rules, the 600-point rule, and one cap for each event.
SETTINGS = (
    {"date": "2026-03-01"},
    {"date": "2026-03-01", "rate": "rapid"},
    {"date": "2023-03-01"},
)


def played_out(games, way):
    results = iter(way)
    return [(opponent, next(results) if result == "open" else result) for opponent, result in games]


def assert_agrees_with_brute_force(answer, reaches):
    """`reaches` plays the open games out through another of the product's answers."""
    outcomes = {way: reaches(way) for way in product(RESULTS, repeat=answer.games_open)}
    for scenario in answer.scenarios:
        same = {made for way, made in outcomes.items() if sum(way) == scenario.points}
        assert scenario.reached is (same.pop() if len(same) == 1 else None)
        if scenario.reached is not False:
            assert outcomes[scenario.results]
            assert sum(scenario.results) == scenario.points
    good = [sum(way) for way, made in outcomes.items() if made]
    bad = [sum(way) for way, made in outcomes.items() if not made]
    assert answer.points_needed == min(good, default=None)
    enough = max(bad, default=-RESULTS[1]) + RESULTS[1]
    assert answer.points_enough == (enough if enough <= answer.games_open else None)
    assert answer.status == ("out_of_reach" if not good else "possible" if bad else "safe")


def random_games(rng, rating):
    def opponent():
        return rng.choice(
            [*(max(1400, rating + rng.randint(-750, 250)) for _ in "12345"), "unrated"]
        )

    games = [(opponent(), rng.choice([0, 0, 0.5, 1])) for _ in range(rng.choice([2, 4, 6, 17]))]
    return [*games, *((opponent(), "open") for _ in range(rng.randint(1, 3)))]


@pytest.mark.parametrize("seed", range(45))
def test_figures_against_brute_force(seed):
    rng = random.Random(seed)
    rating, rules = rng.choice([1500, 1950, 2380, 2660]), SETTINGS[seed % 3]
    games, k = random_games(rng, rating), rng.choice([10, 20, 40])
    halfway = played_out(games, [0.5] * 3)

    def new_rating(games):
        return tournament(rating, games, k=k, **rules).rounded_rating

    target = new_rating(halfway) + rng.randint(-k, k)
    answer = need(rating, games, target=target, k=k, **rules)
    assert_agrees_with_brute_force(answer, lambda way: new_rating(played_out(games, way)) >= target)
    assert answer.scenarios[0].rounded_rating == new_rating(played_out(games, [0] * 3))

    level = (performance(halfway).fide or 1500) + rng.randint(-80, 80)
    assert_agrees_with_brute_force(
        need(games=games, performance=level),
        lambda way: (performance(played_out(games, way)).fide or 0) >= level,
    )
    assert_agrees_with_brute_force(
        need(games=games, first=True, **rules),
        lambda way: first_rating(played_out(games, way), **rules).new_rating is not None,
    )


@pytest.mark.parametrize("seed", range(30))
def test_norms_against_brute_force(seed):
    facts = {"federation": "ESP", "sex": "m", "event_kind": ("swiss", "round-robin")[seed % 2]}
    rows = [
        {
            "opponent_rating": g.rating,
            "title": g.title,
            "federation": g.federation,
            "result": g.score / 100,
        }
        for g in random_attempt(seed, 10).games
    ]

    def with_last(*results):
        return changed(changed(rows, 9, result=results[0]), 10, result=results[1])

    assert_agrees_with_brute_force(
        need(games=with_last("open", "open"), norm="IM", **facts),
        lambda way: norm(games=with_last(*way), **facts).norms["IM"].achieved,
    )


@pytest.mark.parametrize("seed", range(6))
def test_each_edge_of_the_opponents_that_suffice(seed):
    rng = random.Random(seed)
    rating, rules = rng.choice([2100, 2660]), SETTINGS[seed % 3]
    games = [(rating - rng.randint(0, 500), 1) for _ in range(3)]
    target = tournament(rating, games, k=20, **rules).rounded_rating + rng.randint(-3, 3)
    answer = need(rating, [*games, ("?", "open")], target=target, k=20, **rules)
    for scenario in answer.scenarios:
        ranges = [(each.lowest or 1400, each.highest or 2900) for each in scenario.opponents]
        edges = {n for low, high in ranges for n in (low - 1, low, high, high + 1)} | {1400, 2900}
        for opponent in edges - {1399, 2901}:
            end = tournament(rating, [*games, (opponent, scenario.points)], k=20, **rules)
            inside = any(low <= opponent <= high for low, high in ranges)
            assert (end.rounded_rating >= target) == inside


def test_a_rating_by_hand():
    # 0.68, 0.42 and 0.47 are expected, so with a win 20 × (2.5 - 1.57) = 18.6.
    answer = elo_json("need", 1985, "1850:1", "2040:=", "2010:open", "--target", 2000, "--k", 20)
    assert (answer["points_needed"], answer["points_enough"]) == (1, 1)
    assert [(s["points"], s["new_rating"], s["reached"]) for s in answer["scenarios"]] == [
        (0, 1983.6, False),
        (0.5, 1993.6, False),
        (1, 2003.6, True),
    ]


def test_the_lowest_opponent_for_a_performance_by_hand():
    # 2, 1.5 and 1 of 2 add 800, 193 and 0. For 2200 the average must round to 1400, 2007 and 2200.
    answer = need(games="2000:1 ?:open", performance=2200)
    assert [each.opponent_rating for each in answer.scenarios] == [2399, 2013, 1400]
    assert [each.reached for each in answer.scenarios] == [None, None, True]
    assert "against 2013 or more" in explain(answer, "en")


def test_a_far_weaker_opponent_can_be_safer_in_rapid():
    loss = need(2700, "?:open", target=2700, k=10, rate="rapid", date="2026-03-01").scenarios[0]
    assert [(each.lowest, each.highest) for each in loss.opponents] == [(None, 2100)]


def test_an_unrated_opponent_is_not_an_unknown_one():
    answer = need(2000, "unrated:open", target=2001, k=20)
    assert (answer.opponents_unknown, answer.status) == (0, "out_of_reach")


def test_the_700_rule_counts_the_open_games():
    assert need(2000, ["2000:="] * 17 + ["2000:open"], target=2020, k=40).k == 38


def test_a_first_rating_needs_half_a_point_in_the_first_event():
    answer = need(games="1850:0 2040:0 1700:0 1600:0 1500:open", first=True, date="2026-03-01")
    assert (answer.points_needed, answer.scenarios[0].new_rating) == (0.5, None)
    assert "need_first_zero" in codes(answer)
    later = need(games="1850:= / 2040:0 1900:0 1800:0 1800:open", first=True, date="2026-03-01")
    assert later.status == "safe"


def test_an_unrated_player_with_a_target_asks_for_a_first_rating_that_high():
    # With the two added draws, 3.5 of 7 against 1800 is 1800.
    answer = need("unrated", ["1800:="] * 4 + ["1800:open"], target=1800, date="2026-03-01")
    assert (answer.goal, answer.points_needed) == ("first", 0.5)


SHORT_OF_A_GM = sheet(
    "2500 GM FRA 1, 2500 GM GER 1, 2450 IM ITA 1, 2450 IM ESP 1,"
    "2450 IM ESP 1, 2450 FM ESP =, 2450 - ESP =, 2450 - ESP 0"
)


def test_the_title_and_federation_that_the_last_opponent_must_have():
    answer = need(games=SHORT_OF_A_GM, norm="GM", federation="ESP", rounds=9)
    # 6.5 of 9 takes an average of 2434: 9 × 2433.5 - 19700 = 2201.5.
    [draw] = answer.scenarios[1].opponents
    assert (draw.lowest, draw.titles, draw.not_from) == (2202, ("GM",), ("ESP",))
    assert "against 2202 or more, GM, not from ESP" in explain(answer, "en")
    assert (answer.status, answer.points_enough) == ("possible", None)


def test_several_unknown_opponents():
    answer = need(games=SHORT_OF_A_GM[:5], norm="GM", federation="ESP", rounds=9)
    [best] = answer.scenarios[-1].opponents
    assert (best.required_titles, best.outsiders, best.not_from) == (1, 1, ("ESP",))


def test_a_norm_already_made_is_safe_however_many_rounds_are_left():
    games = [*SHORT_OF_A_GM, *sheet("2400 GM POL 1")]
    assert (
        need(games=games, norm="GM", federation="ESP", event_kind="swiss", rounds=14).status
        == "safe"
    )


def test_bare_ratings_ask_for_the_missing_facts_and_not_for_better_opponents():
    best = need(games="2400:1 2450:= 2500:1", norm="IM", rounds=9).scenarios[-1]
    assert best.missing == ("opponent_titles", "opponent_federations")
    assert (best.reached, best.opponents[0].required_titles) == (None, 0)


def test_a_missing_fact_is_never_a_yes():
    games = [*SHORT_OF_A_GM, *sheet("2400 GM POL open")]
    answer = need(games=games, norm="WIM", federation="ESP")
    assert (answer.status, answer.points_enough) == ("unknown", None)
    assert {(each.reached, each.missing) for each in answer.scenarios} == {(None, ("sex",))}
    assert need(games=games, norm="WIM", federation="ESP", sex="f").status == "safe"


@pytest.mark.parametrize(
    ("target", "english", "spanish"),
    [(1900, "already safe", "ya asegurado"), (2100, "out of reach", "fuera de alcance")],
)
def test_it_says_so_plainly(target, english, spanish):
    answer = need(2000, "2000:open", target=target, k=20)
    assert english in explain(answer, "en").splitlines()[0]
    assert spanish in explain(answer, "es").splitlines()[0]


def test_typed_games_continue_a_file():
    example = ROOT / "examples" / "norm-last-round.csv"
    assert "Are there rounds left?" in elo("need", "--norm", "IM", "--from", example).out
    answer = elo_json("need", "--from", example, "2300:open", "--norm", "IM", "--federation", "ESP")
    assert (answer["games_open"], answer["points_needed"]) == (1, 0.5)


@pytest.mark.parametrize(
    ("args", "code"),
    [
        ("2000 2000:open", "target_missing"),
        ("2000 2000:open --target 2010 --performance 2100", "several_targets"),
        ("2000:open --target 2010", "rating_missing"),
        ("2000 2000:open --target high", "not_a_rating"),
        ("2000:open --norm FM", "not_a_choice"),
        ("2000 2000:open / 2100:open --target 2010", "open_in_several_events"),
        ("2000 2000:1 --rounds 40 --target 2010", "too_many_open_games"),
        ("2000:1 --rounds 20 --norm IM", "too_many_open_games"),
        ("2000 --target 2010", "no_games"),
    ],
)
def test_bad_input(args, code):
    assert elo_error("need", *args.split())["code"] == code


def test_a_typed_result_is_that_of_the_files_open_game_against_that_rating():
    sheet = b"opponent_rating,result\n1900,1\n2000,open\n"
    result = need(1900, "2000:0.5 1900:open", source=sheet, target=1920, k=20)
    # 20 × (0.5 + 0.14) = 12.80 so far, so the last game must be won.
    assert (result.games_open, result.points, result.points_needed) == (1, 1.5, 1)
    assert len(result.scenarios) == 3


def test_out_of_reach_says_that_more_rounds_may_follow_unless_their_number_is_known():
    def text(**asked):
        return explain(need(1900, "1900:open", target=1950, k=20, **asked))

    assert "unless more rounds follow" in text()
    assert "unless more rounds follow" not in text(rounds=1)
