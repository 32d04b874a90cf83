"""The same event, given twice: in one file, or in two of any kinds."""

import datetime
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from enum import IntEnum, auto
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from elocuente.core.games import Event, Game, rateable
from elocuente.core.people import PlayerKey
from elocuente.core.reasons import Note
from elocuente.core.text import folded, quoted
from elocuente.formats.kinds import Format
from elocuente.inputs.seasons import texts
from elocuente.inputs.texts import event_given_twice

# With fewer different opponents, two events may well have the same games.
_TELLING_OPPONENTS = 3
_SLACK = datetime.timedelta(3)  # Sources differ on whether the day of arrival is the first.
_TRUST = {Format.SEASON_RECORD: 2, Format.FIDE_PAGE: 1}
_LENT_FACTS = ("name", "start", "end", "listed", "rate", "rating", "k")


class Copy(NamedTuple):
    event: Event
    file: int
    kind: Format


class _Sameness(IntEnum):
    APART = auto()
    AT_ODDS = auto()  # one event, on some of whose games they differ
    SAME = auto()


class _Look:
    """What two copies of an event would have in common."""

    def __init__(self, copy: Copy) -> None:
        self.event, self.file, self.name = copy.event, copy.file, folded(copy.event.name or "")
        self.games = [game for game in copy.event.games if game.over_the_board] or copy.event.games
        self.is_telling = _is_telling(self.games)
        self.opponents = {game.opponent for game in self.games}
        self.rounds = {game.round for game in self.games}
        days = [self.event.start, self.event.end, *(game.date for game in self.games)]
        self.days = sorted(day for day in days if day)

    @cached_property
    def names(self) -> set[object]:
        return {_opponents_name(game) for game in self.games if game.name}

    def likeness(self, other: "_Look") -> _Sameness:
        one, two = self.event, other.event
        same_name = bool(self.name) and self.name == other.name
        if one.rate and two.rate and one.rate is not two.rate:
            return _Sameness.APART
        if self.file == other.file and not (same_name and one.start == two.start):
            return _Sameness.APART
        if same_name and None not in self.rounds | other.rounds and not self.rounds & other.rounds:
            return _Sameness.APART
        # A league's month has few games, but nobody meets the same people in two leagues at once.
        is_telling = (self.is_telling and other.is_telling) or (one.monthly and two.monthly)
        if self.days and other.days:
            gap = max(self.days[0] - other.days[-1], other.days[0] - self.days[-1])
            if gap > _SLACK * is_telling:
                return _Sameness.APART
        elif not is_telling and one != two:
            return _Sameness.APART
        if self.opponents.isdisjoint(other.opponents) and self.names.isdisjoint(other.names):
            return _Sameness.APART
        whole = min(len(self.games), len(other.games))
        if self._shared(other, with_scores=True) == whole:
            return _Sameness.SAME
        # A club's two events of one weekend may have the same opponents, so there results count.
        named_alike = same_name or (one.monthly and two.monthly)
        most = (is_telling or same_name) and 2 * self._shared(
            other, with_scores=not named_alike
        ) > whole
        return _Sameness.AT_ODDS if most else _Sameness.APART

    def _shared(self, other: "_Look", *, with_scores: bool) -> int:
        """The games in common, by their opponents' ratings or else by their names."""

        def marks(look: _Look, who: Callable[[Game], object]) -> Counter[object]:
            return Counter((who(game), with_scores and game.score) for game in look.games)

        ways = (attrgetter("opponent"), _opponents_name)
        return max((marks(self, who) & marks(other, who)).total() for who in ways)


def without_repeated(copies: Sequence[Copy], notes: list[Note]) -> list[Event]:
    """The fullest copy of each, whatever their order, with the facts that only the others have."""
    kept: list[_Look] = []
    singles = [copy._replace(event=_undoubled(copy.event, notes)) for copy in copies]
    for look in map(_Look, _by_merit(singles)):
        likenesses = ((look.likeness(each), each) for each in kept)
        likeness, twin = max(likenesses, key=lambda pair: pair[0], default=(_Sameness.APART, look))
        if likeness is _Sameness.APART:
            kept.append(look)
            continue
        lacking = (fact for fact in _LENT_FACTS if getattr(twin.event, fact) is None)
        twin.event = replace(twin.event, **{fact: getattr(look.event, fact) for fact in lacking})
        said = event_given_twice if likeness is _Sameness.SAME else texts.event_copies_differ
        notes.append(said(event=label(twin.event)))
    return [each.event for each in kept]


def is_same_event(one: Event, other: Event) -> bool:
    """As two sources may have it, though they differ on a few games."""
    looks = (_Look(Copy(event, at, Format.GAME_LIST)) for at, event in enumerate((one, other)))
    return _Look.likeness(*looks) is not _Sameness.APART


def label(event: Event) -> str:
    return quoted(event.name or event.start or "?")


def _by_merit(copies: Sequence[Copy]) -> Iterator[Copy]:
    """Equals go by all that they hold, which is slow to write out, and not by their files."""

    def merit(copy: Copy) -> tuple[int, int, int, str]:
        games, when = copy.event.games, f"{copy.event.start} {copy.event.name}"
        return len(rateable(games)), _TRUST.get(copy.kind, 0), len(games), when

    for _, group in groupby(sorted(copies, key=merit, reverse=True), merit):
        equals = list(group)
        yield from sorted(equals, key=lambda copy: repr(copy.event)) if equals[1:] else equals


def _is_telling(games: Sequence[Game]) -> bool:
    return len({game.name or game.opponent for game in games}) >= _TELLING_OPPONENTS


def _opponents_name(game: Game) -> object:
    """Without one, something that equals nothing else."""
    return PlayerKey(game.name).forms()[0] if game.name else object()


def _undoubled(event: Event, notes: list[Note]) -> Event:
    """Rows that were pasted twice, perhaps with some new ones after them."""
    games = event.games
    sizes = (n for n in range(len(games) // 2, 0, -1) if games[n] == games[0])
    size = next((n for n in sizes if games[:n] == games[n : 2 * n]), 0)
    moments = {(game.round, game.date) for game in games[:size]} - {(None, None)}
    if len(moments) > 1 or (moments and event.monthly):
        notes.append(event_given_twice(event=label(event)))
        return replace(event, games=games[size:])
    if _is_telling(games[:size]):  # With no rounds or dates, it may be a double round robin.
        notes.append(texts.event_may_be_doubled(event=label(event)))
    return event
