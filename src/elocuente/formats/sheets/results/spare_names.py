"""Columns of names that a layout does not use. Those people may have played."""

from collections.abc import Iterator, Sequence, Set

from elocuente.core.reasons import Note
from elocuente.core.text import folded, quoted
from elocuente.formats.sheets import texts
from elocuente.formats.sheets.cells import FIRST_ROWS, Row
from elocuente.formats.sheets.results.sides import names_people

_MOST_COLUMNS = 100


def spare_name_columns(
    header: Sequence[str], body: Sequence[Row], players: Set[int], used: Set[int]
) -> Iterator[Note]:
    """By the header, or by holding the names of those who play in other rows."""
    playing = [{folded(row.cell(at)) for at in players} for row in body]
    everyone = set[str]().union(*playing)
    for at, title in enumerate(header[:_MOST_COLUMNS]):
        if at in used:
            continue
        cells = ((folded(row.cell(at)), own) for row, own in zip(body, playing, strict=True))
        names = [n for n, own in cells if n not in own and any(map(str.isalpha, n))]
        # Under no header, it may be the right half of a merged one.
        is_beside = not title and at - 1 in players and len(names) > len(body) / 2
        is_known = sum(name in everyone for name in names) > len(names) / 4
        # In a long sheet, it may be filled only below the rows that are looked at.
        is_filled = len(body) > FIRST_ROWS / 2 or any(row.cell(at) for row in body)
        if is_known or is_beside or (is_filled and names_people(title)):
            yield texts.name_column_unused(number=at + 1, title=quoted(title or "…"))
