"""The places (C.07, article 4.2)."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import groupby, pairwise
from typing import NamedTuple

from elocuente.core.standings import TieBreak
from elocuente.systems.fide.tiebreaks.encounter import direct_encounter
from elocuente.systems.fide.tiebreaks.registry import TIE_BREAKS
from elocuente.systems.fide.tiebreaks.scoreboard import Breakdown, Scoreboard


class Ranked(NamedTuple):
    places: Sequence[int]  # each player's. Those who are level on everything share one.
    breakdowns: Sequence[Sequence[Breakdown]]  # for each tie-break, each player's


def rank(board: Scoreboard, order: Sequence[TieBreak]) -> Ranked:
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
    return Ranked(_places(groups), breakdowns)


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
