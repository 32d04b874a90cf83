"""From files to a record: by the forgiving readers or, for a large tidy sheet, by PyArrow."""

import hashlib
import io
from collections.abc import Callable, Sequence
from typing import IO

from elocuente.core.numbers import Progress
from elocuente.core.reasons import Note
from elocuente.formats.files.sources import ReadOptions, Source, opened, source_name
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger
from elocuente.formats.registry import Findings, read_pairings
from elocuente.formats.sheets.given_rows import GivenRows
from elocuente.ladders import fast, texts
from elocuente.ladders.games import GameColumns, part_of
from elocuente.ladders.record import Record
from elocuente.systems.settings import Settings

MOST_FILES = 50_000
_GAMES_BETWEEN_REPORTS = 20_000


def load(
    sources: Sequence[Source | GivenRows],
    settings: Settings,
    options: ReadOptions,
    notes: list[Note],
    progress: Progress,
) -> Record:
    if len(sources) > MOST_FILES:
        raise texts.ladder_too_many_files(limit=MOST_FILES).at("file")
    record = Record([source_name(each) for each in sources], settings)
    firsts: dict[bytes, int] = {}  # the first file with each run of games
    for number, source in enumerate(sources):
        start = record.games.size
        share = part_of(progress, number / len(sources), (number + 1) / len(sources))
        findings = Findings()
        if isinstance(source, GivenRows):
            _load_games(source, number, record, options, findings, lambda: None)
        else:
            with opened(source) as file:
                findings = _load_file(file, number, record, options, share)
        found = findings.ledger.notes
        if len(sources) == 1:
            notes += [findings.format.value, *found] if findings.format else found
            break
        first = firsts.setdefault(_fingerprint(record.games, start), number)
        notes += (each.within(record.file_name(number)) for each in found)
        if first != number and record.games.size > start:
            repeated = texts.ladder_file_repeated(file=record.file_name(first))
            notes.append(repeated.within(record.file_name(number)))
    return record


def _fingerprint(games: GameColumns, start: int) -> bytes:
    digest = hashlib.sha256()
    for column in (games.white, games.black, games.score, games.day):
        digest.update(column[start:])
    return digest.digest()


def _load_file(
    file: IO[bytes], number: int, record: Record, options: ReadOptions, progress: Progress
) -> Findings:
    size = _size(file)

    def report() -> None:
        if size:
            progress(min(file.tell() / size, 1))

    if fast.worth_pyarrow(size) and not record.splits_all and not _is_padded(file, size):
        from elocuente.ladders.fast.loader import load_sheet

        if (found := load_sheet(file, number, record, options, report)) is not None:
            return Findings(Format.RESULTS_SHEET, Ledger(found))
    findings = Findings()
    _load_games(file, number, record, options, findings, report)
    return findings


def _load_games(
    source: IO[bytes] | GivenRows,
    number: int,
    record: Record,
    options: ReadOptions,
    findings: Findings,
    report: Callable[[], None],
) -> None:
    origin = number

    def next_sheet(name: str) -> None:
        nonlocal origin
        origin = record.add_sheet(number, name)

    for count, game in enumerate(read_pairings(source, options, findings, next_sheet), start=1):
        record.add(game, origin)
        if not count % _GAMES_BETWEEN_REPORTS:
            report()


def _is_padded(file: IO[bytes], size: int) -> bool:
    """A spreadsheet may save a million empty rows, and PyArrow's memory is wasted on those."""
    file.seek(size // 2)
    middle = file.read(1000)
    file.seek(0)
    return not middle.strip(b'\0\t\r\n ",;|')


def _size(file: IO[bytes]) -> int:
    """0 for a pipe, or a file that was read in part: neither could be read again."""
    if not file.seekable() or file.tell():
        return 0
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    return size
