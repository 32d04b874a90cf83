"""FIDE's rating list, zipped or not, as text or XML, read in constant memory."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import chain
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED

from elocuente.core.games import Rate
from elocuente.core.months import Month
from elocuente.core.numbers import Progress
from elocuente.core.reasons import Note, located
from elocuente.formats.fide_list.fixed_width import is_list_text, text_rows
from elocuente.formats.fide_list.rows import (
    ListReading,
    ListRow,
    list_month_from_zip,
    list_month_missing,
    list_rate_assumed,
    list_rows_left_out,
    list_too_large,
    list_zip_damaged,
    list_zip_members,
    not_a_fide_list,
)
from elocuente.formats.fide_list.xml import is_list_xml, xml_rows
from elocuente.formats.files import containers
from elocuente.formats.files.decoding import text_blocks
from elocuente.formats.files.sources import MEGABYTE, Source, opened, source_name
from elocuente.formats.typed.dates import DAY_FIRST, known_date

LARGEST_LIST = 4000 * MEGABYTE


_MONTH_IN_NAME = (
    r"(?<![a-z])(?:jan|feb|mar|apr|may|june?|july?|aug|sept?|oct|nov|dec)[-_ ]?(?:20)?\d\d(?!\d)"
    r"|(?<!\d)20\d\d[-_]\d\d(?!\d)"
)
_ZIP_WITHOUT_DATE = 1980
_NOTED_ROWS = 10


class _ListFile(NamedTuple):
    file: IO[bytes]
    size: int
    report: Callable[[], object]  # tells how much has been read
    name: str = ""
    month: str | None = None


class FideList:
    """A list to import. `rates`, `month` and `notes` are known once its rows have been read."""

    def __init__(
        self, source: Source, *, name: str = "", rate: Rate | None = None, month: str | None = None
    ) -> None:
        self._source = source
        self._name = name or source_name(source) or ""
        self._rate = rate
        self.rates: tuple[Rate, ...] = ()
        self.month = month  # YYYY-MM
        self.notes: list[Note] = []

    def batches(self, progress: Progress) -> Iterator[list[ListRow]]:
        with located(file=self._name or None), opened(self._source) as file, ExitStack() as stack:
            content = _unpacked(file, stack, progress)
            names = " ".join(re.split(r"[/\\]", n)[-1] for n in (content.name, self._name)).lower()
            rate = self._rate or _rate_in(names)
            reading = ListReading(rate or Rate.STANDARD)
            for rows in _rows(text_blocks(content.file), reading):
                content.report()
                reading.row_count += len(rows)
                yield rows
            reading.check_whole()
        self.rates = tuple(Rate) if reading.combined else (reading.rate,)
        if not reading.combined and rate is None:
            self.notes.append(list_rate_assumed())
        self._settle_month(reading, names, content)
        if odd := reading.odd_rows:
            shown = tuple(each.values["value"] for each in odd[:_NOTED_ROWS])
            self.notes.append(list_rows_left_out(count=len(odd), rows=shown))

    def _settle_month(self, reading: ListReading, names: str, content: _ListFile) -> None:
        self.month = self.month or _month_in(reading.month_header) or _month_in(names)
        if self.month is None and content.month is not None:
            self.month = content.month
            self.notes.append(list_month_from_zip(month=self.month))
        elif self.month is None:
            self.notes.append(list_month_missing())


def list_month(text: str) -> str | None:
    """Return a month as YYYY-MM. `9/26` is accepted here, though in a sheet it could be a day."""
    text = text.strip()
    first_day = known_date(f"{text}-1" if re.match(r"\d{4}", text) else f"1 {text}", DAY_FIRST)
    return str(Month.of(first_day)) if first_day else None


def _month_in(text: str) -> str | None:
    match = re.search(_MONTH_IN_NAME, text)
    return list_month(match[0].replace("_", "-")) if match else None


def _rate_in(name: str) -> Rate | None:
    named = [rate for rate in Rate if rate in name]
    return named[0] if len(named) == 1 else None


def _rows(blocks: Iterator[str], reading: ListReading) -> Iterator[list[ListRow]]:
    head = next(blocks, "")
    if is_list_xml(head):
        return xml_rows(chain([head], blocks), reading)
    if is_list_text(head):
        return text_rows(chain([head], blocks), reading)
    raise not_a_fide_list().at("file")


def _unpacked(file: IO[bytes], stack: ExitStack, progress: Progress) -> _ListFile:
    too_large = list_too_large(megabytes=LARGEST_LIST // MEGABYTE).at("file")
    if file.seekable():
        file.seek(0)
    head = file.read(2)
    file = containers.rewound(file, head, stack, LARGEST_LIST, too_large)
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    content = _ListFile(file, size, lambda: progress(file.tell() / max(size, 1)))
    if head == b"PK":
        content = _zip_member(content, stack)
    if content.size > LARGEST_LIST:
        raise too_large
    return content


def _zip_member(packed: _ListFile, stack: ExitStack) -> _ListFile:
    damaged = list_zip_damaged().at("file")
    archive = containers.open_zip(packed.file, stack, damaged)
    members = containers.packed_files(archive)
    if len(members) != 1:
        raise list_zip_members(count=len(members)).at("file")
    [member] = members
    # The other methods unpack without a bound on memory.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise damaged
    year, month = member.date_time[:2]
    made = _month_in(f"{year}-{month:02}") if year > _ZIP_WITHOUT_DATE else None
    file = containers.open_packed(archive, member.filename, damaged)
    return _ListFile(file, member.file_size, packed.report, member.filename, made)
