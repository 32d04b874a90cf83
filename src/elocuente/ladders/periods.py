"""Calendar periods, numbered so that a difference of numbers is a count of periods."""

import calendar
import datetime
from functools import lru_cache

from elocuente.core.months import Month
from elocuente.systems.settings import DAY, MONTH, QUARTER, WEEK, YEAR, Ago

_DAYS = {DAY: 1, WEEK: 7}  # ordinal 1 is a Monday
_MONTHS = {MONTH: 1, QUARTER: 3, YEAR: 12}


@lru_cache(maxsize=64)
def period_number(day: int, period: str) -> int:
    if period in _DAYS:
        return (day - 1) // _DAYS[period]
    date = datetime.date.fromordinal(day)
    return (12 * date.year + date.month - 1) // _MONTHS[period]


def period_start(day: int, period: str) -> datetime.date:
    number = period_number(day, period)
    if period in _DAYS:
        return datetime.date.fromordinal(number * _DAYS[period] + 1)
    year, month = divmod(number * _MONTHS[period], 12)
    return datetime.date(year, month + 1, 1)


def day_of(when: datetime.date | Ago | None, today: datetime.date) -> datetime.date | None:
    if not isinstance(when, Ago):
        return when
    month = max(Month.of(today).after(-when.months), Month.of(datetime.date.min))
    day = min(today.day, calendar.monthrange(*month)[1])
    ordinal = datetime.date(*month, day).toordinal() - when.days
    return datetime.date.fromordinal(max(ordinal, 1))
