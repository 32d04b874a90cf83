"""Duplicate games: between an imported file and a club, or between two merged members."""

import datetime
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from elocuente.core.matches import Match
from elocuente.questions.ladder.results_file import finishing
from elocuente.questions.ladder.saved_club import day_of

Pair = tuple[Match, Match]  # the club's match, then the file's
_SHORTEST_RUN = 3  # Fewer games than this may come again in the same order by chance.


def lineup(match: Match) -> frozenset[frozenset[str]]:
    return frozenset(map(frozenset, match.sides))


def agree(ours: Match, theirs: Match) -> bool:
    """Return whether two records of a match agree. A missing date, score or result agrees."""
    facts = (ours.date, theirs.date), (_figures(ours), _figures(theirs))
    is_alike = all(one == other or not (one and other) for one, other in facts)
    return not theirs.places or (is_alike and _outcome(ours) == _outcome(theirs))


class Comparison:
    """A pairing of each imported game with the club's game that it copies or may correct."""

    def __init__(
        self, own: Sequence[Match], given: Sequence[Match], day: datetime.date | None
    ) -> None:
        """Pair the games. `day` is the date that undated games would be given."""
        self.pairs: list[Pair] = []
        self._taken: set[int] = set()
        played, coming = ([each for each in side if each.places] for side in (own, given))
        if dated := [each for each in coming if each.date]:
            self._pair_dated([each for each in played if each.date], dated)
        # If both have dates, a game cannot be a copy of a game on another day.
        ours = [each for each in played if not (dated == coming and each.date)]
        self._pair_undated(self._left(ours), self._left(coming))
        undated = [each for each in coming if day and not each.date]
        self._pair_off(_outcome, [each for each in played if each.date == day], undated)
        fixtures = [each for each in given if not each.places]
        self._pair_off(lambda each: (each.date, lineup(each)), own, fixtures)
        # A fixture may have been played since, on a later day than the file has.
        self._pair_off(lineup, played, fixtures, lambda one, other: day_of(one) >= day_of(other))

    def is_new(self, match: Match) -> bool:
        return id(match) not in self._taken

    def _pair_dated(self, ours: Sequence[Match], theirs: Sequence[Match]) -> None:
        # The closest likeness goes first, since a rematch has another score or winner.
        self._pair_off(lambda each: (each.date, _outcome(each), _figures(each)), ours, theirs)
        self._pair_off(lambda each: (each.date, _outcome(each)), ours, theirs)
        self._pair_off(lambda each: (each.date, lineup(each)), ours, theirs)
        first, last = min(map(day_of, theirs)), max(map(day_of, theirs))
        lacking = [each for each in self._left(ours) if first <= day_of(each) <= last]
        if len(self.pairs) < max(len(lacking), 2):
            return
        # The file has most of the club's games, so the rest may have been corrected in the file.
        self._pair_off(lambda each: (_outcome(each), _figures(each)), ours, theirs)
        for seat in (0, -1):
            self._pair_off(lambda e, at=seat: (e.date, frozenset(e.sides[at])), lacking, theirs)  # type: ignore[misc]

    def _pair_undated(self, ours: Sequence[Match], theirs: Sequence[Match]) -> None:
        """Pair games only if the file looks like the club's own list, or a run of it.

        Without dates, a rematch looks just like a copy. Each outcome is encoded as one character,
        so that the two lists can be compared as strings.
        """
        numbers: dict[object, int] = {}
        one, other = (
            "".join(chr(numbers.setdefault(_outcome(each), len(numbers))) for each in side)
            for side in (ours, theirs)
        )
        is_long = len(other) >= _SHORTEST_RUN
        begins_alike = is_long and one.startswith(other[:_SHORTEST_RUN])
        if (is_long and other in one) or one.endswith(other):
            self._pair_off(_outcome, ours[one.rindex(other) :], theirs)
        elif begins_alike or 2 * (Counter(one) & Counter(other)).total() > len(one):
            self._pair_off(lambda each: (_outcome(each), _figures(each)), ours, theirs)
            self._pair_off(_outcome, ours, theirs)
            self._pair_off(lineup, [each for each in ours if not each.date], theirs)

    def _left(self, matches: Sequence[Match]) -> list[Match]:
        return [*filter(self.is_new, matches)]

    def _pair_off(
        self,
        key: Callable[[Match], object],
        ours: Sequence[Match],
        theirs: Sequence[Match],
        fits: Callable[[Match, Match], bool] | None = None,
    ) -> None:
        """Pair each unpaired game of the file with the club's earliest game of the same key.

        With `fits`, the club's latest game is taken instead, and only if `fits` accepts the pair.
        """
        waiting: dict[object, list[Match]] = {}
        if not (theirs := self._left(theirs)):
            return
        for each in self._left(ours)[:: 1 if fits else -1]:
            waiting.setdefault(key(each), []).append(each)
        for each in theirs:
            if (own := waiting.get(key(each))) and (not fits or fits(own[-1], each)):
                self.pairs.append((own.pop(), each))
                self._taken.update(map(id, self.pairs[-1]))


def doubled(matches: Sequence[Match], names: set[str]) -> Iterator[Match]:
    """Yield the results that would appear twice on one day if these names were one person's."""
    days: dict[object, dict[str, list[Match]]] = {}
    for match in (each for each in matches if each.date and each.places):
        for name in names.intersection(chain(*match.sides)):
            sides = tuple(tuple("" if e == name else e for e in side) for side in match.sides)
            alike = days.setdefault((match.date, _outcome(match._replace(sides=sides))), {})
            alike.setdefault(name, []).append(match)
    for alike in days.values():
        kept, *others = sorted(alike.values(), key=len, reverse=True)
        for one, other in chain.from_iterable(zip(kept, own, strict=False) for own in others):
            if agree(one, other._replace(sides=one.sides, places=one.places)):
                yield other


def _figures(match: Match) -> tuple[str, ...]:
    """Return a score's numbers in sorted order, so that 3-1 and 1-3 compare equal."""
    return tuple(sorted(re.findall(r"\d+", match.written)))


def _outcome(match: Match) -> object:
    return frozenset(finishing(match).items()) if match.places else lineup(match)
