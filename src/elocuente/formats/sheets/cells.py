"""Rows of cells from delimited text, and the columns that a header names."""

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

FIRST_ROWS = 200  # those from which a table's kind and layout are told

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
    """The cells of a row that is no table's: a heading or a paragraph of a saved page."""


def delimited_rows(text: str) -> Iterator[Row]:
    return filled_rows(raw_rows([text], find_delimiter(text)))


def text_rows(blocks: Iterable[str], head: str) -> Iterator[RawRow]:
    """Return the rows of a text that starts with `head`."""
    outer = find_delimiter(head) if not _is_resaved(head) else ";"
    rows = raw_rows(blocks, outer)
    inner = _inner_delimiter([*islice(filled_rows(raw_rows([head], outer)), _SAMPLE_ROWS)])
    return (_split(row, inner) for row in rows) if inner and inner != outer else rows


def spaced_rows(text: str) -> list[Row]:
    """Return the rows of a table with blanks or colons between its cells, if they are even."""
    lines = [(n, line.strip()) for n, line in enumerate(text.split("\n"), start=1) if line.strip()]
    for sign in (r" {2,}", r" +", ":"):
        widths = Counter(len(re.split(sign, line)) for _, line in lines[:_SAMPLE_ROWS])
        for width, count in widths.most_common(1):
            if width > 2 and count > max(0.9 * widths.total(), 1):
                return [Row(n, [*map(str.strip, re.split(sign, line))]) for n, line in lines]
    return []


def unpacked(rows: Sequence[Row]) -> Sequence[Row]:
    """A spreadsheet that expects another delimiter puts each whole line in the first column."""
    inner = _inner_delimiter(rows[:_SAMPLE_ROWS])
    return [*filled_rows(_split(row, inner) for row in rows)] if inner else rows


def _is_resaved(head: str) -> bool:
    lines = [line for line in head[:_SAMPLE_CHARACTERS].split("\n")[:-1] if line]
    return bool(lines) and all(
        re.fullmatch(r"[^;]*,[^;]*;+", line) for line in lines[:_SAMPLE_ROWS]
    )


def _inner_delimiter(rows: Sequence[Row]) -> str | None:
    if len(rows) < 2 or any(row.filled_count > 1 or not row.cell(0) for row in rows):
        return None
    delimiter = find_delimiter("\n".join(row.cell(0) for row in rows))
    return delimiter if all(row.cell(0).count(delimiter) > 1 for row in rows) else None


def _split(row: RawRow, delimiter: str) -> RawRow:
    line, cells = row
    text = delimiter.join(filter(None, cells)).replace("\n", " ")
    return line, next((cells for _, cells in raw_rows([text], delimiter)), [])


def pasted_rows(text: str) -> list[Row]:
    """A paste has tabs between its cells, and a quotation mark in it hides no other row."""
    lines = enumerate(text.split("\n"), start=1)
    return [Row(n, [*map(_unquoted, line.split("\t"))]) for n, line in lines if line.strip()]


def _unquoted(cell: str) -> str:
    cell = cell.strip()
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
    return cell[1:-1].replace('""', '"').strip() if is_quoted else cell


def filled_rows(rows: Iterable[RawRow]) -> Iterator[Row]:
    """The rows that are not empty, with their cells stripped."""
    for row in rows:
        if isinstance(row, Row):  # from a page or a workbook, and clean already
            yield row
            continue
        line, cells = row
        stripped = [cell.strip() for cell in cells]
        if any(stripped) and not (line == 1 and stripped[0].startswith("sep=")):
            yield Row(line, stripped)


def rows_below(header: Row, rows: Iterable[Row], most: int) -> list[Row]:
    """With one more than `most` if there are more, so that the caller can refuse them."""
    return list(islice(dropwhile(header.__ne__, rows), 1, most + 2))


def raw_rows(blocks: Iterable[str], delimiter: str) -> Iterator[RawRow]:
    """Every row as it is written, from blocks of whole lines."""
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
    """A remark may run over several lines, but its lines do not look like rows."""
    remarks = (cell for cell in cells if not holds_pgn(cell))
    inner_lines = (line for cell in remarks for line in cell.split("\n")[1:])
    return any(line.count(delimiter) >= max(1, len(cells) - 1) for line in inner_lines)


def holds_pgn(cell: str) -> bool:
    return _PGN_TAG.match(cell) is not None


