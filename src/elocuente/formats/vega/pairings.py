"""Vega's pairings of a round, and its schedule of a round robin."""

from collections.abc import Iterator, Sequence

from elocuente.core.tournaments import Particulars
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger
from elocuente.formats.roster import EventGame
from elocuente.formats.sheets.cells import Row, heading, is_prose
from elocuente.formats.tables import pairings
from elocuente.formats.tables import table as tables
from elocuente.formats.tables.pairings import Boards, PairingsPage, Seat, Seated
from elocuente.formats.tables.table import FoundTable, TableReader
from elocuente.formats.vega import page, texts

_NUMBER_COLUMNS = ("nw", "idw")  # White's number, just before the result


def _boards(header: Row, sample: Sequence[Row]) -> Boards | None:
    """Its words may be translated, but its abbreviations are not."""
    headings = [*map(heading, header.cells[:20])]
    if {"bo", "white player", "black player"} <= {*headings}:
        return pairings.headed_boards(header)
    number = next((at for at, each in enumerate(headings) if each in _NUMBER_COLUMNS), None)
    if number is None or heading(header.cell(number + 2)) not in ("nb", "idb"):
        return None
    has_points = headings[number - 1] == "pts"
    names = number - 1 - has_points, number + 3 + has_points
    return pairings.boards_with(header, names, number + 1) if names[0] >= 0 else None


class _VegaPairings(PairingsPage):
    def seated(self, row: Row, seat: Seat) -> Seated:
        shown = page.shown_in(row.cell(seat.name))
        person = Particulars(
            shown.title, federation=page.federation_in(row.cell(seat.federation)) or None
        )
        return Seated(shown.name, tables.page_rating(shown.rating), person)


def _columns(header: Row, sample: Sequence[Row]) -> Boards | None:
    boards = _boards(header, sample)
    if boards and len(sample) > 1 and sample[0].text.isdecimal() and is_prose(sample[1]):
        raise texts.vega_page_pasted().at(line=sample[0].line)
    return boards


def _read(
    table: FoundTable, boards: Boards, options: ReadOptions, ledger: Ledger
) -> Iterator[EventGame]:
    details = page.event_details(table)
    return _VegaPairings(table, boards, details, page.day_first(options)).games(ledger)


READER = TableReader(Format.PAIRINGS_PAGE, _columns, _read)
