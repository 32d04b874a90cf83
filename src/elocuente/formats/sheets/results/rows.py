"""A sheet of games between named players, read a row at a time.

`layout` finds the columns, `outcomes` who won, and `values` parses each cell.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from itertools import chain, islice
from operator import itemgetter
from typing import Any

from elocuente.core.games import Rate, RoundKind, Score
from elocuente.core.reasons import InputError
from elocuente.core.text import folded, quoted
from elocuente.core.tournaments import ANYONE, Pairing
from elocuente.formats import texts as format_texts
from elocuente.formats.ledger import BadRows, Ledger, RowKind
from elocuente.formats.roster import EventGame, as_online
from elocuente.formats.sheets import texts
from elocuente.formats.sheets.cells import (
    ProseCells,
    RawRow,
    Row,
    check_width,
    is_blank,
    is_total,
)
from elocuente.formats.sheets.columns import Table
from elocuente.formats.sheets.details import mark_reader, several_kinds
from elocuente.formats.sheets.results import values
from elocuente.formats.sheets.results.layout import Layout
from elocuente.formats.sheets.results.sides import sides_in
from elocuente.formats.sheets.results.values import BoardResult, player_name
from elocuente.formats.sheets.sections import Section, section_of, written_date
from elocuente.formats.typed import dates
from elocuente.formats.typed.time_controls import online_site, series_of
from elocuente.formats.words import is_nobody

_MOST_ROWS_UNSETTLED = 500_000


def sheet_pairings(rows: Iterable[RawRow], layout: Layout, ledger: Ledger) -> Iterator[Pairing]:
    """`rows` are all of the sheet's. A bye comes with an empty `black`."""
    order, body = _body(rows, layout, ledger)
    yield from body_pairings(body, layout, order, ledger)


def sheet_games(rows: Iterable[RawRow], layout: Layout, ledger: Ledger) -> Iterator[EventGame]:
    """As `sheet_pairings`, with what a tournament or a season needs of games played online."""
    options, places, latest = layout.table.options, layout.places, Row(0, ())
    order, body = _body(rows, layout, ledger)

    def watched() -> Iterator[RawRow]:
        nonlocal latest
        for row in body:
            latest = Row(*row)
            yield row

    for game in body_pairings(watched(), layout, order, ledger):
        site, control, *changes = (
            latest.cell(places.get(each))
            for each in ("site", "rate", "white_change", "black_change")
        )
        if (known := online_site(site)) is None:
            yield EventGame(game)
            continue
        series = series_of(known, game.event or "", control)
        if options.by_list:
            yield as_online(game, series, game.event or "", *changes)
        else:
            notes = (format_texts.ratings_online(site=known),) if options.for_fide else ()
            yield EventGame(game, notes=notes, series=series)


def _body(
    rows: Iterable[RawRow], layout: Layout, ledger: Ledger
) -> tuple[str | None, Iterator[RawRow]]:
    ledger.notes += layout.notes
    ledger.table = layout.table
    return settled_order(layout.table.body(rows, ledger.notes), layout)


def settled_order(rows: Iterator[RawRow], layout: Layout) -> tuple[str | None, Iterator[RawRow]]:
    """Looks ahead only while the dates could be either day-first or month-first."""
    if layout.table.options.date_order:
        return layout.table.options.date_order, rows
    column, held, seen = layout.places.get("date"), [], set()
    order, in_doubt = dates.settle_order([written_date(layout.table.title)]), False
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


