"""The editions of the rating regulations, which is in force, and their rules on playing time."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date

from elocuente.core.games import KFactor, Rate
from elocuente.core.reasons import Note
from elocuente.systems.fide import texts


@dataclass(frozen=True, slots=True)
class Articles:
    unplayed: str
    table: str
    gap: str
    change: str
    k: str
    rounding: str
    floor: str
    first_games: str
    first_zero: str
    first_average: str
    first_rating: str


B02 = Articles(
    unplayed="B.02 5.1",
    table="B.02 8.1.2",
    gap="B.02 8.3.1",
    change="B.02 8.3.2",
    k="B.02 8.3.3",
    rounding="B.02 8.3.4",
    floor="B.02 7.2.1",
    first_games="B.02 7.1.4",
    first_zero="B.02 8.2.1",
    first_average="B.02 8.2.2",
    first_rating="B.02 8.2.3",
)
RAPID_AND_BLITZ = Articles(
    unplayed="R&B 4.1",
    table="R&B 7.1.2",
    gap="R&B 7.3.1",
    change="R&B 7.3.2",
    k="R&B 7.3.3",
    rounding="R&B 7.3.4",
    floor="R&B 6.2.1",
    first_games="R&B 6.1.4",
    first_zero="R&B 7.2.2",
    first_average="R&B 7.2.3",
    first_rating="R&B 7.2.4",
)
STANDARD_RATING_STANDS_IN = "R&B 7.2.1"
GAP_CAP = 400


@dataclass(frozen=True, slots=True)
class Edition:
    starts: date
    articles: Articles
    floor: int  # 7.2.1
    one_cap_per_event: bool  # 8.3.1: only the favourite's widest gap is capped
    first_rating_adds_draws: bool  # 8.2.2, with the maximum of 8.2.3
    uncapped_from: int | None = None  # 8.3.1: the player's own rating
    wide_gaps_unrated_above: int | None = None  # R&B 7.3.1: either player's rating
    k_for_all: KFactor | None = None
    gap_cap: int = GAP_CAP  # 8.3.1: a wider gap counts as this
    limits_k: bool = True  # 8.3.3: the 700 rule
    halves_go_up: bool = False  # 8.3.4: negative halves too, so that -0.5 rounds to 0


JUL_2014 = Edition(
    date(2014, 7, 1),
    B02,
    floor=1000,
    one_cap_per_event=False,
    first_rating_adds_draws=False,
    limits_k=False,
    halves_go_up=True,
)
JUL_2017 = replace(JUL_2014, starts=date(2017, 7, 1), limits_k=True)
AUG_2018 = replace(JUL_2017, starts=date(2018, 8, 1), halves_go_up=False)
JAN_2022 = replace(AUG_2018, starts=date(2022, 1, 1), one_cap_per_event=True)
MAR_2024 = Edition(
    date(2024, 3, 1), B02, floor=1400, one_cap_per_event=False, first_rating_adds_draws=True
)
OCT_2025 = replace(MAR_2024, starts=date(2025, 10, 1), uncapped_from=2650)

FAST_JUL_2014 = replace(
    JUL_2014, articles=RAPID_AND_BLITZ, k_for_all=KFactor(20), gap_cap=735, limits_k=True
)
FAST_AUG_2018 = replace(FAST_JUL_2014, starts=AUG_2018.starts, halves_go_up=False)
FAST_JAN_2022 = replace(JAN_2022, articles=RAPID_AND_BLITZ, k_for_all=KFactor(20))
FAST_OCT_2022 = replace(FAST_JAN_2022, starts=date(2022, 10, 1), k_for_all=None)
FAST_MAR_2024 = replace(MAR_2024, articles=RAPID_AND_BLITZ)
FAST_DEC_2024 = replace(FAST_MAR_2024, starts=date(2024, 12, 1), wide_gaps_unrated_above=2600)

_STANDARD = (JUL_2014, JUL_2017, AUG_2018, JAN_2022, MAR_2024, OCT_2025)
_FAST = (FAST_JUL_2014, FAST_AUG_2018, FAST_JAN_2022, FAST_OCT_2022, FAST_MAR_2024, FAST_DEC_2024)
EDITIONS = {Rate.STANDARD: _STANDARD, Rate.RAPID: _FAST, Rate.BLITZ: _FAST}


def edition_on(start: date, rate: Rate) -> Edition:
    # 0.1: the event's start picks the edition. The first one also serves whatever came before it.
    first, *later = EDITIONS[rate]
    return next((edition for edition in reversed(later) if edition.starts <= start), first)


def edition_notes(start: date) -> list[Note]:
    if start < JUL_2014.starts:
        return [texts.before_2014(date=start)]
    return [texts.before_2022()] if start < JAN_2022.starts else []


def floor_notes(ratings: Iterable[float | None], edition: Edition) -> list[Note]:
    """Warn of a rating that FIDE cannot have given, such as a 190 that was meant for 1900."""
    if any(rating and rating < edition.floor for rating in ratings):
        return [texts.ratings_below_floor(edition.floor).citing(edition.articles.floor)]
    return []


# Time controls, and the hours of play in a day.
ARTICLE, FIRST_PERIOD_ARTICLE, BLITZ_ARTICLE = "B.02 1.1", "B.02 1.2", "R&B 1.1.2"
UNEQUAL_ARTICLE, DAY_ARTICLE = "R&B 1.2", "B.02 3.1"
LEAST_FIRST_MOVES = 30
MOST_HOURS_A_DAY = 12  # B.02 3.1 and B.01 1.1.2
BLITZ_OVER_MINUTES = 3
NORM_MINUTES = 120  # B.01 1.1.3
# From 2026, FIDE may approve 45 minutes and 30 seconds a move for a major event.
_APPROVED_FROM, _APPROVED_MINUTES = date(2026, 1, 1), 75


def least_minutes(higher_rating: int) -> int:
    # B.02 1.1
    return 120 if higher_rating >= 2400 else 90 if higher_rating >= 1800 else 60


def hours_of_play(minutes: int, rounds: int) -> int:
    """Return the hours that the rounds last, rounded up. B.02 3.1 counts games of 60 moves."""
    return -(-2 * minutes * rounds // 60)


def may_be_approved(minutes: int, start: date) -> bool:
    return start >= _APPROVED_FROM and minutes >= _APPROVED_MINUTES
