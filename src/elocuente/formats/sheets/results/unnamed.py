"""The layout of a results sheet with no header: by its shape, or by position."""

from collections.abc import Callable, Sequence

from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.sheets import texts
from elocuente.formats.sheets.cells import Row
from elocuente.formats.sheets.results.layout import Layout, accepts, completed
from elocuente.formats.sheets.results.values import (
    sheet_outcome,
)
from elocuente.formats.typed.dates import looks_like_date
from elocuente.formats.typed.values import decimal_number


def shape_layout(rows: Sequence[Row], options: ReadOptions) -> Layout | None:
    """For a sheet with no header: two names and a result, with or without a date."""
    body = [row for row in rows if row.filled_count > 1]
    width = max((len(row.cells) for row in body), default=0)
    filled = {
        index: cells
        for index in range(min(width, 10))
        if (cells := [row.cell(index) for row in body if row.cell(index)])
    }
    kinds = {index: _column_kind(cells) for index, cells in filled.items()}
    if sorted(kind for kind in kinds.values() if kind != "date") != ["name", "name", "result"]:
        return None
    sides = iter(("white", "black"))
    meanings = {index: next(sides) if kind == "name" else kind for index, kind in kinds.items()}
    columns = {meaning: index for index, meaning in meanings.items()}
    if len(columns) < len(meanings):
        return None
    names = [meanings.get(index, "-") for index in range(max(meanings) + 1)]
    guessed = texts.columns_guessed(columns=",".join(names))
    layout = Layout(columns, len(names), rows.index(body[0]), notes=(guessed,))
    return completed(layout, rows, options)


def layout_by_position(first: Row) -> Layout | None:
    """For Python's tuples, whose players may be numbers: a date, if any, then the usual three."""
    names = ("date", "white", "black", "result")[-len(first.cells) :]
    columns = {name: index for index, name in enumerate(names)}
    return Layout(columns, len(names), 0) if len(first.cells) in (3, 4) else None


def _column_kind(cells: Sequence[str]) -> str:
    """Most cells decide, so that one slip gets its own message; but never against the first."""
    tests: dict[str, Callable[[str], bool]] = {
        "result": lambda cell: accepts(sheet_outcome, cell) or cell == "D",
        "date": looks_like_date,
        "name": lambda cell: any(map(str.isalpha, cell)) and decimal_number(cell) is None,
    }
    for kind, passes in tests.items():
        if sum(map(passes, cells)) > 0.8 * len(cells):
            return kind if passes(cells[0]) else "unknown"
    return "unknown"
