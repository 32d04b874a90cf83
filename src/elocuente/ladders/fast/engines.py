"""NumPy engines that rate a FIDE or Glicko-2 period for everyone at once."""

from typing import NamedTuple

import numpy as np

from elocuente.ladders.engines.fide import UNKNOWN, FideEngine
from elocuente.ladders.engines.glicko import NEVER, Glicko2Engine
from elocuente.ladders.fast.scans import Column, view
from elocuente.ladders.games import GameColumns
from elocuente.systems.fide import k_factor
from elocuente.systems.fide.change import MOST_K_TIMES_GAMES, UNRATED_GAP
from elocuente.systems.fide.editions import GAP_CAP, Edition
from elocuente.systems.fide.tables import EXPECTED_STEPS, expected_score
from elocuente.systems.glicko.steps import HIGHEST_VOLATILITY, SCALE, TOLERANCE, WIDEST_LOGIT


class _Sides(NamedTuple):
    """A period's games, each from both sides. `own` and `other` are indexes into `players`."""

    players: Column
    own: Column
    other: Column
    score: Column

    def total(self, values: Column | None = None) -> Column:
        """Sum `values` over each player's games or, with no values, count the games."""
        return np.bincount(self.own, values, len(self.players))


def _sides_of(games: GameColumns, places: range, player_count: int) -> _Sides:
    cut = slice(places.start, places.stop)
    # White and Black alternate, so that sums add up in the plain engine's order.
    both = _alternating(view(games.white)[cut], view(games.black)[cut], np.intp)
    # Only those who play are numbered, so that a short period among many players stays cheap.
    slots = np.empty(player_count, np.int32)
    if player_count <= 8 * len(both):
        playing = np.zeros(player_count, np.bool_)
        playing[both] = True
        players = np.flatnonzero(playing)
    else:
        players = np.unique(both)
    slots[players] = np.arange(len(players), dtype=np.int32)
    own = slots.take(both).astype(np.intp)
    score = view(games.score)[cut]
    other = _alternating(own[1::2], own[::2], np.intp)
    return _Sides(players, own, other, _alternating(score, 100 - score, np.int8))


def _alternating(first: Column, second: Column, kind: type) -> Column:
    both: Column = np.empty(2 * len(first), kind)
    both[::2], both[1::2] = first, second
    return both


_TABLE_END = EXPECTED_STEPS[-1]
_TABLE = np.array([expected_score(gap) for gap in range(-_TABLE_END, _TABLE_END + 1)], np.int8)


class FastFideEngine(FideEngine):
    """The NumPy twin of `FideEngine`. `systems.fide` is the reference, rule by rule."""

    def rate(self, places: range) -> None:
        start, edition = self.rules(places.start)
        sides = _sides_of(self.games, places, len(self.ratings))
        players = sides.players
        ratings = view(self.ratings).take(players).astype(np.int32)
        peaks, played = view(self.peaks).take(players), view(self.played).take(players)

        sides = _counted(sides, ratings, edition)
        counts = sides.total()
        ks = self._own_ks(players, peaks, played, start.year, edition)
        if shown := self.shown_ks(start):
            ks = np.array([*map(shown.get, players.tolist(), ks.tolist())])
        # 8.3.3: the 700 rule.
        over = np.flatnonzero((ks * counts > MOST_K_TIMES_GAMES) & edition.limits_k)
        ks[over] = MOST_K_TIMES_GAMES // counts[over]
        self.stalled += players[over[ks[over] == 0]].tolist()
        change = (ks * _surplus(sides, ratings, edition)).astype(np.int32)
        # 8.3.4: halves go away from zero.
        if edition.halves_go_up:
            ratings += (change + 50) // 100
        else:
            ratings += np.sign(change) * ((np.abs(change) + 50) // 100)

        view(self.ratings)[players] = ratings
        view(self.peaks)[players] = np.maximum(peaks, ratings)
        view(self.played)[players] = played + counts

    def _own_ks(
        self, players: Column, peaks: Column, played: Column, year: int, edition: Edition
    ) -> Column:
        # 8.3.3. An unknown year of birth is year 0, which makes nobody a junior.
        young = view(self.born).take(players) >= max(year - k_factor.JUNIOR_AGE, UNKNOWN + 1)
        quick = (played < k_factor.NEWCOMER_GAMES) | (young & (peaks < k_factor.JUNIOR_RATING))
        derived = np.where(quick, np.int32(k_factor.NEWCOMER_K), np.int32(k_factor.USUAL_K))
        derived[peaks >= k_factor.TOP_RATING] = k_factor.TOP_K
        given = view(self.own_ks).take(players)
        return np.where(given != UNKNOWN, given, edition.k_for_all or derived)


def _counted(sides: _Sides, ratings: Column, edition: Edition) -> _Sides:
    # R&B 7.3.1.
    if edition.wide_gaps_unrated_above is None:
        return sides
    own, other = ratings.take(sides.own), ratings.take(sides.other)
    counts = np.abs(own - other) < UNRATED_GAP
    counts |= np.maximum(own, other) <= edition.wide_gaps_unrated_above
    return _Sides(sides.players, sides.own[counts], sides.other[counts], sides.score[counts])


def _surplus(sides: _Sides, ratings: Column, edition: Edition) -> Column:
    """Return each player's score less the expected score, in hundredths (8.3.1 and 8.3.2)."""
    own = ratings.take(sides.own)
    gaps = own - ratings.take(sides.other)
    wide = np.flatnonzero(np.abs(gaps) > edition.gap_cap)
    if edition.one_cap_per_event:
        widest = np.full(len(ratings), GAP_CAP, gaps.dtype)
        np.maximum.at(widest, sides.own[wide], gaps[wide])
        spared = _expected(widest) - expected_score(GAP_CAP)
        total: Column = sides.total(sides.score - _expected(gaps)) + spared
        return total
    if edition.uncapped_from is not None:
        wide = wide[own[wide] < edition.uncapped_from]
    gaps[wide] = np.sign(gaps[wide]) * edition.gap_cap
    return sides.total(sides.score - _expected(gaps))


def _expected(gaps: Column) -> Column:
    return _TABLE.take(gaps + _TABLE_END, mode="clip")


# Step 5 passes over its columns dozens of times, so it takes as many players as fit in the cache.
_PLAYERS_AT_ONCE = 8192


class FastGlicko2Engine(Glicko2Engine):
    """The NumPy twin of `Glicko2Engine`. `systems.glicko.steps` is the reference."""

    def rate(self, places: range) -> None:
        period = self.period_of(self.games.day[places.start])
        sides = _sides_of(self.games, places, len(self.ratings))
        players = sides.players
        ratings = view(self.ratings).take(players)
        volatility = view(self.volatilities).take(players)
        last = view(self.last_rated).take(players)
        idle = np.where(last == NEVER, 0, period - 1 - last)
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
            batch = slice(first, first + _PLAYERS_AT_ONCE)
            volatility[batch] = _new_volatility(
                volatility[batch], spread[batch], excess[batch], self.settings.tau
            )

        # Steps 6 to 8.
        phi_squared = 1 / (1 / (phi_squared + volatility**2) + 1 / variance)
        view(self.ratings)[players] = ratings + SCALE * phi_squared * surplus
        view(self.deviations)[players] = SCALE * np.sqrt(phi_squared)
        view(self.volatilities)[players] = volatility
        view(self.last_rated)[players] = period


def _new_volatility(volatility: Column, spread: Column, excess: Column, tau: float) -> Column:
    """Do Glicko-2's step 5. Each player takes the plain code's iterations, then drops out."""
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
