"""Results that one file gives for games that are still open in another."""

from collections.abc import Sequence
from dataclasses import replace

from elocuente.core.games import Event, Game, Kind, has_open
from elocuente.core.people import PlayerKey
from elocuente.core.reasons import Note
from elocuente.core.text import folded
from elocuente.inputs.seasons import texts
from elocuente.inputs.seasons.repeats import Copy, label


def with_late_results(copies: Sequence[Copy], notes: list[Note]) -> list[Copy]:
    """A copy that has nothing but such results goes into the event of the same name."""
    kept = dict(enumerate(copies))
    for place, copy in enumerate(copies):
        name = folded(copy.event.name or "")
        if not (name and has_open(copy.event.games)):
            continue
        for other, late in list(kept.items()):
            is_namesake = late.file != copy.file and folded(late.event.name) == name
            if is_namesake and place in kept and (event := _decided(kept[place].event, late.event)):
                kept[place] = copy._replace(event=event)
                del kept[other]
                notes.append(texts.rounds_joined(event=label(event)))
    return list(kept.values())


def _decided(event: Event, late: Event) -> Event | None:
    if event.start and late.start and late.start < event.start:
        return None
    games = list(event.games)
    for played in late.games:
        places = [at for at, game in enumerate(games) if _may_be(game, played)]
        at = next((at for at in places if games[at].kind is Kind.OPEN), None)
        # Of two games against one opponent, it may be a copy of the one that is decided.
        if at is None or any(games[each].score == played.score for each in places):
            return None
        rating = played.opponent or games[at].opponent
        games[at] = replace(games[at], opponent=rating, score=played.score, kind=played.kind)
    return replace(event, games=tuple(games))


def _may_be(game: Game, played: Game) -> bool:
    if game.round and played.round and game.round != played.round:
        return False
    if game.name and played.name:
        return PlayerKey(game.name).may_be(PlayerKey(played.name))
    return game.opponent is not None and game.opponent == played.opponent
