"""The tie-breaks that come from ratings (C.07, article 10)."""

from collections.abc import Callable, Iterable, Sequence

from elocuente.core.games import Game, Hundredths, Rating, points_of
from elocuente.core.standings import TieBreak
from elocuente.systems.fide.performance import average_rating, exact_performance, table_performance
from elocuente.systems.fide.tiebreaks.scoreboard import Breakdown, Scoreboard, cut_rounds

ARTICLE = "C.07 10"


def opponents_rating(board: Scoreboard, tie_break: TieBreak) -> list[Breakdown]:
    # 10.1
    return [_mean(own, cut_rounds(tie_break, own, own)) for own in board.ratings]


def tournament_performance(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    # 10.2
    return _performances(board, table_performance)


def perfect_performance(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    # 10.3
    return _performances(board, exact_performance)


def opponents_performance(board: Scoreboard, tie_break: TieBreak) -> list[Breakdown]:
    # 10.4
    return _opponents_mean(board, tournament_performance(board, tie_break))


def opponents_perfect_performance(board: Scoreboard, tie_break: TieBreak) -> list[Breakdown]:
    # 10.5
    return _opponents_mean(board, perfect_performance(board, tie_break))


def own_rating(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    # 10.6
    return [Breakdown(player.rating or board.stand_in) for player in board.players]


def counted_games(games: Iterable[Game]) -> list[tuple[Rating, Game]]:
    """Those played over the board against rated opponents, each with that rating."""
    return [(game.opponent, game) for game in games if game.over_the_board and game.opponent]


def _performances(
    board: Scoreboard, formula: Callable[[Sequence[int], Hundredths], int]
) -> list[Breakdown]:
    found = []
    for own, ratings in zip(board.rounds, board.ratings, strict=True):
        points = points_of(game for game, rating in zip(own, ratings, strict=True) if rating)
        met = [rating for rating in ratings if rating]
        found.append(Breakdown(formula(met, points) if met else None, ratings))
    return found


def _opponents_mean(board: Scoreboard, theirs: Sequence[Breakdown]) -> list[Breakdown]:
    """An opponent met twice counts twice."""
    figures = {place: _whole(each) for place, each in enumerate(theirs)}

    def terms(games: Sequence[Game], ratings: Sequence[int | None]) -> list[int | None]:
        rated = zip(games, ratings, strict=True)
        return [rating and figures[game.opponent_index or 0] for game, rating in rated]

    return list(map(_mean, map(terms, board.rounds, board.ratings)))


def _mean(terms: Sequence[int | None], cut: frozenset[int] = frozenset()) -> Breakdown:
    kept = [term for at, term in enumerate(terms) if term is not None and at not in cut]
    return Breakdown(average_rating(kept) if kept else None, terms, cut=cut)


def _whole(breakdown: Breakdown) -> int | None:
    return None if breakdown.value is None else int(breakdown.value)
