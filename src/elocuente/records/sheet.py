"""Records as one plain sheet. Users add to it by hand, and spreadsheets save it their own way."""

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
from elocuente.records.record import EnteredNorm, PlayerRecord, date_trouble, new_id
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
# It marks a row that was saved half typed. Any other row that cannot be read is refused.
_UNREAD = Column("unread", "unread", "sin_leer")
_ALL = [PERSON["name"], *list(EVENT.values())[:7], *list(GAME.values())[:8]]
_ALL += [each for own in (STATUS, PERSON, GAME, EVENT, NORM) for each in own.values()]
_SPANISH = {each.english: each.spanish for each in (*_ALL, _ID, _UNREAD)}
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
    """Not its title, which is what tells it from a sheet of results."""
    return cells.heading(text) in _HEADINGS


def record_rows(records: Iterable[PlayerRecord], language: str) -> Iterator[list[_Cell]]:
    words = _WORDS if language == "es" else {}
    for record in records:
        person = _by_heading(PERSON, schema.saved_player(replace(record, events=()))["fields"])
        is_unread = bool(record.unread)
        for kind, own, trouble in list(_rows(record)) or [("start", {}, None)]:
            own |= person
            if trouble or is_unread:  # It goes back to the page as it was typed.
                own[_UNREAD.english] = words.get("yes", "yes")
                yield [words.get(kind, kind), *map(own.get, _SPANISH)]
            else:
                yield [words.get(kind, kind), *(_cell(e, own.get(e, ""), words) for e in _SPANISH)]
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
            event.unread or date_trouble(event),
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
    """One player's rows as they are read, and their events by each key that leads to one."""

    fields: dict[str, str] = field(default_factory=dict)
    statuses: list[Status] = field(default_factory=list)
    norms: list[EnteredNorm] = field(default_factory=list)
    events: list[SavedEvent] = field(default_factory=list)
    keyed: dict[object, SavedEvent] = field(default_factory=dict)

    def event_for(self, own: dict[str, str], *, is_its_row: bool) -> SavedEvent:
        """A game's row names its event by a name and a start, by an id, or by following it."""
        name, start = folded(own.get("event", "")), own.get("start")
        given = own.pop(_ID.english, "")
        look = name, start, own.get("rate"), own.pop("event_number", None)
        key = look if start else ("name", name) if name else given or None
        event = self.keyed.get(given if is_its_row else key)
        # In a sheet that was sorted, its games may have come first, and then it has no facts yet.
        if event is None or (is_its_row and event["fields"]):
            is_own_id = given not in self.keyed and (is_its_row or key == given)
            event = SavedEvent(id=given if is_own_id else "", fields={}, games=[])
            self.events.append(event)
            self.keyed[key] = self.keyed[event["id"] or key] = event
        if is_its_row or not event["games"]:
            self.keyed |= dict.fromkeys((look, (name, start, None, None), ("name", name)), event)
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
        own = _typed_cells(row, columns, order, notes)
        if own.keys() & {"player", "fide_id"}:  # One who adds rows by hand names the player once.
            key = _player_key(own, players)
        _add_row(players.setdefault(key, _PlayerRows()), kind, own)
        if own:
            notes.append(texts.cells_unused(row.line, tuple(own)))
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
    found = cells.find_columns(header.cells, _HEADINGS)
    for needed in ("opponent_rating", "result"):
        if needed not in found:
            raise sheet_texts.column_missing(name=needed).at("columns", line=header.line)
    if names := name_list(e for e in cells.unknown_headings(header, _HEADINGS) if e != title):
        notes.append(format_texts.columns_unused(names=names))
    return {
        each: cells.only_column(found, each, header) for each in found if each != "guessed_list"
    }


def _typed_cells(
    row: Row, columns: Mapping[str, int | None], order: str | None, notes: list[Note]
) -> dict[str, str]:
    """Return the filled cells as the page would have them typed."""
    own = {heading: row.cell(at) for heading, at in columns.items() if row.cell(at)}
    for heading, text in own.items():
        own[heading] = text = cells.unguarded(text)
        if _UNREAD.english in own:
            own[heading] = str((heading in _DAYS and known_date(text, order)) or text)
        elif heading in _DAYS:
            own[heading] = str(parse_cell_date(text, order))
        elif heading == "result":
            own[heading] = result_cell(Row(row.line, [text]), 0, notes)
        elif heading not in _TEXTS:
            own[heading] = cells.plain_number(text)
    if "result" in own and _UNREAD.english not in own:
        own.setdefault("opponent_rating", "" if own["result"] == "open" else "unrated")
    return own


