"""Columns of names that a layout does not use. Those people may have played."""

from collections.abc import Iterator, Sequence, Set

from elocuente.core.text import folded
from elocuente.formats.sheets.cells import FIRST_ROWS, Row
from elocuente.formats.sheets.results.sides import may_be_name, names_people

_MOST_COLUMNS = 100


def spare_name_columns(
    header: Sequence[str], body: Sequence[Row], players: Set[int], used: Set[int]
) -> Iterator[int]:
    """By the header, or by holding the names of those who play in other rows."""
    playing = [{folded(row.cell(at)) for at in players} for row in body]
    everyone = set[str]().union(*playing)
    for at, title in enumerate(header[:_MOST_COLUMNS]):
        if at in used:
            continue
        cells = [folded(row.cell(at)) for row in body]
        others = [
            cell for cell, own in zip(cells, playing, strict=True) if cell and cell not in own
        ]
        names = [*filter(may_be_name, others)]
        # Under no header, it may be the right half of a merged one.
        is_beside = not title and at - 1 in players and len(names) > len(body) / 2
        is_known = sum(name in everyone for name in names) > len(names) / 4
        is_filled_below = not any(cells) and len(body) > FIRST_ROWS / 2
        if is_known or is_beside or ((others or is_filled_below) and names_people(title)):
            yield at
