"""All that a report says of the places, worked out once."""

import datetime
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import NamedTuple

from elocuente.core.games import Rating, has_open
from elocuente.core.reasons import Note
from elocuente.core.text import name_list
from elocuente.core.tournaments import Tournament
from elocuente.questions.report.places import comparison, notes, texts
from elocuente.questions.report.places.order import PlaceOptions, order_of
from elocuente.questions.report.places.standings import TieBreakColumn, standings_of
from elocuente.systems.fide.tiebreaks.editions import rules_on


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
        self._printed = comparison.printed_columns(tournament.ranking, options.tie_breaks)
        self._rank(options.round_robin, stand_in)
        # Many events keep an older formula. Places alone say so only of the file's own list.
        found, self._refitted = self.differences, None
        if not options.rules and (found.values or (found.places and not options.tie_breaks)):
            self._refitted = comparison.fitting_rules(self.standings, self.order, self._printed)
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
        self.differences = comparison.Differences([], [])
        if self.order.tie_breaks:
            self.differences = comparison.differences(self.standings, self.order, self._printed)

    def of(self, at: int, more: Mapping[str, TieBreakColumn]) -> PlaceFigures:
        """`more` are tie-breaks to show, which decide no place."""
        player, standings = self._tournament.players[at], self.standings
        printed = comparison.printed_values(player, self._printed)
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
