"""A sheet of games between named players, read a row at a time.

`layout` finds the columns, and `values` reads the cells.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, dropwhile, islice

from elocuente.core.games import Kind, Score
from elocuente.core.reasons import InputError, Note, more_notes
from elocuente.core.text import quoted
from elocuente.core.tournaments import ANYONE, Pairing
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.sheets import texts
from elocuente.formats.sheets.cells import RawRow, Row, check_width, is_total
from elocuente.formats.sheets.results import values
from elocuente.formats.sheets.results.layout import Layout
from elocuente.formats.typed.dates import could_be_either_order, settle_order
from elocuente.formats.typed.values import Decision

_MOST_ROWS_UNSETTLED = 500_000
_MOST_SKIPPED_NOTES = 100


def sheet_pairings(
    rows: Iterable[RawRow], layout: Layout, options: ReadOptions, notes: list[Note]
) -> Iterator[Pairing]:
    """`rows` are all of the sheet's. A bye comes with an empty `black`."""
    notes += layout.notes
    body: Iterator[RawRow] = dropwhile(lambda row: row[0] <= layout.after_line, rows)
    order = options.date_order
    if order is None and "date" in layout.columns:
        order, body = settled_order(body, layout.columns["date"])
    return _pairings(body, layout, options._replace(date_order=order), notes)


def settled_order(rows: Iterator[RawRow], column: int) -> tuple[str | None, Iterator[RawRow]]:
    """Looks ahead only while the dates could be either day-first or month-first."""
    held, seen, order = [], set(), None
    in_doubt = False
    for row in islice(rows, _MOST_ROWS_UNSETTLED):
        held.append(row)
        if len(row[1]) > column and (cell := row[1][column]) not in seen:
            seen.add(cell)
            order = settle_order([cell])
            in_doubt = in_doubt or could_be_either_order(cell)
        if order or (not in_doubt and len(held) >= 1000):
            break
    return order, chain(held, rows)


def _pairings(
    rows: Iterable[RawRow], layout: Layout, options: ReadOptions, notes: list[Note]
) -> Iterator[Pairing]:
    """The hot loop of a large ladder. It parses each different value once."""
    columns, width = layout.columns, layout.width
    white_at, black_at, date_at = columns["white"], columns["black"], columns.get("date")
    name_of = values.remembered(player_name)
    day_of = values.remembered(partial(values.parse_day, order=options.date_order))
    outcome = _outcome_reader(layout)
    details = _details_reader(layout, options)
    plain_details = (None,) * 5
    make = tuple.__new__  # three times as fast as calling the class
    colours, skipped = layout.chess, 0
    for line, cells in rows:
        try:
            if len(cells) != width:
                check_width(Row(line, [cell.strip() for cell in cells]), Row(0, [""] * width))
                cells = [*cells, *[""] * (width - len(cells))]
            white, black = name_of(cells[white_at]), name_of(cells[black_at])
            if white and black:
                try:
                    score, kind = outcome(cells)
                except InputError:
                    if _is_header(cells, layout):
                        continue
                    raise
                if layout.beaten and _is_header(cells, layout):
                    continue
            elif (bye := _bye(cells, layout, outcome)) is not None:
                white, black, (score, kind) = white or black, "", bye
            else:
                if text := " ".join(" ".join(cells).split()):
                    skipped += 1
                    if skipped <= _MOST_SKIPPED_NOTES:
                        notes.append(texts.row_skipped(line=line, text=quoted(text)))
                continue
            day = None if date_at is None else day_of(cells[date_at])
            rest = details(cells, not name_of(cells[white_at])) if details else plain_details
        except InputError as error:
            error.line = error.line or line
            raise
        yield make(Pairing, (line, white, black, score, kind, day, *rest, colours, ANYONE, ANYONE))
    if skipped > _MOST_SKIPPED_NOTES:
        notes.append(more_notes(count=skipped - _MOST_SKIPPED_NOTES))


def player_name(cell: str) -> str:
    """Empty where the cell holds nobody: a blank, or a word for a bye."""
    name = values.parse_name(cell)
    return "" if values.is_bye(name) else name


def _is_header(cells: Sequence[str], layout: Layout) -> bool:
    """Sheets that were joined together repeat it."""
    sides = layout.columns["white"], layout.columns["black"]
    return bool(layout.header) and all(cells[at].strip() == layout.header[at] for at in sides)


def _bye(
    cells: Sequence[str], layout: Layout, outcome: Callable[[Sequence[str]], Decision]
) -> Decision | None:
    """For a row that lacks a player: the bye that it is, or None for a title or a total."""
    white, black = (cells[layout.columns[side]].strip() for side in ("white", "black"))
    filled = [cell.strip() for cell in cells if cell.strip()]
    if not filled or is_total(filled[0]) or not player_name(white) + player_name(black):
        return None
    if not (white and black):
        deciding = ("result", "winner", "white_score", "black_score")
        stated = [cells[layout.columns[each]] for each in deciding if each in layout.columns]
        if len(filled) == 1 or not ("".join(stated).strip() or layout.beaten):
            return None
        if not values.is_bye("".join(stated)):
            raise texts.player_missing(name=quoted(white or black))
        return None, Kind.BYE
    score, _ = outcome(cells)
    if score is not None and not player_name(white):
        score = score.reverse
    return score, Kind.PAIRING_BYE if score is Score.WIN else Kind.BYE


def _outcome_reader(layout: Layout) -> Callable[[Sequence[str]], Decision]:
    columns, chess = layout.columns, layout.chess
    white, black = columns["white"], columns["black"]
    if "winner" in columns:
        winner = columns["winner"]
        return lambda cells: values.winner_outcome(cells[winner], cells[white], cells[black])
    if "white_score" in columns:
        first, second = columns["white_score"], columns["black_score"]
        compare = values.remembered(values.compare_scores)
        return lambda cells: compare(cells[first], cells[second], chess)
    meaning, parse = result_parser(layout)
    at, known = columns.get(meaning), values.remembered(parse)
    return lambda cells: known("" if at is None else cells[at])


def result_parser(layout: Layout) -> tuple[str, Callable[[str], Decision]]:
    """Where one cell tells the outcome: its column, which a sheet may lack, and its parser."""
    if not layout.beaten:
        return "result", partial(values.parse_outcome, chess=layout.chess)
    if "draw" in layout.columns:
        return "draw", values.flagged_outcome
    return "result", values.beaten_outcome


def _details_reader(layout: Layout, options: ReadOptions) -> Callable[..., list[object]] | None:
    """Reads the last fields of a Pairing. None for a sheet that has none of them."""
    rating = partial(values.parse_listed_rating, any_scale=options.any_scale)
    parsers: dict[str, Callable[[str], object]] = {
        "round": values.parse_round,
        "event": lambda cell: values.parse_name(cell) or None,
        "white_rating": rating,
        "black_rating": rating,
        "rate": values.parse_listed_rate,
    }
    if not parsers.keys() & layout.columns.keys():
        return None
    fields = [
        (layout.columns.get(name), values.remembered(parse)) for name, parse in parsers.items()
    ]

    def details(cells: Sequence[str], swapped: bool) -> list[object]:
        read = [None if at is None else known(cells[at]) for at, known in fields]
        if swapped:
            read[2], read[3] = read[3], read[2]
        return read

    return details
