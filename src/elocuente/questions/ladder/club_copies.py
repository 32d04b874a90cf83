"""Duplicate games: between an imported file and a club, or between two merged members."""

import datetime
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from elocuente.core.matches import Match
from elocuente.questions.ladder.results_file import places_by_side
from elocuente.questions.ladder.saved_club import day_of

Pair = tuple[Match, Match]  # the club's match, then the file's
_SHORTEST_RUN = 3  # Fewer games than this may come again in the same order by chance.


def lineup(match: Match) -> frozenset[frozenset[str]]:
    return frozenset(map(frozenset, match.sides))


def agree(ours: Match, theirs: Match) -> bool:
    """Return whether two records of a match agree. A missing date, score or result agrees."""
    facts = (ours.date, theirs.date), (_score_numbers(ours), _score_numbers(theirs))
    is_alike = all(one == other or not (one and other) for one, other in facts)
    return not theirs.places or (is_alike and _outcome(ours) == _outcome(theirs))


class Comparison:
    """A pairing of each imported game with the club's game that it copies or may correct."""

    def __init__(
        self, club_games: Sequence[Match], file_games: Sequence[Match], day: datetime.date | None
    ) -> None:
        """Pair the games. `day` is the date that undated games would be given."""
        self.pairs: list[Pair] = []
        self._paired_ids: set[int] = set()
        played, file_played = (
            [each for each in side if each.places] for side in (club_games, file_games)
        )
        if dated := [each for each in file_played if each.date]:
            self._pair_dated([each for each in played if each.date], dated)
        # If both have dates, a game cannot be a copy of a game on another day.
        ours = [each for each in played if not (dated == file_played and each.date)]
        self._pair_undated(self._unpaired(ours), self._unpaired(file_played))
        undated = [each for each in file_played if day and not each.date]
        self._pair_off(_outcome, [each for each in played if each.date == day], undated)
        fixtures = [each for each in file_games if not each.places]
        self._pair_off(lambda each: (each.date, lineup(each)), club_games, fixtures)
        # A fixture may have been played since, on a later day than the file has.
        self._pair_off(lineup, played, fixtures, lambda one, other: day_of(one) >= day_of(other))

    def is_new(self, match: Match) -> bool:
        return id(match) not in self._paired_ids

    def _pair_dated(self, ours: Sequence[Match], theirs: Sequence[Match]) -> None:
        # The closest likeness goes first, since a rematch has another score or winner.
        self._pair_off(lambda each: (each.date, _outcome(each), _score_numbers(each)), ours, theirs)
        self._pair_off(lambda each: (each.date, _outcome(each)), ours, theirs)
        self._pair_off(lambda each: (each.date, lineup(each)), ours, theirs)
        first, last = min(map(day_of, theirs)), max(map(day_of, theirs))
        lacking = [each for each in self._unpaired(ours) if first <= day_of(each) <= last]
        if len(self.pairs) < max(len(lacking), 2):
            return
        # The file has most of the club's games, so the rest may have been corrected in the file.
        self._pair_off(lambda each: (_outcome(each), _score_numbers(each)), ours, theirs)
        for seat in (0, -1):
            self._pair_off(lambda e, at=seat: (e.date, frozenset(e.sides[at])), lacking, theirs)  # type: ignore[misc]

    def _pair_undated(self, ours: Sequence[Match], theirs: Sequence[Match]) -> None:
        """Pair games only if the file looks like the club's own list, or a run of it.

        Without dates, a rematch looks just like a copy. Each outcome is encoded as one character,
        so that the two lists can be compared as strings.
        """
        numbers: dict[object, int] = {}
        our_text, their_text = (
            "".join(chr(numbers.setdefault(_outcome(each), len(numbers))) for each in side)
            for side in (ours, theirs)
        )
        is_long = len(their_text) >= _SHORTEST_RUN
        begins_alike = is_long and our_text.startswith(their_text[:_SHORTEST_RUN])
        if (is_long and their_text in our_text) or our_text.endswith(their_text):
            self._pair_off(_outcome, ours[our_text.rindex(their_text) :], theirs)
        elif begins_alike or 2 * (Counter(our_text) & Counter(their_text)).total() > len(our_text):
            self._pair_off(lambda each: (_outcome(each), _score_numbers(each)), ours, theirs)
            self._pair_off(_outcome, ours, theirs)
            self._pair_off(lineup, [each for each in ours if not each.date], theirs)

    def _unpaired(self, matches: Sequence[Match]) -> list[Match]:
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
        if not (theirs := self._unpaired(theirs)):
            return
        for match in self._unpaired(ours)[:: 1 if fits else -1]:
            waiting.setdefault(key(match), []).append(match)
        for match in theirs:
            candidates = waiting.get(key(match))
            if candidates and (not fits or fits(candidates[-1], match)):
                self.pairs.append((candidates.pop(), match))
                self._paired_ids.update(map(id, self.pairs[-1]))


def duplicates_after_merge(matches: Sequence[Match], names: set[str]) -> Iterator[Match]:
    """Yield the results that would appear twice on one day if these names were one person's."""
    by_outcome: dict[object, dict[str, list[Match]]] = {}
    for match in (each for each in matches if each.date and each.places):
        for name in names.intersection(chain(*match.sides)):
            sides = tuple(
                tuple("" if player == name else player for player in side) for side in match.sides
            )
            by_name = by_outcome.setdefault((match.date, _outcome(match._replace(sides=sides))), {})
            by_name.setdefault(name, []).append(match)
    for by_name in by_outcome.values():
        kept, *others = sorted(by_name.values(), key=len, reverse=True)
        for one, other in chain.from_iterable(zip(kept, copies, strict=False) for copies in others):
            if agree(one, other._replace(sides=one.sides, places=one.places)):
                yield other


def _score_numbers(match: Match) -> tuple[str, ...]:
    """Return a score's numbers in sorted order, so that 3-1 and 1-3 compare equal."""
    return tuple(sorted(re.findall(r"\d+", match.written)))


def _outcome(match: Match) -> object:
    return frozenset(places_by_side(match).items()) if match.places else lineup(match)
