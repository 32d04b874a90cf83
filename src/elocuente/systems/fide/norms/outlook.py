"""What a score in the open games does for a norm. Points are in hundredths.

It matters how the points come: only a win can be left out, and only late games can be cut off.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from elocuente.core.games import Score
from elocuente.systems.fide.federations import FIDE_FLAG, new_federation
from elocuente.systems.fide.norms.attempt import Attempt, Opponent
from elocuente.systems.fide.norms.choices import find_choice
from elocuente.systems.fide.norms.requirements import UNRATED, Title
from elocuente.systems.fide.targets import Way, spread

_MOST_SAVED = 6


def a_win_may_hurt(attempt: Attempt) -> bool:
    """1.4.2b: beating an unrated player can void the game. Otherwise more is never worse."""
    return any(game.pointless is not False for game in attempt.open_games)


def best_ways(attempt: Attempt) -> Iterator[Attempt]:
    """If any results make the norm, one of these does: all wins, bar draws that save a game."""
    games = attempt.open_games
    if not games:
        yield attempt
        return
    yield attempt.played_out([Score.WIN] * len(games))
    # Each such draw costs score and average, so a norm could not bear more than a few.
    risky = [place for place, game in enumerate(games) if game.pointless][:_MOST_SAVED]
    for size in range(1, len(risky) + 1):
        for drawn in combinations(risky, size):
            way = [Score.DRAW if place in drawn else Score.WIN for place in range(len(games))]
            yield attempt.played_out(way)


def some_way(attempt: Attempt, title: Title, points: int, *, hopeful: bool) -> Way | None:
    """Results with this total that make the norm."""
    count = len(attempt.open_games)
    ways = _every_way(count, points) if a_win_may_hurt(attempt) else _kindest(attempt, points)
    return next((way for way in ways if _makes(attempt.played_out(way), title, hopeful)), None)


def whichever_way(attempt: Attempt, title: Title, points: int, *, hopeful: bool) -> bool:
    """Whether all results with this total make the norm."""
    if a_win_may_hurt(attempt):
        ways = _every_way(len(attempt.open_games), points)
    elif by_total_alone(attempt, title, points, hopeful=hopeful):
        return True
    else:
        ways = _harshest(attempt, points)
    return all(_makes(attempt.played_out(way), title, hopeful) for way in ways)


def by_total_alone(attempt: Attempt, title: Title, points: int, *, hopeful: bool) -> bool:
    """Whether the norm is made with every open game counted, or takes no points from them."""
    count = len(attempt.open_games)
    all_counted = attempt.played_out(spread(points, count), must_count=True)
    all_lost = attempt.played_out(spread(0, count))
    return _makes(all_counted, title, hopeful) or _makes(all_lost, title, hopeful)


def _makes(attempt: Attempt, title: Title, hopeful: bool) -> bool:
    return find_choice(attempt, title, hopeful=hopeful) is not None


def _every_way(count: int, points: int) -> Iterator[Way]:
    return (way for way in product(Score, repeat=count) if sum(way) == points)


def _kindest(attempt: Attempt, points: int) -> Iterator[Way]:
    """Wins in the games that might be left out, and the other points as early as they can come."""
    count = len(attempt.open_games)
    spare = max(0, min(len(attempt.games) - attempt.least_games, points // Score.WIN))
    rest = spread(points - Score.WIN * spare, count - spare)
    return (_with_wins(wins, rest) for wins in combinations(range(count), spare))


def _harshest(attempt: Attempt, points: int) -> Iterator[Way]:
    """The fewest wins. Where late games can be cut off, also any with losses before wins."""
    count = len(attempt.open_games)
    halves = points // Score.DRAW
    fewest = max(0, halves - count)
    most = fewest if attempt.fixed_pairings else halves // 2
    for wins in range(fewest, most + 1):
        losses = count - halves + wins
        for decided in combinations(range(count - 1, -1, -1), wins + losses):
            results = dict(zip(decided, [Score.WIN] * wins + [Score.LOSS] * losses, strict=True))
            yield tuple(results.get(place, Score.DRAW) for place in range(count))


def _with_wins(wins: Sequence[int], rest: Way) -> Way:
    others = iter(rest)
    places = range(len(wins) + len(rest))
    return tuple(Score.WIN if place in wins else next(others) for place in places)


# With more open games than this, the demands are those that do with all of them counted.
MOST_LEFT_TO_CHANCE = 3


class OpponentsNeeded(NamedTuple):
    """Enough, however the points come. Those with a title or a federation are the first met."""

    rating: int  # each one's, at least
    required_titles: int  # how many hold a title that the norm requires
    title_holders: int  # how many hold any that counts, those included
    outsiders: int  # how many come from a federation that is not in `not_from`, each from another
    not_from: tuple[str, ...]


def demands(attempt: Attempt, title: Title, points: int, *, hopeful: bool) -> list[OpponentsNeeded]:
    """The one with the lowest rating first. A higher one may spare a title or a federation."""
    count = len(attempt.best_opponents)
    highest = max(opponent.rating for opponent in attempt.best_opponents)
    listed = {attempt.federation, *(game.federation for game in attempt.games if game.known)}
    met = tuple(sorted(each for each in listed if each and each != FIDE_FLAG))
    exact = len(attempt.open_games) <= MOST_LEFT_TO_CHANCE or a_win_may_hurt(attempt)
    makes = whichever_way if exact else by_total_alone

    @cache
    def does_with(demand: OpponentsNeeded, rest_from: str) -> bool:
        opponents = [_opponent(place, demand, rest_from) for place in range(count)]
        return makes(attempt.against(opponents), title, points, hopeful=hopeful)

    def does(demand: OpponentsNeeded) -> bool:
        anywhere = (new_federation(count), *(met if demand.outsiders < count else ()))
        return all(does_with(demand, federation) for federation in anywhere)

    def lower_rating(demand: OpponentsNeeded) -> OpponentsNeeded:
        rating = _lowest(UNRATED, demand.rating, lambda n: does(demand._replace(rating=n)))
        return demand._replace(rating=rating)

    def fewer_titles(demand: OpponentsNeeded) -> OpponentsNeeded:
        required = _lowest(0, count, lambda n: does(demand._replace(required_titles=n)))
        fewer = demand._replace(required_titles=required)
        holders = _lowest(required, count, lambda n: does(fewer._replace(title_holders=n)))
        return fewer._replace(title_holders=holders)

    def fewer_outsiders(demand: OpponentsNeeded) -> OpponentsNeeded:
        outsiders = _lowest(0, count, lambda n: does(demand._replace(outsiders=n)))
        return demand._replace(outsiders=outsiders)

    def with_exclusions(demand: OpponentsNeeded) -> OpponentsNeeded:
        barred = (each for each in met if not does_with(demand._replace(outsiders=0), each))
        return demand._replace(not_from=tuple(barred) if demand.outsiders else ())

    utmost = OpponentsNeeded(max(highest, UNRATED), count, count, count, ())
    if not does(utmost):
        return []
    found = [fewer_outsiders(fewer_titles(lower_rating(utmost)))]
    if count == 1:
        found.append(fewer_outsiders(lower_rating(fewer_titles(utmost))))
        found.append(fewer_titles(lower_rating(fewer_outsiders(utmost))))
    return sorted({with_exclusions(demand) for demand in found})


def _opponent(place: int, demand: OpponentsNeeded, rest_from: str) -> Opponent:
    title = "GM" if place < demand.required_titles else "FM"
    federation = new_federation(place) if place < demand.outsiders else rest_from
    return Opponent(demand.rating, title if place < demand.title_holders else None, federation)


def _lowest(least: int, enough: int, does: Callable[[int], bool]) -> int:
    return least + bisect_left(range(least, enough), True, key=does)
