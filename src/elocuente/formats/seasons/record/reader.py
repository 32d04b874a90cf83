"""A record as cards. Users add rows to it by hand, and spreadsheets save it their own way."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from elocuente.core import fields
from elocuente.core.games import Card, Event, Game, Kind, Listing, Opening, Rate, Squad
from elocuente.core.months import Month
from elocuente.core.people import PlayerKey
from elocuente.core.reasons import Field, Note
from elocuente.core.text import folded, name_list, quoted
from elocuente.formats import texts as format_texts
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import Fate, Ledger
from elocuente.formats.roster import MOST_GAMES_IN_FILE
from elocuente.formats.seasons import texts, values
from elocuente.formats.seasons.record import layout
from elocuente.formats.seasons.squad_sheet import MOST_PLAYERS
from elocuente.formats.sheets import cells
from elocuente.formats.sheets import texts as sheet_texts
from elocuente.formats.sheets.cells import Row
from elocuente.formats.sheets.own_games.events import constant
from elocuente.formats.sheets.own_games.reader import result_cell
from elocuente.formats.sheets.results.values import parse_name
from elocuente.formats.typed.dates import known_month, parse_cell_date, parse_month, settle_order
from elocuente.formats.typed.games import check_game_count, parse_game
from elocuente.formats.typed.titles import parse_title
from elocuente.formats.typed.values import (
    parse_choice,
    parse_rate,
)
from elocuente.systems.fide.lists import list_of

_TITLE = re.compile(rf"(?:{'|'.join(map(cells.heading, layout.TITLE))}) (\d{{1,4}})")
_COLUMNS = {cells.heading(word): key for key, words in layout.HEADERS.items() for word in words}
_KINDS = {word: kind for kind in (layout.OPENING, layout.LISTING, layout.GAME) for word in kind}
_SIDES = dict.fromkeys(layout.WHITE, True) | dict.fromkeys(layout.BLACK, False)
_AGREED: Mapping[str, Field] = {
    "end": fields.END,
    "listed": fields.LIST,
    "rating": fields.OWN_RATING,
    "k": fields.K,
}
_MOST_COLUMNS = 200

_Cells = Mapping[str, str]


@dataclass(slots=True)
class _Dossier:
    """One player's rows, as they are read."""

    card: Card
    openings: list[Opening] = field(default_factory=list)
    listings: list[Listing] = field(default_factory=list)
    # Each row as an event of one game, with its line.
    events: dict[object, list[tuple[int, Event]]] = field(default_factory=dict)

    guesses: dict[object, set[Month | None]] = field(default_factory=dict)

    def whole(self, notes: list[Note]) -> Card:
        check_game_count(sum(map(len, self.events.values())))
        events = tuple(map(_joined, self.events.values()))
        for event, shown in zip(events, self.guesses.values(), strict=True):
            if event.start and not event.listed and shown - {None, list_of(event, event.start)}:
                notes.append(texts.guess_edited(event=quoted(event.name or event.start)))
        openings, listings = tuple(self.openings), tuple(self.listings)
        return replace(self.card, events=events, openings=openings, listings=listings)


def find_record(first: Sequence[Row]) -> Row | None:
    return next((row for row in first if _version(row)), None)


def read_record(
    header: Row, rows: Iterable[Row], options: ReadOptions, ledger: Ledger
) -> Card | Squad:
    if (version := _version(header)) > layout.VERSION:
        raise texts.record_too_new(version=version, known=layout.VERSION).at("file")
    body = cells.rows_below(header, rows, MOST_GAMES_IN_FILE)
    if len(body) > MOST_GAMES_IN_FILE:
        raise format_texts.too_many_games_in_file(limit=MOST_GAMES_IN_FILE).at("file")
    found = cells.find_columns(header.cells, _COLUMNS)
    columns = {key: cells.only_column(found, key, header) for key in layout.HEADERS}
    _check_header(header, columns, ledger)
    kinds = next(at for at, cell in enumerate(header.cells) if _version_in(cell))
    days = (row.cell(columns[key]) for row in body for key in ("start", "end", "date"))
    order = options.date_order or settle_order(filter(None, days))
    dossiers: dict[PlayerKey, _Dossier] = {}
    above: dict[str, str] = {}

    def read(row: Row) -> Row | Fate:
        if row.cells == header.cells:
            return Fate.HEADING
        if row.filled_count == 1 or cells.is_total(row.cell(kinds)):
            return Fate.OMISSION
        cells.check_width(row, header)
        own = {key: _plain(row.cell(at)) for key, at in columns.items()}
        own["result"] = result_cell(row, columns["result"], ledger.notes)
        kind = _KINDS[parse_choice(row.cell(kinds) or layout.GAME.en, fields.ROW_KIND, _KINDS)]
        _fill_from(above, own, kind)
        dossier = _dossier(dossiers, values.person(own))
        rate = parse_rate(own["rate"]) if own["rate"] else None
        if kind is layout.GAME:
            event = _event(own, rate, order)
            look = rate, folded(own["event"]), event.start, own["number"]
            dossier.events.setdefault(look, []).append((row.line, event))
            guess = known_month(own["guess"]) if own["guess"] else None
            dossier.guesses.setdefault(look, set()).add(guess)
        elif kind is layout.OPENING:
            dossier.openings.append(values.opening(own, rate))
        else:
            rating, games = values.rating_or_none(own["rating"]), values.game_count(own["games"])
            month = parse_month(own["list"], "list")
            dossier.listings.append(Listing(rate or Rate.STANDARD, month, rating, games))
        return row

    for _ in ledger.entries(body, read, len(header.cells)):
        if len(dossiers) > MOST_PLAYERS:
            raise texts.squad_too_large(limit=MOST_PLAYERS).at("file")
    cards = tuple(dossier.whole(ledger.notes) for dossier in dossiers.values())
    return Squad(cards) if cards[1:] else next(iter(cards), Card(()))


