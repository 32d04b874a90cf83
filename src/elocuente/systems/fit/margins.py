"""How sure a fit is of each rating, and of each difference."""

import math
from itertools import accumulate
from statistics import NormalDist, fmean

from elocuente.systems.fit import texts
from elocuente.systems.fit.matrices import Matrix
from elocuente.systems.fit.model import LOGIT, Model

MOST_EXACT = 1000  # players. The exact margins cost their number cubed.
# With fewer games each, the observed spread makes margins too narrow. With more, the model's own
# makes them too wide wherever there are draws.
OBSERVED_FROM = 100
_MARGIN = NormalDist().inv_cdf(0.975) * LOGIT  # of 95 %, for a deviation of one logit


class Margins:
    def __init__(self, model: Model, *, observed: bool) -> None:
        self._model = model
        self.exact = len(model.terms.starts) <= MOST_EXACT
        self.observed = observed and self.exact
        self._matrix = self._covariances() if self.exact else []
        self._rows = list(accumulate(model.free, initial=0))  # each player's, if they are free

    def each(self) -> list[float]:
        """From the anchors or, in a group that has none, from its mean."""
        variances = [self._covariance(p, p) for p in range(len(self._model.terms.starts))]
        for group in self._model.loose if self.exact else ():
            means = [fmean([self._covariance(one, other) for other in group]) for one in group]
            overall = fmean(means)
            for player, mean in zip(group, means, strict=True):
                variances[player] += overall - 2 * mean
        return [_MARGIN * math.sqrt(max(each, 0)) for each in variances]

    def between(self, one: int, other: int) -> float:
        own = self._covariance(one, one) + self._covariance(other, other)
        return _MARGIN * math.sqrt(max(own - 2 * self._covariance(one, other), 0))

    def _covariances(self) -> Matrix:
        model = self._model
        observed = model.matrix(observed=True) if self.observed else None
        try:
            return model.pool.covariance(model.matrix(observed=False), observed)
        except ValueError:
            raise texts.fit_unsettled().at("prior") from None

    def _covariance(self, one: int, other: int) -> float:
        model = self._model
        if self.exact:
            is_free = model.free[one] and model.free[other]
            return self._matrix[self._rows[one]][self._rows[other]] if is_free else 0
        # As if every opponent's rating were known.
        return 1 / model.diagonal[one] if one == other and one not in model.terms.anchors else 0


def chance_stronger(lead: float, margin: float) -> float:
    """Given the difference between two ratings, and its margin."""
    if not margin:
        return 0.5 if not lead else float(lead > 0)
    return NormalDist(0, margin * LOGIT / _MARGIN).cdf(lead)
