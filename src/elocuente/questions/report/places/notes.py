"""The working and the notes of the places."""

from collections import Counter
from collections.abc import Iterator

from elocuente.core.games import Kind
from elocuente.core.numbers import as_decimal
from elocuente.core.reasons import N_, Note, Phrase
from elocuente.core.standings import POINTS, TieBreak, TieBreakRules
from elocuente.core.text import name_list, quoted
from elocuente.core.tournaments import Tournament
from elocuente.formats.tables.rows import MOST_ROUNDS
from elocuente.questions.report.places import texts
from elocuente.questions.report.places.standings import (
    Order,
    PlacesBy,
    Standings,
    misplaced,
)
from elocuente.systems.fide.tiebreaks.editions import cite
from elocuente.systems.fide.tiebreaks.registry import NOT_FOR_ROUND_ROBINS, TIE_BREAKS
from elocuente.systems.fide.tiebreaks.scoreboard import all_met_equally, has_rounds

_UNPLAYED = {
    TieBreakRules.OLD: texts.unplayed_before_2023(),
    TieBreakRules.OF_2023: texts.unplayed_from_2023().citing(cite("16")),
    TieBreakRules.OF_2026: texts.unplayed_from_2026().citing(cite("16")),
}


def place_steps(standings: Standings, order: Order) -> Iterator[Note]:
    if not order.tie_breaks:
        return
    codes = tuple(Phrase(N_("the points")) if e == POINTS else e.notation for e in order.tie_breaks)
    yield texts.places_go_by(codes=codes).citing(cite("4.2"))
    listed = dict.fromkeys(column.tie_break for column in standings.columns.values())
    yield from map(_meaning, listed)
    editions = dict.fromkeys(each.rules for each in listed if each.rules)
    if editions and standings.board.round_robin:
        yield texts.unplayed_in_round_robin().citing(cite("15.2"))
    elif editions:
        for rules in editions:
            own = ", ".join(each.notation for each in listed if each.rules is rules)
            yield _UNPLAYED[rules].under(own) if len(editions) > 1 else _UNPLAYED[rules]


def place_notes(tournament: Tournament, standings: Standings, order: Order) -> Iterator[Note]:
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
    if order.tie_breaks[:1] in ((), (POINTS,)) and (pair := misplaced(board)):
        yield texts.places_against_points(*(quoted(board.players[at].name) for at in pair))
    if not board.scoring.is_usual:
        yield texts.places_scoring(*(as_decimal(each, 100) for each in board.scoring[:3]))
    if ranking.has_adjustments:
        yield texts.places_adjusted()
    if standings.by is PlacesBy.TIEBREAKS:
        yield from _tie_break_notes(standings, order)


def _rounds_absent(tournament: Tournament) -> tuple[int, ...]:
    """A page of pairings may have a single round. Past the limit, the numbers are not rounds."""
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


def _tie_break_notes(standings: Standings, order: Order) -> Iterator[Note]:
    board, sharing = standings.board, Counter(standings.places)
    if (level := sum(n for n in sharing.values() if n > 1)) and not order.stop:
        yield texts.places_shared(count=level).citing(cite("4.2"))
    if not board.round_robin:
        return
    barred = (e for e in order.tie_breaks if e.name in NOT_FOR_ROUND_ROBINS)
    if codes := name_list(e.notation for e in barred if e.rules is TieBreakRules.OF_2026):
        yield texts.tie_breaks_barred(codes=codes).citing(cite("8"))
    played = [sum(g.over_the_board or g.kind is Kind.OPEN for g in own) for own in board.rounds]
    if left := [p.name for p, n in zip(board.players, played, strict=True) if 2 * n < max(played)]:
        yield texts.places_early_leavers(names=name_list(left))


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
