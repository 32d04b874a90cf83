import pytest

from elocuente.systems.fide.performance import exact_performance


@pytest.mark.parametrize(
    ("points", "rating"),
    # Table 8.1.2 gives 1.00 from a gap of 736, and 0.50 within 3 points.
    [(0, 1400 - 800), (50, 1400 - 3), (100, 2020), (200, 2755 + 736)],
)
def test_against_opponents_who_are_far_apart(points, rating):
    # At 2020, gaps of 620 and -735 are worth 0.99 and 0.01.
    assert exact_performance([2755, 1400], points) == rating