def _player_key(own: Fields, players: Iterable[PlayerKey]) -> PlayerKey:
    """`Ruiz, Ana` is `Ana Ruiz`. With no id she is the only one of that name."""
    fide_id = own.get("fide_id", "")
    key = PlayerKey(own.get("player", ""), int(fide_id) if fide_id.isdecimal() else None)
    if key in players:
        return key
    forms = set(key.forms())
    same = [
        each
        for each in players
        if (
            each.fide_id == key.fide_id if each.fide_id and key.fide_id else forms & {*each.forms()}
        )
    ]
    return same[0] if len(same) == 1 else key


def _add_row(player: _PlayerRows, kind: str, own: dict[str, str]) -> None:
    """Take from `own` each cell that has a place."""
    may_be_unread = own.pop(_UNREAD.english, "")
    person = _taken(PERSON, own, player.fields)
    for each in ("player", "fide_id"):
        own.pop(each, None)
    saved = SavedPlayer(id="", fields=person, statuses=(), lists=(), tournaments=())
    rows: list[PlayerRecord | Status | Event | Game | EnteredNorm] = (
        [schema.read_player(saved)] if person else []
    )
    if kind in ("start", "published"):
        rows.append(status := schema.read_status(_taken(_KINDS[kind], own, {}), {}, _KINDS[kind]))
        player.statuses += [status] if status._replace(rate=None) != Status() else []
    elif kind == "norm":
        player.norms.append(schema.read_norm(_taken(NORM, own, {})))
        rows.append(player.norms[-1])
    else:
        event = player.event_for(own, is_its_row=kind == "event")
        if kind == "game":
            # Without a row of its own, the event has these facts from its games.
            of_game = GAME if event["id"] else {k: c for k, c in GAME.items() if k not in _SHARED}
            game = _taken(of_game, own, {})
            event["games"] = [*event["games"], {"id": "", "fields": game}]
            rows.append(schema.read_game(game))
        known = dict(event["fields"])
        added = _taken(EVENT, own, known)
        event["fields"] = known
        rows += [schema.read_event({"id": "", "fields": added, "games": ()})] if added else []
        own.pop("event", None)
        for key, fact in _AGREED.items():
            if value := own.get(EVENT[key].english):
                raise sheet_texts.varies_within_event(fact, first=known[key], value=value)
    for row in rows:
        if row.unread and not may_be_unread:
            raise row.unread.error


_SHARED = ("list", "shown", "k")
_AGREED = {"end": fields.END, "list": fields.LIST, "shown": fields.OWN_RATING, "k": fields.K}


def _taken(columns: Columns, own: dict[str, str], known: dict[str, str]) -> dict[str, str]:
    """Move these columns' cells to `known`, and return the new ones. One that differs stays."""
    new = {}
    for key, column in columns.items():
        if column.english in own:
            if key not in known:
                new[key] = known[key] = own[column.english]
            if known[key] == own[column.english]:
                del own[column.english]
    return new


def _from_version_1(record: PlayerRecord) -> PlayerRecord:
    """It had a league as an event for each month, which `merge` joins, and none had an id."""
    events = (
        each if each.monthly else replace(each, id=new_id(record.person, each, place))
        for place, each in enumerate(record.events)
    )
    return replace(record, events=tuple(events))


_COLUMNS = "name aliases id born sex federation title rating rapid blitz peak k games month".split()


def read_squad(source: Source | GivenRows, notes: list[Note]) -> list[PlayerRecord]:
    """`rating`, `k`, `games` and `peak` are those of the rate of play that is followed."""
    records: list[PlayerRecord] = []

    def add(own: Mapping[str, str]) -> None:
        own = dict(own)
        own["fide_id"] = own.pop("id", "")
        person = {key: own[key] for key in schema.PERSON if key in own}
        facts = {key: own[key] for key in schema.STATUS if key in own}
        typed = [facts | {"games_played": own.get("games", "")}]
        typed += (
            {"rate": rate, "month": own.get("month", ""), "rating": own[rate]}
            for rate in (Rate.RAPID, Rate.BLITZ)
            if own.get(rate)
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
    read_people_file(source, _COLUMNS, add, notes, missing)
    if not records:
        with located(file=source_name(source)):
            raise missing
    return records
