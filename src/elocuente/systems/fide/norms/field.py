"""What only the whole tournament shows: its system, its foreigners, and who can still be met."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice, pairwise
from typing import NamedTuple

from elocuente.core.games import Game, RoundKind, Score, has_open, last_round
from elocuente.core.tournaments import Player, Tournament
from elocuente.systems.fide.federations import (
    BEHIND_FIDE_FLAG,
    FIDE_FLAG,
    NO_FEDERATION,
    new_federation,
)
from elocuente.systems.fide.norms.attempt import UNKNOWN_TITLE, Opponent, agreed
from elocuente.systems.fide.norms.requirements import (
    TITLE_HOLDERS,
    UNRATED,
    USUAL_GAMES,
    WIM,
    EventKind,
    Exemption,
    Title,
)
from elocuente.systems.fide.targets import HIGHEST_OPPONENT

# In a Swiss nearly all pairs are within half a point. With fixed pairings about half are.
_LEVEL_PAIRS_IN_A_SWISS = 0.8
_SPARE_FEDERATIONS = 4
_FEWEST_GAMES = 7  # 1.4.1b
_LISTED_PLAYERS, _LISTED_AVERAGE = 40, 2000  # 1.5.6


def numbered(games: Sequence[Game]) -> list[tuple[int, Game]]:
    """Return the games in order, numbered by their rounds if those differ, or else from 1."""
    rounds = sorted(game.round or 0 for game in games)
    if all(before < after for before, after in pairwise([0, *rounds])):
        return list(zip(rounds, sorted(games, key=lambda game: game.round or 0), strict=True))
    return list(enumerate(games, start=1))


def has_fixed_pairings(players: Sequence[Player], rounds: int) -> bool | None:
    """Tell from the pairings whether they are fixed, as in a round robin, or None if unclear."""
    if 2 * sum(len(_opponents_met(player)) == len(players) - 1 for player in players) > len(
        players
    ):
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


def is_strong_enough(games: Sequence[Game], title: Title) -> bool:
    """Apply a quick test (1.4.1b and 1.4.8a) that nearly every event fails, and no norm does."""
    best = sorted((max(g.opponent or 0, title.floor) for g in games if g.paired), reverse=True)
    least_total = _FEWEST_GAMES * (title.average - 1)
    return len(best) >= _FEWEST_GAMES and sum(best[:_FEWEST_GAMES]) >= least_total


def shown_facts(event: Tournament) -> dict[str, str]:
    """Return what a norm needs to know of the field, since a record keeps one player's games."""
    players, rounds = event.players, max(last_round(each.games) for each in event.players)
    if event.knockout or event.ranking.of_teams:
        return {"event_kind": EventKind.KNOCKOUT} if event.knockout else {}
    fixed = has_fixed_pairings(players, rounds) if event.round_robin is None else event.round_robin
    if fixed:
        twice = meets_again(players)
        return {"event_kind": EventKind.DOUBLE_ROUND_ROBIN if twice else EventKind.ROUND_ROBIN}
    if fixed is None:
        return {}
    facts: dict[str, str] = {"event_kind": EventKind.SWISS}
    if rounds >= (event.planned_rounds or USUAL_GAMES):
        masters = sum(each.title in WIM.required for each in players)
        if masters >= LEAST.masters and is_big_swiss(players, event.host, rounds):
            facts["exemption"] = Exemption.BIG_SWISS
        if _is_listed_swiss(players, rounds):
            facts["listed_event"] = "yes"
    return facts


def _is_listed_swiss(players: Sequence[Player], rounds: int) -> bool:
    """Tell whether a Swiss is large and strong enough for 1.5.6.

    In every round, the best 40 of the players who miss one round at most must average 2000.
    """
    regulars = []
    for player in players:
        attended = {number for number, game in numbered(player.games) if _takes_part(game)}
        if player.rating and len(attended) >= rounds - 1:
            regulars.append((player.rating, attended))
    for number in range(1, rounds + 1):
        present = [rating for rating, attended in regulars if number in attended]
        best = sorted(present, reverse=True)[:_LISTED_PLAYERS]
        if len(best) < _LISTED_PLAYERS or sum(best) < _LISTED_PLAYERS * _LISTED_AVERAGE:
            return False
    return True


def meets_again(players: Sequence[Player]) -> bool:
    return any(
        len(_opponents_met(player)) < sum(game.opponent_index is not None for game in player.games)
        for player in players
    )


def is_pointless(unrated: Player, besides: int) -> bool | None:
    """Tell whether an unrated player scored nothing against rated opponents (1.4.2b).

    Games against the player at index `besides` are left aside. Return None if it is not yet known.
    """
    games = [g for g in unrated.games if g.opponent is not None and g.opponent_index != besides]
    if any(game.score for game in games if game.over_the_board):
        return False
    return None if not games or has_open(games) else True


def anyone(count: int) -> tuple[Opponent, ...]:
    """Return the best opponents imaginable, for when the field is not known."""
    return tuple(Opponent(HIGHEST_OPPONENT, "GM", new_federation(n)) for n in range(count))


