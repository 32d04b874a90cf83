"""Games that were typed, or passed from Python, and not read from a file."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from elocuente.answers.changes import without_repeats
from elocuente.answers.given_rows import as_cell, as_table, is_empty
from elocuente.answers.listed import look_up
from elocuente.core.errors import InputError, quoted
from elocuente.core.games import Card, Event, Game, Kind, Rate
from elocuente.core.notes import Note
from elocuente.readers.cells import Row
from elocuente.readers.game_sheet import read_game_sheet
from elocuente.readers.sources import ReadOptions
from elocuente.readers.typed import MOST_GAMES, LookUp, check_game_count, parse_game, read_typed
from elocuente.readers.values import Number, parse_rate

# "1850:1 1920:½"; or items such as "1850:1", (1850, 1) and 1850; or a sheet's rows as mappings.
Games = str | Iterable[Number | Sequence[Number | None] | Mapping[str, Any] | None]


def typed_card(games: Games, options: ReadOptions, rate: str | None = None) -> Card:
    """`rate` picks the list from which an opponent given by FIDE id or by name is rated."""
    notes: list[Note] = []

    def listed_opponent(who: str, typed_rate: Rate | None) -> Game | None:
        pace = parse_rate(rate) if rate else typed_rate or Rate.STANDARD
        listed = look_up(who, pace, "opponent")
        if listed is None:
            return None
        notes.extend(listed.notes)
        player = listed.player
        return Game(
            listed.rating, None, Kind.NO_RESULT, player.name, player.title, player.federation
        )

    card = _card(games, options, listed_opponent)
    return replace(card, notes=(*card.notes, *without_repeats(notes)))


def _card(games: Games, options: ReadOptions, find: LookUp) -> Card:
    items = _items(games)
    check_game_count(len(items))
    if all(isinstance(item, str) for item in items):
        text = " ".join(map(str, items))
        return Card(read_typed(text, options, numbered="\n" in text, look_up=find))
    rows = [item for item in items if isinstance(item, Mapping)]
    if len(rows) == len(items):
        return _from_mappings(rows, options)
    return Card((Event(tuple(game for item in items for game in _games(item, options, find))),))


def _items(games: Any) -> list[object]:
    if isinstance(games, str):
        return [games]
    if isinstance(games, bytes | bytearray | Mapping):  # Its items are numbers, or the keys alone.
        raise TypeError(f"games must be text or a list, not {type(games).__name__}")
    # One more than is allowed, so that an endless generator is refused too.
    return [_plain(item) for item in islice(games, MOST_GAMES + 1)]


def _plain(item: Any) -> object:
    """A row of pandas is a mapping, and one of NumPy a list."""
    if hasattr(item, "to_dict"):
        return item.to_dict()
    return item.tolist() if getattr(item, "ndim", 0) else item


def _games(item: object, options: ReadOptions, find: LookUp) -> Sequence[Game]:
    if isinstance(item, str):
        return _card(item, options, find).games
    if isinstance(item, Sequence) and len(item) == 2:
        opponent, result = (None if is_empty(each) else each for each in item)
        return [parse_game(opponent, result, any_scale=options.any_scale, look_up=find)]
    if isinstance(item, Iterable):
        raise InputError("not_a_game", field="games", value=quoted(item))
    return [parse_game(as_cell(item), None, any_scale=options.any_scale)]


def _from_mappings(rows: Sequence[Mapping[str, Any]], options: ReadOptions) -> Card:
    """Errors give the row's place in the list, from 1, as their line."""
    keys, *table = as_table(rows)
    body = [Row(line, [*map(as_cell, row)]) for line, row in enumerate(table, 1)]
    return read_game_sheet(Row(0, [str(key) for key in keys]), body, options)
