"""The function `find_players`, and its result."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from elocuente.core import fields
from elocuente.core.games import Rate
from elocuente.core.text import as_written
from elocuente.formats.typed.values import Number, known_id, whole_number
from elocuente.players.index import Index, ListedPlayer, open_index
from elocuente.questions.answers import Answer
from elocuente.questions.find_players import texts

USUAL_LIMIT = 20
_HIGHEST_LIMIT = 10_000


@dataclass(frozen=True, slots=True)
class FindPlayersResult(Answer):
    players: tuple[ListedPlayer, ...]
    months: Mapping[Rate, str | None] = field(repr=False, hash=False)  # of the lists imported

    _main_table = "players"


def find_players(text: str | int, *, limit: Number = USUAL_LIMIT) -> FindPlayersResult:
    """Searches the player index by FIDE id, or by name regardless of accents, case and order.

    Whole words come before beginnings of words, and within each the best rated first.
    """
    most = whole_number(limit, fields.LIMIT, 1, _HIGHEST_LIMIT)
    wanted = as_written(text).strip()
    if not wanted:
        raise texts.search_missing().at("text")
    with open_index() as index:
        players = _search(index, wanted, most + 1)
    notes = [] if players else [texts.nobody_listed()]
    if len(players) > most:
        notes.append(texts.more_listed(limit=most))
    return FindPlayersResult(tuple(players[:most]), index.months, steps=(), notes=tuple(notes))


def _search(index: Index, text: str, limit: int) -> list[ListedPlayer]:
    fide_id = known_id(text) or known_id(f"id:{text}")
    if fide_id is not None:
        return [player] if (player := index.by_id(fide_id)) else []
    players = index.by_name(text, limit)
    if len(players) < limit:
        players += index.by_name(text, limit, beginnings=True)
    return list(dict.fromkeys(players))
