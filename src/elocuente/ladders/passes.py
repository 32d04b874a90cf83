"""Which passes over the games suit a ladder."""

from elocuente.ladders import fast
from elocuente.ladders.games import GameColumns
from elocuente.ladders.lineups import Lineups
from elocuente.ladders.scans import Scans
from elocuente.ladders.teams import TeamScans


def scans_of(games: GameColumns, player_count: int, lineups: Lineups | None = None) -> Scans:
    if lineups:
        return TeamScans(games, player_count, lineups)
    if not fast.worth_numpy(games.size):
        return Scans(games, player_count)
    from elocuente.ladders.fast.scans import FastScans

    return FastScans(games, player_count)
