"""The row of a table in which each player names the opponents by number, and its total."""

from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from elocuente.core.games import Game, Kind, Score, points_of
from elocuente.core.numbers import as_decimal
from elocuente.core.reasons import Note
from elocuente.core.standings import Scoring
from elocuente.core.text import name_list, quoted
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


USUAL_SCORING = Scoring()
_OTHER_SCORINGS = (Scoring(300, 100, 0), Scoring(200, 100, 0), Scoring(300, 200, 100))
_ROWS_TRIED, _FEWEST_ROWS, _SHARE_THAT_FITS = 100, 4, 0.9


def total_of(rounds: Iterable[RoundCell | Game], scoring: Scoring = USUAL_SCORING) -> Decimal:
    return as_decimal(sum([scoring.points(each.kind, each.score) for each in rounds]), 100)


def fitting_scoring(entries: Sequence[TableRow], stated: Scoring = USUAL_SCORING) -> Scoring:
    """Where the file states no other scoring, the one that nearly all of its totals follow."""
    shown = [each for each in entries[:_ROWS_TRIED] if each.player.printed_points]
    if stated != USUAL_SCORING or len(entries) < _FEWEST_ROWS:
        return stated
    for scoring in (stated, *_OTHER_SCORINGS):
        fitting = sum(total_of(e.cells, scoring) == e.player.printed_points for e in shown)
        if fitting >= _SHARE_THAT_FITS * len(shown):
            return scoring
    return stated


def with_totalled_byes(
    entry: TableRow, cells: list[RoundCell], notes: list[Note]
) -> list[RoundCell]:
    """Older programs count a bye in the total, and leave its round blank."""
    blank = [at for at, cell in enumerate(cells) if cell is ABSENT]
    spare = 100 * ((entry.player.printed_points or 0) - total_of(cells)) if blank else 0
    if not 0 < spare <= Score.WIN * len(blank) or spare % Score.DRAW:
        return cells
    # The earliest rounds get half a point each, and a whole one only if that is too little.
    halves = Counter((blank * 2)[: int(spare) // Score.DRAW])
    notes.append(texts.bye_from_total(entry.line, quoted(entry.player.name)))
    return [
        cell._replace(score=Score(Score.DRAW * halves[at])) if at in halves else cell
        for at, cell in enumerate(cells)
    ]


def total_notes(players: Sequence[Player], scoring: Scoring = USUAL_SCORING) -> list[Note]:
    names = [
        each.name
        for each in players
        if (printed := each.printed_points) is not None
        if 100 * printed != points_of(each.games) and printed != total_of(each.games, scoring)
    ]
    return [texts.points_differ(len(names), name_list(names))] if names else []
