"""The method, date, rate of play and edition under which a question is answered."""

import datetime
from collections.abc import Mapping
from typing import NamedTuple

from elocuente.core import fields
from elocuente.core.games import Rate, Status
from elocuente.core.people import Person
from elocuente.core.reasons import Field, Note
from elocuente.formats.typed import values
from elocuente.formats.typed.dates import parse_date
from elocuente.formats.typed.values import Number, parse_choice, parse_rate
from elocuente.inputs import texts
from elocuente.systems.fide.editions import Edition, edition_notes, edition_on
from elocuente.systems.registry import METHODS
from elocuente.systems.system import RulesBasis, System

Day = datetime.date | str


class Rules(NamedTuple):
    date: datetime.date
    rate: Rate
    edition: Edition
    notes: tuple[Note, ...]

    @property
    def basis(self) -> RulesBasis:
        return RulesBasis(self.date, self.rate, self.edition.starts)


def choose_rules(date: Day | None, rate: str | None) -> Rules:
    day = datetime.date.today() if date is None else parse_date(date)
    rate_of_play = Rate.STANDARD if rate is None else parse_rate(rate)
    return Rules(day, rate_of_play, edition_on(day, rate_of_play), tuple(edition_notes(day)))


def choose_method(method: str, among: Mapping[str, System] = METHODS) -> System:
    return among[parse_choice(method, fields.METHOD, among)]


def given(**options: object) -> list[str]:
    """Return the names of the options that have a value."""
    return [name for name, value in options.items() if value]


def required(value: Number | None, field: Field) -> Number:
    if value is None or (isinstance(value, str) and not value.strip()):
        raise texts.value_missing(field=field)
    return value


def own_facts(
    k: Number | None,
    born: Number | None,
    games: Number | None,
    peak: Number | None,
    floor: Number | None = None,
    *,
    rating: float | None = None,
    system: System = METHODS["fide"],
) -> tuple[Person, Status]:
    """Read what the user typed about themselves, as far as the system has a use for it."""
    if system.any_scale:
        typed = {"k": k, "born": born, "games_played": games, "floor": floor}
        k, born, games, floor = (typed[each] if each in system.uses else None for each in typed)
        return Person(born=None if born is None else values.parse_born(born)), Status(
            rating,
            None if k is None else values.parse_any_k(k),
            None if games is None else values.parse_game_count(games),
            floor=None if floor is None else values.parse_rating(floor, fields.FLOOR),
        )
    status = Status(
        rating,
        None if k is None else values.parse_k(k),
        None if games is None else values.parse_game_count(games),
        None if peak is None else values.parse_rating(peak, fields.PEAK),
    )
    if status.peak and rating and status.peak < rating:
        raise texts.peak_below_rating(peak=status.peak, rating=int(rating)).at("peak")
    return Person(born=None if born is None else values.parse_born(born)), status
