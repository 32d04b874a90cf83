"""Every site's and program's table, and the search for one among a file's first rows."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from elocuente.formats import fide_pages, info64, swiss_master, vega
from elocuente.formats.chess_results import event_tables, player_card
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger
from elocuente.formats.sheets.cells import Row
from elocuente.formats.sheets.columns import shape_of
from elocuente.formats.sheets.headers import parse_header
from elocuente.formats.tables.table import SAMPLE_ROWS, FoundTable, TableContent, TableReader

# The readers are tried in this order, the most particular first.
READERS: Sequence[TableReader[Any]] = (
    fide_pages.EVENT_REPORT,
    vega.CARDS,
    vega.CROSSTABLE,
    vega.PAIRINGS,
    vega.TEAM_BOARDS,
    info64.READER,
    swiss_master.READER,
    player_card.READER,
    event_tables.TEAM_BOARDS,
    event_tables.PAIRINGS,
    event_tables.CROSSTABLE,
)


class SiteTable(NamedTuple):
    reader: TableReader[Any]
    columns: Any
    above: Sequence[Row]
    header: Row

    def read(
        self, rows: Iterable[Row], options: ReadOptions, ledger: Ledger, title: str = ""
    ) -> TableContent:
        """Read the table. `rows` are all of the file's rows, from its start."""
        for row in self.above:  # Games whose own header was lost would pass for titles.
            if row.cell(0)[:1].isdigit() and len(row.cells) >= max(len(self.header.cells) - 1, 4):
                ledger.leave_out(*row)
        table = FoundTable(self.above, self.header, islice(rows, len(self.above) + 1, None), title)
        return self.reader.read(table, self.columns, options, ledger)


def find_site_table(first: Sequence[Row], options: ReadOptions) -> SiteTable | None:
    for index, row in enumerate(first):
        sample = first[index + 1 : index + 1 + SAMPLE_ROWS]
        for reader in READERS:
            columns = reader.columns(row, sample)
            if columns is None or _is_among_entries(first[max(index - 3, 0) : index + 1]):
                continue
            if not _is_users_sheet(reader, row, options):
                return SiteTable(reader, columns, first[:index], row)
    return None


def _is_among_entries(rows: Sequence[Row]) -> bool:
    """Tell whether the last row is like the three above, and so reads as a header by chance."""
    return len(rows) > 3 and len({tuple(map(shape_of, row.cells)) for row in rows}) == 1


def _is_users_sheet(reader: TableReader[Any], header: Row, options: ReadOptions) -> bool:
    """Tell whether a table that fits a site's reader should be read as the user's own sheet.

    Pairings should be if the user named their columns, or if they hold more than a site's do. A
    crosstable should be if it has columns for White, Black and the result.
    """
    headers = [*map(parse_header, header.cells)]
    if reader.format is not Format.PAIRINGS_PAGE:
        sides = {each.side for each in headers if each.is_known and not each.notions}
        return (
            reader.format is Format.CROSSTABLE
            and sides >= {"white", "black"}
            and any(column.has("result") for column in headers)
        )
    says_more = (
        column.has("date", "time", "round", "event", "rate")
        or (column.has("rating") and column.side)
        for column in headers
        if column.is_known
    )
    return options.columns is not None or bool(options.only) or any(says_more)
