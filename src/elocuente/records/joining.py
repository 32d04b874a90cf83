"""Two copies of an event as one, with each game once."""

import datetime
from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from itertools import compress
from typing import Any, TypeVar

from elocuente.core import fields
from elocuente.core.games import Event, Game, RoundKind, Status
from elocuente.core.months import Month
from elocuente.core.people import Person
from elocuente.core.reasons import Field, InputError
from elocuente.core.text import quoted
from elocuente.records import matching, texts
from elocuente.records.matching import EventCopy
from elocuente.records.schema import game_fields
from elocuente.systems.fide.lists import game_months, is_by_month, is_long, list_after
from elocuente.systems.fide.titles import Norm

_Facts = TypeVar("_Facts", Game, Event, Status, Person, Norm)


class Conflicts:
    """With `keep_both`, two games that seem to be one are two, and of two facts the first stays."""

    def __init__(self, prefer: Container[str], *, keep_both: bool) -> None:
        self.prefer, self.keep_both = prefer, keep_both
        self.open: dict[object, InputError] = {}
        self.settled: list[InputError] = []

    def takes_game(self, event: str, mine: Game, theirs: Game) -> bool:
        """Tell whether the second game is the right one."""
        sides = mine.source, _described(mine), theirs.source, _described(theirs)
        return self._takes_second(texts.games_differ(event, *sides), mine.source, theirs.source)

    def takes_fact(
        self, event: str, fact: Field, mine: tuple[str, object], theirs: tuple[str, object]
    ) -> bool:
        """Tell whether the second value differs, and is the right one. Each follows its source."""
        if mine[1] is None or theirs[1] is None or mine[1] == theirs[1] or self.keep_both:
            return False
        conflict = texts.facts_differ(event, fact, mine[0], str(mine[1]), theirs[0], str(theirs[1]))
        return self._takes_second(conflict, mine[0], theirs[0])

    def _takes_second(self, conflict: InputError, *sources: str) -> bool:
        first, second = (each in self.prefer for each in sources)
        if first == second:
            self.open[tuple(conflict.values.values())] = conflict.at("prefer")
        else:
            self.settled.append(conflict)
        return second and not first


def filled(mine: _Facts, theirs: _Facts, *replaced: str) -> _Facts:
    """Return the first with the second's facts where it has none, or where they are `replaced`."""
    names = (
        name for name in mine.__match_args__ if getattr(mine, name) is None or name in replaced
    )
    facts = {name: getattr(theirs, name) for name in names if name != "unread"}
    facts = {name: value for name, value in facts.items() if value is not None}
    return mine._replace(**facts) if isinstance(mine, tuple) else replace(mine, **facts)


def _described(game: Game) -> str:
    own = game_fields(game)
    who = " ".join(own[key] for key in ("name", "opponent") if key in own)
    number, day = f"{game.round}. " * bool(game.round), f" ({game.date})" * bool(game.date)
    return quoted(f"{number}{who}:{own.get('result', '')}") + day


# An event has these while they hold for all of it. As two copies are joined, each game has its own.
_OF_EACH_GAME = {"rating": "own_rating", "k": "k", "listed": "listed"}
_GAME_FACTS = {"own_rating": fields.OWN_RATING, "k": fields.K, "listed": fields.LIST}


