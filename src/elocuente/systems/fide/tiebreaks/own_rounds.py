"""The tie-breaks that come from a player's own rounds (C.07, article 7)."""

from collections.abc import Callable
from fractions import Fraction
from itertools import accumulate

from elocuente.core.games import Game, Score
from elocuente.core.standings import TieBreak
from elocuente.systems.fide.tiebreaks.scoreboard import Breakdown, Scoreboard, is_voluntary


def points(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    both = zip(board.scores, board.points, strict=True)
    return [Breakdown(Fraction(score, 100), own, 100) for score, own in both]


def wins(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    # 7.1: the rounds that gave a win's points, with or without playing.
    return [Breakdown.total([int(n >= board.scoring.win) for n in own]) for own in board.points]


def games_won(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    # 7.2
    return _count(board, _is_won)


def games_with_black(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    # 7.3
    return _count(board, lambda game: game.over_the_board and game.white is False)


def wins_with_black(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    # 7.4
    return _count(board, lambda game: _is_won(game) and game.white is False)


def progressive(board: Scoreboard, tie_break: TieBreak) -> list[Breakdown]:
    # 7.5. Its cut is of the first rounds (14.1).
    cut = frozenset(range(tie_break.low))
    return [Breakdown.total(list(accumulate(own)), 100, cut) for own in board.points]


def rounds_elected(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    # 7.6. Nobody elects to play the free round of a round robin.
    def is_free(game: Game) -> bool:
        return board.round_robin and game.opponent_index is None

    return _count(board, lambda game: not (is_voluntary(game) or is_free(game)))


def standard_points(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    # 7.7
    return [Breakdown.total([game.score or 0 for game in own], 100) for own in board.rounds]


def pairing_number(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    # 7.8
    return [Breakdown(player.printed.number) for player in board.players]


def _is_won(game: Game) -> bool:
    return game.over_the_board and game.score is Score.WIN


def _count(board: Scoreboard, counts: Callable[[Game], bool]) -> list[Breakdown]:
    return [Breakdown.total([int(counts(game)) for game in own]) for own in board.rounds]
