"""Loading a large results sheet with PyArrow, a column at a time.

This loader has no rules of its own: each distinct cell goes through the forgiving reader's parsers.
At any error or oddity it undoes its work, and that reader starts again and decides.
"""

import csv
import io
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import IO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv as arrow_csv

from elocuente.core.games import Rate, RoundKind, Score
from elocuente.core.reasons import InputError, Note, without_repeats
from elocuente.formats import texts
from elocuente.formats.files.decoding import text_blocks
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import Ledger
from elocuente.formats.registry import MOST_WATCHED, FileInfo, read_pairings
from elocuente.formats.sheets import details
from elocuente.formats.sheets.cells import RawRow, filled_rows, find_delimiter, raw_rows
from elocuente.formats.sheets.results import rows as plain
from elocuente.formats.sheets.results import values
from elocuente.formats.sheets.results.layout import Layout
from elocuente.formats.sheets.results.outcomes import RESULTS, SCORES, SETS
from elocuente.formats.sheets.results.sides import sides_in
from elocuente.formats.sheets.results.values import BoardResult
from elocuente.formats.sheets.sections import section_of
from elocuente.formats.typed.dates import could_be_either_order, time_of_day
from elocuente.ladders.fast.scans import Column
from elocuente.ladders.games import MARKS, ROUND_SPAN, mark_of
from elocuente.ladders.record import LadderRecord

_NONE = -(2**31)  # nobody, no score or no rating
_RATES = (None, *Rate)
CHUNK_CHARACTERS = 14_000_000


class UnusualError(Exception):
    """The sheet has something that only the forgiving reader can judge."""


def load_sheet(
    file: IO[bytes],
    number: int,
    record: LadderRecord,
    options: ReadOptions,
    report: Callable[[], None],
) -> FileInfo | None:
    """Load a sheet and return what was found, or return None with everything undone."""
    size = record.games.size
    try:
        return _load(file, number, record, options, report)
    except (UnusualError, InputError):
        record.games.keep_first(size)
        file.seek(0)
        return None
    finally:
        pa.default_memory_pool().release_unused()


def _load(
    file: IO[bytes],
    number: int,
    record: LadderRecord,
    options: ReadOptions,
    report: Callable[[], None],
) -> FileInfo:
    # Only the readers can say what the columns hold, and they watch the first rounds.
    findings = FileInfo()
    games = read_pairings(file, options, findings)
    layout = findings.layout if next(games, None) else None
    if not isinstance(layout, Layout) or options.only or not _is_plain(layout):
        raise UnusualError
    if "round" in layout.places:
        deque(islice(games, MOST_WATCHED), 0)
    text = partial(_text, file, options.encoding)
    head, table = "".join(islice(text(), 2)), layout.table
    delimiter = find_delimiter(head)
    rows = list(islice(filled_rows(raw_rows([head], delimiter)), table.above + 1))
    # A page, a document or lines that were packed in one cell have other rows than these.
    if rows[table.above :] != table.rows[:1] or not table.rows:
        raise UnusualError
    order = plain.settled_order(table.body(raw_rows(text(), delimiter), []), layout)[0]
    if plain.first_section(layout, order) or ("id" in layout.places and len(record.files) > 1):
        raise UnusualError

    start, notes = rows[table.above].line - 1, findings.ledger.notes
    blocks = text(notes.append)
    lines = io.StringIO("".join(islice(blocks, 2)))
    if "".join(islice(lines, start)).count('"') % 2:
        raise UnusualError
    sheet = _SheetLoader(number, record, layout, order, start + 1)
    parts = _tables(chain([lines.read()], blocks), delimiter, table.width)
    # PyArrow lets other threads run, so the next part is split while this one is added.
    with ThreadPoolExecutor(1) as reader:
        ahead = reader.submit(next, parts, None)
        while (part := ahead.result()) is not None:
            report()
            ahead = reader.submit(next, parts, None)
            sheet.add(part)
    kept = [e for e in notes if e._is_warning or e._columns is not None or e in layout.notes]
    return replace(findings, ledger=Ledger([*without_repeats([*kept, *sheet.finish()])]))