def joined(
    mine: EventCopy, theirs: EventCopy, places: Mapping[int, int], conflicts: Conflicts
) -> Event:
    """`places` has, for some of their games, the place of the game of mine that it is."""
    one, other = spread(mine.event), spread(theirs.event)
    games, added = _games(mine, theirs, places, conflicts)
    has_own = any(game.opponent for at, game in enumerate(games) if at not in places.values())
    is_league = other.monthly or is_by_month(replace(one, games=(*games, *other.games)))
    ordered = [_dated(game, other) if is_league else game for game in added.get(-1, ())]
    for at, game in enumerate(games):
        ordered.append(_dated(game, one) if is_league else game)
        ordered += (_dated(each, other) if is_league else each for each in added.get(at, ()))
    start, end = _dates(mine, theirs, conflicts, grows=bool(added), has_all=not has_own)
    # What a source shows of the player was true of its start, and a total of its own games.
    earliest = [
        each
        for each in (one, other)
        if not is_league or month_of(each) <= month_of(replace(one, start=start))
    ]
    whole = filled(one, other) if not (added or has_own) else one if not added else other
    event = replace(
        filled(one, other, *["rate"] * (not games)),
        games=in_order(ordered) if added else tuple(ordered),
        start=start,
        end=end,
        monthly=one.monthly or other.monthly,
        unrated=any(each.unrated for each in earliest),
        given_rating=next((e.given_rating for e in earliest if e.given_rating is not None), None),
        printed_change=None if added and has_own else whole.printed_change,
        printed_performance=None if added and has_own else whole.printed_performance,
        goals={**other.goals, **one.goals},
    )
    return gathered(event)


def _games(
    mine: EventCopy, theirs: EventCopy, places: Mapping[int, int], conflicts: Conflicts
) -> tuple[list[Game], dict[int, list[Game]]]:
    """Return my games with what theirs add to them, and their new ones by the game they follow."""
    games, added = list(spread(mine.event).games), dict[int, list[Game]]()
    name = quoted(mine.event.name or theirs.event.name or mine.event.label)
    # Their first games go before the first that is shared, or else by the events' dates.
    is_earlier = bool(theirs.event.days) and theirs.span < mine.span
    after = min(places.values(), default=0 if is_earlier else len(games)) - 1
    for own, game in enumerate(spread(theirs.event).games):
        if own in places:
            known = games[after := places[own]]
            if known.date and game.date and mine.has_days != theirs.has_days:
                day = known.date if mine.has_days else game.date  # The other is the event's start.
                known, game = replace(known, date=day), replace(game, date=day)
            if same := _game(known, game, name, conflicts):
                games[after] = replace(same, id=known.id)
                continue
        added.setdefault(after, []).append(game)
    return games, added


def _game(mine: Game, theirs: Game, event: str, conflicts: Conflicts) -> Game | None:
    """Return the game that two copies come to, or None if the user says that they are two."""
    if _gives_way(mine) or _gives_way(theirs):
        takes_theirs = not _gives_way(theirs) or not mine.paired
    elif _is_same(mine, theirs):
        return _with_facts(mine, theirs, event, conflicts)
    elif conflicts.keep_both:
        return None
    else:
        takes_theirs = conflicts.takes_game(event, mine, theirs)
    kept, other = (theirs, mine) if takes_theirs else (mine, theirs)
    return filled(kept, other) if matching.same_opponent(mine, theirs) else kept


def _is_same(one: Game, other: Game) -> bool:
    """Two games are the same if they agree on all that could change a rating."""
    if one.unread or other.unread or not (one.over_the_board or other.over_the_board):
        return one.unread == other.unread
    lists = {(Month.of(day), list_after(day)) for day in (one.date, other.date) if day}
    is_named = bool(one.name and other.name)
    if len(lists) > 1 or (is_named and not matching.same_opponent(one, other)):
        return False
    has_rating = one.opponent == other.opponent or one.starred or other.starred
    return has_rating and (one.kind, one.score) == (other.kind, other.score)


def _with_facts(mine: Game, theirs: Game, event: str, conflicts: Conflicts) -> Game:
    game = filled(mine, theirs)
    if mine.starred and not theirs.starred:  # FIDE's page hides the real rating.
        game = replace(game, opponent=theirs.opponent, starred=False)
    is_fides = [bool(each.listed and each.printed_change is not None) for each in (mine, theirs)]
    for fact, noun in _GAME_FACTS.items():
        sides = ((each.source, getattr(each, fact)) for each in (mine, theirs))
        # Organisers often load an old list, and FIDE's page has the rating that was used.
        if fact == "own_rating" and is_fides[0] != is_fides[1]:
            game = filled(game, theirs, *[fact] * is_fides[1])
        elif conflicts.takes_fact(event, noun, *sides):
            game = filled(game, theirs, fact)
    return game


