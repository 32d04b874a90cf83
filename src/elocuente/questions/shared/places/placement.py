"""An event's places, set beside the file's own, with their working and notes."""

import datetime
from collections import Counter
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import NamedTuple

from elocuente.core.games import Rating, RoundKind, has_open
from elocuente.core.numbers import as_decimal
from elocuente.core.reasons import N_, Note, Phrase
from elocuente.core.text import name_list, quoted
from elocuente.core.tournaments import (
    POINTS,
    Player,
    RankingRules,
    TieBreak,
    TieBreakRules,
    Tournament,
)
from elocuente.formats.tables.numbered import MOST_ROUNDS
from elocuente.questions.shared.places import texts
from elocuente.questions.shared.places.standings import (
    PlaceOptions,
    PlacesBy,
    Standings,
    TieBreakColumn,
    TieBreakOrder,
    misplaced_pair,
    ranked,
    standings_of,
    tie_break_order,
    unique_keys,
)
from elocuente.systems.fide.tiebreaks.formulas import (
    NOT_FOR_ROUND_ROBINS,
    TIE_BREAKS,
    cite,
    rules_on,
)
from elocuente.systems.fide.tiebreaks.scoreboard import all_met_equally, has_rounds

_UNPLAYED = {
    TieBreakRules.OLD: texts.unplayed_before_2023(),
    TieBreakRules.OF_2023: texts.unplayed_from_2023().citing(cite("16")),
    TieBreakRules.OF_2026: texts.unplayed_from_2026().citing(cite("16")),
}


class Differences(NamedTuple):
    places: list[int]  # the players whose place differs
    values: list[tuple[int, str]]  # each player and key

    @property
    def exist(self) -> bool:
        return bool(self.places or self.values)


def printed_columns(ranking: RankingRules, given: tuple[TieBreak, ...]) -> dict[str, int]:
    """Map each tie-break's key to its column in the file.

    A column that the file does not name is TB1, TB2… If the user gave as many codes as there are
    columns, those codes name such columns.
    """
    listed = [(at, each) for at, each in enumerate(ranking.tie_breaks) if at or each != POINTS]
    names = [each.notation for each in given[given[:1] == (POINTS,) :]]
    if len(names) != len(listed):
        names = [f"TB{at + 1}" for at, _ in listed]
    codes = (
        name if isinstance(stated, str) else stated.notation
        for (_, stated), name in zip(listed, names, strict=True)
    )
    return dict(zip(unique_keys(codes), (at for at, _ in listed), strict=True))


def printed_values(player: Player, columns: Mapping[str, int]) -> dict[str, Decimal | None]:
    printed = player.printed.tie_breaks
    return {key: printed[at] for key, at in columns.items()} if printed else {}


def differences(
    standings: Standings, order: TieBreakOrder, columns: Mapping[str, int]
) -> Differences:
    """Find the places and tie-break values in which the file differs from our standings.

    Programs number a shared place straight on, and each prints direct encounter its own way, so
    neither counts as a difference.
    """
    sharing, differing = Counter(standings.places), Differences([], [])
    has_places = order.tie_breaks[0] != POINTS or not misplaced_pair(standings.board)
    compared = {
        key: column
        for key, column in standings.columns.items()
        if key in columns and TIE_BREAKS[column.tie_break.name].work
    }
    for at, player in enumerate(standings.board.players):
        ours, theirs = standings.places[at], player.printed.place
        if has_places and theirs and not ours <= theirs < ours + sharing[ours]:
            differing.places.append(at)
        for key, printed in printed_values(player, columns).items():
            if key in compared and not _agrees(printed, compared[key].value(at)):
                differing.values.append((at, key))
    return differing


