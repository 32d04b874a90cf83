"""Direct encounter (C.07, article 6), which orders a group and is no score."""

from collections.abc import Container, Mapping, Sequence
from fractions import Fraction
from itertools import groupby

from elocuente.core.games import Kind
from elocuente.core.standings import TieBreak
from elocuente.systems.fide.tiebreaks.scoreboard import Breakdown, Scoreboard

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
    left_out = (Kind.OPEN,) if forfeits else (Kind.OPEN, Kind.FORFEIT)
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
        parts = _split(part := waiting.pop(), results, win)
        if parts[1:]:
            waiting += reversed(parts)
        else:
            settled.append(part)
    return settled


def _split(group: Sequence[int], results: _Results, win: int) -> list[Sequence[int]]:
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
