"""The points that a table prints, beside those of its results."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from elocuente.core.games import Game, points_of
from elocuente.core.numbers import as_decimal
from elocuente.core.reasons import Note
from elocuente.core.standings import Scoring
from elocuente.core.text import quoted
from elocuente.core.tournaments import Player
from elocuente.formats import texts
from elocuente.formats.tables.rows import RoundCell, TableRow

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


def total_notes(
    entries: Sequence[TableRow], players: Sequence[Player], scoring: Scoring
) -> list[Note]:
    notes, rescaled = [], 0
    for entry, player in zip(entries, players, strict=True):
        printed = player.printed_points
        if printed is None or 100 * printed == points_of(player.games):
            continue
        if printed == (points := total_of(player.games, scoring)):
            rescaled += 1
        else:
            notes.append(texts.points_differ(entry.line, quoted(player.name), printed, points))
    if len(notes) > max(5, len(players) // 4):
        return [texts.points_on_other_scale(count=rescaled + len(notes))]
    return [texts.points_on_other_scale(count=rescaled), *notes] if rescaled else notes
