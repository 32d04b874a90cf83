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

_MOST_SAVED = 6  # games that a draw may save from being void under 1.4.2b


def a_win_may_hurt(attempt: Attempt) -> bool:
    """Tell whether a win could void a game (1.4.2b). Otherwise more points are never worse."""
    return any(game.pointless is not False for game in attempt.open_games)


def best_ways(attempt: Attempt) -> Iterator[Attempt]:
    """Yield the best endings: all wins, except for draws that save a game from being void.

    If any results make the norm, one of these endings does.
    """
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
    """Return results with this total that make the norm, if there are any."""
    count = len(attempt.open_games)
    ways = _every_way(count, points) if a_win_may_hurt(attempt) else _kindest_ways(attempt, points)
    return next((way for way in ways if _makes_norm(attempt.played_out(way), title, hopeful)), None)


def whichever_way(attempt: Attempt, title: Title, points: int, *, hopeful: bool) -> bool:
    """Tell whether all results with this total make the norm."""
    if a_win_may_hurt(attempt):
        ways = _every_way(len(attempt.open_games), points)
    elif by_total_alone(attempt, title, points, hopeful=hopeful):
        return True
    else:
        ways = _harshest_ways(attempt, points)
    return all(_makes_norm(attempt.played_out(way), title, hopeful) for way in ways)


def by_total_alone(attempt: Attempt, title: Title, points: int, *, hopeful: bool) -> bool:
    """Tell whether the norm is made with every open game counted, or with them all lost."""
    count = len(attempt.open_games)
    all_counted = attempt.played_out(spread(points, count), must_count=True)
    all_lost = attempt.played_out(spread(0, count))
    return _makes_norm(all_counted, title, hopeful) or _makes_norm(all_lost, title, hopeful)


def _makes_norm(attempt: Attempt, title: Title, hopeful: bool) -> bool:
    return find_choice(attempt, title, hopeful=hopeful) is not None


def _every_way(count: int, points: int) -> Iterator[Way]:
    return (way for way in product(Score, repeat=count) if sum(way) == points)


def _kindest_ways(attempt: Attempt, points: int) -> Iterator[Way]:
    """Yield the results with this total that are likeliest to make the norm.

    They have wins in the games that might be left out, and the other points as early as possible.
    """
    count = len(attempt.open_games)
    spare = max(0, min(len(attempt.games) - attempt.least_games, points // Score.WIN))
    rest = spread(points - Score.WIN * spare, count - spare)
    return (_with_wins(wins, rest) for wins in combinations(range(count), spare))


def _harshest_ways(attempt: Attempt, points: int) -> Iterator[Way]:
    """Yield the results with this total that are likeliest to miss the norm.

    They have the fewest wins. Where late games can be cut off, results with losses before wins are
    yielded too.
    """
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


# With more open games than this, the opponents needed are found with every open game counted.
MOST_LEFT_TO_CHANCE = 3


class OpponentsNeeded(NamedTuple):
    """Opponents who are enough for a norm, however the points come.

    The opponents who must have a title or a new federation are taken to be met first.
    """

    rating: int  # the least that each opponent must have
    required_titles: int  # how many hold a title that the norm requires
    title_holders: int  # how many hold any title that counts, the required ones included
    outsiders: int  # how many come from a federation that is not in `not_from`, each from another
    not_from: tuple[str, ...]


def demands(attempt: Attempt, title: Title, points: int, *, hopeful: bool) -> list[OpponentsNeeded]:
    """Return the kinds of opponents with which these points make the norm, lowest rating first.

    A higher rating may make up for a title or a federation.
    """
    count = len(attempt.best_opponents)
    highest = max(opponent.rating for opponent in attempt.best_opponents)
    listed = {attempt.federation, *(game.federation for game in attempt.games if game.known)}
    met = tuple(sorted(each for each in listed if each and each != FIDE_FLAG))
    exact = len(attempt.open_games) <= MOST_LEFT_TO_CHANCE or a_win_may_hurt(attempt)
    makes = whichever_way if exact else by_total_alone

    @cache
    def suffices_with(demand: OpponentsNeeded, rest_from: str) -> bool:
        opponents = [_opponent(place, demand, rest_from) for place in range(count)]
        return makes(attempt.against(opponents), title, points, hopeful=hopeful)

    def suffices(demand: OpponentsNeeded) -> bool:
        anywhere = (new_federation(count), *(met if demand.outsiders < count else ()))
        return all(suffices_with(demand, federation) for federation in anywhere)

    def lower_rating(demand: OpponentsNeeded) -> OpponentsNeeded:
        rating = _lowest(UNRATED, demand.rating, lambda n: suffices(demand._replace(rating=n)))
        return demand._replace(rating=rating)

    def fewer_titles(demand: OpponentsNeeded) -> OpponentsNeeded:
        required = _lowest(0, count, lambda n: suffices(demand._replace(required_titles=n)))
        fewer = demand._replace(required_titles=required)
        holders = _lowest(required, count, lambda n: suffices(fewer._replace(title_holders=n)))
        return fewer._replace(title_holders=holders)

    def fewer_outsiders(demand: OpponentsNeeded) -> OpponentsNeeded:
        outsiders = _lowest(0, count, lambda n: suffices(demand._replace(outsiders=n)))
        return demand._replace(outsiders=outsiders)

    def with_exclusions(demand: OpponentsNeeded) -> OpponentsNeeded:
        barred = (each for each in met if not suffices_with(demand._replace(outsiders=0), each))
        return demand._replace(not_from=tuple(barred) if demand.outsiders else ())

    utmost = OpponentsNeeded(max(highest, UNRATED), count, count, count, ())
    if not suffices(utmost):
        return []
    options = [fewer_outsiders(fewer_titles(lower_rating(utmost)))]
    if count == 1:
        options.append(fewer_outsiders(lower_rating(fewer_titles(utmost))))
        options.append(fewer_titles(lower_rating(fewer_outsiders(utmost))))
    return sorted({with_exclusions(demand) for demand in options})


def _opponent(place: int, demand: OpponentsNeeded, rest_from: str) -> Opponent:
    title = "GM" if place < demand.required_titles else "FM"
    federation = new_federation(place) if place < demand.outsiders else rest_from
    return Opponent(demand.rating, title if place < demand.title_holders else None, federation)


def _lowest(least: int, enough: int, suffices: Callable[[int], bool]) -> int:
    """Return the lowest number from `least` to `enough` that suffices."""
    return least + bisect_left(range(least, enough), True, key=suffices)
