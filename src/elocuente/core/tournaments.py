"""Everyone's games: a list of pairings, or a tournament with a row for each player."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import Any, NamedTuple

from elocuente.core.games import (
    OVER_THE_BOARD,
    Game,
    KFactor,
    Rate,
    Rating,
    RoundKind,
    Score,
    TimeControl,
)
from elocuente.core.matches import Match, score_between
from elocuente.core.people import PlayerKey
from elocuente.core.reasons import Note


class TieBreakRules(StrEnum):
    """The editions of C.07 that give different figures."""

    OLD = "old"  # An unplayed round is a game against a virtual opponent.
    OF_2023 = "2023"  # An unplayed round is a game against a dummy with the player's own score.
    OF_2026 = "2026"  # The dummy's score is capped.


class TieBreak(NamedTuple):
    name: str  # C.07's abbreviation, or PTS for the points
    low: int = 0  # how many of the least significant values are cut
    high: int = 0  # how many of the most significant values are cut, for a median
    forfeits_played: bool = False
    fore: bool = False
    reverse: bool = False
    limit: int = 0  # the half points by which Koya's threshold moves
    rules: TieBreakRules | None = None  # set if the event names an edition for this tie-break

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
    """Each result's points, in hundredths. A round not in `unplayed` counts as its score."""

    win: int = Score.WIN
    draw: int = Score.DRAW
    loss: int = Score.LOSS
    unplayed: tuple[tuple[RoundKind, Score, int], ...] = ()

    def points(self, kind: RoundKind, score: Score | None) -> int:
        for listed_kind, listed_score, points in self.unplayed:
            if kind is listed_kind and (score is listed_score or kind is RoundKind.PAIRING_BYE):
                return points
        if score is Score.LOSS:  # Where a loss earns a point, it is for turning up.
            return self.loss if kind in OVER_THE_BOARD else 0
        return 0 if score is None else self.win if score is Score.WIN else self.draw

    @property
    def is_usual(self) -> bool:
        return (self.win, self.draw, self.loss) == (Score.WIN, Score.DRAW, Score.LOSS)


class RankingRules(NamedTuple):
    """How an event ranks its players, as its file states it."""

    # A tie-break that we cannot work out is kept as the file's text, which may be empty.
    tie_breaks: tuple[TieBreak | str, ...] = ()
    scoring: Scoring = Scoring()
    unrated_rating: Rating | None = None  # what an unrated player counts as in the tie-breaks
    has_adjustments: bool = False  # Points were given or taken apart from the results.
    of_teams: bool = False


class PrintedStanding(NamedTuple):
    """What a file shows of a player, beside their games."""

    number: int | None = None  # the starting number
    place: int | None = None
    tie_breaks: tuple[Decimal | None, ...] = ()  # one value for each of the event's tie-breaks
    rating: float | None = None  # after the event
    games: int | None = None  # the games behind this rating, while it is provisional


class PlayerDetails(NamedTuple):
    """What a game says of one of its players, besides the name and the rating."""

    title: str | None = None
    fide_id: int | None = None
    federation: str | None = None
    born: int | None = None
    k: KFactor | None = None


ANYONE = PlayerDetails()
_NOTHING_PRINTED, _NO_RANKING = PrintedStanding(), RankingRules()


