"""Which games two copies of an event have in common, and whether they are one event at all."""

import datetime
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from elocuente.core.games import Event, Game, Rate, Rating, RoundKind, has_open
from elocuente.core.people import Likeness, PlayerKey
from elocuente.core.text import folded
from elocuente.systems.fide.lists import is_break, last_day

_TELLING = 3  # With fewer different opponents, two events may well have the same games.
_SLACK = 3  # Sources differ on whether the day of arrival is the first.
_LONGEST_WAIT = 180  # days, for a game that is postponed or a league that goes on
_BYES = (RoundKind.BYE, RoundKind.PAIRING_BYE)

_Days = tuple[int, int]  # the first and the last, as ordinals
Pairs = dict[int, int]  # for some games of the second event, their places in the first


class EventCopy:
    """An event as one source has it, with what is needed to compare it."""

    def __init__(self, event: Event) -> None:
        self.event, self.games, self.name = event, event.games, folded(event.name or "")
        self.days = {game.date for game in self.games if game.date}
        self.rounds = {game.round for game in self.games if game.round}
        self.has_names = any(game.name for game in self.games)
        self.is_bare = not (self.days or self.has_names)  # as when it is typed from memory
        # A lone date is often the event's start, written in every row.
        self.has_days = len(self.days) > 1 or (bool(self.days) and len(self.games) < _TELLING)
        self.span = self._so_far = 1, datetime.date.max.toordinal()
        if days := event.days:
            goes_on = has_open(self.games) or (event.monthly and not event.end)
            last = max(days if self.has_days else [*days, last_day(event, min(days))])
            self._so_far = min(days).toordinal(), max(last, event.end or last).toordinal()
            self.span = self._so_far[0], self._so_far[1] + _LONGEST_WAIT * goes_on

    @cached_property
    def opponents(self) -> set[Rating | None]:
        return {game.opponent for game in self.games if game.over_the_board}

    @cached_property
    def windows(self) -> list[_Days]:
        """Return the days on which each game may have been played."""
        return list(map(self._window, self.games))

    def _window(self, game: Game) -> _Days:
        is_open = game.kind is RoundKind.OPEN
        if game.date and self.has_days:
            return game.date.toordinal(), game.date.toordinal() + _LONGEST_WAIT * is_open
        return self.span if is_open or self.event.monthly else self._so_far

    def with_list(self, at: int) -> Game:
        return replace(self.games[at], listed=self.games[at].listed or self.event.listed)

    def within(self, days: _Days, slack: int = 0) -> list[int]:
        return [at for at, window in enumerate(self.windows) if _meet(window, days, slack)]


def same_opponent(one: Game, other: Game) -> bool:
    """Names decide. Ratings are compared only where a name is missing or in another alphabet."""
    if one.kind in _BYES or other.kind in _BYES:
        return one.kind in _BYES and other.kind in _BYES
    if one.name and other.name:
        keys = PlayerKey(one.name), PlayerKey(other.name)
        likeness = max(keys[0].likeness(keys[1]), keys[1].likeness(keys[0]))
        if likeness >= Likeness.TURNED or not keys[0].may_be(keys[1]):
            return likeness >= Likeness.TURNED
        if one.starred or other.starred or None in (one.opponent, other.opponent):
            return likeness >= Likeness.SHORTENED
    return one.paired and other.paired and one.opponent == other.opponent


