"""Crosstables: finding their columns, and reading their rounds, grids and printed standings."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache, partial
from typing import NamedTuple

from elocuente.core.games import Rating, RoundKind, Score
from elocuente.core.reasons import Note, without_excess
from elocuente.core.text import folded, quoted
from elocuente.core.tournaments import (
    POINTS,
    Player,
    PrintedStanding,
    RankingRules,
    TieBreak,
    TieBreakRules,
    Tournament,
)
from elocuente.formats import texts as format_texts
from elocuente.formats import words
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import BadRows, Ledger, RowKind
from elocuente.formats.sheets.cells import Row, first_columns, heading, is_prose, synonyms
from elocuente.formats.sheets.results.values import parse_listed_id, parse_name
from elocuente.formats.tables import table as tables
from elocuente.formats.tables.numbered import (
    ABSENT,
    SEX_LETTERS,
    RoundCell,
    TableRow,
    check_table_size,
    fitting_scoring,
    linked_players,
)
from elocuente.formats.tables.table import (
    EventDetails,
    FoundTable,
    crosstable_cell_unreadable,
    crosstable_cut,
    grid_not_square,
    rating_column_guessed,
)
from elocuente.formats.typed.tiebreaks import MOST_TIE_BREAKS, known_tie_break
from elocuente.formats.typed.titles import known_title
from elocuente.formats.typed.values import decimal_number, parse_k

# Each pair is White's letter and Black's. In Spanish and Portuguese, b is White.
_COLOUR_LETTERS = ("bn", "bp", "wb", "ws", "zb", "бч")
GAME = re.compile(r"(\d{1,5})([^\W\d½]|-)([10½+-]?|[10]k)")
_BYE = re.compile(r"(?:0?-{1,2})?([10½+-])")
_SIGNS = {
    "1": (Score.WIN, RoundKind.PLAYED),
    "½": (Score.DRAW, RoundKind.PLAYED),
    "0": (Score.LOSS, RoundKind.PLAYED),
    **dict.fromkeys(("+", "1k"), (Score.WIN, RoundKind.FORFEIT)),
    **dict.fromkeys(("-", "0k"), (Score.LOSS, RoundKind.FORFEIT)),
    "": (None, RoundKind.OPEN),
}


@lru_cache(maxsize=1 << 14)
def plain_signs(text: str) -> str:
    """Return a cell without spaces, and with ½ for any half, which Swiss-Manager may write `x`."""
    return re.sub(r"0?[.,]50?|1/2|[x=]", "½", folded(text).replace(" ", ""))


def round_cells(
    rows: Sequence[Row], signs: Sequence[Sequence[str]], bad: BadRows
) -> list[list[RoundCell]]:
    letters = {letter for row in signs for text in row for letter in text if letter.isalpha()}
    pairs = (pair for pair in _COLOUR_LETTERS if set(pair) <= letters)
    colours = next(pairs, "wb" if letters <= set("wbk") else "")
    cells = []
    for row, written in zip(rows, signs, strict=True):
        with bad.at(row.line):
            cells.append([_round_cell(text, colours) for text in written])
    return cells


@lru_cache(maxsize=1 << 14)
def _round_cell(text: str, colours: str) -> RoundCell:
    if bye := _BYE.fullmatch(text):
        score = _SIGNS[bye[1]][0]
        return RoundCell(
            None, score, RoundKind.PAIRING_BYE if score is Score.WIN else RoundKind.BYE
        )
    if (game := GAME.fullmatch(text)) and int(game[1]):
        score, kind = _SIGNS[game[3]]
        white = game[2] == colours[0] if game[2] in colours else None
        return RoundCell(int(game[1]), score, kind, white)
    if text:
        raise crosstable_cell_unreadable(value=quoted(text))
    return ABSENT


def grid_cells(
    rows: Sequence[Row], signs: Sequence[Sequence[str]], bad: BadRows
) -> list[list[RoundCell]]:
    """Read a round robin's grid. It has no rounds, so both players of a game get the same slot."""
    size = len(rows)
    if any(len(written) != size for written in signs):
        if signs[0][0] in ("1", "0", "+") and all(len(text) < 2 for text in signs[0]):
            raise format_texts.players_without_games().at("file")  # Its columns are rounds.
        raise grid_not_square(columns=len(signs[0]), players=size).at("file")
    games = {
        (i, j): text.strip(".")
        for i, row in enumerate(signs)
        for j, text in enumerate(row)
        if i != j
    }
    cycles = max(map(len, games.values()), default=0)
    cells = [[ABSENT] * size * min(cycles, 4) for _ in rows]
    for (i, j), text in games.items():
        if len(text) > 4 or text.strip("10½+-"):
            bad.add(format_texts.not_a_result(value=quoted(text)), rows[i].line)
            continue
        for cycle in range(min(cycles, 4)):
            score, kind = _SIGNS[text[cycle : cycle + 1]]
            cells[i][cycle * size + (i + j) % size] = RoundCell(j + 1, score, kind)
    return cells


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
_FOREIGN_ROUND_HEADING = re.compile(r"(\d{1,3}) ?[^\W\d]{1,10}|[^\W\d]{1,10} ?(\d{1,3})")
_PLACE = re.compile(r"\d{1,3}")
_ANY_ROUND = r"\d{1,5} ?[^\W\dºª] ?[10½+-]?|-[10½]"

