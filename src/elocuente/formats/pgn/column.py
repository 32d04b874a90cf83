"""A sheet with a game's PGN in each row, as Chess.com's data is often saved."""

from collections.abc import Iterator, Sequence
from itertools import chain

from elocuente.formats.ledger import Fate, Ledger
from elocuente.formats.pgn import texts
from elocuente.formats.pgn.tags import count_tags, first_game_tags
from elocuente.formats.sheets.cells import Row, check_width, holds_pgn

_RowTags = tuple[int, Sequence[str]]


def find_pgn_column(rows: Sequence[Row]) -> int | None:
    """Under a header, and in a row with other cells: a PGN's own lines have neither."""
    if not rows or any(map(holds_pgn, rows[0].cells)):
        return None
    cells = ((at, cell) for row in rows[1:] for at, cell in enumerate(row.cells))
    whole = (
        at
        for at, cell in cells
        if holds_pgn(cell) and count_tags(cell, "White") and count_tags(cell, "Black")
    )
    return next(whole, None)


def column_tags(
    rows: Iterator[Row], column: int, ledger: Ledger, wanted: Sequence[str]
) -> Iterator[_RowTags]:
    """`rows` are all of the sheet's."""
    header = next(row for row in rows if len(row.cells) > column)  # Titles are narrower.
    if holds_pgn(header.cell(column)):  # There is no header.
        rows = chain([header], rows)

    def read(row: Row) -> _RowTags | Fate:
        check_width(row, header)
        if count_tags(row.cell(column), "White") > 1:
            raise texts.pgn_cell_with_several_games()
        tags = first_game_tags(row.cell(column), wanted)
        return Fate.OMISSION if tags is None else (row.line, tags)

    yield from ledger.entries(rows, read, column + 1)
