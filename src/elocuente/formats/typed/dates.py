"""Dates as files and people write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from elocuente.core.months import Month
from elocuente.core.reasons import InputError
from elocuente.core.text import as_written, folded, quoted
from elocuente.formats.typed import texts

DAY_FIRST, MONTH_FIRST = "dmy", "mdy"
DATE_ORDERS = (DAY_FIRST, MONTH_FIRST)
DAY_SECONDS = 86_400

_MONTH_NAMES = (
    "january enero janeiro janvier januar gennaio januari",
    "february febrero fevereiro fevrier februar febbraio februari",
    "march marzo marco mars marz maart",
    "april abril avril aprile",
    "may mayo maio mai maggio mei",
    "june junio junho juin juni giugno",
    "july julio julho juillet juli luglio",
    "august agosto aout augustus",
    "september septiembre setiembre setembro septembre settembre",
    "october octubre outubro octobre oktober ottobre",
    "november noviembre novembro novembre",
    "december diciembre dezembro decembre dezember dicembre",
)
_MONTHS = {
    name[:length]: number
    for number, names in enumerate(_MONTH_NAMES, start=1)
    for name in names.split()
    for length in (3, 4, None)
    if name[:length] != "jui"  # "jui" starts both juin and juillet.
}
_ZONE = r"(?:z|(?:utc|gmt)?([+-])(\d\d?):?(\d\d)?|utc|gmt)"
_TIME = (
    r"(?:,? (?:at |a las |- )?|[t_])(?:\d\d?[:h]\d\d(?::\d\d(?:[.,]\d+)?)?|(?<=_)\d\d-\d\d-\d\d"
    rf"|\d\d?(?= ?[ap]\.? ?m)|noon|midnight) ?(?:[ap]\.? ?m\.?|h)? ?"
    rf"(?:{_ZONE}|[a-z]{{1,3}}t)?(?: \(.*\))?$"
)
_EPOCH = r"(1\d{9})(?:\d{3}|\.\d+)?"  # seconds or milliseconds since 1970, from 2001 to 2033
_WEEKDAY = r"^[a-z]{2,10}[.,]{0,2} (?=\d{1,4}[-/.]\d\d?[-/.]\d)"
_CLOCK = r"(?:^|[ t])(\d\d?):([0-5]\d)(?::(\d\d)(?:\.\d+)?)?(?: ?([ap])\.? ?m)?"
_BARE_CLOCK = r"(\d\d?)(?:[.h](\d\d)|(?= ?[aph]))(?: ?h|( ?[ap]\.? ?m\.?))?"  # 9.30, 16h30, 7pm
_YEAR_FIRST = r"(\d{4})[-/. ]{1,2}(\d\d?)[-/. ]{1,2}(\d\d?)\.?|(\d{4})(\d\d)(\d\d)"
_YEAR_LAST = r"(\d\d?)[-/. ]{1,2}(\d\d?)[-/. ]{1,2}(\d{4}|\d\d)"
_SERIAL = r"([34]\d{4})(?:[.,]\d+)?"  # a spreadsheet's count of days, from 1982 to 2036
_DAY_ZERO = date(1899, 12, 30)
_LONGEST_DATE = 60
_LAST_SHORT_YEAR = 68  # as POSIX reads two digits: 68 is 2068 and 69 is 1969


def parse_date(value: date | str, order: str | None = None, field: str = "date") -> date:
    """Read a date. Without `order`, a date that could be day-first or month-first is refused."""
    if isinstance(value, date) and value == value:  # pandas' NaT is a date, but equals none
        return date(value.year, value.month, value.day)
    text = _without_time(as_written(value))
    try:
        if match := re.fullmatch(_YEAR_FIRST, text):
            year, month, day = (int(part) for part in match.groups() if part)
            return date(year, month, day)
        if match := re.fullmatch(_YEAR_LAST, text):
            first, second = int(match[1]), int(match[2])
            order = order or _only_order(first, second)
            if order is None and is_ambiguous(text):
                raise texts.ambiguous_date(value=quoted(value)).at(field).offering(DATE_ORDERS)
            day, month = (second, first) if order == MONTH_FIRST else (first, second)
            return date(_full_year(match[3]), month, day)
        if repeated := re.search(r"\((\d{4}-\d\d-\d\d)\)$", text):  # as in Wikipedia's tables
            return date.fromisoformat(repeated[1])
        return _with_month_name(text)
    except InputError:
        raise
    except ValueError:
        raise texts.not_a_date(value=quoted(value)).at(field) from None


def parse_cell_date(text: str, order: str | None) -> date:
    """Read a cell's date, which may be a spreadsheet's count of days or a Unix time."""
    if epoch := re.fullmatch(_EPOCH, text.strip()):
        return date(1970, 1, 1) + timedelta(seconds=int(epoch[1]))
    serial = re.fullmatch(_SERIAL, text.strip())
    return _DAY_ZERO + timedelta(int(serial[1])) if serial else parse_date(text, order)


def known_date(text: str, order: str | None = None) -> date | None:
    with suppress(InputError):
        return parse_cell_date(text, order)
    return None


def known_month(text: str) -> Month | None:
    """Read a month from `2026-07`, `2026-Jul`, `07/2026`, or a date that a spreadsheet made."""
    text = _without_time(text)
    numbers = re.findall(r"\d+", text)
    words = [_MONTHS.get(word) for word in re.findall("[a-z]+", text) if word != "de"]
    year, month = "", 0
    if len(numbers) == len(words) == 1:
        year, month = numbers[0], words[0] or 0
    elif re.fullmatch(r"\d{4}[-/. ]\d\d?|\d\d?[-/. ]\d{4}", text):
        year, month = max(numbers, key=len), int(min(numbers, key=len))
    if len(year) in (2, 4) and int(year) and 1 <= month <= 12:
        return Month(_full_year(year), month)
    days = (known_date(text, order) for order in DATE_ORDERS)
    return next((Month.of(day) for day in days if day and day.day == 1), None)


def parse_month(value: str, field: str = "month") -> Month:
    if month := known_month(value):
        return month
    raise texts.not_a_month(value=quoted(value)).at(field)


def time_of_day(text: str) -> int | None:
    """Return the time of day in seconds, from a time alone or after a date, or else None."""
    text = folded(text[:_LONGEST_DATE])
    if serial := re.fullmatch(r"(?:[34]\d{4}|0)[.,](\d+)", text):
        return round(float(f"0.{serial[1]}") * DAY_SECONDS)
    if epoch := re.fullmatch(_EPOCH, text):
        return int(epoch[1]) % DAY_SECONDS
    text = re.sub(r"_(\d\d)-(\d\d)-(\d\d)$", r" \1:\2:\3", text)
    if bare := re.fullmatch(_BARE_CLOCK, text):
        text = f"{bare[1]}:{bare[2] or '00'}{bare[3] or ''}"
    clock = re.search(_CLOCK, text)
    if clock is None or int(clock[1]) > 24:
        return None
    hour = int(clock[1]) % 12 + 12 * (clock[4] == "p") if clock[4] else int(clock[1])
    return 3600 * hour + 60 * int(clock[2]) + int(clock[3] or 0)


def zone_of(text: str) -> int | None:
    """Return the seconds by which a time is ahead of UTC, or None if it states no zone."""
    zone = re.search(rf"\d:\d\d(?::\d\d(?:\.\d+)?)? ?{_ZONE}$", folded(text[:_LONGEST_DATE]))
    if zone is None:
        return None
    return (-1 if zone[1] == "-" else 1) * (3600 * int(zone[2] or 0) + 60 * int(zone[3] or 0))


def settle_order(values: Iterable[str]) -> str | None:
    """Return the order that a column's dates show: one day past the 12th settles them all."""
    for value in values:
        match = re.fullmatch(_YEAR_LAST, _without_time(value))
        if match and (order := _only_order(int(match[1]), int(match[2]))):
            return order
    return None


