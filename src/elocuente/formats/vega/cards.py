"""Vega's two pages of everyone's cards: FIDE's, and the national one."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from elocuente.core.games import Kind
from elocuente.core.text import clean_name
from elocuente.core.tournaments import Player, Tournament
from elocuente.formats import texts as format_texts
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Fate, Ledger
from elocuente.formats.sheets.cells import Row, first_columns, is_prose, synonyms
from elocuente.formats.sheets.results import values
from elocuente.formats.tables import table as tables
from elocuente.formats.tables.cards import CardOwner, CardRound, tournament_of_cards
from elocuente.formats.tables.table import FoundTable, TableReader
from elocuente.formats.tables.texts import ratings_national
from elocuente.formats.typed.titles import known_title, title_apart
from elocuente.formats.typed.values import decimal_number, parse_result
from elocuente.formats.vega import page, texts

_COLUMNS = synonyms(
    round="r, rnd",
    colour="c, col",
    number="n, id, n opp, id opp",
    name="opponent, opponent name",
    title="cat",
    fide_id="fide id",
    federation="fed",
    rating="rtg",
    result="res",
    points="pts",  # the opponent's
)
_CAPTIONS = (
    re.compile(r"N = (?P<number>\d{1,5}) ?(?P<name>\D.*)"),
    re.compile(r"(?P<number>\d{1,5}) (?P<name>.+?) ?, K= ?\d+, Elo= ?(?P<rating>\d+).*"),
    re.compile(r"Name: (?P<name>.+?) ?, Startingrank-Number = (?P<number>\d{1,5}).*"),
)
_COLOURS = {"W": True, "B": False}
_LONGEST_CAPTION = 400


def _columns(header: Row, sample: Sequence[Row]) -> dict[str, int] | None:
    if header.cells[:2] not in (["R", "C"], ["Rnd", "Col"]):
        return None
    found = first_columns(header.cells, _COLUMNS)
    return found if {"number", "name", "rating", "result"} <= found.keys() else None


def _read(
    table: FoundTable, columns: dict[str, int], options: ReadOptions, ledger: Ledger
) -> Tournament:
    is_fides = "fide_id" in columns
    if options.national and is_fides:
        raise format_texts.no_national_ratings().at("ratings")
    starts = [at for at, row in enumerate(table.above) if _owner(row)]
    if not starts:
        raise texts.vega_card_unnamed().at(line=table.header.line)
    event = page.event_details(table).event
    if options.for_fide and not is_fides:
        event = replace(event, notes=(*event.notes, ratings_national()))
    rows = chain(table.above[starts[0] :], table.below)
    entries = ledger.entries(rows, partial(_entry, table.header, columns), columns["result"] + 1)
    return tournament_of_cards(entries, event, only_rated=is_fides)


def _entry(header: Row, columns: dict[str, int], row: Row) -> CardOwner | CardRound | Fate:
    def cell(meaning: str) -> str:
        return row.cell(columns.get(meaning))

    if owner := _owner(row):
        return owner
    if is_prose(row) or row.cells == header.cells or cell("name").startswith("var ="):
        return Fate.HEADING
    if not re.fullmatch(r"[1-9]\d{0,2}", cell("round")):
        return Fate.OMISSION
    tables.check_not_joined(row, len(header.cells))
    if cell("colour") not in _COLOURS:
        score = parse_result(cell("result"))[0] if cell("result") else None
        return CardRound(row.line, int(cell("round")), score, Kind.BYE)
    if not re.fullmatch(r"\d{1,5}", cell("number")):
        raise tables.unreadable(row)
    shown = page.shown_in(cell("name"))
    opponent = Player(
        shown.name,
        tables.page_rating(cell("rating")),
        (),
        shown.title or known_title(cell("title")),
        federation=page.federation_in(cell("federation")) or None,
        fide_id=values.parse_listed_id(cell("fide_id")),
        printed_points=decimal_number(cell("points")),
    )
    against = CardOwner(row.line, int(cell("number")), opponent)
    return CardRound(
        row.line,
        int(cell("round")),
        *parse_result(cell("result")),
        against,
        _COLOURS[cell("colour")],
    )


def _owner(row: Row) -> CardOwner | None:
    text = clean_name(row.text[:_LONGEST_CAPTION]) if row.filled_count == 1 else ""
    found = next(filter(None, (each.fullmatch(text) for each in _CAPTIONS)), None)
    if found is None:
        return None
    title, name = title_apart(values.parse_name(found["name"]))
    rating = tables.page_rating(found.groupdict().get("rating", ""))
    return CardOwner(row.line, int(found["number"]), Player(name, rating, (), title))


READER = TableReader(Format.CARDS_PAGE, _columns, _read)
