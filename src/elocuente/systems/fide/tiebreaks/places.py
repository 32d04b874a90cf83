"""The places (C.07, article 4.2), and direct encounter, which orders a group (article 6)."""

from collections.abc import Container, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import groupby, pairwise
from typing import NamedTuple

from elocuente.core.games import RoundKind
from elocuente.core.tournaments import TieBreak
from elocuente.systems.fide.tiebreaks.formulas import TIE_BREAKS
from elocuente.systems.fide.tiebreaks.scoreboard import Breakdown, Scoreboard


class Ranking(NamedTuple):
    places: Sequence[int]  # each player's. Those who are level on everything share one.
    breakdowns: Sequence[Sequence[Breakdown]]  # for each tie-break, each player's


def rank(board: Scoreboard, order: Sequence[TieBreak]) -> Ranking:
    """`order` has the points in their place, which is nearly always the first."""
    everyone = range(len(board.players))
    groups: list[Sequence[int]] = [everyone]
    breakdowns = []
    for tie_break in order:
        definition = TIE_BREAKS[tie_break.name]
        if definition.work is None:
            found = (direct_encounter(board, tie_break, group) for group in groups)
            by_player = {place: each for some in found for place, each in some.items()}
            breakdowns.append([by_player[place] for place in everyone])
        else:
            breakdowns.append(definition.work(board, tie_break))
        values = [each.value for each in breakdowns[-1]]
        lowest_first = definition.lowest_first != tie_break.reverse
        groups = [part for group in groups for part in _split(group, values, lowest_first)]
    return Ranking(_places(groups), breakdowns)


def places_by(values: Sequence[int]) -> list[int]:
    """The highest first."""
    return _places(_split(range(len(values)), values, lowest_first=False))


def out_of_order(places: Sequence[int | None], points: Sequence[int]) -> tuple[int, int] | None:
    """Two players of whom the first is placed higher, with fewer points."""
    placed = sorted((place, -points[at], at) for at, place in enumerate(places) if place)
    pairs = ((one, other) for (*_, one), (*_, other) in pairwise(placed))
    return next(((one, other) for one, other in pairs if points[one] < points[other]), None)


def _split(
    group: Sequence[int], values: Sequence[Fraction | int | None], lowest_first: bool
) -> list[Sequence[int]]:
    """Those with no value go last."""
    if len(group) == 1:
        return [group]
    valued = {place: value for place in group if (value := values[place]) is not None}
    order = sorted(valued, key=valued.__getitem__, reverse=not lowest_first)
    order += [place for place in group if place not in valued]
    return [list(part) for _, part in groupby(order, key=values.__getitem__)]


def _places(groups: Iterable[Sequence[int]]) -> list[int]:
    places: dict[int, int] = {}
    for group in groups:
        places |= dict.fromkeys(group, len(places) + 1)
    return [places[player] for player in range(len(places))]


_Results = Mapping[int, Mapping[int, Fraction | int]]  # each player's points against each other


def direct_encounter(
    board: Scoreboard, tie_break: TieBreak, group: Sequence[int]
) -> dict[int, Breakdown]:
    """Each value is the place inside the group, or 0 if nobody is told apart."""
    members = set(group)
    terms = {place: _against(board, tie_break, place, members) for place in group}
    parts = _ordered(group, {n: _means(board, n, terms[n]) for n in group}, board.scoring.win)
    found: dict[int, Breakdown] = {}
    for part in parts:
        value = len(found) + 1 if parts[1:] else 0
        found |= {place: Breakdown(value, terms[place], 100) for place in part}
    return found


def _against(
    board: Scoreboard, tie_break: TieBreak, place: int, members: Container[int | None]
) -> list[int | None]:
    # 6.1.1: in a Swiss, a forfeit is no meeting.
    forfeits = board.round_robin or tie_break.forfeits_played
    left_out = (RoundKind.OPEN,) if forfeits else (RoundKind.OPEN, RoundKind.FORFEIT)
    return [
        points if game.opponent_index in members and game.kind not in left_out else None
        for game, points in zip(board.rounds[place], board.points[place], strict=True)
    ]


def _means(board: Scoreboard, place: int, terms: Sequence[int | None]) -> dict[int, Fraction | int]:
    # 6.1.2: two who met more than once count the mean.
    met: dict[int, list[int]] = {}
    for game, points in zip(board.rounds[place], terms, strict=True):
        if points is not None and game.opponent_index is not None:
            met.setdefault(game.opponent_index, []).append(points)
    return {n: Fraction(sum(got), len(got)) if got[1:] else got[0] for n, got in met.items()}


def _ordered(group: Sequence[int], results: _Results, win: int) -> list[Sequence[int]]:
    """It starts again on each part. Not by recursion, which a long chain of wins would exhaust."""
    settled, waiting = [], [group]
    while waiting:
        parts = _by_encounters(part := waiting.pop(), results, win)
        if parts[1:]:
            waiting += reversed(parts)
        else:
            settled.append(part)
    return settled


def _by_encounters(group: Sequence[int], results: _Results, win: int) -> list[Sequence[int]]:
    members = set(group)
    scored = {n: [got for other, got in results[n].items() if other in members] for n in group}
    sums = {n: sum(scored[n]) for n in group}
    order = sorted(group, key=sums.__getitem__, reverse=True)
    unmet = {n: len(group) - 1 - len(scored[n]) for n in group}
    if not any(unmet.values()):  # 6.2
        return [list(part) for _, part in groupby(order, key=sums.__getitem__)]
    # 6.3: a leader goes first if nobody left could catch them by winning the games not played.
    best_cases = [sums[n] + win * unmet[n] for n in order]
    placed = 0
    while placed < len(order) - 1 and sums[order[placed]] > max(best_cases[placed + 1 :]):
        placed += 1
    return [*([n] for n in order[:placed]), order[placed:]]
