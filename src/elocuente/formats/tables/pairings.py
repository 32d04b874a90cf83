"""Pages of pairings: a row for each board, under a heading for each round."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from elocuente.core.games import Rating
from elocuente.core.reasons import Note
from elocuente.core.text import name_list
from elocuente.core.tournaments import ANYONE, Pairing, PlayerDetails
from elocuente.formats import words
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import Ledger, RowKind
from elocuente.formats.roster import EventGame
from elocuente.formats.sheets.cells import Row, find_columns, is_prose, synonyms
from elocuente.formats.sheets.results import values
from elocuente.formats.sheets.results.values import BoardResult
from elocuente.formats.sheets.sections import Section, section_of
from elocuente.formats.tables import table as tables
from elocuente.formats.tables.table import EventDetails, FoundTable, boards_missing
from elocuente.formats.typed.titles import best_title, split_title

COLUMNS = tables.RATING_COLUMNS | synonyms(
    name=words.NAME,
    white=f"{words.WHITE}, white player",
    black=f"{words.BLACK}, black player",
    result=words.RESULT,
    federation=words.FEDERATION,
    title=words.TITLE,
    board=words.BOARD,
)
_LONE_SCORE = re.compile(r"[10½=]|0?[.,]5")
_HEADINGS_WITHIN = 20  # rows above the header, where a paste has a button for each round


class PlayerColumns(NamedTuple):
    """The columns of one of a board's two players."""

    name: int
    ratings: dict[str, int]  # by their meaning in RATING_COLUMNS
    titles: Sequence[int] = ()
    federation: int | None = None


class BoardColumns(NamedTuple):
    first: PlayerColumns
    second: PlayerColumns
    result: int
    notes: tuple[Note, ...] = ()  # on columns that were guessed

    @property
    def seats(self) -> tuple[PlayerColumns, PlayerColumns]:
        return self.first, self.second


class BoardPlayer(NamedTuple):
    name: str  # empty for nobody
    rating: Rating | None = None
    person: PlayerDetails = ANYONE


def headed_boards(header: Row) -> BoardColumns | None:
    """Find the columns by the header's words. Of two alike, the first is the first player's."""
    columns = find_columns(header.cells, COLUMNS)
    names = columns.get("white", []) + columns.get("black", []) or columns.get("name", [])
    if len(names) != 2 or "result" not in columns:
        return None
    return boards_with(header, names, columns["result"][0])


def boards_with(header: Row, names: Sequence[int], result: int) -> BoardColumns:
    columns = find_columns(header.cells, COLUMNS)
    black_first = names[1] < names[0]
    paired = {key: sorted(at, reverse=black_first) for key, at in columns.items() if len(at) == 2}
    first, second = (
        PlayerColumns(
            name,
            {key: at[side] for key, at in paired.items() if key in tables.RATING_COLUMNS.values()},
            [paired["title"][side]] if "title" in paired else unheaded_before(header, name),
            paired["federation"][side] if "federation" in paired else None,
        )
        for side, name in enumerate(names)
    )
    return BoardColumns(first, second, result)


def unheaded_before(header: Row, name: int) -> list[int]:
    """Return the unheaded columns just before a name, which hold titles and flags."""
    return [at for at in range(max(name - 2, 0), name) if not header.cell(at)]


