"""The header that marks a sheet as a player's record. `records/sheet.py` reads its rows."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from elocuente.formats.sheets import cells
from elocuente.formats.sheets.cells import Row

TITLES = ("Elocuente season", "Elocuente temporada")
_TITLE = re.compile(rf"(?:{'|'.join(map(cells.heading, TITLES))}) (\d{{1,4}})")
_MOST_COLUMNS = 200


class RecordSheet(NamedTuple):
    version: int
    header: Row
    kinds: int  # the column under the title, whose cells say what each row is
    rows: Sequence[Row] = ()


def find_record(first: Sequence[Row]) -> RecordSheet | None:
    for row in first:
        for place, cell in enumerate(row.cells[:_MOST_COLUMNS]):
            if title := cell[:1] in ("E", "e") and _TITLE.fullmatch(cells.heading(cell[:100])):
                return RecordSheet(int(title[1]), row, place)
    return None
