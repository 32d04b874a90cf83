"""Rows of cells from delimited text or from Python, and helpers for single cells and headers."""

import csv
import io
import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, dropwhile, islice
from typing import Any, NamedTuple, Protocol

from elocuente.core.text import as_written, folded, quoted
from elocuente.formats.sheets import texts

FIRST_ROWS = 200  # how many rows are read to tell a table's kind and layout

_DELIMITERS = "\t;,|"
_SAMPLE_CHARACTERS = 20_000
_SAMPLE_ROWS = 100
_TOTALS = ("total", "totals", "totales", "sum", "suma", "average", "media", "promedio")
_BLANKS = frozenset(("", "-", "--", "?", "()", "na", "n/a", "nan", "null", "none", "nat", "#n/a"))
_PGN_TAG = re.compile(r'\s*\[[A-Z]\w{1,30}\s+"')

RawRow = tuple[int, Sequence[str]]  # a line number and its cells


class Row(NamedTuple):
    line: int
    cells: Sequence[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    @property
    def filled_count(self) -> int:
        return sum(map(bool, self.cells))


class ProseCells(list[str]):
    """The cells of a row that is outside any table: a heading or a paragraph of a saved page."""


def delimited_rows(text: str) -> Iterator[Row]:
    return filled_rows(raw_rows([text], find_delimiter(text)))


def text_rows(blocks: Iterable[str], head: str) -> Iterator[RawRow]:
    """Return the rows of a delimited text, whose delimiter is found from its start, `head`."""
    outer = find_delimiter(head) if not _is_resaved(head) else ";"
    rows = raw_rows(blocks, outer)
    inner = _inner_delimiter([*islice(filled_rows(raw_rows([head], outer)), _SAMPLE_ROWS)])
    return (_split_again(row, inner) for row in rows) if inner and inner != outer else rows


def spaced_rows(text: str) -> list[Row]:
    """Return the rows of a table with blanks or colons between cells, or none if it is uneven."""
    lines = [(n, line.strip()) for n, line in enumerate(text.split("\n"), start=1) if line.strip()]
    for separator in (r" {2,}", r" +", ":"):
        widths = Counter(len(re.split(separator, line)) for _, line in lines[:_SAMPLE_ROWS])
        for width, count in widths.most_common(1):
            if width > 2 and count > max(0.9 * widths.total(), 1):
                return [Row(n, [*map(str.strip, re.split(separator, line))]) for n, line in lines]
    return []


def unpacked(rows: Sequence[Row]) -> Sequence[Row]:
    """Split the rows again if each has a whole line in its first cell.

    A spreadsheet does that to a file when it expects another delimiter.
    """
    inner = _inner_delimiter(rows[:_SAMPLE_ROWS])
    return [*filled_rows(_split_again(row, inner) for row in rows)] if inner else rows


def _is_resaved(head: str) -> bool:
    """Tell whether a spreadsheet has saved comma-separated lines with semicolons after them."""
    lines = [line for line in head[:_SAMPLE_CHARACTERS].split("\n")[:-1] if line]
    return bool(lines) and all(
        re.fullmatch(r"[^;]*,[^;]*;+", line) for line in lines[:_SAMPLE_ROWS]
    )


def _inner_delimiter(rows: Sequence[Row]) -> str | None:
    """Return the delimiter inside the first cells, if each of them holds a whole row."""
    if len(rows) < 2 or any(row.filled_count > 1 or not row.cell(0) for row in rows):
        return None
    delimiter = find_delimiter("\n".join(row.cell(0) for row in rows))
    return delimiter if all(row.cell(0).count(delimiter) > 1 for row in rows) else None


def _split_again(row: RawRow, delimiter: str) -> RawRow:
    line, cells = row
    text = delimiter.join(filter(None, cells)).replace("\n", " ")
    return line, next((cells for _, cells in raw_rows([text], delimiter)), [])


def pasted_rows(text: str) -> list[Row]:
    """Split pasted text at tabs and line ends, so that a quotation mark cannot hide other rows."""
    lines = enumerate(text.split("\n"), start=1)
    return [Row(n, [*map(_unquoted, line.split("\t"))]) for n, line in lines if line.strip()]


def _unquoted(cell: str) -> str:
    cell = cell.strip()
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
    return cell[1:-1].replace('""', '"').strip() if is_quoted else cell


def filled_rows(rows: Iterable[RawRow]) -> Iterator[Row]:
    """Yield the rows that are not empty, with their cells stripped."""
    for row in rows:
        if isinstance(row, Row):  # from a page or a workbook, and clean already
            yield row
            continue
        line, cells = row
        stripped = [cell.strip() for cell in cells]
        if any(stripped) and not (line == 1 and stripped[0].startswith("sep=")):
            yield Row(line, stripped)


def rows_below(header: Row, rows: Iterable[Row], most: int) -> list[Row]:
    """Return the rows below the header: up to `most`, and one more so that a caller can refuse."""
    return list(islice(dropwhile(header.__ne__, rows), 1, most + 2))


def raw_rows(blocks: Iterable[str], delimiter: str) -> Iterator[RawRow]:
    """Yield every row as it is written, from blocks of whole lines."""
    lines = chain.from_iterable(map(io.StringIO, blocks))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            last = reader.line_num
            if last != line and _swallows_rows(cells, delimiter):
                raise texts.quote_not_closed().at(line=line)
            yield line, cells
            line = last + 1
    except csv.Error:
        raise texts.cell_too_long(limit=csv.field_size_limit()).at(line=line) from None


def _swallows_rows(cells: Sequence[str], delimiter: str) -> bool:
    """Tell whether an unclosed quotation mark has drawn the next rows into a cell.

    A remark may run over several lines too, but its lines do not look like rows.
    """
    remarks = (cell for cell in cells if not holds_pgn(cell))
    inner_lines = (line for cell in remarks for line in cell.split("\n")[1:])
    return any(line.count(delimiter) >= max(1, len(cells) - 1) for line in inner_lines)


def holds_pgn(cell: str) -> bool:
    return _PGN_TAG.match(cell) is not None


def find_delimiter(text: str) -> str:
    """Return the delimiter that splits the most rows alike.

    The comma loses ties, since it is also found in names and in 0,5.
    """
    if stated := re.match(r'"?sep=([^\n" ])', text):
        return stated[1]

    def widths(delimiter: str) -> Counter[int]:
        rows = csv.reader(io.StringIO(text[:_SAMPLE_CHARACTERS]), delimiter=delimiter)
        return Counter(len(row) for row in islice(rows, _SAMPLE_ROWS) if len(row) > 1)

    def rows_alike(delimiter: str) -> int:
        # Rows that have lost their empty last cells still count for their delimiter.
        split = splits[delimiter]
        return split.total() + max(split.values(), default=0) * (delimiter != ",")

    splits = {delimiter: widths(delimiter) for delimiter in _DELIMITERS}
    best = max(_DELIMITERS, key=rows_alike)
    lines = list(filter(str.strip, text[:_SAMPLE_CHARACTERS].split("\n")[:_SAMPLE_ROWS]))
    for width, count in splits[","].most_common(1):
        splits_all = count >= len(lines) and best not in lines[0]
        if count > splits[best].total() and (splits_all or width > max(splits[best])):
            return ","  # The other delimiter is only inside some column's values.
    return best


@lru_cache(maxsize=1 << 12)
def heading(cell: str) -> str:
    """Return a header cell in the form for look-ups: `Opponent_Rating ` is `opponent rating`."""
    return " ".join(re.sub(r"[_.:()]|(?<=\w)-(?=\w)", " ", folded(cell)).split())


def unknown_headings(header: Row, known: Container[str]) -> Iterator[str]:
    return (cell for cell in header.cells if cell and heading(cell) not in known)


def synonyms(**meanings: str) -> dict[str, str]:
    """Turn `meaning="a heading, another"` into a dictionary from each heading to its meaning."""
    return {
        name: meaning
        for meaning, names in meanings.items()
        for name in (heading(meaning), *names.split(", "))
    }


def find_columns(cells: Iterable[str], known: Mapping[str, str]) -> dict[str, list[int]]:
    """Return, for each meaning, the indexes of the columns whose header has that meaning."""
    columns: dict[str, list[int]] = {}
    for index, cell in enumerate(cells):
        if meaning := known.get(heading(cell)):
            columns.setdefault(meaning, []).append(index)
    return columns


def first_columns(cells: Iterable[str], known: Mapping[str, str]) -> dict[str, int]:
    """Return each meaning's first column. In a site's table, a second such column is no mistake."""
    return {meaning: indexes[0] for meaning, indexes in find_columns(cells, known).items()}


def only_column(columns: Mapping[str, Sequence[int]], meaning: str, header: Row) -> int | None:
    """Return the column with that meaning, or None. Raise an error if there are several."""
    indexes = columns.get(meaning, ())
    if len(indexes) > 1:
        names = tuple(quoted(header.cell(index)) for index in indexes)
        raise texts.columns_alike(names=names).at("columns", line=header.line)
    return indexes[0] if indexes else None


def check_width(row: Row, header: Row) -> None:
    """Refuse a row wider than the header: an unquoted `0,5` adds a cell, and would be read as 0."""
    if any(row.cells[len(header.cells) :]):
        raise texts.too_many_cells(len(row.cells), expected=len(header.cells)).at(line=row.line)


def is_blank(cell: str) -> bool:
    return len(cell) < 5 and cell.casefold() in _BLANKS


def is_total(cell: str) -> bool:
    return heading(cell) in _TOTALS


def is_prose(row: Row) -> bool:
    """Tell whether a row is text around a table, such as its legend.

    A single cell that starts with a digit is not prose, but a row that has lost its tabs.
    """
    return isinstance(row.cells, ProseCells) or (
        row.filled_count == 1 and not row.text[0].isdigit()
    )


def unguarded(cell: str) -> str:
    """Remove the apostrophe that keeps a spreadsheet from taking a cell for a formula."""
    return cell[1:] if cell[:1] == "'" and cell.lstrip("'")[:1] in ("=", "+", "-", "@") else cell


def plain_number(cell: str) -> str:
    """Write out a number that a spreadsheet shows as `1.85E+03`. Other cells stay as they are."""
    if re.fullmatch(r"\d(?:[.,]\d{1,15})?[eE][+-]0?\d", cell.strip()):
        return f"{float(cell.replace(',', '.')):.15g}"
    return cell


class Frame(Protocol):
    """A data frame. The library turns it into mappings, so only a type checker ever sees one."""

    def head(self) -> object: ...


# Rows from Python: mappings keyed by a sheet's headers, or (white, black, result) tuples.
Rows = Sequence[Mapping[str, Any] | tuple[Any, ...]] | Frame


class GivenRows:
    """Rows that were passed from Python, as mappings or as tuples, and not read from a file."""

    def __init__(self, rows: Sequence[Any]) -> None:
        self._rows, self._keys = rows, None
        if all(isinstance(row, Mapping) for row in rows):
            self._keys = tuple(dict.fromkeys(key for row in rows for key in row))
        elif not all(isinstance(row, tuple) for row in rows):
            raise TypeError("rows must be all mappings or all tuples")

    @property
    def has_header(self) -> bool | None:
        """Whether the first row is a header, or None if the other rows must tell.

        A header has only words, but so may a game.
        """
        if self._keys is not None:
            return True
        cells = map(as_cell, self._rows[0])
        return False if any(cell and not any(map(str.isalpha, cell)) for cell in cells) else None

    def rows(self, first_line: int = 1) -> Iterator[RawRow]:
        """Return the rows as text. Mappings are preceded by a header of their keys."""
        table: Iterable[Iterable[object]] = self._rows
        if self._keys is not None:
            table = chain([self._keys], (map(row.get, self._keys) for row in self._rows))
        return ((line, [*map(as_cell, row)]) for line, row in enumerate(table, first_line))


def as_cell(value: object) -> str:
    if isinstance(value, list | tuple):  # the players of a side
        return " / ".join(map(as_cell, value))
    if isinstance(value, float) and value.is_integer():
        return f"{value:.0f}"  # One blank makes pandas hold a column of ids as floats.
    return "" if is_empty(value) else as_written(value).strip()


def is_empty(value: object) -> bool:
    """Tell whether a value is None, or the NaN, NA or NaT of a data frame's empty cell."""
    marks = ("nan", "<NA>", "NaT")
    return value is None or (not isinstance(value, str) and as_written(value) in marks)