def _check_header(header: Row, columns: Mapping[str, int | None], ledger: Ledger) -> None:
    for key in ("opponent_rating", "result"):
        if columns[key] is None:
            raise sheet_texts.column_missing(name=key).at("columns", line=header.line)
    others = (cell for cell in cells.unknown_headings(header, _COLUMNS) if not _version_in(cell))
    if names := name_list(others):
        ledger.notes.append(texts.columns_unused(names=names))


def _version(row: Row) -> int:
    return max(map(_version_in, row.cells[:_MOST_COLUMNS]), default=0)


def _version_in(cell: str) -> int:
    title = cell[:1] in ("E", "e") and _TITLE.fullmatch(cells.heading(cell[:100]))
    return int(title[1]) if title else 0


def _plain(cell: str) -> str:
    """Without the apostrophe that kept a spreadsheet from taking it for a formula."""
    return cell and cells.plain_number(re.sub("^'(?=[-=+@])", "", cell))


def _fill_from(above: dict[str, str], own: dict[str, str], kind: layout.Spelling) -> None:
    """Someone who adds games by hand names the player, and the event, on the first row only."""
    player, event = ("name", "fide_id"), ("event", "start", "number")
    if not any(own[key] for key in player):
        own |= {key: above.get(key, "") for key in player}
    goes_on = kind is layout.GAME and all(own[key] == above.get(key) for key in player)
    if goes_on and not own["start"] and own["event"] in ("", above["event"]):
        own |= {key: own[key] or above[key] for key in (*event, "rate")}
    above |= own if kind is layout.GAME else own | {"rate": ""}


def _dossier(dossiers: dict[PlayerKey, _Dossier], said: Card) -> _Dossier:
    key = PlayerKey(folded(said.name or ""), said.fide_id)
    if key not in dossiers and said.fide_id is None:
        namesakes = [each for each in dossiers if each.name == key.name]
        key = namesakes[0] if len(namesakes) == 1 else key
    dossier = dossiers.setdefault(key, _Dossier(said))
    known = dossier.card
    if said.born or said.aliases or said.federation or said.sex or said.target:
        dossier.card = replace(
            known,
            born=known.born or said.born,
            federation=known.federation or said.federation,
            sex=known.sex or said.sex,
            target=known.target or said.target,
            aliases=tuple(dict.fromkeys((*known.aliases, *said.aliases))),
        )
    return dossier


def _event(own: _Cells, rate: Rate | None, order: str | None) -> Event:
    start, end, day = (
        parse_cell_date(own[key], order) if own[key] else None for key in ("start", "end", "date")
    )
    shown, performance = values.opening(own, rate), values.printed(own["performance"])
    return Event(
        (replace(_game(own), date=day),),
        parse_name(own["event"]) or None,
        start,
        rate,
        shown.rating,
        shown.k,
        values.printed(own["total"]),
        None if performance is None else int(performance),
        end,
        shown.month,
        monthly=bool(own["monthly"]),
        unrated=shown.unrated,
        rounds=values.round_number(own["rounds"], fields.ROUNDS),
    )


def _game(own: _Cells) -> Game:
    game = parse_game(own["opponent_rating"], own["result"] or None)
    return replace(
        game,
        kind=Kind.OPEN if game.kind is Kind.NO_RESULT else game.kind,
        name=parse_name(own["opponent"]) or None,
        title=parse_title(own["title"]),
        federation=own["federation"] or None,
        round=values.round_number(own["round"], fields.ROUND),
        white=_SIDES[parse_choice(own["colour"], fields.COLOUR, _SIDES)] if own["colour"] else None,
        printed_change=values.printed(own["change"]),
    )


def _joined(rows: Sequence[tuple[int, Event]]) -> Event:
    first, games = rows[0][1], tuple(event.games[0] for _, event in rows)
    facts: dict[str, Any] = {
        name: constant(field, [(line, getattr(event, name)) for line, event in rows])
        for name, field in _AGREED.items()
    }
    start = first.start or min((game.date for game in games if game.date), default=None)
    return replace(first, games=games, start=start, **facts)
