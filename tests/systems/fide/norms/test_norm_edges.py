from dataclasses import replace
from datetime import date

import pytest

from elocuente.core.games import Score
from elocuente.systems.fide.norms import requirements as rules
from elocuente.systems.fide.norms.attempt import Attempt, NormGame, Opponent
from elocuente.systems.fide.norms.checks import (
    GameSelection,
    adjusted_ratings,
    checklist,
    eligibility,
    raised_games,
)
from elocuente.systems.fide.norms.choices import find_choice
from elocuente.systems.fide.norms.field import anyone
from elocuente.systems.fide.norms.outlook import OpponentsNeeded, a_win_may_hurt, demands
from elocuente.systems.fide.norms.requirements import GM, TITLES, EventKind, Exemption
from elocuente.systems.fide.norms.verdict import NormStatus, checks_so_far, judge
from tests.norm_support import REGULATION

WIN, DRAW, LOSS = Score.WIN, Score.DRAW, Score.LOSS


def won(*ratings):
    return tuple(
        NormGame(n, n, WIN, rating, "GM", f"F{n}") for n, rating in enumerate(ratings, start=1)
    )


def each_with(games, field, values):
    """The first games take these values."""
    changed = [game._replace(**{field: value}) for game, value in zip(games, values, strict=False)]
    return (*changed, *games[len(changed) :])


def swiss(games, **facts):
    return Attempt(games, len(games), **{"federation": "ESP", "fixed_pairings": False, **facts})


def check_of(code, attempt, choice=None):
    checks = checklist(attempt, GM, choice or GameSelection(attempt.games))
    return next(check for check in checks if check.code == code)


NINE_WINS = won(*[2500] * 9)


def test_the_edition_is_that_of_january_2024():
    assert date(2024, 1, 1) == rules.EDITION


@pytest.mark.parametrize("name", REGULATION)
def test_each_titles_figures(name):
    title, (performance, average, floor, _) = TITLES[name], REGULATION[name]
    assert rules.least_average(title, 10, 500) == performance  # dp is 0 at 50 %
    assert rules.least_average(title, 10, 1000) == average
    assert adjusted_ratings(title, won(floor - 1, floor - 1)) == [floor, floor - 1]
    assert raised_games(title, won(floor, 2600)) == []
    assert title.women_only == name.startswith("W")


@pytest.mark.parametrize(("minutes", "exempt"), [(119, True), (120, False)])
def test_two_hours_need_no_approval(minutes, exempt):
    check = check_of("time_control", swiss(NINE_WINS, minutes=minutes, approved=True))
    assert (check.met, check.exempt) == (True, exempt)


def test_the_doubt_of_a_double_round_robin_does_not_hide_too_few_title_holders():
    games = each_with(won(*[2500] * 10), "person", [1, 2, 3, 4, 5] * 2)
    games = each_with(games, "title", ["GM", "GM", None, None, None] * 2)
    attempt = Attempt(games, 10, "ESP", kind=EventKind.DOUBLE_ROUND_ROBIN, fixed_pairings=True)
    assert check_of("title_holders", attempt).met is False
    assert check_of("required_titles", attempt).met is None


def test_an_unrated_opponent_counts_as_1400():
    unrated = [NormGame(n, n, WIN) for n in (1, 2)]
    assert adjusted_ratings(GM, unrated) == [2200, 1400]


def test_a_full_score_may_be_the_least_that_does():
    assert rules.least_points(GM, 1, 2380) == WIN


@pytest.mark.parametrize(("rounds", "games"), [(7, 7), (9, 7), (10, 9)])
def test_seven_games_do_in_a_team_championship_of_up_to_nine_rounds(rounds, games):
    assert rules.least_games(EventKind.TEAM_CHAMPIONSHIP, rounds) == games


@pytest.mark.parametrize(("opponents", "met"), [(4, False), (5, True)])
def test_a_double_round_robin_takes_six_players(opponents, met):
    games = won(*[2500] * opponents) * 2
    attempt = Attempt(games, len(games), kind=EventKind.DOUBLE_ROUND_ROBIN)
    (check,) = eligibility(attempt, GM)
    assert (check.needed, check.reached, check.met) == (6, opponents + 1, met)


def test_of_two_lowest_opponents_the_one_met_twice_is_raised():
    games = each_with(won(2000, 2000, 2000), "person", "ABB")
    assert adjusted_ratings(GM, games) == [2000, 2200, 2200]


