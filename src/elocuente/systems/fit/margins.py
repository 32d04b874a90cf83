"""The margins of error of a fit's ratings, and of the differences between them."""

import math
from statistics import NormalDist, fmean

from elocuente.systems.fit.model import LOGIT, Model
from elocuente.systems.fit.pool import Matrix
from elocuente.systems.fit.system import fit_unsettled

MOST_EXACT = 1000  # players. The cost of exact margins grows with the cube of their number.
# With fewer games for each player, the observed spread makes margins too narrow. With more, the
# spread that the model assumes makes them too wide wherever there are draws.
OBSERVED_FROM = 100
_FEWEST_UNLIKE = 10  # results other than the player's most usual one
_MARGIN = NormalDist().inv_cdf(0.975) * LOGIT  # the 95 % margin for a deviation of one logit


class Margins:
    """The 95 % margins of a fit. The model is not kept, since it may hold millions of games."""

    def __init__(self, model: Model, *, observed: bool) -> None:
        count = len(model.terms.starts)
        self.exact = count <= MOST_EXACT
        self.observed = observed and self.exact
        self._matrix = _covariances(model, observed=observed) if self.exact else []
        self._loose = model.loose if self.exact else []
        if self.exact:
            self._variances = [self._matrix[player][player] for player in range(count)]
            self.advantage = _margin(self._matrix[-1][-1])
        else:  # Treat every opponent's rating as known.
            anchors = model.terms.anchors
            self._variances = [0 if p in anchors else 1 / model.diagonal[p] for p in range(count)]
            self.advantage = _margin(1 / model.diagonal[-1])

    def each(self) -> list[float]:
        """Return each player's margin, measured from the anchors or else from the group's mean."""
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
    """Return the covariance matrix, with zeros for the values that are held fixed."""
    spread = model.matrix(observed=True) if observed else None
    try:
        matrix = model.pool.covariance(model.matrix(observed=False), spread)
    except ValueError:
        raise fit_unsettled().at("prior") from None
    for index in (index for index, is_free in enumerate(model.free) if not is_free):
        for row in matrix:
            row.insert(index, 0)
    rows = iter(matrix)
    return [next(rows) if is_free else [0] * len(model.free) for is_free in model.free]


def _margin(variance: float) -> float:
    return _MARGIN * math.sqrt(max(variance, 0))


def shows_spread(wins: int, draws: int, losses: int) -> bool:
    """Tell whether a player's results are many and varied enough to measure their spread."""
    count = wins + draws + losses
    return count >= OBSERVED_FROM and count - max(wins, draws, losses) >= _FEWEST_UNLIKE


def chance_stronger(lead: float, margin: float) -> float:
    """Return the chance that a player is the stronger, given their lead and its margin."""
    if not margin:
        return 0.5 if not lead else float(lead > 0)
    return NormalDist(0, margin * LOGIT / _MARGIN).cdf(lead)
