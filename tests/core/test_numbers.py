import pytest

from elocuente.core.numbers import as_decimal


@pytest.mark.parametrize(
    ("numerator", "denominator", "written"),
    [(1, 2, "0.5"), (-1, 2, "-0.5"), (-3, 2, "-1.5"), (0, 7, "0"), (20, 2, "10"), (2, 3, "0.6667")],
)
def test_a_fraction_as_a_decimal(numerator, denominator, written):
    assert str(as_decimal(numerator, denominator)) == written
