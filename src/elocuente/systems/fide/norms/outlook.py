"""What a score in the open games does for a norm. Points are in hundredths.

It matters how the points come: only a win can be left out, and only late games can be cut off.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from elocuente.core.games import Score
from elocuente.systems.fide.norms.attempt import Attempt
from elocuente.systems.fide.norms.choices import find_choice
from elocuente.systems.fide.norms.requirements import Title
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
