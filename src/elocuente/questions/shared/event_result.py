"""What a tournament comes to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from elocuente.core.games import Game
from elocuente.core.numbers import as_points
from elocuente.core.reasons import Note
from elocuente.questions.answers import MethodAnswer, RatedAmount, RatedNumber, SheetAnswer
from elocuente.questions.shared.performance import PerformanceResult
from elocuente.questions.shared.unrated import FirstRatingResult
from elocuente.systems.system import GameTerm, TextbookTotal


@dataclass(frozen=True, slots=True)
class GameRow:
    opponent: float | None
    score: Decimal | None
    expected: RatedAmount
    change: RatedAmount
    counted: bool
    reason: str | None = field(repr=False)  # why it is not counted
    round: int = field(repr=False)
    name: str | None = field(repr=False)
    starred: bool = field(repr=False)


@dataclass(frozen=True, slots=True)
class RatedList:
    """One of FIDE's lists that rates some of the games."""

    month: str
    rating: int  # on the list before
    change: RatedAmount  # of all its events
    rounded_rating: int
    k: int | None  # before the 700 rule
    other_events: int  # those that it rates besides
    guessed: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentResult(MethodAnswer, SheetAnswer):
    """For an unrated player the rating, K and change are None, and `first` is set."""

    name: str | None = field(repr=False)
    player: str | None = field(repr=False)
    rating: RatedNumber = None
    k: float | None = None
    games: tuple[GameRow, ...] = field(repr=False)
    change: RatedAmount = None
    new_rating: RatedAmount = None
    rounded_rating: RatedNumber = None
    bonus: float | None = field(default=None, repr=False)  # within the change
    estimate: bool = field(default=False, repr=False)
    performance: PerformanceResult = field(repr=False)
    logistic: TextbookTotal | None = field(default=None, repr=False)
    first: FirstRatingResult | None = field(default=None, repr=False)
    k_source: str | None = field(default=None, repr=False)
    lists: tuple[RatedList, ...] = field(default=(), repr=False)  # only where they were followed
    _checks: tuple[Note, ...] = field(default=(), repr=False)  # against a page's printed figures

    _main_table = "games"


def game_rows(games: Sequence[Game], terms: Iterable[GameTerm]) -> tuple[GameRow, ...]:
    return tuple(
        GameRow(
            opponent=game.textbook_opponent,
            score=None if game.score is None else as_points(game.score),
            expected=term.expected,
            change=term.change,
            counted=term.reason is None,
            reason=term.reason,
            round=game.round or number,
            name=game.name,
            starred=game.starred,
        )
        for number, (game, term) in enumerate(zip(games, terms, strict=True), start=1)
    )
