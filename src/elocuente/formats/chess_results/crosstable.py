"""Crosstables from chess-results and Swiss-Manager: a column for each round, or a grid."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from elocuente.core.games import Kind, Score
from elocuente.core.reasons import located, without_excess
from elocuente.core.text import folded, quoted
from elocuente.core.tournaments import Player, Tournament
from elocuente.formats import texts as format_texts
from elocuente.formats.chess_results import texts
from elocuente.formats.chess_results.event_details import event_details
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.numbered import ABSENT, RoundCell, TableRow, check_table_size, linked_players
from elocuente.formats.sheets.cells import Row, find_columns, heading, synonyms
from elocuente.formats.sheets.results.values import parse_listed_id, parse_listed_rating, parse_name
from elocuente.formats.typed.titles import known_title
from elocuente.formats.typed.values import decimal_number, parse_k

_COLUMNS = synonyms(
    name="nombre, player, jugador",
    number="no, sno, no ini, nr, num, n°, nº, #",
    rank="rk, puesto, pos, clas",
    international="rtgi, fide, eloi, elo fide",
    rating="rtg, elo",
    national="rtgn, elon",
    federation="fed",
    points="pts, puntos, ptos",
    tie_break="tb1, tb 1, des 1, des1",
    title="titulo, tit",
    fide_id="fideid, fide id, id fide, codigo fide",
    sex="sexo",
    k="k",
)
_RATINGS_BY_PREFERENCE = ("international", "rating", "national")
_ROUND_HEADING = re.compile(r"(\d{1,3}) ?(?:rd|ronda)|(?:rd|r|round|ronda) ?(\d{1,3})")
_PLACE = re.compile(r"\d{1,3}")
_FLATTENED_HEADER = re.compile(r"\b(Name|Nombre) .{0,80}\b1\. ?Rd\b")
_GAME = re.compile(r"(\d{1,5})([wbsn-])([10½+-]?|[10]k)")
_BYE = re.compile(r"(?:0?-{1,2})?([10½+-])")
_SIGNS = {
    "1": (Score.WIN, Kind.PLAYED),
    "½": (Score.DRAW, Kind.PLAYED),
    "0": (Score.LOSS, Kind.PLAYED),
    **dict.fromkeys(("+", "1k"), (Score.WIN, Kind.FORFEIT)),
    **dict.fromkeys(("-", "0k"), (Score.LOSS, Kind.FORFEIT)),
    "": (None, Kind.OPEN),
}
_SEXES = {"w": "f", "f": "f", "m": "m"}
_USUAL_CUT = 150

_ColumnPlaces = Mapping[str, int]


def find_crosstable_header(rows: Sequence[Row]) -> int | None:
    for index, row in enumerate(rows):
        if len(row.cells) < 3 and _FLATTENED_HEADER.search(row.cell(0)[:200]):
            raise texts.crosstable_without_tabs().at(line=row.line)
        if row.cells[2:] and _result_spans(row) and "name" in find_columns(row.cells, _COLUMNS):
            return index
    return None


def read_crosstable(
    above: Sequence[Row], header: Row, below: Iterable[Row], options: ReadOptions
) -> Tournament:
    columns = {key: found[0] for key, found in find_columns(header.cells, _COLUMNS).items()}
    spans = _result_spans(header)
    rows = list(_player_rows(below, header, columns, len(spans)))
    signs = [[_signs("".join(row.cells[span])) for span in spans] for row in rows]
    numbered = header.cell(spans[0].start).isdecimal()
    is_grid = numbered and not any(re.search(r"\d[wbsn]", text) for row in signs for text in row)
    cells = _grid_cells(rows, signs) if is_grid else _round_cells(rows, signs)
    if not any(cell.opponent for row in cells for cell in row):
        raise format_texts.no_games_in_file().at("file")
    _check_not_cut(cells)

    rating_column = next((key for key in _RATINGS_BY_PREFERENCE if key in columns), "")
    people = [_player(row, columns, rating_column) for row in rows]
    details, national = event_details(above, options.date_order)
    notes = list(details.notes)
    if rating_column == "national" or (national and rating_column == "rating"):
        notes.append(texts.ratings_national())
    numbers = max(_numberings(rows, columns), key=partial(_agreement, cells))
    entries = list(map(TableRow, (row.line for row in rows), numbers, people, cells))
    players = linked_players(entries, notes, {}, has_rounds=not is_grid)
    round_robin = True if is_grid else details.round_robin
    return replace(details, players=players, round_robin=round_robin, notes=without_excess(notes))


def _result_spans(header: Row) -> list[slice]:
    """The columns of each round, or of each opponent in a grid. Swiss-Manager gives three."""
    headings = [heading(cell) for cell in header.cells[:1000]]
    rounds = sorted(
        (int(number[1] or number[2]), index)
        for index, each in enumerate(headings)
        if (number := _ROUND_HEADING.fullmatch(each))
    )
    grid = [(int(each), index) for index, each in enumerate(headings) if _PLACE.fullmatch(each)]
    is_grid = len(grid) > 1 and all(place == n for n, (place, _) in enumerate(grid, start=1))
    starts = [index for _, index in rounds or (grid if is_grid else [])]
    width = next(n for n in (3, 2, 1) if not any(any(headings[i + 1 : i + n]) for i in starts))
    return [slice(start, start + width) for start in starts]


def _player_rows(
    rows: Iterable[Row], header: Row, columns: _ColumnPlaces, rounds: int
) -> Iterator[Row]:
    """A player's row that was passed over here would be missed by their opponents."""
    count = 0
    for row in rows:
        name = row.cell(columns["name"])
        numbered = re.fullmatch(r"[\d.=-]*", row.cell(columns.get("number", columns.get("rank"))))
        if name and numbered and name != header.cell(columns["name"]) and any(row.cells[1:]):
            count += 1
            check_table_size(count, rounds, row.line)
            yield row


