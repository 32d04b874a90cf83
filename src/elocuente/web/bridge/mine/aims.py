"""What a tournament of the season must still bring, and whether it is a norm."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from elocuente.core.games import Card, Event, Kind
from elocuente.questions import load_question
from elocuente.web.bridge.calculators import norm_reply
from elocuente.web.bridge.mine.following import Located, Part, locate, parts_in
from elocuente.web.bridge.mine.tournament import known_of
from elocuente.web.bridge.replies import Reply, answered
from elocuente.web.bridge.requests import Request


def need(request: Request) -> Reply:
    found, args, say = locate(request), dict(request.args), request.say
    last = found.parts[-1]
    period = last.listed.calculation.period
    if "norm" in args or "performance" in args:
        args |= {"rating": last.played.rating, "k": last.played.k, "games": _whole(found)}
    elif period and not args.get("first"):
        # A rating is reached on a list, and so with every event that the list rates.
        others = [each for each in parts_in([last.listed]) if each.place != last.place]
        is_one_k = all(each.played.k == last.played.k for each in others)
        args |= {"rating": period.rating, "k": last.played.k if is_one_k else None}
        args |= _after(others, found, args)
    else:
        before = [each for each in parts_in(found.lists) if each.played.rating is None]
        pool = [e for e in before if e.event is not last.event and _is_earlier(e, last)]
        args |= {"rating": "unrated"} | _after(pool, found, args)
    question = load_question("need")
    result = question.function(**args)
    return answered(result, question.blocks(result, say), say) | {"known": known_of(found)}


def norm(request: Request) -> Reply:
    found = locate(request)
    args = {**request.args, "games": _whole(found)}
    return norm_reply(args, found.parts[-1].played.rating, request.say) | {"known": known_of(found)}


def _is_earlier(part: Part, other: Part) -> bool:
    return part.played.placed.start <= other.played.placed.start


def _whole(found: Located) -> Card:
    """A norm and a performance are of all the months of a league."""
    games = tuple(game for each in found.parts for game in each.event.games)
    event = replace(_as_played(found.parts[-1]), games=games, start=found.parts[0].event.start)
    return Card((event,), found.kept.card.name, unrated=event.rating is None)


def _after(others: Sequence[Part], found: Located, args: dict[str, Any]) -> dict[str, Any]:
    """The games and rounds of its last month, after those of other events that are over."""
    *earlier, last = found.parts
    over = [
        replace(event, games=tuple(game for game in event.games if game.kind is not Kind.OPEN))
        for event in map(_as_played, others)
    ]
    own, rounds = _as_played(last), args.get("rounds")
    if earlier:
        own = replace(own, games=tuple(replace(game, round=None) for game in own.games))
        rounds = own.rounds and max(own.rounds - sum(len(each.event.games) for each in earlier), 1)
    return {"games": Card((*over, own), found.kept.card.name), "rounds": rounds}


def _as_played(part: Part) -> Event:
    placed, rating, k, _ = part.played
    return replace(placed.event, rating=rating, k=k, listed=placed.listed, unrated=rating is None)
