"""The scores that would take a player to a rating, in events at their usual level."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from elocuente.core.games import Game, Rating
from elocuente.core.numbers import as_points
from elocuente.systems.chances import odds, total_chances
from elocuente.systems.fide.period import Stage
from elocuente.systems.fide.season.step import OnList, calculate, next_list
from elocuente.systems.fide.targets import spread, totals

ROUNDS = 9
_EVENTS = (1, 2, 4, 8, 12, 24)


@dataclass(frozen=True, slots=True)
class Plan:
    events: int  # one on each list
    games: int  # in each event
    points: Decimal  # the fewest, in each event
    chance: float | None  # of at least those points, where one event is enough


def plans(player: OnList, opposition: Rating, target: int) -> Iterator[Plan]:
    """From the quickest on, each with a lower score than the last."""
    scores = list(totals(ROUNDS))
    for events in _EVENTS:
        reaching = (s for s in scores if _rating_after(player, opposition, s, events) >= target)
        if (points := next(reaching, None)) is None:
            continue
        scores, chance = scores[: scores.index(points)], None
        if events == 1 and player.rating is not None:
            by_total = total_chances([odds(player.rating, opposition, None, player.rate)] * ROUNDS)
            chance = min(sum(each for total, each in by_total.items() if total >= points), 1)
        yield Plan(events, ROUNDS, as_points(points), chance)


def _rating_after(player: OnList, opposition: Rating, points: int, events: int) -> int:
    games = [Game(opposition, score) for score in spread(points, ROUNDS)]
    for _ in range(events):
        start, rating = player.month.first_day, player.rating or Rating(0)
        done = calculate(player, [Stage(games, start, player.edition, rating)], None)
        player = next_list(player, done, done.rating)
    return player.rating or 0