class PairingsPage:
    """A reader of pairings. A site whose names or rows differ overrides the methods concerned."""

    def __init__(
        self, table: FoundTable, boards: BoardColumns, details: EventDetails, options: ReadOptions
    ) -> None:
        self.table, self.boards, self.details, self.options = table, boards, details, options
        self.rating = tables.wanted_rating(boards.first.ratings, options, national=details.national)
        above = (self._section(row) for row in reversed(table.above[-_HEADINGS_WITHIN:]))
        self.section = next((each for each in above if each and each.round), Section())
        self._board, self._jumps = 0, list[str]()

    def games(self, ledger: Ledger) -> Iterator[EventGame]:
        event = self.details.event
        ledger.notes += (*self.boards.notes, *self.details.rating_notes(self.rating, self.options))
        for pairing in ledger.entries(self.table.below, self._read, self.boards.result + 1):
            yield EventGame(pairing, "", event.start, event.notes, event.rate_notes, event.control)
        ledger.notes += self.closing_notes()

    def player_at(self, row: Row, seat: PlayerColumns) -> BoardPlayer:
        title, name = split_title(values.parse_name(row.cell(seat.name)).rstrip(" ,"))
        title = title or best_title(*map(row.cell, seat.titles))
        person = PlayerDetails(title, federation=row.cell(seat.federation).upper() or None)
        return BoardPlayer(
            name, tables.page_rating(row.cell(seat.ratings.get(self.rating))), person
        )

    def is_heading(self, row: Row) -> bool:
        """Tell whether a row repeats the header."""
        return all(row.cell(at) == self.table.header.cell(at) for at in (0, self.boards.result))

    def first_is_white(self, row: Row) -> bool | None:
        return True

    def record_board(self, row: Row, outcome: BoardResult) -> None:
        if number := re.fullmatch(r"\d{1,5}", row.cell(0)):
            if int(number[0]) > self._board + 1:
                self._jumps.append(str(row.line))
            self._board = int(number[0])

    def closing_notes(self) -> list[Note]:
        lines = self._jumps
        return [boards_missing(len(lines), name_list(lines))] if lines else []

    def _section(self, row: Row) -> Section | None:
        return section_of(row.text, self.options.date_order) if row.filled_count == 1 else None

    def _read(self, row: Row) -> Pairing | RowKind:
        if section := self._section(row):
            self.section, self._board = section, 0
        if section or is_prose(row) or self.is_heading(row):
            return RowKind.HEADING
        names = (row.cell(seat.name) for seat in self.boards.seats)
        if not any(names) or row.cell(0)[:1].isalpha():
            return RowKind.OMISSION
        first, second = (self._player_or_nobody(row, seat) for seat in self.boards.seats)
        tables.check_not_joined(row, len(self.table.header.cells) + 1)
        result = row.cell(self.boards.result)
        outcome = values.parse_outcome(result)
        self.record_board(row, outcome)
        if _LONE_SCORE.fullmatch(result) and self._looks_like_nobody(row):
            second = BoardPlayer("")
        if not (first.name or second.name):
            return RowKind.ENTRY  # an empty board
        if not (first.name and second.name):
            outcome = values.as_bye(outcome, swapped=not first.name)
            return self._pairing(row, first if first.name else second, BoardPlayer(""), outcome)
        white = self.first_is_white(row)
        if white is False:
            return self._pairing(row, second, first, outcome.reverse)
        return self._pairing(row, first, second, outcome)._replace(colours=white is not None)

    def _looks_like_nobody(self, row: Row) -> bool:
        """Tell whether the second name is a placeholder: in brackets, or with no facts after it."""
        at = self.boards.second.name
        lacks_facts = any(self.table.header.cells[at + 1 :]) and not any(row.cells[at + 1 :])
        return lacks_facts or row.cell(at).startswith("(")

    def _player_or_nobody(self, row: Row, seat: PlayerColumns) -> BoardPlayer:
        player = self.player_at(row, seat)
        return BoardPlayer("") if words.is_nobody(player.name) else player

    def _pairing(
        self, row: Row, white: BoardPlayer, black: BoardPlayer, outcome: BoardResult
    ) -> Pairing:
        event = self.details.event
        return Pairing(
            row.line,
            white.name,
            black.name,
            outcome.score,
            outcome.kind,
            self.section.date or event.start,
            self.section.round,
            event.name,
            white.rating,
            black.rating,
            event.rate,
            white_person=white.person,
            black_person=black.person,
            black_score=outcome.black_score,
        )