ColumnPlaces = Mapping[str, int]


class CrosstableColumns(NamedTuple):
    columns: ColumnPlaces
    spans: list[slice]  # of each round, or of each opponent in a grid
    notes: Sequence[Note] = ()  # on columns that were guessed
    # each tie-break's column, with its code if the header has one
    tie_breaks: Mapping[int, str] = {}


def crosstable_columns(header: Row, sample: Sequence[Row]) -> CrosstableColumns | None:
    """Find the columns by the header's words or, for unknown words, by the shape of the rows."""
    headings = [heading(cell) for cell in header.cells[:1000]]
    if len(headings) < 3:
        return None
    spans = _spans(headings, _round_columns(headings, _ROUND_HEADING) or _grid_columns(headings))
    columns = first_columns(header.cells, _COLUMNS)
    if not (spans and "name" in columns):
        numbered_headings = _round_columns(headings, _FOREIGN_ROUND_HEADING)
        starts = [
            at
            for at in numbered_headings
            if tables.column_matching(sample, [at], _ANY_ROUND) is not None
        ]
        spans = spans or _spans(headings, starts)
        if not spans or not _looks_like_crosstable(spans, sample):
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
    if (at := tables.column_matching(sample, after_name, "[A-Z]{3}")) is not None:
        columns.setdefault("federation", at)
    if columns.keys().isdisjoint(("number", "rank")) and 0 in before and columns["name"]:
        columns["number"] = 0
    if "points" not in columns and headings[spans[-1].stop :]:
        columns |= _points_by_shape(spans, sample)
    after = max(max(span.stop for span in spans), columns.get("points", 0))
    tie_breaks = tie_break_columns(header, after)
    if tie_breaks and not any(tie_breaks.values()) and "points" not in columns:
        columns["points"] = min(tie_breaks)  # Without a column of their own, the points are TB1.
        tie_breaks[columns["points"]] = POINTS.notation
    return CrosstableColumns(columns, spans, notes, tie_breaks)


def _round_columns(headings: Sequence[str], pattern: re.Pattern[str]) -> list[int]:
    matches = ((pattern.fullmatch(text), index) for index, text in enumerate(headings))
    return [
        index
        for _, index in sorted((int(match[1] or match[2]), at) for match, at in matches if match)
    ]


def _grid_columns(headings: Sequence[str]) -> list[int]:
    grid = [(int(each), index) for index, each in enumerate(headings) if _PLACE.fullmatch(each)]
    is_grid = len(grid) > 1 and all(place == n for n, (place, _) in enumerate(grid, start=1))
    return [index for _, index in grid] if is_grid else []


