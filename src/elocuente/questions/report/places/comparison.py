"""The file's own places and tie-breaks, beside ours."""

from collections import Counter
from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from elocuente.core.standings import POINTS, Ranking, TieBreak, TieBreakRules
from elocuente.core.tournaments import Player
from elocuente.questions.report.places.order import Order, keys_of
from elocuente.questions.report.places.standings import (
    Standings,
    misplaced,
    ranked,
)
from elocuente.systems.fide.tiebreaks.registry import TIE_BREAKS


class Differences(NamedTuple):
    places: list[int]  # the players whose place differs
    values: list[tuple[int, str]]  # each player and key

    @property
    def exist(self) -> bool:
        return bool(self.places or self.values)


def printed_columns(ranking: Ranking, given: tuple[TieBreak, ...]) -> dict[str, int]:
    """Where the file has each tie-break, by key. One that it does not name is TB1, TB2…

    If the user gave as many codes as there are columns, they name those.
    """
    listed = [(at, each) for at, each in enumerate(ranking.tie_breaks) if at or each != POINTS]
    names = [each.notation for each in given[given[:1] == (POINTS,) :]]
    if len(names) != len(listed):
        names = [f"TB{at + 1}" for at, _ in listed]
    codes = (
        n if isinstance(e, str) else e.notation for (_, e), n in zip(listed, names, strict=True)
    )
    return dict(zip(keys_of(codes), (at for at, _ in listed), strict=True))


def printed_values(player: Player, columns: Mapping[str, int]) -> dict[str, Decimal | None]:
    printed = player.printed.tie_breaks
    return {key: printed[at] for key, at in columns.items()} if printed else {}


def differences(standings: Standings, order: Order, columns: Mapping[str, int]) -> Differences:
    """Programs number a shared place straight on, and each prints direct encounter its own way."""
    sharing, found = Counter(standings.places), Differences([], [])
    has_places = order.tie_breaks[0] != POINTS or not misplaced(standings.board)
    compared = {
        key: column
        for key, column in standings.columns.items()
        if key in columns and TIE_BREAKS[column.tie_break.name].work
    }
    for at, player in enumerate(standings.board.players):
        ours, theirs = standings.places[at], player.printed.place
        if has_places and theirs and not ours <= theirs < ours + sharing[ours]:
            found.places.append(at)
        for key, printed in printed_values(player, columns).items():
            if key in compared and not _agrees(printed, compared[key].value(at)):
                found.values.append((at, key))
    return found


def fitting_rules(
    standings: Standings, order: Order, columns: Mapping[str, int]
) -> TieBreakRules | None:
    """Another edition under which nothing differs, the latest first."""
    used = {each.rules for each in order.tie_breaks} - {None}
    for rules in reversed(TieBreakRules):
        if used and used != {rules} and not standings.board.round_robin:
            other = order.under(rules)
            if not differences(ranked(standings.board, other), other, columns).exist:
                return rules
    return None


def _agrees(printed: Decimal | None, ours: Decimal | None) -> bool:
    """A file may round to one decimal, and print 0 for no value."""
    if printed is None:
        return True
    gap = abs(float(printed) - float(ours or 0))
    return round(gap, 4) <= (0.005 if len(str(printed).partition(".")[2]) > 1 else 0.05)
