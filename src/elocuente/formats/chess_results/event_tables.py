"""A whole event on chess-results: its crosstable, its pairings, or its team matches' boards."""

import re
from collections.abc import Iterator, Sequence

from elocuente.core.numbers import as_points
from elocuente.core.reasons import Note, error, warning, without_excess
from elocuente.core.text import quoted
from elocuente.core.tournaments import Tournament
from elocuente.formats.chess_results.page import TEAM_BOARD, event_details, without_flag_breaks
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger
from elocuente.formats.roster import EventGame
from elocuente.formats.sheets.cells import Row, heading
from elocuente.formats.sheets.results import values
from elocuente.formats.sheets.results.values import BoardResult
from elocuente.formats.tables import pairings
from elocuente.formats.tables import table as tables
from elocuente.formats.tables.crosstable import (
    CrosstableColumns,
    crosstable_columns,
    read_crosstable,
)
from elocuente.formats.tables.pairings import BoardColumns, PairingsPage, PlayerColumns
from elocuente.formats.tables.saved_page import marked_white
from elocuente.formats.tables.table import FoundTable, TableReader, rating_column_guessed


@warning("""Line {line} gives the match as {printed}, but its boards add up to {points}. The boards
    are used: check that none is missing.""")
def match_score_differs(line: int, printed: str, points: str) -> None: ...
@error("""This crosstable has lost the tabs between its columns. Copy it again from the browser, or
    use its Excel export.""")
def crosstable_without_tabs() -> None: ...


_FLATTENED_HEADER = re.compile(r"\b(Name|Nombre) .{0,80}\b1\. ?Rd\b")


def _crosstable_columns(row: Row, sample: Sequence[Row]) -> CrosstableColumns | None:
    if len(row.cells) < 3 and _FLATTENED_HEADER.search(row.cell(0)[:200]):
        raise crosstable_without_tabs().at(line=row.line)
    return crosstable_columns(row, sample)


def _read_crosstable(
    table: FoundTable, columns: CrosstableColumns, options: ReadOptions, ledger: Ledger
) -> Tournament:
    details = event_details(table.above, options.date_order)
    return read_crosstable(without_flag_breaks(table), columns, details, options, ledger)


CROSSTABLE = TableReader(Format.CROSSTABLE, _crosstable_columns, _read_crosstable)


_RESULT = r"[10½+-] - [10½+-]"


def _pairing_boards(header: Row, sample: Sequence[Row]) -> BoardColumns | None:
    """Find the columns of pairings, known by an unheaded title column before each name."""
    if len(header.cells) < 6 or header.cells.count("") < 2 or not sample:
        return None
    boards = pairings.headed_boards(header) or _boards_by_shape(header, sample)
    if boards is None or not sample[0].cell(0).isdecimal():
        return None
    is_marked = not any(header.cell(seat.name - 1) for seat in boards.seats)
    return boards if is_marked and boards.first.name < boards.result < boards.second.name else None


def _boards_by_shape(header: Row, sample: Sequence[Row]) -> BoardColumns | None:
    """Find the columns by the shape of their cells, for a header in an unknown language."""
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


def _read_pairings(
    table: FoundTable, boards: BoardColumns, options: ReadOptions, ledger: Ledger
) -> Iterator[EventGame]:
    details = event_details(table.above, options.date_order)
    return PairingsPage(without_flag_breaks(table), boards, details, options).games(ledger)


PAIRINGS = TableReader(Format.PAIRINGS_PAGE, _pairing_boards, _read_pairings)


# A team event's board pairings have a header for each match, and then its games.
_POINTS = r"\d{0,3}(?:½|[.,]5)?"
_MATCH_SCORE = re.compile(rf"({_POINTS}) ?: ?({_POINTS})")


def _team_boards(header: Row, sample: Sequence[Row]) -> BoardColumns | None:
    """Find the columns of `Bo. | 1 | Team | Rtg | - | 2 | Team | Rtg | 2½ : ½`, in any language."""
    cells = header.cells[:100]
    if "-" not in cells or not sample or not TEAM_BOARD.fullmatch(sample[0].cell(0)):
        return None
    dash = cells.index("-")
    scores = (at for at in range(dash, len(cells)) if _MATCH_SCORE.fullmatch(cells[at]))
    result = next(scores, None)
    first, second = (
        _team_seat(header, range(1, dash), sample),
        _team_seat(header, range(dash + 1, result or 0), sample),
    )
    return BoardColumns(first, second, result) if first and second and result else None


def _team_seat(header: Row, columns: range, sample: Sequence[Row]) -> PlayerColumns | None:
    """Find a player's columns: the title is under the team's number, the name under the team's."""
    headed = [at for at in columns if header.cell(at)]
    if len(headed) < 2 or not header.cell(headed[0]).isdecimal():
        return None
    _, name, *others = headed
    ratings = {
        meaning: at
        for at in others
        if (meaning := tables.RATING_COLUMNS.get(heading(header.cell(at))))
    }
    if not ratings and (guessed := tables.rating_column(header, sample, others)) is not None:
        ratings["rating"] = guessed
    return PlayerColumns(name, ratings, range(columns.start, name))


class _TeamBoards(PairingsPage):
    """A page of team matches, on which each match's boards must add up to its header's score."""

    def __init__(self, table: FoundTable, boards: BoardColumns, options: ReadOptions) -> None:
        super().__init__(table, boards, event_details(table.above, options.date_order), options)
        self._matches: list[tuple[Row, list[int]]] = [(table.header, [0, 0])]

    def is_heading(self, row: Row) -> bool:
        if is_match := row.cell(0) == self.table.header.cell(0):
            tables.check_not_joined(row, len(self.table.header.cells) + 1)
            self._matches.append((row, [0, 0]))
        return is_match

    def first_is_white(self, row: Row) -> bool | None:
        return marked_white(row.cell(self.boards.first.name), white="FarbewT", black="FarbesT")

    def record_board(self, row: Row, outcome: BoardResult) -> None:
        points = self._matches[-1][1]
        points[0] += outcome.score or 0
        points[1] += outcome.reverse.score or 0

    def closing_notes(self) -> list[Note]:
        notes = []
        for header, points in self._matches:
            printed = _MATCH_SCORE.fullmatch(header.cell(self.boards.result))
            if (
                printed
                and [100 * values.side_points(each or "0") for each in printed.groups()] != points
            ):
                added = " : ".join(str(as_points(each)).replace(".5", "½") for each in points)
                notes.append(match_score_differs(header.line, quoted(printed[0]), added))
        return list(without_excess(notes, most=5))


def _read_team_boards(
    table: FoundTable, boards: BoardColumns, options: ReadOptions, ledger: Ledger
) -> Iterator[EventGame]:
    return _TeamBoards(table, boards, options).games(ledger)


TEAM_BOARDS = TableReader(Format.TEAM_BOARDS, _team_boards, _read_team_boards)
