"""Results that one file gives for games that are still open in another."""

from collections.abc import Sequence
from dataclasses import replace

from elocuente.core.games import Event, Game, Kind
from elocuente.core.people import PlayerKey
from elocuente.core.reasons import Note
from elocuente.core.text import folded
from elocuente.inputs.seasons import texts
from elocuente.inputs.seasons.repeats import Copy, label


def with_late_results(copies: Sequence[Copy], notes: list[Note]) -> list[Copy]:
    """A copy that has nothing but such results goes into the event of the same name."""
    kept = dict(enumerate(copies))
    for place, copy in enumerate(copies):
        if not (copy.event.name and any(game.kind is Kind.OPEN for game in copy.event.games)):
            continue
        for other, late in list(kept.items()):
            is_namesake = late.file != copy.file and folded(late.event.name) == folded(
                copy.event.name
            )
            if is_namesake and place in kept and (event := _decided(kept[place].event, late.event)):
                kept[place] = copy._replace(event=event)
                del kept[other]
                notes.append(texts.rounds_joined(event=label(event)))
    return list(kept.values())


def _decided(event: Event, late: Event) -> Event | None:
    games = list(event.games)
    for played in late.games:
        at = next((at for at, game in enumerate(games) if _awaits(game, played)), None)
        if at is None:
            return None
        rating = played.opponent or games[at].opponent
        games[at] = replace(games[at], opponent=rating, score=played.score, kind=played.kind)
    is_earlier = event.start and late.start and late.start < event.start
    return None if is_earlier else replace(event, games=tuple(games))


def _awaits(game: Game, played: Game) -> bool:
    if game.kind is not Kind.OPEN or played.kind is Kind.OPEN:
        return False
    if game.round and played.round and game.round != played.round:
        return False
    if game.name and played.name:
        return PlayerKey(game.name).may_be(PlayerKey(played.name))
    return game.opponent is not None and game.opponent == played.opponent
