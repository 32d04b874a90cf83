"""Everyone's place: by the event's tie-breaks, else as the file has it, else by points."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from elocuente.core.games import Rating
from elocuente.core.numbers import as_decimal
from elocuente.core.reasons import N_, Note, Phrase
from elocuente.core.tournaments import POINTS, Player, Scoring, TieBreak, TieBreakRules, Tournament
from elocuente.formats.tables.numbered import check_table_size
from elocuente.questions.shared.places import texts
from elocuente.systems.fide.tiebreaks import scoreboard
from elocuente.systems.fide.tiebreaks.formulas import Needs, uses
from elocuente.systems.fide.tiebreaks.places import out_of_order, places_by, rank
from elocuente.systems.fide.tiebreaks.scoreboard import Breakdown, Scoreboard, has_rounds

_FACTS = {
    Needs.ROUNDS: N_("the round of each game"),
    Needs.COLOURS: N_("the colours"),
    Needs.NUMBERS: N_("the starting numbers"),
    Needs.RATINGS: N_("the ratings"),
}


class PlaceOptions(NamedTuple):
    """The user's choices for the ranking. The file decides whatever is left empty."""

    tie_breaks: tuple[TieBreak, ...] = ()
    rules: TieBreakRules | None = None
    round_robin: bool | None = None


class TieBreakOrder(NamedTuple):
    tie_breaks: tuple[TieBreak, ...]  # with the points in their place. Empty if none is known.
    stop: Note | None = None  # why the list could not be followed to its end
    dropped: tuple[str, ...] = ()  # tie-breaks by rating, which unrated players rule out

    def under(self, rules: TieBreakRules) -> "TieBreakOrder":
        listed = (each._replace(rules=rules) if each.rules else each for each in self.tie_breaks)
        return self._replace(tie_breaks=tuple(listed))


def tie_break_order(
    tournament: Tournament, options: PlaceOptions, by_date: TieBreakRules, stand_in: Rating | None
) -> TieBreakOrder:
    in_file = tournament.ranking.tie_breaks
    stated = options.tie_breaks or in_file
    named = {each.name: each.rules for each in in_file if isinstance(each, TieBreak)}
    kept, stop = [] if POINTS in stated else [POINTS], None
    paired = {place for one, other, _ in tournament.pairings() for place in (one, other)}
    has_unrated = not stand_in and any(tournament.players[at].rating is None for at in paired)
    dropped = []
    for tie_break in stated:
        if isinstance(tie_break, str):
            stop = texts.tie_break_not_known(name=tie_break or "?")
        elif lacking := _lacking(uses(tie_break), tournament.players):
            stop = texts.tie_break_lacks(code=tie_break.notation, fact=Phrase(_FACTS[lacking]))
        elif has_unrated and Needs.RATINGS in uses(tie_break):  # C.07 10
            dropped.append(tie_break.notation)
        else:
            rules = options.rules or tie_break.rules or named.get(tie_break.name) or by_date
            has_editions = Needs.UNPLAYED in uses(tie_break)
            kept.append(tie_break._replace(rules=rules) if has_editions else tie_break)
        if stop:
            break
    if not stated or (stop and kept in ([], [POINTS])):
        return TieBreakOrder((), stop, tuple(dropped))
    return TieBreakOrder(tuple(kept), stop, tuple(dropped))


def unique_keys(codes: Iterable[str]) -> list[str]:
    """Return a unique key for each code. Direct encounter may be listed again, and is then DE#2."""
    seen: Counter[str] = Counter()
    keys = []
    for code in codes:
        seen[code] += 1
        keys.append(code if seen[code] == 1 else f"{code}#{seen[code]}")
    return keys


def _lacking(used: Needs, players: Sequence[Player]) -> Needs | None:
    games = (game for player in players for game in player.games if game.over_the_board)
    if Needs.ROUNDS in used and not has_rounds(players):
        return Needs.ROUNDS
    if Needs.COLOURS in used and all(game.white is None for game in games):
        return Needs.COLOURS
    if Needs.NUMBERS in used and any(player.printed.number is None for player in players):
        return Needs.NUMBERS
    if Needs.RATINGS in used and not any(player.rating for player in players):
        return Needs.RATINGS
    return None