def shared_games(mine: EventCopy, theirs: EventCopy) -> Pairs | None:
    """Return the games that both have, or None if they are different events."""
    one, other = mine.event, theirs.event
    is_namesake, is_named = mine.name == theirs.name, bool(mine.name and theirs.name)
    is_near = _meet(mine.span, theirs.span, _SLACK)
    is_apart = not (is_near or _may_be_misdated(mine, theirs))
    if is_apart and not (one.series or (is_namesake and _continues(mine, theirs))):
        return None
    # An event that names no rate of play is not the blitz of another name that goes on beside it.
    unsaid = Rate.STANDARD if is_named and not is_namesake else None
    rates = {one.rate or unsaid, other.rate or unsaid} - {None}
    # A series is named after its account, and someone may have two.
    if (
        one.series != other.series
        or len(rates) > 1
        or (one.series and is_named and not is_namesake)
    ):
        return None
    if one.series or is_apart:
        return {}
    pairs = same_games(mine, theirs)
    met = [(mine.games[at], theirs.games[own]) for own, at in pairs.items()]
    met = [each for each in met if each[0].kind not in _BYES]
    agreed = [each for each in met if _agree(*each)]
    clashes = (mine.rounds & theirs.rounds) - {mine.games[at].round for at in pairs.values()}
    clashes &= {game.round for game in mine.games if game.over_the_board}
    if len(clashes) > (max(len(agreed) - 1, 0) if unsaid else max(len(agreed), 1)):
        return None
    if is_namesake and ((met and mine.name) or (not met and _continues(mine, theirs))):
        return pairs
    is_telling = len({game.name or game.opponent for game, _ in agreed}) >= _TELLING
    fewest = min(_played(each, range(len(each.games))) for each in (mine, theirs))
    is_dated = bool(one.days and other.days)
    if not (is_dated and is_near):
        # With no dates to go by, it takes all the games of one, or a telling run of them.
        is_whole = len(agreed) >= fewest
        if is_dated:
            return pairs if is_whole and is_telling else None
        is_in_step = len(met) >= fewest > 1 and all(own == at for own, at in pairs.items())
        is_corrected = is_in_step and 2 * len(agreed) >= fewest
        return pairs if is_telling or is_corrected or (is_whole and one == other) else None
    has_names = mine.has_names and theirs.has_names
    if is_named and mine.days and theirs.days and not (has_names or is_telling):
        return None
    # A club's two events of one weekend may have the same opponents, so there results count.
    evidence = agreed if has_names and is_named else met
    at_once = min(_played(a, a.within(b.span)) for a, b in ((mine, theirs), (theirs, mine)))
    return pairs if 2 * len(evidence) > (at_once or fewest) else None


def same_games(mine: EventCopy, theirs: EventCopy) -> Pairs:
    """Pair the games against one opponent in one round, or on one day, of one event."""
    pairs: Pairs = {}
    copies: dict[Game, list[int]] = {}
    for at, game in enumerate(mine.games):
        copies.setdefault(game, []).append(at)
    overlap = _meet(mine.span, theirs.span, 0 if mine.days and theirs.days else _SLACK)
    for own, game in enumerate(theirs.games):
        if copies.get(game) and (overlap or game.date):
            pairs[own] = copies[game].pop(0)
    anytime = not overlap and _may_be_misdated(mine, theirs)
    free = sorted({*range(len(mine.games))} - {*pairs.values()})
    fits = []
    for own, game in enumerate(theirs.games):
        for at in free if own not in pairs else ():
            known, windows = mine.games[at], (mine.windows[at], theirs.windows[own])
            if known.round and game.round:
                is_near = is_sure = known.round == game.round and (overlap or anytime)
            else:
                is_near = anytime or _meet(*windows, _SLACK)
                is_sure = known.date == game.date or not (known.date and game.date)
                is_sure = is_sure or RoundKind.OPEN in (known.kind, game.kind)
            if is_near and same_opponent(known, game) and not _is_return(known, game):
                gap = abs(_day(mine, at) - _day(theirs, own))
                fits.append((not is_sure, known.score != game.score, gap, own, at))
    sure: Pairs | None = None
    taken = set(pairs.values())
    for is_unsure, differs, _, own, at in sorted(fits):
        sure = dict(pairs) if is_unsure and sure is None else sure
        if own not in pairs and at not in taken and not (is_unsure and differs):
            pairs[own] = at
            taken.add(at)
    # Days that differ a little are taken as a slip only when they all do, over a telling run.
    opponents = {theirs.games[own].name or theirs.games[own].opponent for own in pairs}
    is_run = len(pairs) >= _TELLING and len(opponents) >= _TELLING - theirs.has_names
    is_slip = is_run and not (sure and mine.has_days and theirs.has_days)
    return pairs if sure is None or is_slip else sure


def rival_games(mine: EventCopy, theirs: EventCopy, pairs: Pairs) -> Pairs:
    """Pair the other games that claim one place: a round, or the gap between two shared games."""
    free = sorted({*range(len(mine.games))} - {*pairs.values()})
    by_round = {mine.games[at].round: at for at in free if mine.games[at].round}
    rivals: Pairs = {}
    for own, game in enumerate(theirs.games):
        at = None if own in pairs else by_round.get(game.round)
        if at is None or (not pairs and _is_return(mine.games[at], game)):
            continue
        if pairs or _meet(mine.windows[at], theirs.windows[own]):
            rivals[own] = by_round.pop(game.round)
    if not (pairs or len(mine.games) == len(theirs.games) == 1):
        return rivals
    ours = _gaps(mine, {at: at for at in pairs.values()}, {*rivals.values()})
    for after, places in _gaps(theirs, pairs, rivals.keys()).items():
        order = -1 if after is None else 1  # Before the first shared game, they line up backwards.
        for at, own in zip(ours.get(after, [])[::order], places[::order], strict=False):
            if _may_replace(mine.with_list(at), theirs.with_list(own), has_pairs=bool(pairs)):
                rivals[own] = at
    return rivals


