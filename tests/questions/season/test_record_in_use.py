"""A saved season on the last day of an event: what is needed, and then the result."""

from decimal import Decimal

import pytest

import elocuente
from tests.season_support import csv, event
from tests.support import codes, elo_error

# Against equals, each win is worth 10. The list of April has 1820, and May's rates the last two.
EARLIER = event("2026-03-07", "11")
SAME_LIST = event("2026-04-04", "1", 1820)
LAST = event("2026-04-11", "==", 1820, opponent_name="Gil, Noa")
OPEN_GAME = LAST[0] | {"opponent_name": "Roca, Pau", "result": "open"}


@pytest.fixture
def record(tmp_path):
    rows = [*EARLIER, *SAME_LIST, *LAST, OPEN_GAME]
    elocuente.season(1800, rows, k=20, as_of="2026-04-12").save(path := tmp_path / "record.csv")
    return path


def test_a_target_is_reached_on_the_list_of_the_event_in_progress(record):
    needed = elocuente.need(source=record, target=1830)
    assert (needed.name, needed.rating, needed.points_needed) == (LAST[0]["event"], 1820, 0.5)
    assert [each.rounded_rating for each in needed.scenarios] == [1820, 1830, 1840]


def test_a_performance_is_of_that_event_alone(record):
    needed = elocuente.need(source=record, performance=1820)
    assert [each.performance for each in needed.scenarios][1] == 1820


def test_another_event_can_be_named_and_continued(record):
    needed = elocuente.need(games="1800:open", source=record, event="03-07", target=1830)
    assert (needed.rating, needed.points_needed) == (1800, 1)


@pytest.mark.parametrize("name", ["Pau Roca", ""])
def test_a_result_in_another_file_decides_the_open_game(record, name):
    late = csv([OPEN_GAME | {"opponent_name": name, "date": "2026-04-12", "end": "", "result": 1}])
    for files in ([record, late], [late, record]):
        season = elocuente.season(source=files, as_of="2026-04-13")
        assert [len(each.games) for each in season.tournaments] == [2, 1, 3]
        assert (season.live_rating, "games_open" in codes(season)) == (Decimal(1840), False)


def test_a_game_against_someone_else_does_not(record):
    late = csv([OPEN_GAME | {"opponent_name": "Eva Mora", "opponent_rating": 1700, "result": 1}])
    assert "games_open" in codes(elocuente.season(source=[record, late], as_of="2026-04-13"))


def test_nor_does_a_copy_of_the_first_of_two_games_against_one_opponent():
    first = LAST[0] | {"opponent_name": "Noa Gil"}
    files = [csv([first, first | {"result": "open"}]), csv([first])]
    assert elocuente.season(1820, source=files, as_of="2026-04-13").game_count == 1


def test_a_record_without_games_at_that_rate_says_so(record):
    error = elo_error("need", "--from", record, "--target", 1830, "--rate", "blitz")
    assert error["code"] == "no_games"


def test_a_record_keeps_the_target(tmp_path):
    elocuente.season(1800, EARLIER, target=1900).save(tmp_path / "record.csv")
    assert elocuente.season(source=tmp_path / "record.csv").target.rating == 1900


def test_a_record_has_no_more_players_than_a_squad(tmp_path):
    header = "Elocuente season 1,player,own_rating,opponent_rating,result\n"
    rows = "".join(f"start,Player {number},1500,,\n" for number in range(1001))
    (tmp_path / "record.csv").write_text(header + rows)
    assert elo_error("season", tmp_path / "record.csv")["code"] == "squad_too_large"
