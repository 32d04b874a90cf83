import pytest

from elocuente.systems.registry import LADDER_SYSTEMS
from elocuente.systems.settings import KRule, Member, Settings


@pytest.mark.parametrize(
    ("rule", "inside", "outside"),
    [
        (KRule(40, games_under=30), (1500, 29), (1500, 30)),
        (KRule(10, rating_from=2400), (2400, 0), (2399.9, 0)),
        (KRule(32, rating_under=2100), (2099.9, 0), (2100, 0)),
    ],
)
def test_from_includes_its_limit_and_under_does_not(rule, inside, outside):
    assert rule.applies(*inside)
    assert not rule.applies(*outside)


def test_a_ladder_starts_at_1500():
    assert Settings().start == 1500


def test_only_a_player_who_brings_no_rating_starts_as_a_newcomer():
    assert Member.of("Ana").experience == 0
    assert Member.of("Ana", rating=1800).experience > 10_000
    assert Member.of("Ana", rating=1800, games=0).experience == 0


@pytest.mark.parametrize(
    ("settings", "k"),
    [
        (Settings(), 20),
        (Settings(k=32), 32),
        (Settings(k=32, k_schedule=(KRule(40, games_under=30),)), None),
        (Settings(system="fide"), None),
        (Settings(system="fide", k=15), 15),
        (Settings(system="glicko2", k=15), None),
    ],
)
def test_whether_everyone_has_the_same_k(settings, k):
    assert LADDER_SYSTEMS[settings.system].one_k(settings) == k
