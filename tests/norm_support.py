"""Games for the tests of norms, and B.01 done the slow way, apart from the product's code."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import ceil, floor

from elocuente.core.games import Score
from elocuente.systems.fide.norms.attempt import Attempt, NormGame
from elocuente.systems.fide.tables import rating_difference

# Performance, average, floor and required titles.
REGULATION = {
    "GM": (2600, 2380, 2200, {"GM"}),
    "IM": (2450, 2230, 2050, {"GM", "IM"}),
    "WGM": (2400, 2180, 2000, {"GM", "IM", "WGM"}),
    "WIM": (2250, 2030, 1850, {"GM", "IM", "WGM", "WIM"}),
}
HALF = Fraction(1, 2)


def sheet(text):
    """Rows from `2500 GM FRA 1, 2400 - ESP =`, where a dash is an empty cell."""
    keys = ("opponent_rating", "title", "federation", "result")
    return [
        {key: "" if cell == "-" else cell for key, cell in zip(keys, row.split(), strict=True)}
        for row in text.split(",")
    ]


def changed(rows, place, **cells):
    """A copy in which the row of that round, counted from 1, has other cells."""
    return [{**row, **cells} if n == place else row for n, row in enumerate(rows, start=1)]


def mix_passes(games, title, own, fixed=False):
    """In a double round robin, only different holders of a required title are sure to count."""
    count, federations = len(games), Counter(game.federation for game in games)
    holders = [game.person for game in games if game.title in REGULATION[title][3]]
    return (
        2 * sum(game.title not in (None, "CM", "WCM") for game in games) >= count
        and len(set(holders) if fixed else holders) >= max(3, ceil(count / 3))
        and len(federations.keys() - {own}) >= 2
        and 5 * federations[own] <= 3 * count
        and 3 * max(federations.values()) <= 2 * count
    )


def passes(games, title, own, fixed=False):
    performance, least_average, rating_floor, _ = REGULATION[title]
    lowest = min(game.rating for game in games)
    times = max(Counter(game.person for game in games if game.rating == lowest).values())
    total = sum(game.rating for game in games) + times * max(0, rating_floor - lowest)
    average = floor(Fraction(total, len(games)) + HALF)
    percent = floor(Fraction(sum(game.score for game in games), len(games)) + HALF)
    return (
        average >= least_average
        and percent >= 35
        and average + rating_difference(percent) >= performance
        and mix_passes(games, title, own, fixed)
    )


def most_games(games, title, own, *, fixed):
    """The most games in any allowed choice that makes the norm, or 0. It tries every one."""
    best = 0
    for end in [len(games)] if fixed else range(9, len(games) + 1):
        head = games[:end]
        wins = [game for game in head if game.score == Score.WIN]
        if fixed and not mix_passes(games, title, own, fixed):
            wins = []
        for size in range(end - max(9, best + 1) + 1):
            if any(
                passes([game for game in head if game not in out], title, own, fixed)
                for out in combinations(wins, size)
            ):
                best = end - size
                break
    return best


def random_attempt(seed, rounds, *, fixed=False, twice=False):
    """Near an IM norm, with a mix of opponents that is often just short."""
    rng = random.Random(seed)
    federations = rng.choice(
        [
            ["ESP"] * 5 + ["FRA", "GER", "ITA"],
            ["FRA"] * 8 + ["ESP", "GER", "ITA"],
            ["ESP", "FRA"] * 4 + ["GER"],
        ]
    )
    people = [
        (
            rng.choice(
                [1400, rng.randint(1900, 2100), *(rng.randint(2200, 2560) for _ in "1234567")]
            ),
            rng.choice(["GM", "IM", "IM", "FM", None, None, "CM", *["IM"] * 6 * (fixed and twice)]),
            rng.choice(federations),
        )
        for _ in range(rounds)
    ]
    games = []
    for place in range(rounds):
        person = place // 2 if twice else place
        score = rng.choice([Score.WIN] * 5 + [Score.DRAW] * 2 + [Score.LOSS])
        games.append(NormGame(place + 1, person, score, *people[person]))
    return Attempt(tuple(games), rounds, "ESP", fixed_pairings=fixed)
