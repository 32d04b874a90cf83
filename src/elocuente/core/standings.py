"""What an event says of how its players are ranked."""

from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from elocuente.core.games import OVER_THE_BOARD, Rating, RoundKind, Score


class TieBreakRules(StrEnum):
    """The editions of C.07 that give different figures."""

    OLD = "old"  # An unplayed round is a game against a virtual opponent.
    OF_2023 = "2023"  # It is one against a dummy with the player's own score.
    OF_2026 = "2026"  # That score is capped.


class TieBreak(NamedTuple):
    name: str  # C.07's abbreviation, or PTS for the points
    low: int = 0  # how many of the least significant values are cut
    high: int = 0  # and of the most significant, for a median
    forfeits_played: bool = False
    fore: bool = False
    reverse: bool = False
    limit: int = 0  # the half points by which Koya's threshold moves
    rules: TieBreakRules | None = None  # where the event names an edition for this one

    @property
    def notation(self) -> str:
        modifiers = {
            f"M{self.high}" if self.high else f"C{self.low}": self.low,
            f"L{self.limit:+}": self.limit,
            "F": self.fore,
            "P": self.forfeits_played,
            "R": self.reverse,
        }
        return "/".join([self.name, *(text for text, is_set in modifiers.items() if is_set)])


POINTS = TieBreak("PTS")


class Scoring(NamedTuple):
    """In hundredths. A round that was not played and has no value here counts as its score."""

    win: int = Score.WIN
    draw: int = Score.DRAW
    loss: int = Score.LOSS
    unplayed: tuple[tuple[RoundKind, Score, int], ...] = ()

    def points(self, kind: RoundKind, score: Score | None) -> int:
        for own_kind, own_score, points in self.unplayed:
            if kind is own_kind and (score is own_score or kind is RoundKind.PAIRING_BYE):
                return points
        if score is Score.LOSS:  # Where a loss earns a point, it is for turning up.
            return self.loss if kind in OVER_THE_BOARD else 0
        return 0 if score is None else self.win if score is Score.WIN else self.draw

    @property
    def is_usual(self) -> bool:
        return (self.win, self.draw, self.loss) == (Score.WIN, Score.DRAW, Score.LOSS)


class RankingRules(NamedTuple):
    """As the file states it."""

    # One that cannot be worked out stays as the file's words, which are empty if it has none.
    tie_breaks: tuple[TieBreak | str, ...] = ()
    scoring: Scoring = Scoring()
    unrated_rating: Rating | None = None  # what an unrated player counts as in the tie-breaks
    has_adjustments: bool = False  # Points were given or taken apart from the results.
    of_teams: bool = False


class PrintedStanding(NamedTuple):
    """What a file shows of a player, beside their games."""

    number: int | None = None  # the starting number
    place: int | None = None
    tie_breaks: tuple[Decimal | None, ...] = ()  # one for each of the ranking's
    rating: float | None = None  # after the event
    games: int | None = None  # those that this rating rests on, while it is provisional
