"""The result of `need`, and the scenarios that it is made from."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, NamedTuple

from elocuente.core.numbers import Amount, as_points
from elocuente.core.reasons import Note
from elocuente.questions.answers import DatedAnswer, SheetAnswer
from elocuente.systems.fide.targets import Way

Goal = Literal["rating", "performance", "first", "norm"]


@dataclass(frozen=True, slots=True)
class OpponentNeeded:
    """One description of the unknown opponents with which a score is enough."""

    lowest: int | None  # each opponent's rating; None if any will do
    highest: int | None = None
    required_titles: int = 0  # how many must hold one of `titles`
    titles: tuple[str, ...] = ()
    title_holders: int = 0  # how many must hold any title but CM or WCM, `titles` included
    outsiders: int = 0  # how many must come from different federations outside `not_from`
    not_from: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Scenario:
    """What one score from the open games leads to.

    Where it matters which games bring the points, the figures are the lowest possible.
    """

    points: Decimal  # from the open games
    reached: bool | None  # None if it depends on the order of results, an opponent or a fact
    new_rating: Amount | None = None
    performance: int | None = None
    rounded_rating: int | None = field(default=None, repr=False)
    results: tuple[Decimal, ...] | None = field(default=None, repr=False)  # one way to the target
    opponent_rating: int | None = field(default=None, repr=False)  # the lowest that suffices
    opponents: tuple[OpponentNeeded, ...] = field(default=(), repr=False)
    missing: tuple[str, ...] = field(default=(), repr=False)
    chance: float | None = field(default=None, repr=False)  # of exactly these points


@dataclass(frozen=True, slots=True)
class NeedResult(DatedAnswer, SheetAnswer):
    """The points that the open games must bring, with a scenario for each possible score."""

    goal: Goal
    target: int | str | None
    status: str  # safe, possible, unknown or out_of_reach
    points_needed: Decimal | None  # the fewest that can reach the target
    points_enough: Decimal | None  # from here up, however they come and against whomever
    games_open: int
    chance: float | None  # an estimate; None where a rating or a fact that it needs is missing
    level: int | None = field(repr=False)  # the rating that unknown opponents are taken to have
    points_at_level: Decimal | None = field(repr=False)  # enough against opponents at `level`
    _may_go_on: bool = field(repr=False)  # Nothing says that the event has no more rounds.
    opponents_unknown: int = field(repr=False)
    _games_missing: int = field(repr=False)  # for a first rating
    points: Decimal = field(repr=False)  # so far
    scenarios: tuple[Scenario, ...] = field(repr=False)
    name: str | None = field(repr=False)
    player: str | None = field(repr=False)
    rating: int | None = field(repr=False)
    k: int | None = field(repr=False)  # after the 700 rule, with the open games counted
    k_source: str | None = field(repr=False)

    _main_table = "scenarios"


class Forecast(NamedTuple):
    """The chance of the goal and the score that ensures it, with unknown opponents at one level."""

    chance: float | None
    points_enough: Decimal | None


class Outlook(NamedTuple):
    scenarios: list[Scenario]
    steps: list[Note]
    notes: list[Note]


def as_results(way: Way) -> tuple[Decimal, ...]:
    return tuple(map(as_points, way))
