"""Choosing the reader by what a file holds, never by the file's name."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain, islice, takewhile
from typing import TYPE_CHECKING, NamedTuple

from elocuente.core.games import PlayerCard
from elocuente.core.reasons import InputError, Note, located
from elocuente.core.text import folded, name_list, quoted
from elocuente.core.tournaments import Pairing, Tournament
from elocuente.formats import fide_pages, other_files, texts, us_chess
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
from elocuente.formats.sheets import cells, documents
from elocuente.formats.sheets import texts as sheet_texts
from elocuente.formats.sheets.cells import FIRST_ROWS, GivenRows, RawRow, Row, heading
from elocuente.formats.sheets.columns import HEADER_WITHIN, SAMPLE_ROWS, Shape, Table, accepts
from elocuente.formats.sheets.own_games.columns import (
    OWN_GAMES,
    looks_like_own_games,
    names_opponents,
)
from elocuente.formats.sheets.own_games.reader import read_game_sheet
from elocuente.formats.sheets.record import RecordSheet, club_delimiter, find_record, is_club
from elocuente.formats.sheets.results.layout import RESULTS_SHEET, Layout, find_layout
from elocuente.formats.sheets.results.rows import sheet_games, sheet_pairings
from elocuente.formats.sheets.results.sides import sides_in
from elocuente.formats.sheets.results.values import sheet_outcome
from elocuente.formats.sites import SiteTable, find_site_table
from elocuente.formats.tables.numbered import MOST_PLAYERS, check_table_size
from elocuente.formats.tables.saved_page import is_saved_page, read_page, without_tags
from elocuente.formats.trf.reader import is_trf, read_trf
from elocuente.formats.typed.dates import looks_like_date
from elocuente.formats.typed.games import read_typed
from elocuente.systems.settings import Club

if TYPE_CHECKING:
    from elocuente.formats.sheets.placings.rows import PlacingsLayout

_MOST_COLUMNS, _MOST_NAMED = 1 << 14, 20
_LISTS_OF_GAMES = (
    Format.RESULTS_SHEET,
    Format.GAME_SHEET,
    Format.PAIRINGS_PAGE,
    Format.TEAM_BOARDS,
)
_PLACINGS = "placings"  # the signature of every sheet of placings
_GAMES_RANK, _PLACINGS_RANK, _DOUBTFUL_RANK = range(3)  # the order in which tables are tried
_PAGE_START = 200_000  # characters
_FIRST_PAGE_ROWS = 1000  # A page's menus come before its table.


class GameStream(NamedTuple):
    """Views of games that are still to be read. They share one source, so use only one view."""

    pairings: Iterator[Pairing]
    records: Iterator[EventGame]
    sheets: Sequence[tuple[str, Iterator[Pairing]]] = ()  # `pairings` split by sheet, if several
    layout: "Layout | PlacingsLayout | None" = None  # only for a single results sheet


Content = tuple[
    Format, PlayerCard | RecordSheet | Club | Tournament | list[Tournament] | GameStream
]


def from_text(blocks: Iterator[str], options: ReadOptions, ledger: Ledger) -> Content:
    blocks = ledger.watching(blocks)
    head = "".join(islice(blocks, 2))
    blocks = chain([head], blocks)
    if is_club(head):
        rows = cells.raw_rows(blocks, club_delimiter(head))
        return _from_club_sheet(rows, options)
    if documents.is_json(head):
        tables = documents.json_tables(whole_text(blocks))
        ledger.open_ended = False
        if content := _from_tables(tables, options, ledger, has_header=True):
            return content
        remarks = [other_files.unknown_columns(ledger.table.header)] if ledger.table else []
        raise texts.file_is_json().at("file").followed_by(*remarks)
    if us_chess.is_crosstable(head):
        text = whole_text(blocks)
        text = without_tags(text) if is_saved_page(head) else text
        return Format.CROSSTABLE, us_chess.read_crosstable(text, options, ledger)
    if is_saved_page(head) and not is_pgn(head[:200]) and not documents.is_markdown(head):
        return _from_page(whole_text(blocks), options, ledger)
    if documents.is_markdown(head) and not is_pgn(head[:200]):
        text = whole_text(blocks)
        blocks, ledger.open_ended = iter([text]), False
        if tables := documents.markdown_tables(text):
            if content := _from_tables(tables, options, ledger):
                return content
            refusal = other_files.other_table_error(tables[0])
            raise refusal or other_files.unknown_columns(tables[0][0])
    if is_pgn(head) and not _is_sheet_with_pgn(head):
        return _from_pgn(partial(game_tags, blocks, on_cut=ledger.cut), options, ledger)
    other_files.check_text(head, options)
    if is_trf(head):
        return Format.TRF, read_trf(whole_text(blocks), options, ledger)
    if fide_pages.is_fide_page(head):
        return _from_fide_page(enumerate(whole_text(blocks).split("\n"), start=1), options, ledger)
    player_card.check_tabs_kept(head)
    if "\t" in head and (table := find_site_table(_pasted_rows(head)[:_FIRST_PAGE_ROWS], options)):
        return _site(table, _pasted_rows(whole_text(blocks)), options, ledger)
    first = list(islice(cells.filled_rows(cells.text_rows([head], head)), SAMPLE_ROWS))
    content = _from_rows(first, cells.text_rows(blocks, head), options, ledger)
    if content:
        return content
    text = whole_text(blocks)
    if (
        options.everyone
        and all(row.filled_count < 3 for row in first)
        and (spaced := cells.spaced_rows(text))
    ):
        content = _from_sheet(spaced[:SAMPLE_ROWS], spaced, options, ledger, has_header=None)
    return content or _as_typed(text, first[:FIRST_ROWS], options)


def from_sheets(sheets: Sequence[Worksheet], options: ReadOptions, ledger: Ledger) -> Content:
    """Read the first sheet that holds games, and any others that are laid out like it."""
    if not sheets:
        return Format.GAME_LIST, PlayerCard(())
    ledger.sheets, is_named = [each.name for each in sheets], len(sheets) > 1
    if options.sheet is not None:
        sheets = [each for each in sheets if folded(each.name) == folded(options.sheet)][:1]
        if not sheets:
            raise sheet_texts.sheet_unknown(quoted(options.sheet), name_list(ledger.sheets)).at(
                "sheet"
            )
    if us_chess.is_crosstable(_as_text(sheets[0].rows[:SAMPLE_ROWS])):
        text = "\n".join("|".join(row.cells) for row in sheets[0].rows)
        return Format.CROSSTABLE, us_chess.read_crosstable(text, options, ledger)
    sheets = [each._replace(rows=cells.unpacked(each.rows)) for each in sheets]
    options = options._replace(several=options.several or len(sheets) > 1)
    signatures = (
        {each.name: _signature(each.rows, options) for each in sheets} if sheets[1:] else {}
    )
    notes_before = len(ledger.notes)
    # A sheet that plainly holds games goes before one that only may.
    for sheet in sorted(sheets, key=lambda each: _precedence(signatures.get(each.name))):
        with located(sheet=sheet.name if is_named else None):
            content = _from_rows(sheet.rows[:SAMPLE_ROWS], sheet.rows, options, ledger)
        if content:
            break
    else:
        sheet = sheets[0]
        if fide_pages.is_fide_page(text := _as_text(sheet.rows)):
            raise texts.page_in_workbook().at("file")
        content = _as_typed(text, sheet.rows[:FIRST_ROWS], options)
    kind, read = content[0], [sheet]
    if kind in _LISTS_OF_GAMES:
        header = ledger.table.header.cells if ledger.table else None
        read += _sheets_like(sheet, sheets, header, signatures)
    if len(read) > 1:
        # The first sheet is read again, with its name in each note.
        del ledger.notes[notes_before:]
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
    return kind, GameStream(pairings, map(EventGame, pairings), parts)


def _sheets_like(
    model: Worksheet,
    sheets: Sequence[Worksheet],
    header: Sequence[str] | None,
    signatures: Mapping[str, object],
) -> Iterator[Worksheet]:
    """Yield the other sheets that have the model's header or its signature."""
    signature = signatures.get(model.name)
    for sheet in sheets:
        if sheet is model:
            continue
        has_header = any(row.cells == header for row in sheet.rows[:HEADER_WITHIN])
        if has_header or (signature and signatures[sheet.name] == signature):
            yield sheet


