"""The crosstables of chess-results and Swiss-Manager."""

import re
from collections.abc import Sequence

from elocuente.core.tournaments import Tournament
from elocuente.formats.chess_results import texts
from elocuente.formats.chess_results.event_details import event_details
from elocuente.formats.chess_results.pastes import without_flag_breaks
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger
from elocuente.formats.sheets.cells import Row
from elocuente.formats.tables.crosstable.columns import Crossed, crosstable_columns
from elocuente.formats.tables.crosstable.reader import read_crosstable
from elocuente.formats.tables.table import FoundTable, TableReader

_FLATTENED_HEADER = re.compile(r"\b(Name|Nombre) .{0,80}\b1\. ?Rd\b")


def _columns(row: Row, sample: Sequence[Row]) -> Crossed | None:
    if len(row.cells) < 3 and _FLATTENED_HEADER.search(row.cell(0)[:200]):
        raise texts.crosstable_without_tabs().at(line=row.line)
    return crosstable_columns(row, sample)


def _read(table: FoundTable, crossed: Crossed, options: ReadOptions, ledger: Ledger) -> Tournament:
    details = event_details(table.above, options.date_order)
    return read_crosstable(without_flag_breaks(table), crossed, details, options, ledger)


READER = TableReader(Format.CROSSTABLE, _columns, _read)
