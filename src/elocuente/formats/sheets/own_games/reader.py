"""One player's events, from a sheet with a row for each game."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice, pairwise
from unicodedata import normalize

from elocuente.core.games import Game, PlayerCard, RoundKind, Score
from elocuente.core.reasons import Note
from elocuente.core.text import clean_name, folded, quoted
from elocuente.formats import texts as format_texts
from elocuente.formats import words
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import Ledger, RowKind
from elocuente.formats.sheets import cells, texts
from elocuente.formats.sheets.cells import RawRow, Row, filled_rows
from elocuente.formats.sheets.columns import Table
from elocuente.formats.sheets.details import mark_reader
from elocuente.formats.sheets.own_games.columns import ColumnIndexes, find_columns
from elocuente.formats.sheets.own_games.events import OwnRow, events_of, with_facts
from elocuente.formats.sheets.sections import section_of
from elocuente.formats.typed import values as typed
from elocuente.formats.typed.dates import looks_like_date, parse_cell_date, settle_order
from elocuente.formats.typed.games import MOST_GAMES, check_game_count, parse_game
from elocuente.formats.typed.titles import parse_title

_ENGLISH_SIDES = {"white": True, "w": True, "black": False}
_SPANISH_SIDES = {"blancas": True, "negras": False, "n": False}
_HALF_AS_DATE = re.compile(
    r"0?1[- ]feb\.?|0?2[- ](jan|ene)\.?|\d{4}-(01-02|02-01)( 00:00:00)?|(0?1/0?2|0?2/0?1)/\d{2,4}"
)
_WHITE_SCORES = {"1-0": Score.WIN, "0-1": Score.LOSS}


def read_game_sheet(all_rows: Iterable[RawRow], table: Table, ledger: Ledger) -> PlayerCard:
    ledger.table, options = table, table.options
    columns, header = (
        find_columns(table),
        Row(0, [*table.header.cells, *[""] * table.width][: table.width]),
    )
    rows = list(islice(filled_rows(table.body(all_rows, ledger.notes)), MOST_GAMES + 1))
    check_game_count(len(rows))
    ledger.notes += table.notes()
    mark_of, ids = mark_reader(table), dict[str, int]()
    dates = [row.cell(columns["date"]) or row.text for row in rows]
    dates += [row.cell(columns["end"]) for row in rows if options.by_list]
    options = options._replace(date_order=options.date_order or settle_order(dates))
    sides = _sides({folded(row.cell(columns["colour"])) for row in rows})
    letters = typed.result_letters(row.cell(columns["result"]) for row in rows)
    letters |= {code: score for e in table.having("result") for code, score in e.results.items()}
    # Above a dated row, a date alone is a round that is not yet paired.
    undated_below = (row for row, below in pairwise(rows) if not below.cell(columns["date"]))
    may_head = {id(row) for row in undated_below if row.filled_count == 1}
    event, spellings, day = "", {"": ""}, None

    def read(row: Row) -> OwnRow | RowKind:
        nonlocal event, day
        if row.cells == table.header.cells or isinstance(row.cells, cells.ProseCells):
            return RowKind.HEADING
        if id(row) in may_head and (found := section_of(row.text, options.date_order)):
            day = found.date
            return RowKind.HEADING
        if _is_remark(row, columns):
            return RowKind.OMISSION
        if not table.is_ragged:
            cells.check_width(row, header)
        if (id_ := row.cell(columns["id"])) and ids.setdefault(id_, row.line) != row.line:
            ledger.notes.append(format_texts.game_given_twice(row.line, ids[id_]))
            return RowKind.HEADING
        # People name an event on its first row only.
        written = row.cell(columns["event"])
        event = spellings.setdefault(cells.heading(normalize("NFKC", written)), written) or event
        row = Row(row.line, [*map(cells.plain_number, row.cells)])
        result = result_cell(row, columns["result"], ledger.notes)
        game = _game(row, letters.get(folded(result), result), columns, sides, options)
        mark = mark_of and mark_of([*row.cells, *[""] * table.width])
        if mark and mark is not RoundKind.OPEN and game.kind is RoundKind.PLAYED:
            game = replace(game, kind=mark)
        if cell := row.cell(columns["date"]):
            game, day = replace(game, date=parse_cell_date(cell, options.date_order)), None
        return with_facts(row, event, replace(game, date=game.date or day), columns, options)

    needed = max(columns["opponent_rating"] or 0, columns["result"] or 0) + 1
    entries = list(ledger.entries(rows, read, needed))
    return PlayerCard(tuple(events_of(entries, ledger.notes, options)))


def _sides(written: set[str]) -> dict[str, bool]:
    """Whether each word means White. B is Black or blancas: the column's other words tell."""
    english, spanish = (bool(written & each.keys()) for each in (_ENGLISH_SIDES, _SPANISH_SIDES))
    return _ENGLISH_SIDES | _SPANISH_SIDES | ({"b": spanish} if english != spanish else {})


def _is_remark(row: Row, columns: ColumnIndexes) -> bool:
    """A row of totals, or a line of prose under the table."""
    filled = [cell for cell in row.cells if cell]
    if not filled or cells.is_total(filled[0]) or filled[0].startswith(("#", "```")):
        return True
    if len(filled) > 2 and all(re.fullmatch(r"[-:]+|[(\[].*[)\]]", cell) for cell in filled):
        return True  # a rule under the header, or a row of units
    return len(filled) == 1 and len(filled[0].split()) > 2 and not row.cell(columns["result"])


def result_cell(row: Row, column: int | None, notes: list[Note]) -> str:
    """A spreadsheet takes 1/2 for 1 February or 2 January, and 1-0 for January 2000."""
    result = row.cell(column)
    if len(result) < len("1-feb") or not looks_like_date(result):
        return result
    if not _HALF_AS_DATE.fullmatch(folded(result)):
        raise texts.result_became_date(value=quoted(result)).at("result")
    notes.append(texts.result_was_date(line=row.line, value=quoted(result)))
    return "½"


def _game(
    row: Row, result: str, columns: ColumnIndexes, sides: dict[str, bool], options: ReadOptions
) -> Game:
    opponent, name = row.cell(columns["opponent_rating"]), row.cell(columns["name"])
    if len(name) > 1 and words.is_nobody(name) and not opponent.strip("0-"):
        opponent = name
    white = sides.get(folded(row.cell(columns["colour"])))
    score = _WHITE_SCORES.get(folded(result).replace(" ", ""))
    if score is not None and white is not None:
        result = (score if white else score.reverse).name
    game = parse_game(opponent, result or None, any_scale=options.any_scale)
    unplayed = game.kind is RoundKind.NO_RESULT and columns["result"] is not None
    number = re.fullmatch(r"(\d{1,4})(\.0*)?", row.cell(columns["round"]))
    return replace(
        game,
        kind=RoundKind.OPEN if unplayed else game.kind,
        paired=game.paired and not (unplayed and not opponent and not name),
        name=clean_name(name) or None,
        title=parse_title(row.cell(columns["title"])),
        federation=row.cell(columns["federation"]).upper() or None,
        round=int(number[1]) if number else None,
        white=white,
    )
