"""A large results sheet, a column at a time.

It knows no rule of its own: each different cell goes through the forgiving reader's parsers. At
any error or oddity it undoes its work, and that reader starts again and has the last word.
"""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import IO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv as arrow_csv

from elocuente.core.games import Kind, Rate, Score
from elocuente.core.reasons import InputError, Note, warnings_apart, without_repeats
from elocuente.core.tournaments import Pairing
from elocuente.formats import texts
from elocuente.formats.files.decoding import text_blocks
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger
from elocuente.formats.registry import MOST_WATCHED, Findings, read_pairings
from elocuente.formats.sheets.cells import FIRST_ROWS, RawRow, filled_rows, find_delimiter, raw_rows
from elocuente.formats.sheets.results import rows as plain
from elocuente.formats.sheets.results import values
from elocuente.formats.sheets.results.layout import Layout, find_layout, shape_layout
from elocuente.formats.sheets.results.rows import result_parser
from elocuente.formats.sheets.results.values import BoardResult
from elocuente.formats.sheets.sections import section_of
from elocuente.formats.typed.dates import could_be_either_order, looks_like_date, time_of_day
from elocuente.ladders.fast.scans import Column
from elocuente.ladders.games import round_mark
from elocuente.ladders.record import Record

_NONE = -(2**31)  # nobody, no score or no rating
_RATES = (None, *Rate)
_READ = {"white", "black", "result", "draw", "white_score", "black_score", "date", "round", "event"}
_READ |= {"time", "rate", "white_rating", "black_rating"}


def load_sheet(
    file: IO[bytes], number: int, record: Record, options: ReadOptions, report: Callable[[], None]
) -> list[Note] | None:
    """The reader's notes; or None, with the file at its start and no game added."""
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
    file: IO[bytes], number: int, record: Record, options: ReadOptions, report: Callable[[], None]
) -> list[Note]:
    head = "".join(islice(_text(file), 2))
    delimiter = find_delimiter(head)
    rows = list(islice(filled_rows(raw_rows([head], delimiter)), FIRST_ROWS))
    layout = find_layout(rows, options) or shape_layout(rows, options)
    if layout is None or not layout.columns.keys() <= _READ or head.lstrip().startswith("<"):
        raise UnusualError
    # Only the readers can say that this is no other format, and they watch the first rounds.
    file.seek(0)
    findings = Findings()
    watched = MOST_WATCHED if "round" in layout.columns else 1
    seen = sum(1 for _ in islice(read_pairings(file, options, findings), watched))
    if not seen or findings.format is not Format.RESULTS_SHEET or not rows[layout.above :]:
        raise UnusualError
    if options.date_order is None:
        body = plain.body_of(raw_rows(_text(file), delimiter), layout)
        options = options._replace(date_order=plain.settled_order(body, layout)[0])
    if layout.owner or layout.is_spread or plain.first_section(layout, options):
        raise UnusualError

    start = rows[layout.above].line - 1
    blocks = _text(file)
    lines = io.StringIO("".join(islice(blocks, 2)))
    if "".join(islice(lines, start)).count('"') % 2:
        raise UnusualError
    sheet = _SheetLoader(number, record, layout, options, start + 1)
    for table in tables(chain([lines.read()], blocks), delimiter, layout.width):
        sheet.add(table)
        report()
    return [*without_repeats([*warnings_apart(findings.ledger.notes)[0], *sheet.finish()])]


def _text(file: IO[bytes]) -> Iterator[str]:
    def give_up(_: Note) -> None:
        raise UnusualError

    file.seek(0)
    return text_blocks(file, give_up)