def is_ambiguous(value: str) -> bool:
    match = re.fullmatch(_YEAR_LAST, _without_time(value))
    return match is not None and int(match[1]) != int(match[2]) and not settle_order([value])


def could_be_either_order(value: str) -> bool:
    return re.fullmatch(_YEAR_LAST, _without_time(value)) is not None


def looks_like_date(value: str) -> bool:
    """Tell whether text is like a date, or a month's name with a number as spreadsheets show it."""
    text = _without_time(value)
    if re.fullmatch(f"{_YEAR_FIRST}|{_YEAR_LAST}|{_SERIAL}", text):
        return True
    named = any(word in _MONTHS for word in re.findall("[a-z]+", text))
    return named and re.search(r"\d", text) is not None


def _without_time(value: str) -> str:
    return re.sub(_WEEKDAY, "", re.sub(_TIME, "", folded(value[:_LONGEST_DATE])))


def _only_order(first: int, second: int) -> str | None:
    if first > 12:
        return DAY_FIRST
    return MONTH_FIRST if second > 12 else None


def _full_year(digits: str) -> int:
    year = int(digits)
    if len(digits) == 4:
        return year
    return year + (2000 if year <= _LAST_SHORT_YEAR else 1900)


def _with_month_name(text: str) -> date:
    # Take the last month's name, since a Spanish weekday may come first: "mar" is also martes.
    *_, month = (_MONTHS[word] for word in re.findall("[a-z]+", text) if word in _MONTHS)
    day, year = re.findall(r"\d+", text)
    if len(day) == 4:
        day, year = year, day
    if len(day) > 2 or len(year) not in (2, 4):
        raise ValueError(text)
    return date(_full_year(year), month, int(day))