def _spans(headings: Sequence[str], starts: Sequence[int]) -> list[slice]:
    """Return the columns of each round. Swiss-Manager gives a round three columns."""
    width = next(n for n in (3, 2, 1) if not any(any(headings[i + 1 : i + n]) for i in starts))
    return [slice(start, start + width) for start in starts]


def _looks_like_crosstable(spans: Sequence[slice], sample: Sequence[Row]) -> bool:
    """Tell whether the cells are rounds such as 12w1, or single games with a starred diagonal."""
    rows = [
        [plain_signs("".join(row.cells[span])) for span in spans] for row in sample[: len(spans)]
    ]
    is_grid = all(row[n].strip("*") == "" != row[n] for n, row in enumerate(rows))
    is_single = all(re.fullmatch("[10½+*-]*", text) for row in rows for text in row)
    return bool(rows) and ((is_grid and is_single) or any(map(GAME.fullmatch, rows[0])))


def _points_by_shape(spans: Sequence[slice], sample: Sequence[Row]) -> dict[str, int]:
    """Take the column after the rounds for the points, if it is most players' sum of results."""
    after, sums = max(span.stop for span in spans), 0
    for row in sample:
        ends = [plain_signs("".join(row.cells[span]))[-1:] for span in spans]
        points = ends.count("1") + ends.count("+") + ends.count("½") / 2
        sums += decimal_number(row.cell(after)) == points
    return {"points": after} if 2 * sums > len(sample) else {}


# A crosstable also prints the standings: the places, the tie-breaks and their legend.
_NUMBERED = re.compile(rf"(?:{words.any_of(words.TIE_BREAK)}) ?(\d\d?)")
# chess-results translates the label, and leaves the names in English.
_LEGEND_LABEL = re.compile(r"[^\W\d]+(?:[ -]?Break)? ?(\d\d?):", re.IGNORECASE)
_LONGEST_LEGEND = 5000
_NAMED_IN_WORDS = {
    r"points \(game-points\)": "PTS",
    r"Buchholz Tie-Break Variable \(\d{4}\)": "BH",
    r"Sonneborn.Berger Tie-Break Variable \(\d{4}\)": "SB",
    r"Direct Encounter": "DE",
}
_MODIFIERS = {r"\bCut ?(\d)": "/C{}", r"\bMedian ?(\d)": "/M{}", "Forfeited games count()": "/P"}
_OTHER_LIMIT = re.compile(r"Limit (?!50\b)|Matchpoints")


def tie_break_columns(header: Row, start: int) -> dict[int, str]:
    """Find the tie-breaks from column `start` on: TB1, TB2…, or else codes and any between them."""
    cells = dict(enumerate(header.cells[start : start + MOST_TIE_BREAKS], start))
    if numbered := {at: "" for at, cell in cells.items() if _NUMBERED.fullmatch(heading(cell))}:
        return numbered
    known = [at for at, cell in cells.items() if known_tie_break(cell) and heading(cell) != "pts"]
    return {at: cells[at] for at in range(known[0], known[-1] + 1)} if known else {}


def printed_ranking(columns: Mapping[int, str], prose: Sequence[str]) -> RankingRules:
    """Return the printed ranking rules. `prose` is the page's text below the table's header."""
    legend: dict[int, str] = {}
    for text in prose:
        _, *parts = _LEGEND_LABEL.split(text[:_LONGEST_LEGEND])
        for number, name in zip(parts[::2], parts[1::2], strict=True):
            legend.setdefault(int(number), name.strip())
    names = [legend.get(number, "") for number in range(1, len(columns) + 1)]
    tie_breaks = tuple(map(_printed_tie_break, columns.values(), names))
    stand_ins = set(re.findall(r"\((?:ARO|TPR|PTP|APRO|APPO)\) ?\(([12]\d{3})\b", " ".join(names)))
    stand_in = Rating(int(stand_ins.pop())) if len(stand_ins) == 1 else None
    return RankingRules(tie_breaks, unrated_rating=stand_in)


