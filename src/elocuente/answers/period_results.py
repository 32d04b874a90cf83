"""What a tournament and a rating period come to."""

import datetime
from dataclasses import dataclass, field
from typing import NamedTuple

from elocuente.answers.changes import (
    Figure,
    GameRow,
    Textbook,
)
from elocuente.answers.first_rating import FirstRatingResult
from elocuente.answers.performance import PerformanceResult
from elocuente.core.games import Event, Rate
from elocuente.core.notes import Note
from elocuente.inputs.rules import Rules


@dataclass(frozen=True, slots=True)
class TournamentResult:
    """For an unrated player the rating, K and change are None, and `first` is set."""

    name: str | None = field(repr=False)
    player: str | None = field(repr=False)
    rating: float | None
    k: float | None
    games: tuple[GameRow, ...] = field(repr=False)
    change: Figure | None
    new_rating: Figure | None
    rounded_rating: int | None
    performance: PerformanceResult = field(repr=False)
    logistic: Textbook | None = field(repr=False)
    first: FirstRatingResult | None = field(repr=False)
    method: str = field(repr=False)
    k_source: str | None = field(repr=False)
    date: datetime.date | None = field(repr=False)
    rate: Rate | None = field(repr=False)
    edition: datetime.date | None = field(repr=False)
    steps: tuple[Note, ...] = field(repr=False)
    notes: tuple[Note, ...] = field(repr=False)


@dataclass(frozen=True, slots=True)
class PeriodResult:
    player: str | None = field(repr=False)
    rating: float
    k: float  # after the 700 rule
    game_count: int
    tournaments: tuple[TournamentResult, ...] = field(repr=False)
    change: Figure
    new_rating: Figure
    rounded_rating: int
    logistic: Textbook | None = field(repr=False)
    method: str = field(repr=False)
    k_source: str = field(repr=False)
    date: datetime.date | None = field(repr=False)
    rate: Rate | None = field(repr=False)
    edition: datetime.date | None = field(repr=False)
    steps: tuple[Note, ...] = field(repr=False)
    notes: tuple[Note, ...] = field(repr=False)


class Entry(NamedTuple):
    """An event with the rating that it is played from, and its rules."""

    event: Event
    rating: float
    rules: Rules