def body_pairings(
    rows: Iterable[RawRow], layout: Layout, order: str | None, ledger: Ledger
) -> Iterator[Pairing]:
    """The hot loop of a large ladder. It parses each different value once."""
    table, judge, places, teams = layout.table, layout.judge, layout.places, layout.teams
    width, colours, written_of = table.width, judge.chess, judge.written
    white_of, black_of = _name_readers(layout)
    date_at, time_at, id_at = places.get("date"), places.get("time"), places.get("id")
    name_of, time_of = values.remembered(player_name), values.remembered(dates.time_of_day)
    moment_of = values.remembered(moment_reader(table, order))
    outcome, details = _outcome_reader(layout), _details_reader(layout)
    section = first_section(layout, order) or Section()
    listings: Counter[object] = Counter()
    make = tuple.__new__  # three times as fast as calling the class
    seen, games, line = ledger.fates.total(), 0, 0
    with BadRows() as bad:
        for line, written in rows:
            seen += 1
            try:
                cells = written if len(written) == width else _fitted(line, written, layout, ledger)
                white, black = name_of(white_of(cells)), name_of(black_of(cells))
                if white and black:
                    try:
                        score, kind, other = outcome(cells)
                    except InputError:
                        if not _is_heading(cells, layout):
                            raise
                        kind = None
                    if kind is None or (judge.beaten and _is_heading(cells, layout)):
                        ledger.fates[RowKind.HEADING] += 1
                        continue
                    if kind is RoundKind.OPEN and dates.looks_like_date(
                        black
                    ):  # a heading in two cells
                        section = _after_other_row(Row(line, written), section, order, ledger)
                        continue
                elif not any(written):
                    ledger.fates[RowKind.HEADING] += 1
                    continue
                elif (bye := _bye(cells, (white_of(cells), black_of(cells)), layout)) is not None:
                    white, black, (score, kind, other) = white or black, "", bye
                else:
                    section = _after_other_row(Row(line, written), section, order, ledger)
                    continue
                try:
                    day, time = (None, None) if date_at is None else moment_of(cells[date_at])
                except InputError:
                    if kind is not RoundKind.OPEN:
                        raise
                    day = time = None  # A game still to be played may have no day yet.
                if day is None:
                    day = section.date
                elif section.date:
                    section = Section(section.round)
                if time_at is not None and (clock := time_of(cells[time_at])) is not None:
                    time = clock
                rest = details(cells, section.round, not black and not name_of(white_of(cells)))
            except InputError as error:
                if error.cures:
                    raise
                bad.add(error, line)
                continue
            games += 1
            id_ = "" if id_at is None or is_blank(cells[id_at]) else cells[id_at]
            if layout.is_doubled:  # Each side's third game with the other that day is one game.
                listings[day, white, black] += 1
                id_ = str(listings[day, white, black])
            typed = written_of(cells)
            if kind is RoundKind.OPEN:  # A mark may say that it will never be played.
                typed = next(filter(values.is_called_off, cells), typed)
            fields = (line, white, black, score, kind, day, *rest[:5], colours, ANYONE, ANYONE,
                      other, time, rest[5], teams, typed, id_, rest[6], None)  # fmt: skip
            yield make(Pairing, fields)
        ledger.check_last_row(line, bad)
    ledger.fates[RowKind.ENTRY] += games
    ledger.balance(seen)


def first_section(layout: Layout, order: str | None) -> Section | None:
    """A title may hold a date for some other reason, so a doubtful one is no error here."""
    try:
        return section_of(layout.table.title, order)
    except InputError:
        if "date" in layout.places:
            return None
        raise


def moment_reader(
    table: Table, order: str | None
) -> Callable[[str], tuple[date | None, int | None]]:
    """Times in several zones are all brought to that of the first."""
    written = (cell for column in table.having("date") for cell in column.counts)
    zone = next((each for each in map(dates.zone_of, written) if each is not None), None)

    def moment(cell: str) -> tuple[date | None, int | None]:
        day, time, own = values.parse_day(cell, order), dates.time_of_day(cell), dates.zone_of(cell)
        if day is None or time is None or own is None or zone is None or not 1 < day.year < 9999:
            return day, time
        days, time = divmod(time + zone - own, dates.DAY_SECONDS)
        return day + timedelta(days), time

    return moment


def _name_readers(layout: Layout) -> list[Callable[[Sequence[str]], str]]:
    if layout.is_spread:
        return [layout.judge.white, layout.judge.black]
    return [itemgetter(side[0].place) for side in sides_in(layout.table)]


def _fitted(line: int, cells: Sequence[str], layout: Layout, ledger: Ledger) -> Sequence[str]:
    table, width = layout.table, layout.table.width
    if isinstance(cells, ProseCells):
        return [""] * width
    row = Row(line, [cell.strip() for cell in cells])
    if not table.is_ragged:
        check_width(row, Row(0, [""] * width))
    is_remark = len(cells) == 1 and len(row.text.split()) != 1
    # People leave off a last column of remarks.
    is_short = len(cells) < max(width - 1, max(each.place for each in table.meanings) + 1)
    if is_short and row.text and not is_remark and not is_total(row.cell(0)):
        ledger.saw_short_row(line)
    return [*cells, *[""] * (width - len(cells))]


