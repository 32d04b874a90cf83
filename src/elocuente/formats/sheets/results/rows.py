"""A sheet of games between named players, read a row at a time.

`layout` finds the columns, and `values` parses each cell.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from functools import partial
from itertools import chain, islice

from elocuente.core.games import Kind
from elocuente.core.reasons import InputError
from elocuente.core.text import folded, quoted
from elocuente.core.tournaments import ANYONE, Pairing
from elocuente.formats.bad_rows import BadRows
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import Fate, Ledger
from elocuente.formats.sheets import texts
from elocuente.formats.sheets.cells import Prose, RawRow, Row, check_width, filled_rows, is_total
from elocuente.formats.sheets.results import values
from elocuente.formats.sheets.results.layout import Layout
from elocuente.formats.sheets.results.sides import side_named
from elocuente.formats.sheets.results.values import BoardResult
from elocuente.formats.sheets.sections import Section, section_of, written_date
from elocuente.formats.typed import dates
from elocuente.formats.words import is_nobody

_MOST_ROWS_UNSETTLED = 500_000

_ResultReader = Callable[[Sequence[str]], BoardResult]


def sheet_pairings(
    rows: Iterable[RawRow], layout: Layout, options: ReadOptions, ledger: Ledger
) -> Iterator[Pairing]:
    """`rows` are all of the sheet's. A bye comes with an empty `black`."""
    ledger.notes += layout.notes
    order, body = options.date_order, body_of(rows, layout)
    if order is None:
        order, body = settled_order(body, layout)
    if layout.is_spread:
        body = _joined_rows(body, layout)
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
    outcome, details = _result_reader(layout), _details_reader(layout, options)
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


def _bye(cells: Sequence[str], layout: Layout, outcome: _ResultReader) -> BoardResult | None:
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


def _result_reader(layout: Layout) -> _ResultReader:
    columns, chess = layout.columns, layout.chess
    white, black = columns["white"], columns["black"]
    if "winner" in columns:
        winner, sides = columns["winner"], dict(zip(layout.labels, (white, black), strict=False))

        def by_winner(cells: Sequence[str]) -> BoardResult:
            named = sides.get(side_named(cells[winner]), winner) if sides else winner
            if "result" in columns:
                written = cells[columns["result"]]
                if not cells[winner].strip() or values.is_walkover(written):
                    return values.sheet_outcome(written, chess)
            return values.winner_outcome(cells[named], cells[white], cells[black])

        return by_winner
    if "white_score" in columns:
        first, second = columns["white_score"], columns["black_score"]
        compare = values.remembered(values.compare_scores)
        return lambda cells: compare(cells[first], cells[second], chess)
    meaning, parse = result_parser(layout)
    at, known = columns.get(meaning), values.remembered(parse)
    if at is None:
        return lambda cells: known("")
    if owner := layout.owner:
        return lambda cells: (
            known(cells[at]).reverse if cells[black].strip() == owner else known(cells[at])
        )
    return lambda cells: known(cells[at])


def result_parser(layout: Layout) -> tuple[str, Callable[[str], BoardResult]]:
    """Where one cell tells the outcome: its column, which a sheet may lack, and its parser."""

    def outcome(cell: str) -> BoardResult:
        return values.sheet_outcome(layout.letters.get(folded(cell), cell), layout.chess)

    if not layout.beaten:
        return "result", outcome
    if "draw" in layout.columns:
        return "draw", values.flagged_outcome
    return "result", values.beaten_outcome


def _details_reader(layout: Layout, options: ReadOptions) -> Callable[..., Sequence[object]]:
    """Reads a Pairing's round, event, ratings and rate, and then its board."""
    rating = partial(values.parse_listed_rating, any_scale=options.any_scale)
    parsers: list[tuple[str, Callable[[str], object]]] = [
        ("round", values.parse_round),
        ("event", lambda cell: values.parse_name(cell) or None),
        ("white_rating", rating),
        ("black_rating", rating),
        ("rate", values.parse_listed_rate),
        ("round", values.parse_board),
    ]
    fields = [(layout.columns.get(name), values.remembered(parse)) for name, parse in parsers]
    if all(at is None for at, _ in fields):
        return lambda cells, round_, swapped: (round_, None, None, None, None, None)

    def details(cells: Sequence[str], round_: int | None, swapped: bool) -> list[object]:
        read = [None if at is None else known(cells[at]) for at, known in fields]
        if read[0] is None:
            read[0] = round_
        if swapped:
            read[2], read[3] = read[3], read[2]
        return read

    return details


def _joined_rows(rows: Iterable[RawRow], layout: Layout) -> Iterator[RawRow]:
    """Bring each side, and the sets, into one cell where a sheet spreads them over several."""
    white = layout.columns["white"]
    for line, written in rows:
        row = Row(line, cells := [cell.strip() for cell in written])
        is_header = bool(layout.header) and cells[: white + 1] == [*layout.header[: white + 1]]
        if isinstance(written, Prose) or is_header or row.filled_count < 2:
            yield line, written
            continue
        joined = {
            own[0]: _joined_side(row, own, layout.writer * (white in own)) for own in layout.members
        }
        if layout.sets.sets:
            joined[layout.columns["result"]] = layout.sets.written(row)
        yield line, [joined.get(at, cell) for at, cell in enumerate(cells)]


def _joined_side(row: Row, columns: Iterable[int], writer: str) -> str:
    """A cell may have a line for each player. A word for a bye counts only if it is alone."""
    names = [name.strip() for at in columns for name in row.cell(at).splitlines()]
    players = [name for name in (writer, *names) if name and not is_nobody(name)]
    return " / ".join(players or names[:1])
