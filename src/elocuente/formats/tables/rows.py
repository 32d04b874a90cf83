"""The row of a table in which each player names the opponents by number."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from elocuente.core.games import Kind, Score
from elocuente.core.tournaments import Player
from elocuente.formats import texts

MOST_PLAYERS = 20_000
MOST_ROUNDS = 200


class RoundCell(NamedTuple):
    """One round of one player."""

    opponent: int | None
    score: Score | None
    kind: Kind
    white: bool | None = None


ABSENT = RoundCell(None, Score.LOSS, Kind.BYE)


class TableRow(NamedTuple):
    line: int
    number: int
    player: Player  # with no games yet
    cells: Sequence[RoundCell]  # one for each round

    def cell(self, round_: int) -> RoundCell:
        return self.cells[round_ - 1] if round_ <= len(self.cells) else ABSENT


class Mismatch(Enum):
    """How two rows differ about their game."""

    CLASH = auto()
    SHORT = auto()  # An arbiter may score a game 0-0 or ½-0, but it is more often a slip.
    SAME_COLOUR = auto()


def mismatch(entry: TableRow, other: TableRow, round_: int) -> Mismatch | None:
    """`other` is the row that `entry` names in that round."""
    ours, theirs = entry.cell(round_), other.cell(round_)
    total = (ours.score or 0) + (theirs.score or 0)
    if theirs.opponent != entry.number or theirs.kind is not ours.kind or total > Score.WIN:
        return Mismatch.CLASH
    if ours.kind is not Kind.PLAYED:
        return None
    if total < Score.WIN:
        return Mismatch.SHORT
    return Mismatch.SAME_COLOUR if ours.white is not None and ours.white == theirs.white else None


def check_table_size(players: int, rounds: int, line: int | None) -> None:
    if players > MOST_PLAYERS or rounds > MOST_ROUNDS:
        raise texts.table_too_large(players=MOST_PLAYERS, rounds=MOST_ROUNDS).at(line=line)