def _after_other_row(row: Row, section: Section, order: str | None, ledger: Ledger) -> Section:
    """Accounts for a row that has no players, and gives the section of the rows below it."""
    text = row.text.strip()
    found = section_of(text, order) if text else None
    if found or not text.strip("-:=_ ") or isinstance(row.cells, ProseCells):
        ledger.fates[RowKind.HEADING] += 1
    else:
        ledger.leave_out(*row)
        return section._replace(round=None)  # It may be a heading such as Final.
    return found._replace(round=found.round or section.round) if found else section


def _is_heading(cells: Sequence[str], layout: Layout) -> bool:
    """Sheets that were joined together repeat the header, and some have a rule under it."""
    own = ((cells[each.place].strip(), each.title) for each in layout.table.meanings)
    return all(cell == title or not cell.strip("-:=_") for cell, title in own)


def _bye(cells: Sequence[str], names: Sequence[str], layout: Layout) -> BoardResult | None:
    """For a row that lacks a player: the bye that it is, or None for a title or a total."""
    (white, black), judge = map(str.strip, names), layout.judge
    if not player_name(white) + player_name(black):
        return None
    filled = [cell.strip() for cell in cells if cell.strip()]
    if is_total(filled[0]) or len(filled) == 1:
        return None
    stated = (judge.winner(cells) or judge.written(cells)).strip()
    if not (is_nobody(white) or is_nobody(black)):
        if is_nobody(stated):
            return BoardResult(None, RoundKind.BYE)
        if not judge.beaten and not values.is_decided(judge.outcome, cells):
            return None
        raise texts.player_missing(name=quoted(player_name(white) or black))
    return values.as_bye(judge.outcome(cells), swapped=not player_name(white))


def _outcome_reader(layout: Layout) -> Callable[[Sequence[str]], BoardResult]:
    table, judge = layout.table, layout.judge
    by_score, written, mark_of = judge.by_score, judge.written, mark_reader(table)
    kinds = table.having("game")
    if judge.is_by_score and not mark_of and not kinds and not table.having("draw"):
        return lambda cells: by_score(written(cells))
    seen: dict[str, str] = {}

    def outcome(cells: Sequence[str]) -> BoardResult:
        for column in kinds:
            if not is_blank(kind := cells[column.place].strip()) and kind != column.title:
                seen.setdefault(folded(kind), kind)
            if len(seen) > 1:
                raise several_kinds(table, column, [*seen.values()])
        if not (mark := mark_of and mark_of(cells)):
            return judge.outcome(cells)
        score = judge.outcome(cells).score if values.is_decided(judge.outcome, cells) else None
        if score is None or (score is Score.DRAW and mark is not RoundKind.NOT_RATED):
            return values.OPEN
        return judge.outcome(cells) if mark is RoundKind.OPEN else BoardResult(score, mark)

    return outcome


def detail_parsers(layout: Layout) -> list[tuple[str, Callable[[str], Any]]]:
    """Return those of a Pairing's round, event, ratings and rate, and then its board and stage."""
    table = layout.table
    rating = partial(values.parse_listed_rating, any_scale=table.options.any_scale)
    # Beside QF, R16 is the round of 16.
    rounds = (cell for column in table.having("round") for cell in column.counts)
    is_cup = any(values.parse_stage(e) and folded(e) not in ("r16", "r32") for e in rounds)

    def rate(cell: str) -> Rate | None:
        """Only FIDE's ratings turn on it, so only they need every one to be understood."""
        with suppress(*[InputError] * table.options.any_scale):
            return values.parse_listed_rate(cell, in_seconds="site" in layout.places)
        return None

    return [
        (
            "round",
            lambda cell: None if is_cup and values.parse_stage(cell) else values.parse_round(cell),
        ),
        ("event", lambda cell: values.parse_name(cell) or None),
        ("white_rating", rating),
        ("black_rating", rating),
        ("rate", rate),
        ("round", values.parse_board),
        ("round", lambda cell: values.parse_stage(cell) if is_cup else None),
    ]


def _details_reader(layout: Layout) -> Callable[..., Sequence[object]]:
    fields = [(layout.places.get(name), values.remembered(e)) for name, e in detail_parsers(layout)]
    if all(at is None for at, _ in fields):
        return lambda cells, round_, swapped: (round_, None, None, None, None, None, None)

    def details(cells: Sequence[str], round_: int | None, swapped: bool) -> list[object]:
        read = [None if at is None else known(cells[at]) for at, known in fields]
        if read[0] is None:
            read[0] = round_
        if swapped:
            read[2], read[3] = read[3], read[2]
        return read

    return details
