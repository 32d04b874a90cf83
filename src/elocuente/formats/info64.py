"""The pairings of a round on info64. No page with results has been seen: see docs/formats.md."""

from collections.abc import Iterator, Sequence

from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger
from elocuente.formats.roster import EventGame
from elocuente.formats.sheets.cells import Row
from elocuente.formats.tables import pairings
from elocuente.formats.tables.pairings import Boards, PairingsPage
from elocuente.formats.tables.table import Details, FoundTable, TableReader


def _boards(header: Row, sample: Sequence[Row]) -> Boards | None:
    """Its mark is a column headed Ran. for each player."""
    is_marked = header.cells.count("Ran.") == 2
    return pairings.headed_boards(header) if is_marked else None


class _Info64Pairings(PairingsPage):
    lone_score_is_bye = False  # A bye has no Black, and a game might have White's score alone.


def _read(
    table: FoundTable, boards: Boards, options: ReadOptions, ledger: Ledger
) -> Iterator[EventGame]:
    return _Info64Pairings(table, boards, Details(), options).games(ledger)


READER = TableReader(Format.PAIRINGS_PAGE, _boards, _read)
