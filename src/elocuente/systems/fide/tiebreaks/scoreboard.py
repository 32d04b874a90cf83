"""Everyone's rounds, in the shape that the tie-breaks take. Points are in hundredths."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

from elocuente.core.games import Game, Rating, RoundKind, Score
from elocuente.core.tournaments import Player, Scoring, TieBreak

ABSENCE = Game(None, Score.LOSS, RoundKind.BYE)


class Breakdown(NamedTuple):
    """One player's value of one tie-break, and what each round gave to it."""

    value: Fraction | int | None
    terms: Sequence[int | None] = ()  # None for a round that takes no part
    unit: int = 1  # what the terms are divided by
    cut: frozenset[int] = frozenset()  # the indexes of the terms that are left out

    @classmethod
    def total(
        cls, terms: Sequence[int | None], unit: int = 1, cut: frozenset[int] = frozenset()
    ) -> "Breakdown":
        kept = [term for index, term in enumerate(terms) if term and index not in cut]
        return cls(Fraction(sum(kept), unit), terms, unit, cut)


@dataclass(frozen=True)
class Scoreboard:
    players: Sequence[Player]
    rounds: Sequence[Sequence[Game]]  # by player, with a game for every round of the event
    scoring: Scoring
    round_robin: bool
    stand_in: Rating | None = None  # the rating that an unrated player counts as
    adjusted: bool = False  # The arbiter gave or took points, which only the file's totals show.

    @property
    def round_count(self) -> int:
        return len(self.rounds[0])

    @cached_property
    def points(self) -> list[list[int]]:
        worth = cache(self.scoring.points)
        return [[worth(game.kind, game.score) for game in games] for games in self.rounds]

    @cached_property
    def totals(self) -> list[int]:
        return [sum(round_points) for round_points in self.points]

    @cached_property
    def scores(self) -> list[int]:
        """Return the totals that players are ranked by, with any adjustments by the arbiter."""
        return [
            total + (self._adjustment(player) if self.adjusted else 0)
            for total, player in zip(self.totals, self.players, strict=True)
        ]

    def _adjustment(self, player: Player) -> int:
        earned = sum(self.scoring.points(game.kind, game.score) for game in player.games)
        return 0 if player.printed_points is None else int(100 * player.printed_points) - earned

    @cached_property
    def ratings(self) -> list[list[int | None]]:
        """Return each player's opponents' ratings in games played, with `stand_in` if unrated."""
        # In a long event a game may show a later rating, but the first is the one that counts.
        first = {index: player.rating for index, player in enumerate(self.players)} | {None: None}
        return [
            [
                first[game.opponent_index] or self.stand_in if game.over_the_board else None
                for game in games
            ]
            for games in self.rounds
        ]

    def with_last_round_drawn(self) -> "Scoreboard":
        """Return the scoreboard with the last round drawn, forfeits too but not byes (8.3)."""

        def drawn(game: Game) -> Game:
            is_bye = game.opponent_index is None
            return game if is_bye else replace(game, score=Score.DRAW, kind=RoundKind.PLAYED)

        return replace(
            self, rounds=[[*games[:-1], *map(drawn, games[-1:])] for games in self.rounds]
        )


def is_game(game: Game) -> bool:
    """Tell whether the round is a game (15.1). An undecided game is one, with no points so far."""
    return game.opponent_index is not None and game.kind is not RoundKind.FORFEIT


def is_voluntary(game: Game) -> bool:
    """Tell whether the round is a forfeit loss or a requested bye, never a full point (16.1)."""
    return game.kind in (RoundKind.FORFEIT, RoundKind.BYE) and game.score is not Score.WIN


def has_rounds(players: Sequence[Player]) -> bool:
    """Tell whether every game has a round number, and nobody has two games in one round."""
    numbers = ([0, *(game.round or 0 for game in player.games)] for player in players)
    return all(before < after for own in numbers for before, after in pairwise(own))


def rounds_completed(players: Sequence[Player]) -> int:
    """Count the rounds so far. A round with only pairings and byes is not counted."""
    if not has_rounds(players):
        return max(len(player.games) for player in players)
    games = (game for player in players for game in player.games)
    decided = (g for g in games if g.opponent_index is not None and g.kind is not RoundKind.OPEN)
    return max((game.round or 0 for game in decided), default=0)


def rounds_of(players: Sequence[Player], count: int) -> list[list[Game]]:
    """Return `count` rounds for each player, with an absence for any that the player lacks.

    Games without round numbers keep their order.
    """
    if not has_rounds(players):
        return [[*each.games, *[ABSENCE] * (count - len(each.games))] for each in players]
    by_round = ({game.round: game for game in player.games} for player in players)
    return [[games.get(number, ABSENCE) for number in range(1, count + 1)] for games in by_round]


def all_met_equally(players: Sequence[Player]) -> bool:
    """Tell whether every pair met equally often, which is the sign of a round robin."""
    times: set[int] = set()
    for player in players:
        met = Counter(g.opponent_index for g in player.games if g.opponent_index is not None)
        if len(met) < len(players) - 1:
            return False
        times.update(met.values())
    return len(times) == 1


class _Contribution(NamedTuple):
    opponent_score: int
    term: int
    round_index: int


def cut_rounds(
    tie_break: TieBreak,
    scores: Sequence[int | None],
    terms: Sequence[int | None],
    voluntary: Sequence[int] = (),
) -> frozenset[int]:
    """Return the indexes of the rounds that the tie-break cuts.

    `scores` has the opponents' scores, and `terms` what each round adds to the sum.
    """
    if not tie_break.low:
        return frozenset()
    left = sorted(
        _Contribution(score, term, index)
        for index, (score, term) in enumerate(zip(scores, terms, strict=True))
        if score is not None and term is not None
    )
    cut = []
    for _ in range(min(tie_break.low, len(left))):
        least = left[0]
        # 16.5: a voluntarily unplayed round goes in its place, unless that would cut less.
        unplayed = (each for each in left if each.round_index in voluntary)
        least_unplayed = min(unplayed, key=lambda each: each.term, default=least)
        cut.append(least_unplayed if least_unplayed.term >= least.term else least)
        left.remove(cut[-1])
    cut += left[::-1][: tie_break.high]  # 14.3 and 14.4
    return frozenset(each.round_index for each in cut)