def editions(games: Sequence[Game]) -> list[list[Game]]:
    """Split games in order of date where their name has come back for another event."""
    found: list[list[Game]] = [[]]
    rounds: set[int] = set()
    last = Game(None, None)
    for game in games:
        starts_again = game.round in rounds and (game.round or 0) < (last.round or 0)
        is_later = game.date and last.date and game.date > last.date
        if is_later and (starts_again or is_break(last.date, game.date)):
            found.append([])
            rounds.clear()
        found[-1].append(game)
        rounds.update([game.round] if game.round else ())
        last = game if game.date else last
    return found


def _continues(mine: EventCopy, theirs: EventCopy) -> bool:
    """Tell whether two events of one name, or of none, are parts of a single one."""
    earlier, later = (mine, theirs) if mine.span <= theirs.span else (theirs, mine)
    is_near = _meet(mine.span, theirs.span) and bool(mine.event.days and theirs.event.days)
    if not is_near and {1, 2} <= earlier.rounds and 1 in later.rounds:  # It starts again.
        return False
    follows = earlier.rounds and later.rounds and min(later.rounds) == max(earlier.rounds) + 1
    if not (mine.name or follows or (mine.event.monthly and theirs.event.monthly)):
        return False
    has_order = (mine.days and theirs.days) or (
        mine.rounds and theirs.rounds and not mine.rounds & theirs.rounds
    )
    if not (has_order or is_near or mine.event.monthly or theirs.event.monthly):
        return False
    games = [
        g if g.date else replace(g, date=e.event.start) for e in (earlier, later) for g in e.games
    ]
    games.sort(key=lambda game: game.date or datetime.date.min)
    return len(editions(games)) == 1


def _may_be_misdated(mine: EventCopy, theirs: EventCopy) -> bool:
    """An event that is typed from memory often has the day on which it was typed."""
    if not (mine.is_bare or theirs.is_bare):
        return False
    fewer, more = sorted((mine.opponents, theirs.opponents), key=len)
    return len(fewer) >= _TELLING and fewer <= more


def _may_replace(one: Game, other: Game, *, has_pairs: bool) -> bool:
    if (one.round and other.round) or (_is_return(one, other) and not has_pairs):
        return False
    if not (one.paired and other.paired):
        return True
    is_same_day = one.date == other.date or not (one.date and other.date)
    for dated, listed in ((one, other.listed), (other, one.listed)):
        if dated.date and listed and dated.date >= listed.first_day:  # No list rates a later game.
            return same_opponent(one, other)
    if one.name and other.name and not same_opponent(one, other):
        return has_pairs and one.opponent == other.opponent and is_same_day
    return is_same_day or (has_pairs and same_opponent(one, other) and one.score == other.score)


def _is_return(one: Game, other: Game) -> bool:
    """Two games of a match may share a round and a day, but not their colours."""
    return {one.white, other.white} == {True, False} and same_opponent(one, other)


def _gaps(copy: EventCopy, shared: Pairs, taken: Container[int]) -> dict[int | None, list[int]]:
    """Return the rated or open games that are left, under the shared game that they follow."""
    gaps: dict[int | None, list[int]] = {}
    after = None
    for at, game in enumerate(copy.games):
        if at in shared:
            after = shared[at]
        elif at not in taken and (game.opponent or not game.paired):
            gaps.setdefault(after, []).append(at)
    return gaps


def _day(copy: EventCopy, at: int) -> int:
    """A game of FIDE's page has no date, but was played in the month before its list."""
    game, event = copy.games[at], copy.event
    listed = game.listed or event.listed
    return (
        game.date.toordinal() if game.date else listed.first_day.toordinal() - 16 if listed else 0
    )


def _agree(one: Game, other: Game) -> bool:
    return one.score == other.score or RoundKind.OPEN in (one.kind, other.kind)


def _played(copy: EventCopy, places: Iterable[int]) -> int:
    games = (copy.games[at] for at in places)
    return sum(game.opponent is not None and game.kind is not RoundKind.FORFEIT for game in games)


def _meet(one: _Days, other: _Days, slack: int = 0) -> bool:
    return one[0] <= other[1] + slack and other[0] <= one[1] + slack
