"""The same event, given twice: in one file, or in two of any kinds."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from elocuente.core.games import Event, Game, rateable
from elocuente.core.people import PlayerKey
from elocuente.core.reasons import Note
from elocuente.core.text import quoted
from elocuente.formats.kinds import Format
from elocuente.inputs.seasons import texts

# With fewer different opponents, two events may well have the same games.
_TELLING_OPPONENTS = 3
_SLACK = datetime.timedelta(3)  # Sources differ on whether the day of arrival is the first.
_TRUST = {Format.SEASON_RECORD: 2, Format.FIDE_PAGE: 1}
_LENT_FACTS = ("name", "start", "end", "listed", "rate", "rating", "k")


class Copy(NamedTuple):
    event: Event
    file: int
    kind: Format


class _Look:
    """What two copies of an event would have in common."""

    def __init__(self, copy: Copy) -> None:
        self.event, self.file = copy.event, copy.file
        self.games = [game for game in copy.event.games if game.over_the_board] or copy.event.games
        self.is_telling = _is_telling(self.games)
        days = [self.event.start, self.event.end, *(game.date for game in self.games)]
        self.days = sorted(day for day in days if day)

    @cached_property
    def by_rating(self) -> Counter[object]:
        return Counter((game.opponent, game.score) for game in self.games)

    @cached_property
    def by_name(self) -> Counter[object]:
        return Counter((PlayerKey(g.name).forms()[0], g.score) for g in self.games if g.name)

    def shared_with(self, other: "_Look") -> int:
        """The games that both have, or none if they cannot be one event."""
        one, two = self.event, other.event
        if one.rate and two.rate and one.rate is not two.rate:
            return 0
        if self.file == other.file and (
            not one.name or (one.name, one.start) != (two.name, two.start)
        ):
            return 0
        is_telling = self.is_telling and other.is_telling
        if self.days and other.days:
            gap = max(self.days[0] - other.days[-1], other.days[0] - self.days[-1])
            if gap > _SLACK * is_telling:
                return 0
        elif not is_telling and one != two:
            return 0
        by_rating, by_name = self.by_rating & other.by_rating, self.by_name & other.by_name
        return max(by_rating.total(), by_name.total())


def without_repeated(copies: Sequence[Copy], notes: list[Note]) -> list[Event]:
    """The fullest copy of each, whatever their order, with the facts that only the others have."""
    kept: list[_Look] = []
    singles = [copy._replace(event=_undoubled(copy.event, notes)) for copy in copies]
    for look in map(_Look, _by_merit(singles)):
        shared, twin = max(
            ((look.shared_with(each), each) for each in kept), key=lambda p: p[0], default=(0, look)
        )
        whole = min(len(look.games), len(twin.games))
        if shared < whole and not (look.is_telling and 2 * shared > whole):
            kept.append(look)
            continue
        lacking = (fact for fact in _LENT_FACTS if getattr(twin.event, fact) is None)
        twin.event = replace(twin.event, **{fact: getattr(look.event, fact) for fact in lacking})
        said = texts.event_given_twice if shared == whole else texts.event_copies_differ
        notes.append(said(event=label(twin.event)))
    return [each.event for each in kept]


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


def _undoubled(event: Event, notes: list[Note]) -> Event:
    """Rows that were pasted twice. Without rounds or dates, they may be a double round robin."""
    half = event.games[: len(event.games) // 2]
    if half * 2 != event.games or not _is_telling(half):
        return event
    if len({(game.round, game.date) for game in half}) == 1:
        notes.append(texts.event_may_be_doubled(event=label(event)))
        return event
    notes.append(texts.event_given_twice(event=label(event)))
    return replace(event, games=half)
