"""Where a fact is missing or the sources differ, the answer is neither yes nor no."""

import re

import pytest

from elocuente import InputError, explain, norm
from tests.norm_events import FOREIGN, big_swiss, circle, first_wins, trf
from tests.support import MISREAD, ROOT, codes

FIELD = [("FM", 2380, "ESP"), *(("GM", 2500, FOREIGN[n % 3]) for n in range(9))]
ROUNDS = circle(10, first_wins)


def own(event, title="GM", **facts):
    return norm(event, player="#1", **facts).norms[title]


def test_a_file_with_no_ratings_has_no_verdict():
    result = norm(trf([(title, "", fed) for title, _, fed in FIELD], ROUNDS), player="#1")
    made = result.norms["GM"]
    assert (made.achieved, made.missing, made.average) == (None, ("opponent_ratings",), None)


@pytest.mark.parametrize(
    ("record", "achieved"),
    [
        ("222 5400+30", True),
        ("122 90 min + 30 sec", True),
        ("222 5340+30", None),  # From 2026, FIDE may approve as little as 45 + 30.
        ("222 2700+30", None),
        ("222 2640+30", False),
    ],
)
def test_a_stated_time_control_is_checked(record, achieved):
    made = own(trf(FIELD, ROUNDS, record), rate="standard")
    (check,) = (each for each in made.checks if each.code == "time_control")
    assert (made.achieved, check.met, check.needed) == (achieved, achieved, 120)


def test_a_short_control_takes_fides_approval_and_the_year_2026():
    event = trf(FIELD, ROUNDS, "222 2700+30")
    assert own(event, time_control="approved").achieved is True
    assert own(event, date="2025-12-01").achieved is False
    assert own(event, date="2025-12-01", time_control="approved").achieved is False
    assert own(trf(FIELD, ROUNDS, "222 2640+30"), time_control="approved").achieved is False


def test_the_shortest_of_a_pgns_controls_is_checked():
    tags = '[White "A"]\n[Black "{0}"]\n[Result "1-0"]\n[TimeControl "{0}"]\n\n1-0\n\n'
    event = "".join(map(tags.format, (7200, 3600, 7260))).encode()
    checks = {each.code: each.reached for each in norm(event, player="A").norms["GM"].checks}
    assert checks["time_control"] == 60


def test_rounds_with_a_date_are_still_to_come():
    dates = "132" + " " * 88 + "  ".join(f"26/03/0{day}" for day in range(1, 10))
    assert norm(trf(FIELD, ROUNDS[:8], dates)).players[0].norms["GM"].status in ("possible", "safe")
    assert "Are there rounds to come?" in explain(norm(trf(FIELD, ROUNDS[:8])))


def test_an_unstated_control_stays_the_arbiters_to_confirm():
    event = trf(FIELD, ROUNDS)
    assert "time_control" not in [each.code for each in own(event).checks]
    assert "system and time" in " ".join(explain(norm(event, player="#1")).split())
    assert own(event, time_control="40+30").achieved is False
    with pytest.raises(InputError, match="slow"):
        own(event, time_control="slow")


def test_a_twentieth_foreigner_under_fides_flag():
    players, rounds = big_swiss()
    players[-1] = ("FM", 2100, "FID")
    assert own(trf(players, rounds, "032 ESP", "092 Swiss")).achieved is None


@pytest.mark.parametrize(("masters", "achieved"), [(4, True), (3, None), (2, None), (1, False)])
def test_the_titled_people_of_a_double_round_robin(masters, achieved):
    others = [("GM" if n < masters else "IM", 2500, FOREIGN[n % 3]) for n in range(5)]
    assert own(trf([FIELD[0], *others], circle(6, first_wins) * 2)).achieved is achieved


def test_a_performance_that_is_reached_may_still_be_lost():
    def result(one, other):
        return " " if other == 9 else "1" if one == 0 and other < 4 else "="

    # 5.5 of 8 against 2500 is 2641, and a loss in the last game would leave 2580.
    text = explain(norm(trf(FIELD, circle(10, result)), player="#1", title="GM"))
    assert re.search(r"2600 +2641 +so far, with games still to play", text)


def test_a_woman_with_several_norms_has_one_row():
    event = trf(FIELD, ROUNDS).replace(b"001    1 m", b"001    1 w")
    assert set(norm(event).players[0].norms) == {"GM", "IM", "WGM", "WIM"}
    assert explain(norm(event)).count("Jugador 0") == 1


def test_the_list_says_that_a_lower_norm_is_safe():
    def result(one, other):
        return " " if other == 9 else "1" if one == 0 and other < 4 else "="

    assert "needs a draw; IM safe" in explain(norm(trf(FIELD, circle(10, result))))


def test_an_opponents_id_that_is_repeated_is_told():
    event = (ROOT / "src/elocuente/web/static/example.trf").read_bytes()
    assert "norm_ids_repeated" not in codes(norm(event, player="aldana"))
    assert "norm_ids_repeated" in codes(
        norm(event.replace(b"99000104", b"99000102"), player="aldana")
    )


def test_a_sheet_with_no_names_does_not_make_four_grandmasters_of_two():
    facts = {"federation": "ESP", "sex": "m", "date": "2026-03-01"}
    games = MISREAD / "double-round-robin.csv"
    made = norm(games, event_kind="double-round-robin", **facts).norms["GM"]
    assert (made.achieved, made.status) == (None, "unknown")
