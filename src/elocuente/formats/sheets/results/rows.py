"""The games in a results sheet, read a row at a time once the layout is known."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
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
from elocuente.formats.sheets.details import mark_reader, several_sports_question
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
    """Yield the games in all of a sheet's rows. A bye comes with an empty `black`."""
    order, body = _date_order_and_body(rows, layout, ledger)
    yield from body_pairings(body, layout, order, ledger)


def sheet_games(rows: Iterable[RawRow], layout: Layout, ledger: Ledger) -> Iterator[EventGame]:
    """Yield the games as `sheet_pairings` does, with the site and series of online games."""
    options, places, latest = layout.table.options, layout.places, Row(0, ())
    order, body = _date_order_and_body(rows, layout, ledger)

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
        if (online := online_site(site)) is None:
            yield EventGame(game)
            continue
        series = series_of(online, game.event or "", control)
        if options.for_record:
            yield as_online(game, series, game.event or "", *changes)
        else:
            notes = (format_texts.ratings_online(site=online),) if options.for_fide else ()
            yield EventGame(game, notes=notes, series=series)


def _date_order_and_body(
    rows: Iterable[RawRow], layout: Layout, ledger: Ledger
) -> tuple[str | None, Iterator[RawRow]]:
    ledger.notes += layout.notes
    ledger.table = layout.table
    return settled_order(layout.table.body(rows, ledger.notes), layout)


def settled_order(rows: Iterator[RawRow], layout: Layout) -> tuple[str | None, Iterator[RawRow]]:
    """Return the order of the dates and all the rows, reading ahead only while it is in doubt."""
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
        return written_date("".join(cells))  # A lone cell may be a heading.
    return cells[column] if column is not None and column < len(cells) else ""


def body_pairings(
    rows: Iterable[RawRow], layout: Layout, order: str | None, ledger: Ledger
) -> Iterator[Pairing]:
    """Yield the games in the rows below the header, and account for every row in the ledger.

    This is the hot loop of a large ladder, so it parses each different value only once.
    """
    table, outcome_reader, places, teams = (
        layout.table,
        layout.outcome_reader,
        layout.places,
        layout.teams,
    )
    width, colours, written_of = table.width, outcome_reader.chess, outcome_reader.written
    white_of, black_of = _name_readers(layout)
    date_at, time_at, id_at = places.get("date"), places.get("time"), places.get("id")
    name_of, time_of = values.remembered(player_name), values.remembered(dates.time_of_day)
    moment_of = values.remembered(moment_reader(table, order))
    outcome, details = _outcome_reader(layout), _details_reader(layout)
    section = first_section(layout, order) or Section()
    listings: Counter[object] = Counter()
    make = tuple.__new__  # three times as fast as calling the class
    seen, games, line = ledger.row_counts.total(), 0, 0
    with BadRows() as bad:
        for line, written in rows:
            seen += 1
            try:
                cells = (
                    written
                    if len(written) == width
                    else _fit_to_width(line, written, layout, ledger)
                )
                white, black = name_of(white_of(cells)), name_of(black_of(cells))
                if white and black:
                    try:
                        score, kind, black_score = outcome(cells)
                    except InputError:
                        if not _is_heading(cells, layout):
                            raise
                        kind = None
                    if kind is None or (outcome_reader.beaten and _is_heading(cells, layout)):
                        ledger.row_counts[RowKind.HEADING] += 1
                        continue
                    # A heading may fill two cells, with its date where the second name goes.
                    if kind is RoundKind.OPEN and dates.looks_like_date(black):
                        section = _after_other_row(Row(line, written), section, order, ledger)
                        continue
                elif not any(written):
                    ledger.row_counts[RowKind.HEADING] += 1
                    continue
                elif (bye := _bye(cells, (white_of(cells), black_of(cells)), layout)) is not None:
                    white, black, (score, kind, black_score) = white or black, "", bye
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
                extras = details(cells, section.round, not black and not name_of(white_of(cells)))
            except InputError as error:
                if error.cures:
                    raise
                bad.add(error, line)
                continue
            games += 1
            id_ = "" if id_at is None or is_blank(cells[id_at]) else cells[id_at]
            if layout.is_doubled:  # The nth game of a pair on a day gets the same id in both lists.
                listings[day, white, black] += 1
                id_ = str(listings[day, white, black])
            typed = written_of(cells)
            if kind is RoundKind.OPEN:  # A mark may say that the game will never be played.
                typed = next(filter(values.is_called_off, cells), typed)
            fields = (line, white, black, score, kind, day, *extras[:5], colours, ANYONE, ANYONE,
                      black_score, time, extras[5], teams, typed, id_, extras[6], None)  # fmt: skip
            yield make(Pairing, fields)
        ledger.check_last_row(line, bad)
    ledger.row_counts[RowKind.ENTRY] += games
    ledger.check_all_counted(seen)


def first_section(layout: Layout, order: str | None) -> Section | None:
    """Return the round or day in the sheet's title.

    A title may hold a date for some other reason, so a doubtful date is no error if the sheet has a
    column of dates.
    """
    try:
        return section_of(layout.table.title, order)
    except InputError:
        if "date" in layout.places:
            return None
        raise


