"""Which column of a crosstable holds what."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from elocuente.core.reasons import Note
from elocuente.core.standings import POINTS
from elocuente.core.text import quoted
from elocuente.formats import words
from elocuente.formats.sheets.cells import Row, first_columns, heading, synonyms
from elocuente.formats.tables import table as tables
from elocuente.formats.tables.crosstable.cells import GAME, signs_of
from elocuente.formats.tables.crosstable.standings import tie_break_columns
from elocuente.formats.tables.texts import rating_column_guessed
from elocuente.formats.typed.values import decimal_number

_COLUMNS = tables.RATING_COLUMNS | synonyms(
    name=words.NAME,
    number=words.NUMBER,
    rank=words.RANK,
    federation=words.FEDERATION,
    points=f"{words.POINTS}, score, total",
    title=words.TITLE,
    fide_id=words.FIDE_ID,
    sex=words.SEX,
    k="k",
)
_ROUND_WORD = f"r|{words.any_of(words.ROUND)}"
_ROUND_HEADING = re.compile(rf"(\d{{1,3}}) ?(?:{_ROUND_WORD})|(?:{_ROUND_WORD}) ?(\d{{1,3}})")
_STRANGE_ROUND_HEADING = re.compile(r"(\d{1,3}) ?[^\W\d]{1,10}|[^\W\d]{1,10} ?(\d{1,3})")
_PLACE = re.compile(r"\d{1,3}")
_ANY_ROUND = r"\d{1,5} ?[^\W\d] ?[10½+-]?|-[10½]"

ColumnPlaces = Mapping[str, int]


class Crossed(NamedTuple):
    columns: ColumnPlaces
    spans: list[slice]  # of each round, or of each opponent in a grid
    notes: Sequence[Note] = ()  # on columns that were guessed
    tie_breaks: Mapping[int, str] = {}  # their columns, each with its code if the header has one


def crosstable_columns(header: Row, sample: Sequence[Row]) -> Crossed | None:
    """By the header's words and, where those are strange, by the shape of the rows."""
    headings = [heading(cell) for cell in header.cells[:1000]]
    if len(headings) < 3:
        return None
    spans = _spans(headings, _rounds(headings, _ROUND_HEADING) or _places(headings))
    columns = first_columns(header.cells, _COLUMNS)
    if not (spans and "name" in columns):
        strange = _rounds(headings, _STRANGE_ROUND_HEADING)
        starts = [at for at in strange if tables.column_of(sample, [at], _ANY_ROUND) is not None]
        spans = spans or _spans(headings, starts)
        if not spans or not _looks_crossed(spans, sample):
            return None
    before = [at for at in range(spans[0].start) if at not in columns.values()]
    if "name" not in columns:
        if (name := tables.name_column(sample, before)) is None:
            return None
        columns["name"] = name
    after_name = [at for at in before if at > columns["name"] and headings[at]]
    notes = []
    lacks_rating = columns.keys().isdisjoint(tables.RATING_COLUMNS.values())
    if lacks_rating and (at := tables.rating_column(header, sample, after_name)) is not None:
        columns["rating"] = at
        notes.append(rating_column_guessed(quoted(header.cell(at))))
    if (at := tables.column_of(sample, after_name, "[A-Z]{3}")) is not None:
        columns.setdefault("federation", at)
    if columns.keys().isdisjoint(("number", "rank")) and 0 in before and columns["name"]:
        columns["number"] = 0
    if "points" not in columns and headings[spans[-1].stop :]:
        columns |= _strange_points(spans, sample)
    after = max(max(span.stop for span in spans), columns.get("points", 0))
    tie_breaks = tie_break_columns(header, after)
    if tie_breaks and not any(tie_breaks.values()) and "points" not in columns:
        columns["points"] = min(tie_breaks)  # Without a column of their own, they are TB1.
        tie_breaks[columns["points"]] = POINTS.notation
    return Crossed(columns, spans, notes, tie_breaks)


def _rounds(headings: Sequence[str], pattern: re.Pattern[str]) -> list[int]:
    found = ((pattern.fullmatch(each), index) for index, each in enumerate(headings))
    return [index for _, index in sorted((int(n[1] or n[2]), at) for n, at in found if n)]


def _places(headings: Sequence[str]) -> list[int]:
    grid = [(int(each), index) for index, each in enumerate(headings) if _PLACE.fullmatch(each)]
    is_grid = len(grid) > 1 and all(place == n for n, (place, _) in enumerate(grid, start=1))
    return [index for _, index in grid] if is_grid else []


def _spans(headings: Sequence[str], starts: Sequence[int]) -> list[slice]:
    """Swiss-Manager gives a round three columns."""
    width = next(n for n in (3, 2, 1) if not any(any(headings[i + 1 : i + n]) for i in starts))
    return [slice(start, start + width) for start in starts]


def _looks_crossed(spans: Sequence[slice], sample: Sequence[Row]) -> bool:
    """Whether its cells are rounds such as 12w1, or single games with a star on the diagonal."""
    rows = [[signs_of("".join(row.cells[span])) for span in spans] for row in sample[: len(spans)]]
    is_grid = all(row[n].strip("*") == "" != row[n] for n, row in enumerate(rows))
    is_single = all(re.fullmatch("[10½+*-]*", text) for row in rows for text in row)
    return bool(rows) and ((is_grid and is_single) or any(map(GAME.fullmatch, rows[0])))


def _strange_points(spans: Sequence[slice], sample: Sequence[Row]) -> dict[str, int]:
    """The column after the rounds, if it is the sum of most players'."""
    after, sums = max(span.stop for span in spans), 0
    for row in sample:
        ends = [signs_of("".join(row.cells[span]))[-1:] for span in spans]
        points = ends.count("1") + ends.count("+") + ends.count("½") / 2
        sums += decimal_number(row.cell(after)) == points
    return {"points": after} if 2 * sums > len(sample) else {}