def from_given_rows(given: GivenRows, options: ReadOptions, ledger: Ledger) -> Content:
    first = list(islice(cells.filled_rows(given.rows()), SAMPLE_ROWS))
    if not first:
        return Format.GAME_LIST, PlayerCard(())
    game, is_game = first[0].cells, given.has_header is False and options.columns is None
    if is_game and len(game) in (3, 4) and accepts(sheet_outcome, game[-1]):
        # Players given from Python may have any name, so go by position: an optional date, then
        # White, Black and the result.
        is_usual = len(game) == 3 or not game[0] or looks_like_date(game[0])
        columns = ",".join(("date", "white", "black", "result")[-len(game) :])
        options = options._replace(columns=columns) if is_usual else options
    if content := _from_rows(first, given.rows(), options, ledger, has_header=given.has_header):
        return content
    raise other_files.unknown_columns(first[0])


def _from_page(text: str, options: ReadOptions, ledger: Ledger) -> Content:
    _check_page_size(text, options)
    page, ledger.open_ended = read_page(text), False
    if page.cut_at:
        ledger.cut(page.cut_at)
    first = page.rows[:_FIRST_PAGE_ROWS]
    if any(fide_pages.is_fide_page(row.text) for row in first):
        return _from_fide_page(((row.line, row.text) for row in page.rows), options, ledger)
    if table := find_site_table(first, options):
        return _site(table, page.rows, options, ledger, page.title)
    if header := fide_pages.find_profile(first):
        table_rows = takewhile(lambda row: row.cells[1:], page.rows[first.index(header) :])
        return Format.FIDE_PROFILE, fide_pages.read_profile(header, table_rows, ledger)
    if content := _from_tables(page.tables(), options, ledger):
        return content
    refusal = other_files.other_table_error(first)
    raise refusal or other_files.with_advice(texts.no_known_table(), options)


