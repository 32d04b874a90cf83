"""Picks the reader by what a file holds, never by its name."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain, islice, takewhile
from typing import NamedTuple

from elocuente.core.games import Card
from elocuente.core.reasons import InputError, Note, located
from elocuente.core.text import quoted
from elocuente.core.tournaments import Pairing, Tournament
from elocuente.formats import fide_pages, other_files, texts
from elocuente.formats.chess_results import player_card
from elocuente.formats.chess_results.page import has_broken_boards, with_whole_boards
from elocuente.formats.files.decoding import whole_text
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.files.workbooks import Worksheet
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger
from elocuente.formats.pgn.reader import TagSource, pgn_pairings, pgn_records
from elocuente.formats.pgn.tags import column_tags, count_tags, find_pgn_column, game_tags, is_pgn
from elocuente.formats.roster import MOST_GAMES_IN_FILE, EventGame
from elocuente.formats.sheets import cells
from elocuente.formats.sheets.cells import FIRST_ROWS, Prose, RawRow, Row, heading
from elocuente.formats.sheets.given_rows import GivenRows
from elocuente.formats.sheets.own_games import reader as game_sheet
from elocuente.formats.sheets.own_games.columns import find_header
from elocuente.formats.sheets.record import RecordSheet, find_record
from elocuente.formats.sheets.results.layout import (
    Layout,
    find_layout,
    layout_by_position,
    shape_layout,
)
from elocuente.formats.sheets.results.rows import sheet_pairings
from elocuente.formats.sites import SiteTable, find_site_table
from elocuente.formats.tables.saved_page import is_saved_page, read_page
from elocuente.formats.trf.reader import is_trf, read_trf
from elocuente.formats.typed.games import read_typed

_MOST_COLUMNS, _MOST_NAMED = 1 << 14, 20
_FIRST_PAGE_ROWS = 1000  # A page's menus come before its table.


class Stream(NamedTuple):
    """Views of games that are still to be read. Only one of them can be used."""

    pairings: Iterator[Pairing]
    records: Iterator[EventGame]
    sheets: Sequence[tuple[str, Iterator[Pairing]]] = ()  # `pairings` again, if several sheets


Content = tuple[Format, Card | RecordSheet | Tournament | Stream]


def from_text(blocks: Iterator[str], options: ReadOptions, ledger: Ledger) -> Content:
    blocks = ledger.watching(blocks)
    head = "".join(islice(blocks, 2))
    blocks = chain([head], blocks)
    if is_saved_page(head) and not is_pgn(head[:200]):
        return _from_page(whole_text(blocks), options, ledger)
    if is_pgn(head) and not _is_sheet_with_pgn(head):
        return _pgn(partial(game_tags, blocks, on_cut=ledger.cut), options, ledger)
    other_files.check_text(head, options)
    if is_trf(head):
        return Format.TRF, read_trf(whole_text(blocks), options, ledger)
    if fide_pages.is_fide_page(head):
        return _fide_page(enumerate(whole_text(blocks).split("\n"), start=1), options, ledger)
    player_card.check_tabs_kept(head)
    if "\t" in head and (table := find_site_table(_pasted(head)[:_FIRST_PAGE_ROWS], options)):
        return _site(table, _pasted(whole_text(blocks)), options, ledger)
    delimiter = cells.find_delimiter(head)
    first = list(islice(cells.filled_rows(cells.raw_rows([head], delimiter)), FIRST_ROWS))
    content = _from_rows(first, cells.raw_rows(blocks, delimiter), options, ledger)
    return content or _as_typed(whole_text(blocks), first, options)


def from_sheets(sheets: Sequence[Worksheet], options: ReadOptions, ledger: Ledger) -> Content:
    """The first sheet that holds games, and any later ones that are laid out like it."""
    if not sheets:
        return Format.GAME_LIST, Card(())
    noted = len(ledger.notes)
    for sheet in sheets:
        with located(sheet=sheet.name if len(sheets) > 1 else None):
            content = _from_rows(sheet.rows[:FIRST_ROWS], sheet.rows, options, ledger)
        if content:
            break
    else:
        sheet = sheets[0]
        if fide_pages.is_fide_page(text := _as_text(sheet.rows)):
            raise texts.page_in_workbook().at("file")
        content = _as_typed(text, sheet.rows[:FIRST_ROWS], options)
    kind, _ = content
    read = [sheet, *_sheets_like(sheet, kind, sheets, options)]
    if len(read) > 1 and kind is Format.RESULTS_SHEET:
        del ledger.notes[noted:]  # The first is read again, with its name in each note.
    names = tuple(quoted(each.name) for each in read[:_MOST_NAMED])
    if others := tuple(quoted(each.name) for each in sheets if each not in read):
        ledger.notes.append(texts.sheets_left_out(names=names, others=others[:_MOST_NAMED]))
    if len(read) == 1:
        return content
    ledger.notes.append(texts.sheets_joined(names=names))
    if kind is Format.GAME_SHEET:
        return kind, _joined_cards(read, options)
    parts = [(each.name, _pairings_in(each, options, ledger.notes)) for each in read]
    pairings = chain.from_iterable(part for _, part in parts)
    return kind, Stream(pairings, map(EventGame, pairings), parts)


def from_given_rows(given: GivenRows, options: ReadOptions, ledger: Ledger) -> Content:
    first = list(islice(cells.filled_rows(given.rows()), FIRST_ROWS))
    if not first:
        return Format.GAME_LIST, Card(())
    if options.columns is None and given.starts_with_a_game:
        layout = shape_layout(first, options) or layout_by_position(first[0])
        if layout:
            return _results(given.rows(), layout, options, ledger)
    if content := _from_rows(first, given.rows(), options, ledger):
        return content
    raise other_files.unknown_columns(first[0])


def _from_page(text: str, options: ReadOptions, ledger: Ledger) -> Content:
    page, ledger.open_ended = read_page(text), False
    if page.cut_at:
        ledger.cut(page.cut_at)
    first = page.rows[:_FIRST_PAGE_ROWS]
    if any(fide_pages.is_fide_page(row.text) for row in first):
        return _fide_page(((row.line, row.text) for row in page.rows), options, ledger)
    if table := find_site_table(first, options):
        return _site(table, page.rows, options, ledger, page.title)
    if header := fide_pages.find_profile(first):
        table_rows = takewhile(lambda row: row.cells[1:], page.rows[first.index(header) :])
        return Format.FIDE_PROFILE, fide_pages.read_profile(header, table_rows, ledger)
    start = next((at for at, row in enumerate(first) if not isinstance(row.cells, Prose)), 0)
    rows = page.rows[max(start - 1, 0) :]
    if content := _from_sheet(rows[:FIRST_ROWS], rows, options, ledger):
        return content
    raise other_files.other_table(first) or other_files.with_cure(texts.no_known_table(), options)


def _pasted(text: str) -> list[Row]:
    rows = cells.pasted_rows(text)
    return list(with_whole_boards(rows)) if has_broken_boards(text) else rows


def _from_rows(
    first: Sequence[Row], rows: Iterable[RawRow], options: ReadOptions, ledger: Ledger
) -> Content | None:
    """`first` is a look at the start of `rows`, which are left unread if nothing fits."""
    first = list(takewhile(lambda row: len(row.cells) <= _MOST_COLUMNS, first))
    if sheet := find_record(first):
        body = cells.rows_below(sheet.header, cells.filled_rows(rows), MOST_GAMES_IN_FILE)
        return Format.SEASON_RECORD, sheet._replace(rows=body)
    if table := find_site_table(first, options):
        return _site(table, cells.filled_rows(rows), options, ledger)
    if (column := find_pgn_column(first)) is not None and not _names_players(
        first, column, options
    ):
        return _pgn(partial(column_tags, cells.filled_rows(rows), column, ledger), options, ledger)
    return _from_sheet(first, rows, options, ledger)


def _from_sheet(
    first: Sequence[Row], rows: Iterable[RawRow], options: ReadOptions, ledger: Ledger
) -> Content | None:
    if options.columns is None and (header := fide_pages.find_profile(first)):
        return Format.FIDE_PROFILE, fide_pages.read_profile(header, cells.filled_rows(rows), ledger)
    layout = find_layout(first, options)
    if layout is None:
        is_own = find_header(first) is not None and not other_files.is_ranking(first)
        if first and (options.columns is not None or is_own):
            return Format.GAME_SHEET, game_sheet.read_rows(cells.filled_rows(rows), options, ledger)
        layout = shape_layout(first, options)
    return layout and _results(rows, layout, options, ledger)


def _is_sheet_with_pgn(head: str) -> bool:
    """A sheet doubles the quotation marks of the tags, or has them after a tab."""
    tag = re.search(r'(["\t])? ?\[(?:Event|White|Black)\s+"("[^"\n]+""\])?', head)
    if not (tag and any(tag.groups())):
        return False
    return re.search(r"\w", head[: tag.start()].partition("\n")[0]) is not None


def _names_players(first: Sequence[Row], column: int, options: ReadOptions) -> bool:
    """Whether a sheet's own columns say as much as its PGN. Chess.com's may hold whole records."""
    with suppress(InputError):
        if layout := find_layout(first, options):
            games = first[layout.above :]
            has_ratings = all(count_tags(row.cell(column), "WhiteElo") for row in games)
            lacks_ratings = has_ratings and "white_rating" not in layout.columns
            return not lacks_ratings and not first[-1].cell(layout.columns["white"]).startswith("{")
    return False


def _site(
    table: SiteTable, rows: Iterable[Row], options: ReadOptions, ledger: Ledger, title: str = ""
) -> Content:
    content = table.read(rows, options, ledger, title)
    if isinstance(content, Card | Tournament):
        return table.reader.format, content
    return table.reader.format, Stream((each.pairing for each in content), content)


def _results(
    rows: Iterable[RawRow], layout: Layout, options: ReadOptions, ledger: Ledger
) -> Content:
    pairings = sheet_pairings(rows, layout, options, ledger)
    return Format.RESULTS_SHEET, Stream(pairings, map(EventGame, pairings))


def _pgn(tags: TagSource, options: ReadOptions, ledger: Ledger) -> Content:
    _check_not_national(options)
    return Format.PGN, Stream(
        pgn_pairings(tags, options, ledger), pgn_records(tags, options, ledger)
    )


def _fide_page(lines: Iterable[tuple[int, str]], options: ReadOptions, ledger: Ledger) -> Content:
    _check_not_national(options)
    every = list(lines)
    statuses = tuple(fide_pages.profiles_among(every, ledger)) if options.by_list else ()
    if statuses:
        ledger.notes.append(Format.FIDE_PROFILE.value)
    return Format.FIDE_PAGE, replace(fide_pages.read_fide_page(every), statuses=statuses)


def _check_not_national(options: ReadOptions) -> None:
    if options.national:
        raise texts.no_national_ratings().at("ratings")


def _as_text(rows: Sequence[Row]) -> str:
    """With each row on the line of its number."""
    lines = {row.line: " ".join(row.text.split()) for row in rows}
    return "\n".join(lines.get(line, "") for line in range(1, min(rows[-1].line, 1 << 20) + 1))


def _as_typed(text: str, first: Sequence[Row], options: ReadOptions) -> Content:
    try:
        return Format.GAME_LIST, Card(read_typed(text, options))
    except InputError as error:
        raise other_files.unknown_text(text, first, error, options) from None


def _sheets_like(
    first: Worksheet, kind: Format, sheets: Sequence[Worksheet], options: ReadOptions
) -> list[Worksheet]:
    """A workbook may have a sheet for each year, round or tournament.

    A sheet of standings or of members has other columns, and is not among them.
    """
    is_list = kind in (
        Format.RESULTS_SHEET,
        Format.GAME_SHEET,
        Format.PAIRINGS_PAGE,
        Format.TEAM_BOARDS,
    )
    look = _look(first, options) if is_list else None
    return [each for each in sheets if look and each is not first and _look(each, options) == look]


def _pairings_in(sheet: Worksheet, options: ReadOptions, notes: list[Note]) -> Iterator[Pairing]:
    """The sheet's name is the event of the rows that name none."""
    ledger = Ledger()
    with located(sheet=sheet.name):
        for each in _sheet_games(sheet, options, ledger):
            yield each if each.event else each._replace(event=sheet.name)
    notes += _of_sheet(sheet, ledger.notes)


