"""C.07 on small events, each figure worked out from the article."""

import pytest

from elocuente import report
from tests.trf_events import field, trf


def rows(players, tiebreaks, rules="2023", kind="swiss"):
    result = report(trf(players), tiebreaks=tiebreaks, tiebreak_rules=rules, event_kind=kind)
    return sorted(result.players, key=lambda row: row.number)


def values(players, code, *options):
    return [row.tiebreaks[code] for row in rows(players, code, *options)]


# P1 has 3 points from a win, a half-point bye, a forfeit win, a draw and a forfeit loss.
# In the others' tie-breaks, P2 to P5 have 2.5, 1, 4 and 3.5.
EVERY_KIND = field(
    "2w1 0-H 3w+ 4b= 5w-",
    "1b0 0-H 0-H 0-H 0-U",
    "0-Z 0-Z 1b- 0-Z 0-U",
    "0-H 0-F 0-F 1w= 0-F",
    "0-Z 0-H 0-F 0-F 1b+",
)


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        # The dummy has the player's 3 points: 2.5, 3, 3, 4, 3.
        ("2023", [15.5, 12.5, 9.5, 8.5, 9, 6.5]),
        # No more than 2.5 in the bye, or than the opponent in a forfeit: 2.5, 2.5, 1, 4, 3.
        ("2026", [13, 10.5, 7.5, 6.5, 6.75, 5.75]),
        # Each unplayed round of an opponent is a draw: 2, then the virtual 3, 2.5, 2.5 and 4.
        ("old", [14, 12, 9.5, 8, 7.25, 5.25]),
    ],
)
def test_unplayed_rounds_by_edition(rules, expected):
    own = rows(EVERY_KIND, "BH,BH/C1,BH/C2,BH/M1,SB,SB/C1", rules)[0]
    assert list(own.tiebreaks.values()) == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("WIN", 2),
        ("WON", 1),
        ("BPG", 1),
        ("BWG", 0),
        ("REP", 3),
        ("PS", 1 + 1.5 + 2.5 + 3 + 3),
        ("PS/C2", 2.5 + 3 + 3),
        ("TPN", 1),
        ("RTNG", 2350),
        ("BH/P", 2.5 + 3 + 1 + 4 + 3.5),
        ("ARO", (2300 + 2200) / 2),
        ("ARO/C1", 2300),
    ],
)
def test_one_value(code, expected):
    assert values(EVERY_KIND, code)[0] == expected


@pytest.mark.parametrize(
    ("later", "adjusted"),
    [("0-Z 0-Z 3w- 0-Z", 2.5), ("0-Z 0-Z 3w- 0-U", 2), ("0-H 0-Z 3w+ 0-H", 3)],
)
def test_a_bye_is_a_draw_to_opponents_only_if_the_player_never_came_back(later, adjusted):
    answer = "+" if "3w-" in later else "-"
    players = field("2w0 0-Z 0-Z 0-Z 0-Z", f"1b1 {later}", f"0-Z 0-Z 0-Z 2b{answer} 4w1")
    players += field("", "", "", "0-Z 0-Z 0-Z 0-Z 3b0")[3:]
    assert values(players, "BH")[0] == adjusted


@pytest.mark.parametrize(
    ("start", "rules"),
    [("2023/08/31", "old"), ("2023/09/01", "2023"), ("2026/02/28", "2023"), ("2026/03/01", "2026")],
)
def test_the_first_day_picks_the_edition(start, rules):
    event = trf(EVERY_KIND, start=start, end="2026/03/08")
    assert report(event, tiebreaks="BH").tiebreak_rules == rules


def test_fore_buchholz_draws_the_last_round():
    # With those games drawn, the scores are 1.5, 0.5, 1 and 1.
    players = field("2w1 3b1", "1b0 4w1", "4w= 1w0", "3b= 2b0")
    assert values(players, "FB") == [0.5 + 1, 1.5 + 1, 1 + 1.5, 1 + 0.5]


def test_the_average_of_the_opponents_buchholz():
    # Their scores are 2, 1, 0.5 and 0.5, and so their Buchholz 1.5, 2.5, 2.5 and 1.5.
    players = field("2w1 3b1", "1b0 4w1", "4w= 1w0", "3b= 2b0")
    assert values(players, "AOB") == [2.5, 1.5, 1.5, 2.5]


