"""Scheveningen and Schiller events, in which a player meets only those of the other teams.

By the Qualification Commission's notice of 2024-01-06, they give no norms, and the games of their
unrated players are not rated, unless FIDE approved the event.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from elocuente.core.games import Game, RoundKind
from elocuente.core.tournaments import Player, Tournament
from elocuente.systems.fide import texts

_SINCE = date(2024, 3, 1)
_SMALLEST_TEAM, _FEWEST_OPPONENTS = 3, 5  # With fewer, a small Swiss may look the same by chance.


def needs_approval(event: Tournament, start: date) -> bool:
    is_shown = event.scheveningen or (event.round_robin is not False and _has_teams(event.players))
    return is_shown and start >= _SINCE


def without_approval(event: Tournament, start: date) -> Tournament:
    """Mark the unrated players' games as not rated, if the notice applies to the event."""
    if all(each.rating for each in event.players) or not needs_approval(event, start):
        return event

    def marked(game: Game) -> Game:
        return replace(game, kind=RoundKind.NOT_RATED) if game.kind is RoundKind.PLAYED else game

    players = (
        player if player.rating else replace(player, games=(*map(marked, player.games),))
        for player in event.players
    )
    return replace(event, players=tuple(players), notes=(*event.notes, texts.system_not_approved()))


def _has_teams(players: Sequence[Player]) -> bool:
    """Tell whether the players form teams, whose members all meet every other team's players."""
    teams = Counter(
        frozenset(game.opponent_index for game in player.games) - {None} for player in players
    )
    return all(
        size >= _SMALLEST_TEAM and len(players) - size == len(met) >= _FEWEST_OPPONENTS
        for met, size in teams.items()
    )
