"""The layout of a results sheet whose columns are named: by its header, or by `--columns`."""

from collections.abc import Iterator, Mapping, Sequence

from elocuente.core.reasons import Note
from elocuente.core.text import quoted
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.sheets import cells as sheets
from elocuente.formats.sheets import texts
from elocuente.formats.sheets.cells import Row
from elocuente.formats.sheets.results.headers import COLUMNS, DETAILS, WHITE_WORDS, meanings_of
from elocuente.formats.sheets.results.layout import Layout, accepts, completed
from elocuente.formats.sheets.results.sets import SetColumns, set_columns
from elocuente.formats.sheets.results.sides import SideColumns, find_sides
from elocuente.formats.sheets.results.values import (
    compare_scores,
    sheet_outcome,
)

HEADER_WITHIN = 30

# `completed` takes these out.
_SETTLED = ("white_national", "black_national", "own_result", "spare_winner")


def find_layout(rows: Sequence[Row], options: ReadOptions) -> Layout | None:
    """From a sheet's first rows. None if it is not a results sheet, or has no header."""
    if (columns := options.columns) is not None:
        layout = _named_layout(rows, columns) if names_two_players(columns) else None
    else:
        layouts = (_any_layout(row, rows[n:], n) for n, row in enumerate(rows[:HEADER_WITHIN], 1))
        layout = next(filter(None, layouts), None)
    return layout and completed(layout, rows, options)


def names_two_players(columns: str) -> bool:
    meanings = {COLUMNS.get(sheets.heading(name)) for name in columns.replace(";", ",").split(",")}
    return bool(meanings & {"white", "black", "winner", "loser"})


def _any_layout(header: Row, body: Sequence[Row] = (), above: int = 0) -> Layout | None:
    sides = find_sides(header, body)
    if sides is None:
        return _header_layout(header, header, above)
    layout = _header_layout(sides.as_two_players(header), header, above)
    if layout is None:
        return None
    layout = layout._replace(
        members=sides.members, teams=sides.teams, labels=sides.labels, writer=sides.writer
    )
    return layout._replace(notes=tuple(_side_notes(sides, header, layout)))


def _side_notes(sides: SideColumns, header: Row, layout: Layout) -> Iterator[Note]:
    if sides.halved:
        first, second = (tuple(quoted(header.cell(at)) for at in each) for each in sides.members)
        yield texts.sides_halved(first=first, second=second, columns=layout.as_option())
    if sides.writer:
        yield texts.writer_unnamed(name=sides.writer)


def _header_layout(meant: Row, header: Row, above: int) -> Layout | None:
    found = meanings_of(meant.cells)
    if "own_result" in found:
        found["result"] = found["own_result"]
    beaten = not {"white", "black"} <= found.keys()
    if beaten:
        if not {"winner", "loser"} <= found.keys():
            return None
        found["white"], found["black"] = found.pop("winner"), found.pop("loser")
    deciding = _deciding_columns(found, beaten)
    sets = SetColumns() if deciding else set_columns(header.cells)
    if sets.sets:
        deciding, found["result"] = ("result",), sets.columns[:1]
    if deciding == ("result",):
        found["spare_winner"] = found.get("winner", [])[:1]
    if not deciding and not beaten:
        names = tuple(quoted(cell) for cell in header.cells if cell)
        raise texts.result_column_missing(names=names).at("columns", line=header.line)
    columns = {
        meaning: index
        for meaning in (*deciding, "white", "black", *DETAILS, *_SETTLED)
        if (index := sheets.only_column(found, meaning, header)) is not None
    }
    white_heading = sheets.heading(meant.cell(columns["white"]))
    chess = any(colour in white_heading for colour in WHITE_WORDS) or white_heading[:2] == "w "
    return Layout(columns, len(header.cells), above, header.cells, beaten, chess, sets=sets)


def _deciding_columns(found: Mapping[str, list[int]], beaten: bool) -> tuple[str, ...]:
    """Of the columns that could tell who won, the surest. Points may be totals, or not decide."""
    scores = ("white_score", "black_score")
    if beaten:
        return next(((each,) for each in ("draw", "result") if each in found), ())
    for each in (("result",), ("winner",), scores):
        if set(each) <= found.keys():
            return each
    return ()


def _named_layout(rows: Sequence[Row], columns: str) -> Layout:
    names = sheets.named_columns(columns, COLUMNS | {"set": "set"})
    layout = _any_layout(Row(0, names))
    if layout is None:
        raise texts.player_columns_missing().at("columns")
    needed = max(layout.columns["white"], layout.columns["black"]) + 1
    full = [row for row in rows if row.filled_count > 1 and len(row.cells) >= needed]
    if not full:
        raise texts.too_few_columns(count=len(names)).at("columns")
    layout = layout._replace(width=max(len(names), len(full[0].cells)), header=())
    above = rows.index(full[0])
    if not _is_header(full, layout):
        return layout._replace(above=above)
    skipped = texts.header_skipped(line=full[0].line, text=quoted(" | ".join(full[0].cells)))
    return layout._replace(above=above + 1, header=full[0].cells, notes=(skipped,))


def _is_header(rows: Sequence[Row], layout: Layout) -> bool:
    """Whether the first row names the columns, in words that we may not know."""
    first, columns = rows[0], layout.columns
    if "date" in columns and first.cell(columns["date"]):
        return not any(map(str.isdigit, first.cell(columns["date"])))
    if "result" in columns and not layout.beaten:
        cell = first.cell(columns["result"])
        return not _is_result(cell) and any(map(str.isalpha, cell))
    if "white_score" in columns:
        cell = first.cell(columns["white_score"])
        return not accepts(lambda text: compare_scores(text, text), cell)
    names = [row.cell(columns[side]) for row in rows for side in ("white", "black")]
    others_return = len(set(names[2:])) < len(names[2:]) / 2
    return sheets.heading(names[0]) in COLUMNS or (
        others_return and not set(names[:2]) & set(names[2:])
    )


def _is_result(cell: str) -> bool:
    return len(cell) == 1 or accepts(sheet_outcome, cell)
