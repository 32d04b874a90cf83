"""What only the whole tournament shows: its system, and who can still be met."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice, pairwise

from elocuente.core.games import Game, Score, has_open
from elocuente.core.tournaments import Player
from elocuente.systems.fide.norms.attempt import UNKNOWN_TITLE, Opponent
from elocuente.systems.fide.norms.federations import FIDE_FLAG, new_federation
from elocuente.systems.fide.norms.requirements import TITLE_HOLDERS, UNRATED
from elocuente.systems.fide.targets import HIGHEST_OPPONENT

# In a Swiss nearly all pairs are within half a point. With fixed pairings about half are.
_LEVEL_PAIRS_IN_A_SWISS = 0.8
_SPARE_FEDERATIONS = 4


def numbered(games: Sequence[Game]) -> list[tuple[int, Game]]:
    """In order, by their own rounds if those tell them apart, and otherwise by their places."""
    rounds = sorted(game.round or 0 for game in games)
    if all(before < after for before, after in pairwise([0, *rounds])):
        return list(zip(rounds, sorted(games, key=lambda game: game.round or 0), strict=True))
    return list(enumerate(games, start=1))


def has_fixed_pairings(players: Sequence[Player], rounds: int) -> bool | None:
    """From the pairings themselves: a round robin, a Swiss, or neither for certain."""
    if 2 * sum(len(_met(player)) == len(players) - 1 for player in players) > len(players):
        return True
    if 2 * rounds >= len(players):
        return None  # The scores of so small a field are level under any system.
    before = []  # each player's points, by the round that is about to start
    for player in players:
        running = accumulate((game.score or 0 for game in player.games), initial=0)
        before.append({game.round: next(running) for game in player.games})
    level = [
        abs(points[game.round] - before[game.opponent_index].get(game.round, 0)) <= Score.DRAW
        for player, points in zip(players, before, strict=True)
        for game in player.games[2:]
        if game.opponent_index is not None and game.round is not None
    ]
    return False if level and sum(level) >= _LEVEL_PAIRS_IN_A_SWISS * len(level) else None


def meets_again(players: Sequence[Player]) -> bool:
    return any(
        len(_met(player)) < sum(game.opponent_index is not None for game in player.games)
        for player in players
    )


def is_pointless(unrated: Player, besides: int) -> bool | None:
    """1.4.2b, leaving aside the games against one player. None if theirs are not all known."""
    games = [g for g in unrated.games if g.opponent is not None and g.opponent_index != besides]
    if any(game.score for game in games if game.over_the_board):
        return False
    return None if not games or has_open(games) else True


def anyone(count: int) -> tuple[Opponent, ...]:
    """The best opponents imaginable, where the field is not known."""
    return tuple(Opponent(HIGHEST_OPPONENT, "GM", new_federation(n)) for n in range(count))


class Prospects:
    """The best opponents that a field has left, as if one player had the best of everything."""

    def __init__(self, players: Sequence[Player], *, meet_again: bool) -> None:
        self._players, self._meet_again = players, meet_again
        self._by_rating = sorted(range(len(players)), key=lambda i: -(players[i].rating or 0))
        self._by_title = [
            index
            for title in TITLE_HOLDERS
            for index, player in enumerate(players)
            if player.title == title
        ]
        self._shows_titles = any(player.title for player in players)
        self._federations = list(dict.fromkeys(player.federation for player in players))

    def of(self, index: int, count: int) -> tuple[Opponent, ...]:
        if not count:
            return ()
        players = self._players
        gone = {index} if self._meet_again else {index, *_met(players[index])}
        if not self._meet_again and len(players) - len(gone) < count:
            return anyone(count)  # The file cannot be the whole field.
        rating = next((players[i].rating for i in self._by_rating if i not in gone), None)
        holders = islice((i for i in self._by_title if i not in gone), count)
        titles = [players[i].title for i in holders]
        titles += [None if self._shows_titles else UNKNOWN_TITLE] * (count - len(titles))
        federations = self._least_met(players[index])
        return tuple(Opponent(rating or UNRATED, title, next(federations)) for title in titles)

    def _least_met(self, player: Player) -> Iterator[str | None]:
        met = Counter(game.federation for game in player.games)
        del met[None]
        foreign = [each for each in self._federations if each is None or each != player.federation]
        # Beyond these, any other is as good.
        choices = foreign[: len(player.games) + _SPARE_FEDERATIONS] or [player.federation]
        choices.sort(key=lambda each: each in (None, FIDE_FLAG))
        times = 0
        while True:
            yield from (each for each in choices if met[each] <= times)
            times += 1


def _met(player: Player) -> set[int]:
    return {game.opponent_index for game in player.games if game.opponent_index is not None}
