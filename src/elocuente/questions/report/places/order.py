"""Which tie-breaks an event is ranked by, and under which edition."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from elocuente.core.games import Rating
from elocuente.core.reasons import N_, Note, Phrase
from elocuente.core.standings import POINTS, TieBreak, TieBreakRules
from elocuente.core.tournaments import Player, Tournament
from elocuente.questions.report.places import texts
from elocuente.systems.fide.tiebreaks.registry import Uses, uses
from elocuente.systems.fide.tiebreaks.scoreboard import has_rounds

_FACTS = {
    Uses.ROUNDS: N_("the round of each game"),
    Uses.COLOURS: N_("the colours"),
    Uses.NUMBERS: N_("the starting numbers"),
    Uses.RATINGS: N_("the ratings"),
}


class PlaceOptions(NamedTuple):
    """What the user said. Where it is empty, the file decides."""

    tie_breaks: tuple[TieBreak, ...] = ()
    rules: TieBreakRules | None = None
    round_robin: bool | None = None


class Order(NamedTuple):
    tie_breaks: tuple[TieBreak, ...]  # with the points in their place. Empty if none is known.
    stop: Note | None = None  # why the list could not be followed to its end
    dropped: tuple[str, ...] = ()  # those by rating, which do not apply with unrated players

    def under(self, rules: TieBreakRules) -> "Order":
        listed = (each._replace(rules=rules) if each.rules else each for each in self.tie_breaks)
        return self._replace(tie_breaks=tuple(listed))


def order_of(
    tournament: Tournament, options: PlaceOptions, by_date: TieBreakRules, stand_in: Rating | None
) -> Order:
    in_file = tournament.ranking.tie_breaks
    stated = options.tie_breaks or in_file
    named = {each.name: each.rules for each in in_file if isinstance(each, TieBreak)}
    kept, stop = [] if POINTS in stated else [POINTS], None
    paired = {place for one, other, _ in tournament.pairings() for place in (one, other)}
    has_unrated = not stand_in and any(tournament.players[at].rating is None for at in paired)
    dropped = []
    for each in stated:
        if isinstance(each, str):
            stop = texts.tie_break_not_known(name=each or "?")
        elif lacking := _lacking(uses(each), tournament.players):
            stop = texts.tie_break_lacks(code=each.notation, fact=Phrase(_FACTS[lacking]))
        elif has_unrated and Uses.RATINGS in uses(each):  # C.07 10
            dropped.append(each.notation)
        else:
            rules = options.rules or each.rules or named.get(each.name) or by_date
            kept.append(each._replace(rules=rules) if Uses.UNPLAYED in uses(each) else each)
        if stop:
            break
    if not stated or (stop and kept in ([], [POINTS])):
        return Order((), stop, tuple(dropped))
    return Order(tuple(kept), stop, tuple(dropped))


def keys_of(codes: Iterable[str]) -> list[str]:
    """Direct encounter may be listed again, with other values. The second is DE#2."""
    seen: Counter[str] = Counter()
    keys = []
    for code in codes:
        seen[code] += 1
        keys.append(code if seen[code] == 1 else f"{code}#{seen[code]}")
    return keys


def _lacking(used: Uses, players: Sequence[Player]) -> Uses | None:
    games = (game for player in players for game in player.games if game.over_the_board)
    if Uses.ROUNDS in used and not has_rounds(players):
        return Uses.ROUNDS
    if Uses.COLOURS in used and all(game.white is None for game in games):
        return Uses.COLOURS
    if Uses.NUMBERS in used and any(player.printed.number is None for player in players):
        return Uses.NUMBERS
    if Uses.RATINGS in used and not any(player.rating for player in players):
        return Uses.RATINGS
    return None