def _printed_tie_break(code: str, legend_entry: str) -> TieBreak | str:
    """Return a column's tie-break, by its legend or else its code, or as text if unknown."""
    if legend_entry:
        return _tie_break_in_legend(legend_entry) or quoted(legend_entry)
    return known_tie_break(code) or quoted(code)


def printed_standings(
    rows: Sequence[Row], columns: Mapping[str, int], tie_breaks: Sequence[int]
) -> list[PrintedStanding]:
    """Return each row's standing. In a table sorted by place, a blank place repeats the last."""
    is_sorted = columns.get("rank", columns["name"]) < columns["name"]
    standings: list[PrintedStanding] = []
    for row in rows:
        number, place = (
            _leading_number(row.cell(columns.get(each))) for each in ("number", "rank")
        )
        if place is None and is_sorted and standings:
            place = standings[-1].place
        standings.append(
            PrintedStanding(number, place, tuple(printed_number(row.cell(at)) for at in tie_breaks))
        )
    return standings


def printed_number(cell: str) -> Decimal | None:
    """Read a printed total or tie-break, in which Swiss-Manager may write a half as `x`."""
    return decimal_number(re.sub(r" ?[x½]$", ".5", cell))


def _tie_break_in_legend(name: str) -> TieBreak | None:
    """Return the tie-break that a legend's entry names, or None if it is unknown.

    Older entries that hide their cut, or what they count, are unknown too.
    """
    worded = (code for pattern, code in _NAMED_IN_WORDS.items() if re.match(pattern, name))
    code = next(worded, None) or next(iter(re.findall(r"\(([A-Z]{2,4})\)", name)), None)
    if code is None or _OTHER_LIMIT.search(name):
        return None
    for pattern, modifier in _MODIFIERS.items():
        code += "".join(map(modifier.format, re.findall(pattern, name)))
    tie_break, year = known_tie_break(code), re.search(r"Variable \((2023|2026)\)", name)
    return tie_break._replace(rules=TieBreakRules(year[1])) if tie_break and year else tie_break


def _leading_number(cell: str) -> int | None:
    digits = re.match(r"\d{1,6}", cell)
    return int(digits[0]) or None if digits else None


_USUAL_CUT, _MOST_UNHEADED = 150, 3


def read_crosstable(
    table: FoundTable,
    layout: CrosstableColumns,
    details: EventDetails,
    options: ReadOptions,
    ledger: Ledger,
) -> Tournament:
    columns, spans, guesses, tie_breaks = layout
    prose: list[str] = []
    rows = list(_player_rows(table, columns, spans, ledger, prose))
    signs = [[plain_signs("".join(row.cells[span])) for span in spans] for row in rows]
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
    """Yield the players' rows, and add the text around them to `prose`."""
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
        raise crosstable_cut(players=len(cells), count=beyond).at("file")


def _numberings(rows: Sequence[Row], columns: ColumnPlaces) -> Iterator[list[int]]:
    """Yield each numbering that opponents may be given by.

    Tied places are left blank, so the last numbering just counts the rows.
    """
    for column in sorted(columns[key] for key in ("number", "rank") if key in columns):
        written = [row.cell(column).rstrip(".") for row in rows]
        if all(re.fullmatch(r"\d{1,6}", each) for each in written):
            yield [int(each) for each in written]
    yield list(range(1, len(rows) + 1))


def _agreement(cells: Sequence[Sequence[RoundCell]], numbers: Sequence[int]) -> int:
    """Count the games on which both players' rows agree, under this numbering."""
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
        sex=SEX_LETTERS.get(cell("sex").casefold()),
        federation=cell("federation").upper() or None,
        fide_id=parse_listed_id(cell("fide_id")),
        k=parse_k(cell("k")) if cell("k").strip("0") else None,
        printed_points=printed_number(cell("points")),
        printed=printed,
    )
