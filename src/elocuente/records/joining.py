"""Joining two copies of an event into one, with each game once, and collecting their conflicts."""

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
    """The disagreements between sources: those still open, and those that `prefer` settled.

    With `keep_both`, two games that conflict are both kept, and of two facts the first stays.
    """

    def __init__(self, prefer: Container[str], *, keep_both: bool) -> None:
        self.prefer, self.keep_both = prefer, keep_both
        self.open: dict[object, InputError] = {}
        self.settled: list[InputError] = []

    def takes_game(self, event: str, mine: Game, theirs: Game) -> bool:
        """Tell whether the second game wins the conflict."""
        sides = mine.source, _described(mine), theirs.source, _described(theirs)
        return self._takes_second(texts.games_differ(event, *sides), mine.source, theirs.source)

    def takes_fact(
        self, event: str, fact: Field, mine: tuple[str, object], theirs: tuple[str, object]
    ) -> bool:
        """Tell whether the second value differs and wins. Each comes as (source, value)."""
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
    """Return `mine` with its missing facts, and those in `replaced`, taken from `theirs`."""
    names = (
        name for name in mine.__match_args__ if getattr(mine, name) is None or name in replaced
    )
    facts = {name: getattr(theirs, name) for name in names if name != "unread"}
    facts = {name: value for name, value in facts.items() if value is not None}
    return mine._replace(**facts) if isinstance(mine, tuple) else replace(mine, **facts)


def _described(game: Game) -> str:
    typed = game_fields(game)
    who = " ".join(typed[key] for key in ("name", "opponent") if key in typed)
    number, day = f"{game.round}. " * bool(game.round), f" ({game.date})" * bool(game.date)
    return quoted(f"{number}{who}:{typed.get('result', '')}") + day


# An event's facts, and the game's field that holds each one while two copies are being joined.
_OF_EACH_GAME = {"rating": "own_rating", "k": "k", "listed": "listed"}
_GAME_FACTS = {"own_rating": fields.OWN_RATING, "k": fields.K, "listed": fields.LIST}


def joined(
    mine: EventCopy, theirs: EventCopy, places: Mapping[int, int], conflicts: Conflicts
) -> Event:
    """Join two copies of an event. `places` maps games of `theirs` to the same in `mine`."""
    one, other = facts_to_games(mine.event), facts_to_games(theirs.event)
    games, added = _merged_games(mine, theirs, places, conflicts)
    has_unshared = any(game.opponent for at, game in enumerate(games) if at not in places.values())
    is_league = other.monthly or is_by_month(replace(one, games=(*games, *other.games)))
    ordered = [_dated(game, other) if is_league else game for game in added.get(-1, ())]
    for at, game in enumerate(games):
        ordered.append(_dated(game, one) if is_league else game)
        ordered += (_dated(each, other) if is_league else each for each in added.get(at, ()))
    start, end = _merged_dates(
        mine, theirs, conflicts, grows=bool(added), second_has_all=not has_unshared
    )
    # A source's facts of the player hold at its start, and its totals cover only its own games.
    earliest = [
        each
        for each in (one, other)
        if not is_league or month_of(each) <= month_of(replace(one, start=start))
    ]
    fullest = other if added else one
    if not (added or has_unshared):
        fullest = filled(one, other)
    event = replace(
        filled(one, other) if games else filled(one, other, "rate"),
        games=in_order(ordered) if added else tuple(ordered),
        start=start,
        end=end,
        monthly=one.monthly or other.monthly,
        unrated=any(each.unrated for each in earliest),
        given_rating=next((e.given_rating for e in earliest if e.given_rating is not None), None),
        printed_change=None if added and has_unshared else fullest.printed_change,
        printed_performance=None if added and has_unshared else fullest.printed_performance,
        goals={**other.goals, **one.goals},
    )
    return facts_to_event(event)


def _merged_games(
    mine: EventCopy, theirs: EventCopy, places: Mapping[int, int], conflicts: Conflicts
) -> tuple[list[Game], dict[int, list[Game]]]:
    """Return the first copy's games, completed from the second, and the second's new games.

    The new games are keyed by the place of the game that they follow, or -1 at the start.
    """
    games, added = list(facts_to_games(mine.event).games), dict[int, list[Game]]()
    name = quoted(mine.event.name or theirs.event.name or mine.event.label)
    # Leading new games go before the first shared game or, with none, by the events' dates.
    is_earlier = bool(theirs.event.days) and theirs.span < mine.span
    after = min(places.values(), default=0 if is_earlier else len(games)) - 1
    for their_place, game in enumerate(facts_to_games(theirs.event).games):
        if their_place in places:
            known = games[after := places[their_place]]
            if known.date and game.date and mine.has_days != theirs.has_days:
                day = known.date if mine.has_days else game.date  # The other date is the start.
                known, game = replace(known, date=day), replace(game, date=day)
            if merged := _merged_game(known, game, name, conflicts):
                games[after] = replace(merged, id=known.id)
                continue
        added.setdefault(after, []).append(game)
    return games, added


