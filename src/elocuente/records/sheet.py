"""Writing and reading records as one plain sheet, and reading a squad's sheet.

Users add to a record's sheet by hand, and spreadsheets save it in their own ways.
"""

import datetime
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal

from elocuente.core import fields
from elocuente.core.games import Event, Game, Rate, Status
from elocuente.core.people import PlayerKey
from elocuente.core.reasons import Note, located
from elocuente.core.text import folded, name_list
from elocuente.formats import texts as format_texts
from elocuente.formats.files.sources import Source, source_name
from elocuente.formats.ladder_settings import texts as listed_texts
from elocuente.formats.ledger import Ledger, RowKind
from elocuente.formats.roster import MOST_GAMES_IN_FILE
from elocuente.formats.sheets import cells
from elocuente.formats.sheets import texts as sheet_texts
from elocuente.formats.sheets.cells import GivenRows, Row
from elocuente.formats.sheets.own_games.reader import result_cell
from elocuente.formats.sheets.people import read_people_file
from elocuente.formats.sheets.record import TITLES, RecordSheet
from elocuente.formats.typed.dates import known_date, parse_cell_date, settle_order
from elocuente.formats.typed.values import parse_choice
from elocuente.records import schema, texts
from elocuente.records.record import EnteredNorm, PlayerRecord, date_error, new_id
from elocuente.records.schema import (
    EVENT,
    GAME,
    NORM,
    PERSON,
    PUBLISHED,
    STATUS,
    Column,
    Columns,
    Fields,
    SavedEvent,
    SavedPlayer,
    SavedStatus,
)

VERSION = 2
MOST_PLAYERS = 1000
_KINDS = {"start": STATUS, "published": PUBLISHED, "event": EVENT, "game": GAME, "norm": NORM}
_ID = Column("id", "event_id", "código_de_torneo")
# This column marks a row that was saved half typed. Any other row that cannot be read is refused.
_UNREAD = Column("unread", "unread", "sin_leer")
_COLUMN_ORDER = [PERSON["name"], *list(EVENT.values())[:7], *list(GAME.values())[:8]]
_COLUMN_ORDER += [each for group in (STATUS, PERSON, GAME, EVENT, NORM) for each in group.values()]
_SPANISH = {each.english: each.spanish for each in (*_COLUMN_ORDER, _ID, _UNREAD)}
_WORDS = {
    "start": "inicio",
    "published": "publicado",
    "event": "torneo",
    "game": "partida",
    "norm": "norma",
    "standard": "estándar",
    "rapid": "rápidas",
    "white": "blancas",
    "black": "negras",
    "yes": "sí",
    "unrated": "sin Elo",
}
_KIND_WORDS = {word: kind for kind in _KINDS for word in (kind, _WORDS[kind])}
_RATINGS, _DAYS = ("own_rating", "given_rating", "opponent_rating"), ("start", "end", "date")
_TEXTS = ("player", "aliases", "event", "opponent", _ID.english)
_FORFEITS = {"+": "1F", "-": "0F"}  # A spreadsheet takes a bare sign for a formula.
_SHARED = ("list", "shown", "k")  # facts that either a game or its event may have
# The facts on which all the rows of an event must agree.
_AGREED = {"end": fields.END, "list": fields.LIST, "shown": fields.OWN_RATING, "k": fields.K}
_SQUAD_COLUMNS = (
    "name aliases id born sex federation title rating rapid blitz peak k games month".split()
)
_Cell = str | int | Decimal | datetime.date | None

# Version 1 had no rows for events: each game repeated its event's facts, as one added by hand may.
# A number told apart the events that look alike, and the guess of the list was only shown.
_OF_VERSION_1 = {"event_number": "número_de_torneo", "guessed_list": "lista_supuesta"}
_HEADINGS = {
    cells.heading(word): pair[0] for pair in (_SPANISH | _OF_VERSION_1).items() for word in pair
}


def record_header(language: str) -> list[str]:
    headings = _SPANISH.values() if language == "es" else _SPANISH
    return [f"{TITLES[language == 'es']} {VERSION}", *headings]


def is_record_heading(text: str) -> bool:
    """Tell whether a record's sheet has this heading. The sheet's title does not count."""
    return cells.heading(text) in _HEADINGS


