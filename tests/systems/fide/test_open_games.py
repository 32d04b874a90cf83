from datetime import date

import pytest

from elocuente.core.games import Game, RoundKind, Score
from elocuente.systems.fide import targets
from elocuente.systems.fide.editions import JAN_2022, MAR_2024
from elocuente.systems.fide.period import PeriodEvent

DAY = date(2026, 1, 15)
OPEN = Game(1800, None, RoundKind.OPEN)
DRAWN, LOST = Game(1800, Score.DRAW), Game(1800, Score.LOSS)


def stage(*games):
    return PeriodEvent(games, DAY, MAR_2024, 1800)


@pytest.mark.parametrize(("played", "k", "notes"), [(16, 40, []), (17, 38, ["k_lowered"])])
def test_an_open_game_can_be_the_one_that_lowers_k(played, k, notes):
    lost = targets.lost_period(1800, 40, [stage(*[DRAWN] * played, OPEN)])
    assert (lost.k, lost.change, [each.code for _, each in lost.k_rulings]) == (k, -50 * k, notes)


@pytest.mark.parametrize(
    ("games", "about_zero"),
    [
        ([*[LOST] * 4, OPEN], ["need_first_zero"]),
        ([*[LOST] * 4, Game(None, None, RoundKind.OPEN)], ["first_zero"]),
        ([LOST, OPEN], ["need_first_zero"]),
        ([DRAWN, OPEN], []),
    ],
)
def test_a_newcomer_is_told_to_score_only_while_that_can_save_the_event(games, about_zero):
    notes = targets.first_rating_notes([stage(*games)])
    assert [each.code for each in notes if "zero" in each.code] == about_zero


def test_a_pool_that_spans_two_editions_takes_the_later_one():
    earlier = PeriodEvent((Game(2080, Score.DRAW),) * 4, date(2024, 2, 1), JAN_2022)
    later = PeriodEvent((Game(2080, None, RoundKind.OPEN),), date(2024, 3, 1), MAR_2024)
    measure = targets.first_rating_measure([later, earlier])
    assert measure.figure(Score.DRAW) == (5 * 2080 + 2 * 1800) // 7
