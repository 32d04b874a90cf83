"""A match between any number of sides, each of one player or several."""

import datetime
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from elocuente.core.games import Score
from elocuente.core.reasons import Names, error
from elocuente.core.text import quoted

MOST_SIDES = 500  # Every pair of them is a game, so the work grows with the square.
LONGEST_NAME = 200
# What the figures beside a match's sides can mean.
AS_PLACES, HIGH_SCORES, LOW_SCORES = NUMBERS = ("places", "scores", "low-scores")

# A place for each side, as in 1, 2, 2, 4. Sides with None come last, in no known order.
Places = tuple[int | None, ...]
PLACES_OF: dict[Score, Places] = {Score.WIN: (1, 2), Score.DRAW: (1, 1), Score.LOSS: (2, 1)}


@error('"{name}" is in this match twice. Correct one of the names.')
def player_twice(name: str) -> None: ...
@error("A match needs from 2 to {limit} sides, each with a player. Check the names.")
def side_count_wrong(limit: int) -> None: ...
@error("Nobody has a place. Give at least the winner's.")
def nobody_placed() -> None: ...


class Match(NamedTuple):
    sides: tuple[Names, ...]
    places: Places = ()  # empty if it is not rated
    written: str = ""  # the score as typed; with several sides, their scores separated by blanks
    date: datetime.date | None = None
    line: int = 0


def places_from(figures: Sequence[float | None]) -> Places:
    """Return the places that the figures give, with the lowest first and ties sharing one."""
    known = sorted([each for each in figures if each is not None])
    if not known:
        raise nobody_placed()
    # If only one side has no figure, it must be last.
    last_place = len(figures) if len(known) + 1 == len(figures) else None
    return tuple([last_place if each is None else bisect_left(known, each) + 1 for each in figures])


def in_finishing_order(match: Match) -> Match:
    """Return a match of three or more with its sides and their scores sorted by place."""
    sides, places, scores = match.sides, match.places, match.written.split()
    order = sorted(range(len(sides)), key=lambda seat: places[seat] or len(sides))
    return match._replace(
        sides=tuple(sides[seat] for seat in order),
        places=tuple(places[seat] for seat in order),
        written=" ".join(scores[seat] for seat in order if scores),
    )


def score_between(own: int | None, other: int | None) -> Score | None:
    """Return the result of one place against another, or None if neither side has a place."""
    if own == other:
        return None if own is None else Score.DRAW
    return Score.WIN if other is None or (own is not None and own < other) else Score.LOSS


def check_sides(sides: Sequence[Names]) -> None:
    if not 2 <= len(sides) <= MOST_SIDES or not all(sides):
        raise side_count_wrong(MOST_SIDES)
    names = [name for side in sides for name in side]
    if len(set(names)) < len(names):
        raise player_twice(quoted(Counter(names).most_common(1)[0][0]))
