"""Every format through the one door: real files, ordinary variants, limits and damage."""

import gzip
import io
import json
import random
from contextlib import suppress
from dataclasses import replace

import pytest

import elocuente
from elocuente.core.games import RoundKind
from elocuente.core.reasons import InputError
from elocuente.formats import roster
from elocuente.formats.files import containers, decoding, workbooks
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import Ledger
from elocuente.formats.registry import FileInfo, read_file, read_pairings
from elocuente.formats.roster import merged
from tests.support import FIXTURES, ROOT, SHARED, field_of, needs_shared, zipped

FILES = FIXTURES / "files"
TRF = ROOT / "examples" / "open.trf"
TEXTS = [TRF, *(path for path in sorted(FILES.iterdir()) if path.suffix[1:4] not in "xls ods")]
SAMPLES = SHARED / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes()) if SHARED.is_dir() else {}
REFUSALS = {"first-150.xlsx": "crosstable_cut"}


def read(source):
    return read_file(source, ReadOptions())[1]


def refusal(source):
    with pytest.raises(InputError) as caught:
        read(source)
    return caught.value


def results(tournament):
    return {
        (player.name, player.rating): [(g.round, g.opponent, g.score, g.kind) for g in player.games]
        for player in tournament.players
    }


@needs_shared
@pytest.mark.parametrize("name", [name for name in EXPECTED if not name.startswith("lists/")])
def test_real_files_have_their_counts(name):
    path, expected = SAMPLES / name, EXPECTED[name]
    if "points" in expected:  # one player's card
        answer = elocuente.tournament(source=path)
        assert (answer.rating, len(answer.games)) == (expected["rating"], expected["rows"])
        assert answer.performance.points == expected["points"]
        return
    if expected.get("may_refuse"):
        assert refusal(path).code == REFUSALS[path.name]
        return
    events, notes = read(path), []
    tournament = merged(events)[0] if events[1:] else field_of(path)
    games = [(player, game) for player in tournament.players for game in player.games]
    pairings = list(read_pairings(path, ReadOptions(), FileInfo(ledger=Ledger(notes))))
    byes = sum(each.values["count"] for each in notes if each.code == "byes_left_out")
    assert (
        expected.items()
        <= {
            "players": len(tournament.players),
            "events": len(events),
            "rows": len(pairings) + byes,
            "rounds": max(game.round or 0 for _, game in games if game.opponent_index is not None),
            "games_played": sum(game.over_the_board for _, game in games) / 2,
            "games_rated": sum(bool(p.rating) and not game.why_not_rated for p, game in games) / 2,
        }.items()
    )
    assert sum(each.kind is RoundKind.PLAYED for each in pairings) == expected["games_played"]


@pytest.mark.parametrize(
    "name", ["open.pgn", "open.csv", "open.xlsx", "open.xls", "open.ods", "crosstable.txt"]
)
def test_one_tournament_is_the_same_in_every_format(name):
    ((ours,), (trf,)) = read(FILES / name), read(TRF)
    assert results(ours) == results(trf)
    assert (ours.start, ours.end) == (trf.start, trf.end)


@pytest.mark.parametrize("path", TEXTS, ids=lambda path: path.name)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_encodings_and_line_ends(path, encoding, line_end, monkeypatch):
    clean = read(path)
    monkeypatch.setattr(decoding, "BLOCK", 701)
    found = read(path.read_text("utf-8").replace("\n", line_end).encode(encoding))
    assert without_encoding(found) == clean


def without_encoding(content):
    if isinstance(content, tuple):
        return tuple(map(without_encoding, content))
    return replace(content, notes=tuple(e for e in content.notes if e.code != "encoding_read"))


class Pipe(io.BytesIO):
    def seekable(self):
        return False


@pytest.mark.parametrize("name", ["open.pgn", "open.xlsx"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda data: zipped(games=data)])
def test_archives_from_a_pipe(name, pack):
    assert read(Pipe(pack((FILES / name).read_bytes()))) == read(FILES / name)


def test_workbook_names_the_sheets_that_it_leaves_out():
    import openpyxl

    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Remember the prizes"])
    sheet = book.create_sheet("March")
    sheet.append(["white", "black", "result"])
    sheet.append(["Ana", "Luis", 1])
    book.save(file)
    (tournament,) = read(file.getvalue())
    assert tournament.notes[1].values == {"names": ("March",), "others": ("Sheet",)}


REFUSED = {
    "no_games_in_file": b"",
    "file_is_pdf": b"%PDF-1.7",
    "not_text": b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\x03\xff",
    "archive_unsupported": b"\x28\xb5\x2f\xfd",
    "archive_not_one_file": zipped(a="1850:1", b="1850:0"),
    "file_damaged": gzip.compress(b"1850:1\n" * 100)[:-12],
    "file_is_rating_list": b"ID Number      Name       Fed\n",
    "no_known_table": b"<html><body>Hello</body></html>",
    "line_too_long": b"x" * (decoding.LONGEST_FILE_LINE + decoding.BLOCK),
    "too_many_lines": b"\n" * (decoding.MOST_LINES + 1),
    "table_too_large": TRF.read_bytes().rstrip() + b"  0000 - Z" * 200,
}


@pytest.mark.parametrize("code", REFUSED)
def test_refusals(code):
    assert refusal(REFUSED[code]).code == code


@pytest.mark.parametrize("pack", [gzip.compress, lambda data: zipped(games=data)])
def test_an_archive_that_unpacks_without_end(pack):
    assert refusal(pack((b" " * 9999 + b"\n") * 1200)).code == "archive_too_dense"


@pytest.mark.parametrize(
    ("module", "limit", "name", "code"),
    [
        (decoding, "LARGEST_TEXT", "card.txt", "file_too_large"),
        (decoding, "LARGEST_STREAM", "open.pgn", "file_too_large"),
        (containers, "LARGEST_WORKBOOK", "open.xlsx", "file_too_large"),
        (roster, "MOST_GAMES_IN_FILE", "open.csv", "too_many_games_in_file"),
        *(
            (workbooks, "MOST_CELLS", name, "too_many_sheet_cells")
            for name in ("open.xlsx", "open.xls", "open.ods", "round-robin.html")
        ),
    ],
)
def test_limits(module, limit, name, code, monkeypatch):
    monkeypatch.setattr(module, limit, 10)
    assert refusal(FILES / name).code == code


PIECES = [
    *(each.encode() for each in '\n\t,;"{}[]½²٣-+=* <>&?/:.0'),
    *(b"9" * 5000, b"\xff", b"bye", b"1e9", b"\n\n", b"001 ", b"<td>", b"2026-13-45", b""),
]


def mutated(data, rng):
    for _ in range(rng.randint(1, 4)):
        at, other = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
        piece = rng.choice(PIECES) if rng.random() < 0.8 else data[other : other + 40]
        data = data[:at] + piece + data[at + rng.choice((0, 1, 1, 4, 30)) :]
    return data


@pytest.mark.parametrize("path", [TRF, *sorted(FILES.iterdir())], ids=lambda path: path.name)
def test_damage_raises_only_our_own_error(path):
    rng, clean = random.Random(4), path.read_bytes()
    for _ in range(200 if path in TEXTS else 20):
        data = mutated(clean, rng)
        with suppress(InputError):
            field_of(data)
            list(read_pairings(data, ReadOptions(), FileInfo()))
