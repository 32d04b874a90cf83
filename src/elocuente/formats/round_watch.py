"""Warns of a name with two opponents in one round: often a placeholder, taken for a player."""

from elocuente.core.reasons import Note
from elocuente.core.text import quoted
from elocuente.core.tournaments import Pairing
from elocuente.formats import texts

MOST_WATCHED = 20_000  # games: a larger file is streamed, and must not be held
_MOST_NAMED = 3


class RoundWatch:
    def __init__(self, notes: list[Note]) -> None:
        self._notes = notes
        self._met: dict[object, tuple[str, int]] = {}
        self._named: set[str] = set()
        self.left = MOST_WATCHED

    def see(self, game: Pairing) -> None:
        self.left -= 1
        if game.round is None or not game.black:
            return
        white, black = game.players
        for player, opponent in ((white, black), (black, white)):
            seat = game.event, game.date, game.round, game.rate, player
            first, line = self._met.setdefault(seat, (opponent.name, game.line))
            if first != opponent.name and player.name not in self._named:
                self._named.add(player.name)
                if len(self._named) <= _MOST_NAMED:
                    name = quoted(player.name)
                    self._notes.append(
                        texts.opponents_in_one_round(name, game.round, game.line, line)
                    )
