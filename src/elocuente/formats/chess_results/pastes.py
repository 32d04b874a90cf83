"""A browser breaks a copied row wherever a cell holds a flag, or a name beside its colour."""

import re
from collections.abc import Iterable, Iterator, Sequence

from elocuente.formats.sheets.cells import Row
from elocuente.formats.sheets.sections import is_round_heading
from elocuente.formats.tables.table import FoundTable

TEAM_BOARD = re.compile(r"\d{1,3}[./,]\d{1,2}")  # the match, and the board in it
_BROKEN_BOARD = re.compile(rf"^{TEAM_BOARD.pattern}\t[^\t\n]{{0,5}}\t+$", re.MULTILINE)


def without_flag_breaks(table: FoundTable) -> FoundTable:
    """Such a row stops short at an empty cell, where a whole one has the header's width."""
    return table._replace(below=_mended(table.below, table.header.cells))


def _mended(rows: Iterable[Row], header: Sequence[str]) -> Iterator[Row]:
    held: Row | None = None
    for row in rows:
        if held and not held.cells[-1] and len(held.cells) + len(row.cells) <= len(header):
            # After a break, the cell of someone with no title is lost.
            lost_title = not header[len(held.cells)] and not re.fullmatch(
                "[A-Z]{1,4}|", row.cell(0)
            )
            held = Row(held.line, [*held.cells, *[""] * lost_title, *row.cells])
            continue
        if held:
            yield held
        held = row
    if held:
        yield held


def has_broken_boards(text: str) -> bool:
    return _BROKEN_BOARD.search(text) is not None


def with_whole_boards(rows: Iterable[Row]) -> Iterator[Row]:
    """A team event's rows are broken before each of their two names, and a board's also after."""
    held: Row | None = None
    names_left, after_name = 0, False
    for row in rows:
        starts = _starts_row(row)
        if held and not starts and after_name:
            held, after_name = Row(held.line, [*held.cells, *row.cells]), False
        elif held and not starts and names_left and not held.cells[-1]:
            held, after_name = Row(held.line, [*held.cells[:-1], *row.cells]), not row.cells[1:]
            names_left -= 1
        else:
            if held:
                yield held
            held, names_left, after_name = row, 2 * starts, False
    if held:
        yield held


def _starts_row(row: Row) -> bool:
    first = row.cell(0)
    is_match = first[:1].isalpha() and first.endswith(".") and row.cell(1).isdecimal()
    return is_match or TEAM_BOARD.fullmatch(first) is not None or is_round_heading(first)
