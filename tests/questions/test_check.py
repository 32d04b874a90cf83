"""Each problem is shown by a pair of files that differ in it alone."""

import inspect
import re

import pytest

from elocuente import InputError, check
from elocuente.questions.check import texts
from elocuente.questions.import_players import import_players
from tests.fide_lists import list_text
from tests.support import SHARED, elo, needs_shared
from tests.trf_events import Entrant, trf

PLAYERS = [
    Entrant("Okafor, Daniel", 2380, 102, "1980/02/03", "4w1 2b= 3w1", "m", "IM", "NGR"),
    Entrant("Muñoz Vidal, Inés", 2105, 101, "1980/04/05", "3w1 1w= 4b=", "w"),
    Entrant("O'Brien, Sean", 1946, 106, "1980/06/07", "2b0 4w1 1b0", "m", "", "IRL"),
    Entrant("Ruiz Soler, Marta", None, 105, "2015/08/09", "1b0 3b0 2w=", "w"),
]
ROUND_DATES = f"{'132':91}26/03/07  26/03/07  26/03/08"
RECORDS = ["022 Villalfil", "032 ESP", "062 4", "102 Quiroga, Elsa", "122 90+30", "142 3"]
FIRST_LINE = 11


def event(*changes, everyone=None):
    """A change is a player's number with their new fields, or a text with its replacement."""
    players = [each._replace(**(everyone or {})) for each in PLAYERS]
    for number, fields in (each for each in changes if isinstance(each[0], int)):
        players[number - 1] = players[number - 1]._replace(**fields)
    text = trf(players, *RECORDS, ROUND_DATES).decode()
    for old, new in (each for each in changes if isinstance(each[0], str)):
        assert text.count(old) == 1
        text = text.replace(old, new)
    return text.encode()


def of(number, **fields):
    return number, fields


def line(number):
    return FIRST_LINE + number - 1


def found(source, **options):
    return [(each.code, each.severity, each.line) for each in check(source, **options).problems]


