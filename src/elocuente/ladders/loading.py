"""Loading files into a ladder's record, by the forgiving readers or, if large and tidy, PyArrow."""

import io
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import IO

from elocuente.core.numbers import Progress
from elocuente.core.reasons import Note, located
from elocuente.core.tournaments import Pairing
from elocuente.formats.files.sources import ReadOptions, Source, opened, source_name
from elocuente.formats.registry import FileInfo, read_pairings
from elocuente.formats.sheets.cells import GivenRows
from elocuente.formats.sheets.details import runs_backwards
from elocuente.ladders import fast, texts
from elocuente.ladders.games import sub_progress
from elocuente.ladders.order import contained_files, is_newest_first, reverse, sort_rounds
from elocuente.ladders.partners import find_partners
from elocuente.ladders.record import LadderRecord
from elocuente.systems.settings import Club, Settings

MOST_FILES = 50_000
_GAMES_BETWEEN_REPORTS = 20_000

Results = Source | GivenRows | Club


def load(
    sources: Sequence[Results],
    settle: Callable[[Settings], Settings],
    options: ReadOptions,
    notes: list[Note],
    progress: Progress,
) -> LadderRecord:
    """Read all the sources into one record.

    `settle` applies the user's options to the default settings, or to a club's own.
    """
    if len(sources) > MOST_FILES:
        raise texts.ladder_too_many_files(limit=MOST_FILES).at("file")
    record = LadderRecord([source_name(each) for each in sources], settle(Settings()))
    spans, options = list[range](), options._replace(several=len(sources) > 1, for_ladder=True)
    for number, source in enumerate(sources):
        start, options = record.games.size, options._replace(numbers=record.settings.numbers)
        share = sub_progress(progress, number / len(sources), (number + 1) / len(sources))
        findings = FileInfo()
        if isinstance(source, Club):
            findings.club = source
        elif isinstance(source, GivenRows):
            _load_games(source, number, record, options, findings, lambda: None)
        else:
            with opened(source) as file:
                findings = _load_file(file, number, record, options, share)
        if findings.club and number:
            with located(file=record.files[number]):
                raise texts.club_not_first().at("file")
        if findings.club:
            record = _club_record(findings.club, record.files, settle(findings.club.settings))
        file_notes = findings.ledger.notes
        spans += (
            [range(record.games.size)] if findings.club else _put_in_order(record, start, findings)
        )
        if len(sources) == 1:
            notes += [findings.format.value, *file_notes] if findings.format else file_notes
        else:
            notes += (each.within(record.file_name(number)) for each in file_notes)
    notes += _drop_copied_files(record, spans) if spans[1:] else ()
    notes += find_partners(record)
    return record


def _club_record(club: Club, files: Sequence[str | None], settings: Settings) -> LadderRecord:
    record = LadderRecord(files, settings)
    record.is_club = True
    # A club's rows were entered one by one, so the same result twice in a day is a rematch.
    for _, matches in groupby(club.matches, lambda match: match.date):
        alike: Counter[object] = Counter()
        for match in matches:
            alike[match[:3]] += 1
            record.add(Pairing.of(match, board=alike[match[:3]] - 1), 0)
    return record


def _put_in_order(record: LadderRecord, start: int, findings: FileInfo) -> list[range]:
    """Put the games of the file just read in order, and return the places of each of its sheets."""
    games, spans = record.games, list[range]()
    # A workbook's sheets are numbered in the order in which they are read.
    while start < games.size:
        end = bisect_right(games.file, games.file[start], start)
        spans.append(span := range(start, end))
        is_undated = games.day[start] == games.day[end - 1]
        table = findings.layout and findings.layout.table
        if is_newest_first(games, span) or (is_undated and table and runs_backwards(table)):
            reverse(games, span)
            findings.ledger.notes.append(texts.ladder_newest_first())
        sort_rounds(games, span)
        start = end
    return spans


def _drop_copied_files(record: LadderRecord, spans: Sequence[range]) -> list[Note]:
    games = record.games
    copies = sorted(contained_files(games, spans, record.undated_files), key=lambda e: e[0].start)
    names = ([record.file_name(games.file[span.start]) for span in each] for each in copies)
    notes = [texts.ladder_file_contained(*each) for each in names]
    for span, _ in reversed(copies):
        for column in games:
            del column[span.start : span.stop]
    return notes


def _load_file(
    file: IO[bytes], number: int, record: LadderRecord, options: ReadOptions, progress: Progress
) -> FileInfo:
    size = _size(file)

    def report() -> None:
        if size:
            progress(min(file.tell() / size, 1))

    if fast.worth_pyarrow(size) and not record.splits_all and not _is_padded(file, size):
        from elocuente.ladders.fast.loader import load_sheet

        if (findings := load_sheet(file, number, record, options, report)) is not None:
            return findings
    findings = FileInfo()
    _load_games(file, number, record, options, findings, report)
    return findings


def _load_games(
    source: IO[bytes] | GivenRows,
    number: int,
    record: LadderRecord,
    options: ReadOptions,
    findings: FileInfo,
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
    """Tell whether the file's middle is empty rows, which would waste PyArrow's memory.

    A spreadsheet may save a million of them.
    """
    file.seek(size // 2)
    middle = file.read(1000)
    file.seek(0)
    return not middle.strip(b'\0\t\r\n ",;|')


def _size(file: IO[bytes]) -> int:
    """Return the file's size, or 0 if it cannot be read twice: a pipe, or one read in part."""
    if not file.seekable() or file.tell():
        return 0
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    return size
