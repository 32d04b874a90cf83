"""A sheet of a ladder's players: a row for each, with a starting rating and other spellings."""

import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from datetime import date
from itertools import chain, islice
from typing import Any

from elocuente.core import fields
from elocuente.core.games import EARLIEST_BIRTH, MOST_CAREER_GAMES
from elocuente.core.reasons import Note, Phrase
from elocuente.core.text import quoted
from elocuente.formats.bad_rows import BadRows
from elocuente.formats.files.containers import contents
from elocuente.formats.files.decoding import whole_text
from elocuente.formats.ladder_settings import texts
from elocuente.formats.sheets import cells as sheets
from elocuente.formats.sheets.cells import Row
from elocuente.formats.sheets.results.values import parse_name
from elocuente.formats.typed.strengths import parse_figure
from elocuente.formats.typed.values import (
    means_unrated,
    parse_any_k,
    parse_any_rating,
    whole_number,
)
from elocuente.systems.settings import Entrant

COLUMNS = sheets.synonyms(
    name="player, nombre, jugador, jugadora",
    rating="elo, start, rtg, starting rating, start rating, initial rating, elo inicial",
    games="games played, partidas, partidas jugadas",
    k="factor k, k factor",
    born="birth year, year of birth, nacimiento, ano de nacimiento",
    peak="highest rating, maximo, elo maximo",
    deviation="rd, desviacion",
    volatility="volatilidad",
    aliases="alias, other names, otros nombres, apodo, apodos",
)
FACTS: Mapping[str, Callable[[Any], object]] = {
    "rating": lambda value: parse_any_rating(value, fields.START),
    "games": lambda value: whole_number(value, fields.GAMES_PLAYED, 0, MOST_CAREER_GAMES),
    "k": parse_any_k,
    "born": lambda value: whole_number(value, fields.BORN, EARLIEST_BIRTH, date.today().year),
    "peak": lambda value: parse_any_rating(value, fields.PEAK),
    "deviation": lambda value: parse_figure(value, fields.DEVIATION),
    "volatility": lambda value: parse_figure(value, fields.VOLATILITY),
}
_HEADER_WITHIN = 30


def read_players_sheet(
    data: bytes, known: Sequence[Entrant], notes: list[Note]
) -> tuple[Entrant, ...]:
    """The players that are `known` already, then the sheet's."""
    header, rows = _table(data, notes)
    found = sheets.find_columns(header.cells, COLUMNS)
    columns = {meaning: sheets.only_column(found, meaning, header) for meaning in found}
    players, owners = list(known), check_names(known)
    with BadRows() as bad:
        for row in rows:
            filled = next(cell for cell in row.cells if cell)
            is_rule = not "".join(row.cells).strip("`-=_")
            if not (row.cells == header.cells or is_rule or sheets.is_total(filled)):
                with bad.at(row.line):
                    sheets.check_width(row, header)
                    players.append(_entrant(row, columns))
                    _claim_names(players[-1], owners)
    return tuple(players)


def split_aliases(text: str) -> tuple[str, ...]:
    """Not at commas, which are part of many names."""
    return tuple(parse_name(each) for each in re.split("[;|/\n]", text) if each.strip())


def check_names(players: Iterable[Entrant]) -> dict[str, str]:
    """Refuses a name that would stand for two players. Gives each spelling's owner."""
    owners: dict[str, str] = {}
    for player in players:
        _claim_names(player, owners)
    return owners


def _table(data: bytes, notes: list[Note]) -> tuple[Row, Iterator[Row]]:
    """The header and the rows under it, from the first sheet that lists players."""
    with ExitStack() as stack:
        held = contents(io.BytesIO(data), stack, notes)
        if isinstance(held, Phrase):
            tables = []
        elif isinstance(held, list):
            tables = [iter(sheet.rows) for sheet in held]
        else:
            tables = [sheets.delimited_rows(whole_text(held))]
    starts = [(list(islice(rows, _HEADER_WITHIN)), rows) for rows in tables]
    for fewest in (2, 1):  # A title may be the word Player too, so a fuller header goes first.
        for first, rows in starts:
            for at, header in enumerate(first):
                found = sheets.find_columns(header.cells, COLUMNS)
                if "name" in found and len(found) >= fewest:
                    below = chain(first[at + 1 :], rows)
                    # With one column, a comma is part of the name.
                    return header, below if header.cells[1:] else map(_as_one_cell, below)
    raise texts.not_a_players_sheet()


def _as_one_cell(row: Row) -> Row:
    return Row(row.line, [", ".join(filter(None, row.cells))])


def _claim_names(player: Entrant, owners: dict[str, str]) -> None:
    if not player.name:
        raise texts.listed_without_name()
    for name in dict.fromkeys(player.spellings):
        if name in owners:
            raise texts.listed_twice(name=quoted(name), owner=quoted(owners[name]))
        owners[name] = player.name


def _entrant(row: Row, columns: Mapping[str, int | None]) -> Entrant:
    cells = {meaning: sheets.plain_number(row.cell(column)) for meaning, column in columns.items()}
    facts: dict[str, Any] = {
        meaning: read(cells[meaning])
        for meaning, read in FACTS.items()
        # Lists print 0 for what they do not know, but 0 games is a fact.
        if cells.get(meaning) and not means_unrated(cells[meaning], any_scale=meaning == "games")
    }
    aliases = split_aliases(cells.get("aliases", ""))
    return Entrant(parse_name(cells["name"]), aliases=aliases, **facts)
