"""Glicko and Glicko-2, with the step numbers of Glickman's papers (glicko.net/glicko.html)."""

import math
from collections.abc import Sequence
from typing import NamedTuple

GLICKO_SCALE = 400 / math.log(10)  # 1/q
SCALE = 173.7178  # the same, as the Glicko-2 paper rounds it
NEWCOMER_DEVIATION = 350.0
NEWCOMER_VOLATILITY = 0.06
TAU = 0.5
C = 63.2  # the paper's example: 30 idle periods take a deviation from 50 to 350
PROVISIONAL_FROM = 110  # Lichess's line; the papers draw none
SETTLED_DEVIATION = 50  # about that of someone who plays regularly
# The paper stops at 0.000001. There, rounding noise decides the last iteration, and over many
# periods two correct engines drift more than a millionth of a point apart.
TOLERANCE = 1e-12
# A gap of thousands of points would give an expected score of exactly 1, and no information.
WIDEST_LOGIT = 30.0
# A run of upsets under a large τ can feed the volatility until floats overflow.
HIGHEST_VOLATILITY = 10.0


class Strength(NamedTuple):
    rating: float
    deviation: float
    volatility: float = NEWCOMER_VOLATILITY


NEWCOMER = Strength(1500, NEWCOMER_DEVIATION)


class PlayedGame(NamedTuple):
    rating: float  # the opponent's
    deviation: float
    score: float  # 1, 0.5 or 0


class Evidence(NamedTuple):
    """What a period's games say about a player."""

    weights: list[float]  # g, for each game
    expected: list[float]  # E
    variance: float  # v
    surplus: float  # Σ g (s − E)


class Update(NamedTuple):
    after: Strength
    evidence: Evidence
    scale: float

    @property
    def ks(self) -> list[float]:
        """Return each game's K: as under Elo, a game changes the rating by K × (score − E)."""
        return [self.after.deviation**2 / self.scale * g for g in self.evidence.weights]


def weight(phi: float) -> float:
    """Return g, which discounts a game when the opponent's rating is unsure."""
    return 1 / math.sqrt(1 + 3 * phi**2 / math.pi**2)


def expected_score(logit: float) -> float:
    return 1 / (1 + math.exp(-max(-WIDEST_LOGIT, min(logit, WIDEST_LOGIT))))


def forecast(player: Strength, opponent: Strength, edge: float = 0) -> float:
    """Return the expected score of a game still to be played, allowing for both deviations."""
    phi = math.hypot(player.deviation, opponent.deviation) / SCALE
    return expected_score(weight(phi) * (player.rating + edge - opponent.rating) / SCALE)


def weigh(rating: float, games: Sequence[PlayedGame], scale: float) -> Evidence:
    weights, expected = [], []
    information = surplus = 0.0
    for game in games:
        g = weight(game.deviation / scale)
        e = expected_score(g * (rating - game.rating) / scale)
        weights.append(g)
        expected.append(e)
        information += g * g * e * (1 - e)
        surplus += g * (game.score - e)
    return Evidence(weights, expected, 1 / information, surplus)


def glicko_rested(player: Strength, periods: float, c: float) -> Strength:
    # Glicko, step 1.
    grown = math.sqrt(player.deviation**2 + c**2 * periods)
    return player._replace(deviation=max(player.deviation, min(grown, NEWCOMER_DEVIATION)))


def glicko_update(player: Strength, games: Sequence[PlayedGame]) -> Update:
    # Glicko, step 2.
    return _conclude(player, weigh(player.rating, games, GLICKO_SCALE), GLICKO_SCALE)


def rested(player: Strength, periods: float) -> Strength:
    # Glicko-2, step 6, once for each period without games.
    rating, deviation, volatility = player
    grown = math.sqrt(deviation**2 + periods * (volatility * SCALE) ** 2)
    return Strength(rating, grown, volatility)


def glicko2_update(
    player: Strength, games: Sequence[PlayedGame], tau: float = TAU, *, periods: float = 1
) -> Update:
    """Rate one period. `periods` is the time that passes during it, which on Lichess is 0."""
    evidence = weigh(player.rating, games, SCALE)  # steps 3 and 4
    volatility = _new_volatility(player, evidence, tau)
    before = rested(Strength(player.rating, player.deviation, volatility), periods)
    return _conclude(before, evidence, SCALE)


def _conclude(player: Strength, evidence: Evidence, scale: float) -> Update:
    # Glicko-2, steps 7 and 8.
    variance = 1 / ((scale / player.deviation) ** 2 + 1 / evidence.variance)
    rating = player.rating + scale * variance * evidence.surplus
    return Update(Strength(rating, scale * math.sqrt(variance), player.volatility), evidence, scale)


def _new_volatility(player: Strength, evidence: Evidence, tau: float) -> float:
    # Glicko-2, step 5: the root of f, by the Illinois method.
    spread = (player.deviation / SCALE) ** 2 + evidence.variance
    excess = (evidence.variance * evidence.surplus) ** 2 - spread
    start = 2 * math.log(player.volatility)

    def f(x: float) -> float:
        power = math.exp(x)
        return power * (excess - power) / (2 * (spread + power) ** 2) - (x - start) / tau**2

    a = start
    if excess > 0:
        b = math.log(excess)
    else:
        b = start - tau
        while f(b) < 0:
            b -= tau
    f_a, f_b = f(a), f(b)
    while abs(b - a) > TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        if f_c * f_b <= 0:
            a, f_a = b, f_b
        else:
            f_a /= 2
        b, f_b = c, f_c
    return min(math.exp(a / 2), HIGHEST_VOLATILITY)
