"""FIDE's rules with no floor: each period is one event, rated from the list that opens it."""

import datetime
from array import array
from collections.abc import Sequence
from typing import NamedTuple

from elocuente.core.games import Game, Rate, Score
from elocuente.core.ladder_settings import Entrant, Settings
from elocuente.core.notes import note
from elocuente.core.numbers import from_hundredths
from elocuente.fide.change import (
    RatedEvent,
    capped_gap,
    period_k,
    period_k_notes,
    rate_event,
    whole_points,
)
from elocuente.fide.editions import Edition, edition_on
from elocuente.fide.k_factor import derive_k
from elocuente.fide.tables import expected_score
from elocuente.ladders.engine import Engine, Term, Working, places_by_player
from elocuente.ladders.games import Games
from elocuente.ladders.periods import period_start

UNKNOWN = 0  # a year of birth, or a K that is left to the rules


class _Period(NamedTuple):
    event: RatedEvent
    own_k: int
    k: int  # after the 700 rule

    @property
    def change(self) -> int:
        return self.k * self.event.surplus


class FideEngine(Engine):
    by_periods = True

    def __init__(self, games: Games, entrants: Sequence[Entrant], settings: Settings) -> None:
        super().__init__(games, entrants, settings)
        # Whole numbers, which floats hold exactly.
        self.ratings = array("d", map(round, self.ratings))
        peaks = (max(r, each.peak or r) for r, each in zip(self.ratings, entrants, strict=True))
        self.peaks = array("i", map(int, peaks))
        self.played = array("i", [each.experience for each in entrants])
        self.born = array("i", [each.born or UNKNOWN for each in entrants])
        self.own_ks = array("i", [round(each.k or settings.k or UNKNOWN) for each in entrants])
        self.file_ks: dict[int, dict[int, int]] = {}  # by period, then by player
        for player, each in enumerate(entrants):
            for day, k in each.file_ks if self.own_ks[player] == UNKNOWN else ():
                self.file_ks.setdefault(self.period_of(day), {})[player] = k

    def shown_ks(self, start: datetime.date) -> dict[int, int]:
        return self.file_ks.get(self.period_of(start.toordinal()), {})

    def rules(self, place: int) -> tuple[datetime.date, Edition]:
        start = period_start(self.games.day[place], self.settings.period)
        return start, edition_on(start, self.settings.rate or Rate.STANDARD)

    def rate(self, places: range) -> None:
        start, edition = self.rules(places.start)
        results = []
        for player, own in places_by_player(self.games, places).items():
            period = self._period(player, own, start, edition)
            results.append((player, whole_points(period.change), period.event.counted))
        for player, points, counted in results:
            self.ratings[player] += points
            self.peaks[player] = max(self.peaks[player], int(self.ratings[player]))
            self.played[player] += counted

    def forecast(self, place: int) -> float:
        gap = self.ratings[self.games.white[place]] - self.ratings[self.games.black[place]]
        return expected_score(capped_gap(int(gap))) / 100

    def explain(self, player: int, places: Sequence[int]) -> Working:
        start, edition = self.rules(places[0])
        period = self._period(player, places, start, edition)
        terms = [
            Term(None, None, 0)
            if game.expected is None
            else Term(game.expected / 100, period.k, period.k * game.surplus / 100)
            for game in period.event.games
        ]
        rating, points = int(self.ratings[player]), whole_points(period.change)
        steps = list(dict.fromkeys(period.event.notes))
        steps += period_k_notes(period.own_k, period.event.counted, edition)
        total = {"change": from_hundredths(period.change), "points": points, "k": period.k}
        ends = {"start": start, "rating": rating, "new_rating": rating + points}
        steps.append(note("ladder_fide_period", edition.articles.rounding, **total, **ends))
        return Working(terms, rating + points, steps=steps)

    def _period(
        self, player: int, places: Sequence[int], start: datetime.date, edition: Edition
    ) -> _Period:
        rating = int(self.ratings[player])
        sides = (self.games.side(player, place) for place in places)
        games = [Game(int(self.ratings[opponent]), Score(score)) for opponent, score in sides]
        event = rate_event(rating, games, edition)
        own_k = self.shown_ks(start).get(player, self.own_ks[player])
        if own_k == UNKNOWN:
            born, played, peak = self.born[player] or None, self.played[player], self.peaks[player]
            own_k = derive_k(rating, start.year, edition, born=born, games=played, peak=peak).k
        return _Period(event, own_k, period_k(own_k, event.counted))