def _check_page_size(text: str, options: ReadOptions) -> None:
    """Refuse a page of too many players by its tags, which takes far less than parsing it."""
    if text.count("<tr") <= MOST_PLAYERS:
        return
    tables = text.split("<table")[1:]
    rows = max((each.partition("</table")[0].count("<tr") for each in tables), default=0)
    if site := find_site_table(read_page(text[:_PAGE_START]).rows[:_FIRST_PAGE_ROWS], options):
        cards = text.count(f">{max(site.header.cells, key=len)}<")  # Each card repeats the header.
        players = {Format.CROSSTABLE: rows - 1, Format.CARDS_PAGE: cards}
        check_table_size(players.get(site.reader.format, 0), 0, site.header.line)


def _from_tables(
    tables: Iterable[Sequence[Row]],
    options: ReadOptions,
    ledger: Ledger,
    *,
    has_header: bool | None = None,
) -> Content | None:
    """Read all of a document's tables that plainly hold results, or else the first that may."""
    groups = documents.joined_tables(tables)
    options = options._replace(several=options.several or len(groups) > 1)
    plainest = []
    if len(groups) > 1:
        ranks = [_precedence(_signature(rows, options, has_header=has_header)) for rows in groups]
        best = min(*ranks, _PLACINGS_RANK)
        plainest = [rows for rows, rank in zip(groups, ranks, strict=True) if rank == best]
    streams = []
    for rows in plainest or groups:
        if content := _from_sheet(rows[:SAMPLE_ROWS], rows, options, ledger, has_header=has_header):
            if not plainest or not isinstance(content[1], GameStream):
                return content
            streams.append(content[1])
    if not streams:
        return None
    pairings = chain.from_iterable(each.pairings for each in streams)
    records = chain.from_iterable(each.records for each in streams)
    return Format.RESULTS_SHEET, GameStream(pairings, records, layout=streams[0].layout)


def _pasted_rows(text: str) -> list[Row]:
    rows = cells.pasted_rows(text)
    return list(with_whole_boards(rows)) if has_broken_boards(text) else rows


def _from_rows(
    first: Sequence[Row],
    rows: Iterable[RawRow],
    options: ReadOptions,
    ledger: Ledger,
    *,
    has_header: bool | None = None,
) -> Content | None:
    """Read rows of cells. `first` is a sample of `rows`, which stay unread if no reader fits."""
    first = list(takewhile(lambda row: len(row.cells) <= _MOST_COLUMNS, first))
    if first and is_club(first[0].text):
        return _from_club_sheet(rows, options)
    if sheet := find_record(first[:FIRST_ROWS]):
        body = cells.rows_below(sheet.header, cells.filled_rows(rows), MOST_GAMES_IN_FILE)
        return Format.SEASON_RECORD, sheet._replace(rows=body)
    if table := find_site_table(first[:FIRST_ROWS], options):
        return _site(table, cells.filled_rows(rows), options, ledger)
    column = find_pgn_column(first[:FIRST_ROWS])
    if column is not None and not _names_players(first, column, options):
        return _from_pgn(
            partial(column_tags, cells.filled_rows(rows), column, ledger), options, ledger
        )
    return _from_sheet(first, rows, options, ledger, has_header=has_header)


