"""`chance`, against playing out every outcome through the other questions."""

import math
import random
import re
from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import elocuente
from elocuente.core.games import Rate
from elocuente.systems.chances import odds
from tests.support import codes, elo, elo_json

COLOURS = {"white": True, "black": False, "": None}


def outcomes(own, played, coming, rate=Rate.STANDARD):
    """Each way for the open games to end: the rows, the points from them, and its chance."""
    for scores in product((0, 0.5, 1), repeat=len(coming)):
        both = list(zip(coming, scores, strict=True))
        shares = (
            odds(own, r["opponent_rating"], COLOURS[r["colour"]], rate)[int(2 * s)] for r, s in both
        )
        yield [*played, *(row | {"result": s} for row, s in both)], sum(scores), math.prod(shares)


def still_open(rows):
    return [row | {"result": "open"} for row in rows]


@pytest.mark.parametrize("seed", range(20))
def test_a_rating_and_a_performance(seed):
    rng = random.Random(seed)
    own, rate = rng.choice([(1800, Rate.STANDARD), (2650, Rate.BLITZ)])  # the 600-point rule too
    rows = [
        {"opponent_rating": own + rng.randrange(-700, 200), "colour": rng.choice(list(COLOURS))}
        | {"result": rng.choice([0.5, 1])}
        for _ in range(6)
    ]
    played, coming, facts = rows[:2], rows[2:], {"k": 20, "rate": rate, "date": "2026-03-01"}
    chances = Counter()
    for games, points, chance in outcomes(own, played, coming, rate):
        result = elocuente.tournament(own, games, **facts)
        chances["target"] += chance * (result.rounded_rating >= own + 3)
        chances["performance"] += chance * (result.performance.fide >= own)
        chances[points] += chance
    for goal, wanted in (("target", own + 3), ("performance", own)):
        need = elocuente.need(own, [*played, *still_open(coming)], **{goal: wanted}, **facts)
        assert need.chance == pytest.approx(chances[goal])
        assert [e.chance for e in need.scenarios] == pytest.approx(
            [chances[n / 2] for n in range(9)]
        )


@pytest.mark.parametrize("seed", range(8))
def test_a_norm(seed):
    rng = random.Random(seed)
    rows = [
        {"opponent_rating": rng.choice([2050, 2300, 2400, 2480]), "title": "IM", "result": result}
        | {"federation": federation, "colour": rng.choice(list(COLOURS))}
        for federation, result in zip(
            "FRA GER ITA POR NOR SWE DEN FIN POL HUN AUT".split(),
            [1, 1, 0.5, 1, 0.5, 0.5, 0, 0, 0, 0, 0],
            strict=True,
        )
    ]
    facts = {"federation": "ESP", "sex": "m", "event_kind": "swiss", "date": "2026-03-01"}
    truth = 0
    for games, _, chance in outcomes(2350, rows[:7], rows[7:]):
        truth += chance * elocuente.norm(games=games, **facts).norms["IM"].achieved
    need = elocuente.need(2350, [*rows[:7], *still_open(rows[7:])], norm="IM", **facts)
    assert 0 < truth < 1
    assert need.chance == pytest.approx(truth)


def test_an_event_that_has_not_begun_leads_with_the_players_own_level():
    args = "need", 1900, "--target", 2000, "--rounds", 9, "--k", 40
    unknown = elo_json(*args)
    equals = elocuente.need(1900, "1900:open " * 9, target=2000, k=40)
    assert (unknown["level"], unknown["points_at_level"], unknown["points_needed"]) == (
        1900,
        7,
        3.5,
    )
    assert unknown["chance"] == pytest.approx(equals.chance)
    text = elo(*args).out
    assert text.startswith("You need  7 points in 9 games  (against 1900)\nChance    under 5 %\n")
    assert text.count("is an estimate") == 1


def test_a_target_beyond_the_players_level_names_the_weakest_opponents_that_allow_it():
    lines = elo("need", 1900, "--target", 2000, "--rounds", 9, "--k", 20).out.splitlines()
    assert lines[0].endswith("no score is enough  (against 1900)")
    assert lines[1].endswith("9 points in 9 games  (against 1940 or more)")


def test_there_is_no_chance_without_a_rating_or_with_a_missing_fact():
    unrated = elocuente.need(games="1900:1 1900:open", performance=2000)
    assert (unrated.chance, unrated.scenarios[0].chance) == (None, None)
    assert "chance_needs_rating" in codes(unrated)
    assert elocuente.need(2400, "2400:= " * 7 + "2400:open " * 2, norm="IM").chance is None


def test_an_unrated_opponent_leaves_the_chance_but_not_each_scores():
    result = elocuente.need(1900, "1900:open unrated:open", target=1910, k=20)
    assert result.chance == pytest.approx(odds(1900, 1900, None, Rate.STANDARD).win)
    assert {each.chance for each in result.scenarios} == {None}


@pytest.mark.parametrize(("target", "flat"), [(1905, "already safe"), (2000, "out of reach")])
def test_with_nothing_open_it_asks_whether_the_event_is_over(target, flat):
    args = "need", 1900, "1900:1", "--target", target
    unsure, sure = elo(*args).out, elo(*args, "--rounds", 1).out
    assert ("if the event is over" in unsure, "Are there rounds left?" in unsure) == (True, True)
    assert (flat in unsure, flat in sure, "if the event is over" in sure) == (False, True, False)


@given(st.integers(1400, 2600), st.lists(st.integers(-300, 300), min_size=1, max_size=7))
def test_the_chances_shown_add_up_to_100(rating, gaps):
    games = [(rating + gap, "open") for gap in gaps]
    text = elocuente.explain(elocuente.need(rating, games, target=rating + 1, k=20))
    headline, _, table = text.partition("Target reached")
    rows = re.findall(r"(about|over|under) (\d+) %  (yes|no)", table)
    shown = [({"over": 100, "under": 0}.get(word, int(n)), reached) for word, n, reached in rows]
    assert sum(percent for percent, _ in shown) == 100
    if chance := re.search(r"about (\d+) %", headline):
        assert int(chance[1]) == sum(percent for percent, reached in shown if reached == "yes")


def test_any_result_is_not_advised_where_a_weaker_opponent_would_spoil_it():
    # A loss to an equal leaves 1900, and a loss to anyone weaker leaves less.
    text = elo("need", 1900, "1900:1", "?:open", "--target", 1900, "--k", 20).out
    assert text.startswith("Certain with   a draw\nPossible with  any result")
    assert "100 %" not in text