def record_rows(records: Iterable[PlayerRecord], language: str) -> Iterator[list[_Cell]]:
    words = _WORDS if language == "es" else {}
    for record in records:
        person = _by_heading(PERSON, schema.saved_player(replace(record, events=()))["fields"])
        is_unread = bool(record.unread)
        for kind, row, error in list(_rows(record)) or [("start", {}, None)]:
            row |= person
            if error or is_unread:  # The row goes back to the page as it was typed.
                row[_UNREAD.english] = words.get("yes", "yes")
                yield [words.get(kind, kind), *map(row.get, _SPANISH)]
            else:
                yield [words.get(kind, kind), *(_cell(e, row.get(e, ""), words) for e in _SPANISH)]
            person = {each: person[each] for each in ("player", "fide_id") if each in person}
            is_unread = False


def _rows(record: PlayerRecord) -> Iterator[tuple[str, dict[str, str], object]]:
    for status in record.statuses:
        kind = "published" if status.published else "start"
        yield kind, _by_heading(_KINDS[kind], schema.status_fields(status)), status.unread
    for norm in record.norms:
        yield "norm", _by_heading(NORM, schema.norm_fields(norm)), norm.unread
    for event in record.events:
        saved, key = schema.saved_event(event), {_ID.english: event.id}
        yield (
            "event",
            _by_heading(EVENT, saved["fields"]) | key,
            event.unread or date_error(event),
        )
        for game, row in zip(event.games, saved["games"], strict=True):
            yield "game", _by_heading(GAME, row["fields"]) | key, game.unread


def _by_heading(columns: Columns, typed: Fields) -> dict[str, str]:
    return {columns[key].english: text for key, text in typed.items()}


def _cell(heading: str, text: str, words: Mapping[str, str]) -> _Cell:
    if not text or heading in _TEXTS:
        return text or None
    if heading in _RATINGS and text == str(schema.UNRATED):
        text = "unrated"
    if re.fullmatch(r"-?(0|[1-9]\d{0,12})(\.\d{1,2})?", text):
        return Decimal(text) if "." in text else int(text)
    day = known_date(text) if heading in _DAYS else None
    return day or _FORFEITS.get(text) or words.get(text, text)


@dataclass
class _PlayerRows:
    """One player's rows as they are read, with the events indexed by every key to them."""

    fields: dict[str, str] = field(default_factory=dict)
    statuses: list[Status] = field(default_factory=list)
    norms: list[EnteredNorm] = field(default_factory=list)
    events: list[SavedEvent] = field(default_factory=list)
    keyed: dict[object, SavedEvent] = field(default_factory=dict)

    def event_for(self, row_cells: dict[str, str], *, is_event_row: bool) -> SavedEvent:
        """Return the event that a row belongs to, adding the event if it is new.

        A game's row names its event by a name and a start, by an id, or by coming after it.
        """
        name, start = folded(row_cells.get("event", "")), row_cells.get("start")
        given_id = row_cells.pop(_ID.english, "")
        full_key = name, start, row_cells.get("rate"), row_cells.pop("event_number", None)
        key = full_key if start else ("name", name) if name else given_id or None
        event = self.keyed.get(given_id if is_event_row else key)
        # In a sorted sheet an event's games may come before its row, so it has no facts yet.
        if event is None or (is_event_row and event["fields"]):
            is_own_id = given_id not in self.keyed and (is_event_row or key == given_id)
            event = SavedEvent(id=given_id if is_own_id else "", fields={}, games=[])
            self.events.append(event)
            self.keyed[key] = self.keyed[event["id"] or key] = event
        if is_event_row or not event["games"]:
            self.keyed |= dict.fromkeys(
                (full_key, (name, start, None, None), ("name", name)), event
            )
        self.keyed[None] = event
        return event

    def record(self) -> PlayerRecord:
        saved = SavedPlayer(
            id="", fields=self.fields, statuses=(), lists=(), tournaments=self.events
        )
        return replace(
            schema.read_player(saved), statuses=tuple(self.statuses), norms=tuple(self.norms)
        )


