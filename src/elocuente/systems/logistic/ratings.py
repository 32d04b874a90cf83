"""The textbook Elo formulas, and the table of ratings that ladders and `Pool` both update."""

import math
from collections.abc import Iterable, MutableSequence, Sequence
from functools import lru_cache
from itertools import chain, combinations
from math import fsum, log, tanh

from elocuente.core.games import Score
from elocuente.core.matches import Places, score_between
from elocuente.systems.settings import DEFAULT_K, Member, Settings

SCALE = 400
# Past this the expected score is 0 or 1 to the last bit, and the power would overflow.
_WIDEST_EXPONENT = 300


def expected_score(rating: float, opponent: float) -> float:
    return 1 / (1 + math.pow(10, min((opponent - rating) / SCALE, _WIDEST_EXPONENT)))


def change(rating: float, opponent: float, score: Score, k: float) -> float:
    return k * (score / 100 - expected_score(rating, opponent))


def rounded_rating(rating: float, total_change: float) -> int:
    # From a whole rating a loss of x.5 rounds down, as under FIDE, so the two can be compared.
    if rating == int(rating) and total_change < 0:
        return int(rating) - math.floor(0.5 - total_change)
    return math.floor(rating + total_change + 0.5)


def performance(average: float, points: int, games: int) -> int | None:
    """Return the rating that expects these points (in hundredths), or None at 0 % and 100 %."""
    dropped = 100 * games - points
    if points == 0 or dropped == 0:
        return None
    return math.floor(average + SCALE * math.log10(points / dropped) + 0.5)


def linear_performance(total_ratings: float, points: int, games: int) -> int:
    """Return the performance by the rule of 400: the opponent + 400 for a win, − 400 for a loss."""
    wins_less_losses = (2 * points - 100 * games) // 100
    return math.floor((total_ratings + SCALE * wins_less_losses) / games + 0.5)


# 1 / (1 + 10^(−gap/400)) is (1 + tanh(gap × SLOPE)) / 2, which is quicker and cannot overflow.
SLOPE = log(10) / SCALE / 2
# Indexed by a score in hundredths: 1 for a win, 0 for a draw and −1 for a loss.
LEADS = tuple(score / 50 - 1 for score in range(101))
_FEW_SIDES = 8  # With this many sides or fewer the same places recur, so their meetings are cached.

Sides = Sequence[Sequence[int]]  # the players' numbers on each side


def surplus_of(rating: float, opponent: float, lead: float) -> float:
    """Return the score less the expected score. The change is K times this."""
    return (lead - tanh(SLOPE * (rating - opponent))) / 2


def surpluses_of(ratings: Sequence[float], places: Places) -> list[float]:
    """Return each side's surplus. Every pair of sides is a game that weighs 1 / (N − 1)."""
    terms: list[list[float]] = [[] for _ in ratings]
    for one, other, lead in (_cached_meetings if len(places) <= _FEW_SIDES else _meetings)(places):
        twice = lead - tanh(SLOPE * (ratings[one] - ratings[other]))  # as in `surplus_of`
        terms[one].append(twice)
        terms[other].append(-twice)
    # An exact sum, so that not even the last digit depends on the order of the seats.
    weight = 2 * (len(ratings) - 1)
    return [fsum(each) / weight for each in terms]


def _meetings(places: Places) -> list[tuple[int, int, float]]:
    """Return the seats of each pair of sides that meet, with the first one's lead."""
    pairs = combinations(range(len(places)), 2)
    scores = ((one, other, score_between(places[one], places[other])) for one, other in pairs)
    return [(one, other, LEADS[score]) for one, other, score in scores if score is not None]


_cached_meetings = lru_cache(maxsize=1 << 10)(_meetings)


def chances_of_first(ratings: Sequence[float]) -> list[float]:
    """Return each side's share of the sum of 10^(R/400). For two, that is the expected score."""
    best = max(ratings)
    weights = [10 ** ((each - best) / SCALE) for each in ratings]
    total = fsum(weights)
    return [each / total for each in weights]


class EloRatings:
    """Everyone's rating, with players numbered as they join. Nothing is rounded, so no point leaks.

    The caller passes an empty `ratings` to keep them in: a list is quicker for one match, and an
    array for many.
    """

    def __init__(self, settings: Settings, ratings: MutableSequence[float]) -> None:
        self.settings = settings
        self.usual_k = DEFAULT_K if settings.k is None else settings.k
        self.ratings = ratings
        self.own_ks: dict[int, float] = {}
        self.played: list[int] = []  # each player's games, counted only for a K schedule

    def join(self, members: Sequence[Member]) -> None:
        numbered = enumerate(members, len(self.ratings))
        self.own_ks |= {player: each.status.k for player, each in numbered if each.status.k}
        self.ratings.extend(map(float, map(self.settings.start_of, members)))
        if self.settings.k_schedule:
            self.played += (each.experience for each in members)

    def k(self, player: int) -> float:
        if player in self.own_ks:
            return self.own_ks[player]
        for rule in self.settings.k_schedule:
            if rule.applies(self.ratings[player], self.played[player]):
                return rule.k
        return self.usual_k

    def mean(self, side: Sequence[int]) -> float:
        """Return a side's strength, which is the mean of its players' ratings."""
        if len(side) == 1:
            return self.ratings[side[0]]
        return fsum([self.ratings[player] for player in side]) / len(side)

    def rate_match(self, sides: Sides, places: Places) -> list[float]:
        """Return each player's change. They all get the whole of their side's surplus."""
        surpluses = surpluses_of([*map(self.mean, sides)], places)
        shared = [surplus for side, surplus in zip(sides, surpluses, strict=True) for _ in side]
        return self.move([*chain(*sides)], shared)

    def move(self, players: Sequence[int], surpluses: Iterable[float]) -> list[float]:
        """Give each player K times their surplus, and return those changes."""
        ratings, played, changes = self.ratings, self.played, []
        k = None if self.own_ks or played else self.usual_k
        for player, surplus in zip(players, surpluses, strict=False):
            changes.append(change := (k or self.k(player)) * surplus)
            ratings[player] += change
            if played:
                played[player] += 1
        return changes

    def rate_game(self, one: int, other: int, lead: float) -> Sequence[float]:
        """Rate a game between two players, as `rate_match` would but faster."""
        ratings = self.ratings
        own, theirs = ratings[one], ratings[other]
        surplus = (lead - tanh(SLOPE * (own - theirs))) / 2  # `surplus_of`, without the call
        if self.own_ks or self.played:
            return self.move((one, other), (surplus, -surplus))
        change = self.usual_k * surplus
        ratings[one], ratings[other] = own + change, theirs - change
        return change, -change

    def take_back(self, players: Iterable[int], ratings: Iterable[float]) -> None:
        """Undo these players' last match, given the ratings that they brought to it."""
        for player, rating in zip(players, ratings, strict=True):
            self.ratings[player] = rating
            if self.played:
                self.played[player] -= 1