@pytest.mark.parametrize(
    ("titles", "fixed", "met", "missing"),
    [
        ([None] * 5, True, True, ()),
        ([None] * 6, True, False, ()),
        ([None] * 6, None, None, ("event_kind",)),
        ([None] * 5 + ["?"], True, None, ("opponent_titles",)),
    ],
)
def test_half_of_a_whole_round_robin_must_be_titled(titles, fixed, met, missing):
    games = each_with(won(*[2500] * 10), "title", titles)
    attempt = swiss(games, fixed_pairings=fixed)
    check = check_of("whole_field", attempt, GameSelection(games[1:], wins_out=(1,)))
    assert (check.needed, check.met) == (True, met)
    assert met is not None or check.missing == missing


@pytest.mark.parametrize(
    ("exemption", "own", "missing"),
    [
        (Exemption.BIG_SWISS, "ESP", ("big_swiss",)),
        (Exemption.NATIONAL, "ESP", ("host",)),
        (Exemption.NATIONAL, None, ("federation",)),
    ],
)
def test_an_exemption_in_doubt_names_what_would_settle_it(exemption, own, missing):
    games = each_with(NINE_WINS, "federation", ["ESP"] * 8 + [None])
    attempt = swiss(games, federation=own, exemption=exemption, exempt=None)
    check = check_of("one_federation", attempt)
    assert (check.met, check.missing) == (None, missing)


def test_only_a_check_that_needs_the_exemption_is_marked():
    games = each_with(NINE_WINS, "federation", ["ESP"] * 6)
    attempt = swiss(games, exemption=Exemption.ZONAL, exempt=True)
    own, one = check_of("own_federation", attempt), check_of("one_federation", attempt)
    assert (own.met, own.exempt, own.article) == (True, True, "1.4.3c")
    assert (one.met, one.exempt, one.article) == (True, False, "1.4.4")


def test_the_players_federation_has_no_bearing_on_the_limit_for_any_one():
    games = each_with(NINE_WINS, "federation", ["FRA"] * 6 + [None])
    check = check_of("one_federation", swiss(games, federation=None))
    assert (check.met, check.missing) == (None, ("opponent_federations",))


def test_one_draw_in_two_games_makes_an_unrated_opponent_count():
    twice = [NormGame(n, "A", score, pointless=True) for n, score in ((1, WIN), (2, DRAW))]
    assert swiss(tuple(twice)).counted() == twice
    assert swiss(tuple(twice[:1])).counted() == []


def test_one_open_game_against_such_an_opponent_makes_a_win_a_risk():
    games = each_with(NINE_WINS, "score", [None, None])
    assert not a_win_may_hurt(swiss(games))
    assert a_win_may_hurt(swiss(each_with(games, "pointless", [True])))


def test_a_last_round_forfeit_counts_only_if_the_game_is_needed():
    forfeit = NormGame(10, 10, LOSS, 2500, "GM", "FRA")
    attempt = replace(swiss(NINE_WINS, last_forfeit=forfeit), rounds=10)
    assert find_choice(attempt, GM, hopeful=False).games == NINE_WINS


def test_a_norm_that_turns_on_a_missing_fact_is_not_yet_safe():
    games = (*NINE_WINS[:8], NINE_WINS[8]._replace(score=None))
    assert judge(swiss(games), GM).status is NormStatus.SAFE
    assert judge(swiss(each_with(games, "title", ["?"] * 7)), GM).status is NormStatus.POSSIBLE


def test_three_points_can_make_a_norm_of_eight_games():
    # 3 of 8 is 38 %, and 2700 - 87 is over 2600.
    games = each_with(won(*[2700] * 8), "score", [LOSS] * 5)
    assert judge(replace(swiss(games, excused=True), rounds=9), GM).status is NormStatus.ACHIEVED


def test_the_checklist_takes_results_from_games_played_and_the_rest_from_opponents_known():
    paired = NormGame(8, 8, None, 2580, "GM", "FRA")
    games = (*NINE_WINS[:7], paired, NormGame(9, 9, None, known=False))
    checks = checks_so_far(swiss(games, best_opponents=anyone(1)), GM, GameSelection(games))
    reached = {check.code: check.reached for check in checks}
    assert (reached["games"], reached["score"], reached["required_titles"]) == (7, 100, 8)
    assert reached["average"] == (7 * 2500 + 2580) // 8


