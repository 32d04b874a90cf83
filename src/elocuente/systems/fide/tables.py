"""The two tables of B.02 8.1, in hundredths of a point."""

from bisect import bisect_right
from functools import lru_cache

from elocuente.core.games import Hundredths

# fmt: off
# 8.1.2: the gaps at which the favourite's expected score becomes 0.51, 0.52, … 1.00.
EXPECTED_STEPS = (
      4,  11,  18,  26,  33,  40,  47,  54,  62,  69,
     77,  84,  92,  99, 107, 114, 122, 130, 138, 146,
    154, 163, 171, 180, 189, 198, 207, 216, 226, 236,
    246, 257, 268, 279, 291, 303, 316, 329, 345, 358,
    375, 392, 412, 433, 457, 485, 518, 560, 620, 736,
)
# 8.1.1: dp for 51 %, 52 %, … 100 %. The lower half of the table mirrors it.
DP_ABOVE_HALF = (
      7,  14,  21,  29,  36,  43,  50,  57,  65,  72,
     80,  87,  95, 102, 110, 117, 125, 133, 141, 149,
    158, 166, 175, 184, 193, 202, 211, 220, 230, 240,
    251, 262, 273, 284, 296, 309, 322, 336, 351, 366,
    383, 401, 422, 444, 470, 501, 538, 589, 677, 800,
)
# fmt: on


@lru_cache(maxsize=4096)
def expected_score(gap: int) -> Hundredths:
    """Return PD (8.1.2) for a player rated `gap` points above the opponent."""
    edge = bisect_right(EXPECTED_STEPS, abs(gap))
    return Hundredths(50 + edge if gap > 0 else 50 - edge)


def rating_difference(percent: int) -> int:
    """Return dp (8.1.1) for a score in whole percent."""
    if percent == 50:
        return 0
    size = DP_ABOVE_HALF[abs(percent - 50) - 1]
    return size if percent > 50 else -size
