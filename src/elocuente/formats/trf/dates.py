"""The dates of a TRF, which programs write in every order."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date

from elocuente.core.reasons import InputError
from elocuente.core.text import quoted
from elocuente.formats.trf import texts
from elocuente.formats.typed.dates import DATE_ORDERS, parse_date

_SHORT = r"\d\d[-/.]\d\d[-/.]\d\d"
_YEAR_FIRST = "ymd"
_FIRST_ROUND_AT, _ROUND_WIDTH = 85, 10  # counted from the end of the line's code


def event_dates(
    facts: Mapping[str, str], order: str | None = None, *, asks: bool = False
) -> tuple[date | None, date | None, dict[int, date]]:
    """Return the start, the end and each round's date. `asks` refuses a start that is in doubt."""
    first, last = facts.get("042", "").strip(), facts.get("052", "").strip()
    rounds = round_dates(facts.get("132", ""))
    orders = (order,) if order else (*DATE_ORDERS, _YEAR_FIRST)
    readings = [(start, _read(last, each)) for each in orders if (start := _read(first, each))]
    # The true reading agrees with the first round, or at least ends soon after it starts.
    readings = (
        [(start, end) for start, end in readings if start == rounds.get(1)]
        or [(start, end) for start, end in readings if end and 0 <= (end - start).days <= 27]
        or [(start, end) for start, end in readings if end and start <= end]
        or readings
    )
    if not readings:
        return rounds.get(1), _read(last, order), rounds
    start, end = readings[0]
    if asks and (starts := tuple(dict.fromkeys(each for each, _ in readings)))[1:]:
        raise (
            texts.start_in_doubt(value=quoted(first), dates=starts)
            .at("date")
            .offering(map(str, starts))
        )
    if not all(start <= day <= (end or date.max) for day in rounds.values()):
        rounds = {}
    return start, end, rounds


def round_dates(line: str) -> dict[int, date]:
    """None at all if one is unreadable: some programs write them as YY.DD.MM."""
    dates = {}
    for written in re.finditer(r"\S+", line):
        day = _read(written[0], _YEAR_FIRST)
        if day is None or written.start() < _FIRST_ROUND_AT:
            return {}
        dates[(written.start() - _FIRST_ROUND_AT) // _ROUND_WIDTH + 1] = day
    return dates


def _read(text: str, order: str | None) -> date | None:
    if order == _YEAR_FIRST:
        text, order = f"20{text}" if re.fullmatch(_SHORT, text) else text, None
    with suppress(InputError):
        return parse_date(text, order)
    return None