def _joined_cards(sheets: Sequence[Worksheet], options: ReadOptions) -> Card:
    events, notes = [], []
    for sheet in sheets:
        ledger = Ledger()
        with located(sheet=sheet.name):
            card = game_sheet.read_rows(sheet.rows, options, ledger)
        events += [replace(event, name=event.name or sheet.name) for event in card.events]
        notes += _of_sheet(sheet, ledger.notes)
    return Card(tuple(events), notes=tuple(notes))


def _sheet_games(sheet: Worksheet, options: ReadOptions, ledger: Ledger) -> Iterator[Pairing]:
    if table := _sheet_site_table(sheet, options):
        games = table.read(sheet.rows, options, ledger)
        yield from (each.pairing for each in games) if isinstance(games, Iterator) else ()
    elif layout := _sheet_layout(sheet, options):
        yield from sheet_pairings(sheet.rows, layout, options, ledger)


def _sheet_site_table(sheet: Worksheet, options: ReadOptions) -> SiteTable | None:
    with suppress(InputError):
        return find_site_table(sheet.rows[:FIRST_ROWS], options)
    return None


def _sheet_layout(sheet: Worksheet, options: ReadOptions) -> Layout | None:
    with suppress(InputError):
        rows = sheet.rows[:FIRST_ROWS]
        return find_layout(rows, options) or shape_layout(rows, options)
    return None


def _look(sheet: Worksheet, options: ReadOptions) -> object:
    """Equal for sheets of one kind. None for one that is no list of games."""
    if table := _sheet_site_table(sheet, options):
        return table.reader.format
    if layout := _sheet_layout(sheet, options):
        has_header = bool(layout.header) and options.columns is None
        return "results" if has_header else max(len(row.cells) for row in sheet.rows)
    index = find_header(sheet.rows)
    return None if index is None else {heading(cell) for cell in sheet.rows[index].cells}


def _of_sheet(sheet: Worksheet, notes: Sequence[Note]) -> list[Note]:
    return [each.within(quoted(sheet.name)) for each in notes]
