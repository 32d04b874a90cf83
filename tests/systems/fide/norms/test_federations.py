import pytest

from elocuente.systems.fide.federations import FederationCount, may_be


@pytest.mark.parametrize(
    ("listed", "own", "fewest", "most"),
    [
        (["ESP", "FRA", "GER"], "ESP", 2, 2),
        (["FRA", None, None], "ESP", 1, 3),
        (["FRA", "GER"], None, 1, 2),
        ([], None, 0, 0),
        # FIDE's flag can hide only RUS and BLR.
        (["FID"], "ESP", 0, 1),
        (["FID"] * 3, "ESP", 0, 2),
        (["FID"] * 3, "RUS", 0, 1),
        (["FID", "FID", "RUS"], "ESP", 1, 2),
        (["FRA", "GER"], "FID", 2, 2),
        (["FRA", "RUS"], "FID", 1, 2),
    ],
)
def test_the_bounds_on_foreign_federations(listed, own, fewest, most):
    tally = FederationCount(listed, own)
    assert (tally.foreign(False), tally.foreign(True)) == (fewest, most)


@pytest.mark.parametrize(
    ("listed", "own", "from_any", "from_own"),
    [
        (["FRA", "FRA", "ESP"], "ESP", (2, 2), (1, 1)),
        (["FRA", "FRA", None], "ESP", (2, 3), (0, 1)),
        (["FRA", "FRA", "GER"], None, (2, 2), (0, 2)),
        (["RUS", "FID", "FID", "ESP"], "ESP", (1, 3), (1, 1)),
        (["FID", "FID", "FRA"], "FID", (1, 2), (0, 2)),
    ],
)
def test_the_bounds_on_the_opponents_from_one_federation(listed, own, from_any, from_own):
    tally = FederationCount(listed, own)
    assert tuple(tally.largest(hopeful)[0] for hopeful in (True, False)) == from_any
    assert tuple(tally.largest(hopeful, own=True)[0] for hopeful in (True, False)) == from_own


def test_what_a_listed_federation_may_be():
    assert all(may_be(listed, "BLR") for listed in ("BLR", "FID", None))
    assert not any(may_be(listed, "ESP") for listed in ("BLR", "FID"))
