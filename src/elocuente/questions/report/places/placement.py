"""An event's places, worked out once and set beside the file's own."""

import datetime
from collections import Counter
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import NamedTuple

from elocuente.core.games import Rating, has_open
from elocuente.core.reasons import Note
from elocuente.core.standings import POINTS, Ranking, TieBreak, TieBreakRules
from elocuente.core.text import name_list
from elocuente.core.tournaments import Player, Tournament
from elocuente.questions.report.places import notes, texts
from elocuente.questions.report.places.standings import (
    Order,
    PlaceOptions,
    Standings,
    TieBreakColumn,
    keys_of,
    misplaced,
    order_of,
    ranked,
    standings_of,
)
from elocuente.systems.fide.tiebreaks.editions import rules_on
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


class PlaceFigures(NamedTuple):
    """One player's."""

    place: int
    file_place: int | None
    event_points: Decimal
    tiebreaks: dict[str, Decimal | None]
    file_tiebreaks: dict[str, Decimal | None]


class Placement:
    def __init__(
        self,
        tournament: Tournament,
        options: PlaceOptions,
        start: datetime.date,
        stand_in: Rating | None,
    ) -> None:
        self._tournament = tournament
        self.order = order_of(tournament, options, rules_on(start), stand_in)
        self._printed = printed_columns(tournament.ranking, options.tie_breaks)
        self._rank(options.round_robin, stand_in)
        # Many events keep an older formula. Places alone say so only of the file's own list.
        found, self._refitted = self.differences, None
        if not options.rules and (found.values or (found.places and not options.tie_breaks)):
            self._refitted = fitting_rules(self.standings, self.order, self._printed)
        if self._refitted:
            self.order = self.order.under(self._refitted)
            self._rank(options.round_robin, stand_in)
        used = (each.rules for each in self.order.tie_breaks if each.rules)
        self.rules = next(used, options.rules or rules_on(start))
        # Where the event's list cannot be followed, its own columns take the place of ours.
        has_values = any(player.printed.tie_breaks for player in tournament.players)
        others = [key for key in self._printed if key not in self.standings.columns]
        self.unworked = tuple(others) if has_values and not options.tie_breaks else ()

    def _rank(self, round_robin: bool | None, stand_in: Rating | None) -> None:
        self.standings = standings_of(self._tournament, self.order, round_robin, stand_in)
        self.differences = Differences([], [])
        if self.order.tie_breaks:
            self.differences = differences(self.standings, self.order, self._printed)

    def of(self, at: int, more: Mapping[str, TieBreakColumn]) -> PlaceFigures:
        """`more` are tie-breaks to show, which decide no place."""
        player, standings = self._tournament.players[at], self.standings
        printed = printed_values(player, self._printed)
        place, points = standings.places[at], standings.points(at)
        values = standings.values(at)
        values |= {key: column.value(at) for key, column in more.items() if key not in values}
        return PlaceFigures(place, player.printed.place, points, values, printed)

    @property
    def after_round(self) -> int | None:
        """The last one counted, if the event is not over."""
        tournament, count = self._tournament, self.standings.rounds
        is_open = has_open(game for *_, game in tournament.pairings())
        has_rounds = any(game.round for *_, game in tournament.pairings())
        is_short = count < (tournament.planned_rounds or 0)
        return count if has_rounds and (is_open or is_short) else None

    def steps(self) -> Iterator[Note]:
        return notes.place_steps(self.standings, self.order)

    def notes(self) -> Iterator[Note]:
        yield from notes.place_notes(self._tournament, self.standings, self.order)
        if self._refitted:
            yield texts.tiebreak_rules_fitted()
        if moved := sorted(self.differences.places, key=self.standings.places.__getitem__):
            names = name_list(self._tournament.players[at].name for at in moved)
            yield texts.places_differ(len(moved), names)
