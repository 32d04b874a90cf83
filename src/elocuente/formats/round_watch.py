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
        self._met: dict[object, dict[object, tuple[str, int]]] = {}  # by round, and by player
        self._named: set[str] = set()
        self.left = MOST_WATCHED

    def see(self, game: Pairing) -> None:
        self.left -= 1
        if game.round is None or not game.black:
            return
        round_ = game.event, game.date, game.round, game.rate
        met = self._met.setdefault(round_, {})
        for name, person, opponent in (
            (game.white, game.white_person, game.black),
            (game.black, game.black_person, game.white),
        ):
            first, line = met.setdefault((name, person.fide_id), (opponent, game.line))
            if first != opponent and name not in self._named and len(self._named) < _MOST_NAMED:
                self._named.add(name)
                warning = texts.opponents_in_one_round(quoted(name), game.round, game.line, line)
                self._notes.append(warning)
