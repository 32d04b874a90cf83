"""The pairings of a round on info64. No page with results has been seen: see docs/formats.md."""

from collections.abc import Iterator, Sequence

from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger
from elocuente.formats.roster import EventGame
from elocuente.formats.sheets.cells import Row, heading
from elocuente.formats.tables import pairings
from elocuente.formats.tables.pairings import BoardColumns, PairingsPage
from elocuente.formats.tables.table import EventDetails, FoundTable, TableReader


def _boards(header: Row, sample: Sequence[Row]) -> BoardColumns | None:
    """Find info64's columns, known in any language by two ratings headed FIDE after the board."""
    starts_with_board = pairings.COLUMNS.get(heading(header.cell(0))) == "board"
    is_marked = starts_with_board and [*map(str.upper, header.cells)].count("FIDE") == 2
    return pairings.headed_boards(header) if is_marked else None


def _read(
    table: FoundTable, boards: BoardColumns, options: ReadOptions, ledger: Ledger
) -> Iterator[EventGame]:
    return PairingsPage(table, boards, EventDetails(), options).games(ledger)


READER = TableReader(Format.PAIRINGS_PAGE, _boards, _read)
