"""From one list to the next: the rating, and then K."""

from collections.abc import Sequence
from typing import NamedTuple

from elocuente.core.games import KFactor, Rate, Rating
from elocuente.core.months import Month
from elocuente.core.numbers import divide_half_up
from elocuente.systems.fide import k_factor
from elocuente.systems.fide.editions import MAR_2024, Edition, edition_on
from elocuente.systems.fide.first_rating import FirstRating, first_rating, still_needed
from elocuente.systems.fide.k_factor import NEWCOMER_K, TOP_K, USUAL_K, DerivedK, derive_k
from elocuente.systems.fide.period import Period, Stage, rate_period

# Once, on this list, ratings under 2000 rose by two fifths of what they lacked.
RISE_MONTH, _RISE_UP_TO = Month.of(MAR_2024.starts), 2000


class OnList(NamedTuple):
    """A player on one month's list, with all that the later ones depend on."""

    rate: Rate
    month: Month
    rating: Rating | None
    k: KFactor | None = None
    born: int | None = None
    games: int | None = None  # rated so far, if that is known
    peak: Rating | None = None  # the highest that is known
    seen: int = 0  # the games rated since the season began
    pool: tuple[Stage, ...] = ()  # the events toward a first rating

    @property
    def edition(self) -> Edition:
        return edition_on(self.month.first_day, self.rate)

    @property
    def derived_k(self) -> DerivedK:
        rating, year = self.rating or Rating(0), self.month.year
        return derive_k(
            rating, year, self.edition, born=self.born, games=self.games, peak=self.peak
        )


class Calculation(NamedTuple):
    """What the events that a list rates make of the list before it."""

    rating: Rating | None
    period: Period | None = None
    first: FirstRating | None = None
    pool: tuple[Stage, ...] = ()
    rise: int = 0


def calculate(before: OnList, stages: Sequence[Stage], stand_in: Rating | None) -> Calculation:
    """`stand_in` is the standard rating that a player with none at this rate has played from."""
    base = before.rating or stand_in
    if base is None:
        pool = (*before.pool, *stages)
        first = first_rating(pool) if stages else None
        rating = first and first.progress.new_rating
        done = Calculation(Rating(rating) if rating else None, first=first, pool=still_needed(pool))
    elif stages:
        period = rate_period(base, before.k or NEWCOMER_K, stages)
        is_rated = before.rating or period.counted
        done = Calculation(Rating(base + period.points) if is_rated else None, period)
    else:
        done = Calculation(base)
    if done.rating is None:
        return done
    month = before.month.after()
    rise = rise_of(done.rating) if month == RISE_MONTH else 0
    rating, floor = Rating(done.rating + rise), before._replace(month=month).edition.floor
    # 7.2.1. One that was under the floor already is not FIDE's, and is followed all the same.
    drops = rating < floor and (base is None or base >= before.edition.floor)
    return done._replace(rating=None if drops else rating, rise=rise)


def next_list(
    before: OnList, done: Calculation, rating: Rating | None, games: int | None = None
) -> OnList:
    """`rating` is the calculation's or one that replaces it, and `games` are a published count."""
    month = before.month.after()
    if rating is None:
        if before.rating is not None:  # 7.2.1: they start again as any unrated player.
            return OnList(before.rate, month, None, born=before.born, games=0)
        return before._replace(month=month, pool=done.pool)
    if games is None and done.period:
        games = done.period.counted
    elif games is None:
        games = first_rating(done.pool).progress.game_count if done.pool else 0
    now = before._replace(
        month=month,
        rating=rating,
        games=None if before.games is None else before.games + games,
        peak=max(rating, before.peak or rating),
        seen=before.seen + games,
        pool=(),
    )
    return now._replace(k=before.k if _keeps_k(before, now) else now.derived_k.k)


def _keeps_k(before: OnList, now: OnList) -> bool:
    """8.3.3. A K that was given or published knows facts that we lack, so it holds until one of
    the limits is crossed.
    """
    if before.k is None or (before.k != TOP_K and before.derived_k.k != now.derived_k.k):
        return False
    if before.k != NEWCOMER_K or now.derived_k.k != USUAL_K:
        return True
    passes_2300 = (before.peak or 0) < k_factor.JUNIOR_RATING <= (now.peak or 0)
    is_newcomer = before.born is not None and before.games is None
    return not (passes_2300 or (is_newcomer and now.seen >= k_factor.NEWCOMER_GAMES))


def rise_of(rating: int) -> int:
    """Return what the list of March 2024 added to a rating."""
    return divide_half_up(2 * max(_RISE_UP_TO - rating, 0), 5)
