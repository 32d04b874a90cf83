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
from elocuente.formats.sheets import own_games as game_sheet
from elocuente.formats.sheets.cells import heading
from elocuente.formats.sheets.results.layout import HEADER_WITHIN, Layout, find_layout, shape_layout
from elocuente.formats.sheets.results.rows import sheet_pairings


def sheets_like(
    first: Worksheet, sheets: Sequence[Worksheet], options: ReadOptions
) -> list[Worksheet]:
    """A sheet of standings or of members has other columns, and is not among them."""
    look = _look(first, options)
    return [each for each in sheets if look and each is not first and _look(each, options) == look]


def pairings_in(sheet: Worksheet, options: ReadOptions, notes: list[Note]) -> Iterator[Pairing]:
    """The sheet's name is the event of the rows that name none."""
    found: list[Note] = []
    if layout := _layout(sheet, options):
        with located(sheet=sheet.name):
            for each in sheet_pairings(sheet.rows, layout, options, found):
                yield each if each.event else each._replace(event=sheet.name)
    notes += _of_sheet(sheet, found)


def joined_cards(sheets: Sequence[Worksheet], options: ReadOptions) -> Card:
    events, notes = [], []
    for sheet in sheets:
        with located(sheet=sheet.name):
            card = game_sheet.read_rows(sheet.rows, options)
        events += [replace(event, name=event.name or sheet.name) for event in card.events]
        notes += _of_sheet(sheet, card.notes)
    return Card(tuple(events), notes=tuple(notes))


def _layout(sheet: Worksheet, options: ReadOptions) -> Layout | None:
    with suppress(InputError):
        rows = sheet.rows[: 2 * HEADER_WITHIN]
        return find_layout(rows, options.columns) or shape_layout(rows)
    return None


def _look(sheet: Worksheet, options: ReadOptions) -> object:
    """Equal for sheets of one kind. None for one that is no list of games."""
    if layout := _layout(sheet, options):
        has_header = bool(layout.header) and options.columns is None
        return "results" if has_header else max(len(row.cells) for row in sheet.rows)
    index = game_sheet.find_header(sheet.rows)
    return None if index is None else {heading(cell) for cell in sheet.rows[index].cells}


def _of_sheet(sheet: Worksheet, notes: Sequence[Note]) -> list[Note]:
    return [each.within(quoted(sheet.name)) for each in notes]
