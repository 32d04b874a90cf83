"""A tournament from its crosstable."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from elocuente.core.reasons import without_excess
from elocuente.core.standings import PrintedStanding
from elocuente.core.tournaments import Player, Tournament
from elocuente.formats import texts as format_texts
from elocuente.formats.bad_rows import BadRows
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import Ledger, RowKind
from elocuente.formats.sheets.cells import Row, is_prose
from elocuente.formats.sheets.results.values import parse_listed_id, parse_name
from elocuente.formats.tables import table as tables
from elocuente.formats.tables import texts
from elocuente.formats.tables.crosstable.columns import (
    ColumnPlaces,
    CrosstableColumns,
    grid_cells,
    printed_number,
    printed_ranking,
    printed_standings,
    round_cells,
    signs_of,
)
from elocuente.formats.tables.numbered import (
    RoundCell,
    TableRow,
    check_table_size,
    fitting_scoring,
    linked_players,
)
from elocuente.formats.tables.table import EventDetails, FoundTable
from elocuente.formats.typed.titles import known_title
from elocuente.formats.typed.values import parse_k

_SEXES = {"w": "f", "f": "f", "m": "m"}
_USUAL_CUT, _MOST_UNHEADED = 150, 3


def read_crosstable(
    table: FoundTable,
    crossed: CrosstableColumns,
    details: EventDetails,
    options: ReadOptions,
    ledger: Ledger,
) -> Tournament:
    columns, spans, guesses, tie_breaks = crossed
    prose: list[str] = []
    rows = list(_player_rows(table, columns, spans, ledger, prose))
    signs = [[signs_of("".join(row.cells[span])) for span in spans] for row in rows]
    numbered = table.header.cell(spans[0].start).isdecimal()
    is_grid = numbered and not any(re.search(r"\d[^\W\d½]", text) for row in signs for text in row)
    rating = tables.wanted_rating(columns, options, national=details.national)
    has_games = any(re.match(r"[1-9]\d*[^\W\d½f]", text) for row in signs for text in row)
    if not (is_grid or has_games) and any("*" in row for row in signs):
        raise format_texts.players_without_games().at("file")  # a list of who was not paired
    people = []
    with BadRows() as bad:
        cells = grid_cells(rows, signs, bad) if is_grid else round_cells(rows, signs, bad)
        for row, printed in zip(rows, printed_standings(rows, columns, [*tie_breaks]), strict=True):
            with bad.at(row.line):
                people.append(_player(row, columns, rating, printed))
    if not any(cell.opponent for row in cells for cell in row):
        if any(cell.score for row in cells for cell in row):
            raise format_texts.players_without_games().at("file")
        raise format_texts.no_games_in_file().at("file")
    _check_not_cut(cells)

    event = details.event
    notes = [*event.notes, *guesses, *details.rating_notes(rating, options)]
    numbers = max(_numberings(rows, columns), key=partial(_agreement, cells))
    if {each.sex for each in people} == {"f", None}:  # chess-results marks only the women.
        people = [replace(each, sex=each.sex or "m") for each in people]
    entries = list(map(TableRow, (row.line for row in rows), numbers, people, cells))
    scoring = fitting_scoring(entries)
    players = linked_players(entries, notes, {}, has_rounds=not is_grid, scoring=scoring)
    return replace(
        event,
        players=players,
        round_robin=True if is_grid else event.round_robin,
        ranking=printed_ranking(tie_breaks, prose)._replace(scoring=scoring),
        notes=without_excess(notes),
    )


def _player_rows(
    table: FoundTable,
    columns: ColumnPlaces,
    spans: Sequence[slice],
    ledger: Ledger,
    prose: list[str],
) -> Iterator[Row]:
    """The words around them are added to `prose`."""
    header, last_round = table.header, max(span.start for span in spans)

    def classify(row: Row) -> Row | RowKind:
        name = row.cell(columns["name"])
        if is_prose(row) or name == header.cell(columns["name"]):
            prose.append(row.text)
            return RowKind.HEADING
        numbered = re.fullmatch(r"[\d.=-]*", row.cell(columns.get("number", columns.get("rank"))))
        if not (name and numbered and any(row.cells[1:])):
            return RowKind.OMISSION
        tables.check_not_joined(row, len(header.cells) + _MOST_UNHEADED)
        return row

    for count, row in enumerate(ledger.entries(table.below, classify, last_round + 1), start=1):
        check_table_size(count, len(spans), row.line)
        yield row


def _check_not_cut(cells: Sequence[Sequence[RoundCell]]) -> None:
    beyond = sum((cell.opponent or 0) > len(cells) for row in cells for cell in row)
    if beyond and len(cells) == _USUAL_CUT:
        raise texts.crosstable_cut(players=len(cells), count=beyond).at("file")


def _numberings(rows: Sequence[Row], columns: ColumnPlaces) -> Iterator[list[int]]:
    """What the opponents' numbers may refer to. Tied places are left blank, so rows are counted."""
    for column in sorted(columns[key] for key in ("number", "rank") if key in columns):
        written = [row.cell(column).rstrip(".") for row in rows]
        if all(re.fullmatch(r"\d{1,6}", each) for each in written):
            yield [int(each) for each in written]
    yield list(range(1, len(rows) + 1))


def _agreement(cells: Sequence[Sequence[RoundCell]], numbers: Sequence[int]) -> int:
    """How many games both their rows have, under this numbering."""
    by_number = dict(zip(numbers, cells, strict=True))
    return sum(
        by_number[cell.opponent][round_].opponent == number
        for number, row in zip(numbers, cells, strict=True)
        for round_, cell in enumerate(row)
        if cell.opponent in by_number and cell.opponent != number
    )


def _player(
    row: Row, columns: ColumnPlaces, rating_column: str, printed: PrintedStanding
) -> Player:
    def cell(meaning: str) -> str:
        return row.cell(columns.get(meaning))

    title = cell("title") or (row.cell(columns["name"] - 1) if columns["name"] else "")
    return Player(
        parse_name(cell("name")).rstrip(" ,"),
        tables.page_rating(cell(rating_column)),
        (),
        title=known_title(title),
        sex=_SEXES.get(cell("sex").casefold()),
        federation=cell("federation").upper() or None,
        fide_id=parse_listed_id(cell("fide_id")),
        k=parse_k(cell("k")) if cell("k").strip("0") else None,
        printed_points=printed_number(cell("points")),
        printed=printed,
    )