def _merged_game(mine: Game, theirs: Game, event: str, conflicts: Conflicts) -> Game | None:
    """Merge two copies of a game, or return None if the user says that they are two games."""
    if _is_placeholder(mine) or _is_placeholder(theirs):
        takes_theirs = not _is_placeholder(theirs) or not mine.paired
    elif _is_same(mine, theirs):
        return _with_facts(mine, theirs, event, conflicts)
    elif conflicts.keep_both:
        return None
    else:
        takes_theirs = conflicts.takes_game(event, mine, theirs)
    kept, other = (theirs, mine) if takes_theirs else (mine, theirs)
    return filled(kept, other) if matching.same_opponent(mine, theirs) else kept


def _is_same(one: Game, other: Game) -> bool:
    """Tell whether two games agree on everything that could change a rating."""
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
    from_fide = [bool(each.listed and each.printed_change is not None) for each in (mine, theirs)]
    for fact, noun in _GAME_FACTS.items():
        sides = ((each.source, getattr(each, fact)) for each in (mine, theirs))
        # Organisers often load an old list, and FIDE's page has the rating that was used.
        if fact == "own_rating" and from_fide[0] != from_fide[1]:
            game = filled(game, theirs, fact) if from_fide[1] else filled(game, theirs)
        elif conflicts.takes_fact(event, noun, *sides):
            game = filled(game, theirs, fact)
    return game


def _merged_dates(
    mine: EventCopy, theirs: EventCopy, conflicts: Conflicts, *, grows: bool, second_has_all: bool
) -> tuple[datetime.date | None, datetime.date | None]:
    """Return the joined event's start and end, widened if it `grows` by new games.

    For the same games, two dates conflict if they lead to different lists.
    """
    one, other = mine.event, theirs.event
    if not (one.games and other.games and one.start and other.start):
        return other.start or one.start, other.end or one.end

    def takes(fact: Field, first: datetime.date | None, second: datetime.date | None) -> bool:
        sides = (one.games[0].source, first), (other.games[0].source, second)
        return second_has_all and conflicts.takes_fact(one.label, fact, *sides)

    is_short = not (is_by_month(one) or is_by_month(other) or is_long(other.start, other.end))
    months_differ = is_short and month_of(one) != month_of(other)
    if second_has_all and months_differ and not (grows and mine.has_days):
        chosen = other if takes(fields.DATE, one.start, other.start) else one
        return chosen.start, chosen.end
    # The first copy's only date may be the day on which it was typed.
    if second_has_all and other.end and not (mine.days or one.end):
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


def facts_to_games(event: Event) -> Event:
    """Move the event's rating, K and list to each of the games that they hold for."""
    if not event.games or (event.rating, event.k, event.listed) == (None, None, None):
        return event
    games, months = [], game_months(event)
    first = min(filter(None, months), default=None)
    for game, month in zip(event.games, months, strict=True):
        facts = {game_fact: getattr(event, fact) for fact, game_fact in _OF_EACH_GAME.items()}
        facts = facts if month == first else {"listed": event.listed}
        games.append(replace(game, **{k: v for k, v in facts.items() if getattr(game, k) is None}))
    return replace(event, games=tuple(games), rating=None, k=None, listed=None)


def facts_to_event(event: Event) -> Event:
    """Undo `facts_to_games`, for each fact on which all the games that it covers agree."""
    months = game_months(event)
    first = min(filter(None, months), default=None)
    for fact, game_fact in _OF_EACH_GAME.items():
        covered = [fact == "listed" or month == first for month in months]
        values = {getattr(game, game_fact) for game in compress(event.games, covered)}
        is_partial = fact == "listed" and None in values and months[0] is not None
        if len(values - {None}) == 1 and not is_partial:
            blank: dict[str, Any] = {game_fact: None}
            games = (
                replace(g, **blank) if is_covered else g
                for g, is_covered in zip(event.games, covered, strict=True)
            )
            value: dict[str, Any] = {fact: getattr(event, fact) or (values - {None}).pop()}
            event = replace(event, games=tuple(games), **value)
    return replace(event, unrated=False) if event.rating else event


def _dated(game: Game, event: Event) -> Game:
    """Give a game of a long event a day. On FIDE's page, use the month before its list."""
    if game.date or not event.start or (is_by_month(event) and not game.listed):
        return game
    if is_long(event.start, event.end):
        return replace(game, date=game.listed and max(event.start, game.listed.after(-1).first_day))
    return replace(game, date=event.start)


def _is_placeholder(game: Game) -> bool:
    """Tell whether another source may fill this round: an open game, or a bye with no points."""
    return not game.unread and (
        game.kind is RoundKind.OPEN or (game.kind is RoundKind.BYE and not game.score)
    )
