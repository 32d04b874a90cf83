"""The types of a season's result, and of a squad's."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from elocuente.core.games import Rate
from elocuente.core.reasons import InputError
from elocuente.questions.answers import (
    Answer,
    LazyField,
    RatedAmount,
    RatedNumber,
    SavableAnswer,
    SheetAnswer,
)
from elocuente.questions.season.breakdown import GroupScore
from elocuente.questions.season.series import OnlineSeries, SelectedGames
from elocuente.questions.season.titles import TitleProgress
from elocuente.questions.shared.event_result import TournamentResult
from elocuente.records.following import Timeline
from elocuente.records.record import PlayerRecord
from elocuente.systems.fide.first_rating import FirstRatingProgress
from elocuente.systems.fide.season.milestones import Milestone, Plan


@dataclass(frozen=True, slots=True)
class SeasonList:
    month: str
    rating: int | None
    k: int | None
    change: RatedAmount  # of its events, unrounded; None for an unrated player
    game_count: int
    published: int | None  # FIDE's rating, where it was given
    calculated: int | None = field(repr=False)  # our rating, worked out from the list before
    games_played: int | None = field(repr=False)  # in the player's career, if that is known
    peak: int | None = field(repr=False)  # the highest that is known so far
    projected: bool = field(repr=False)  # whether the list is still to come
    _listed: bool = field(repr=False)  # whether FIDE's list was given, even with no rating


@dataclass(frozen=True, slots=True, kw_only=True)
class SeasonTournament(TournamentResult):
    list: str
    list_guessed: bool
    id: str = field(repr=False)  # of its event, which the months of a league share
    end: datetime.date | None = field(repr=False)


@dataclass(frozen=True, slots=True)
class SeasonTarget:
    rating: int
    distance: Decimal | None  # from the live rating; None for an unrated player
    reached: bool  # once the events so far are rated
    opposition: int | None  # the usual opponent's rating
    plans: tuple[Plan, ...]


@dataclass(frozen=True, kw_only=True)
class RateSeason:
    """A season at one rate of play."""

    rate: Rate = field(repr=False)
    rating: RatedNumber  # on the list in force
    live_rating: RatedAmount
    k: int | None
    month: str = field(repr=False)  # of the list in force
    next_month: str = field(repr=False)
    next_rating: RatedNumber
    change: RatedNumber  # from the first list with a rating, with pending events
    peak: int | None = field(repr=False)  # of these lists
    peak_month: str | None = field(repr=False)
    game_count: int  # rated, or toward a first rating
    points: Decimal = field(repr=False)
    performance: int | None = field(repr=False)
    first: FirstRatingProgress | None = field(repr=False)  # for a player who is unrated now
    selected: SelectedGames | None = field(repr=False)
    lists: tuple[SeasonList, ...] = field(repr=False)
    # This is lazy: a squad's table does not need it, and it takes as long as reading the files.
    tournaments: LazyField[tuple[SeasonTournament, ...]] = field(default=LazyField(), repr=False)
    milestones: tuple[Milestone, ...] = field(repr=False)
    breakdown: tuple[GroupScore, ...] = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class RecordAnswer(Answer, SheetAnswer, SavableAnswer):
    _records: Sequence[PlayerRecord] = field(repr=False, compare=False)  # all that was given
    _settled: Sequence[InputError] = field(repr=False, compare=False)


@dataclass(frozen=True, kw_only=True)
class SeasonResult(RateSeason, RecordAnswer):
    name: str | None
    id: int | None = field(repr=False)
    as_of: datetime.date = field(repr=False)
    target: SeasonTarget | None = field(repr=False)
    rates: Mapping[str, RateSeason] = field(repr=False)
    series: tuple[OnlineSeries, ...] = field(repr=False)
    titles: tuple[TitleProgress, ...] = field(repr=False)
    _timeline: Timeline = field(repr=False, compare=False)  # at the rate that leads

    _main_table = "lists"


@dataclass(frozen=True, kw_only=True)
class SquadResult(RecordAnswer):
    players: tuple[SeasonResult, ...]
    rate: Rate = field(repr=False)
    as_of: datetime.date = field(repr=False)

    _main_table = "players"
