"""Sides and sets that a sheet spreads over several columns, each brought into one cell."""

from collections.abc import Iterable, Iterator

from elocuente.formats.sheets.cells import Prose, RawRow
from elocuente.formats.sheets.results.layout import Layout
from elocuente.formats.words import is_nobody

BETWEEN_PARTNERS = " / "


def joined_rows(rows: Iterable[RawRow], layout: Layout) -> Iterator[RawRow]:
    result, white = layout.columns.get("result"), layout.columns["white"]
    for line, written in rows:
        cells = [cell.strip() for cell in written]
        is_header = bool(layout.header) and cells[: white + 1] == [*layout.header[: white + 1]]
        if isinstance(written, Prose) or is_header or sum(map(bool, cells)) < 2:
            yield line, written
            continue
        for first, others in layout.spread.items():
            parts = [cells[at] for at in (first, *others) if at < len(cells) and cells[at]]
            filled = [each for each in parts if not is_nobody(each)] or parts[:1]
            if first == white and layout.writer:
                filled = [layout.writer, *(each for each in filled if not is_nobody(each))]
            if first < len(cells):
                cells[first] = (", " if first == result else BETWEEN_PARTNERS).join(filled)
        yield line, cells