def _dates(
    mine: EventCopy, theirs: EventCopy, conflicts: Conflicts, *, grows: bool, has_all: bool
) -> tuple[datetime.date | None, datetime.date | None]:
    """They are widened for new games. For the same games, two that mean other lists conflict."""
    one, other = mine.event, theirs.event
    if not (one.games and other.games and one.start and other.start):
        return other.start or one.start, other.end or one.end

    def takes(fact: Field, own: datetime.date | None, new: datetime.date | None) -> bool:
        sides = (one.games[0].source, own), (other.games[0].source, new)
        return has_all and conflicts.takes_fact(one.label, fact, *sides)

    is_short = not (is_by_month(one) or is_by_month(other) or is_long(other.start, other.end))
    if has_all and is_short and month_of(one) != month_of(other) and not (grows and mine.has_days):
        right = other if takes(fields.DATE, one.start, other.start) else one
        return right.start, right.end
    if has_all and other.end and not (mine.days or one.end):  # Mine may be the day it was typed.
        return other.start, other.end
    last = max([one.start, other.start, *mine.days, *theirs.days])
    if grows:
        ends = [each for each in (one.end, other.end) if each]
        return min(one.start, other.start), max(last, *ends) if ends else None
    if one.end and other.end and list_after(one.end) != list_after(other.end):
        return one.start, other.end if takes(fields.END, one.end, other.end) else one.end
    return one.start, one.end or (other.end and max(other.end, last))


def month_of(event: Event) -> Month:
    return Month.of(event.days[0] if event.days else datetime.date.min)


def in_order(games: Sequence[Game]) -> tuple[Game, ...]:
    if all(game.date for game in games):
        return tuple(sorted(games, key=lambda game: (game.date, game.round or 0)))
    is_numbered = all(game.round for game in games)
    return tuple(sorted(games, key=lambda game: game.round or 0) if is_numbered else games)


def spread(event: Event) -> Event:
    """Give each game the rating, K and list that hold for it."""
    if not event.games or (event.rating, event.k, event.listed) == (None, None, None):
        return event
    games, months = [], game_months(event)
    first = min(filter(None, months), default=None)
    for game, month in zip(event.games, months, strict=True):
        facts = {own: getattr(event, fact) for fact, own in _OF_EACH_GAME.items()}
        facts = facts if month == first else {"listed": event.listed}
        games.append(replace(game, **{k: v for k, v in facts.items() if getattr(game, k) is None}))
    return replace(event, games=tuple(games), rating=None, k=None, listed=None)


def gathered(event: Event) -> Event:
    """Undo `spread`: a fact goes back to the event if all the games that it is for agree."""
    months = game_months(event)
    first = min(filter(None, months), default=None)
    for fact, own in _OF_EACH_GAME.items():
        is_for = [fact == "listed" or month == first for month in months]
        found = {getattr(game, own) for game in compress(event.games, is_for)}
        is_partial = fact == "listed" and None in found and months[0] is not None
        if len(found - {None}) == 1 and not is_partial:
            blank: dict[str, Any] = {own: None}
            games = (
                replace(g, **blank) if it else g for g, it in zip(event.games, is_for, strict=True)
            )
            value: dict[str, Any] = {fact: getattr(event, fact) or (found - {None}).pop()}
            event = replace(event, games=tuple(games), **value)
    return replace(event, unrated=False) if event.rating else event


def _dated(game: Game, event: Event) -> Game:
    """In a long event a game needs a day. One of FIDE's page is of the month before its list."""
    if game.date or not event.start or (is_by_month(event) and not game.listed):
        return game
    if is_long(event.start, event.end):
        return replace(game, date=game.listed and max(event.start, game.listed.after(-1).first_day))
    return replace(game, date=event.start)


def _gives_way(game: Game) -> bool:
    """An open game, or a round in which the player was not paired, may be filled later."""
    return not game.unread and (
        game.kind is RoundKind.OPEN or (game.kind is RoundKind.BYE and not game.score)
    )