BYE_FOR_TWO = of(3, rounds="2b0 0-H 1b0"), of(4, rounds="1b0 0-Z 2w=")
UNDECIDED = ("3 w 1\n", "3 w  \n"), ("1 b 0\n", "1 b  \n")
ERRORS = [
    ("record_missing", None, event(("022 Villalfil\n", ""))),
    ("record_missing", 7, event(("102 Quiroga, Elsa", "102"))),
    ("record_not_coded", 6, event(("062 4", "192 NONSENSE"))),
    ("record_not_coded", 8, event(("122 90+30", "222 90 min + 30 sec"))),
    (
        "byes_in_one_round",
        line(4),
        event(of(3, rounds="2b0 0-U 1b0"), of(4, rounds="1b0 0-U 2w=", place=3), of(3, place=4)),
    ),
    ("day_unreadable", 3, event(("052 2026/03/08", "052 soon"))),
    ("ends_before_start", 3, event(("052 2026/03/08", "052 2026/02/28"))),
    ("round_dates_unreadable", 10, event((ROUND_DATES, "132 every weekend"))),
    ("rounds_undated", 10, event(("  26/03/08", ""))),
    ("rounds_outside_event", 10, event(("  26/03/08", "  26/03/18"))),
    ("rounds_out_of_order", 10, event(("07  26/03/08", "08  26/03/07"))),
    ("player_count_differs", 6, event(("062 4", "062 5"))),
    ("more_rounds_than_stated", 9, event(("142 3", "142 2"))),
    ("line_out_of_columns", line(1), event(("Daniel  ", "Daniel"))),
    ("trf_line_unreadable", line(4), event(("001    4 w", "001    x w"))),
    ("number_repeated", line(4), event(("001    4 w", "001    3 w"))),
    ("id_missing", line(3), event(of(3, fide_id=None))),
    ("ids_missing", None, event(everyone={"fide_id": None})),
    ("id_unreadable", line(3), event(of(3, fide_id="        IRL"))),
    ("id_repeated", line(3), event(of(3, fide_id=102))),
    ("place_missing", line(2), event(of(2, place=""))),
    ("places_missing", None, event(everyone={"place": ""})),
    ("rating_unreadable", line(3), event(of(3, rating=9146))),
    ("opponent_unknown", line(3), event(of(3, rounds="2b0 9w1 1b0"), of(4, rounds="1b0 0-Z 2w="))),
    ("plays_themselves", line(3), event(of(3, rounds="2b0 3w1 1b0"), of(4, rounds="1b0 0-Z 2w="))),
    ("colour_missing", line(3), event(of(3, rounds="2b0 4-1 1b0"))),
    ("pairings_differ", line(3), event(of(4, rounds="1b0 0-Z 2w="))),
    ("results_differ", line(3), event(of(4, rounds="1b0 3b= 2w="))),
    ("colours_agree", line(3), event(of(4, rounds="1b0 3w0 2w="))),
    ("game_undecided", line(1), event(*UNDECIDED, of(1, points=1.5, place=2), of(2, place=1))),
    ("trf_result_unknown", line(3), event(("4 w 1     1", "4 w Q     1"))),
    ("trf_result_unknown", line(4), event(("2 w =\n", "2 w ½\n"))),
    ("trf_bye_with_opponent", line(3), event(("4 w 1     1", "4 w U     1"))),
    ("total_differs", line(3), event(of(3, points=1.5))),
    ("total_missing", line(3), event((" 1.0    3", "        3"))),
    ("total_lacks_bye", line(3), event(*BYE_FOR_TWO, ("0000 - H     1", "             1"))),
]
WARNINGS = [
    ("starts_in_future", 2, event().replace(b"26/03/", b"68/03/")),
    ("fewer_rounds_than_stated", 9, event(("142 3", "142 4"))),
    ("control_too_short", 8, event(("122 90+30", "222 2700+30"))),
    ("day_too_long", 10, event(("122 90+30", "222 9000+60"))),
    ("clocks_unequal", 8, event(("122 90+30", "222 W300+2-B240+2"))),
    ("control_too_fast", 8, event(("122 90+30", "122 2+1"))),
    ("first_period_short", 8, event(("122 90+30", "222 20/5400+30:1800+30"))),
    ("federation_unknown", 5, event(("032 ESP", "032 SPA"))),
    ("federation_unknown", line(3), event(of(3, federation="IRE"))),
    ("federation_missing", line(3), event(of(3, federation=""))),
    ("federations_missing", None, event(everyone={"federation": ""})),
    ("newcomer_without_birth", line(4), event(of(4, born=None))),
    ("newcomer_without_sex", line(4), event(of(4, sex=""))),
    ("newcomers_incomplete", None, event(everyone={"rating": None, "born": None})),
    ("name_missing", line(3), event(of(3, name=""))),
    ("sex_unknown", line(3), event(of(3, sex="x"))),
    ("title_unknown", line(3), event(of(3, title="NM"))),
    ("birth_impossible", line(3), event(of(3, born="1980/13/32"))),
    ("rating_under_floor", line(3), event(of(3, rating=1399))),
    ("rating_too_high", line(1), event(of(1, rating=3280))),
    ("title_of_a_woman", line(3), event(of(3, title="WFM"))),
    ("place_past_last", line(4), event(of(4, place=5))),
    ("tie_break_code_unknown", 6, event(("062 4", "202 DE,XX"))),
    ("places_against_tie_breaks", line(1), event(("062 4", "212 BPG,PTS"))),
    ("game_under_a_point", line(3), event(of(3, rounds="2b0 4w= 1b0"))),
    ("place_against_points", line(2), event(of(1, place=2), of(2, place=1))),
    ("scoring_unstated", None, event(*(of(n, points=p) for n, p in enumerate((7, 5, 3, 1), 1)))),
]
AGAINST_THE_LIST = [
    ("id_of_another", "error", of(3, name="Silva, Rui", fide_id=107)),
    ("id_not_in_list", "warning", of(3, name="Silva, Rui", fide_id=999)),
    ("name_differs", "warning", of(3, name="O'Brien, S.")),
    ("title_differs", "warning", of(3, title="FM")),
    ("rating_differs", "warning", of(3, rating=1964)),
    ("federation_differs", "warning", of(3, federation="ENG")),
    ("sex_differs", "warning", of(3, sex="w")),
    ("birth_differs", "warning", of(3, born="1981/06/07")),
]


def test_the_other_file_of_every_pair_is_clean():
    assert found(event()) == found(event(*BYE_FOR_TWO)) == found(event(("062 4", "202 DE"))) == []


@pytest.mark.parametrize(("code", "at", "source"), ERRORS, ids=[each[0] for each in ERRORS])
def test_an_error(code, at, source):
    assert found(source) == [(code, "error", at)]


@pytest.mark.parametrize(("code", "at", "source"), WARNINGS, ids=[each[0] for each in WARNINGS])
def test_a_warning(code, at, source):
    assert found(source) == [(code, "warning", at)]


@pytest.mark.parametrize(
    "change",
    [
        ("122 90+30", "222 W40/6000+30:900+30-B40/6000+30:900+30"),
        ("062 4", "192 BERGER_ROUNDROBIN"),
        ("062 4", "202 DE,OTHER_LOTS"),
    ],
)
def test_what_trf_allows_is_read(change):
    result = check(event(change))
    assert (result.problems, "time control" in result.notes[-1].text) == ((), False)


