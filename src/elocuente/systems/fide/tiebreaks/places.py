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
    places: Sequence[int]  # by player. Players who are level on everything share a place.
    breakdowns: Sequence[Sequence[Breakdown]]  # by tie-break, and then by player


def rank(board: Scoreboard, order: Sequence[TieBreak]) -> Ranking:
    """Rank the players by `order`, which includes the points, nearly always first."""
    everyone = range(len(board.players))
    groups: list[Sequence[int]] = [everyone]
    breakdowns = []
    for tie_break in order:
        definition = TIE_BREAKS[tie_break.name]
        if definition.work is None:
            by_group = (direct_encounter(board, tie_break, group) for group in groups)
            by_player = {
                player: breakdown for in_group in by_group for player, breakdown in in_group.items()
            }
            breakdowns.append([by_player[player] for player in everyone])
        else:
            breakdowns.append(definition.work(board, tie_break))
        values = [breakdown.value for breakdown in breakdowns[-1]]
        lowest_first = definition.lowest_first != tie_break.reverse
        groups = [part for group in groups for part in _split(group, values, lowest_first)]
    return Ranking(_places(groups), breakdowns)


def places_by(values: Sequence[int]) -> list[int]:
    """Return each player's place by one value, with the highest first."""
    return _places(_split(range(len(values)), values, lowest_first=False))


def out_of_order(places: Sequence[int | None], points: Sequence[int]) -> tuple[int, int] | None:
    """Return two players of whom the first is placed higher with fewer points, if any are."""
    placed = sorted(
        (place, -points[player], player) for player, place in enumerate(places) if place
    )
    pairs = ((one, other) for (*_, one), (*_, other) in pairwise(placed))
    return next(((one, other) for one, other in pairs if points[one] < points[other]), None)


def _split(
    group: Sequence[int], values: Sequence[Fraction | int | None], lowest_first: bool
) -> list[Sequence[int]]:
    """Split a group into the players who are still level, in order. No value comes last."""
    if len(group) == 1:
        return [group]
    valued = {player: value for player in group if (value := values[player]) is not None}
    order = sorted(valued, key=valued.__getitem__, reverse=not lowest_first)
    order += [player for player in group if player not in valued]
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
    """Return each player's place inside the group, or 0 if nobody is told apart."""
    members = set(group)
    terms = {player: _points_against(board, tie_break, player, members) for player in group}
    parts = _order_group(
        group,
        {member: _mean_points(board, member, terms[member]) for member in group},
        board.scoring.win,
    )
    breakdowns: dict[int, Breakdown] = {}
    for part in parts:
        value = len(breakdowns) + 1 if parts[1:] else 0
        breakdowns |= {player: Breakdown(value, terms[player], 100) for player in part}
    return breakdowns


def _points_against(
    board: Scoreboard, tie_break: TieBreak, player: int, members: Container[int | None]
) -> list[int | None]:
    # 6.1.1: in a Swiss, a forfeit is no meeting.
    forfeits = board.round_robin or tie_break.forfeits_played
    left_out = (RoundKind.OPEN,) if forfeits else (RoundKind.OPEN, RoundKind.FORFEIT)
    return [
        points if game.opponent_index in members and game.kind not in left_out else None
        for game, points in zip(board.rounds[player], board.points[player], strict=True)
    ]


def _mean_points(
    board: Scoreboard, player: int, terms: Sequence[int | None]
) -> dict[int, Fraction | int]:
    # 6.1.2: two who met more than once count the mean.
    met: dict[int, list[int]] = {}
    for game, points in zip(board.rounds[player], terms, strict=True):
        if points is not None and game.opponent_index is not None:
            met.setdefault(game.opponent_index, []).append(points)
    return {
        opponent: Fraction(sum(scores), len(scores)) if scores[1:] else scores[0]
        for opponent, scores in met.items()
    }


def _order_group(group: Sequence[int], results: _Results, win: int) -> list[Sequence[int]]:
    """Order the group by direct encounter, applying it again to each part that results.

    A stack takes the place of recursion, which a long chain of wins would exhaust.
    """
    settled, waiting = [], [group]
    while waiting:
        parts = _split_by_encounters(part := waiting.pop(), results, win)
        if parts[1:]:
            waiting += reversed(parts)
        else:
            settled.append(part)
    return settled


def _split_by_encounters(group: Sequence[int], results: _Results, win: int) -> list[Sequence[int]]:
    members = set(group)
    scored = {
        player: [points for other, points in results[player].items() if other in members]
        for player in group
    }
    sums = {player: sum(scored[player]) for player in group}
    order = sorted(group, key=sums.__getitem__, reverse=True)
    unmet = {player: len(group) - 1 - len(scored[player]) for player in group}
    if not any(unmet.values()):  # 6.2
        return [list(part) for _, part in groupby(order, key=sums.__getitem__)]
    # 6.3: a leader goes first if nobody left could catch them by winning the games not played.
    best_cases = [sums[player] + win * unmet[player] for player in order]
    placed = 0
    while placed < len(order) - 1 and sums[order[placed]] > max(best_cases[placed + 1 :]):
        placed += 1
    return [*([player] for player in order[:placed]), order[placed:]]
