"""The games and the rating that a target depends on, for a tournament within a season."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from elocuente.core.games import Card, Event, KFactor, Kind, Opening, has_open
from elocuente.core.reasons import warnings_apart
from elocuente.formats.typed.values import parse_rate
from elocuente.inputs import texts as input_texts
from elocuente.inputs.seasons.gather import Asked, gather_season
from elocuente.inputs.selection import Selection
from elocuente.questions.need.result import Goal
from elocuente.questions.season.events import Part, parts_in
from elocuente.questions.season.following import follow
from elocuente.questions.shared.events import event_from_other_rating
from elocuente.systems.fide.season.chain import MonthlyList


class Aim(NamedTuple):
    """As the arguments of `need`."""

    games: Card  # with the tournament last
    rating: int | str | None
    k: KFactor | None  # if one serves all those games
    rounds: int | None


def aim_at(goal: Goal, own: Sequence[Part], lists: Sequence[MonthlyList], name: str | None) -> Aim:
    """`own` is the tournament, or each month of a league."""
    *earlier, last = own
    event, k = _as_played(last), last.played.k
    if goal in ("norm", "performance"):  # These are of all the months of a league.
        games = tuple(game for each in own for game in each.event.games)
        whole = replace(event, games=games, start=own[0].event.start)
        card = Card((whole,), name, unrated=whole.rating is None)
        return Aim(card, last.played.rating, k, event.rounds)
    period = last.listed.calculation.period if goal == "rating" else None
    if period:  # A rating is reached on a list, and so with every event that the list rates.
        others = [each for each in parts_in([last.listed]) if each.place != last.place]
    else:
        pool = (each for each in parts_in(lists) if each.played.rating is None)
        start = last.played.placed.start
        others = [e for e in pool if e.event is not last.event and e.played.placed.start <= start]
    over = [
        replace(each, games=tuple(game for game in each.games if game.kind is not Kind.OPEN))
        for each in map(_as_played, others)
    ]
    rounds = event.rounds
    if earlier:
        event = replace(event, games=tuple(replace(game, round=None) for game in event.games))
        rounds = rounds and max(rounds - sum(len(each.event.games) for each in earlier), 1)
    one_k = k if period and all(each.played.k == k for each in others) else None
    card = Card((*over, event), name)
    if period and event.rating and event.rating != period.rating:
        card = replace(card, notes=(event_from_other_rating(event.rating, period.rating),))
    return Aim(card, period.rating if period else "unrated", one_k, rounds)


def aim_in_record(record: Card, goal: Goal, selection: Selection) -> Aim:
    """At the event that is named, else the latest with a game to play, else the latest."""
    day = max([datetime.date.today(), *(day for each in record.events for day in each.days)])
    asked = Asked([], None, Opening(None), None, day)
    [card], *_ = gather_season(record, None, selection._replace(player=None, event=None), asked)
    rate = selection.rate and parse_rate(selection.rate)
    named = [each for each in selection.named(card.events) if rate in (None, each.rate)]
    if not named:
        raise input_texts.no_games().at("games")
    event = next((each for each in reversed(named) if has_open(each.games)), named[-1])
    assert event.rate is not None
    lists = follow(card, event.rate, day)[event.rate].chain.lists
    own = [
        each
        for each in parts_in(lists)
        if each.event.name == event.name and each.event.monthly == event.monthly
        if event.monthly or each.event.start == event.start
    ]
    if not own:
        raise input_texts.rating_missing().at("rating")
    aim = aim_at(goal, own, lists, card.name)
    warnings, _ = warnings_apart(card.notes)
    return aim._replace(games=replace(aim.games, notes=(*warnings, *aim.games.notes)))


def _as_played(part: Part) -> Event:
    placed, rating, k, _ = part.played
    return replace(placed.event, rating=rating, k=k, listed=placed.listed, unrated=rating is None)