@pytest.mark.parametrize(("year", "floor"), [(b"26", 1400), (b"23", 1000)])
def test_a_rating_on_the_floor_is_not_under_it(year, floor):
    def problems(rating):
        return found(event(of(3, rating=rating)).replace(b"26/03/", year + b"/03/"))

    assert problems(floor) == []
    assert problems(floor - 1) == [("rating_under_floor", "warning", line(3))]


@pytest.mark.parametrize(
    ("code", "allowed", "short"),
    [
        ("control_too_fast", "222 181", "222 180"),
        ("first_period_short", "222 30/5400+30:1800+30", "222 29/5400+30:1800+30"),
    ],
)
def test_a_time_control_on_either_side_of_its_limit(code, allowed, short):
    assert found(event(("122 90+30", allowed))) == []
    assert found(event(("122 90+30", short))) == [(code, "warning", 8)]


def test_a_file_cut_short():
    assert ("file_cut", "error", line(4)) in found(event()[:-4])


class TestWithTheList:
    @pytest.fixture(autouse=True)
    def _index(self):
        import_players(list_text().encode(), month="2026-03")

    def test_accents_are_no_difference(self):
        assert found(event(), use_list=True) == []

    @pytest.mark.parametrize(("code", "severity", "change"), AGAINST_THE_LIST)
    def test_a_difference(self, code, severity, change):
        assert found(event(change)) == []
        assert found(event(change), use_list=True) == [(code, severity, line(3))]

    def test_a_missing_id_is_offered_by_name(self):
        _, offer = check(event(of(3, fide_id=None)), use_list=True).problems
        assert (offer.code, offer.values["id"]) == ("id_by_name", 106)


def test_every_problem_has_its_pair():
    declared = set(re.findall(r"^def (\w+)", inspect.getsource(texts), re.MULTILINE))
    paired = {each[0] for each in [*ERRORS, *WARNINGS, *AGAINST_THE_LIST]} | {"id_by_name"}
    assert {name for name in declared - paired if not name.startswith("check_")} == set()


def test_a_newcomer_with_no_id_cannot_be_registered_without_a_date_of_birth():
    problems = found(event(of(4, fide_id=None, born=None)))
    assert ("newcomer_without_birth", "error", line(4)) in problems


@pytest.mark.parametrize(("rating", "minutes"), [(2400, 120), (2399, 90), (1800, 90), (1799, 60)])
def test_the_least_time_for_the_higher_rating(rating, minutes):
    def problems(control):
        changes = of(1, rating=rating), of(2, rating=1700), of(3, rating=1600)
        return found(event(*changes, ("90+30", f"{control}+0")), rate="standard")

    assert (len(problems(minutes)), len(problems(minutes - 1))) == (0, 1)


def test_it_goes_on_where_report_stops(tmp_path):
    faults = of(2, fide_id=102), of(4, rounds="1b0 3b1 2w="), of(3, federation="IRE", rating=9146)
    (path := tmp_path / "open.trf").write_bytes(event(*faults, ("022 Villalfil", "022")))
    assert (elo("report", path).status, elo("check", path).status) == (2, 1)
    assert [code for code, *_ in found(path)] == [
        *("record_missing", "id_repeated", "rating_unreadable", "results_differ"),
        *("federation_unknown", "place_against_points"),
    ]


def test_a_clean_file_is_not_said_to_be_accepted(tmp_path):
    (path := tmp_path / "open.trf").write_bytes(event(of(3, federation="IRE")))
    assert elo("check", path).status == 0
    assert re.search("Not checked:.*registration.*Errors", elo("check", path).out, re.DOTALL)


def test_only_a_trf_is_checked():
    with pytest.raises(InputError) as caught:
        check(b"white,black,result\nAna,Bo,1-0\n")
    assert caught.value.code == "check_takes_trf"


@needs_shared
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("trf26-teams.trf", set()),
        ("swiss-manager-utf8.trf", {"ids_missing"}),
        ("sharly-trf26.trf", {"id_missing", "record_missing"}),
        ("javafo-unfinished.trf", {"fewer_rounds_than_stated", "id_missing", "record_missing"}),
        (
            "swiss-manager-teams.trf",
            {"id_missing", "id_repeated", "newcomer_without_birth", "total_lacks_bye"},
        ),
    ],
)
def test_real_files_raise_no_false_alarm(name, expected):
    (path,) = (SHARED / "samples").rglob(name)
    assert {code for code, *_ in found(path)} == expected


def test_a_dated_round_that_has_no_games_shows_an_unfinished_event():
    unstated = ("142 3", "")
    assert found(event(unstated)) == []
    [(code, severity, _)] = found(event(unstated, (ROUND_DATES, f"{ROUND_DATES}  26/03/08")))
    assert (code, severity) == ("fewer_rounds_than_stated", "warning")