def test_a_stronger_last_opponent_can_spare_a_federation():
    # Without the first win, 7 of 9 needs a sum of 21416 and no sixth compatriot: 8 × 2390 + 2296.
    # With it, 8 of 10 adds 240 and needs 23795: 2200 + 8 × 2390 + 2475.
    games = each_with(won(2200, *[2390] * 8), "score", [WIN, LOSS, LOSS])
    games = each_with(games, "federation", ["FRA", "ESP", "ESP", "ESP", "ESP", "ESP", "GER"])
    attempt = swiss((*games, NormGame(10, 10, None, known=False)), best_opponents=anyone(1))
    assert demands(attempt, GM, WIN, hopeful=False) == [
        OpponentsNeeded(2296, 0, 0, 1, ("ESP",)),
        OpponentsNeeded(2475, 0, 0, 0, ()),
    ]


def test_two_last_opponents_may_be_as_strong_as_the_best_that_is_left():
    # 7 of 9 adds 220, so the sum must round to 9 × 2380: 7 × 2350 + 2 × 2483 is 21416.
    games = each_with(won(*[2350] * 7), "score", [LOSS, LOSS])
    games = each_with(games, "title", [None] * 3)
    unknown = [NormGame(n, n, None, known=False) for n in (8, 9)]
    best = (Opponent(2500, "GM", "FRA"), Opponent(2400, "GM", "GER"))
    attempt = swiss((*games, *unknown), best_opponents=best)
    assert demands(attempt, GM, 2 * WIN, hopeful=False) == [OpponentsNeeded(2483, 0, 1, 0, ())]


def test_three_opponents_must_hold_the_title_however_few_the_games():
    assert rules.limits(6).required_titles == 3


def test_a_doubt_about_the_whole_field_names_only_its_own_fact():
    games = each_with(won(*[2500] * 10), "federation", ["FRA"] * 6 + [None])
    attempt = swiss(games, fixed_pairings=True)
    check = check_of("whole_field", attempt, GameSelection(games[1:], wins_out=(1,)))
    assert (check.met, set(check.missing)) == (None, {"opponent_federations"})


def test_a_way_to_the_norm_that_needs_no_missing_fact_goes_first():
    # Ten games need a fourth GM. Nine do not, and 6 of 9 is 67 %: 2480 + 125.
    games = each_with(won(*[2480] * 10), "title", ["?", *["IM"] * 6])
    games = each_with(games, "score", [WIN] * 5 + [LOSS] * 3 + [None] * 2)
    status, choice = judge(swiss(games), GM)
    assert (status, len(choice.games), choice.missing) == (NormStatus.POSSIBLE, 9, ())


@pytest.mark.parametrize(("title", "hopeful"), [("FM", False), ("?", True)])
def test_a_weak_win_stays_for_its_title(title, hopeful):
    # All ten average 2368. Of the two weak wins, only the lower gives the fifth title.
    games = won(2240, 2250, *[2399] * 8)
    games = each_with(games, "title", [title, None, None, None, None, None])
    assert find_choice(swiss(games), GM, hopeful=hopeful).wins_out == (2,)


def test_an_opponent_under_fides_flag_bars_no_federation():
    games = each_with(NINE_WINS[:8], "federation", ["ESP"] * 4 + ["FRA"] * 3 + ["FID"])
    attempt = swiss((*games, NormGame(9, 9, None, known=False)), best_opponents=anyone(1))
    assert demands(attempt, GM, WIN, hopeful=False)[0].not_from == ("ESP", "FRA")


@pytest.mark.parametrize(("count", "rating"), [(3, 1400), (4, 2379)])
def test_demands_allow_for_leaving_wins_out_of_up_to_three_open_games(count, rating):
    # The first nine make the norm. With all 13 counted, 9 × 2380 + 4 × 2379 averages 2379.7.
    games = each_with(won(*[2380] * 9), "score", [LOSS, LOSS])
    unknown = [NormGame(10 + n, 10 + n, None, known=False) for n in range(count)]
    attempt = swiss((*games, *unknown), fixed_pairings=True, best_opponents=anyone(count))
    assert demands(attempt, GM, count * WIN, hopeful=False)[0].rating == rating
