import csv

import pytest

from elocuente import InputError, explain, report
from tests.support import codes, elo
from tests.trf_events import field, trf

# P1 and P2 have 2 points. P2 met stronger opponents (BH 4.5 to 3.5), and P1 is rated higher.
PLAYERS = field(
    "6w1 3b0 5w1", "4w1 5b1 3w0", "5w= 1w1 2b1", "2b0 6w1 0-H", "3b= 2w0 1b0", "1b0 4b0 0-H"
)


def placed(*places):
    return [each._replace(place=place) for each, place in zip(PLAYERS, places, strict=True)]


def places(result):
    return [row.place for row in sorted(result.players, key=lambda row: row.number)]


@pytest.mark.parametrize("record", ["202 BH,SB", "212 PTS,BH,SB", "202 bh-c1 sb"])
def test_the_files_list_gives_the_places(record):
    result = report(trf(PLAYERS, record))
    assert (result.places_by, places(result)[:4]) == ("tiebreaks", [3, 2, 1, 4])


def test_the_whole_order_may_put_something_before_the_points():
    assert places(report(trf(PLAYERS, "202 BH", "212 RTNG,PTS"))) == [1, 2, 3, 4, 5, 6]


def test_the_users_list_goes_before_the_files():
    assert places(report(trf(PLAYERS, "202 BH"), tiebreaks="RTNG"))[:3] == [2, 3, 1]


def test_with_no_list_the_files_places_are_shown_as_its_own():
    result = report(trf(placed(3, 2, 1, 4, 6, 5)))
    assert (result.places_by, places(result)) == ("file", [3, 2, 1, 4, 6, 5])
    assert "places_from_file" in codes(result)


@pytest.mark.parametrize("players", [PLAYERS, placed(1, 2, 3, 4, 5, 6)], ids=["none", "numbers"])
def test_with_no_places_either_the_points_alone_decide(players):
    result = report(trf(players))
    assert (result.places_by, places(result)) == ("points", [2, 2, 1, 4, 5, 5])
    assert "places_by_points" in codes(result)


def test_the_ranking_stops_at_a_code_that_is_not_known():
    result = report(trf(PLAYERS, "202 WIN,EDE,BH"))
    assert (result.tiebreaks, places(result)[:2]) == (("WIN",), [2, 2])
    assert "tie_break_not_known" in codes(result)
    assert "Standings (some tie-breaks not applied)" in explain(result)


def test_a_file_that_lacks_whole_rounds_leads_with_a_warning():
    first = report(b"round,white,black,result\n3,Ana,Bo,1-0\n3,Cy,Di,1-0\n").notes[0]
    assert (first.code, first.values["rounds"]) == ("places_rounds_absent", (1, 2))


def test_the_ranking_stops_where_the_file_lacks_a_fact():
    sheet = b"white,black,result\nAna,Bo,1-0\nBo,Cy,1-0\n"
    result = report(sheet, tiebreaks="WIN,PS,DE")
    assert (result.tiebreaks, "tie_break_lacks" in codes(result)) == (("WIN",), True)


@pytest.mark.parametrize("code", ["BUCH", "BH/C0", "DE/C1", "BH/C1/M1", "KS/L50", "BH:MP"])
def test_a_code_that_the_user_mistypes_is_refused(code):
    with pytest.raises(InputError) as caught:
        report(trf(PLAYERS), tiebreaks=f"DE,{code}")
    assert (caught.value.code, caught.value.field) == ("not_a_tie_break", "tiebreaks")


def test_other_places_in_the_file_are_shown_beside_ours():
    result = report(trf(placed(2, 3, 1, 4, 5, 6), "202 BH"))
    own = next(row for row in result.players if row.number == 1)
    assert (own.place, own.file_place) == (3, 2)
    assert "places_differ" in codes(result)
    assert "places_differ" not in codes(report(trf(placed(3, 2, 1, 4, 5, 6), "202 BH")))


@pytest.mark.parametrize("scoring", [["162 W 3.0 D 1.0 L 0.0"], ["XXS WW=3 BW=3 WD=1 BD=1"], []])
def test_three_points_for_a_win(scoring):
    """Three draws are more than one win at 1, ½ and 0, and the same at 3, 1 and 0."""
    players = field("2w= 3b= 4w=", "1b= 4b0 3w=", "4w1 1w= 2b=", "3b0 2w1 1b=")
    players = [each._replace(points=n) for each, n in zip(players, (3, 2, 5, 4), strict=True)]
    result = report(trf(players, "202 SB", *scoring))
    rows = sorted(result.players, key=lambda row: row.number)
    assert result.scoring == {"win": 3, "draw": 1, "loss": 0}
    assert [(row.points, row.event_points) for row in rows] == [(1.5, 3), (1, 2), (2, 5), (1.5, 4)]
    assert places(result) == [3, 4, 1, 2]
    assert rows[3].tiebreaks["SB"] == 3 * 2 + 1 * 3


def test_a_game_with_no_result_makes_the_places_provisional():
    players = field("2w1 3b1", "1b0 4w*", "4w1 1w0", "3b0 2b*")
    event = trf(players, "202 BH").replace(b"*", b" ")
    assert codes(report(event))[0] == "report_unfinished"


def test_why_am_i_behind_her():
    why = report(trf(PLAYERS, "202 WIN,BH/C1"), player="P1").why
    assert [(each.name, each.decided_by) for each in why.level] == [("P2", "BH/C1"), ("P1", None)]
    rounds = [(each.name, each.terms["BH/C1"], each.cut) for each in why.rounds]
    assert rounds == [("P6", 0.5, ("BH/C1",)), ("P3", 2.5, ()), ("P5", 0.5, ())]


class TestTheTable:
    @pytest.fixture
    def event(self, tmp_path):
        players = [each._replace(sex="w", born="2010/05/06", title="WFM") for each in PLAYERS]
        (tmp_path / "open.trf").write_bytes(trf(players, "202 BH/C1,SB"))
        return tmp_path / "open.trf"

    @staticmethod
    def header(*arguments):
        return next(line for line in elo(*arguments).out.splitlines() if " Name " in line).split()

    def test_by_default_it_can_be_posted(self, event):
        assert self.header("report", event) == (
            "Place Title Name Fed. Rating Pts BH/C1 SB Perf. Change".split()
        )

    def test_the_other_figures_wait_behind_an_option(self, event):
        assert {"K", "ARO", "APPO"} <= set(self.header("report", event, "--all-figures"))

    def test_a_sheet_has_the_places_and_the_tie_breaks(self, event, tmp_path):
        assert elo("report", event, "-o", tmp_path / "all.csv").status == 0
        first, *_ = csv.DictReader((tmp_path / "all.csv").read_text("utf-8-sig").splitlines())
        # The winner met players on 0.5, 2 and 2 points, and drew with the first.
        assert list(first.items())[-8:] == [
            *(("First rating", ""), ("Place", "1"), ("Place in file", ""), ("Event points", "2.5")),
            *(("BH/C1", "4"), ("SB", "4.25"), ("Sex", "f"), ("Year of birth", "2010")),
        ]
