"""Picks the reader by what a file holds, never by its name."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain, islice, takewhile
from typing import NamedTuple

from elocuente.core.games import Card
from elocuente.core.reasons import InputError, Note, located
from elocuente.core.text import quoted
from elocuente.core.tournaments import Pairing, Tournament
from elocuente.formats import texts
from elocuente.formats.chess_results.crosstable import find_crosstable_header, read_crosstable
from elocuente.formats.chess_results.player_card import find_card_header, pasted_rows, read_card
from elocuente.formats.fide_pages.calculation import is_fide_page, read_fide_page
from elocuente.formats.files.containers import contents
from elocuente.formats.files.decoding import whole_text
from elocuente.formats.files.sources import ReadOptions, Source, opened
from elocuente.formats.files.workbooks import Worksheet
from elocuente.formats.kinds import Format
from elocuente.formats.numbered import pairings_of
from elocuente.formats.pgn.reader import pgn_pairings, pgn_records
from elocuente.formats.pgn.tags import is_pgn
from elocuente.formats.roster import EventGame, tournaments_of
from elocuente.formats.sheets import own_games as game_sheet
from elocuente.formats.sheets.cells import RawRow, Row, filled_rows, find_delimiter, raw_rows
from elocuente.formats.sheets.given_rows import GivenRows
from elocuente.formats.sheets.results import layout as layouts
from elocuente.formats.sheets.results.layout import Layout
from elocuente.formats.sheets.results.rows import sheet_pairings
from elocuente.formats.sheets.saved_page import is_saved_page, page_rows
from elocuente.formats.sheets.several import joined_cards, pairings_in, sheets_like
from elocuente.formats.trf.reader import is_trf, read_trf
from elocuente.formats.typed.games import MOST_GAMES, read_typed

_FIRST_ROWS, _MOST_COLUMNS = 200, 1 << 14
_MOST_NAMED = 20
_RATING_LIST = re.compile(r"^ID Number +Name|<playerslist>", re.IGNORECASE)


@dataclass(slots=True)
class Findings:
    """What is learnt of a file as it is read."""

    format: Format | None = None
    notes: list[Note] = field(default_factory=list)


class _Stream(NamedTuple):
    """Views of games that are still to be read. Only one of them can be used."""

    pairings: Iterator[Pairing]
    records: Iterator[EventGame]
    sheets: Sequence[tuple[str, Iterator[Pairing]]] = ()  # `pairings` again, if several sheets


_Content = tuple[Format, Card | Tournament | _Stream]


def read_file(
    source: Source | GivenRows, options: ReadOptions
) -> tuple[Format, Card | tuple[Tournament, ...]]:
    """One player's games, or a tournament for each event and rate of play in the file."""
    notes: list[Note] = []
    with _content(source, options, notes) as (kind, content):
        if isinstance(content, _Stream):
            notes.insert(0, kind.value)
            if events := tournaments_of(content.records, notes):
                return kind, events
        elif isinstance(content, Tournament):
            return kind, (replace(content, notes=(kind.value, *content.notes, *notes)),)
        elif content.games:
            return kind, replace(content, notes=(kind.value, *content.notes, *notes))
        raise texts.no_games_in_file().at("file")


def read_pairings(
    source: Source | GivenRows,
    options: ReadOptions,
    findings: Findings,
    on_sheet: Callable[[str], object] = str,
) -> Iterator[Pairing]:
    """Every game between two players, forfeits and open games too. Byes are counted in a note.

    Where a workbook has them in several sheets, `on_sheet` is told as each one begins.
    """
    notes = findings.notes
    with _content(source, options, notes) as (findings.format, content):
        if isinstance(content, Card):
            raise (texts.one_player_file if content.games else texts.no_games_in_file)().at("file")
        if isinstance(content, Tournament):
            notes += content.notes
            yield from pairings_of(content)
            return
        byes = 0
        for sheet, pairings in content.sheets or [("", content.pairings)]:
            if sheet:
                on_sheet(sheet)
            for pairing in pairings:
                if pairing.black:
                    yield pairing
                else:
                    byes += 1
        if byes:
            notes.append(texts.byes_left_out(count=byes))


@contextmanager
def _content(
    source: Source | GivenRows, options: ReadOptions, notes: list[Note]
) -> Iterator[_Content]:
    if isinstance(source, GivenRows):
        yield _from_given_rows(source, options, notes)
        return
    with opened(source) as file, ExitStack() as stack:
        held = contents(file, stack, notes)
        if isinstance(held, list):
            yield _from_sheets([sheet for sheet in held if sheet.rows], options, notes)
        else:
            yield _from_text(held, options, notes)


def _from_text(blocks: Iterator[str], options: ReadOptions, notes: list[Note]) -> _Content:
    head = "".join(islice(blocks, 2))
    blocks = chain([head], blocks)
    if _RATING_LIST.search(head[:200]):
        raise texts.file_is_rating_list().at("file")
    if is_saved_page(head) and not is_pgn(head[:200]):
        rows = page_rows(whole_text(blocks))
        if content := _from_rows(rows[:_FIRST_ROWS], rows, options, notes):
            return content
        raise texts.no_known_table().at("file")
    if is_pgn(head):
        views = pgn_pairings(blocks, options, notes), pgn_records(blocks, options, notes)
        return Format.PGN, _Stream(*views)
    if is_trf(head):
        return Format.TRF, read_trf(whole_text(blocks), options)
    if is_fide_page(head):
        return Format.FIDE_PAGE, read_fide_page(whole_text(blocks))
    if (index := find_card_header(pasted_rows(head)[:_FIRST_ROWS])) is not None:
        return Format.PLAYER_CARD, read_card(pasted_rows(whole_text(blocks)), index)
    delimiter = find_delimiter(head)
    first = list(islice(filled_rows(raw_rows([head], delimiter)), _FIRST_ROWS))
    content = _from_rows(first, raw_rows(blocks, delimiter), options, notes)
    return content or _as_typed(whole_text(blocks), first, options)


