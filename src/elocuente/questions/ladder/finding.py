"""The player whom the organiser means by a name, an alias or a part of one."""

from collections.abc import Sequence

from elocuente.core.people import PlayerKey, best_matches
from elocuente.core.text import quoted
from elocuente.ladders.record import MOST_LISTED, Record
from elocuente.questions.ladder import texts
from elocuente.systems.settings import Entrant


def find_player(typed: str, record: Record, among: Sequence[int], field: str) -> int:
    def keys(player: int) -> list[PlayerKey]:
        names = record.listed.get(player, Entrant(record.names[player])).spellings
        return [PlayerKey(name, record.fide_ids.get(player)) for name in names]

    found = [among[place] for place in best_matches(typed, map(keys, among))]
    if not found and typed.isdecimal():
        found = [among[place] for place in best_matches(f"id:{typed}", map(keys, among))]
    if len(found) == 1:
        return found[0]
    if not found:
        raise texts.ladder_player_unknown(value=quoted(typed)).at(field)
    choices = tuple(quoted(record.names[player]) for player in found[:MOST_LISTED])
    raise texts.ladder_player_unclear(value=quoted(typed), names=choices).at(field)


def anchored(
    anchors: Sequence[tuple[str, float]], record: Record, playing: Sequence[int]
) -> dict[int, float]:
    exact = {record.names[player]: player for player in playing} if anchors else {}
    found: dict[int, float] = {}
    for name, rating in anchors:
        player = exact[name] if name in exact else find_player(name, record, playing, "anchor")
        if found.setdefault(player, rating) != rating:
            raise texts.ladder_anchored_twice(name=quoted(record.names[player])).at("anchor")
    return found
