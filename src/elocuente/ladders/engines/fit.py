"""The engine that fits all the games so far. Each `rate` fits them again from the first."""

import math
from array import array
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise, starmap

from elocuente.core.games import Score
from elocuente.core.numbers import Progress
from elocuente.core.reasons import InputError, Note
from elocuente.core.text import name_list
from elocuente.ladders import fast
from elocuente.ladders.engines.base import Engine, GameChange, Working
from elocuente.ladders.games import GameColumns
from elocuente.ladders.scans import scans_of
from elocuente.systems.fit import margins
from elocuente.systems.fit.margins import Margins
from elocuente.systems.fit.model import WIDEST_ADVANTAGE, FitSettings, Model
from elocuente.systems.fit.pool import Pool
from elocuente.systems.fit.system import (
    fit_advantage,
    fit_advantage_unsettled,
    fit_margins_observed,
    fit_margins_rough,
    fit_no_earlier,
    fit_unbounded,
)
from elocuente.systems.logistic.ratings import expected_score
from elocuente.systems.settings import DEFAULT_PRIOR, FITTED, Member, Settings

_GROWTH = 0.1  # Forecasts are fitted again whenever the games have grown by this share.
_TIE = 1e-5  # Ratings this close differ only by the arithmetic.


class FitEngine(Engine):
    def __init__(self, games: GameColumns, members: Sequence[Member], settings: Settings) -> None:
        super().__init__(games, members, settings)
        self._names, self._starts = [each.name for each in members], list(self.ratings)
        anchors = dict(settings.anchor)
        self._anchors = {p: anchors[name] for p, name in enumerate(self._names) if name in anchors}
        given = settings.white_advantage
        self._given_advantage = None if given == FITTED else float(given or 0)
        self.advantage = None if given is None else self._given_advantage or 0
        self._numbers: dict[int, int] = {}  # the model's number for each player who has played
        self._has_fitted = False
        self._margins: Margins | None = None
        self._notes: list[Note] = []

    def run(self, earlier: int, progress: Progress) -> list[float] | None:
        then = self._earlier_ratings(earlier) if earlier else self._starts
        progress(0.4)
        model, observed = self._fit(self.games.size, self.settings.prior)
        self._margins = fit_margins = Margins(model, observed=observed)
        self.margins = dict(zip(self._numbers, fit_margins.each(), strict=True))
        if self._given_advantage is None:
            widest = max(abs(model.advantage), fit_margins.advantage)
            if widest > WIDEST_ADVANTAGE and not self.settings.prior:
                raise fit_advantage_unsettled().at("white_advantage")
            self._notes.append(fit_advantage(points=model.advantage, margin=fit_margins.advantage))
        if not fit_margins.exact:
            self._notes.append(fit_margins_rough(limit=margins.MOST_EXACT))
        elif fit_margins.observed:
            self._notes.append(fit_margins_observed(limit=margins.OBSERVED_FROM))
        progress(1)
        return then

    def rate(self, places: range) -> None:
        # The first few games give no finite ratings without a prior, so forecasts always have one.
        if places.stop < self.games.size:
            with suppress(InputError):  # If this fit fails, the last one goes on predicting.
                self._fit(places.stop, self.settings.prior or DEFAULT_PRIOR)

    def spans(self, alone: Iterable[int] = ()) -> Iterator[range]:
        start = 0
        while start < self.games.size:
            stop = min(start + math.ceil(_GROWTH * start or 1), self.games.size)
            yield range(start, stop)
            start = stop

    def forecast(self, place: int) -> float:
        white, black = self.games.white[place], self.games.black[place]
        return expected_score(self.ratings[white] + (self.advantage or 0), self.ratings[black])

    def explain(self, player: int, places: Sequence[int]) -> Working:
        """Return what the present ratings expect of these games."""
        forecasts = ((self.forecast(at), self.games.white[at] == player) for at in places)
        shares = [
            GameChange(each if is_white else 1 - each, None, 0) for each, is_white in forecasts
        ]
        return Working(shares, self.ratings[player])

    def margin_between(self, one: int, other: int) -> float | None:
        fit_margins, numbers = self._margins, self._numbers
        return None if fit_margins is None else fit_margins.between(numbers[one], numbers[other])

    def remarks(self, names: Sequence[str]) -> Iterable[Note]:
        return self._notes

    def _earlier_ratings(self, count: int) -> list[float] | None:
        with suppress(InputError):
            self._fit(count, self.settings.prior)
            if self._anchors.keys() <= self._numbers.keys():
                return list(self.ratings)
        self._notes.append(fit_no_earlier())
        return None

    def _fit(self, count: int, prior: float) -> tuple[Model, bool]:
        """Fit the first `count` games. Return the model, and whether they show their spread."""
        games = self.games.first(count)
        scans = scans_of(games, len(self._names))
        tally = scans.tally()
        # By name, so that not even the last digit depends on the order of the games.
        playing = sorted(tally.playing(), key=self._names.__getitem__)
        self._numbers = numbers = {player: number for number, player in enumerate(playing)}
        anchors = {numbers[p]: rating for p, rating in self._anchors.items() if p in numbers}
        groups = [[numbers[p] for p in each] for each in scans.linked(playing, self._anchors)]
        fit_settings = FitSettings(
            [self._starts[p] for p in playing], prior, anchors, self._given_advantage, groups
        )
        guess = [self.ratings[player] for player in playing] if self._has_fitted else None
        model = Model(self._pool(games), fit_settings, guess)
        if stuck := model.unbounded():
            names = name_list(self._names[playing[number]] for number in sorted(stuck))
            raise fit_unbounded(names=names).at("prior")
        model.settle()
        self._has_fitted = True
        shift = model.shift
        self.ratings = array("d", (start + shift for start in self._starts))
        for player, rating in zip(playing, _with_ties(model.ratings(), anchors), strict=True):
            self.ratings[player] = rating
        self.advantage = None if self.advantage is None else model.advantage
        records = [(tally.wins[p], tally.draws[p], tally.losses[p]) for p in playing]
        if self._given_advantage is None:  # White's results are then fitted as a player's are.
            scores = games.score.tobytes()
            records.append((scores.count(Score.WIN), scores.count(Score.DRAW), scores.count(0)))
        return model, all(starmap(margins.shows_spread, records))

    def _pool(self, games: GameColumns) -> Pool:
        numbers = [self._numbers.get(player, 0) for player in range(len(self._names))]
        if fast.worth_numpy(max(games.size, len(self._numbers) ** 2)):
            from elocuente.ladders.fast.fit import FastPool

            return FastPool(games, numbers)
        rows = zip(*games[:3], strict=True)
        return Pool((numbers[white], numbers[black], score) for white, black, score in rows)


def _with_ties(ratings: list[float], held: Container[int]) -> list[float]:
    """Make nearly equal ratings equal, keeping the value of any that is `held`."""
    for lower, higher in pairwise(sorted(range(len(ratings)), key=ratings.__getitem__)):
        if ratings[higher] - ratings[lower] < _TIE:
            ratings[lower] = ratings[higher] = ratings[higher if higher in held else lower]
    return ratings
