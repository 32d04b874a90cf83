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
    cut: frozenset[int] = frozenset()  # the places of those that are left out

    @classmethod
    def total(
        cls, terms: Sequence[int | None], unit: int = 1, cut: frozenset[int] = frozenset()
    ) -> "Breakdown":
        kept = [term for at, term in enumerate(terms) if term and at not in cut]
        return cls(Fraction(sum(kept), unit), terms, unit, cut)


@dataclass(frozen=True)
class Scoreboard:
    players: Sequence[Player]
    rounds: Sequence[Sequence[Game]]  # each player's, one for each round of the event
    scoring: Scoring
    round_robin: bool
    stand_in: Rating | None = None  # the rating of the unrated
    adjusted: bool = False  # The arbiter gave or took points, which only the file's totals show.

    @property
    def round_count(self) -> int:
        return len(self.rounds[0])

    @cached_property
    def points(self) -> list[list[int]]:
        worth = cache(self.scoring.points)
        return [[worth(game.kind, game.score) for game in own] for own in self.rounds]

    @cached_property
    def totals(self) -> list[int]:
        return [sum(own) for own in self.points]

    @cached_property
    def scores(self) -> list[int]:
        """The totals that the players are ranked by."""
        return [
            total + (self._adjustment(player) if self.adjusted else 0)
            for total, player in zip(self.totals, self.players, strict=True)
        ]

    def _adjustment(self, player: Player) -> int:
        earned = sum(self.scoring.points(game.kind, game.score) for game in player.games)
        return 0 if player.printed_points is None else int(100 * player.printed_points) - earned

    @cached_property
    def ratings(self) -> list[list[int | None]]:
        """The opponents', in games played. The unrated count only if the event gives them one."""
        # In a long event a game may show a later rating, but the first is the one that counts.
        first = {at: each.rating for at, each in enumerate(self.players)} | {None: None}
        return [
            [first[g.opponent_index] or self.stand_in if g.over_the_board else None for g in own]
            for own in self.rounds
        ]

    def with_last_round_drawn(self) -> "Scoreboard":
        """8.3. A forfeit becomes a draw too, and a bye stays."""

        def drawn(game: Game) -> Game:
            is_bye = game.opponent_index is None
            return game if is_bye else replace(game, score=Score.DRAW, kind=RoundKind.PLAYED)

        return replace(self, rounds=[[*own[:-1], *map(drawn, own[-1:])] for own in self.rounds])


def is_game(game: Game) -> bool:
    """15.1. One that is not yet decided is a game, with no points so far."""
    return game.opponent_index is not None and game.kind is not RoundKind.FORFEIT


def is_voluntary(game: Game) -> bool:
    """16.1: a forfeit loss, or a bye that was asked for. A full point is only ever given."""
    return game.kind in (RoundKind.FORFEIT, RoundKind.BYE) and game.score is not Score.WIN


def has_rounds(players: Sequence[Player]) -> bool:
    """Whether every game has a round, and nobody has two in one."""
    numbers = ([0, *(game.round or 0 for game in player.games)] for player in players)
    return all(before < after for own in numbers for before, after in pairwise(own))


def rounds_completed(players: Sequence[Player]) -> int:
    """A round that is paired and has no result yet is left out, and so are its byes."""
    if not has_rounds(players):
        return max(len(player.games) for player in players)
    games = (game for player in players for game in player.games)
    decided = (g for g in games if g.opponent_index is not None and g.kind is not RoundKind.OPEN)
    return max((game.round or 0 for game in decided), default=0)


def rounds_of(players: Sequence[Player], count: int) -> list[list[Game]]:
    """A round that a player lacks is an absence. Games with no round keep their order."""
    if not has_rounds(players):
        return [[*p.games, *[ABSENCE] * (count - len(p.games))] for p in players]
    by_round = ({game.round: game for game in player.games} for player in players)
    return [[own.get(number, ABSENCE) for number in range(1, count + 1)] for own in by_round]


def all_met_equally(players: Sequence[Player]) -> bool:
    """The sign of a round robin, where the file does not say."""
    times: set[int] = set()
    for player in players:
        met = Counter(g.opponent_index for g in player.games if g.opponent_index is not None)
        if len(met) < len(players) - 1:
            return False
        times.update(met.values())
    return len(times) == 1


def cut_rounds(
    tie_break: TieBreak,
    scores: Sequence[int | None],
    terms: Sequence[int | None],
    voluntary: Sequence[int] = (),
) -> frozenset[int]:
    """`scores` are the opponents', and `terms` what each round adds to the sum."""
    if not tie_break.low:
        return frozenset()
    left = sorted(
        (score, term, at)
        for at, (score, term) in enumerate(zip(scores, terms, strict=True))
        if score is not None and term is not None
    )
    cut = []
    for _ in range(min(tie_break.low, len(left))):
        least = left[0]
        # 16.5: a voluntarily unplayed round goes in its place, unless that would cut less.
        own = min((e for e in left if e[2] in voluntary), key=lambda e: e[1], default=least)
        cut.append(own if own[1] >= least[1] else least)
        left.remove(cut[-1])
    cut += left[::-1][: tie_break.high]  # 14.3 and 14.4
    return frozenset(at for _, _, at in cut)