def fitting_rules(
    standings: Standings, order: TieBreakOrder, columns: Mapping[str, int]
) -> TieBreakRules | None:
    """Return the latest other edition under which nothing differs from the file, if any."""
    used = {each.rules for each in order.tie_breaks} - {None}
    for rules in reversed(TieBreakRules):
        if used and used != {rules} and not standings.board.round_robin:
            other = order.under(rules)
            if not differences(ranked(standings.board, other), other, columns).exist:
                return rules
    return None


def _agrees(printed: Decimal | None, ours: Decimal | None) -> bool:
    """Compare a printed value with ours. A file may round to one decimal, and print 0 for none."""
    if printed is None:
        return True
    gap = abs(float(printed) - float(ours or 0))
    return round(gap, 4) <= (0.005 if len(str(printed).partition(".")[2]) > 1 else 0.05)


class PlaceFigures(NamedTuple):
    """One player's place, points and tie-breaks, beside the file's own."""

    place: int
    file_place: int | None
    event_points: Decimal
    tiebreaks: dict[str, Decimal | None]
    file_tiebreaks: dict[str, Decimal | None]


class Placement:
    """An event's standings, under the edition of the tie-break rules that fits its file."""

    def __init__(
        self,
        tournament: Tournament,
        options: PlaceOptions,
        start: datetime.date,
        stand_in: Rating | None,
    ) -> None:
        self._tournament = tournament
        self.order = tie_break_order(tournament, options, rules_on(start), stand_in)
        self._printed = printed_columns(tournament.ranking, options.tie_breaks)
        self._rank(options.round_robin, stand_in)
        # Many events keep an older formula. Differing values suggest that, and so do differing
        # places if the tie-breaks are the file's own.
        differing, self._refitted = self.differences, None
        suggests_other_rules = differing.values or (differing.places and not options.tie_breaks)
        if suggests_other_rules and not options.rules:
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

    def figures_of(self, at: int, more: Mapping[str, TieBreakColumn]) -> PlaceFigures:
        """Return a player's figures. `more` has other tie-breaks to show, which decide no place."""
        player, standings = self._tournament.players[at], self.standings
        printed = printed_values(player, self._printed)
        place, points = standings.places[at], standings.points(at)
        values = standings.values(at)
        values |= {key: column.value(at) for key, column in more.items() if key not in values}
        return PlaceFigures(place, player.printed.place, points, values, printed)

    @property
    def after_round(self) -> int | None:
        """The last round that the standings count, or None if the event is over."""
        tournament, count = self._tournament, self.standings.rounds
        is_open = has_open(game for *_, game in tournament.pairings())
        is_numbered = any(game.round for *_, game in tournament.pairings())
        is_short = count < (tournament.planned_rounds or 0)
        return count if is_numbered and (is_open or is_short) else None

    def steps(self) -> Iterator[Note]:
        standings, order = self.standings, self.order
        if not order.tie_breaks:
            return
        codes = tuple(
            Phrase(N_("the points")) if each == POINTS else each.notation
            for each in order.tie_breaks
        )
        yield texts.places_go_by(codes=codes).citing(cite("4.2"))
        listed = dict.fromkeys(column.tie_break for column in standings.columns.values())
        yield from map(_meaning, listed)
        editions = dict.fromkeys(each.rules for each in listed if each.rules)
        if editions and standings.board.round_robin:
            yield texts.unplayed_in_round_robin().citing(cite("15.2"))
        elif editions:
            for rules in editions:
                notations = ", ".join(each.notation for each in listed if each.rules is rules)
                yield _UNPLAYED[rules].under(notations) if len(editions) > 1 else _UNPLAYED[rules]

    def notes(self) -> Iterator[Note]:
        tournament, standings, order = self._tournament, self.standings, self.order
        board, ranking = standings.board, tournament.ranking
        if absent := _rounds_absent(tournament):
            yield texts.places_rounds_absent(count=len(absent), rounds=absent)
        elif ranking.of_teams:
            yield texts.places_of_team_event()
        elif lacking := _lacking_rounds(tournament, standings):
            yield texts.places_rounds_lacking(count=lacking)
        if order.dropped:
            yield texts.tie_breaks_dropped(codes=order.dropped).citing(cite("10"))
        if standings.by is PlacesBy.FILE:
            yield texts.places_from_file()
        elif order.stop:
            yield order.stop
        elif standings.by is PlacesBy.POINTS:
            yield texts.places_by_points()
        if order.tie_breaks[:1] in ((), (POINTS,)) and (pair := misplaced_pair(board)):
            yield texts.places_against_points(*(quoted(board.players[at].name) for at in pair))
        if not board.scoring.is_usual:
            yield texts.places_scoring(*(as_decimal(each, 100) for each in board.scoring[:3]))
        if ranking.has_adjustments:
            yield texts.places_adjusted()
        if standings.by is PlacesBy.TIEBREAKS:
            yield from _tie_break_notes(standings, order)
        if self._refitted:
            yield texts.tiebreak_rules_fitted()
        if moved := sorted(self.differences.places, key=self.standings.places.__getitem__):
            names = name_list(self._tournament.players[at].name for at in moved)
            yield texts.places_differ(len(moved), names)