@lru_cache(maxsize=1 << 14)
def _signs(text: str) -> str:
    """With one sign for a half, which is `x` in Swiss-Manager's text."""
    return re.sub(r"0?[.,]50?|1/2|[x=]", "½", folded(text).replace(" ", ""))


def _round_cells(rows: Sequence[Row], signs: Sequence[Sequence[str]]) -> list[list[RoundCell]]:
    # In Spanish, b may be blancas: then n is negras.
    white = "b" if any("n" in text for row in signs for text in row) else "w"
    cells = []
    for row, written in zip(rows, signs, strict=True):
        with located(line=row.line):
            cells.append([_round_cell(text, white) for text in written])
    return cells


@lru_cache(maxsize=1 << 14)
def _round_cell(text: str, white: str) -> RoundCell:
    if bye := _BYE.fullmatch(text):
        score = _SIGNS[bye[1]][0]
        return RoundCell(None, score, Kind.PAIRING_BYE if score is Score.WIN else Kind.BYE)
    if (game := _GAME.fullmatch(text)) and int(game[1]):
        score, kind = _SIGNS[game[3]]
        return RoundCell(int(game[1]), score, kind, None if game[2] == "-" else game[2] == white)
    if text:
        raise texts.crosstable_cell_unreadable(value=quoted(text))
    return ABSENT


def _grid_cells(rows: Sequence[Row], signs: Sequence[Sequence[str]]) -> list[list[RoundCell]]:
    """A grid has no rounds, so each game gets a slot that is the same for both its players."""
    size = len(rows)
    if any(len(written) != size for written in signs):
        raise texts.grid_not_square(columns=len(signs[0]), players=size).at("file")
    games = {(i, j): text for i, row in enumerate(signs) for j, text in enumerate(row) if i != j}
    cycles = max(map(len, games.values()), default=0)
    cells = [[ABSENT] * size * min(cycles, 4) for _ in rows]
    for (i, j), text in games.items():
        if len(text) > 4 or text.strip("10½+-"):
            raise format_texts.not_a_result(value=quoted(text)).at(line=rows[i].line)
        for cycle in range(min(cycles, 4)):
            score, kind = _SIGNS[text[cycle : cycle + 1]]
            cells[i][cycle * size + (i + j) % size] = RoundCell(j + 1, score, kind)
    return cells


def _check_not_cut(cells: Sequence[Sequence[RoundCell]]) -> None:
    beyond = sum((cell.opponent or 0) > len(cells) for row in cells for cell in row)
    if beyond and len(cells) == _USUAL_CUT:
        raise texts.crosstable_cut(players=len(cells), count=beyond).at("file")


def _numberings(rows: Sequence[Row], columns: _ColumnPlaces) -> Iterator[list[int]]:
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


def _player(row: Row, columns: _ColumnPlaces, rating_column: str) -> Player:
    def cell(meaning: str) -> str:
        return row.cell(columns.get(meaning))

    title = cell("title") or (row.cell(columns["name"] - 1) if columns["name"] else "")
    # Without a column of their own, the points are the first tie-break.
    points = cell("points" if "points" in columns else "tie_break")
    with located(line=row.line):
        return Player(
            parse_name(cell("name")).rstrip(" ,"),
            parse_listed_rating(cell(rating_column)),
            (),
            title=known_title(title),
            sex=_SEXES.get(cell("sex").casefold()),
            federation=cell("federation").upper() or None,
            fide_id=parse_listed_id(cell("fide_id")),
            k=parse_k(cell("k")) if cell("k").strip("0") else None,
            printed_points=decimal_number(re.sub(r" ?[x½]$", ".5", points)),
        )