def _is_plain(layout: Layout) -> bool:
    """Tell whether a row's game is told by two names and one or two cells."""
    table = layout.table
    if (
        layout.is_spread
        or layout.teams
        or layout.is_doubled
        or not layout.outcome_reader.is_by_score
    ):
        return False
    return not table.having(*SETS, "game", *details.MARKS)


def _text(
    file: IO[bytes], encoding: str | None, on_note: Callable[[Note], object] = repr
) -> Iterator[str]:
    file.seek(0)
    return text_blocks(file, encoding, on_note)


class _SheetLoader:
    def __init__(
        self, file: int, record: LadderRecord, layout: Layout, order: str | None, line: int
    ) -> None:
        self.file, self.record, self.layout, self.order = file, record, layout, order
        sides = (side[0].place for side in sides_in(layout.table))
        self.places = {**layout.places, **dict(zip(("white", "black"), sides, strict=True))}
        self.moment = values.remembered(plain.moment_reader(layout.table, order))
        self.mark_readers = details.mark_readers(layout.table)
        self.ids: list[pa.Array] = []
        self.next_line = line
        self.names = NameDecoder(self._player)
        self.other_rows: list[RawRow] = []  # byes, titles, totals and games that are not rated
        self.first_line: int | None = None
        self.timed: set[int] = set()  # 1 once a row has a time, and 0 once one has none

    def add(self, table: pa.Table) -> None:
        lines = np.arange(self.next_line, self.next_line + table.num_rows, dtype=np.int32)
        self.next_line += table.num_rows
        white, black = self.names(self._column(table, "white"), self._column(table, "black"))
        named = (white != _NONE) & (black != _NONE)
        if not named.all():
            self._set_aside(table, lines, ~named)
            table = table.filter(named)
            white, black, lines = _masked(named, white, black, lines)
        for place, read in self.mark_readers:
            if any(map(read, table.column(place).unique().to_pylist())):
                raise UnusualError
        scores, marks, typed = self._scores(table)
        (_, round_), (_, event), (_, rating), _, (_, rate), (_, board), (_, stage) = (
            plain.detail_parsers(self.layout)
        )
        rounds = self._decoded(
            table, "round", lambda cell: min(stage(cell) or round_(cell) or 0, ROUND_SPAN - 1)
        )
        events = self._decoded(
            table, "event", lambda cell: self._event(event(cell)), self._event(None)
        )
        marks += self._decoded(table, "round", lambda cell: board(cell) or 0)
        for column in self.layout.table.having("draw"):
            scores[decoded(table.column(column.place), values.is_drawn) > 0] = Score.DRAW
        if "id" in self.places:
            self.ids += self._column(table, "id").chunks
            marks = lines  # Games with different ids are never repeats.
        facts = [
            self._decoded(table, "date", self._day),
            self._times(table),
            np.where(rounds > 0, events + rounds, 0),
            marks % MARKS,
            typed,
            self._decoded(table, "rate", lambda cell: _RATES.index(rate(cell))),
            self._decoded(table, "white_rating", lambda cell: _or_none(rating(cell)), _NONE),
            self._decoded(table, "black_rating", lambda cell: _or_none(rating(cell)), _NONE),
        ]
        rated = (scores != _NONE) & (white != black)
        if not rated.all():
            self._set_aside(table, lines, ~rated)
        if rated.any():
            self._append(*_masked(rated, lines, white, black, scores, *facts))

    def finish(self) -> list[Note]:
        """Make the last checks, and only then add the rows set aside, which cannot be undone."""
        date = self.places.get("date")
        self.other_rows.sort()
        dates = [] if date is None else [row[date] for _, row in self.other_rows]
        if self.order is None and any(map(could_be_either_order, dates)):
            raise UnusualError
        if self.ids and len((ids := pa.chunked_array(self.ids)).unique()) < len(ids):
            raise UnusualError
        notes = (ledger := Ledger()).notes
        games = [*plain.body_pairings(self.other_rows, self.layout, self.order, ledger)]
        lines = {game.line for game in games}
        headings = (row for row in filled_rows(self.other_rows) if row.line not in lines)
        if any(section_of(row.text, self.order) for row in headings):
            raise UnusualError
        if byes := sum(not game.black for game in games):
            notes.append(texts.byes_left_out(count=byes))
        for game in games:
            if game.black:
                self.record.add(game, self.file)
        if self.first_line is not None:
            self.record.colours &= self.layout.outcome_reader.chess
            if date is not None:
                self.record.saw_date(self.file, self.record.games.day[-1])
        return notes

    def _append(self, *columns: Column) -> None:
        lines, white, black, scores, days, times, rounds, marks, typed, rates, *ratings = columns
        record = self.record
        self.first_line = self.first_line or int(lines[0])
        if "date" not in self.places:
            days = np.full(len(lines), record.saw_no_date(self.file, self.first_line))
        file = np.full(len(lines), self.file)
        added = (white, black, scores, days, times, rounds, marks, file, lines, typed)
        for column, more in zip(record.games, added, strict=True):
            column.frombytes(more.astype(column.typecode).tobytes())
        seen = (_RATES[each] for each in np.bincount(rates).nonzero()[0])
        record.rates.update(filter(None, seen))
        if not self.places.keys().isdisjoint(("white_rating", "black_rating")):
            players, shown = np.column_stack((white, black)), np.column_stack(ratings)
            self._see_ratings(players.ravel(), days.repeat(2), shown.ravel())

    def _see_ratings(self, players: Column, days: Column, ratings: Column) -> None:
        """Give the record each player's earliest rating, the only one that it keeps."""
        order = np.argsort(days, kind="stable")
        order = order[(ratings[order] != _NONE) & (days[order] >= self.record.first_day)]
        firsts = order[np.unique(players[order], return_index=True)[1]]
        for facts in np.column_stack((players, days, ratings))[firsts].tolist():
            self.record.saw_rating(*facts)

    def _set_aside(self, table: pa.Table, lines: Column, mask: Column) -> None:
        cells = (column.to_pylist() for column in table.filter(mask).columns)
        rows = zip(lines[mask].tolist(), zip(*cells, strict=True), strict=True)
        self.other_rows += (row for row in rows if any(row[1]))

    def _scores(self, table: pa.Table) -> list[Column]:
        """Return each game's score, the mark of how it was written, and the number of that text."""
        outcome_reader, sheet = self.layout.outcome_reader, self.layout.table
        parsers: list[Callable[[str], int]] = [
            lambda cell: _score(outcome_reader.by_score(cell)),
            mark_of,
            self.record.score_number,
        ]
        deciding = sheet.having(*RESULTS) or [e for each in SCORES for e in sheet.having(each)]
        if not deciding:
            return [np.full(table.num_rows, parse(""), np.int32) for parse in parsers]
        cells = [table.column(each.place) for each in deciding]
        written = (
            pc.binary_join_element_wise(*cells, values.BETWEEN_SCORES) if cells[1:] else cells[0]
        )
        encoded = written.combine_chunks().dictionary_encode()
        return [_looked_up(encoded, parse) for parse in parsers]

    def _times(self, table: pa.Table) -> Column:
        clock = self._decoded(table, "time", lambda cell: _or_none(time_of_day(cell)), _NONE)
        dated = self._decoded(table, "date", lambda cell: _or_none(self.moment(cell)[1]), _NONE)
        times = np.where(clock == _NONE, dated, clock)
        self.timed.update(np.bincount(times != _NONE).nonzero()[0].tolist())
        if len(self.timed) > 1:
            raise UnusualError  # A game with no time takes the one above it.
        return np.maximum(times, 0)

    def _event(self, name: str | None) -> int:
        return self.record.round_number(name, 0)

    def _column(self, table: pa.Table, meaning: str) -> pa.ChunkedArray:
        return table.column(self.places[meaning])

    def _decoded(
        self, table: pa.Table, meaning: str, parse: Callable[[str], int], absent: int = 0
    ) -> Column:
        if meaning not in self.places:
            return np.full(table.num_rows, absent, np.int32)
        return decoded(self._column(table, meaning), parse)

    def _player(self, cell: str) -> int:
        if cell.strip() and cell.strip() == self.layout.table.header.cell(self.places["white"]):
            raise UnusualError  # sheets that were joined together
        name = values.player_name(cell)
        return self.record.number(name) if name else _NONE

    def _day(self, cell: str) -> int:
        date = self.moment(cell)[0]
        if date is None:
            raise UnusualError
        return date.toordinal()


