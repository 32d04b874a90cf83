"""The board pairings of a team event on chess-results: a header for each match, then its games."""

import re
from collections.abc import Iterator, Sequence

from elocuente.core.numbers import as_points
from elocuente.core.reasons import Note, without_excess
from elocuente.core.text import quoted
from elocuente.formats.chess_results import texts
from elocuente.formats.chess_results.event_details import event_details
from elocuente.formats.chess_results.pastes import TEAM_BOARD
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger
from elocuente.formats.roster import EventGame
from elocuente.formats.sheets.cells import Row, heading
from elocuente.formats.sheets.results import values
from elocuente.formats.sheets.results.values import BoardResult
from elocuente.formats.tables import table as tables
from elocuente.formats.tables.pairings import Boards, PairingsPage, Seat
from elocuente.formats.tables.saved_page import marked_white
from elocuente.formats.tables.table import FoundTable, TableReader

_POINTS = r"\d{0,3}(?:½|[.,]5)?"
_MATCH_SCORE = re.compile(rf"({_POINTS}) ?: ?({_POINTS})")


def _boards(header: Row, sample: Sequence[Row]) -> Boards | None:
    """From `Bo. | 1 | Team | Rtg | - | 2 | Team | Rtg | 2½ : ½`, whatever its words."""
    cells = header.cells[:100]
    if "-" not in cells or not sample or not TEAM_BOARD.fullmatch(sample[0].cell(0)):
        return None
    dash = cells.index("-")
    scores = (at for at in range(dash, len(cells)) if _MATCH_SCORE.fullmatch(cells[at]))
    result = next(scores, None)
    first, second = (
        _seat(header, range(1, dash), sample),
        _seat(header, range(dash + 1, result or 0), sample),
    )
    return Boards(first, second, result) if first and second and result else None


def _seat(header: Row, columns: range, sample: Sequence[Row]) -> Seat | None:
    """Under a team's number is the player's title, and under its name, theirs."""
    headed = [at for at in columns if header.cell(at)]
    if len(headed) < 2 or not header.cell(headed[0]).isdecimal():
        return None
    _, name, *others = headed
    ratings = {m: at for at in others if (m := tables.RATING_COLUMNS.get(heading(header.cell(at))))}
    if not ratings and (shaped := tables.rating_column(header, sample, others)) is not None:
        ratings["rating"] = shaped
    return Seat(name, ratings, range(columns.start, name))


class _TeamBoards(PairingsPage):
    """Each match's boards are added up, and compared with the score in its header."""

    def __init__(self, table: FoundTable, boards: Boards, options: ReadOptions) -> None:
        super().__init__(table, boards, event_details(table.above, options.date_order), options)
        self._matches: list[tuple[Row, list[int]]] = [(table.header, [0, 0])]

    def is_heading(self, row: Row) -> bool:
        if is_match := row.cell(0) == self.table.header.cell(0):
            tables.check_not_joined(row, len(self.table.header.cells) + 1)
            self._matches.append((row, [0, 0]))
        return is_match

    def first_is_white(self, row: Row) -> bool | None:
        return marked_white(row.cell(self.boards.first.name), white="FarbewT", black="FarbesT")

    def saw_board(self, row: Row, outcome: BoardResult) -> None:
        points = self._matches[-1][1]
        points[0] += outcome.score or 0
        points[1] += outcome.reverse.score or 0

    def last_notes(self) -> list[Note]:
        notes = []
        for header, points in self._matches:
            printed = _MATCH_SCORE.fullmatch(header.cell(self.boards.result))
            if (
                printed
                and [100 * values.side_points(each or "0") for each in printed.groups()] != points
            ):
                added = " : ".join(str(as_points(each)).replace(".5", "½") for each in points)
                notes.append(texts.match_score_differs(header.line, quoted(printed[0]), added))
        return list(without_excess(notes, most=5))


def _read(
    table: FoundTable, boards: Boards, options: ReadOptions, ledger: Ledger
) -> Iterator[EventGame]:
    return _TeamBoards(table, boards, options).games(ledger)


READER = TableReader(Format.TEAM_BOARDS, _boards, _read)
