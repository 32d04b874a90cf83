"""One player's try for a norm: the games, and the facts about the player and the event.

A fact that is None is not known. A cautious reading takes it against the player and a hopeful one
in their favour; a norm is a yes or a no only where the two agree.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from elocuente.core.games import Score
from elocuente.systems.fide.norms import requirements as rules
from elocuente.systems.fide.norms.requirements import EventKind, Exemption, Title

UNKNOWN_TITLE = "?"


class NormGame(NamedTuple):
    """A game that was, or will be, decided over the board."""

    round: int
    person: Hashable  # the same in each game against one opponent
    score: Score | None  # None while it is open
    rating: int = rules.UNRATED
    title: str | None = UNKNOWN_TITLE
    federation: str | None = None
    known: bool = True  # False while the opponent is not known
    # 1.4.2b: an unrated player in a round robin, with no points against the other rated ones.
    pointless: bool | None = False
    must_count: bool = False  # The game may not be left out.

    def ending(self, score: Score, must_count: bool) -> "NormGame":
        # Several times quicker than `_replace`, which a whole tournament would feel.
        number, person, _, rating, title, federation, known, pointless, _ = self
        return NormGame(
            number, person, score, rating, title, federation, known, pointless, must_count
        )

    def rank(self, title: Title, hopeful: bool) -> int:
        """Return what the opponent counts as under 1.4.5."""
        if self.title in title.required or (hopeful and self.title == UNKNOWN_TITLE):
            return rules.REQUIRED_TITLE
        return rules.TITLE_HOLDER if self.title in rules.TITLE_HOLDERS else rules.UNTITLED


class Opponent(NamedTuple):
    rating: int
    title: str | None
    federation: str | None


@dataclass(frozen=True, slots=True)
class Attempt:
    games: tuple[NormGame, ...]  # in the order of the rounds
    rounds: int
    federation: str | None = None
    woman: bool | None = None
    rated: bool = True
    standard: bool = True  # the rate of play
    minutes: int | None = None  # 1.1.3: each player's time for 60 moves, if it is stated
    approved: bool | None = False  # whether FIDE allowed a shorter time control
    rounds_a_day: int = 0  # 1.1.3: the most that the dates show
    unsettled: tuple[str, ...] = ()  # the missing facts of the event that any norm turns on
    ratings_known: bool = True  # If not, the opponents have the ratings that would help most.
    kind: EventKind | None = None
    fixed_pairings: bool | None = None
    exemption: Exemption | None = None
    exempt: bool | None = False  # whether that exemption serves this player
    excused: bool | None = False  # 1.4.1c: a forfeit win or a pairing-allocated bye
    last_forfeit: NormGame | None = None  # 1.4.2c: a last round won by forfeit, as a loss
    # For each opponent not yet known, a stand-in as useful as anyone that the player can meet.
    best_opponents: tuple[Opponent, ...] = ()

    @property
    def least_games(self) -> int:
        return rules.least_games(self.kind, self.rounds)

    @property
    def may_be_double(self) -> bool:
        """Tell whether the event could be a double round robin (1.4.5f)."""
        kinds = (None, EventKind.ROUND_ROBIN, EventKind.DOUBLE_ROUND_ROBIN)
        return self.kind in kinds and self.fixed_pairings is not False

    @property
    def open_games(self) -> list[NormGame]:
        return [game for game in self.games if game.score is None]

    def counted(self) -> list[NormGame]:
        return [game for game in self.games if not (game.pointless and self.is_void(game))]

    def is_void(self, game: NormGame) -> bool | None:
        """Tell whether 1.4.2b voids this game against an unrated player, or None if unknown.

        Half a point against a rated player, this one included, makes the game count.
        """
        if game.pointless is False:
            return False
        scores = [each.score for each in self.games if each.person == game.person]
        if self.rated and any(score is not Score.WIN for score in scores):
            return False
        return game.pointless

    def played_out(self, scores: Sequence[Score], *, must_count: bool = False) -> "Attempt":
        """Return the attempt with these results in the open games."""
        results = iter(scores)
        games = (
            game if game.score is not None else game.ending(next(results), must_count)
            for game in self.games
        )
        return replace(self, games=tuple(games))

    def against(self, opponents: Sequence[Opponent]) -> "Attempt":
        """Return the attempt with these opponents in place of the unknown ones."""
        if not opponents:
            return self
        others = iter(opponents)
        games = (
            game
            if game.known
            else NormGame(game.round, game.person, game.score, *next(others), False)
            for game in self.games
        )
        return replace(self, games=tuple(games))


def holds(fact: bool | None, hopeful: bool) -> bool:
    """Return the fact, taking an unknown one as true only in the hopeful reading."""
    return hopeful if fact is None else fact


def agreed(cautious: bool, hopeful: bool) -> bool | None:
    """Return the answer if both readings give it, and otherwise None."""
    return cautious if cautious == hopeful else None
