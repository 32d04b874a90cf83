import random
from dataclasses import replace

import pytest

from elocuente.core.games import Score
from elocuente.systems.fide.norms.attempt import Attempt, NormGame
from elocuente.systems.fide.norms.choices import find_choice
from elocuente.systems.fide.norms.requirements import IM
from tests.norm_support import most_games, passes, sheet

SCORES = {"1": Score.WIN, "=": Score.DRAW, "0": Score.LOSS}


def swiss(text):
    rows = (row.values() for row in sheet(text))
    games = tuple(
        NormGame(n, n, SCORES[result], int(rating), title or None, federation)
        for n, (rating, title, federation, result) in enumerate(rows, start=1)
    )
    return Attempt(games, len(games), "ESP", fixed_pairings=False)


def crowded_attempt(seed):
    """The strong opponents are from one federation, so the best wins cannot all stay."""
    rng = random.Random(seed)
    crowd = rng.choice(["ESP", "FRA"])
    people = [(rng.randint(2200, 2420), crowd) for _ in range(rng.randint(6, 8))]
    others = rng.choice([["ESP", "FRA", "GER"], ["GER", "GER", "GER", "ITA"]])
    while len(people) < 11:
        people.append((rng.choice([1400, 2049, rng.randint(1900, 2250)]), rng.choice(others)))
    rng.shuffle(people)
    scores = [Score.WIN] * 8 + [Score.DRAW]
    games = tuple(
        NormGame(n, n, rng.choice(scores), rating, rng.choice(["IM", "IM", "FM", None]), each)
        for n, (rating, each) in enumerate(people, start=1)
    )
    return Attempt(games, len(games), "ESP", fixed_pairings=False)


def test_a_crowded_federation_against_trying_every_choice():
    left_out = 0
    for seed in range(200):
        attempt = crowded_attempt(seed)
        choice = find_choice(attempt, IM, hopeful=False)
        kept = choice.games if choice else ()
        assert len(kept) == most_games(attempt.games, "IM", "ESP", fixed=False), seed
        assert not kept or passes(kept, "IM", "ESP")
        left_out += 0 < len(kept) < attempt.rounds
    assert left_out >= 25


@pytest.mark.parametrize(("rating", "kept"), [(2266, 9), (2265, 0)])
def test_the_average_of_the_games_that_stay_is_rounded_half_up(rating, kept):
    # With the floor, 2050 + 7 × 2250 + 2266 is 20066, and 20066 / 9 is 2229.6.
    games = tuple(
        NormGame(n, n, Score.WIN, each, "IM", f"F{n}")
        for n, each in enumerate([1400, 1500, rating, *[2250] * 7], start=1)
    )
    choice = find_choice(Attempt(games, 10, "ESP", fixed_pairings=False), IM, hopeful=False)
    assert len(choice.games if choice else ()) == kept


HARD_CHOICES = {
    "the best wins are against compatriots": (
        "2401 FM ESP 1, 2411 IM ESP 1, 2281 IM ESP 1, 2048 FM GER 1, 2361 IM ESP 1,"
        "2381 IM ESP 1, 2401 - ESP 1, 2140 FM GER 1, 2050 IM ITA 1, 2281 - ESP 1,"
        "2291 IM ESP 1, 2049 - GER 1, 2401 IM ESP 1"
    ),
    "too many compatriots and too few federations": (
        "2358 IM ESP 0, 2050 IM GER 1, 2308 - ESP 1, 2010 IM GER 1, 2358 - ESP 1,"
        "2140 - GER 1, 2348 - ESP 1, 2238 - ESP 1, 2238 FM ESP 1, 2048 - ITA 1,"
        "2270 IM GER 1, 2268 FM ESP 0"
    ),
    "more titles than are needed": (
        "1400 FM ESP 1, 2241 FM FRA 1, 2230 FM ITA 1, 2049 FM ESP 1, 2261 FM FRA 1,"
        "2341 - FRA 1, 2241 IM FRA 1, 2331 - FRA =, 2351 IM FRA 1, 2351 FM FRA 1,"
        "2371 - FRA 0, 2251 IM FRA =, 2271 FM FRA 1"
    ),
    "a narrow average": (
        "2180 IM ESP 1, 2224 IM FRA 1, 2110 IM GER 1, 2264 - FRA 1, 2150 FM ESP 1,"
        "2190 FM GER 1, 2224 - FRA 1, 2214 - FRA 0, 2304 FM FRA =, 2344 - FRA =,"
        "2234 IM FRA 1"
    ),
    "the draws fill the limit on compatriots": (
        "2400 IM ESP =, 2400 IM ESP =, 2400 IM ESP =, 2400 IM ESP =, 2400 IM ESP =,"
        "2400 IM ESP =, 2500 IM ESP 1, 2400 IM FRA 1, 2400 IM FRA 1, 2400 IM GER 1,"
        "2400 IM GER 1"
    ),
}


@pytest.mark.parametrize("hopeful", [False, True])
@pytest.mark.parametrize("name", HARD_CHOICES)
def test_a_hard_choice_against_trying_every_one(name, hopeful):
    attempt = swiss(HARD_CHOICES[name])
    kept = find_choice(attempt, IM, hopeful=hopeful).games
    assert len(kept) == most_games(attempt.games, "IM", "ESP", fixed=False)
    assert passes(kept, "IM", "ESP")


@pytest.mark.parametrize(("tenth", "stops_after"), [("1", 10), ("0", None)])
def test_the_games_cannot_stop_before_one_that_must_count(tenth, stops_after):
    # Against 2230, 7 of 9 and 8 of 10 make the norm; 7 of 10 and 8 of 11 do not.
    results = enumerate(f"001111111{tenth}0")
    attempt = swiss(",".join(f"2230 IM F{n} {result}" for n, result in results))
    games = tuple(game._replace(must_count=game.round == 10) for game in attempt.games)
    choice = find_choice(replace(attempt, games=games), IM, hopeful=False)
    assert (choice and choice.stops_after) == stops_after
