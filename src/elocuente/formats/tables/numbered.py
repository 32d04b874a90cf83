"""Tables in which each player's row names the opponents by number: TRF and crosstables."""

import datetime
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from elocuente.core.games import Game, RoundKind, Score, points_of
from elocuente.core.numbers import as_decimal, as_points
from elocuente.core.people import PlayerKey, identify
from elocuente.core.reasons import Note
from elocuente.core.text import name_list, quoted
from elocuente.core.tournaments import Pairing, Player, PlayerDetails, Scoring, Tournament
from elocuente.formats import texts
from elocuente.formats.ledger import BadRows

MOST_PLAYERS = 20_000
MOST_ROUNDS = 200
SEX_LETTERS = {"m": "m", "w": "f", "f": "f"}


class RoundCell(NamedTuple):
    """One round of one player."""

    opponent: int | None
    score: Score | None
    kind: RoundKind
    white: bool | None = None


ABSENT = RoundCell(None, Score.LOSS, RoundKind.BYE)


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
    """Compare a game's two rows. `other` is the row that `entry` names in that round."""
    ours, theirs = entry.cell(round_), other.cell(round_)
    total = (ours.score or 0) + (theirs.score or 0)
    if theirs.opponent != entry.number or theirs.kind is not ours.kind or total > Score.WIN:
        return Mismatch.CLASH
    if ours.kind is not RoundKind.PLAYED:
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
    """Return the scoring that the file states, or else the one that nearly all totals follow."""
    shown = [each for each in entries[:_ROWS_TRIED] if each.player.printed_points]
    if stated != USUAL_SCORING or len(entries) < _FEWEST_ROWS:
        return stated
    for scoring in (stated, *_OTHER_SCORINGS):
        fitting = sum(
            total_of(entry.cells, scoring) == entry.player.printed_points for entry in shown
        )
        if fitting >= _SHARE_THAT_FITS * len(shown):
            return scoring
    return stated


