"""Finding the games that two copies of an event share, and whether they are one event at all."""

import datetime
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from elocuente.core.games import Event, Game, Rate, Rating, RoundKind, has_open
from elocuente.core.people import Likeness, PlayerKey
from elocuente.core.text import folded
from elocuente.systems.fide.lists import is_break, last_day

_TELLING_RUN = 3  # With fewer different opponents, two events may well have the same games.
_SLACK_DAYS = 3  # Sources differ on whether the day of arrival is the first.
_LONGEST_WAIT = 180  # days, for a game that is postponed or a league that goes on
_BYES = (RoundKind.BYE, RoundKind.PAIRING_BYE)

_Days = tuple[int, int]  # the first and the last, as ordinals
Pairs = dict[int, int]  # a game's `new` place, in the second copy, to its `old` place in the first


class EventCopy:
    """An event as one source has it, with what is needed to compare it."""

    def __init__(self, event: Event) -> None:
        self.event, self.games, self.name = event, event.games, folded(event.name or "")
        self.days = {game.date for game in self.games if game.date}
        self.rounds = {game.round for game in self.games if game.round}
        self.has_names = any(game.name for game in self.games)
        self.is_bare = not (self.days or self.has_names)  # as when it is typed from memory
        # A lone date is often the event's start, written in every row.
        self.has_days = len(self.days) > 1 or (bool(self.days) and len(self.games) < _TELLING_RUN)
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
        return [at for at, window in enumerate(self.windows) if _overlap(window, days, slack)]


def same_opponent(one: Game, other: Game) -> bool:
    """Compare two games' opponents by name or, where the names cannot tell, by rating.

    Names cannot tell when one is missing or they are in different alphabets.
    """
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
    """Return the games that both copies have, or None if they are different events."""
    one, other = mine.event, theirs.event
    is_namesake, is_named = mine.name == theirs.name, bool(mine.name and theirs.name)
    is_near = _overlap(mine.span, theirs.span, _SLACK_DAYS)
    is_apart = not (is_near or _may_be_misdated(mine, theirs))
    if is_apart and not (one.series or (is_namesake and _continues(mine, theirs))):
        return None
    # An event that names no rate of play is not the blitz of another name that goes on beside it.
    assumed_rate = Rate.STANDARD if is_named and not is_namesake else None
    rates = {one.rate or assumed_rate, other.rate or assumed_rate} - {None}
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
    paired = [(mine.games[old], theirs.games[new]) for new, old in pairs.items()]
    paired = [each for each in paired if each[0].kind not in _BYES]
    agreed = [each for each in paired if _agree(*each)]
    clashes = (mine.rounds & theirs.rounds) - {mine.games[old].round for old in pairs.values()}
    clashes &= {game.round for game in mine.games if game.over_the_board}
    if len(clashes) > (max(len(agreed) - 1, 0) if assumed_rate else max(len(agreed), 1)):
        return None
    if is_namesake and ((paired and mine.name) or (not paired and _continues(mine, theirs))):
        return pairs
    is_telling = len({game.name or game.opponent for game, _ in agreed}) >= _TELLING_RUN
    fewest = min(_count_played(copy, range(len(copy.games))) for copy in (mine, theirs))
    is_dated = bool(one.days and other.days)
    if not (is_dated and is_near):
        # With no dates to go by, all the games of one copy must match, or a telling run of them.
        is_whole = len(agreed) >= fewest
        if is_dated:
            return pairs if is_whole and is_telling else None
        is_in_step = len(paired) >= fewest > 1 and all(new == old for new, old in pairs.items())
        is_corrected = is_in_step and 2 * len(agreed) >= fewest
        return pairs if is_telling or is_corrected or (is_whole and one == other) else None
    has_names = mine.has_names and theirs.has_names
    if is_named and mine.days and theirs.days and not (has_names or is_telling):
        return None
    # A club's two events of one weekend may have the same opponents, so there results count.
    evidence = agreed if has_names and is_named else paired
    overlapping = min(
        _count_played(a, a.within(b.span)) for a, b in ((mine, theirs), (theirs, mine))
    )
    return pairs if 2 * len(evidence) > (overlapping or fewest) else None


def same_games(mine: EventCopy, theirs: EventCopy) -> Pairs:
    """Pair the games against one opponent in one round, or on one day, of one event."""
    pairs: Pairs = {}
    copies: dict[Game, list[int]] = {}
    for old, game in enumerate(mine.games):
        copies.setdefault(game, []).append(old)
    overlap = _overlap(mine.span, theirs.span, 0 if mine.days and theirs.days else _SLACK_DAYS)
    for new, game in enumerate(theirs.games):
        if copies.get(game) and (overlap or game.date):
            pairs[new] = copies[game].pop(0)
    anytime = not overlap and _may_be_misdated(mine, theirs)
    unpaired = sorted({*range(len(mine.games))} - {*pairs.values()})
    candidates = []
    for new, game in enumerate(theirs.games):
        for old in unpaired if new not in pairs else ():
            known, windows = mine.games[old], (mine.windows[old], theirs.windows[new])
            if known.round and game.round:
                is_near = is_sure = known.round == game.round and (overlap or anytime)
            else:
                is_near = anytime or _overlap(*windows, _SLACK_DAYS)
                is_sure = known.date == game.date or not (known.date and game.date)
                is_sure = is_sure or RoundKind.OPEN in (known.kind, game.kind)
            if is_near and same_opponent(known, game) and not _is_return_game(known, game):
                gap = abs(_day(mine, old) - _day(theirs, new))
                candidates.append((not is_sure, known.score != game.score, gap, new, old))
    sure_pairs: Pairs | None = None
    taken = set(pairs.values())
    for is_unsure, differs, _, new, old in sorted(candidates):
        sure_pairs = dict(pairs) if is_unsure and sure_pairs is None else sure_pairs
        if new not in pairs and old not in taken and not (is_unsure and differs):
            pairs[new] = old
            taken.add(old)
    # Days that differ a little are taken as a slip only when they all do, over a telling run.
    opponents = {theirs.games[new].name or theirs.games[new].opponent for new in pairs}
    is_run = len(pairs) >= _TELLING_RUN and len(opponents) >= _TELLING_RUN - theirs.has_names
    is_slip = is_run and not (sure_pairs and mine.has_days and theirs.has_days)
    return pairs if sure_pairs is None or is_slip else sure_pairs


