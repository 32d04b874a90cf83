"""Finds the ratings under which the games are likeliest, given the prior and the anchors.

The prior gives each player virtual draws against their own starting rating. Anchors set the scale,
so with them the starting ratings all move by one `shift`, which is fitted too.
"""

import math
from collections.abc import Mapping, Sequence
from operator import mul
from statistics import fmean
from typing import NamedTuple

from elocuente.systems.fit.pool import WIDEST_LOGIT, Matrix, Pool, Vector, dot, expected_at
from elocuente.systems.fit.system import fit_unsettled
from elocuente.systems.logistic.ratings import SCALE

LOGIT = SCALE / math.log(10)  # in rating points
_SHIFT, _ADVANTAGE = -2, -1  # indexes in a vector, after the players
WIDEST_ADVANTAGE = 1000  # points
_LEAST_PRIOR = 1e-6  # on White's advantage, which the games may not tell from the ratings
_SETTLED = 1e-6  # logits. The error left after so short a step is about a hundred times less.
_MOST_STEPS, _MOST_PRODUCTS = 200, 500
_ROUGH_STEP = 1e-5  # the share of the squared gradient that a step may leave


class FitSettings(NamedTuple):
    """What the organiser says of a pool. Players are numbered from 0."""

    starts: Sequence[float]
    prior: float  # virtual draws for each player
    anchors: Mapping[int, float]
    advantage: float | None  # White's advantage in points, or None to fit it
    groups: Sequence[Sequence[int]]  # the sets of players that games or anchors link


