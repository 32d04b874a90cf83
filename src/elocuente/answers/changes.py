"""A rating change under either method, with its working: what game, tournament and period share."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from elocuente.core import logistic
from elocuente.core.games import Game
from elocuente.core.notes import Note, note
from elocuente.core.numbers import as_points, from_hundredths
from elocuente.fide.change import whole_points
from elocuente.fide.editions import Edition

# Exact under FIDE's rules; a float under the textbook formula.
Figure = Decimal | float

# The rules, other than the table, that set FIDE's figure apart from the textbook's.
_BEYOND_THE_TABLE = {"gap_capped": "cap", "k_lowered": "seven_hundred", "gap_of_600": "six_hundred"}


@dataclass(frozen=True, slots=True)
class Textbook:
    """The same games under the textbook formula, with the player's own K and no cap."""

    change: float
    new_rating: float
    rounded_rating: int


@dataclass(frozen=True, slots=True)
class GameRow:
    opponent: float | None
    score: Decimal | None
    expected: Figure | None
    change: Figure | None
    counted: bool
    reason: str | None = field(repr=False)  # why it is not counted
    round: int = field(repr=False)
    name: str | None = field(repr=False)
    starred: bool = field(repr=False)


class Total(NamedTuple):
    change: Figure
    new_rating: Figure
    rounded_rating: int


def fide_total(rating: int, change: int) -> Total:
    return Total(
        from_hundredths(change),
        from_hundredths(100 * rating + change),
        rating + whole_points(change),
    )


def textbook_total(rating: float, change: float) -> Textbook:
    return Textbook(change, rating + change, logistic.rounded_rating(rating, change))


def game_row(
    game: Game, number: int, expected: Figure | None, change: Figure | None, reason: str | None
) -> GameRow:
    return GameRow(
        opponent=game.textbook_opponent,
        score=None if game.score is None else as_points(game.score),
        expected=expected,
        change=change,
        counted=reason is None,
        reason=reason,
        round=game.round or number,
        name=game.name,
        starred=game.starred,
    )


def rounding_step(rating: int, total: Total, edition: Edition) -> Note:
    return note(
        "rounding",
        edition.articles.rounding,
        change=total.change,
        points=total.rounded_rating - rating,
        rating=rating,
        new_rating=total.rounded_rating,
    )


def floor_notes(rating: int, new_rating: int | None, edition: Edition) -> list[Note]:
    article, floor = edition.articles.floor, edition.floor
    if rating < floor:
        return [note("below_floor", article, rating=rating, floor=floor)]
    if new_rating is not None and new_rating < floor:
        return [note("drops_below_floor", article, rating=new_rating, floor=floor)]
    return []


def textbook_notes(total: Total, textbook: Textbook, notes: Sequence[Note]) -> list[Note]:
    """Says so where the textbook formula rounds to another rating, and names the causes."""
    if textbook.rounded_rating == total.rounded_rating:
        return []
    codes = {each.code for each in notes}
    causes = ["table", *(cause for code, cause in _BEYOND_THE_TABLE.items() if code in codes)]
    return [
        note(
            "textbook_differs",
            change=textbook.change,
            rating=textbook.rounded_rating,
            fide=total.rounded_rating,
            causes=tuple(note(f"cause_{cause}") for cause in causes),
        )
    ]
