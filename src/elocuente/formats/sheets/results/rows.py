"""A sheet of games between named players, read a row at a time.

`named` and `unnamed` find the columns, `fields` reads them from a row, and `values` parses each
cell.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import partial
from itertools import chain, islice

from elocuente.core.games import Kind
from elocuente.core.reasons import InputError
from elocuente.core.text import quoted
from elocuente.core.tournaments import ANYONE, Pairing
from elocuente.formats.bad_rows import BadRows
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import Fate, Ledger
from elocuente.formats.sheets import texts
from elocuente.formats.sheets.cells import Prose, RawRow, Row, check_width, filled_rows, is_total
from elocuente.formats.sheets.results import values
from elocuente.formats.sheets.results.fields import ResultReader, details_reader, result_reader
from elocuente.formats.sheets.results.joining import joined_rows
from elocuente.formats.sheets.results.layout import Layout
from elocuente.formats.sheets.results.values import BoardResult
from elocuente.formats.sheets.sections import Section, section_of, written_date
from elocuente.formats.typed import dates
from elocuente.formats.words import is_nobody

_MOST_ROWS_UNSETTLED = 500_000


def sheet_pairings(
    rows: Iterable[RawRow], layout: Layout, options: ReadOptions, ledger: Ledger
) -> Iterator[Pairing]:
    """`rows` are all of the sheet's. A bye comes with an empty `black`."""
    ledger.notes += layout.notes
    order, body = options.date_order, body_of(rows, layout)
    if order is None:
        order, body = settled_order(body, layout)
    if layout.is_spread:
        body = joined_rows(body, layout)
    return _pairings(body, layout, options._replace(date_order=order), ledger)


def body_of(rows: Iterable[RawRow], layout: Layout) -> Iterator[RawRow]:
    """By counting rows, since a saved page may have many on one line."""
    rows = iter(rows)
    list(islice(filled_rows(rows), layout.above))
    return rows


def settled_order(rows: Iterator[RawRow], layout: Layout) -> tuple[str | None, Iterator[RawRow]]:
    """Looks ahead only while the dates could be either day-first or month-first."""
    column, held, seen = layout.columns.get("date"), [], set()
    order, in_doubt = dates.settle_order([written_date(layout.title)]), False
    for row in islice(rows, _MOST_ROWS_UNSETTLED):
        held.append(row)
        if (cell := _date_cell(row[1], column)) not in seen:
            seen.add(cell)
            order = dates.settle_order([cell]) or order
            in_doubt = in_doubt or dates.could_be_either_order(cell)
        if order or (not in_doubt and len(held) >= 1000):
            break
    return order, chain(held, rows)


def _date_cell(cells: Sequence[str], column: int | None) -> str:
    if sum(map(bool, cells)) == 1:
        return written_date("".join(cells))  # It may be a heading.
    return cells[column] if column is not None and column < len(cells) else ""


def _pairings(
    rows: Iterable[RawRow], layout: Layout, options: ReadOptions, ledger: Ledger
) -> Iterator[Pairing]:
    """The hot loop of a large ladder. It parses each different value once."""
    columns, width, colours, teams = layout.columns, layout.width, layout.chess, layout.teams
    white_at, black_at = columns["white"], columns["black"]
    date_at, time_at = columns.get("date"), columns.get("time")
    name_of, time_of = values.remembered(player_name), values.remembered(dates.time_of_day)
    moment_of = values.remembered(partial(_moment, order=options.date_order))
    outcome, details = result_reader(layout), details_reader(layout, options)
    section = first_section(layout, options) or Section()
    make = tuple.__new__  # three times as fast as calling the class
    seen, games, line = ledger.fates.total(), 0, 0
    with BadRows() as bad:
        for line, written in rows:
            seen += 1
            try:
                cells = written if len(written) == width else _fitted(line, written, layout, ledger)
                white, black = name_of(cells[white_at]), name_of(cells[black_at])
                if white and black:
                    try:
                        score, kind, other = outcome(cells)
                    except InputError:
                        if not _is_header(cells, layout):
                            raise
                        kind = None
                    if kind is None or (layout.beaten and _is_header(cells, layout)):
                        ledger.fates[Fate.HEADING] += 1
                        continue
                    if kind is Kind.OPEN and dates.looks_like_date(black):  # a heading in two cells
                        section = _after_other_row(Row(line, written), section, options, ledger)
                        continue
                elif not any(written):
                    ledger.fates[Fate.HEADING] += 1
                    continue
                elif (bye := _bye(cells, layout, outcome)) is not None:
                    white, black, (score, kind, other) = white or black, "", bye
                else:
                    section = _after_other_row(Row(line, written), section, options, ledger)
                    continue
                day, time = (None, None) if date_at is None else moment_of(cells[date_at])
                if day is None:
                    day = section.date
                elif section.date:
                    section = Section(section.round)
                if time_at is not None and (clock := time_of(cells[time_at])) is not None:
                    time = clock
                rest = details(cells, section.round, not black and not name_of(cells[white_at]))
            except InputError as error:
                bad.add(error, line)
                continue
            games += 1
            fields = (line, white, black, score, kind, day, *rest[:5], colours, ANYONE, ANYONE,
                      other, time, rest[5], teams)  # fmt: skip
            yield make(Pairing, fields)
        ledger.check_last_row(line, bad)
    ledger.fates[Fate.ENTRY] += games
    ledger.balance(seen)