def _masked(mask: Column, *columns: Column) -> list[Column]:
    return list(columns) if mask.all() else [each[mask] for each in columns]


def _score(outcome: BoardResult) -> int:
    is_rated = outcome.kind is RoundKind.PLAYED and outcome.black_score is None
    return _or_none(outcome.score if is_rated else None)


def _or_none(value: int | None) -> int:
    return _NONE if value is None else value


def _tables(blocks: Iterable[str], delimiter: str, width: int) -> Iterator[pa.Table]:
    """Split the text into tables, with a row for each line and every cell as text.

    Raise `UnusualError` unless PyArrow is sure to split the text as `csv` does.
    """
    held: list[bytes] = []
    size = 0
    # `csv` skips blanks before an opening quote, and PyArrow does not.
    spaced_quote = re.compile(rf'(?m)(?:^|{re.escape(delimiter)}) +"')
    for block in blocks:
        if '"' in block and ' "' in block and spaced_quote.search(block):
            raise UnusualError
        held.append(block.encode())
        size += len(block)
        if size >= CHUNK_CHARACTERS:
            yield _table(held, delimiter, width)
            held, size = [], 0
    if size:
        yield _table(held, delimiter, width)


def _table(blocks: list[bytes], delimiter: str, width: int) -> pa.Table:
    # A last row of empty cells, which a quote that is left open would swallow.
    ending = ("" if blocks[-1].endswith(b"\n") else "\n") + delimiter * (width - 1) + "\n"
    data = b"".join([*blocks, ending.encode()])
    names = [str(column) for column in range(width)]
    try:
        table = arrow_csv.read_csv(
            pa.BufferReader(data),
            arrow_csv.ReadOptions(column_names=names, block_size=len(data), use_threads=False),
            arrow_csv.ParseOptions(delimiter=delimiter, ignore_empty_lines=False),
            arrow_csv.ConvertOptions(
                column_types=dict.fromkeys(names, pa.string()), check_utf8=False
            ),
        )
    except ValueError:
        raise UnusualError from None
    lines = np.count_nonzero(np.frombuffer(data, np.uint8) == ord("\n"))
    longest = max(pc.max(pc.binary_length(column)).as_py() for column in table.columns)
    if table.num_rows != lines or longest >= csv.field_size_limit():
        raise UnusualError
    return table.slice(0, lines - 1)