class _SheetLoader:
    def __init__(
        self, file: int, record: Record, layout: Layout, options: ReadOptions, line: int
    ) -> None:
        self.file, self.record, self.layout, self.options = file, record, layout, options
        self.next_line = line
        self.names = NameDecoder(self._player)
        self.days = values.remembered(self._day)
        self.without_players: list[RawRow] = []  # byes, titles and totals
        self.left_out: list[Pairing] = []
        self.first_line: int | None = None
        self.timed: set[int] = set()  # 1 once a row has a time, and 0 once one has none

    def add(self, table: pa.Table) -> None:
        lines = np.arange(self.next_line, self.next_line + table.num_rows, dtype=np.int32)
        self.next_line += table.num_rows
        white, black = self.names(self._column(table, "white"), self._column(table, "black"))
        named = (white != _NONE) & (black != _NONE)
        if not named.all():
            cells = (column.to_pylist() for column in table.filter(~named).columns)
            rows = zip(lines[~named].tolist(), zip(*cells, strict=True), strict=True)
            self.without_players += (row for row in rows if any(row[1]))
            table, white, black, lines = (table.filter(named), *_kept(named, white, black, lines))
        scores = self._scores(table)
        rating = partial(values.parse_listed_rating, any_scale=self.options.any_scale)
        details = [
            self._decoded(table, "date", self.days),
            self._times(table),
            self._decoded(table, "round", _round),
            self._decoded(table, "rate", lambda cell: _RATES.index(values.parse_listed_rate(cell))),
            self._decoded(table, "white_rating", lambda cell: _or_none(rating(cell)), _NONE),
            self._decoded(table, "black_rating", lambda cell: _or_none(rating(cell)), _NONE),
        ]
        self._decoded(table, "event", lambda cell: len(values.parse_name(cell)))  # for its errors
        rated = (scores != _NONE) & (white != black)
        if not rated.all():
            self._leave_out(*_kept(~rated, lines, white, black, scores))
        if rated.any():
            self._append(*_kept(rated, lines, white, black, scores, *details))

    def finish(self) -> list[Note]:
        """What could not be undone is kept for last."""
        date = self.layout.columns.get("date")
        dates = [] if date is None else [row[date] for _, row in self.without_players]
        if self.options.date_order is None and any(map(could_be_either_order, dates)):
            raise UnusualError
        ledger, rest = Ledger(), self.layout._replace(above=0)
        notes = ledger.notes
        byes = len([*plain.sheet_pairings(self.without_players, rest, self.options, ledger)])
        if any(
            section_of(row.text, self.options.date_order)
            for row in filled_rows(self.without_players)
        ):
            raise UnusualError
        if byes:
            notes.append(texts.byes_left_out(count=byes))
        for game in self.left_out:
            self.record.add(game, self.file)
        if self.first_line is not None:
            self.record.colours &= self.layout.chess
            if date is not None:
                self.record.saw_date(self.file, self.record.games.day[-1])
        return notes

    def _append(self, *columns: Column) -> None:
        lines, white, black, scores, days, times, rounds, rates, *ratings = columns
        record = self.record
        self.first_line = self.first_line or int(lines[0])
        if "date" not in self.layout.columns:
            days = np.full(len(lines), record.saw_no_date(self.file, self.first_line))
        file = np.full(len(lines), self.file)
        added = (white, black, scores, days, times, rounds, file, lines)
        for column, more in zip(record.games, added, strict=True):
            column.frombytes(more.astype(column.typecode).tobytes())
        seen = (_RATES[each] for each in np.bincount(rates).nonzero()[0])
        record.rates.update(filter(None, seen))
        if not self.layout.columns.keys().isdisjoint(("white_rating", "black_rating")):
            players, shown = np.column_stack((white, black)), np.column_stack(ratings)
            self._see_ratings(players.ravel(), days.repeat(2), shown.ravel())

    def _see_ratings(self, players: Column, days: Column, ratings: Column) -> None:
        """Only each player's earliest matters."""
        order = np.argsort(days, kind="stable")
        order = order[(ratings[order] != _NONE) & (days[order] >= self.record.first_day)]
        firsts = order[np.unique(players[order], return_index=True)[1]]
        for facts in np.column_stack((players, days, ratings))[firsts].tolist():
            self.record.saw_rating(*facts)

    def _leave_out(self, *columns: Column) -> None:
        names = self.record.names
        for line, white, black, score in zip(*(each.tolist() for each in columns), strict=True):
            if looks_like_date(names[black]):
                raise UnusualError  # a heading
            played = None if score == _NONE else Score(score)
            self.left_out.append(Pairing(line, names[white], names[black], played))

    def _scores(self, table: pa.Table) -> Column:
        layout = self.layout
        if "white_score" in layout.columns:
            sides = self._column(table, "white_score"), self._column(table, "black_score")

            def compare(pair: str) -> int:
                first, second = pair.split("\n")
                return _score(values.compare_scores(first, second, layout.chess))

            return decoded(pc.binary_join_element_wise(*sides, "\n"), compare)
        meaning, parse = result_parser(layout)
        return self._decoded(table, meaning, lambda cell: _score(parse(cell)), _score(parse("")))

    def _times(self, table: pa.Table) -> Column:
        clock, dated = (
            self._decoded(table, each, lambda cell: _or_none(time_of_day(cell)), _NONE)
            for each in ("time", "date")
        )
        times = np.where(clock == _NONE, dated, clock)
        self.timed.update(np.bincount(times != _NONE).nonzero()[0].tolist())
        if len(self.timed) > 1:
            raise UnusualError  # A game with no time takes the one above it.
        return np.maximum(times, 0)

    def _column(self, table: pa.Table, meaning: str) -> pa.ChunkedArray:
        return table.column(self.layout.columns[meaning])

    def _decoded(
        self, table: pa.Table, meaning: str, parse: Callable[[str], int], absent: int = 0
    ) -> Column:
        if meaning not in self.layout.columns:
            return np.full(table.num_rows, absent, np.int32)
        return decoded(self._column(table, meaning), parse)

    def _player(self, cell: str) -> int:
        header = self.layout.header
        if header and cell.strip() == header[self.layout.columns["white"]]:
            raise UnusualError  # sheets that were joined together
        name = plain.player_name(cell)
        return self.record.number(name) if name else _NONE

    def _day(self, cell: str) -> int:
        date = values.parse_day(cell, self.options.date_order)
        if date is None:
            raise UnusualError
        return date.toordinal()


def _kept(mask: Column, *columns: Column) -> list[Column]:
    return list(columns) if mask.all() else [each[mask] for each in columns]


def _round(cell: str) -> int:
    return round_mark(values.parse_round(cell), values.parse_board(cell))


def _score(outcome: BoardResult) -> int:
    is_rated = outcome.kind is Kind.PLAYED and outcome.black_score is None
    return _or_none(outcome.score if is_rated else None)


def _or_none(value: int | None) -> int:
    return _NONE if value is None else value


# The text becomes PyArrow tables only where PyArrow is sure to split it as `csv` does.
CHUNK_CHARACTERS = 6_000_000


class UnusualError(Exception):
    """Something that only the forgiving reader can judge."""


def tables(blocks: Iterable[str], delimiter: str, width: int) -> Iterator[pa.Table]:
    """Each line of the text is a row of a table, and every cell is text."""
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
    """Each cell's number, parsing each different cell once."""
    encoded = column.combine_chunks().dictionary_encode()
    numbers = np.array([parse(cell) for cell in encoded.dictionary.to_pylist()], np.int32)
    return numbers.take(_indices(encoded))


def _indices(encoded: pa.DictionaryArray) -> Column:
    # `to_numpy` would import pandas wherever it is installed, which takes half a second.
    return np.from_dlpack(encoded.indices)


class NameDecoder:
    """As `decoded`, for columns with so many values that they must be kept from table to table."""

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
