import csv

import pytest

from elocuente.core.games import Score
from elocuente.systems.fide.norms.attempt import Attempt, NormGame
from elocuente.systems.fide.norms.checks import GameSelection, all_hold, checklist
from elocuente.systems.fide.norms.requirements import GM, TITLES, least_points, limits
from elocuente.systems.fide.targets import spread
from tests.support import SHARED, needs_shared


def table(name):
    with (SHARED / "rules" / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def is_norm(title, games, points, average):
    """By the checklist, against grandmasters who all have that rating and their own federation."""
    played = tuple(
        NormGame(n, n, score, average, "GM", f"F{n}")
        for n, score in enumerate(spread(points, games), start=1)
    )
    checks = checklist(Attempt(played, games, "ESP", woman=True), title, GameSelection(played))
    return all_hold([check for check in checks if check.code != "games"], False)


@needs_shared
def test_every_range_of_averages_at_its_edges_and_just_outside():
    rows = table("norm_scores.csv")
    assert len(rows) == 632
    for row in rows:
        title, games = TITLES[row["title"]], int(row["games"])
        points, low = int(100 * float(row["points"])), int(row["min_average"])
        high = int(row["max_average"] or 3500)
        for average in (low, high):
            assert least_points(title, games, average) == points, row
            assert is_norm(title, games, points, average), row
            assert not is_norm(title, games, points - Score.DRAW, average), row
        below = None if low == title.average else points + Score.DRAW
        assert least_points(title, games, low - 1) == below, row
        assert not is_norm(title, games, points, low - 1), row
        if row["max_average"]:
            assert least_points(title, games, high + 1) == points - Score.DRAW, row


@needs_shared
def test_every_limit_on_opponents():
    columns = "min_title_holders min_required_title max_own_federation max_one_federation".split()
    for row in table("norm_opponents.csv"):
        assert limits(int(row["games"])) == tuple(int(row[column]) for column in columns)


@pytest.mark.parametrize(
    ("average", "points"),
    # 7 of 9 is 78 %, +220; 6.5 is 72 %, +166; 3.5 is 39 %, -80; 3 is under 35 %.
    [(2379, None), (2380, 700), (2433, 700), (2434, 650), (2680, 350), (2900, 350)],
)
def test_points_for_a_gm_norm_in_nine_games(average, points):
    assert least_points(GM, 9, average) == points


def test_minimums_round_up_and_maximums_down():
    assert limits(11) == (6, 4, 6, 7)  # 5.5, 3.67, 6.6 and 7.33
    assert limits(7).required_titles == 3