def decoded(column: pa.ChunkedArray, parse: Callable[[str], int]) -> Column:
    """Return the number that `parse` gives each cell, parsing each distinct cell once."""
    return _looked_up(column.combine_chunks().dictionary_encode(), parse)


def _looked_up(encoded: pa.DictionaryArray, parse: Callable[[str], int]) -> Column:
    numbers = np.array([parse(cell) for cell in encoded.dictionary.to_pylist()], np.int32)
    return numbers.take(_indices(encoded))


def _indices(encoded: pa.DictionaryArray) -> Column:
    # `to_numpy` would import pandas wherever it is installed, which takes half a second.
    return np.from_dlpack(encoded.indices)


class NameDecoder:
    """A `decoded` that remembers its cells from table to table, for columns of many names."""

    def __init__(self, parse: Callable[[str], int]) -> None:
        self._parse = parse
        self._known = pa.nulls(0, pa.string())
        self._numbers = np.empty(0, np.int32)

    def __call__(self, *columns: pa.ChunkedArray) -> list[Column]:
        # A value that is known already keeps its place at the start of the dictionary.
        parts = [self._known, *(column.combine_chunks() for column in columns)]
        encoded = pa.concat_arrays(parts).dictionary_encode()
        known = len(self._known)
        new = [self._parse(cell) for cell in encoded.dictionary[known:].to_pylist()]
        self._known = encoded.dictionary
        self._numbers = np.concatenate([self._numbers, np.array(new, np.int32)])
        return np.split(self._numbers.take(_indices(encoded)[known:]), len(columns))