def with_totalled_byes(
    entry: TableRow, cells: list[RoundCell], notes: list[Note]
) -> list[RoundCell]:
    """Restore the byes that older programs count in the total while leaving their rounds blank."""
    blank = [at for at, cell in enumerate(cells) if cell is ABSENT]
    spare = 100 * ((entry.player.printed_points or 0) - total_of(cells)) if blank else 0
    if not 0 < spare <= Score.WIN * len(blank) or spare % Score.DRAW:
        return cells
    # The earliest rounds get half a point each, and a whole point only if that is too little.
    halves = Counter((blank * 2)[: int(spare) // Score.DRAW])
    notes.append(texts.bye_from_total(entry.line, quoted(entry.player.name)))
    return [
        cell._replace(score=Score(Score.DRAW * halves[at])) if at in halves else cell
        for at, cell in enumerate(cells)
    ]


def total_notes(players: Sequence[Player], scoring: Scoring = USUAL_SCORING) -> list[Note]:
    """Warn of the players whose printed total is not the sum of their results."""
    names = [
        player.name
        for player in players
        if (printed := player.printed_points) is not None
        if 100 * printed != points_of(player.games) and printed != total_of(player.games, scoring)
    ]
    return [texts.points_differ(len(names), name_list(names))] if names else []


def linked_players(
    entries: Sequence[TableRow],
    notes: list[Note],
    dates: Mapping[int, datetime.date],
    *,
    has_rounds: bool = True,
    shows_absences: bool = True,
    scoring: Scoring | None = USUAL_SCORING,
) -> tuple[Player, ...]:
    """Return each player with their games, after checking that both sides of every game agree.

    Without `has_rounds`, as in a round robin's grid, the order of the cells is not that of the
    rounds. Without `shows_absences`, a round that a player lacks is not taken for a bye. With no
    `scoring`, the totals are not just the sum of the results, and are not checked.
    """
    indexes = _indexes(entries)
    _check_both_sides(entries, indexes, notes)
    paired = (n for entry in entries for n, cell in enumerate(entry.cells, 1) if cell.opponent)
    rounds = max(paired, default=0)
    counted = [_cells_counted(entry, rounds) for entry in entries]
    later = (entry.cells[len(cells) :] for entry, cells in zip(entries, counted, strict=True))
    if any(map(_points, later)):
        notes.append(texts.future_byes(round=rounds))
    if has_rounds and shows_absences and scoring == USUAL_SCORING:
        counted = [*map(partial(with_totalled_byes, notes=notes), entries, counted)]
    opponents = {each.number: each.player.as_opponent(n) for n, each in enumerate(entries)}
    players = []
    for entry, cells in zip(entries, counted, strict=True):
        games = []
        for number, cell in enumerate(cells, start=1):
            opponent, score, kind, white = cell
            if opponent is not None:
                facts = {**opponents[opponent], "white": white, "line": entry.line}
                round_, day = number if has_rounds else None, dates.get(number)
                games.append(Game(score=score, kind=kind, round=round_, date=day, **facts))
            elif has_rounds and (shows_absences or cell is not ABSENT):
                games.append(Game(None, score, kind, round=number, line=entry.line))
        players.append(replace(entry.player, games=tuple(games)))
    notes += total_notes(players, scoring) if scoring else ()
    return tuple(players)


def _cells_counted(entry: TableRow, rounds: int) -> list[RoundCell]:
    """Return the cells up to the last round paired, and later byes if the row's total has them."""
    cells = list(entry.cells)
    if _points(cells) != entry.player.printed_points:
        del cells[rounds:]
    while len(cells) > rounds and not cells[-1].score:
        cells.pop()
    return cells + [ABSENT] * (rounds - len(cells))


def _points(cells: Sequence[RoundCell]) -> Decimal:
    return as_points(sum(cell.score or 0 for cell in cells))


def _indexes(entries: Sequence[TableRow]) -> dict[int, int]:
    indexes: dict[int, int] = {}
    with BadRows() as bad:
        for index, entry in enumerate(entries):
            first = entries[indexes.setdefault(entry.number, index)]
            if first is not entry:
                bad.add(texts.number_repeated(number=entry.number, other=first.line), entry.line)
    return indexes


def _check_both_sides(
    entries: Sequence[TableRow], indexes: Mapping[int, int], notes: list[Note]
) -> None:
    with BadRows() as bad:
        for entry in entries:
            numbers = (cell.opponent for cell in entry.cells if cell.opponent is not None)
            for number in dict.fromkeys(each for each in numbers if each not in indexes):
                bad.add(texts.opponent_without_row(number, players=len(entries)), entry.line)
    with BadRows() as bad:
        for index, entry in enumerate(entries):
            with bad.at(entry.line):
                for round_, cell in enumerate(entry.cells, start=1):
                    if cell.opponent is not None:
                        other = indexes[cell.opponent]
                        _compare(entry, entries[other], round_, notes, upper=index < other)


def _compare(
    entry: TableRow, other: TableRow, round_: int, notes: list[Note], *, upper: bool
) -> None:
    """Refuse two rows that clash. A mere doubt is noted once, from the `upper` of the two rows."""
    if other is entry:
        raise texts.plays_themselves(name=quoted(entry.player.name)).at(line=entry.line)
    difference = mismatch(entry, other, round_)
    if difference is None:
        return
    line, name, opponent = entry.line, quoted(entry.player.name), quoted(other.player.name)
    if difference is Mismatch.CLASH:
        raise texts.lines_disagree(other.line, name, opponent).at("file", line=line)
    if upper and difference is Mismatch.SHORT:
        notes.append(texts.game_short_of_a_point(line, name, opponent))


def pairings_of(tournament: Tournament) -> Iterator[Pairing]:
    """Yield each game once, round by round. Where colours are unknown, the upper row is first."""
    players = tournament.players
    names, people = _distinct_identities(players)
    for index, opponent, game in sorted(tournament.pairings(), key=lambda each: each[2].round or 0):
        white, black, score, kind = index, opponent, game.score, game.kind
        if not _adds_up(game, index, players[opponent]):
            # One score cannot tell a double forfeit, or a game that the arbiter scored 0-0.
            score = None
            kind = RoundKind.FORFEIT if kind is RoundKind.FORFEIT else RoundKind.NOT_RATED
        if game.white is False:
            white, black, score = black, white, None if score is None else score.reverse
        yield Pairing(
            game.line or 0,
            names[white],
            names[black],
            score,
            kind,
            game.date or tournament.start,
            game.round,
            tournament.name,
            players[white].rating,
            players[black].rating,
            tournament.rate,
            game.white is not None,
            people[white],
            people[black],
        )


def _adds_up(game: Game, index: int, opponent: Player) -> bool:
    return game.score is None or any(
        (each.opponent_index, each.round, each.score) == (index, game.round, game.score.reverse)
        for each in opponent.games
    )


def _distinct_identities(players: Sequence[Player]) -> tuple[list[str], list[PlayerDetails]]:
    """Return distinct names and ids, since two rows are two people even if they share either."""
    firsts = identify([PlayerKey(player.name) for player in players], lambda _: ())
    ids = Counter(player.fide_id for player in players)
    names = [
        player.name if firsts[index] == index else f"{player.name} #{index + 1}"
        for index, player in enumerate(players)
    ]
    people = [
        player.person._replace(fide_id=None) if ids[player.fide_id] > 1 else player.person
        for player in players
    ]
    return names, people