def find_delimiter(text: str) -> str:
    """The one that splits most rows alike. The comma loses ties: it is also in names and 0,5."""
    if stated := re.match(r'"?sep=([^\n" ])', text):
        return stated[1]

    def widths(delimiter: str) -> Counter[int]:
        rows = csv.reader(io.StringIO(text[:_SAMPLE_CHARACTERS]), delimiter=delimiter)
        return Counter(len(row) for row in islice(rows, _SAMPLE_ROWS) if len(row) > 1)

    def rows_alike(delimiter: str) -> int:
        # Rows that lose their empty last cells still speak for their delimiter.
        split = splits[delimiter]
        return split.total() + max(split.values(), default=0) * (delimiter != ",")

    splits = {delimiter: widths(delimiter) for delimiter in _DELIMITERS}
    best = max(_DELIMITERS, key=rows_alike)
    lines = list(filter(str.strip, text[:_SAMPLE_CHARACTERS].split("\n")[:_SAMPLE_ROWS]))
    for width, count in splits[","].most_common(1):
        splits_all = count >= len(lines) and best not in lines[0]
        if count > splits[best].total() and (splits_all or width > max(splits[best])):
            return ","  # The other sign is only inside some column's values.
    return best


@lru_cache(maxsize=1 << 12)
def heading(cell: str) -> str:
    """A header cell in the form in which it is looked up: `Opponent_Rating ` is one name."""
    return " ".join(re.sub(r"[_.:()]|(?<=\w)-(?=\w)", " ", folded(cell)).split())


def unknown_headings(header: Row, known: Container[str]) -> Iterator[str]:
    return (cell for cell in header.cells if cell and heading(cell) not in known)


def synonyms(**meanings: str) -> dict[str, str]:
    """From `meaning="a heading, another"` to a look-up by heading."""
    return {
        name: meaning
        for meaning, names in meanings.items()
        for name in (heading(meaning), *names.split(", "))
    }


def find_columns(cells: Iterable[str], known: Mapping[str, str]) -> dict[str, list[int]]:
    """For each meaning, the columns whose header has it."""
    columns: dict[str, list[int]] = {}
    for index, cell in enumerate(cells):
        if meaning := known.get(heading(cell)):
            columns.setdefault(meaning, []).append(index)
    return columns


def first_columns(cells: Iterable[str], known: Mapping[str, str]) -> dict[str, int]:
    """For a site's table, where a later column with the same meaning is no mistake."""
    return {meaning: found[0] for meaning, found in find_columns(cells, known).items()}


def only_column(columns: Mapping[str, Sequence[int]], meaning: str, header: Row) -> int | None:
    found = columns.get(meaning, ())
    if len(found) > 1:
        names = tuple(quoted(header.cell(index)) for index in found)
        raise texts.columns_alike(names=names).at("columns", line=header.line)
    return found[0] if found else None


def check_width(row: Row, header: Row) -> None:
    """An unquoted `0,5` in a comma-separated file adds a cell, and would be read as 0."""
    if any(row.cells[len(header.cells) :]):
        raise texts.too_many_cells(len(row.cells), expected=len(header.cells)).at(line=row.line)


def is_blank(cell: str) -> bool:
    return len(cell) < 5 and cell.casefold() in _BLANKS


def is_total(cell: str) -> bool:
    return heading(cell) in _TOTALS


def is_prose(row: Row) -> bool:
    """Words around a table, such as its legend. A row that lost its tabs starts with a digit."""
    return isinstance(row.cells, ProseCells) or (
        row.filled_count == 1 and not row.text[0].isdigit()
    )


def unguarded(cell: str) -> str:
    """An apostrophe may have kept a spreadsheet from taking it for a formula."""
    return cell[1:] if cell[:1] == "'" and cell.lstrip("'")[:1] in ("=", "+", "-", "@") else cell


def plain_number(cell: str) -> str:
    """A number that a spreadsheet shows as `1.85E+03`, in digits. Other cells stay as they are."""
    if re.fullmatch(r"\d(?:[.,]\d{1,15})?[eE][+-]0?\d", cell.strip()):
        return f"{float(cell.replace(',', '.')):.15g}"
    return cell


class Frame(Protocol):
    """A data frame. The library turns it into mappings, so only a type checker ever sees one."""

    def head(self) -> object: ...


# Mappings with a sheet's headers as keys, or (white, black, result) with no header.
Rows = Sequence[Mapping[str, Any] | tuple[Any, ...]] | Frame


class GivenRows:
    def __init__(self, rows: Sequence[Any]) -> None:
        self._rows, self._keys = rows, None
        if all(isinstance(row, Mapping) for row in rows):
            self._keys = tuple(dict.fromkeys(key for row in rows for key in row))
        elif not all(isinstance(row, tuple) for row in rows):
            raise TypeError("rows must be all mappings or all tuples")

    @property
    def has_header(self) -> bool | None:
        """None if the cells must tell. A header has only words, but so may a game."""
        if self._keys is not None:
            return True
        cells = map(as_cell, self._rows[0])
        return False if any(cell and not any(map(str.isalpha, cell)) for cell in cells) else None

    def rows(self, first_line: int = 1) -> Iterator[RawRow]:
        """The keys of mappings come first, as their header."""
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
    """A data frame has NaN, NA or NaT in its empty cells."""
    marks = ("nan", "<NA>", "NaT")
    return value is None or (not isinstance(value, str) and as_written(value) in marks)