def _rounds_absent(tournament: Tournament) -> tuple[int, ...]:
    """Return the earlier rounds of which the file has no game, as in one round's pairings.

    Numbers past `MOST_ROUNDS` are not taken for rounds.
    """
    paired = {game.round for *_, game in tournament.pairings() if game.round}
    if not has_rounds(tournament.players) or max(paired, default=0) > MOST_ROUNDS:
        return ()
    return tuple(n for n in range(1, max(paired, default=0)) if n not in paired)


def _lacking_rounds(tournament: Tournament, standings: Standings) -> int:
    """Count the players of a Swiss whose byes or games the file may have left out."""
    players = tournament.players
    has_no_byes = tournament.round_robin or tournament.knockout or all_met_equally(players)
    if has_no_byes or standings.board.round_robin or not has_rounds(players):
        return 0
    return sum(len(each.games) < standings.rounds for each in players)


def _tie_break_notes(standings: Standings, order: TieBreakOrder) -> Iterator[Note]:
    board, sharing = standings.board, Counter(standings.places)
    if (level := sum(n for n in sharing.values() if n > 1)) and not order.stop:
        yield texts.places_shared(count=level).citing(cite("4.2"))
    if not board.round_robin:
        return
    barred = (each for each in order.tie_breaks if each.name in NOT_FOR_ROUND_ROBINS)
    if codes := name_list(each.notation for each in barred if each.rules is TieBreakRules.OF_2026):
        yield texts.tie_breaks_barred(codes=codes).citing(cite("8"))
    played = [
        sum(g.over_the_board or g.kind is RoundKind.OPEN for g in games) for games in board.rounds
    ]
    counts = zip(board.players, played, strict=True)
    if early_leavers := [player.name for player, count in counts if 2 * count < max(played)]:
        yield texts.places_early_leavers(names=name_list(early_leavers))


def _meaning(tie_break: TieBreak) -> Note:
    definition = TIE_BREAKS[tie_break.name]
    code, meaning = tie_break.notation, Phrase(definition.meaning)
    cut = texts.cut_first if tie_break.name == "PS" else texts.cut_lowest
    details: dict[Note | Phrase, object] = {
        (texts.cut_both_ends if tie_break.high else cut)(count=tie_break.low): tie_break.low,
        texts.koya_limit(points=as_decimal(tie_break.limit, 2)): tie_break.limit,
        Phrase(N_("with forfeits as games")): tie_break.forfeits_played,
        Phrase(N_("with the last round drawn")): tie_break.fore,
        Phrase(N_("but in reverse")): tie_break.reverse,
    }
    if modifiers := tuple(each for each, is_set in details.items() if is_set):
        return texts.tie_break_modified(code, meaning, modifiers).citing(cite(definition.article))
    return texts.tie_break_means(code, meaning).citing(cite(definition.article))