class TestRoundRobin:
    # P1 has 2.5 with a forfeit win over P2, who has 2; P3 has 1 and P4 0.5.
    PLAYERS = field("4w1 2w+ 3b=", "3w1 1b- 4w1", "2b0 4b= 1w=", "1b0 3w= 2b0")

    def test_a_forfeit_is_a_game(self):
        assert values(self.PLAYERS, "SB", "2026", None) == [0.5 + 2 + 0.5, 1.5, 1.5, 0.5]

    def test_koya_counts_those_on_half_the_points(self):
        assert values(self.PLAYERS, "KS", "2026", None) == [1, 0, 0.5, 0]
        assert values(self.PLAYERS, "KS/L+1", "2026", None) == [1, 0, 0.5, 0]  # P2 is on the limit.
        assert values(self.PLAYERS, "KS/L+2", "2026", None) == [0, 0, 0.5, 0]
        assert values(self.PLAYERS, "KS/L-1", "2026", None) == [1.5, 1, 0.5, 0.5]

    def test_a_free_round_adds_nothing_and_is_not_the_one_cut(self):
        players = field("0-Z 2w1 3b=", "3w1 1b0 0-Z", "2b0 0-Z 1w=")
        assert values(players, "SB/C1", "2026", None)[0] == 1


class TestDirectEncounter:
    def test_it_starts_again_on_those_still_level(self):
        # Among the four on 2 points, P1 and P2 score 2, and P2 beat P1; P4 beat P3.
        players = field("2w0 3w1 4w1 0-Z", "1b1 4w1 3w0 0-Z", "4w0 1b0 2b1 5w1", "3b1 2b0 1b0 0-U")
        players += field("", "", "", "", "0-Z 0-Z 0-Z 3b0")[4:]
        assert [row.place for row in rows(players, "DE")] == [2, 1, 4, 3, 5]

    def test_where_some_did_not_meet_only_a_leader_out_of_reach_goes_first(self):
        players = field("2w1 3w1 0-Z", "1b0 0-U 4w1", "0-U 1b0 0-U", "0-Z 0-Z 2b0")
        assert [row.place for row in rows(players, "DE")] == [1, 2, 2, 4]
        within_reach = field("2w1 0-U 0-Z", "1b0 0-U 4w1", "0-U 0-Z 0-U", "0-Z 0-Z 2b0")
        assert values(within_reach, "DE") == [0, 0, 0, 0]

    def test_a_leader_who_could_be_equalled_does_not_go_first(self):
        # Of the three on 2 points, P1 has 1.5. P3 has 0.5, and could beat P2.
        players = field("2w1 3w= 4w=", "1b0 0-F 0-F", "0-F 1b= 0-H", "0-Z 0-Z 1b=")
        assert [row.place for row in rows(players, "DE")] == [1, 1, 1, 4]

    def test_in_a_swiss_a_forfeit_is_no_meeting(self):
        players = field("2w+ 3w0", "1b- 0-U", "0-U 1b1")
        assert values(players, "DE")[:2] == [0, 0]
        assert values(players, "DE/P")[:2] == [1, 2]

    def test_it_may_be_listed_again(self):
        # Three beat each other in a ring. P3's other point is a bye, which leaves two who met.
        players = field("2w0 3w1 4w1 0-Z", "1b1 4w1 3w0 0-Z", "0-U 1b0 2b1 5w0", "0-Z 2b0 1b0 0-Z")
        players += field("", "", "", "", "0-Z 0-Z 0-Z 3b1")[4:]
        found = rows(players, "DE,WON,DE")[:3]
        assert [row.place for row in found] == [2, 1, 3]
        assert found[1].tiebreaks == {"DE": 0, "WON": 2, "DE#2": 1}


def test_the_starting_number_goes_lowest_first_unless_reversed():
    players = field("2w=", "1b=")
    assert [row.place for row in rows(players, "TPN")] == [1, 2]
    assert [row.place for row in rows(players, "TPN/R")] == [2, 1]
    assert [row.place for row in rows(players, "RTNG/R")] == [2, 1]
