"""The cells of xlsx, xls and ods workbooks, as text. A row's line is its number in the sheet."""

import datetime
import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import IO, TYPE_CHECKING, Any, NamedTuple

from elocuente.core.reasons import InputError
from elocuente.core.text import as_written
from elocuente.formats import texts as format_texts
from elocuente.formats.files import texts
from elocuente.formats.sheets.cells import Row

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

MOST_CELLS = 5_000_000
_MOST_ROWS, _MOST_COLUMNS = 1 << 20, 1 << 14  # as in Excel and LibreOffice
_EMPTY_CELLS = re.compile(rb'(?:<c r="\w{1,12}"[^<>]{0,40}(?:/>|></c>))++')

# A Strict Open XML workbook differs from the usual one in its namespaces.
_STRICT_NAMES = {
    b"purl.oclc.org/ooxml/spreadsheetml/": b"schemas.openxmlformats.org/spreadsheetml/2006/",
    b"purl.oclc.org/ooxml/officeDocument/": b"schemas.openxmlformats.org/officeDocument/2006/",
}

_OFFICE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "table", "text")
)


class Worksheet(NamedTuple):
    name: str
    rows: Sequence[Row]  # without empty rows, or empty cells at the end of a row


class CellCount:
    """A running count of cells, which refuses a file as soon as it passes the limit."""

    def __init__(self) -> None:
        self._count = 0

    def add(self, count: int) -> None:
        self._count += count
        if self._count > MOST_CELLS:
            raise texts.too_many_sheet_cells(limit=MOST_CELLS).at("file")


def xlsx_sheets(file: IO[bytes]) -> list[Worksheet]:
    import openpyxl

    count, sheets = CellCount(), []
    with _as_damaged():
        book: Any = openpyxl.load_workbook(
            _without_padding(file), read_only=True, data_only=True, keep_links=False
        )
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # Many programs state the dimensions wrongly.
                rows = _rows(sheet.iter_rows(values_only=True), count)
                sheets.append(Worksheet(sheet.title, rows))
    return sheets


def _without_padding(file: IO[bytes]) -> IO[bytes]:
    """Copy an xlsx without its empty cells, and with the usual namespaces.

    Formatting a whole row or column can store a million empty cells, each slow to read.
    """
    from zipfile import ZipFile

    archive, trimmed = ZipFile(file), io.BytesIO()
    with ZipFile(trimmed, "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            data = archive.read(name)
            for strict, usual in _STRICT_NAMES.items():
                data = data.replace(strict, usual)
            if "worksheets/" in name:
                last_value = max(data.rfind(b"</v>"), data.rfind(b"</is>"), 0)
                end, rest = data.find(b"</row>", last_value), data.rfind(b"</sheetData>")
                if 0 < end < rest:
                    data = data[:end] + b"</row>" + data[rest:]
                data = _EMPTY_CELLS.sub(b"", data)
            copy.writestr(name, data)
    return trimmed


def xls_sheets(data: bytes) -> list[Worksheet]:
    import xlrd

    def value(cell: Any) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(cell.value, book.datemode)
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[cell.value]
        return cell.value

    count = CellCount()
    with _as_damaged():
        book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), ragged_rows=True)
        return [
            Worksheet(sheet.name, _rows(([*map(value, row)] for row in sheet.get_rows()), count))
            for sheet in book.sheets()
            if not sheet.visibility
        ]


def ods_sheets(content: IO[bytes]) -> list[Worksheet]:
    from defusedxml.ElementTree import iterparse

    count, sheets, rows, line = CellCount(), [], list[Row](), 1
    with _as_damaged():
        for _, element in iterparse(content):
            if element.tag == f"{_TABLE}table-row":
                repeats = _repeats(element, "rows", _MOST_ROWS)
                if cells := _ods_cells(element, count):
                    count.add(len(cells) * (repeats - 1))
                    rows += (Row(line + each, cells) for each in range(repeats))
                line += repeats
                element.clear()
            elif element.tag == f"{_TABLE}table":
                sheets.append(Worksheet(element.get(f"{_TABLE}name", ""), rows))
                rows, line = [], 1
                element.clear()
    return sheets


def _ods_cells(row: "Element", count: CellCount) -> list[str]:
    cells: list[str] = []
    blanks = 0
    for cell in row:
        repeats = _repeats(cell, "columns", _MOST_COLUMNS)
        if text := _ods_text(cell):
            count.add(blanks + repeats)
            cells += [""] * blanks + [text] * repeats
            blanks = 0
        else:
            blanks += repeats
    return cells


def _repeats(element: "Element", what: str, most: int) -> int:
    return max(1, min(int(element.get(f"{_TABLE}number-{what}-repeated", "1")), most))


def _ods_text(cell: "Element") -> str:
    if day := cell.get(f"{_OFFICE}date-value"):
        return day.replace("T", " ").removesuffix(" 00:00:00")
    if cell.get(f"{_OFFICE}value-type") in ("float", "percentage", "currency"):
        return _text(float(cell.get(f"{_OFFICE}value", "")))
    for space in cell.iter(f"{_TEXT}s"):
        space.text = " "
    # A comment's paragraphs are deeper down, and so are left out.
    return " ".join("".join(each.itertext()) for each in cell.findall(f"{_TEXT}p")).strip()


def _rows(values: Iterable[Sequence[object]], count: CellCount) -> list[Row]:
    rows = []
    for line, row in enumerate(values, start=1):
        count.add(len(row) or 1)
        cells = [*map(_text, row)]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(line, cells))
    return rows


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    return f"{value:.15g}" if isinstance(value, float) else as_written(value).strip()


@contextmanager
def _as_damaged() -> Iterator[None]:
    """Report any failure as a damaged file, and silence warnings.

    The libraries raise almost anything on a damaged file, and warn of styles that we ignore.
    """
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (InputError, ModuleNotFoundError, MemoryError):
        raise
    except Exception:
        raise format_texts.file_damaged().at("file") from None
