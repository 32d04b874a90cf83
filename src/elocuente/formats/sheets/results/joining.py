"""Sides and sets that a sheet spreads over several columns, each brought into one cell."""

from collections.abc import Iterable, Iterator

from elocuente.formats.sheets.cells import Prose, RawRow, Row
from elocuente.formats.sheets.results.layout import Layout
from elocuente.formats.words import is_nobody


def joined_rows(rows: Iterable[RawRow], layout: Layout) -> Iterator[RawRow]:
    white = layout.columns["white"]
    for line, written in rows:
        row = Row(line, cells := [cell.strip() for cell in written])
        is_header = bool(layout.header) and cells[: white + 1] == [*layout.header[: white + 1]]
        if isinstance(written, Prose) or is_header or row.filled_count < 2:
            yield line, written
            continue
        joined = {own[0]: _side(row, own, layout.writer * (white in own)) for own in layout.members}
        if layout.sets.sets:
            joined[layout.columns["result"]] = layout.sets.written(row)
        yield line, [joined.get(at, cell) for at, cell in enumerate(cells)]


def _side(row: Row, columns: Iterable[int], writer: str) -> str:
    """A cell may have a line for each player. A word for a bye counts only if it is alone."""
    names = [name.strip() for at in columns for name in row.cell(at).splitlines()]
    players = [name for name in (writer, *names) if name and not is_nobody(name)]
    return " / ".join(players or names[:1])
