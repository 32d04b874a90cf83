"""The pairings of a round, as the program Swiss Master publishes them."""

from collections.abc import Iterator, Sequence

from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger
from elocuente.formats.roster import EventGame
from elocuente.formats.sheets.cells import Row, heading
from elocuente.formats.tables import pairings
from elocuente.formats.tables.pairings import BoardColumns, PairingsPage
from elocuente.formats.tables.table import EventDetails, FoundTable, TableReader

_UNPAIRED = {"pair alloc bye": "1", "bye": "1", "half point bye": "½", "absent": "0"}


def _boards(header: Row, sample: Sequence[Row]) -> BoardColumns | None:
    """Find Swiss Master's columns, known by a column headed Flags for each player."""
    is_marked = header.cells.count("Flags") == 2
    return pairings.headed_boards(header) if is_marked else None


def _read(
    table: FoundTable, boards: BoardColumns, options: ReadOptions, ledger: Ledger
) -> Iterator[EventGame]:
    rows = (each for row in table.below for each in _as_boards(row, boards))
    return PairingsPage(table._replace(below=rows), boards, EventDetails(), options).games(ledger)


def _as_boards(row: Row, boards: BoardColumns) -> Iterator[Row]:
    """Yield a board's row as it is, or a row for each player in a row that lists a kind of bye."""
    score = _UNPAIRED.get(heading(row.cell(0)))
    if score is None or any(row.cells[2:]):
        yield row
        return
    for name in filter(str.strip, row.cell(1).split(";")):
        cells = {boards.first.name: name.strip(), boards.result: score}
        yield Row(row.line, [cells.get(at, "") for at in range(max(cells) + 1)])


READER = TableReader(Format.PAIRINGS_PAGE, _boards, _read)
