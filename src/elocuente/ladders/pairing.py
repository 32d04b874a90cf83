"""Pairing the players at a club night. This is no Swiss system: it only seeks even matches."""

from collections import Counter
from collections.abc import Iterator, Mapping, Set
from functools import cache
from itertools import combinations
from math import fsum

from elocuente.core.reasons import Names
from elocuente.ladders.replay import Replay

MOST_PRESENT = 300
MOST_EXACT = 12  # With up to this many players, every split into teams is tried.
REMATCH_POINTS = 50  # Two who have just met count as so much further apart.
_SAME_NIGHT_POINTS = 10_000  # Any other pair or team is better than one that has played tonight.
_REACH = 3  # A player's opponent is at most so many places below them.
_WORTH_A_SWAP = 0.01  # points
_RECENT = 2  # how many of each player's last matches count as recent

Pairs = list[tuple[Names, Names]]


def recent_play(replay: Replay, present: Set[str]) -> tuple[set[frozenset[str]], list[str]]:
    """Return the pairs who met in either's last two matches, and the players, busiest first.

    Players are ordered by the day of their last match, then their number of matches on that day,
    and then how late the last of those was.
    """
    games, names = replay.games, [each.name for each in replay.members]
    sides = replay.lineups.sides_with({n for n, name in enumerate(names) if name in present})
    places = (
        at for at in range(games.size) if games.white[at] in sides or games.black[at] in sides
    )
    met: set[frozenset[str]] = set()
    busy = dict.fromkeys(sorted(present), (-1, 0, 0, 0))
    for player, played in replay.lineups.places_by_member(games, places).items():
        if (name := names[player]) in present:
            others = (
                e for at in played[-_RECENT:] for e in replay.match(at).sides if name not in e
            )
            met |= {frozenset((name, other)) for side in others for other in side}
            day = games.day[played[-1]]
            busy[name] = day, sum(games.day[at] == day for at in played), played[-1], len(played)
    return met, sorted(busy, key=busy.__getitem__, reverse=True)


def pair_neighbours(
    ratings: Mapping[str, float], met: Set[frozenset[str]], tonight: Counter[frozenset[str]]
) -> Pairs:
    """Return the pairs whose gaps add up to the least, with the strongest first."""

    @cache
    def best(left: Names) -> tuple[float, tuple[tuple[str, str], ...]]:
        if not left:
            return 0, ()
        options = []
        for at, other in enumerate(left[1 : _REACH + 1], 1):
            if order[other] - order[left[0]] <= _REACH or at == 1:
                total, pairs = best((*left[1:at], *left[at + 1 :]))
                total += ratings[left[0]] - ratings[other]
                pair = frozenset((left[0], other))
                total += REMATCH_POINTS * (pair in met) + _SAME_NIGHT_POINTS * tonight[pair]
                options.append((total, ((left[0], other), *pairs)))
        # Of equal sums, the first has the nearest neighbours.
        return min(options, key=lambda each: round(each[0], 6))

    order = {name: place for place, name in enumerate(_strongest_first(ratings))}
    return [((one,), (other,)) for one, other in best(tuple(order))[1]]


def fairest_teams(
    ratings: Mapping[str, float], size: int, tonight: Counter[frozenset[str]]
) -> Pairs:
    """Return matches between sides of that size, with the least sum of gaps between means."""

    def lead(match: tuple[Names, Names]) -> float:
        return fsum(ratings[each] for each in match[0]) - fsum(ratings[each] for each in match[1])

    @cache
    def best(left: Names) -> tuple[float, tuple[tuple[Names, Names], ...]]:
        options = []
        for match in _matches_of_first(left, size):
            rest = tuple(each for each in left if each not in match[0] + match[1])
            total, others = best(rest) if rest else (0, ())
            total += _SAME_NIGHT_POINTS * sum(tonight[frozenset(side)] for side in match)
            options.append((total + abs(lead(match)), (match, *others)))
        return min(options, key=lambda each: round(each[0], 6))

    players = _strongest_first(ratings)
    if len(players) <= MOST_EXACT:
        return list(best(players)[1])
    return _by_swaps(players, ratings, size)


def _strongest_first(ratings: Mapping[str, float]) -> Names:
    return tuple(sorted(ratings, key=lambda name: (-ratings[name], name)))


def _matches_of_first(players: Names, size: int) -> Iterator[tuple[Names, Names]]:
    first, *others = players
    for rest in combinations(others, 2 * size - 1):
        for partners in combinations(rest, size - 1):
            yield (first, *partners), tuple(each for each in rest if each not in partners)


def _by_swaps(players: Names, ratings: Mapping[str, float], size: int) -> Pairs:
    """Deal neighbours out as A, B, B, A, and then swap any two players while that helps."""
    # A seat is a match, and 1 or −1 for its side.
    seats = [
        (at // (2 * size), 1 if at % (2 * size) % 4 in (0, 3) else -1) for at in range(len(players))
    ]
    strengths, leads = [ratings[each] for each in players], [0.0] * (len(players) // (2 * size))
    for (match, side), rating in zip(seats, strengths, strict=True):
        leads[match] += side * rating
    has_swapped = True
    while has_swapped:
        has_swapped = False
        for one, other in combinations(range(len(players)), 2):
            (first, first_side), (second, second_side) = seats[one], seats[other]
            after = {first: leads[first], second: leads[second]}
            after[first] += first_side * (strengths[other] - strengths[one])
            after[second] += second_side * (strengths[one] - strengths[other])
            if sum(abs(leads[each]) - abs(after[each]) for each in after) > _WORTH_A_SWAP * size:
                seats[one], seats[other], has_swapped = seats[other], seats[one], True
                leads[first], leads[second] = after[first], after[second]
    teams: dict[tuple[int, int], Names] = {}
    for name, seat in zip(players, seats, strict=True):
        teams[seat] = (*teams.get(seat, ()), name)
    return [(teams[match, 1], teams[match, -1]) for match in range(len(leads))]
