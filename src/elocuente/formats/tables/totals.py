"""The points that a table prints, beside those of its results."""

from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal

from elocuente.core.games import Game, Score, points_of
from elocuente.core.numbers import as_decimal
from elocuente.core.reasons import Note
from elocuente.core.standings import Scoring
from elocuente.core.text import name_list, quoted
from elocuente.core.tournaments import Player
from elocuente.formats import texts
from elocuente.formats.tables.rows import ABSENT, RoundCell, TableRow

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
