"""Games that were typed, or passed from Python, and not read from a file."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from elocuente.core.games import Event, Game, PlayerCard, Rate, RoundKind
from elocuente.core.reasons import without_repeats
from elocuente.core.text import quoted
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import Ledger
from elocuente.formats.sheets.cells import Frame, GivenRows, Row, as_cell, is_empty
from elocuente.formats.sheets.columns import SAMPLE_ROWS, Table
from elocuente.formats.sheets.own_games.reader import read_game_sheet
from elocuente.formats.typed import games as typed
from elocuente.formats.typed import texts
from elocuente.formats.typed.games import LookUp
from elocuente.formats.typed.values import Number, parse_rate
from elocuente.inputs.look_up import ListEntry, look_up

# "1850:1 1920:½"; or items such as "1850:1", (1850, 1) and 1850; or a sheet's rows as mappings.
# A card is for the page, whose form has been read already.
_Item = Number | Sequence[Number | None] | Mapping[str, Any] | None
TypedGames = str | PlayerCard | Frame | Iterable[_Item]


def typed_card(
    games: TypedGames | None, options: ReadOptions, rate: str | None
) -> tuple[PlayerCard, list[ListEntry]]:
    """Return the typed games, and the list entries of opponents given by FIDE id or name.

    `rate` picks the list in which those opponents are looked up.
    """
    looked_up: list[ListEntry] = []

    def listed_opponent(who: str, typed_rate: Rate | None) -> Game | None:
        list_rate = parse_rate(rate) if rate else typed_rate or Rate.STANDARD
        listed = look_up(who, list_rate, "opponent")
        if listed is None:
            return None
        looked_up.append(listed)
        facts = listed.player.name, listed.player.title, listed.player.federation
        return Game(listed.rating, None, RoundKind.NO_RESULT, *facts)

    card = PlayerCard(()) if games is None else _card(games, options, listed_opponent)
    notes = without_repeats(each for listed in looked_up for each in listed.notes)
    return replace(card, notes=(*card.notes, *notes)), looked_up


def _card(games: TypedGames, options: ReadOptions, find: LookUp) -> PlayerCard:
    if isinstance(games, PlayerCard):
        return games
    items = _items(games)
    typed.check_game_count(len(items))
    if all(isinstance(item, str) for item in items):
        text = " ".join(map(str, items))
        return PlayerCard(typed.read_typed(text, options, numbered="\n" in text, look_up=find))
    rows = [item for item in items if isinstance(item, Mapping)]
    if len(rows) == len(items):
        return _from_mappings(rows, options)
    return PlayerCard(
        (Event(tuple(game for item in items for game in _games_of_item(item, options, find))),)
    )


def _items(games: Any) -> list[object]:
    if isinstance(games, str):
        return [games]
    if isinstance(games, bytes | bytearray | Mapping):  # Its items are numbers, or the keys alone.
        raise TypeError(f"games must be text or a list, not {type(games).__name__}")
    # One more than is allowed, so that an endless generator is refused too.
    return [_plain(item) for item in islice(games, typed.MOST_GAMES + 1)]


def _plain(item: Any) -> object:
    """Turn a pandas row into a mapping, and a NumPy row into a list."""
    if hasattr(item, "to_dict"):
        return item.to_dict()
    return item.tolist() if getattr(item, "ndim", 0) else item


def _games_of_item(item: object, options: ReadOptions, find: LookUp) -> Sequence[Game]:
    if isinstance(item, str):
        return _card(item, options, find).games
    if isinstance(item, Sequence) and len(item) == 2:
        opponent, result = (None if is_empty(each) else each for each in item)
        return [typed.parse_game(opponent, result, any_scale=options.any_scale, look_up=find)]
    if isinstance(item, Iterable):
        raise texts.not_a_game(value=quoted(item)).at("games")
    return [typed.parse_game(as_cell(item), None, any_scale=options.any_scale)]


def _from_mappings(rows: Sequence[Mapping[str, Any]], options: ReadOptions) -> PlayerCard:
    """Read mappings as a sheet's rows. An error's line is the row's place, from 1."""
    given, ledger = [Row(*each) for each in GivenRows(rows).rows(first_line=0)], Ledger()
    table = Table(given[:SAMPLE_ROWS], options._replace(national=False), has_header=True)
    card = read_game_sheet(given, table, ledger)
    return replace(card, notes=tuple(ledger.notes))