def rival_games(mine: EventCopy, theirs: EventCopy, pairs: Pairs) -> Pairs:
    """Pair the unshared games that claim one place: a round, or a gap between shared games."""
    unpaired = sorted({*range(len(mine.games))} - {*pairs.values()})
    by_round = {mine.games[old].round: old for old in unpaired if mine.games[old].round}
    rivals: Pairs = {}
    for new, game in enumerate(theirs.games):
        old = None if new in pairs else by_round.get(game.round)
        if old is None or (not pairs and _is_return_game(mine.games[old], game)):
            continue
        if pairs or _overlap(mine.windows[old], theirs.windows[new]):
            rivals[new] = by_round.pop(game.round)
    if not (pairs or len(mine.games) == len(theirs.games) == 1):
        return rivals
    my_gaps = _gaps(mine, {old: old for old in pairs.values()}, {*rivals.values()})
    for after, places in _gaps(theirs, pairs, rivals.keys()).items():
        order = -1 if after is None else 1  # Games before the first shared one pair backwards.
        for old, new in zip(my_gaps.get(after, [])[::order], places[::order], strict=False):
            if _may_replace(mine.with_list(old), theirs.with_list(new), has_pairs=bool(pairs)):
                rivals[new] = old
    return rivals


def editions(games: Sequence[Game]) -> list[list[Game]]:
    """Split games, given in order of date, wherever a new event of the same name begins."""
    groups: list[list[Game]] = [[]]
    rounds: set[int] = set()
    last = Game(None, None)
    for game in games:
        starts_again = game.round in rounds and (game.round or 0) < (last.round or 0)
        is_later = game.date and last.date and game.date > last.date
        if is_later and (starts_again or is_break(last.date, game.date)):
            groups.append([])
            rounds.clear()
        groups[-1].append(game)
        rounds.update([game.round] if game.round else ())
        last = game if game.date else last
    return groups


def _continues(mine: EventCopy, theirs: EventCopy) -> bool:
    """Tell whether two events of one name, or of none, are parts of a single one."""
    earlier, later = (mine, theirs) if mine.span <= theirs.span else (theirs, mine)
    is_near = _overlap(mine.span, theirs.span) and bool(mine.event.days and theirs.event.days)
    if not is_near and {1, 2} <= earlier.rounds and 1 in later.rounds:  # Rounds restart.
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
    """Tell whether the opponents match although one copy may have the wrong date.

    An event that is typed from memory often has the day on which it was typed.
    """
    if not (mine.is_bare or theirs.is_bare):
        return False
    fewer, more = sorted((mine.opponents, theirs.opponents), key=len)
    return len(fewer) >= _TELLING_RUN and fewer <= more


def _may_replace(one: Game, other: Game, *, has_pairs: bool) -> bool:
    """Tell whether two unshared games in the same gap may be versions of one game."""
    if (one.round and other.round) or (_is_return_game(one, other) and not has_pairs):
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


def _is_return_game(one: Game, other: Game) -> bool:
    """Tell whether two games are against one opponent with opposite colours.

    Two games of a match may share a round and a day, but not their colours.
    """
    return {one.white, other.white} == {True, False} and same_opponent(one, other)


def _gaps(copy: EventCopy, shared: Pairs, taken: Container[int]) -> dict[int | None, list[int]]:
    """Return the unpaired rated or open games, keyed by the shared game that they follow."""
    gaps: dict[int | None, list[int]] = {}
    after = None
    for at, game in enumerate(copy.games):
        if at in shared:
            after = shared[at]
        elif at not in taken and (game.opponent or not game.paired):
            gaps.setdefault(after, []).append(at)
    return gaps


def _day(copy: EventCopy, at: int) -> int:
    """Return a game's day as an ordinal, or 0 if it is unknown.

    A game on FIDE's page has no date, so it gets the middle of the month before its list.
    """
    game, event = copy.games[at], copy.event
    listed = game.listed or event.listed
    return (
        game.date.toordinal() if game.date else listed.first_day.toordinal() - 16 if listed else 0
    )


def _agree(one: Game, other: Game) -> bool:
    return one.score == other.score or RoundKind.OPEN in (one.kind, other.kind)


def _count_played(copy: EventCopy, places: Iterable[int]) -> int:
    games = (copy.games[at] for at in places)
    return sum(game.opponent is not None and game.kind is not RoundKind.FORFEIT for game in games)


def _overlap(one: _Days, other: _Days, slack: int = 0) -> bool:
    return one[0] <= other[1] + slack and other[0] <= one[1] + slack
