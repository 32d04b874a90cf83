"""The pairings and results of an individual event on chess-results."""

import re
from collections.abc import Iterator, Sequence

from elocuente.core.text import quoted
from elocuente.formats.chess_results.event_details import event_details
from elocuente.formats.chess_results.pastes import without_flag_breaks
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger
from elocuente.formats.roster import EventGame
from elocuente.formats.sheets.cells import Row
from elocuente.formats.tables import pairings
from elocuente.formats.tables import table as tables
from elocuente.formats.tables.pairings import Boards, PairingsPage
from elocuente.formats.tables.table import FoundTable, TableReader
from elocuente.formats.tables.texts import rating_column_guessed

_RESULT = r"[10½+-] - [10½+-]"


def _boards(header: Row, sample: Sequence[Row]) -> Boards | None:
    """Its mark is a column with no header, for the title, before each name."""
    if len(header.cells) < 6 or header.cells.count("") < 2 or not sample:
        return None
    boards = pairings.headed_boards(header) or _shaped(header, sample)
    if boards is None or not sample[0].cell(0).isdecimal():
        return None
    is_marked = not any(header.cell(seat.name - 1) for seat in boards.seats)
    return boards if is_marked and boards.first.name < boards.result < boards.second.name else None


def _shaped(header: Row, sample: Sequence[Row]) -> Boards | None:
    headed = [at for at, cell in enumerate(header.cells[:100]) if cell and not cell[0].isdigit()]
    results = (at for at in headed if any(re.fullmatch(_RESULT, row.cell(at)) for row in sample))
    if (result := next(results, None)) is None:
        return None
    sides = [at for at in headed if at < result], [at for at in headed if at > result]
    white, black = (tables.name_column(sample, side) for side in sides)
    if white is None or black is None:
        return None
    boards = pairings.boards_with(header, (white, black), result)
    for seat, side in zip(boards.seats, sides, strict=True):
        if not seat.ratings and (at := tables.rating_column(header, sample, side)) is not None:
            seat.ratings["rating"] = at
            boards = boards._replace(notes=(rating_column_guessed(quoted(header.cell(at))),))
    return boards


def _read(
    table: FoundTable, boards: Boards, options: ReadOptions, ledger: Ledger
) -> Iterator[EventGame]:
    details = event_details(table.above, options.date_order)
    return PairingsPage(without_flag_breaks(table), boards, details, options).games(ledger)


READER = TableReader(Format.PAIRINGS_PAGE, _boards, _read)