def _from_sheets(sheets: Sequence[Worksheet], options: ReadOptions, notes: list[Note]) -> _Content:
    """The first sheet that holds games, and any later ones that are laid out like it."""
    if not sheets:
        raise texts.no_games_in_file().at("file")
    for sheet in sheets:
        with located(sheet=sheet.name if len(sheets) > 1 else None):
            content = _from_rows(sheet.rows[:_FIRST_ROWS], sheet.rows, options, notes)
        if content:
            break
    else:
        sheet = sheets[0]
        if is_fide_page(text := _as_text(sheet.rows)):
            raise texts.page_in_workbook().at("file")
        content = _as_typed(text, sheet.rows[:_FIRST_ROWS], options)
    kind, _ = content
    is_list = kind in (Format.RESULTS_SHEET, Format.GAME_SHEET)
    read = [sheet, *(sheets_like(sheet, sheets, options) if is_list else ())]
    names = tuple(quoted(each.name) for each in read[:_MOST_NAMED])
    if others := tuple(quoted(each.name) for each in sheets if each not in read):
        notes.append(texts.sheets_left_out(names=names, others=others[:_MOST_NAMED]))
    if len(read) == 1:
        return content
    notes.append(texts.sheets_joined(names=names))
    if kind is Format.GAME_SHEET:
        return kind, joined_cards(read, options)
    parts = [(each.name, pairings_in(each, options, notes)) for each in read]
    pairings = chain.from_iterable(part for _, part in parts)
    return kind, _Stream(pairings, map(EventGame, pairings), parts)


def _as_text(rows: Sequence[Row]) -> str:
    """With each row on the line of its number."""
    lines = {row.line: " ".join(" ".join(row.cells).split()) for row in rows}
    return "\n".join(lines.get(line, "") for line in range(1, min(rows[-1].line, 1 << 20) + 1))


def _from_rows(
    first: Sequence[Row], rows: Iterable[RawRow], options: ReadOptions, notes: list[Note]
) -> _Content | None:
    """`first` is a look at the start of `rows`, which are left unread if nothing fits."""
    first = list(takewhile(lambda row: len(row.cells) <= _MOST_COLUMNS, first))
    if (index := find_card_header(first)) is not None:
        card_rows = list(islice(filled_rows(rows), 2 * MOST_GAMES))
        return Format.PLAYER_CARD, read_card(card_rows, index)
    if (index := find_crosstable_header(first)) is not None:
        below = islice(filled_rows(rows), index + 1, None)
        return Format.CROSSTABLE, read_crosstable(first[:index], first[index], below, options)
    layout = layouts.find_layout(first, options.columns)
    if layout is None:
        if first and (options.columns is not None or game_sheet.find_header(first) is not None):
            return Format.GAME_SHEET, game_sheet.read_rows(filled_rows(rows), options)
        layout = layouts.shape_layout(first)
    return layout and _results(rows, layout, options, notes)


def _from_given_rows(given: GivenRows, options: ReadOptions, notes: list[Note]) -> _Content:
    first = list(islice(filled_rows(given.rows()), _FIRST_ROWS))
    if not first:
        raise texts.no_games_in_file().at("file")
    if options.columns is None and given.starts_with_a_game:
        layout = layouts.shape_layout(first) or layouts.layout_by_position(first[0])
        if layout:
            return _results(given.rows(), layout, options, notes)
    if content := _from_rows(first, given.rows(), options, notes):
        return content
    raise _columns_error(first[0])


def _results(
    rows: Iterable[RawRow], layout: Layout, options: ReadOptions, notes: list[Note]
) -> _Content:
    pairings = sheet_pairings(rows, layout, options, notes)
    return Format.RESULTS_SHEET, _Stream(pairings, map(EventGame, pairings))


def _as_typed(text: str, first: Sequence[Row], options: ReadOptions) -> _Content:
    try:
        return Format.GAME_LIST, Card(read_typed(text, options))
    except InputError as error:
        header = _unknown_header(first)
        if header is None or error.line is None or error.line > header.line:
            raise
        raise _columns_error(header) from None


def _unknown_header(rows: Sequence[Row]) -> Row | None:
    """The first row of what is plainly a table."""
    wide = [row for row in rows if sum(map(bool, row.cells)) > 1]
    # A workbook's rows lack their empty last cells.
    is_table = len(wide) > 1 and len(wide[0].cells) >= len(wide[1].cells)
    return wide[0] if is_table and any(map(str.isalpha, "".join(wide[0].cells))) else None


def _columns_error(header: Row) -> InputError:
    names = tuple(quoted(cell) for cell in header.cells[:20] if cell)
    return texts.columns_not_understood(names=names).at("columns", line=header.line)
