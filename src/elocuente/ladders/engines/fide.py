"""FIDE's rules with no floor: each period is one event, rated from the list that opens it."""

import datetime
from array import array
from collections.abc import Iterator, Sequence

from elocuente.core.games import Game, KFactor, Rate, Rating, Score
from elocuente.core.reasons import Note, without_repeats
from elocuente.core.text import name_list
from elocuente.ladders import texts
from elocuente.ladders.engines.base import Engine, GameChange, Working, period_start
from elocuente.ladders.games import GameColumns, places_by_player
from elocuente.systems.fide.change import capped_gap, notes_of
from elocuente.systems.fide.editions import Edition, edition_on
from elocuente.systems.fide.k_factor import derive_k
from elocuente.systems.fide.period import Period, PeriodEvent, rate_period
from elocuente.systems.fide.tables import expected_score
from elocuente.systems.settings import Member, Settings

UNKNOWN = 0  # a year of birth, or a K that is left to the rules


class FideEngine(Engine):
    def __init__(self, games: GameColumns, members: Sequence[Member], settings: Settings) -> None:
        super().__init__(games, members, settings)
        # Whole numbers, which floats hold exactly.
        self.ratings = array("d", map(round, self.ratings))
        peaks = (
            max(r, member.status.peak or r) for r, member in zip(self.ratings, members, strict=True)
        )
        self.peaks = array("i", map(int, peaks))
        self.played = array("i", [member.experience for member in members])
        self.born = array("i", [member.person.born or UNKNOWN for member in members])
        self.own_ks = array(
            "i", [round(member.status.k or settings.k or UNKNOWN) for member in members]
        )
        self.stalled: list[int] = []  # the players with so many games in a period that K was 0
        self.file_ks: dict[int, dict[int, int]] = {}  # by period, then by player
        for player, member in enumerate(members):
            for day, k in member.file_ks if self.own_ks[player] == UNKNOWN else ():
                self.file_ks.setdefault(self.period_of(day), {})[player] = k

    def shown_ks(self, start: datetime.date) -> dict[int, int]:
        return self.file_ks.get(self.period_of(start.toordinal()), {})

    def rules(self, place: int) -> tuple[datetime.date, Edition]:
        start = period_start(self.games.day[place], self.settings.period)
        return start, edition_on(start, self.settings.rate or Rate.STANDARD)

    def rate(self, places: range) -> None:
        start, edition = self.rules(places.start)
        results = []
        for player, played in places_by_player(self.games, places).items():
            period = self._period(player, played, start, edition)
            results.append((player, period.points, period.counted))
            if not period.k:
                self.stalled.append(player)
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
            GameChange(None, None, 0)
            if game.expected is None
            else GameChange(game.expected / 100, period.k, period.k * game.surplus / 100)
            for game in period.events[0].games
        ]
        rating, points = int(self.ratings[player]), period.points
        steps = without_repeats(notes_of(period.gap_rulings + period.k_rulings))
        last = texts.ladder_fide_period(
            start=start,
            k=period.k,
            change=period.total.change,
            points=points,
            rating=rating,
            new_rating=rating + points,
        ).citing(edition.articles.rounding)
        return Working(terms, rating + points, steps=(*steps, last))

    def remarks(self, names: Sequence[str]) -> Iterator[Note]:
        if stalled := sorted(names[player] for player in self.stalled):
            yield texts.ladder_k_zero(names=name_list(stalled)).citing(self.rules(0)[1].articles.k)

    def _period(
        self, player: int, places: Sequence[int], start: datetime.date, edition: Edition
    ) -> Period:
        rating, peak = Rating(int(self.ratings[player])), Rating(self.peaks[player])
        sides = (self.games.side(player, place) for place in places)
        games = [Game(Rating(int(self.ratings[other])), Score(score)) for other, score in sides]
        own_k = self.shown_ks(start).get(player, self.own_ks[player])
        if own_k == UNKNOWN:
            born, played = self.born[player] or None, self.played[player]
            own_k = derive_k(rating, start.year, edition, born=born, games=played, peak=peak).k
        return rate_period(rating, KFactor(own_k), [PeriodEvent(games, start, edition, rating)])
