"""How sure a fit is of each rating, and of each difference."""

import math
from statistics import NormalDist, fmean

from elocuente.systems.fit.model import LOGIT, Model
from elocuente.systems.fit.pool import Matrix
from elocuente.systems.fit.system import fit_unsettled

MOST_EXACT = 1000  # players. The exact margins cost their number cubed.
# With fewer games each, the observed spread makes margins too narrow. With more, the model's own
# makes them too wide wherever there are draws.
OBSERVED_FROM = 100
_FEWEST_UNLIKE = 10  # results other than the player's most usual one
_MARGIN = NormalDist().inv_cdf(0.975) * LOGIT  # of 95 %, for a deviation of one logit


class Margins:
    """It keeps nothing of the model, whose games may be millions."""

    def __init__(self, model: Model, *, observed: bool) -> None:
        count = len(model.terms.starts)
        self.exact = count <= MOST_EXACT
        self.observed = observed and self.exact
        self._matrix = _covariances(model, observed=observed) if self.exact else []
        self._loose = model.loose if self.exact else []
        if self.exact:
            self._variances = [self._matrix[player][player] for player in range(count)]
            self.advantage = _margin(self._matrix[-1][-1])
        else:  # As if every opponent's rating were known.
            anchors = model.terms.anchors
            self._variances = [0 if p in anchors else 1 / model.diagonal[p] for p in range(count)]
            self.advantage = _margin(1 / model.diagonal[-1])

    def each(self) -> list[float]:
        """From the anchors or, in a group that has none, from its mean."""
        variances = [*self._variances]
        for group in self._loose:
            means = [fmean([self._matrix[one][other] for other in group]) for one in group]
            overall = fmean(means)
            for player, mean in zip(group, means, strict=True):
                variances[player] += overall - 2 * mean
        return [*map(_margin, variances)]

    def between(self, one: int, other: int) -> float:
        shared = self._matrix[one][other] if self.exact else 0
        return _margin(self._variances[one] + self._variances[other] - 2 * shared)


def _covariances(model: Model, *, observed: bool) -> Matrix:
    """What is held has none."""
    spread = model.matrix(observed=True) if observed else None
    try:
        matrix = model.pool.covariance(model.matrix(observed=False), spread)
    except ValueError:
        raise fit_unsettled().at("prior") from None
    for at in (at for at, is_free in enumerate(model.free) if not is_free):
        for row in matrix:
            row.insert(at, 0)
    rows = iter(matrix)
    return [next(rows) if is_free else [0] * len(model.free) for is_free in model.free]


def _margin(variance: float) -> float:
    return _MARGIN * math.sqrt(max(variance, 0))


def shows_spread(wins: int, draws: int, losses: int) -> bool:
    """Whether a player's results do. Those that are nearly all alike would show too little."""
    count = wins + draws + losses
    return count >= OBSERVED_FROM and count - max(wins, draws, losses) >= _FEWEST_UNLIKE


def chance_stronger(lead: float, margin: float) -> float:
    """Given the difference between two ratings, and its margin."""
    if not margin:
        return 0.5 if not lead else float(lead > 0)
    return NormalDist(0, margin * LOGIT / _MARGIN).cdf(lead)