class BestOpponents:
    """Finds the best opponents that a player could still meet.

    The best rating, titles and federations left are combined, even if no real player has them all.
    """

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
        gone = {index} if self._meet_again else {index, *_opponents_met(players[index])}
        if not self._meet_again and len(players) - len(gone) < count:
            return anyone(count)  # The file cannot be the whole field.
        rating = next((players[i].rating for i in self._by_rating if i not in gone), None)
        holders = islice((i for i in self._by_title if i not in gone), count)
        titles = [players[i].title for i in holders]
        titles += [None if self._shows_titles else UNKNOWN_TITLE] * (count - len(titles))
        federations = self._least_met(players[index])
        return tuple(Opponent(rating or UNRATED, title, next(federations)) for title in titles)

    def _least_met(self, player: Player) -> Iterator[str | None]:
        """Yield foreign federations without end, starting with those that the player met least."""
        met = Counter(game.federation for game in player.games)
        del met[None]
        foreign = [each for each in self._federations if each is None or each != player.federation]
        # A few more federations than games are enough: any further one would do no better.
        choices = foreign[: len(player.games) + _SPARE_FEDERATIONS] or [player.federation]
        choices.sort(key=lambda each: each in (None, FIDE_FLAG))
        times = 0
        while True:
            yield from (each for each in choices if met[each] <= times)
            times += 1


def _opponents_met(player: Player) -> set[int]:
    return {game.opponent_index for game in player.games if game.opponent_index is not None}


class ForeignField(NamedTuple):
    """The counts of rated players from outside the host federation (1.4.3d)."""

    players: int
    federations: int
    masters: int


LEAST = ForeignField(players=20, federations=3, masters=10)


def is_big_swiss(players: Sequence[Player], host: str | None, paired: int) -> bool | None:
    """Tell whether the rounds paired so far meet 1.4.3d.

    Return None if that depends on who the host is, or on another missing fact.
    """
    hosts = [host] if host else [None, *{player.federation for player in players}]
    rounds = list(_players_by_round(players, paired, hopeful=False))
    sure = all(_is_big(present.without(candidate)) for present in rounds for candidate in hosts)
    hopes = _players_by_round(players, paired, hopeful=True)
    return agreed(sure, sure or all(_is_big(present.without(host)) for present in hopes))


def foreign_field(players: Sequence[Player], host: str, paired: int) -> ForeignField:
    """Return the lowest of each count that the file shows in any round."""
    counts = [each.without(host) for each in _players_by_round(players, paired, hopeful=False)]
    return ForeignField(*map(min, zip(*counts, strict=True))) if counts else ForeignField(0, 0, 0)


class _RoundPlayers(NamedTuple):
    """One round's players, by federation."""

    everyone: Counter[str | None]
    masters: Counter[str | None]

    def without(self, host: str | None) -> ForeignField:
        foreign = {
            federation: count
            for federation, count in self.everyone.items()
            if host is None or federation != host
        }
        # Each player of unknown federation might bring another, and so might two under FID.
        hidden = sum(
            federation not in self.everyone and federation != host
            for federation in BEHIND_FIDE_FLAG
        )
        unseen = foreign.get(None, 0) + min(foreign.get(FIDE_FLAG, 0), hidden)
        federations = len(foreign.keys() - {None, FIDE_FLAG}) + unseen
        masters = sum(self.masters[federation] for federation in foreign)
        return ForeignField(sum(foreign.values()), federations, masters)


def _players_by_round(
    players: Sequence[Player], paired: int, *, hopeful: bool
) -> Iterator[_RoundPlayers]:
    """Yield each round's rated players, among those who miss one round at most.

    A hopeful reading takes in whatever the file does not show, and the players under FID, who are
    foreign if they were Russian or Belarusian.
    """
    all_rated = hopeful and not any(player.rating for player in players)
    all_masters = hopeful and not any(player.title for player in players)
    left_out = (NO_FEDERATION,) if hopeful else (NO_FEDERATION, FIDE_FLAG, None)
    regulars = []
    for player in players:
        if (player.rating or all_rated) and player.federation not in left_out:
            shown = {number: _takes_part(game) for number, game in numbered(player.games)}
            rounds = {n for n in range(1, paired + 1) if shown.get(n, hopeful and bool(shown))}
            if len(rounds) >= paired - 1:
                regulars.append((player, rounds))
    for number in range(1, paired + 1):
        present = [player for player, rounds in regulars if number in rounds]
        masters = (p for p in present if all_masters or p.title in WIM.required)
        yield _RoundPlayers(*(Counter(p.federation for p in group) for group in (present, masters)))


def _takes_part(game: Game) -> bool:
    if game.kind is RoundKind.FORFEIT:
        return game.score is Score.WIN
    return game.kind is not RoundKind.BYE


def _is_big(field: ForeignField) -> bool:
    return all(count >= least for count, least in zip(field, LEAST, strict=True))