class Pairing(NamedTuple):
    """A game between two named players: a row of a results sheet, or the tags of a PGN game."""

    line: int
    white: str
    black: str
    score: Score | None  # White's
    kind: RoundKind = RoundKind.PLAYED
    date: datetime.date | None = None
    round: int | None = None
    event: str | None = None
    white_rating: Rating | None = None
    black_rating: Rating | None = None
    rate: Rate | None = None
    colours: bool = True  # False if `white` is merely the first player, or the winner
    white_person: PlayerDetails = ANYONE
    black_person: PlayerDetails = ANYONE
    black_score: Score | None = None  # only where it is not the rest of the point, as in ½-0
    time: int | None = None  # in seconds from the start of `date`
    board: int | None = None  # tells apart the games of one round, as in PGN's 1.3
    teams: bool = False  # The sheet says that `white` and `black` may each name several people.
    written: str = ""  # the score, as its sheet has it
    id: str = ""  # the same in every copy of the game
    stage: int | None = None  # puts the named rounds of a cup in order
    match: Match | None = None  # set if the sides' players are known, or there are over two sides

    @classmethod
    def of(cls, match: Match, **details: Any) -> "Pairing":
        """Return a match as a ladder takes it, with its first two sides as White and Black."""
        sides, places, written, date, line = match
        score = (score_between(*places[:2]) or Score.LOSS) if places else None
        white, black = (" / ".join(side) for side in sides[:2])
        kind = RoundKind.PLAYED if places else RoundKind.OPEN
        facts = {"colours": False, "written": written, "match": match, **details}
        return cls(line, white, black, score, kind, date, **facts)

    @property
    def identity(self) -> tuple[object, ...]:
        """Return what two copies of a game with an `id` share, whichever player comes first."""
        score = self.score if self.white < self.black or self.score is None else self.score.reverse
        return self.id, self.date, self.event, frozenset((self.white, self.black)), score

    @property
    def players(self) -> tuple[PlayerKey, PlayerKey]:
        white = PlayerKey(self.white, self.white_person.fide_id)
        return white, PlayerKey(self.black, self.black_person.fide_id)


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    rating: Rating | None
    games: tuple[Game, ...]  # in the order of the rounds
    title: str | None = None  # GM, IM, FM, CM, WGM, WIM, WFM or WCM
    sex: str | None = None  # m or f
    federation: str | None = None
    fide_id: int | None = None
    born: int | None = None
    k: KFactor | None = None
    printed_points: Decimal | None = None
    listed_k: KFactor | None = None  # the K on FIDE's list, whereas `k` is the file's
    printed: PrintedStanding = _NOTHING_PRINTED
    games_played: int | None = None  # before the event
    floor: float | None = None

    @property
    def is_woman(self) -> bool | None:
        if self.sex is not None:
            return self.sex == "f"
        return True if self.title and self.title.startswith("W") else None

    @property
    def key(self) -> PlayerKey:
        return PlayerKey(self.name, self.fide_id)

    @property
    def person(self) -> PlayerDetails:
        return PlayerDetails(self.title, self.fide_id, self.federation, self.born, self.k)

    def as_opponent(self, place: int) -> dict[str, Any]:
        """Return the `Game` fields that describe this player, whose index is `place`."""
        who = {"name": self.name, "title": self.title, "federation": self.federation}
        return {"opponent": self.rating, "opponent_index": place, **who}


@dataclass(frozen=True, slots=True)
class Tournament:
    players: tuple[Player, ...]
    name: str | None = None
    start: datetime.date | None = None
    end: datetime.date | None = None
    rate: Rate | None = None
    host: str | None = None  # the federation that registered it
    planned_rounds: int | None = None
    round_robin: bool | None = None  # or any other fixed pairings; None where the file does not say
    knockout: bool = False
    scheveningen: bool = False  # The file says Scheveningen or Schiller: teammates never meet.
    notes: tuple[Note, ...] = ()  # repairs and doubts from reading it
    rate_notes: tuple[Note, ...] = ()  # the notes that hold only while `rate` is unchanged
    ranking: RankingRules = _NO_RANKING
    control: TimeControl | None = None
    arbiter: str | None = None  # the chief arbiter
    series: str | None = None  # see `Event.series`
    dual: bool = False  # It counts for the ratings of two rates of play.

    def pairings(self) -> Iterator[tuple[int, int, Game]]:
        """Yield each game once: both players' indexes, and the game from the first one's side."""
        for place, player in enumerate(self.players):
            for game in player.games:
                if game.opponent_index is not None and place < game.opponent_index:
                    yield place, game.opponent_index, game

    @property
    def days(self) -> int:
        """Return the length in days, both ends included, or 0 if either end is not known."""
        return (self.end - self.start).days + 1 if self.start and self.end else 0
