"""FIDE's table of published ratings, and the season's record."""

import pytest

import elocuente
from elocuente.core.games import Rate
from elocuente.core.months import Month
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.registry import read_file
from elocuente.formats.typed.dates import known_month
from tests.season_support import figures
from tests.support import FIXTURES, ROOT, SHARED, codes, needs_shared, workbook

HEADER = ["Period", "STD. RATING", "STD GMS", "RPD", "RPD GMS", "BLZ", "BLZ GMS"]
ROWS = [HEADER, ["2026-Apr", 1812, 9, 1750, 0, 1690, 11], ["2026-Mar", 1800, 0, 1750, 5, 0, 0]]
RECORDS = sorted((FIXTURES / "stored").glob("season-version-1*"))


def card(content):
    return read_file(content, ReadOptions(for_record=True))[1]


def joined(separator, rows=ROWS):
    return "".join(separator.join(map(str, row)) + "\n" for row in rows).encode()


def page(rows):
    cells = "".join(f"<tr><td>{'</td><td>'.join(map(str, row))}</td></tr>" for row in rows)
    return f"<html><body><p>Progress</p><table>{cells}</table><p>© 2026</p></body></html>".encode()


def code_of(content):
    with pytest.raises(elocuente.InputError) as caught:
        elocuente.season(source=content)
    return caught.value.code


@pytest.mark.parametrize(
    "content",
    [
        *map(joined, ("\t", " \t ", ",", ";", " ")),
        workbook(A=ROWS),
        page(ROWS),
        b"Progress\n\n" + joined("\t"),
    ],
    ids=range(8),
)
def test_a_profile_however_it_is_kept(content):
    listings = card(content).statuses
    assert len(listings) == 6
    first, *_, last = ((e.rate, e.month, e.rating, e.list_games, e.published) for e in listings)
    assert first == (Rate.STANDARD, Month(2026, 4), 1812, 9, True)
    assert last == (Rate.BLITZ, Month(2026, 3), None, 0, True)


@needs_shared
def test_a_real_profile():
    listings = card(SHARED / "cases" / "pastes" / "fide-history.txt").statuses
    assert [(each.rating, each.list_games) for each in listings[:3]] == [
        (2823, 10),
        (2803, 8),
        (2860, 19),
    ]


def test_a_profile_with_neither_tabs_nor_every_cell_is_refused():
    assert code_of(joined(" ", [HEADER, ["2026-Apr", 1812, 9]])) == "profile_without_tabs"


def test_another_question_says_where_a_profile_goes():
    with pytest.raises(elocuente.InputError, match=r"season\(\)"):
        elocuente.period(1800, source=joined("\t"))


@pytest.mark.parametrize(
    "text",
    [
        *("2026-04", "2026/4", "04/2026", "2026-Apr", "April 2026", "abril de 2026"),
        *("abr-26", "01/04/2026", "4/1/2026", "2026-04-01", "46113"),
    ],
)
def test_a_month_as_people_and_spreadsheets_write_it(text):
    assert known_month(text) == Month(2026, 4)


@pytest.mark.parametrize(
    "text", ["", "4", "2026", "2026-13", "0000-04", "26-04", "2026-04-15", "soon"]
)
def test_what_is_not_a_month(text):
    assert known_month(text) is None


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.name)
def test_a_record_of_version_1_opens_whole(path):
    ana, luis = elocuente.season(source=path, as_of="2026-06-01").players
    assert (ana.name, ana.id, ana._records[0].person.born, ana._records[0].person.aliases) == (
        "Ana Gil",
        99000001,
        2012,
        ("Anita",),
    )
    # At K 40, a win and a draw against equals; then FIDE's own figure; then a loss to an equal.
    assert [each.rating for each in ana.lists] == [1700, 1720, 1725, 1705]
    assert [(e.list, e.list_guessed) for e in ana.tournaments] == [
        ("2026-04", False),
        ("2026-06", True),
    ]
    reasons = [each.reason for each in ana.tournaments[0].games]
    assert reasons == [None, None, "forfeit", "bye", "unrated_opponent", "open"]
    assert (luis.rating, luis.first.games_missing) == (None, 4)


def test_both_languages_are_stored():
    assert [each.suffix for each in RECORDS] == [".csv", ".xlsx"]


def test_a_record_that_a_spreadsheet_saved_with_its_own_dates():
    saved = RECORDS[0].read_text(encoding="utf-8-sig")
    for ours, theirs in (
        ("2026-03-14", "14/03/2026"),
        ("2026-05-09", "09/05/2026"),
        (",2026-04,", ",Apr-26,"),
    ):
        assert ours in saved
        saved = saved.replace(ours, theirs)
    results = (
        elocuente.season(source=e, as_of="2026-06-01") for e in (RECORDS[0], saved.encode("cp1252"))
    )
    assert figures(next(results)) == figures(next(results))


def test_rows_added_by_hand_name_their_event_once():
    sheet = b"Elocuente season 1,event,start,own_rating,opponent_rating,result\nstart,,,1800,,\n"
    sheet += b",Open,2026-03-07,,1800,1\n,,,,1800,1\n,Cup,2026-04-07,,1820,0\nmy remark\n"
    result = elocuente.season(source=sheet, k=20, as_of="2026-05-01")
    assert [(each.name, each.change) for each in result.tournaments] == [("Open", 20), ("Cup", -10)]
    assert "row_skipped" in codes(result)


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("season 1", "season 3", "record_too_new"),
        (",opponent_rating,", ",their rating,", "column_missing"),
        ("\npublished,", "\nlisted,", "not_a_choice"),
        (",2026-04,", ",2026-05,", "varies_within_event"),
    ],
)
def test_a_record_that_cannot_be_read(old, new, code):
    saved = RECORDS[0].read_text(encoding="utf-8-sig")
    assert code_of(saved.replace(old, new, 1).encode()) == code


def test_columns_may_be_moved_and_added():
    sheet = b"result,mine,Elocuente season 1,opponent_rating,start\n1,x,game,1800,2026-03-07\n"
    read = elocuente.season(1800, source=sheet, k=20, as_of="2026-04-01")
    assert (read.rating, "columns_unused" in codes(read)) == (1810, True)
    assert (
        card(joined(",", [["mine", *row] for row in ROWS])).statuses == card(joined(",")).statuses
    )


@pytest.mark.parametrize("separator", ["\t", " "])
def test_a_profile_in_one_file_with_a_calculation_page(separator):
    calculation, profile = (ROOT / "examples" / "fide-page.txt").read_bytes(), joined(separator)
    for both in (calculation + b"\n" + profile, profile + calculation):
        assert (len(card(both).statuses), len(card(both).games)) == (6, 3)