def read_records(
    sheet: RecordSheet, date_order: str | None, notes: list[Note]
) -> list[PlayerRecord]:
    columns, ledger = _columns(sheet, notes), Ledger(notes)
    days = (row.cell(columns.get(each)) for row in sheet.rows for each in _DAYS)
    order = date_order or settle_order(filter(None, days))
    players: dict[PlayerKey, _PlayerRows] = {}
    key = PlayerKey("")

    def read(row: Row) -> Row | RowKind:
        nonlocal key
        if row.cells == sheet.header.cells:
            return RowKind.HEADING
        word = row.cell(sheet.kinds)
        if (row.filled_count == 1 and word not in _KIND_WORDS) or cells.is_total(word):
            return RowKind.OMISSION
        cells.check_width(row, sheet.header)
        kind = _KIND_WORDS[parse_choice(word or "game", fields.ROW_KIND, _KIND_WORDS)]
        row_cells = _typed_cells(row, columns, order, notes)
        if row_cells.keys() & {"player", "fide_id"}:  # Later rows need not name the player.
            key = _player_key(row_cells, players)
        _add_row(players.setdefault(key, _PlayerRows()), kind, row_cells)
        if row_cells:
            notes.append(texts.cells_unused(row.line, tuple(row_cells)))
        return row

    for _ in ledger.entries(sheet.rows, read):
        if len(players) > MOST_PLAYERS:
            raise texts.squad_too_large(limit=MOST_PLAYERS).at("file")
    records = [each.record() for each in players.values()] or [PlayerRecord()]
    return [_from_version_1(each) for each in records] if sheet.version == 1 else records


def _columns(sheet: RecordSheet, notes: list[Note]) -> dict[str, int | None]:
    if sheet.version > VERSION:
        raise texts.record_too_new(version=sheet.version, known=VERSION).at("file")
    if len(sheet.rows) > MOST_GAMES_IN_FILE:
        raise format_texts.too_many_games_in_file(limit=MOST_GAMES_IN_FILE).at("file")
    header, title = sheet.header, sheet.header.cells[sheet.kinds]
    places = cells.find_columns(header.cells, _HEADINGS)
    for needed in ("opponent_rating", "result"):
        if needed not in places:
            raise sheet_texts.column_missing(name=needed).at("columns", line=header.line)
    if names := name_list(e for e in cells.unknown_headings(header, _HEADINGS) if e != title):
        notes.append(format_texts.columns_unused(names=names))
    return {
        each: cells.only_column(places, each, header) for each in places if each != "guessed_list"
    }


def _typed_cells(
    row: Row, columns: Mapping[str, int | None], order: str | None, notes: list[Note]
) -> dict[str, str]:
    """Return the filled cells as the page would have them typed."""
    typed = {heading: row.cell(at) for heading, at in columns.items() if row.cell(at)}
    for heading, text in typed.items():
        typed[heading] = text = cells.unguarded(text)
        if _UNREAD.english in typed:
            typed[heading] = str((heading in _DAYS and known_date(text, order)) or text)
        elif heading in _DAYS:
            typed[heading] = str(parse_cell_date(text, order))
        elif heading == "result":
            typed[heading] = result_cell(Row(row.line, [text]), 0, notes)
        elif heading not in _TEXTS:
            typed[heading] = cells.plain_number(text)
    if "result" in typed and _UNREAD.english not in typed:
        typed.setdefault("opponent_rating", "" if typed["result"] == "open" else "unrated")
    return typed


def _player_key(row_cells: Fields, players: Iterable[PlayerKey]) -> PlayerKey:
    """Return the key of a row's player, reusing that of the only known player who fits.

    Ids decide where both have one. Otherwise names do, and `Ruiz, Ana` is `Ana Ruiz`.
    """
    fide_id = row_cells.get("fide_id", "")
    key = PlayerKey(row_cells.get("player", ""), int(fide_id) if fide_id.isdecimal() else None)
    if key in players:
        return key
    forms = set(key.forms())
    fitting = [
        each
        for each in players
        if (
            each.fide_id == key.fide_id if each.fide_id and key.fide_id else forms & {*each.forms()}
        )
    ]
    return fitting[0] if len(fitting) == 1 else key


