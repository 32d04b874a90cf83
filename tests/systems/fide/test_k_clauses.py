import pytest

from elocuente.systems.fide.editions import MAR_2024
from elocuente.systems.fide.k_factor import derive_k


@pytest.mark.parametrize(
    ("peak", "age", "games", "k"),
    [
        (2399, 30, 30, 20),
        (2400, 18, 29, 10),
        (2299, 18, 30, 40),
        (2300, 18, 30, 20),
        (2299, 19, 30, 20),
        (2399, 19, 29, 40),
    ],
)
def test_each_clause_of_8_3_3_at_its_edge(peak, age, games, k):
    assert derive_k(2200, 2026, MAR_2024, born=2026 - age, games=games, peak=peak).k == k


def test_a_junior_is_one_until_the_end_of_the_year_of_turning_18():
    assert derive_k(1800, 2026, MAR_2024, born=2012).reason.values["until"] == 2030