def first_section(layout: Layout, options: ReadOptions) -> Section | None:
    """A title may hold a date for some other reason, so a doubtful one is no error here."""
    try:
        return section_of(layout.title, options.date_order)
    except InputError:
        if "date" in layout.columns:
            return None
        raise


def _moment(cell: str, order: str | None) -> tuple[date | None, int | None]:
    return values.parse_day(cell, order), dates.time_of_day(cell)


def _fitted(line: int, cells: Sequence[str], layout: Layout, ledger: Ledger) -> Sequence[str]:
    width = layout.width
    if isinstance(cells, Prose):
        return [""] * width
    row = Row(line, [cell.strip() for cell in cells])
    check_width(row, Row(0, [""] * width))
    is_remark = len(cells) == 1 and len(row.text.split()) != 1
    # People leave off a last column of remarks.
    is_short = len(cells) < max(width - 1, max(layout.columns.values()) + 1)
    if is_short and row.text and not is_remark and not is_total(row.cell(0)):
        ledger.saw_short_row(line)
    return [*cells, *[""] * (width - len(cells))]


def _after_other_row(row: Row, section: Section, options: ReadOptions, ledger: Ledger) -> Section:
    """Accounts for a row that has no players, and gives the section of the rows below it."""
    text = row.text.strip()
    found = section_of(text, options.date_order) if text else None
    if found or not text or isinstance(row.cells, Prose):
        ledger.fates[Fate.HEADING] += 1
    else:
        ledger.leave_out(*row)
        return section._replace(round=None)  # It may be a heading such as Final.
    return found._replace(round=found.round or section.round) if found else section


def player_name(cell: str) -> str:
    """Empty where the cell holds nobody: a blank, or a word for a bye."""
    name = values.parse_name(cell)
    return "" if is_nobody(name) else name


def _is_header(cells: Sequence[str], layout: Layout) -> bool:
    """Sheets that were joined together repeat it."""
    sides = layout.columns["white"], layout.columns["black"]
    return bool(layout.header) and all(cells[at].strip() == layout.header[at] for at in sides)


def _bye(cells: Sequence[str], layout: Layout, outcome: ResultReader) -> BoardResult | None:
    """For a row that lacks a player: the bye that it is, or None for a title or a total."""
    white, black = (cells[layout.columns[side]].strip() for side in ("white", "black"))
    if not player_name(white) + player_name(black):
        return None
    filled = [cell.strip() for cell in cells if cell.strip()]
    if is_total(filled[0]):
        return None
    if not (white and black):
        deciding = ("result", "winner", "white_score", "black_score")
        stated = "".join(cells[layout.columns[each]] for each in deciding if each in layout.columns)
        if len(filled) == 1 or not (stated.strip() or layout.beaten):
            return None
        if not is_nobody(stated):
            raise texts.player_missing(name=quoted(white or black))
        return BoardResult(None, Kind.BYE)
    return values.as_bye(outcome(cells), swapped=not player_name(white))
