"""PyArrow's path gives the forgiving reader's results, notes and errors."""

import gzip
import io
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elocuente.core.reasons import InputError
from elocuente.formats.files import decoding
from elocuente.formats.files.sources import ReadOptions
from elocuente.ladders.fast import loader
from elocuente.ladders.record import LadderRecord
from elocuente.questions.ladder.answer import histories_of, ladder
from elocuente.systems.settings import Settings
from tests.ladder_support import fast_twins, sheet, toml, undated

ROWS = [f"2026-01-{day:02},Ana {day % 5},Muñoz {day % 3},1-0" for day in range(28, 0, -1)]
TIDY = sheet(*ROWS)

ORDINARY = {
    "tidy": TIDY,
    "no last line end": TIDY.rstrip(),
    "windows": TIDY.decode().replace("\n", "\r\n").replace(",", ";").encode("cp1252"),
    "utf-16": TIDY.decode().replace(",", "\t").encode("utf-16"),
    "title": b"Club ladder\n\n" + TIDY,
    "no header": TIDY.partition(b"\n")[2],
    "blank rows": sheet(*ROWS, "", ",,,", *ROWS),
    "quotes": sheet(*ROWS, '2026-02-01,"Gil, Jo ""X""", Ana 1 ,½-½'),
    "unrated rows": sheet(*ROWS, "2026-02-01,A,B,+-", "2026-02-01,A,A,1", "2026-02-01,A,B,"),
    "byes and totals": sheet(*ROWS, "2026-02-01,Ana 1,bye,1", "Total,,,28"),
    "day first": sheet("01/02/2026,A,B,1", "13/02/2026,B,A,1"),
    "undated": undated("A,B,1", "A,B,1", "B,C,0"),
    "winners": sheet("A,B", "C,A", header="winner,loser"),
    "drawn": sheet("A,B,", "C,A,yes", header="winner,loser,draw"),
    "sets": sheet("A,B,3,1", "C,A,0,0", header="player 1,player 2,score 1,score 2"),
    "times": sheet("2026-01-09 20:00,A,B,1", "2026-01-09 9:00,B,A,1", "2026-01-08 23:00,A,C,½-0"),
    "hours": sheet(
        "2026-01-09,20:00,A,B,W", "2026-01-09,9:00,B,A,D", header="date,time,p1,p2,result"
    ),
    "two opponents": sheet("1,A,B,1", "1.2,A,C,1", header="round,white,black,result"),
    "details": sheet(
        "2026-02-01,A,B,1,2,Cup,1900,,blitz",
        "2026-01-01,C,A,0,99999,Cup,1700,1800,rapid",
        header="date,white,black,result,round,event,white elo,black elo,rate",
    ),
}
ODD_ROWS = [
    "2026-02-01,A,B,2",
    "2026-02-30,A,B,1",
    "03/04/2026,A,B,1",
    "25/03/2026,A,bye,1",
    ",A,B,1",
    "2026-02-01,A,,1",
    "2026-02-01,A,B",
    "2026-02-01,A,B,0,5",
    '2026-02-01,"A\nZ",B,1',
    '2026-02-01, "A",B,1',
    '2026-02-01,A,B,"1',
    '2026-02-01,"A"x,B"y,1',
    "2026-02-01,A\0,B,1",
    f"2026-02-01,{'A' * 201},B,1",
    "date,white,black,result",
    "A remark",
    "2026-02-01,,,",
    "2026-02-01 10:00,A,B,1",
    "",
]


def outcome(files):
    aliases = toml("players.'Ana 1'.aliases = ['Ana 2']")
    try:
        result = ladder(files, settings=aliases, system="lichess", file_ratings=True)
    except InputError as error:
        return error.code, error.line, error.field, error.values
    return result, histories_of(result)


def check_equal(files):
    with mock.patch.object(decoding, "BLOCK", 200):
        plain = outcome(files)
        with fast_twins(), mock.patch.object(loader, "CHUNK_CHARACTERS", 100):
            assert outcome(files) == plain


def is_taken(data):
    found = loader.load_sheet(
        io.BytesIO(data), 0, LadderRecord([None], Settings()), ReadOptions(), lambda: None
    )
    return found is not None


@pytest.mark.parametrize("name", ORDINARY)
def test_ordinary_sheets_take_the_fast_path(name):
    assert is_taken(ORDINARY[name])
    check_equal(ORDINARY[name])
    check_equal([TIDY, ORDINARY[name], undated("A,Z,1")])


@pytest.mark.parametrize("row", ODD_ROWS, ids=range(len(ODD_ROWS)))
def test_an_odd_last_row(row):
    check_equal([TIDY, sheet(*ROWS, row)])


@pytest.mark.parametrize(
    "data",
    [
        gzip.compress(TIDY, mtime=0),
        b'[White "A"]\n[Black "B"]\n[Result "1-0"]\n\n1-0\n',
        sheet("A,B,A", "A,C,C", header="white,black,winner"),
        sheet("A,B", "winner,loser", "A,C", header="winner,loser"),
        b"",
    ],
    ids=["gzip", "pgn", "winner's name", "joined", "empty"],
)
def test_other_files_are_handed_over(data):
    assert not is_taken(data)
    check_equal(data)


@settings(max_examples=150)
@given(st.lists(st.tuples(st.integers(0, len(TIDY)), st.sampled_from(b',"\n\r /-1a;')), max_size=3))
def test_damaged_sheets(insertions):
    data = bytearray(TIDY)
    for place, byte in insertions:
        data.insert(place, byte)
    check_equal(bytes(data))
