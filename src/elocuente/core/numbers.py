"""Small numeric types, and exact rounding: round() sends halves to even, as no regulation does."""

from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache

# A callback that is given the share of the work done so far, from 0 to 1.
Progress = Callable[[float], object]
# A change or an expected score: exact under FIDE's rules, and a float under the others.
Amount = Decimal | float


def divide_half_up(total: int, count: int) -> int:
    return (2 * total + count) // (2 * count)


def from_hundredths(hundredths: int) -> Decimal:
    # Built from text, so that a caller's decimal context cannot round it.
    return Decimal(f"{hundredths}e-2")


def as_points(hundredths: int) -> Decimal:
    """Return a score as players write it: 3.5 or 4, with no trailing zeros."""
    whole, half = divmod(hundredths, 100)
    return Decimal(f"{whole}.5" if half else whole)


@lru_cache(maxsize=4096)
def as_decimal(numerator: int, denominator: int, places: int = 4) -> Decimal:
    """Return the quotient rounded half up, with no trailing zeros."""
    scaled = divide_half_up(numerator * 10**places, denominator)
    whole, part = divmod(abs(scaled), 10**places)
    return Decimal(f"{'-' * (scaled < 0)}{whole}.{part:0{places}}".rstrip("0"))


def is_half(hundredths: int) -> bool:
    """Tell whether the amount lies midway between two whole numbers."""
    return hundredths % 100 == 50
