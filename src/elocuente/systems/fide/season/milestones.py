"""The moments of a season that a player remembers, and the scores that would reach the next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from elocuente.core.games import Game, Hundredths, Rate, Rating
from elocuente.core.numbers import as_points
from elocuente.systems.chances import odds, total_chances
from elocuente.systems.fide.change import whole_points
from elocuente.systems.fide.period import PeriodEvent
from elocuente.systems.fide.season.step import MonthlyList, calculate, next_list
from elocuente.systems.fide.targets import spread, totals
from elocuente.systems.fide.titles import GAMES_BY_RATING, TITLE_RATINGS

_TITLES_BY_RATING = {
    rating: tuple(title for title, needed in TITLE_RATINGS.items() if needed == rating)
    for rating in sorted(TITLE_RATINGS.values())
}


@dataclass(frozen=True, slots=True)
class Milestone:
    kind: str  # first_rating, rating_lost, new_k or title_rating
    month: str  # of the list that has it, or that rates its event
    rating: int | None = None
    k: int | None = None
    titles: tuple[str, ...] = ()  # the titles that ask for this rating
    event: str | None = None  # the event and round in which a title's rating was reached
    round: int | None = None


def milestones(lists: Sequence[MonthlyList]) -> Iterator[Milestone]:
    highest = lists[0].status.peak or 0
    for earlier, later in pairwise(lists):
        before, now, month = earlier.status, later.status, str(later.month)
        if before.rating is None and now.rating is not None:
            yield Milestone("first_rating", month, now.rating, now.k)
        elif before.rating is not None and now.rating is None:
            yield Milestone("rating_lost", month)
        if later.rate is Rate.STANDARD:
            for rating, event, number, _ in _live_ratings(later):
                if rating <= highest:
                    continue
                for needed, titles in _TITLES_BY_RATING.items():
                    if highest < needed <= rating:
                        yield Milestone("title_rating", month, needed, None, titles, event, number)
                highest = rating
        if before.k and now.k and before.k != now.k:
            yield Milestone("new_k", month, now.rating, now.k)


class RatingReached(NamedTuple):
    """A rating that the player has had, with their rated games by then."""

    rating: int
    games: int
    is_career: bool  # `games` counts the whole career, and not only the games that we know.

    def has_played(self, count: int) -> bool | None:
        return True if self.games >= count else False if self.is_career else None


def ratings_reached(lists: Sequence[MonthlyList], least_games: int) -> Iterator[RatingReached]:
    """Yield the peak before the first list, and then the rating on each list and after each game.

    The player had at least `least_games` on the first list.
    """

    def reached_on(monthly: MonthlyList, rating: int, more_games: int = 0) -> RatingReached:
        games = monthly.status.games
        if games is None:
            return RatingReached(rating, least_games + monthly.seen + more_games, is_career=False)
        return RatingReached(rating, games + more_games, is_career=True)

    if lists and (opening := lists[0].status.rating):
        first = lists[0]
        if (peak := first.status.peak) and peak > opening:
            # The peak was reached with no more games than these, and perhaps with far fewer.
            too_few = reached_on(first, peak).has_played(GAMES_BY_RATING) is False
            yield RatingReached(peak, 0, is_career=too_few)
        yield reached_on(first, opening)
    for earlier, later in pairwise(lists):
        *live, _ = _live_ratings(later)
        yield from (reached_on(earlier, rating, count) for rating, _, _, count in live)
        if later.status.rating:
            yield reached_on(later, later.status.rating)


def _live_ratings(monthly: MonthlyList) -> Iterator[tuple[int, str | None, int | None, int]]:
    """Yield the rounded rating after each game on this list, and then the list's own rating.

    Each comes with its event, its round, and the count of the list's games so far.
    """
    count = 0
    if period := monthly.calculation.period:
        change = 0
        for played, rated, k in zip(monthly.events, period.events, period.ks, strict=True):
            event, start, *_ = played.scheduled
            games = zip(event.games, rated.games, strict=True)
            for number, (game, rated_game) in enumerate(games, start=1):
                change += k * rated_game.surplus
                count += rated_game.expected is not None
                rating = period.rating + whole_points(Hundredths(change), period.edition)
                yield rating, event.name or str(start), game.round or number, count
    yield monthly.status.rating or 0, None, None, count


ROUNDS = 9
_EVENT_COUNTS = (1, 2, 4, 8, 12, 24)


@dataclass(frozen=True, slots=True)
class Plan:
    events: int  # one on each list
    games: int  # in each event
    points: Decimal  # the fewest, in each event
    chance: float | None  # of scoring at least those points, if one event is enough


def plans(player: MonthlyList, opposition: Rating, target: int) -> Iterator[Plan]:
    """Yield ways to reach the target, the quickest first, each with a lower score than before."""
    scores = list(totals(ROUNDS))
    for events in _EVENT_COUNTS:
        reaching = (s for s in scores if _rating_after(player, opposition, s, events) >= target)
        if (points := next(reaching, None)) is None:
            continue
        scores, chance = scores[: scores.index(points)], None
        if events == 1 and player.status.rating is not None:
            by_total = total_chances(
                [odds(player.status.rating, opposition, None, player.rate)] * ROUNDS
            )
            chance = min(sum(each for total, each in by_total.items() if total >= points), 1)
        yield Plan(events, ROUNDS, as_points(points), chance)


def _rating_after(player: MonthlyList, opposition: Rating, points: int, events: int) -> int:
    games = [Game(opposition, score) for score in spread(points, ROUNDS)]
    for _ in range(events):
        start, rating = player.month.first_day, player.status.rating or Rating(0)
        calculation = calculate(player, [PeriodEvent(games, start, player.edition, rating)])
        player = next_list(player, calculation, calculation.rating)
    return player.status.rating or 0