def _add_row(player: _PlayerRows, kind: str, row_cells: dict[str, str]) -> None:
    """Add a row to the player's, removing from `row_cells` each cell that is used."""
    may_be_unread = row_cells.pop(_UNREAD.english, "")
    person = _take_cells(PERSON, row_cells, player.fields)
    for each in ("player", "fide_id"):
        row_cells.pop(each, None)
    saved = SavedPlayer(id="", fields=person, statuses=(), lists=(), tournaments=())
    rows: list[PlayerRecord | Status | Event | Game | EnteredNorm] = (
        [schema.read_player(saved)] if person else []
    )
    if kind in ("start", "published"):
        status = schema.read_status(_take_cells(_KINDS[kind], row_cells, {}), {}, _KINDS[kind])
        rows.append(status)
        player.statuses += [status] if status._replace(rate=None) != Status() else []
    elif kind == "norm":
        player.norms.append(schema.read_norm(_take_cells(NORM, row_cells, {})))
        rows.append(player.norms[-1])
    else:
        event = player.event_for(row_cells, is_event_row=kind == "event")
        if kind == "game":
            # Without a row of its own, the event has these facts from its games.
            of_game = GAME if event["id"] else {k: c for k, c in GAME.items() if k not in _SHARED}
            game = _take_cells(of_game, row_cells, {})
            event["games"] = [*event["games"], {"id": "", "fields": game}]
            rows.append(schema.read_game(game))
        known = dict(event["fields"])
        added = _take_cells(EVENT, row_cells, known)
        event["fields"] = known
        rows += [schema.read_event({"id": "", "fields": added, "games": ()})] if added else []
        row_cells.pop("event", None)
        for key, fact in _AGREED.items():
            if value := row_cells.get(EVENT[key].english):
                raise sheet_texts.varies_within_event(fact, first=known[key], value=value)
    for row in rows:
        if row.unread and not may_be_unread:
            raise row.unread.error


def _take_cells(
    columns: Columns, row_cells: dict[str, str], known: dict[str, str]
) -> dict[str, str]:
    """Move these columns' cells to `known`, and return the new ones. Conflicting cells stay."""
    new = {}
    for key, column in columns.items():
        if column.english in row_cells:
            if key not in known:
                new[key] = known[key] = row_cells[column.english]
            if known[key] == row_cells[column.english]:
                del row_cells[column.english]
    return new


def _from_version_1(record: PlayerRecord) -> PlayerRecord:
    """Give ids to the events of a version 1 sheet, which had none.

    That version had a league as an event for each month. Those get no id, so `merge` joins them.
    """
    events = (
        each if each.monthly else replace(each, id=new_id(record.person, each, place))
        for place, each in enumerate(record.events)
    )
    return replace(record, events=tuple(events))


def read_squad(source: Source | GivenRows, notes: list[Note]) -> list[PlayerRecord]:
    """Read a squad's sheet. `rating`, `k`, `games` and `peak` are of the rate followed."""
    records: list[PlayerRecord] = []

    def add(row: Mapping[str, str]) -> None:
        row = dict(row)
        row["fide_id"] = row.pop("id", "")
        person = {key: row[key] for key in schema.PERSON if key in row}
        facts = {key: row[key] for key in schema.STATUS if key in row}
        typed = [facts | {"games_played": row.get("games", "")}]
        typed += (
            {"rate": rate, "month": row.get("month", ""), "rating": row[rate]}
            for rate in (Rate.RAPID, Rate.BLITZ)
            if row.get(rate)
        )
        statuses = [SavedStatus(id="", fields=each) for each in typed if any(each.values())]
        saved = SavedPlayer(id="", fields=person, statuses=statuses, lists=(), tournaments=())
        record = replace(schema.read_player(saved), source=source_name(source) or "")
        record.check_read()
        if record.person.name is None:
            raise listed_texts.listed_without_name()
        if len(records) == MOST_PLAYERS:
            raise texts.squad_too_large(limit=MOST_PLAYERS)
        records.append(record)

    missing = texts.not_a_squad().at("squad")
    read_people_file(source, _SQUAD_COLUMNS, add, notes, missing)
    if not records:
        with located(file=source_name(source)):
            raise missing
    return records
