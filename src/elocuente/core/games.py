"""One player's games, as every reader gives them and every rule takes them."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from enum import IntEnum, StrEnum
from typing import Any, NamedTuple, NewType, TypeAlias

from elocuente.core.months import Month
from elocuente.core.reasons import InputError, Note
from elocuente.core.text import quoted

# Whole numbers, as FIDE has them. On any other scale a rating or a K is a float.
Rating = NewType("Rating", int)
KFactor = NewType("KFactor", int)
Hundredths = NewType("Hundredths", int)  # of a point scored or expected, or of a rating point
AnyRating: TypeAlias = Rating | Any
AnyK: TypeAlias = KFactor | Any

# The limits beyond which a player's facts are taken for mistakes.
EARLIEST_BIRTH = 1850
MOST_CAREER_GAMES = 1_000_000
HIGHEST_ON_ANY_SCALE = 1_000_000  # for a rating or a K


class Score(IntEnum):
    """A game's result in hundredths. A loss is falsy, so test for no score with `is None`."""

    LOSS = 0
    DRAW = 50
    WIN = 100

    @property
    def reverse(self) -> "Score":
        return Score(100 - self)


class Rate(StrEnum):
    STANDARD = "standard"
    RAPID = "rapid"
    BLITZ = "blitz"


class RoundKind(StrEnum):
    PLAYED = "played"
    NOT_RATED = "not_rated"  # decided at the board, but the file says not to rate it
    FORFEIT = "forfeit"
    BYE = "bye"  # asked for, or an absence
    PAIRING_BYE = "pairing_bye"  # given to the odd player out
    OPEN = "open"  # still to be played
    NO_RESULT = "no_result"  # an opponent from a bare list of ratings


# The rounds that ratings treat as not played.
UNPLAYED = (RoundKind.FORFEIT, RoundKind.BYE, RoundKind.PAIRING_BYE, RoundKind.NOT_RATED)
OVER_THE_BOARD = (RoundKind.PLAYED, RoundKind.NOT_RATED)


@dataclass(frozen=True, slots=True)
class UnreadRow:
    """A row of a player's record that cannot be read yet, which is kept as it was typed."""

    typed: tuple[tuple[str, str], ...]
    error: InputError = field(compare=False)


@dataclass(frozen=True, slots=True)
class Game:
    """A round, seen from one player's side."""

    opponent: Rating | None  # None if unrated, absent or not yet known
    score: Score | None
    kind: RoundKind = RoundKind.PLAYED
    name: str | None = None
    title: str | None = None
    federation: str | None = None
    round: int | None = None
    opponent_index: int | None = None  # the opponent's index in `Tournament.players`
    starred: bool = False  # FIDE printed the player's rating ± 400 in place of the opponent's
    printed_change: Decimal | None = None
    unrounded_opponent: float | None = None  # only the textbook formula takes decimals
    opponent_deviation: float | None = None  # only Glicko takes one
    white: bool | None = None  # the player's colour, where the file gives it
    date: datetime.date | None = None
    line: int | None = field(default=None, compare=False)  # the line number in its file
    paired: bool = True  # False while the opponent is not known
    # In a long event the next three change each month. Online, the rating changes each game.
    own_rating: AnyRating | None = None
    k: KFactor | None = None
    listed: Month | None = None
    time: int | None = None  # in seconds from the start of `date`
    id: str = field(default="", compare=False)  # identifies the game's row on the page
    source: str = field(default="", compare=False)  # the file that it came from
    unread: UnreadRow | None = None

    @property
    def over_the_board(self) -> bool:
        return self.kind in OVER_THE_BOARD

    @property
    def textbook_opponent(self) -> float | None:
        return self.opponent if self.unrounded_opponent is None else self.unrounded_opponent

    @property
    def why_not_rated(self) -> str | None:
        """Return why no system rates this game, or None if it can be rated."""
        if self.kind is not RoundKind.PLAYED:
            return self.kind.value
        return "unrated_opponent" if self.opponent is None else None


class TimeControl(NamedTuple):
    text: str  # as the file has it
    seconds: int | None  # each player's, for 60 moves. None if the text cannot be read.
    first_moves: int | None = None  # the moves of the first period, if there are several
    unequal: bool = False  # White and Black have different times, and `seconds` are the shorter.


@dataclass(frozen=True, slots=True)
class Event:
    """One player's tournament, with whatever its source said about it."""

    games: tuple[Game, ...]
    name: str | None = None
    start: datetime.date | None = None
    rate: Rate | None = None
    rating: float | None = None  # the player's own; whole, except for the textbook formula
    k: KFactor | None = None
    printed_change: Decimal | None = None
    printed_performance: int | None = None
    end: datetime.date | None = None
    listed: Month | None = None  # the list that rated it
    monthly: bool = False  # It is rated month by month, or is one month of such an event.
    unrated: bool = False  # The source says that the player was unrated.
    rounds: int | None = None  # how many the whole event has
    control: TimeControl | None = None
    series: str | None = None  # a site's own scale and rate of play, such as "lichess blitz"
    id: str = field(default="", compare=False)  # identifies the event in a player's record
    given_rating: AnyRating | None = None  # as the user gave it, with 0 for an unrated player
    goals: Mapping[str, str] = field(default_factory=dict, hash=False)  # as `need` takes them
    unread: UnreadRow | None = None

    @property
    def label(self) -> str:
        return quoted(self.name or self.start or "?")

    @property
    def days(self) -> list[datetime.date]:
        """Return the event's start and the days of its games, as far as they are known."""
        return [day for day in (self.start, *(game.date for game in self.games)) if day]


class Status(NamedTuple):
    """A player's facts on one scale at one time. None is a fact that is not known."""

    rating: AnyRating | None = None
    k: AnyK | None = None
    games: int | None = None  # rated so far
    peak: AnyRating | None = None
    deviation: float | None = None
    volatility: float | None = None
    floor: float | None = None  # The rating cannot fall under this.
    published: bool = False  # The facts come from FIDE's list, and not from the user.
    unrated: bool = False  # The player is known to have no rating.
    rate: Rate | None = None
    month: Month | None = None  # of the list
    list_games: int | None = None  # the games that this list rated
    id: str = ""  # identifies the status's row on the page
    unread: UnreadRow | None = None

    @property
    def tells_rating(self) -> bool:
        return bool(self.rating or self.unrated)


@dataclass(frozen=True, slots=True)
class PlayerCard:
    """One player's details and events, as read from one file."""

    events: tuple[Event, ...]
    name: str | None = None
    fide_id: int | None = None
    born: int | None = None
    federation: str | None = None
    unrated: bool = False  # The source says so, which is more than not showing a rating.
    notes: tuple[Note, ...] = ()
    statuses: tuple[Status, ...] = ()
    sex: str | None = None
    title: str | None = None

    @property
    def games(self) -> tuple[Game, ...]:
        return tuple(game for event in self.events for game in event.games)


def rateable(games: Iterable[Game]) -> list[tuple[Rating, Score]]:
    """Return the opponent's rating and the score of each game that can be rated."""
    return [
        (game.opponent, game.score)
        for game in games
        if game.kind is RoundKind.PLAYED and game.opponent is not None and game.score is not None
    ]


def has_open(games: Iterable[Game]) -> bool:
    return any(game.kind is RoundKind.OPEN for game in games)


def last_round(games: Sequence[Game]) -> int:
    return max([len(games), *(game.round or 0 for game in games)])


def points_of(games: Iterable[Game]) -> Hundredths:
    return Hundredths(sum(game.score or 0 for game in games))
