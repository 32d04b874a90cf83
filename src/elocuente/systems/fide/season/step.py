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
# Once, on this one, a rapid or blitz rating rose to within 100 of the standard one.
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
    rise: Note | None = None  # what FIDE added once to everyone


class PlayedEvent(NamedTuple):
    """An event, with the rating and K that it is played from: none, if the player was unrated."""

    placed: ScheduledEvent
    rating: Rating | None
    k: KFactor | None
    stands_in: bool = False  # the rating is their standard one


class MonthlyList(NamedTuple):
    """A player on one month's list, with all that the later ones depend on."""

    rate: Rate
    month: Month
    born: int | None
    status: Status
    calculation: Calculation  # Its rating is ours, which another may have replaced.
    events: Sequence[PlayedEvent] = ()  # those that it rates, in order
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
            EventToRate(e.placed.event, e.rating or 0, e.placed.start, self.rate, e.k)
            for e in self.events
        ]

    def having(self, **facts: Any) -> "MonthlyList":
        return self._replace(status=self.status._replace(**facts))


def calculate(
    before: MonthlyList,
    stages: Sequence[PeriodEvent],
    stand_in: Rating | None = None,
    standard: Rating | None = None,
) -> Calculation:
    """`stand_in` is the standard rating that a player with none at this rate has played from."""
    own, month = before.status.rating, before.month.after()
    if (base := own or stand_in) is None:
        pool = (*before.calculation.pool, *stages)
        # A first rating that was due on the last list, and was not on it, is still due.
        first = first_rating(pool) if stages or (pool and before.calculation.rating) else None
        rating = first and first.progress.new_rating
        done = Calculation(Rating(rating) if rating else None, first=first, pool=still_needed(pool))
    elif stages:
        period = rate_period(base, before.status.k or NEWCOMER_K, stages)
        done = Calculation(Rating(base + period.points) if own or period.counted else None, period)
    else:
        done = Calculation(base)
    if done.rating is None:
        return done
    rating, rise = done.rating, None
    if month == RISE_MONTH and (points := rise_of(rating)):
        rating, rise = rating + points, season_rise(points)
    elif month == _LIFT_MONTH and (points := (standard or 0) - _LIFT_WITHIN - rating) > 0:
        rating, rise = rating + points, season_lift(points)
    # 7.2.1. One that was under the floor already is not FIDE's, and is followed all the same.
    is_under = rating < edition_on(month.first_day, before.rate).floor
    drops = is_under and (base is None or base >= before.edition.floor)
    return done._replace(rating=None if drops else Rating(rating), rise=rise)


def next_list(
    before: MonthlyList, done: Calculation, rating: Rating | None, games: int | None = None
) -> MonthlyList:
    """`rating` is the calculation's or one that replaces it, and `games` are a published count."""
    old = before.status
    now = MonthlyList(before.rate, before.month.after(), before.born, old, done)
    if rating is None:  # 7.2.1: one who has lost their rating starts again as any unrated player.
        return now if old.rating is None else now._replace(status=Status(games=0))
    if games is None and done.period:
        games = done.period.counted
    elif games is None:
        games = first_rating(done.pool).progress.game_count if done.pool else 0
    total = None if old.games is None else old.games + games
    status = Status(rating, None, total, max(rating, old.peak or rating))
    now = now._replace(status=status, seen=before.seen + games)
    return now.having(k=old.k if _keeps_k(before, now) else now.derived_k.k)


def _keeps_k(before: MonthlyList, now: MonthlyList) -> bool:
    """8.3.3. A K that was given or published knows facts that we lack, so it holds until one of
    the limits is crossed.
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
    """A file with one rating for each player has those of the start, before any rise."""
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
