"""Sides of several players. In the games' columns, such a side has a negative number."""

from collections.abc import Iterable, Sequence, Set

from elocuente.ladders.games import GameColumns, places_by_player


class Lineups:
    def __init__(self) -> None:
        self._members: list[tuple[int, ...]] = []
        self._numbers: dict[tuple[int, ...], int] = {}

    def __len__(self) -> int:
        return len(self._members)

    def number(self, players: Iterable[int]) -> int:
        """The same in any order. A side of one has its player's own."""
        members = tuple(sorted(set(players)))
        if len(members) == 1:
            return members[0]
        if members not in self._numbers:
            self._numbers[members] = ~len(self._members)
            self._members.append(members)
        return self._numbers[members]

    def members(self, side: int) -> tuple[int, ...]:
        return (side,) if side >= 0 else self._members[~side]

    def sides_with(self, players: Set[int]) -> set[int]:
        teams = (side for members, side in self._numbers.items() if not players.isdisjoint(members))
        return {*players, *teams}

    def places_by_member(self, games: GameColumns, places: Iterable[int]) -> dict[int, list[int]]:
        found: dict[int, list[int]] = {}
        for side, own in places_by_player(games, places).items():
            for player in self.members(side):
                found.setdefault(player, []).extend(own)
        return {player: sorted(own) for player, own in found.items()}

    def renumber(self, players: Sequence[int]) -> list[int]:
        """Given each player's new number, every side's: negative ones count from the end."""
        old, self._members, self._numbers = self._members, [], {}
        return [*players, *(self.number(players[each] for each in side) for side in reversed(old))]