def _from_sheet(
    first: Sequence[Row],
    rows: Iterable[RawRow],
    options: ReadOptions,
    ledger: Ledger,
    *,
    has_header: bool | None,
) -> Content | None:
    if options.columns is None and (header := fide_pages.find_profile(first[:FIRST_ROWS])):
        return Format.FIDE_PROFILE, fide_pages.read_profile(header, cells.filled_rows(rows), ledger)
    if not first:
        return None
    table = ledger.table = Table(first, options, has_header=has_header)
    if not table.rows and other_files.other_table_error(first):
        ledger.table = None
        return None
    layout, is_own = _sheet_kind(table, first)
    if isinstance(layout, Layout):
        views = sheet_pairings(rows, layout, ledger), sheet_games(rows, layout, ledger)
        return Format.RESULTS_SHEET, GameStream(*views, layout=layout)
    if layout:
        from elocuente.formats.sheets.placings.rows import placings_in

        pairings = placings_in(rows, layout, ledger)
        return Format.RESULTS_SHEET, GameStream(pairings, map(EventGame, pairings), layout=layout)
    return (Format.GAME_SHEET, read_game_sheet(rows, table, ledger)) if is_own else None


def _sheet_kind(
    table: Table, first: Sequence[Row], *, sure: bool = False
) -> "tuple[Layout | PlacingsLayout | None, bool]":
    """Return a results sheet's layout, if any, and whether the table is of one player's games."""
    if placings := _placings(table, sure=table.use(RESULTS_SHEET)):
        return placings, False
    options, is_results = table.options, table.use(RESULTS_SHEET)
    if not is_results and not table.use(OWN_GAMES):
        raise table.unknown_meaning(RESULTS_SHEET if options.everyone else OWN_GAMES)
    is_own = names_opponents(table) and not other_files.is_ranking(first[:FIRST_ROWS])
    has_ratings = is_own and any(column.header.has("rating") for column in table.columns)
    is_ladder = options.everyone and options.any_scale
    if not is_results or (has_ratings and not options.everyone and not _has_two_ratings(table)):
        return None, True
    layout = find_layout(table, sure=True)
    if layout is None and not sure and (placings := _placings(table, sure=False)):
        return placings, False
    if layout is None and not sure and (is_ladder or not is_own):
        layout = find_layout(table, sure=False)
    if layout or sure:
        return layout, is_own and not options.everyone
    if is_own or (looks_like_own_games(table) and not other_files.is_ranking(first[:FIRST_ROWS])):
        return None, True
    return None, options.columns is not None and not options.everyone and table.use(OWN_GAMES)


def _placings(table: Table, *, sure: bool) -> "PlacingsLayout | None":
    """Find a layout of placings, only for a ladder, so no other question loads that reader."""
    if not table.options.for_ladder:
        return None
    from elocuente.formats.sheets.placings.layout import find_placings

    return find_placings(table, sure=sure)


def _from_club_sheet(rows: Iterable[RawRow], options: ReadOptions) -> Content:
    from elocuente.formats.club_sheet import read_club

    return Format.CLUB_SHEET, read_club(rows, options.date_order)


def _has_two_ratings(table: Table) -> bool:
    """Tell whether the table has ratings for two sides, and calls neither side the opponent."""
    return not any(each.header.side == "rival" for each in table.columns) and (
        sum(each.header.has("rating") for each in table.columns) > 1
        or sum(each.header.position in ("1", "2") for each in table.columns) > 1
    )


def _is_sheet_with_pgn(head: str) -> bool:
    """Tell whether PGN tags are in a sheet, which doubles their quotes or puts them after a tab."""
    tag = re.search(r'(["\t])? ?\[(?:Event|White|Black)\s+"("[^"\n]+""\])?', head)
    if not (tag and any(tag.groups())):
        return False
    return re.search(r"\w", head[: tag.start()].partition("\n")[0]) is not None


def _names_players(first: Sequence[Row], column: int, options: ReadOptions) -> bool:
    """Tell whether a sheet's own columns say as much as its PGN column.

    In Chess.com's data, the players' columns may hold whole JSON records instead of names.
    """
    with suppress(InputError):
        if layout := find_layout(table := Table(first, options), sure=True):
            has_ratings = all(count_tags(row.cell(column), "WhiteElo") for row in table.rows)
            lacks_ratings = has_ratings and "white_rating" not in layout.places
            return not lacks_ratings and not sides_in(table)[1][0].cells[-1].startswith("{")
    return False


def _site(
    table: SiteTable, rows: Iterable[Row], options: ReadOptions, ledger: Ledger, title: str = ""
) -> Content:
    content = table.read(rows, options, ledger, title)
    if isinstance(content, PlayerCard | Tournament):
        return table.reader.format, content
    return table.reader.format, GameStream((each.pairing for each in content), content)