_MEANS = ("AOB",)  # ranked on their exact value, and shown to two decimals
_BY_RATING = (TieBreak("ARO"), TieBreak("ARO", 1), *map(TieBreak, ("TPR", "PTP", "APRO", "APPO")))


class PlacesBy(StrEnum):
    TIEBREAKS = "tiebreaks"
    FILE = "file"
    POINTS = "points"


@dataclass(frozen=True, slots=True)
class TieBreakColumn:
    tie_break: TieBreak
    breakdowns: Sequence[Breakdown]  # each player's

    def value(self, player: int) -> Decimal | None:
        value = self.breakdowns[player].value
        places = 2 if self.tie_break.name in _MEANS else 4
        return None if value is None else as_decimal(value.numerator, value.denominator, places)


@dataclass(frozen=True, slots=True)
class Standings:
    by: PlacesBy
    places: Sequence[int]  # each player's
    board: Scoreboard
    rounds: int  # how many are completed
    columns: Mapping[str, TieBreakColumn]  # by key, without the points if those come first

    def values(self, player: int) -> dict[str, Decimal | None]:
        return {key: column.value(player) for key, column in self.columns.items()}

    def points(self, player: int) -> Decimal:
        return as_decimal(self.board.scores[player], 100)


def standings_of(
    tournament: Tournament, order: TieBreakOrder, round_robin: bool | None, stand_in: Rating | None
) -> Standings:
    players, scoring = tournament.players, tournament.ranking.scoring
    count, adjusted = scoreboard.rounds_completed(players), tournament.ranking.has_adjustments
    if order.tie_breaks:
        check_table_size(len(players), count, None)
        known = tournament.round_robin if round_robin is None else round_robin
        is_round_robin = scoreboard.all_met_equally(players) if known is None else known
        rounds = scoreboard.rounds_of(players, count)
        board = Scoreboard(players, rounds, scoring, is_round_robin, stand_in, adjusted)
        ours = ranked(board, order)
    else:
        last = count if scoreboard.has_rounds(players) else None
        played = [[g for g in p.games if last is None or (g.round or 0) <= last] for p in players]
        board = Scoreboard(players, played, scoring, round_robin=False, adjusted=adjusted)
        ours = Standings(PlacesBy.POINTS, places_by(board.scores), board, count, {})
    # Where we cannot go on, the file's places tell the rest, unless they contradict ours.
    printed = [place for player in players if (place := player.printed.place)]
    if (order.stop or not order.tie_breaks) and len(printed) == len(players):
        is_finer = len({*zip(printed, ours.places, strict=True)}) == len(set(printed))
        if is_finer and not out_of_order(printed, [-place for place in ours.places]):
            return replace(ours, by=PlacesBy.FILE, places=printed)
    return ours


def ranked(board: Scoreboard, order: TieBreakOrder) -> Standings:
    places, breakdowns = rank(board, order.tie_breaks)
    columns = list(map(TieBreakColumn, order.tie_breaks, breakdowns))
    if order.tie_breaks[0] == POINTS:
        del columns[0]
    keys = unique_keys(each.tie_break.notation for each in columns)
    by_key = dict(zip(keys, columns, strict=True))
    return Standings(PlacesBy.TIEBREAKS, places, board, board.round_count, by_key)


def rating_columns(players: Sequence[Player], stand_in: Rating | None) -> dict[str, TieBreakColumn]:
    """Return the tie-breaks of C.07 10 that come from the opponents, whatever the event's list."""
    board = Scoreboard(players, [each.games for each in players], Scoring(), False, stand_in)
    return dict(ranked(board, TieBreakOrder(_BY_RATING)).columns)


def misplaced_pair(board: Scoreboard) -> tuple[int, int] | None:
    return out_of_order([player.printed.place for player in board.players], board.scores)
