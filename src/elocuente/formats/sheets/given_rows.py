"""Rows that Python code passes. They are read as a sheet's are, and never written out as text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, Protocol

from elocuente.core.text import as_written
from elocuente.formats.sheets.cells import RawRow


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
