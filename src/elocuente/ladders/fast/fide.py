"""FIDE's period for everyone at once. `elocuente.systems.fide` is the reference, rule by rule."""

import numpy as np

from elocuente.ladders.engines.fide import UNKNOWN, FideEngine
from elocuente.ladders.fast.columns import Column, Sides, sides_of, view
from elocuente.systems.fide import k_factor
from elocuente.systems.fide.change import MOST_K_TIMES_GAMES, UNRATED_GAP
from elocuente.systems.fide.editions import GAP_CAP, Edition
from elocuente.systems.fide.tables import EXPECTED_STEPS, expected_score

_TABLE_END = EXPECTED_STEPS[-1]
_TABLE = np.array([expected_score(gap) for gap in range(-_TABLE_END, _TABLE_END + 1)], np.int8)


class FastFideEngine(FideEngine):
    def rate(self, places: range) -> None:
        start, edition = self.rules(places.start)
        sides = sides_of(self.games, places, len(self.ratings))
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


def _counted(sides: Sides, ratings: Column, edition: Edition) -> Sides:
    # R&B 7.3.1.
    if edition.wide_gaps_unrated_above is None:
        return sides
    own, other = ratings.take(sides.own), ratings.take(sides.other)
    counts = np.abs(own - other) < UNRATED_GAP
    counts |= np.maximum(own, other) <= edition.wide_gaps_unrated_above
    return Sides(sides.players, sides.own[counts], sides.other[counts], sides.score[counts])


def _surplus(sides: Sides, ratings: Column, edition: Edition) -> Column:
    """8.3.1 and 8.3.2: each player's score less the expected score, in hundredths."""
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
