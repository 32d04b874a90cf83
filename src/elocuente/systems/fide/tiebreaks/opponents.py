"""The tie-breaks that come from the opponents' scores (C.07, articles 8 and 9)."""

from fractions import Fraction

from elocuente.core.standings import TieBreak
from elocuente.systems.fide.tiebreaks.cuts import cut_rounds
from elocuente.systems.fide.tiebreaks.scoreboard import Breakdown, Scoreboard, is_game
from elocuente.systems.fide.tiebreaks.unplayed import oppositions


def buchholz(board: Scoreboard, tie_break: TieBreak) -> list[Breakdown]:
    # 8.1
    return [
        Breakdown.total(scores, 100, cut_rounds(tie_break, scores, scores, voluntary))
        for scores, voluntary in oppositions(board, tie_break)
    ]


def average_buchholz(board: Scoreboard, tie_break: TieBreak) -> list[Breakdown]:
    # 8.2: over the games played. The text does not round it.
    theirs = (fore_buchholz if tie_break.fore else buchholz)(board, tie_break)
    sums = [sum(filter(None, each.terms)) for each in theirs]
    found = []
    for own in board.rounds:
        terms = [sums[game.opponent_index or 0] if is_game(game) else None for game in own]
        met = [term for term in terms if term is not None]
        found.append(Breakdown(Fraction(sum(met), 100 * len(met)) if met else None, terms, 100))
    return found


def fore_buchholz(board: Scoreboard, tie_break: TieBreak) -> list[Breakdown]:
    # 8.3
    return buchholz(board.with_last_round_drawn(), tie_break)


def sonneborn_berger(board: Scoreboard, tie_break: TieBreak) -> list[Breakdown]:
    # 9.1
    found = []
    for (scores, voluntary), own in zip(oppositions(board, tie_break), board.points, strict=True):
        terms = [score and score * points for score, points in zip(scores, own, strict=True)]
        found.append(
            Breakdown.total(terms, 10_000, cut_rounds(tie_break, scores, terms, voluntary))
        )
    return found


def koya(board: Scoreboard, tie_break: TieBreak) -> list[Breakdown]:
    # 9.2: the points against those with half of the possible score. 14.5 moves that limit.
    pairings = max(sum(game.opponent_index is not None for game in own) for own in board.rounds)
    possible = board.scoring.win * (pairings if board.round_robin else board.round_count)
    least = possible + 100 * tie_break.limit
    strong = {place for place, total in enumerate(board.totals) if 2 * total >= least}
    return [
        Breakdown.total(
            [n if game.opponent_index in strong else None for game, n in zip(*own, strict=True)],
            100,
        )
        for own in zip(board.rounds, board.points, strict=True)
    ]
