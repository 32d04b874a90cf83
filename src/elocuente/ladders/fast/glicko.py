"""Glicko-2's period for everyone at once. `systems.glicko.steps` is the reference, step by step."""

import numpy as np

from elocuente.ladders.engines.glicko import NEVER, Glicko2Engine
from elocuente.ladders.fast.columns import Column, sides_of, view
from elocuente.systems.glicko.steps import HIGHEST_VOLATILITY, SCALE, TOLERANCE, WIDEST_LOGIT

# Step 5 passes over its columns dozens of times, so it takes as many players as fit in the cache.
_PLAYERS_AT_ONCE = 8192


class FastGlicko2Engine(Glicko2Engine):
    def rate(self, places: range) -> None:
        number = self.period_of(self.games.day[places.start])
        sides = sides_of(self.games, places, len(self.ratings))
        players = sides.players
        ratings = view(self.ratings).take(players)
        volatility = view(self.volatilities).take(players)
        last = view(self.last_rated).take(players)
        idle = np.where(last == NEVER, 0, number - 1 - last)
        phi_squared = (view(self.deviations).take(players) / SCALE) ** 2 + idle * volatility**2

        # Steps 3 and 4.
        g = (1 / np.sqrt(1 + 3 / np.pi**2 * phi_squared)).take(sides.other)
        logits = g * (ratings.take(sides.own) - ratings.take(sides.other)) / SCALE
        expected = 1 / (1 + np.exp(-logits.clip(-WIDEST_LOGIT, WIDEST_LOGIT)))
        variance = 1 / sides.total(g * g * expected * (1 - expected))
        surplus = sides.total(g * (sides.score / 100 - expected))

        spread = phi_squared + variance
        excess = (variance * surplus) ** 2 - spread
        for first in range(0, len(players), _PLAYERS_AT_ONCE):
            some = slice(first, first + _PLAYERS_AT_ONCE)
            volatility[some] = _new_volatility(
                volatility[some], spread[some], excess[some], self.settings.tau
            )

        # Steps 6 to 8.
        phi_squared = 1 / (1 / (phi_squared + volatility**2) + 1 / variance)
        view(self.ratings)[players] = ratings + SCALE * phi_squared * surplus
        view(self.deviations)[players] = SCALE * np.sqrt(phi_squared)
        view(self.volatilities)[players] = volatility
        view(self.last_rated)[players] = number


def _new_volatility(volatility: Column, spread: Column, excess: Column, tau: float) -> Column:
    """Step 5. Each player goes through the very iterations of the plain code, then drops out."""
    start = 2 * np.log(volatility)

    def f(x: Column) -> Column:
        power = np.exp(x)
        value: Column = (
            power * (excess - power) / (2 * (spread + power) ** 2) - (x - start) / tau**2
        )
        return value

    surprised = excess > 0
    a, b = start, np.where(surprised, np.log(np.where(surprised, excess, 1)), start - tau)
    f_a, f_b = f(a), f(b)
    while (short := ~surprised & (f_b < 0)).any():
        b = b - tau * short
        f_b = f(b)

    roots, left = np.empty_like(start), np.arange(len(start))
    while True:
        going = np.abs(b - a) > TOLERANCE
        if not going.all():
            roots[left] = a
            kept = np.flatnonzero(going)
            if not len(kept):
                break
            left, a, b, f_a, f_b, start, spread, excess = (
                column.take(kept) for column in (left, a, b, f_a, f_b, start, spread, excess)
            )
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        crossed = f_c * f_b <= 0
        a, f_a = np.where(crossed, b, a), np.where(crossed, f_b, f_a / 2)
        b, f_b = c, f_c
    capped: Column = np.minimum(np.exp(roots / 2), HIGHEST_VOLATILITY)
    return capped
