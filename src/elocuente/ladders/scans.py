"""The passes over every game that standings and checks need. `fast.scans` has their twins."""

from array import array
from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import combinations, pairwise
from typing import NamedTuple

from elocuente.core.games import Score
from elocuente.ladders import fast
from elocuente.ladders.games import TIME_SPAN, UNDATED, GameColumns, Lineups


class Tally(NamedTuple):
    """Each player's totals, as lists that are indexed by the player's number."""

    wins: list[int]
    draws: list[int]
    losses: list[int]
    first: list[int]  # the place of the first game; the number of games, if there is none
    last: list[int]

    def games(self, player: int) -> int:
        return self.wins[player] + self.draws[player] + self.losses[player]

    def playing(self) -> list[int]:
        records = zip(self.wins, self.draws, self.losses, strict=True)
        return [player for player, record in enumerate(records) if any(record)]


class Scans:
    def __init__(self, games: GameColumns, player_count: int) -> None:
        self.games = games
        self.player_count = player_count

    def sort_by_day(self) -> None:
        """Sort the games in place by day, then by time, and else in the order of reading."""
        days: Sequence[int] = self.games.day
        if any(self.games.time):
            days = [day * TIME_SPAN + time for day, time in zip(days, self.games.time, strict=True)]
        if any(later < earlier for earlier, later in pairwise(days)):
            self.games.put_in_order(0, sorted(range(len(days)), key=days.__getitem__))

    def tally(self) -> Tally:
        count, games = self.player_count, self.games
        wins, draws, losses, last = ([0] * count for _ in range(4))
        first = [games.size] * count
        by_score = {Score.WIN.value: wins, Score.DRAW.value: draws, Score.LOSS.value: losses}
        for place, player, score in self._results():
            by_score[score][player] += 1
            last[player] = place
            if first[player] > place:
                first[player] = place
        return Tally(wins, draws, losses, first, last)

    def arrival(self, player: int, tally: Tally) -> int:
        """Return a key that orders players by their first game, whatever their numbers."""
        first = tally.first[player]
        return 2 * first + (first < self.games.size and self.games.white[first] != player)

    def renumber(self, numbers: Sequence[int]) -> None:
        self.player_count = max(numbers) + 1
        for column in (self.games.white, self.games.black):
            column[:] = array(column.typecode, map(numbers.__getitem__, column))

    def groups(self) -> list[int]:
        """Return, for each player, the lowest-numbered player linked to them by games."""
        parents = list(range(self.player_count))

        def root(player: int) -> int:
            while parents[player] != player:
                parents[player] = parents[parents[player]]
                player = parents[player]
            return player

        for white, black in self._pairs():
            if parents[white] != parents[black]:
                one, other = root(white), root(black)
                parents[max(one, other)] = min(one, other)
        return [root(player) for player in range(self.player_count)]

    def linked(self, players: Iterable[int], joined: Iterable[int] = ()) -> list[list[int]]:
        """Return the groups of linked players, largest first. Those `joined` count as linked."""
        roots = self.groups()
        as_one = {roots[player] for player in joined}
        members: dict[int, list[int]] = {}
        for player in players:
            members.setdefault(-1 if roots[player] in as_one else roots[player], []).append(player)
        return sorted(members.values(), key=len, reverse=True)

    def meetings(self, players: Set[int]) -> set[tuple[int, int]]:
        return {(one, other) for one, other in self._pairs() if one in players and other in players}

    def repeats(self) -> list[tuple[int, int]]:
        """Return the places of an earlier game and its repeat, for each game that is repeated."""
        games = self.games
        white, black, score, _, time, round_, mark, *_ = games
        repeats = []
        seen: dict[tuple[int, ...], int] = {}
        today = UNDATED
        for place in self._possible_repeats():
            if games.day[place] != today:
                today, seen = games.day[place], {}
            key = white[place], black[place], score[place], time[place], round_[place], mark[place]
            # Without dates a rematch looks the same, so only a row under its double is suspect.
            if key in seen and (today != UNDATED or seen[key] == place - 1):
                repeats.append((seen[key], place))
            if today == UNDATED:
                seen.clear()
            seen.setdefault(key, place)
        return repeats

    def _pairs(self) -> Iterator[tuple[int, int]]:
        return zip(self.games.white, self.games.black, strict=True)

    def _results(self) -> Iterator[tuple[int, int, int]]:
        """Yield (place, player, score) for each player of each game."""
        for place, (white, black, score) in enumerate(zip(*self.games[:3], strict=True)):
            yield place, white, score
            yield place, black, 100 - score

    def _possible_repeats(self) -> Iterable[int]:
        return range(self.games.size)


class TeamScans(Scans):
    """The scans for teams. Partners count as having met: two people, with linked ratings."""

    def __init__(self, games: GameColumns, player_count: int, lineups: Lineups) -> None:
        super().__init__(games, player_count)
        self.lineups = lineups

    def renumber(self, numbers: Sequence[int]) -> None:
        super().renumber(self.lineups.renumber(numbers))  # Teams' numbers stay negative.

    def _pairs(self) -> Iterator[tuple[int, int]]:
        members = self.lineups.members
        for white, black in set(super()._pairs()):
            yield from combinations((*members(white), *members(black)), 2)

    def _results(self) -> Iterator[tuple[int, int, int]]:
        for place in range(self.games.size):
            placing = self.lineups.placing(self.games, place)
            for seat, side in enumerate(placing.sides):
                yield from ((place, player, placing.result_of(seat)) for player in side)


def scans_of(games: GameColumns, player_count: int, lineups: Lineups | None = None) -> Scans:
    if lineups:
        return TeamScans(games, player_count, lineups)
    if not fast.worth_numpy(games.size):
        return Scans(games, player_count)
    from elocuente.ladders.fast.scans import FastScans

    return FastScans(games, player_count)
