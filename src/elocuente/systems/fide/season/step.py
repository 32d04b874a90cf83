"""From one list to the next: the rating, and then K."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from elocuente.core.games import Event, KFactor, Rate, Rating, Status
from elocuente.core.months import Month
from elocuente.core.numbers import divide_half_up
from elocuente.core.reasons import Note, note
from elocuente.systems.fide import k_factor
from elocuente.systems.fide.editions import MAR_2024, Edition, edition_on
from elocuente.systems.fide.first_rating import FirstRating, first_rating, still_needed
from elocuente.systems.fide.k_factor import NEWCOMER_K, TOP_K, USUAL_K, DerivedK, derive_k
from elocuente.systems.fide.lists import ScheduledEvent, game_months
from elocuente.systems.fide.period import Period, PeriodEvent, rate_period
from elocuente.systems.system import EventToRate

# Once, on this list, ratings under 2000 rose by two fifths of what they lacked.
RISE_MONTH, _RISE_UP_TO = Month.of(MAR_2024.starts), 2000
# Once, on this list, a rapid or blitz rating rose to within 100 of the standard one.
_LIFT_MONTH, _LIFT_WITHIN = Month(2022, 10), 100


@note("""On the list of March 2024, ratings under 2000 rose once by 0.4 × (2000 − rating): here,
    {points:+}.""")
def season_rise(points: int) -> None: ...
@note("""On the list of October 2022, rapid and blitz ratings rose once to within 100 of the
    standard one: here, {points:+}.""")
def season_lift(points: int) -> None: ...


class Calculation(NamedTuple):
    """What the events that a list rates make of the list before it."""

    rating: Rating | None
    period: Period | None = None
    first: FirstRating | None = None
    pool: tuple[PeriodEvent, ...] = ()
    rise: Note | None = None  # the note on a one-off rise that FIDE gave on this list


class PlayedEvent(NamedTuple):
    """An event with the rating and K that it is played from, which are None if unrated."""

    scheduled: ScheduledEvent
    rating: Rating | None
    k: KFactor | None
    stands_in: bool = False  # The player's standard rating stands in for a missing one.


class MonthlyList(NamedTuple):
    """A player on one month's list, with all that the later ones depend on."""

    rate: Rate
    month: Month
    born: int | None
    status: Status
    calculation: Calculation  # our own result; `status` may have a rating that was given instead
    events: Sequence[PlayedEvent] = ()  # the events that this list rates, in order
    listing: Status | None = None  # what was given of this list
    seen: int = 0  # the games rated since the season began

    @property
    def edition(self) -> Edition:
        return edition_on(self.month.first_day, self.rate)

    @property
    def derived_k(self) -> DerivedK:
        rating, _, games, peak, *_ = self.status
        year, edition = self.month.year, self.edition
        return derive_k(rating or Rating(0), year, edition, born=self.born, games=games, peak=peak)

    @property
    def entries(self) -> list[EventToRate]:
        return [
            EventToRate(
                played.scheduled.event,
                played.rating or 0,
                played.scheduled.start,
                self.rate,
                played.k,
            )
            for played in self.events
        ]

    def having(self, **facts: Any) -> "MonthlyList":
        return self._replace(status=self.status._replace(**facts))


def calculate(
    before: MonthlyList,
    stages: Sequence[PeriodEvent],
    stand_in: Rating | None = None,
    standard: Rating | None = None,
) -> Calculation:
    """Calculate the rating that these events give on the list after `before`.

    `stand_in` is the standard rating that a player with none at this rate has played from.
    `standard` is the standard rating on the new list.
    """
    old_rating, month = before.status.rating, before.month.after()
    if (base := old_rating or stand_in) is None:
        pool = (*before.calculation.pool, *stages)
        # A first rating that was due on the last list, and was not on it, is still due.
        first = first_rating(pool) if stages or (pool and before.calculation.rating) else None
        rating = first and first.progress.new_rating
        calculation = Calculation(
            Rating(rating) if rating else None, first=first, pool=still_needed(pool)
        )
    elif stages:
        period = rate_period(base, before.status.k or NEWCOMER_K, stages)
        calculation = Calculation(
            Rating(base + period.points) if old_rating or period.counted else None, period
        )
    else:
        calculation = Calculation(base)
    if calculation.rating is None:
        return calculation
    rating, rise = calculation.rating, None
    if month == RISE_MONTH and (points := rise_of(rating)):
        rating, rise = rating + points, season_rise(points)
    elif month == _LIFT_MONTH and (points := (standard or 0) - _LIFT_WITHIN - rating) > 0:
        rating, rise = rating + points, season_lift(points)
    # 7.2.1. A rating that was already under the floor is not FIDE's, and is followed all the same.
    is_under = rating < edition_on(month.first_day, before.rate).floor
    drops = is_under and (base is None or base >= before.edition.floor)
    return calculation._replace(rating=None if drops else Rating(rating), rise=rise)


def next_list(
    before: MonthlyList, calculation: Calculation, rating: Rating | None, games: int | None = None
) -> MonthlyList:
    """Return the list after `before`, with its count of games, its peak and its K.

    `rating` is the calculated rating or one that replaces it. `games` is the published count of the
    list's games, if known.
    """
    old = before.status
    now = MonthlyList(before.rate, before.month.after(), before.born, old, calculation)
    if rating is None:  # 7.2.1: a player who loses their rating starts again as unrated.
        return now if old.rating is None else now._replace(status=Status(games=0))
    if games is None and calculation.period:
        games = calculation.period.counted
    elif games is None:
        games = first_rating(calculation.pool).progress.game_count if calculation.pool else 0
    total = None if old.games is None else old.games + games
    status = Status(rating, None, total, max(rating, old.peak or rating))
    now = now._replace(status=status, seen=before.seen + games)
    return now.having(k=old.k if _keeps_k(before, now) else now.derived_k.k)


def _keeps_k(before: MonthlyList, now: MonthlyList) -> bool:
    """Tell whether the last list's K still holds (8.3.3).

    A K that was given or published reflects facts that we lack, so it holds until one of the limits
    is crossed.
    """
    _, k, games, peak, *_ = before.status
    if k is None or (k != TOP_K and before.derived_k.k != now.derived_k.k):
        return False
    if k != NEWCOMER_K or now.derived_k.k != USUAL_K:
        return True
    passes_2300 = (peak or 0) < k_factor.JUNIOR_RATING <= (now.status.peak or 0)
    is_newcomer = before.born is not None and games is None
    return not (passes_2300 or (is_newcomer and now.seen >= k_factor.NEWCOMER_GAMES))


def rise_of(rating: int) -> int:
    """Return what the list of March 2024 added to a rating."""
    return divide_half_up(2 * max(_RISE_UP_TO - rating, 0), 5)


def with_opponents_risen(event: Event) -> Event:
    """Add the rise of March 2024 to the opponents' ratings in a long event's later games.

    A file with one rating for each player has the ratings of the start, before the rise.
    """
    months = game_months(event) if event.days and Month.of(event.days[0]) < RISE_MONTH else []
    if not any(month and month >= RISE_MONTH for month in months):
        return event
    games = (
        replace(game, opponent=Rating(game.opponent + rise_of(game.opponent)))
        if game.opponent and not game.own_rating and month and month >= RISE_MONTH
        else game
        for game, month in zip(event.games, months, strict=True)
    )
    return replace(event, games=tuple(games))