def moment_reader(
    table: Table, order: str | None
) -> Callable[[str], tuple[date | None, int | None]]:
    """Return a function that reads a cell's day and time, in the first time zone of the sheet."""
    written = (cell for column in table.having("date") for cell in column.counts)
    zone = next((each for each in map(dates.zone_of, written) if each is not None), None)

    def moment(cell: str) -> tuple[date | None, int | None]:
        day, time, cell_zone = (
            values.parse_day(cell, order),
            dates.time_of_day(cell),
            dates.zone_of(cell),
        )
        if (
            day is None
            or time is None
            or cell_zone is None
            or zone is None
            or not 1 < day.year < 9999
        ):
            return day, time
        days, time = divmod(time + zone - cell_zone, dates.DAY_SECONDS)
        return day + timedelta(days), time

    return moment


def _name_readers(layout: Layout) -> list[Callable[[Sequence[str]], str]]:
    if layout.is_spread:
        return [layout.outcome_reader.white, layout.outcome_reader.black]
    return [itemgetter(side[0].place) for side in sides_in(layout.table)]


def _fit_to_width(line: int, cells: Sequence[str], layout: Layout, ledger: Ledger) -> Sequence[str]:
    """Pad a row to the table's width. Refuse a row that is too wide, and note one cut short."""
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
    """Account for a row that is no game, and return the section of the rows below it."""
    text = row.text.strip()
    heading = section_of(text, order) if text else None
    if heading or not text.strip("-:=_ ") or isinstance(row.cells, ProseCells):
        ledger.row_counts[RowKind.HEADING] += 1
    else:
        ledger.leave_out(*row)
        return section._replace(round=None)  # The row may be a heading such as Final.
    return heading._replace(round=heading.round or section.round) if heading else section


def _is_heading(cells: Sequence[str], layout: Layout) -> bool:
    """Tell whether a row repeats the header, as in sheets that were joined, or is a rule."""
    cells_and_titles = ((cells[each.place].strip(), each.title) for each in layout.table.meanings)
    return all(cell == title or not cell.strip("-:=_") for cell, title in cells_and_titles)


def _bye(cells: Sequence[str], names: Sequence[str], layout: Layout) -> BoardResult | None:
    """Return the bye in a row that lacks a player, or None for a title or a total."""
    (white, black), outcome_reader = map(str.strip, names), layout.outcome_reader
    if not player_name(white) + player_name(black):
        return None
    filled = [cell.strip() for cell in cells if cell.strip()]
    if is_total(filled[0]) or len(filled) == 1:
        return None
    stated = (outcome_reader.winner(cells) or outcome_reader.written(cells)).strip()
    if not (is_nobody(white) or is_nobody(black)):
        if is_nobody(stated):
            return BoardResult(None, RoundKind.BYE)
        if not outcome_reader.beaten and not values.is_decided(outcome_reader.outcome, cells):
            return None
        raise texts.player_missing(name=quoted(player_name(white) or black))
    return values.as_bye(outcome_reader.outcome(cells), swapped=not player_name(white))


def _outcome_reader(layout: Layout) -> Callable[[Sequence[str]], BoardResult]:
    """Return a function that reads a row's outcome, heeds any mark and refuses a second sport."""
    table, outcome_reader = layout.table, layout.outcome_reader
    by_score, written, mark_of = outcome_reader.by_score, outcome_reader.written, mark_reader(table)
    sport_columns = table.having("game")
    if (
        outcome_reader.is_by_score
        and not mark_of
        and not sport_columns
        and not table.having("draw")
    ):
        return lambda cells: by_score(written(cells))
    sports: dict[str, str] = {}

    def outcome(cells: Sequence[str]) -> BoardResult:
        for column in sport_columns:
            if not is_blank(sport := cells[column.place].strip()) and sport != column.title:
                sports.setdefault(folded(sport), sport)
            if len(sports) > 1:
                raise several_sports_question(table, column, [*sports.values()])
        if not (mark := mark_of and mark_of(cells)):
            return outcome_reader.outcome(cells)
        score = (
            outcome_reader.outcome(cells).score
            if values.is_decided(outcome_reader.outcome, cells)
            else None
        )
        if score is None or (score is Score.DRAW and mark is not RoundKind.NOT_RATED):
            return values.OPEN
        return outcome_reader.outcome(cells) if mark is RoundKind.OPEN else BoardResult(score, mark)

    return outcome


def detail_parsers(layout: Layout) -> list[tuple[str, Callable[[str], Any]]]:
    """Return a column's meaning and a parser for each of a `Pairing`'s details.

    The order is round, event, White's rating, Black's rating, rate, board and stage.
    """
    table = layout.table
    rating = partial(values.parse_listed_rating, any_scale=table.options.any_scale)
    # Beside QF, R16 is the round of 16.
    rounds = (cell for column in table.having("round") for cell in column.counts)
    is_cup = any(values.parse_stage(each) and folded(each) not in ("r16", "r32") for each in rounds)

    def rate(cell: str) -> Rate | None:
        """Parse a time control. Only FIDE's ratings depend on it, so others forgive a bad one."""
        try:
            return values.parse_listed_rate(cell, in_seconds="site" in layout.places)
        except InputError:
            if not table.options.any_scale:
                raise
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
    fields = [
        (layout.places.get(name), values.remembered(parser))
        for name, parser in detail_parsers(layout)
    ]
    if all(at is None for at, _ in fields):
        return lambda cells, round_, swapped: (round_, None, None, None, None, None, None)

    def details(cells: Sequence[str], round_: int | None, swapped: bool) -> list[object]:
        parsed = [None if at is None else parse(cells[at]) for at, parse in fields]
        if parsed[0] is None:
            parsed[0] = round_
        if swapped:
            parsed[2], parsed[3] = parsed[3], parsed[2]
        return parsed

    return details
