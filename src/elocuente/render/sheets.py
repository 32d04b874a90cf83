"""Tables as CSV or xlsx. Numbers stay numbers, and text never becomes a formula."""

import csv
import datetime
import io
import re
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Any, NamedTuple

from elocuente.core.text import printable
from elocuente.formats.files.sources import writing
from elocuente.render.language import Words

SheetValue = str | int | float | Decimal | datetime.date | None

_FORMULA_STARTS = ("=", "+", "-", "@")
_NOT_IN_XML = re.compile("[\ud800-\udfff\ufffe\uffff]")
_NOT_IN_TITLE = re.compile(r"[\\*?:/\[\]']")
_LONGEST_TITLE = 31
_WIDEST_COLUMN = 100


class Sheet(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[SheetValue]] = ()


def as_csv(sheet: Sheet, say: Words) -> bytes:
    """Return a sheet as the CSV that Excel expects. Spanish has semicolons and decimal commas.

    Without the byte-order mark, Excel would not read it as UTF-8.
    """
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if say.point == "," else ",")
    for row in (sheet.columns, *sheet.rows):
        writer.writerow([_csv_cell(cell, say) for cell in row])
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(*sheets: Sheet) -> bytes:
    from zipfile import ZIP_DEFLATED, ZipFile

    from openpyxl import Workbook
    from openpyxl.writer.excel import ExcelWriter

    book = Workbook(write_only=True)
    content = io.BytesIO()
    with writing(tempfile.gettempdir()):  # openpyxl keeps each sheet in a temporary file.
        try:
            for sheet in sheets:
                title = _NOT_IN_TITLE.sub(" ", sheet.title)[:_LONGEST_TITLE]
                _fill(book.create_sheet(title), sheet)
            # `book.save` is avoided, since it leaves its archive open if it fails.
            with ZipFile(content, "w", ZIP_DEFLATED) as archive:
                ExcelWriter(book, archive).save()
        except BaseException:
            # Left open, a sheet would print a traceback when it is collected.
            for worksheet in book.worksheets:
                with suppress(Exception):
                    worksheet.close()
            raise
    return content.getvalue()


def escape_formula(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    text = _clean(text)
    return f"'{text}" if text.lstrip("' ").startswith(_FORMULA_STARTS) else text


def _csv_cell(cell: SheetValue, say: Words) -> str:
    if isinstance(cell, str):
        return escape_formula(cell)
    if isinstance(cell, datetime.date):
        return cell.isoformat()  # in every language, since programs read it
    return "" if cell is None else say.number(cell)


def _fill(worksheet: Any, sheet: Sheet) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    def typed(value: SheetValue, font: Font | None = None) -> object:
        if not isinstance(value, str):
            return value
        cell = WriteOnlyCell(worksheet, _clean(value))
        cell.data_type = "s"  # openpyxl takes "=1+1" for a formula and "#N/A" for an error
        if value.startswith(_FORMULA_STARTS):
            cell.quotePrefix = True  # so that it stays text when the cell is edited
        if font:
            cell.font = font
        return cell

    for number, column in enumerate(zip(sheet.columns, *sheet.rows, strict=True), start=1):
        longest = max(len(f"{c:g}" if isinstance(c, float) else str(c)) for c in column)
        width = min(longest + 4, _WIDEST_COLUMN)
        worksheet.column_dimensions[get_column_letter(number)].width = width
    worksheet.freeze_panes = "A2"
    worksheet.auto_filter.ref = f"A1:{get_column_letter(len(sheet.columns))}{len(sheet.rows) + 1}"
    worksheet.append([typed(title, Font(bold=True)) for title in sheet.columns])
    for row in sheet.rows:
        worksheet.append([typed(value) for value in row])


def _clean(text: str) -> str:
    return _NOT_IN_XML.sub("\ufffd", printable(text))
