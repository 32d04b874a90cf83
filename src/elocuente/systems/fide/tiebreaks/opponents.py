"""The tie-breaks that come from the opponents' scores (C.07, articles 8, 9, 15 and 16)."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from elocuente.core.games import Game, Kind
from elocuente.core.standings import TieBreak, TieBreakRules
from elocuente.systems.fide.tiebreaks.scoreboard import (
    Breakdown,
    Scoreboard,
    cut_rounds,
    is_game,
    is_voluntary,
)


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


class Opposition(NamedTuple):
    """One player's, round by round."""

    scores: Sequence[int | None]
    voluntary: Sequence[int] = ()  # the places of the rounds that a cut takes first (16.5)


def oppositions(board: Scoreboard, tie_break: TieBreak) -> list[Opposition]:
    if board.round_robin:
        # 15.2: a forfeit is a game, and article 16 is for Swiss events.
        opponents = ([game.opponent_index for game in own] for own in board.rounds)
        return [Opposition([n if n is None else board.totals[n] for n in own]) for own in opponents]
    is_old = tie_break.rules is TieBreakRules.OLD
    adjust = _old_adjusted_score if is_old else _adjusted_score
    adjusted = [adjust(board, place) for place in range(len(board.rounds))]
    found = []
    for place, own in enumerate(board.rounds):
        scores, voluntary = [], []
        for at, game in enumerate(own):
            met = None if game.opponent_index is None else adjusted[game.opponent_index]
            if met is not None and (game.kind is not Kind.FORFEIT or tie_break.forfeits_played):
                scores.append(met)
            elif is_old:
                scores.append(_virtual_opponent(board, place, at))
            else:
                scores.append(_dummy(board, place, met, tie_break))
                voluntary += [at] if is_voluntary(game) else []
        found.append(Opposition(scores, voluntary))
    return found


def _adjusted_score(board: Scoreboard, place: int) -> int:
    # 16.3: a requested bye is a draw if only voluntarily unplayed rounds follow it.
    score = board.totals[place]
    for game, points in zip(board.rounds[place][::-1], board.points[place][::-1], strict=True):
        if not is_voluntary(game):
            break
        if game.kind is Kind.BYE:
            score += board.scoring.draw - points
    return score


def _dummy(board: Scoreboard, place: int, forfeited: int | None, tie_break: TieBreak) -> int:
    # 16.4: the player's own points. From 2026, no more than those of the opponent in a forfeit,
    # or than drawing every round.
    if tie_break.rules is not TieBreakRules.OF_2026:
        return board.totals[place]
    cap = board.scoring.draw * board.round_count if forfeited is None else forfeited
    return min(board.totals[place], cap)


def _old_adjusted_score(board: Scoreboard, place: int) -> int:
    # Before September 2023, every unplayed round was a draw.
    def counted(game: Game, points: int) -> int:
        return points if is_game(game) else board.scoring.draw

    return sum(map(counted, board.rounds[place], board.points[place]))


def _virtual_opponent(board: Scoreboard, place: int, at: int) -> int:
    # Before September 2023: level until that round, with the other result, and then all draws.
    points, scoring = board.points[place], board.scoring
    other_result = scoring.draw if points[at] == scoring.draw else max(scoring.win - points[at], 0)
    return sum(points[:at]) + other_result + scoring.draw * (board.round_count - at - 1)
