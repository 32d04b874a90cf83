"""A workbook with a sheet for each year, round or tournament."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from elocuente.core.games import Card
from elocuente.core.reasons import InputError, Note, located
from elocuente.core.text import quoted
from elocuente.core.tournaments import Pairing
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.files.workbooks import Worksheet
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger
from elocuente.formats.sheets.cells import FIRST_ROWS, heading
from elocuente.formats.sheets.own_games import reader as game_sheet
from elocuente.formats.sheets.own_games.columns import find_header
from elocuente.formats.sheets.results.layout import Layout
from elocuente.formats.sheets.results.named import find_layout
from elocuente.formats.sheets.results.rows import sheet_pairings
from elocuente.formats.sheets.results.unnamed import shape_layout
from elocuente.formats.sites import SiteTable, find_site_table


def sheets_like(
    first: Worksheet, kind: Format, sheets: Sequence[Worksheet], options: ReadOptions
) -> list[Worksheet]:
    """A sheet of standings or of members has other columns, and is not among them."""
    is_list = kind in (
        Format.RESULTS_SHEET,
        Format.GAME_SHEET,
        Format.PAIRINGS_PAGE,
        Format.TEAM_BOARDS,
    )
    look = _look(first, options) if is_list else None
    return [each for each in sheets if look and each is not first and _look(each, options) == look]


def pairings_in(sheet: Worksheet, options: ReadOptions, notes: list[Note]) -> Iterator[Pairing]:
    """The sheet's name is the event of the rows that name none."""
    ledger = Ledger()
    with located(sheet=sheet.name):
        for each in _pairings(sheet, options, ledger):
            yield each if each.event else each._replace(event=sheet.name)
    notes += _of_sheet(sheet, ledger.notes)


def joined_cards(sheets: Sequence[Worksheet], options: ReadOptions) -> Card:
    events, notes = [], []
    for sheet in sheets:
        ledger = Ledger()
        with located(sheet=sheet.name):
            card = game_sheet.read_rows(sheet.rows, options, ledger)
        events += [replace(event, name=event.name or sheet.name) for event in card.events]
        notes += _of_sheet(sheet, ledger.notes)
    return Card(tuple(events), notes=tuple(notes))


def _pairings(sheet: Worksheet, options: ReadOptions, ledger: Ledger) -> Iterator[Pairing]:
    if table := _site_table(sheet, options):
        games = table.read(sheet.rows, options, ledger)
        yield from (each.pairing for each in games) if isinstance(games, Iterator) else ()
    elif layout := _layout(sheet, options):
        yield from sheet_pairings(sheet.rows, layout, options, ledger)


def _site_table(sheet: Worksheet, options: ReadOptions) -> SiteTable | None:
    with suppress(InputError):
        return find_site_table(sheet.rows[:FIRST_ROWS], options)
    return None


def _layout(sheet: Worksheet, options: ReadOptions) -> Layout | None:
    with suppress(InputError):
        rows = sheet.rows[:FIRST_ROWS]
        return find_layout(rows, options) or shape_layout(rows, options)
    return None


def _look(sheet: Worksheet, options: ReadOptions) -> object:
    """Equal for sheets of one kind. None for one that is no list of games."""
    if table := _site_table(sheet, options):
        return table.reader.format
    if layout := _layout(sheet, options):
        has_header = bool(layout.header) and options.columns is None
        return "results" if has_header else max(len(row.cells) for row in sheet.rows)
    index = find_header(sheet.rows)
    return None if index is None else {heading(cell) for cell in sheet.rows[index].cells}


def _of_sheet(sheet: Worksheet, notes: Sequence[Note]) -> list[Note]:
    return [each.within(quoted(sheet.name)) for each in notes]
