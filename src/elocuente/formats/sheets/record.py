"""The titles that mark a sheet as a player's record or a club's. Other modules read the rows."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from elocuente.formats.sheets import cells
from elocuente.formats.sheets.cells import Row

TITLES = ("Elocuente season", "Elocuente temporada")
_TITLE = re.compile(rf"(?:{'|'.join(map(cells.heading, TITLES))}) (\d{{1,4}})")
_CLUB = re.compile(r'(?:"?sep=.\S*\n)?[\s",;]*elocuente club (\d{1,4})\b', re.IGNORECASE)
_MOST_COLUMNS = 200


class RecordSheet(NamedTuple):
    """A sheet that holds a player's saved record, with the version that its title states."""

    version: int
    header: Row
    kinds: int  # the index of the column under the title, whose cells say what each row is
    rows: Sequence[Row] = ()


def find_record(first_rows: Sequence[Row]) -> RecordSheet | None:
    for row in first_rows:
        for place, cell in enumerate(row.cells[:_MOST_COLUMNS]):
            if title := cell[:1] in ("E", "e") and _TITLE.fullmatch(cells.heading(cell[:100])):
                return RecordSheet(int(title[1]), row, place)
    return None


def is_club(head: str) -> bool:
    return _CLUB.match(head) is not None


def club_delimiter(head: str) -> str:
    """Return the first delimiter in a club's file, whose rows differ too much in width to vote."""
    return delimiter[0] if (delimiter := re.search(r"[,;\t]", head)) else ","
