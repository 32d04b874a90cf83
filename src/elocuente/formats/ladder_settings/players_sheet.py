"""A sheet of a ladder's players: a row for each, with a starting rating and other spellings."""

import io
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any

from elocuente.core import fields
from elocuente.core.reasons import Note
from elocuente.core.text import as_written, quoted
from elocuente.formats.ladder_settings import texts
from elocuente.formats.sheets.cells import GivenRows
from elocuente.formats.sheets.people import parse_birth, read_people, split_aliases
from elocuente.formats.sheets.results.values import parse_name
from elocuente.formats.typed.strengths import parse_figure
from elocuente.formats.typed.values import (
    means_unrated,
    parse_any_k,
    parse_any_rating,
    parse_game_count,
)
from elocuente.systems.settings import Member

FACTS: Mapping[str, Callable[[Any], object]] = {
    "rating": lambda value: parse_any_rating(value, fields.START),
    "games": parse_game_count,
    "k": parse_any_k,
    "born": lambda value: parse_birth(as_written(value)),
    "peak": lambda value: parse_any_rating(value, fields.PEAK),
    "deviation": lambda value: parse_figure(value, fields.DEVIATION),
    "volatility": lambda value: parse_figure(value, fields.VOLATILITY),
}
COLUMNS = ("name", "aliases", *FACTS)


def read_players_sheet(sheet: bytes | GivenRows, notes: list[Note]) -> tuple[Member, ...]:
    players: list[Member] = []
    owners: dict[str, str] = {}

    def add(cells: Mapping[str, str]) -> None:
        players.append(member_of(cells))
        claim_names(players[-1], owners)

    file = io.BytesIO(sheet) if isinstance(sheet, bytes) else sheet
    if not read_people(file, COLUMNS, add, notes):
        raise texts.not_a_players_sheet()
    return tuple(players)


def merged(known: Sequence[Member], later: Sequence[Member]) -> tuple[Member, ...]:
    """Merge two lists of players. A player in both gets the later facts and all the aliases."""
    _check_names(later)
    players = {player.name: player for player in known}
    for player in later:
        earlier = players.get(player.name, player)
        aliases = tuple(dict.fromkeys((*earlier.person.aliases, *player.person.aliases)))
        players[player.name] = Member.of(player.name, aliases, **earlier.facts | player.facts)
    _check_names(players.values())
    return tuple(players.values())


def _check_names(players: Iterable[Member]) -> None:
    """Refuse a name that would stand for two players."""
    owners: dict[str, str] = {}
    for player in players:
        claim_names(player, owners)


def claim_names(player: Member, owners: dict[str, str]) -> None:
    """Record the player's spellings in `owners`, and refuse any that is already taken."""
    if not player.name:
        raise texts.listed_without_name()
    for name in dict.fromkeys(player.spellings):
        if name in owners:
            raise texts.listed_twice(name=quoted(name), owner=quoted(owners[name]))
        owners[name] = player.name


def _figure(cell: str, *, is_rating: bool) -> str | Decimal:
    """Read a cell with three decimals, except a rating such as 1.850, which may be thousands."""
    has_decimals = re.fullmatch(r"\d{2,3}[.,]\d{3}" if is_rating else r"\d{1,3}[.,]\d{3}", cell)
    return Decimal(cell.replace(",", ".")) if has_decimals else cell


def member_of(cells: Mapping[str, str], *, any_scale: bool = False) -> Member:
    facts: dict[str, Any] = {
        meaning: read(_figure(cells[meaning], is_rating=meaning in ("rating", "peak")))
        for meaning, read in FACTS.items()
        # Lists print 0 for what they do not know, but 0 games is a fact.
        if cells.get(meaning)
        if not means_unrated(cells[meaning], any_scale=any_scale or meaning == "games")
    }
    aliases = split_aliases(cells.get("aliases", ""))
    return Member.of(parse_name(cells["name"]), aliases=aliases, **facts)
