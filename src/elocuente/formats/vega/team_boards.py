"""The board pairings of a team event. They are no table, so each value is a line of its own."""

import re
from collections.abc import Iterable, Iterator, Sequence

from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger
from elocuente.formats.roster import EventGame
from elocuente.formats.sheets.cells import Prose, Row
from elocuente.formats.tables.pairings import Boards, PairingsPage, Seat
from elocuente.formats.tables.saved_page import marked_white
from elocuente.formats.tables.table import FoundTable, TableReader
from elocuente.formats.vega import page

_BOARD = re.compile(r"\d{1,3}\.\d{1,2}")
_NAME = re.compile(r"(?![A-Z]{3}$)\D")  # After a team's points comes its federation.
_COLUMNS = ("board", "name", "rating", "colour", "name", "rating", "result")
_BOARDS = Boards(Seat(1, {"rating": 2}), Seat(4, {"rating": 5}), result=6)
_VALUES = 6  # each player's name, rating and score


def _boards(header: Row, sample: Sequence[Row]) -> Boards | None:
    return _BOARDS if header.cell(0).startswith("Team and Board pairing of round") else None


class _VegaTeamBoards(PairingsPage):
    def first_is_white(self, row: Row) -> bool | None:
        return marked_white(row.cell(_COLUMNS.index("colour")), white="white", black="black")


def _read(
    table: FoundTable, boards: Boards, options: ReadOptions, ledger: Ledger
) -> Iterator[EventGame]:
    above, header = [*table.above, table.header], Row(table.header.line, _COLUMNS)
    plain = FoundTable(above, header, _rows(list(table.below)), table.title)
    return _VegaTeamBoards(plain, boards, page.event_details(table), page.day_first(options)).games(
        ledger
    )


def _rows(lines: Sequence[Row]) -> Iterable[Row]:
    """A board's values follow its number. One that lacks any is left as a line, to be listed."""
    at = 0
    while at < len(lines):
        board, *values = (each.cell(0) for each in lines[at : at + 1 + _VALUES])
        if not (_BOARD.fullmatch(board) and values and _NAME.match(values[0])):
            yield Row(lines[at].line, Prose(lines[at].cells))  # the teams, and their points
        elif len(values) == _VALUES and values[1].isdecimal() and values[4].isdecimal():
            yield Row(lines[at].line, [board, *values[:5], f"{values[2]}-{values[5]}"])
            at += _VALUES
            at += [each.text for each in lines[at + 1 : at + 2]] == [board]  # It is written twice.
        else:
            yield Row(lines[at].line, [" ".join((board, *values))])
        at += 1


READER = TableReader(Format.TEAM_BOARDS, _boards, _read)
