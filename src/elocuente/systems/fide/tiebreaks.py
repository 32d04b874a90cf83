"""The tie-breaks that come from ratings (C.07, article 10)."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from elocuente.core.games import Game, Rating, points_of
from elocuente.core.tournaments import Player
from elocuente.systems.fide.performance import average_rating, exact_performance, table_performance

ARTICLE = "C.07 10"


class TieBreaks(NamedTuple):
    """Each is None for a player who has no game to take it from."""

    aro: int | None = None
    aro_c1: int | None = None
    tpr: int | None = None
    ptp: int | None = None
    apro: int | None = None
    appo: int | None = None


def tie_breaks(players: Sequence[Player], stand_in: Rating | None = None) -> list[TieBreaks]:
    """Games against the unrated are left out, unless the event gives them a `stand_in` rating."""
    counted = [counted_games(player.games, stand_in) for player in players]
    own = [_from_own_games(games) for games in counted]
    results = []
    for games, figures in zip(counted, own, strict=True):
        met = [own[game.opponent_index] for _, game in games if game.opponent_index is not None]
        # 10.4 and 10.5. An opponent met twice counts twice.
        apro, appo = _mean(each.tpr for each in met), _mean(each.ptp for each in met)
        results.append(figures._replace(apro=apro, appo=appo))
    return results


def counted_games(games: Iterable[Game], stand_in: Rating | None = None) -> list[tuple[int, Game]]:
    """Those played over the board, each with the opponent's rating."""
    return [
        (rating, game)
        for game in games
        if game.over_the_board and (rating := game.opponent or stand_in) is not None
    ]


def _from_own_games(games: Sequence[tuple[int, Game]]) -> TieBreaks:
    if not games:
        return TieBreaks()
    opponents = sorted(rating for rating, _ in games)
    points = points_of(game for _, game in games)
    return TieBreaks(
        aro=average_rating(opponents),  # 10.1
        aro_c1=_mean(opponents[1:]),  # 14.1.1: without the lowest
        tpr=table_performance(opponents, points),  # 10.2
        ptp=exact_performance(opponents, points),  # 10.3
    )


def _mean(figures: Iterable[int | None]) -> int | None:
    known = [each for each in figures if each is not None]
    return average_rating(known) if known else None