class Model:
    def __init__(
        self, pool: Pool, terms: FitSettings, guess: Sequence[float] | None = None
    ) -> None:
        """Set up the fit. `guess` has ratings to start from, and only saves time."""
        self.pool, self.terms = pool, terms
        starts, prior, anchors, advantage, groups = terms
        self.loose = [group for group in groups if anchors.keys().isdisjoint(group)]
        # With no prior, nothing places a group that has no anchor, so its first player is held.
        self._held = {*anchors, *(() if prior else (group[0] for group in self.loose))}
        self.free = [player not in self._held for player in range(len(starts))]
        self.free += [bool(anchors and prior), advantage is None]
        shift = fmean(rating - starts[p] for p, rating in anchors.items()) if anchors else 0
        guess = guess or [start + shift for start in starts]
        ratings = [anchors.get(player, each) for player, each in enumerate(guess)]
        self.point = [each / LOGIT for each in (*ratings, shift, advantage or 0)]
        self.diagonal: Vector = []  # of the Hessian
        self._starts = [each / LOGIT for each in starts]
        self._prior_weights: Vector = []
        self._advantage_weight = 0.0

    @property
    def shift(self) -> float:
        return self.point[_SHIFT] * LOGIT

    @property
    def advantage(self) -> float:
        given = self.terms.advantage
        return self.point[_ADVANTAGE] * LOGIT if given is None else given

    def ratings(self) -> Vector:
        ratings = [each * LOGIT for each in self.point[:_SHIFT]]
        if not self.terms.prior:
            for group in self.loose:
                lift = self.shift + fmean(self.terms.starts[p] - ratings[p] for p in group)
                for player in group:
                    ratings[player] += lift
        return [self.terms.anchors.get(player, each) for player, each in enumerate(ratings)]

    def unbounded(self) -> set[int]:
        """Return players who, with no prior to hold them, won or lost all against the rest."""
        if self.terms.prior:
            return set()
        for upwards in (False, True):
            reached = self.pool.reached(self._held, upwards=upwards)
            for group in map(set, self.terms.groups):
                if group - reached:
                    return min(group - reached, group & reached, key=len)
        return set()

    def settle(self) -> None:
        """Fit the ratings by Newton's method, with steps that always lower the log loss."""
        gradient = self._weigh()
        for _ in range(_MOST_STEPS):
            start, step = self.point, self._newton_step(gradient)
            # No game's logit moves further than this.
            reach = max(step[:_ADVANTAGE]) - min(step[:_ADVANTAGE]) + abs(step[_ADVANTAGE])
            self.point = _add_scaled(start, 1, step)
            if reach < _SETTLED:
                return
            if not self.terms.prior:  # Along a chain, the ends move far more than any one game.
                reach = self.pool.widest(step) + abs(step[_ADVANTAGE])
            gradient = self._weigh()
            # The curvature changes by a factor of e^reach at most. So a short step is safe, and
            # so is a long one that is cut to log(1 + reach), or that ends still going downhill.
            if reach > WIDEST_LOGIT or (reach > 1 and dot(gradient, step) < 0):
                self.point = _add_scaled(start, math.log1p(reach) / reach, step)
                gradient = self._weigh()
        raise fit_unsettled().at("prior")

    def matrix(self, *, observed: bool) -> Matrix:
        """Return `Pool.matrix` with the prior added, for the values that are free to move."""
        matrix = self.pool.matrix(self.point, observed=observed)
        for player, weight in enumerate(self._prior_weights):
            for row, signed in ((player, weight), (_SHIFT, -weight)):
                matrix[row][player] += signed
                matrix[row][_SHIFT] -= signed
        matrix[_ADVANTAGE][_ADVANTAGE] += self._advantage_weight
        free = [index for index, is_free in enumerate(self.free) if is_free]
        return [[matrix[row][column] for column in free] for row in free]

    def _weigh(self) -> Vector:
        """Return the gradient at the current point, and update `diagonal` and the weights."""
        gradient, diagonal = self.pool.weigh(self.point)
        prior, shift = self.terms.prior, self.point[_SHIFT]
        self._prior_weights = []
        for player, start in enumerate(self._starts if prior else ()):
            expected = expected_at(self.point[player] - start - shift)
            gain, weight = prior * (0.5 - expected), prior * expected * (1 - expected)
            gradient[player] += gain
            gradient[_SHIFT] -= gain
            diagonal[player] += weight
            diagonal[_SHIFT] += weight
            self._prior_weights.append(weight)
        # The advantage has the same virtual draws, between equals.
        draws, expected = max(prior, _LEAST_PRIOR), expected_at(self.point[_ADVANTAGE])
        self._advantage_weight = draws * expected * (1 - expected)
        gradient[_ADVANTAGE] += draws * (0.5 - expected)
        diagonal[_ADVANTAGE] += self._advantage_weight
        self.diagonal = diagonal
        return gradient

    def _hessian_times(self, vector: Vector) -> Vector:
        product, shift, total = self.pool.times(vector), vector[_SHIFT], 0.0
        for player, weight in enumerate(self._prior_weights):
            pull = weight * (vector[player] - shift)
            product[player] += pull
            total += pull
        product[_SHIFT] -= total
        product[_ADVANTAGE] += self._advantage_weight * vector[_ADVANTAGE]
        return product

    def _newton_step(self, gradient: Vector) -> Vector:
        """Return Newton's step, roughly, by conjugate gradients. No matrix is built."""
        scales = [1 / d if free else 0 for d, free in zip(self.diagonal, self.free, strict=True)]
        step, residual = [0.0] * len(gradient), gradient
        direction = list(map(mul, residual, scales))
        size = first_size = dot(residual, direction)
        for _ in range(max(_MOST_PRODUCTS, len(gradient))):  # A chain needs one for each link.
            if size <= _ROUGH_STEP * first_size:
                break
            product = self._hessian_times(direction)
            length = size / dot(direction, product)
            step = _add_scaled(step, length, direction)
            residual = _add_scaled(residual, -length, product)
            scaled = list(map(mul, residual, scales))
            size, last_size = dot(residual, scaled), size
            direction = _add_scaled(scaled, size / last_size, direction)
        return step


def _add_scaled(vector: Vector, factor: float, other: Vector) -> Vector:
    return [each + factor * more for each, more in zip(vector, other, strict=True)]
