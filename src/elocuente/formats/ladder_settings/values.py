"""The settings that have one value. An option of the same name is read alike."""

import datetime
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from elocuente.core import fields
from elocuente.core.games import MOST_CAREER_GAMES
from elocuente.core.reasons import Field, InputError
from elocuente.core.text import as_written, folded, quoted
from elocuente.formats.ladder_settings import texts
from elocuente.formats.sheets.results.values import parse_name
from elocuente.formats.typed.dates import looks_like_date, parse_date
from elocuente.formats.typed.strengths import parse_figure
from elocuente.formats.typed.values import (
    Number,
    decimal_number,
    parse_any_k,
    parse_any_rating,
    parse_choice,
    parse_rate,
    whole_number,
)
from elocuente.systems.fit.model import WIDEST_ADVANTAGE
from elocuente.systems.glicko.lichess import GAIN_FACTORS
from elocuente.systems.registry import LADDER_SYSTEMS
from elocuente.systems.settings import FITTED, PERIODS, Ago

Readers = Mapping[str, Callable[[Any], object]]
# "Ana=1800; Bo=1600", a list of such texts, or {"Ana": 1800}.
Anchors = str | Sequence[str] | Mapping[str, Number]

_UNITS = {
    **dict.fromkeys(("d", "day", "days", "dia", "dias"), Ago(days=1)),
    **dict.fromkeys(("w", "week", "weeks", "semana", "semanas"), Ago(days=7)),
    **dict.fromkeys(("m", "month", "months", "mes", "meses"), Ago(months=1)),
    **dict.fromkeys(("y", "year", "years", "ano", "anos"), Ago(months=12)),
}
_LEAST_PRIOR, _MOST_PRIOR = 0.001, 1000
_LONGEST_SIGN = 5


def setting_readers(date_order: str | None = None) -> Readers:
    return {
        "title": lambda value: " ".join(as_written(value).split()) or None,
        "system": lambda value: parse_choice(value, fields.SYSTEM, LADDER_SYSTEMS),
        "start": lambda value: parse_any_rating(value, fields.START),
        "k": parse_any_k,
        "period": lambda value: parse_choice(value, fields.PERIOD, PERIODS),
        "rate": lambda value: parse_rate(as_written(value)),
        "tau": lambda value: parse_figure(value, fields.TAU),
        "speed": lambda value: parse_choice(value, fields.SPEED, GAIN_FACTORS),
        "white_edge": partial(_switch, field=fields.WHITE_EDGE),
        "teams": partial(_switch, field=fields.TEAMS),
        "split_at": _sign,
        "min_games": lambda value: whole_number(value, fields.MIN_GAMES, 0, MOST_CAREER_GAMES),
        "active_since": partial(_day_or_ago, order=date_order, field="active_since"),
        "since": partial(_day_or_ago, order=date_order, field="since"),
        "starting": partial(parse_date, order=date_order, field="starting"),
        "prior": _prior,
        "anchor": _anchors,
        "white_advantage": _advantage,
    }


def _switch(value: str, field: Field) -> bool:
    return parse_choice(value, field, ("true", "false")) == "true"


def _sign(value: object) -> str:
    sign = as_written(value).strip()
    if not 0 < len(sign) <= _LONGEST_SIGN:
        raise texts.not_a_sign(value=quoted(value)).at("split_at")
    return sign


def _day_or_ago(value: str | datetime.date, order: str | None, field: str) -> datetime.date | Ago:
    counted = re.fullmatch(r"(?:hace )?(\d{1,4}) ?([a-z]+)(?: ago)?", folded(value))
    if counted and (unit := _UNITS.get(counted[2])):
        return Ago(int(counted[1]) * unit.days, int(counted[1]) * unit.months)
    try:
        return parse_date(value, order, field)
    except InputError:
        if looks_like_date(as_written(value)):
            raise
        raise texts.not_a_day_or_span(value=quoted(value)).at(field) from None


def _prior(value: Number) -> float:
    number = decimal_number(value)
    if number is None or (number and not _LEAST_PRIOR <= float(number) <= _MOST_PRIOR):
        raise texts.not_a_prior(quoted(value), _LEAST_PRIOR, _MOST_PRIOR).at("prior")
    return int(number) if number == int(number) else float(number)


def _advantage(value: Number) -> float | str | None:
    word, number = folded(value), decimal_number(value)
    if word in (FITTED, "true", "false"):
        return None if word == "false" else FITTED
    if number is None or abs(number) > WIDEST_ADVANTAGE:
        raise texts.not_an_advantage(quoted(value), WIDEST_ADVANTAGE).at("white_advantage")
    return float(number)


def _anchors(value: object) -> tuple[tuple[str, float], ...]:
    if isinstance(value, Mapping):
        pairs = [(as_written(name), rating) for name, rating in value.items()]
    else:
        written = map(as_written, value if isinstance(value, list | tuple) else [value])
        parts = (part for each in written for part in each.split(";") if part.strip())
        pairs = [part.rpartition("=")[::2] for part in parts]
    for name, rating in pairs:
        if not name.strip():
            raise texts.not_an_anchor(value=quoted(rating)).at("anchor")
    return tuple((parse_name(n), parse_any_rating(rating, fields.ANCHOR)) for n, rating in pairs)
