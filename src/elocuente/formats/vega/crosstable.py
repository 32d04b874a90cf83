"""Vega's crosstables, rewritten in the usual notation for the reader that all sites share."""

from collections.abc import Sequence
from typing import NamedTuple

from elocuente.core.tournaments import Tournament
from elocuente.formats import words
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger
from elocuente.formats.sheets.cells import Row, first_columns, is_prose, synonyms
from elocuente.formats.sheets.results import values
from elocuente.formats.tables.crosstable.columns import Crossed
from elocuente.formats.tables.crosstable.reader import read_crosstable
from elocuente.formats.tables.saved_page import marks_of
from elocuente.formats.tables.table import FoundTable, TableReader
from elocuente.formats.typed.tiebreaks import MOST_TIE_BREAKS
from elocuente.formats.vega import page, texts

_COLUMNS = synonyms(
    name=words.NAME,
    place="pos",
    number="n, id, #",
    title="t",
    rating="rtg",
    federation="fed",
    points=words.POINTS,
)
_PLAIN_COLUMNS = ("rank", "number", "title", "name", "rating", "federation", "points")
_COLOURS = {"cw": "w", "cb": "b", "cf": "-"}  # cf is a forfeit or a bye
_FORFEITS = {"1": "+", "0": "-"}


class _VegaColumns(NamedTuple):
    facts: dict[str, int]
    rounds: range  # or the opponents, in a round robin's grid
    is_grid: bool
    tie_breaks: range


def _columns(header: Row, sample: Sequence[Row]) -> _VegaColumns | None:
    """The points stand before the rounds, which are bare numbers."""
    if "Pts" not in header.cells or not sample:
        return None
    start = end = header.cells.index("Pts") + 1
    while header.cell(end) == str(end - start + 1):
        end += 1
    facts = first_columns(header.cells[:start], _COLUMNS)
    if start == end or "name" not in facts:
        return None
    rounds, tie_breaks = range(start, end), range(end, len(header.cells))[:MOST_TIE_BREAKS]
    if any("res" in marks_of(cell) for row in sample for cell in row.cells[start:end]):
        if tie_breaks and "place" not in facts and "number" in facts:
            facts["place"] = facts.pop("number")  # The standings are headed # too.
        return _VegaColumns(facts, rounds, False, tie_breaks)
    if len(sample[0].cells) <= start + 1 and len(sample) > 1 and len(sample[1].cells) <= 2:
        raise texts.vega_page_pasted().at(line=sample[0].line)
    is_grid = {"place", "number"} <= facts.keys() and not sample[0].cell(start)
    return _VegaColumns(facts, rounds, True, tie_breaks) if is_grid else None


def _read(
    table: FoundTable, found: _VegaColumns, options: ReadOptions, ledger: Ledger
) -> Tournament:
    label = "{}" if found.is_grid else "{}.Rd"
    rounds = [label.format(number + 1) for number in range(len(found.rounds))]
    codes = [table.header.cell(at) for at in found.tie_breaks]
    header = Row(table.header.line, [*_PLAIN_COLUMNS, *rounds, *codes])
    rows = (
        header if row.cells == table.header.cells else _plain(row, found, table.header)
        for row in table.below
    )
    end = len(_PLAIN_COLUMNS) + len(rounds)
    spans = [slice(at, at + 1) for at in range(len(_PLAIN_COLUMNS), end)]
    columns = {name: at for at, name in enumerate(_PLAIN_COLUMNS)}
    crossed = Crossed(columns, spans, tie_breaks=dict(enumerate(codes, end)))
    plain = table._replace(header=header, below=rows)
    return read_crosstable(plain, crossed, page.event_details(table), options, ledger)


def _plain(row: Row, found: _VegaColumns, header: Row) -> Row:
    def cell(meaning: str) -> str:
        return row.cell(found.facts.get(meaning))

    if is_prose(row) or not cell("name") or len(cell("name")) > values.LONGEST_NAME:
        return row
    shown = page.shown_in(cell("name"))
    # Opponents are given by place in the table of standings, and by number in the other.
    numbers = cell("place"), cell("number") or shown.number
    facts = *numbers, cell("title") or shown.title or "", shown.name, cell("rating") or shown.rating
    rounds = (_round(row.cell(at)) for at in found.rounds)
    federation, beyond = page.federation_in(cell("federation")), row.cells[len(header.cells) :]
    tie_breaks = map(row.cell, found.tie_breaks)
    return Row(row.line, [*facts, federation, cell("points"), *rounds, *tie_breaks, *beyond])


def _round(cell: str) -> str:
    """A result and an opponent, whose class alone gives the colour or marks a forfeit."""
    marks = marks_of(cell)
    mark = next((each for each in _COLOURS if each in marks), None)
    if mark is None:
        return cell
    opponent, result = marks[mark], marks.get("res", "")
    if words.is_nobody(opponent) or not opponent:
        return f"-{result or 0}"
    result = _FORFEITS.get(result, result) if mark == "cf" else result.strip(".")
    return f"{opponent}{_COLOURS[mark]}{result}"


READER = TableReader(Format.CROSSTABLE, _columns, _read)