def _from_pgn(tags: TagSource, options: ReadOptions, ledger: Ledger) -> Content:
    _check_not_national(options)
    return Format.PGN, GameStream(
        pgn_pairings(tags, options, ledger), pgn_records(tags, options, ledger)
    )


def _from_fide_page(
    lines: Iterable[tuple[int, str]], options: ReadOptions, ledger: Ledger
) -> Content:
    _check_not_national(options)
    all_lines = list(lines)
    statuses = tuple(fide_pages.profiles_among(all_lines, ledger)) if options.for_record else ()
    if statuses:
        ledger.notes.append(Format.FIDE_PROFILE.value)
    return Format.FIDE_PAGE, replace(fide_pages.read_fide_page(all_lines), statuses=statuses)


def _check_not_national(options: ReadOptions) -> None:
    if options.national:
        raise texts.no_national_ratings().at("ratings")


def _as_text(rows: Sequence[Row]) -> str:
    """Return the rows as text, with each row on the line of its own number."""
    lines = {row.line: " ".join(row.text.split()) for row in rows}
    return "\n".join(lines.get(line, "") for line in range(1, min(rows[-1].line, 1 << 20) + 1))


def _as_typed(text: str, first: Sequence[Row], options: ReadOptions) -> Content:
    try:
        return Format.GAME_LIST, PlayerCard(read_typed(text, options))
    except InputError as error:
        raise other_files.unknown_text_error(text, first, error, options) from None


def _pairings_in(sheet: Worksheet, options: ReadOptions, notes: list[Note]) -> Iterator[Pairing]:
    """Yield a sheet's games, with the sheet's name as the event of the rows that name none."""
    ledger = Ledger()
    with located(sheet=sheet.name):
        for pairing in _sheet_games(sheet, options, ledger):
            yield pairing if pairing.event else pairing._replace(event=sheet.name)
    notes += _with_sheet_name(sheet, ledger.notes)


def _joined_cards(sheets: Sequence[Worksheet], options: ReadOptions) -> PlayerCard:
    events, notes = [], []
    for sheet in sheets:
        ledger = Ledger()
        with located(sheet=sheet.name):
            card = read_game_sheet(sheet.rows, Table(sheet.rows[:SAMPLE_ROWS], options), ledger)
        events += [replace(event, name=event.name or sheet.name) for event in card.events]
        notes += _with_sheet_name(sheet, ledger.notes)
    return PlayerCard(tuple(events), notes=tuple(notes))


def _sheet_games(sheet: Worksheet, options: ReadOptions, ledger: Ledger) -> Iterator[Pairing]:
    content = _from_rows(sheet.rows[:SAMPLE_ROWS], sheet.rows, options, ledger)
    if content and isinstance(content[1], GameStream):
        yield from content[1].pairings


def _signature(
    rows: Sequence[Row], options: ReadOptions, *, has_header: bool | None = None
) -> object:
    """Return a value that is equal for tables of one kind, or None unless plainly of games."""
    if is_club(rows[0].text):
        return Format.CLUB_SHEET
    with suppress(InputError):
        if site := find_site_table(rows[:FIRST_ROWS], options):
            return site.reader.format
    table = None
    try:
        table = Table(rows[:SAMPLE_ROWS], options, has_header=has_header)
        layout, is_own = _sheet_kind(table, rows, sure=bool(table.header.cells))
    except InputError as doubt:
        # A question about a table of games must be put, wherever the table is.
        is_of_games = table and any(
            column.shape is Shape.SCORE or column.header.has("result", "score")
            for column in table.columns
        )
        if doubt.field == "numbers":
            return _PLACINGS
        return Format.RESULTS_SHEET if doubt.cures and is_of_games else None
    if layout is None:
        return frozenset(map(heading, table.header.cells)) if is_own else None
    if not isinstance(layout, Layout):
        return _PLACINGS
    # A table of head-to-head records counts wins, and is no list of games.
    if any(each.header.words & {"wins", "victorias"} for each in table.meanings):
        return None
    return Format.RESULTS_SHEET if table.header.cells else table.width


def _precedence(signature: object) -> int:
    """Rank a table's signature, best first. Beside a list of games, placings are its standings."""
    if not signature:
        return _DOUBTFUL_RANK
    return _PLACINGS_RANK if signature is _PLACINGS else _GAMES_RANK


def _with_sheet_name(sheet: Worksheet, notes: Sequence[Note]) -> list[Note]:
    return [each.within(quoted(sheet.name)) for each in notes]
