"""One player's events, from a sheet with a row for each game."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice, pairwise, takewhile

from elocuente.core.games import Card, Game, Kind, Score
from elocuente.core.reasons import Note
from elocuente.core.text import clean_name, folded, name_list, quoted
from elocuente.formats import words
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import Fate, Ledger
from elocuente.formats.sheets import cells, texts
from elocuente.formats.sheets.cells import Row
from elocuente.formats.sheets.own_games.columns import (
    HEADER_WITHIN,
    KNOWN_COLUMNS,
    ColumnIndexes,
    find_header,
    header_columns,
)
from elocuente.formats.sheets.own_games.events import OwnRow, events_of, with_facts
from elocuente.formats.sheets.sections import section_of
from elocuente.formats.texts import columns_unused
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


def read_rows(all_rows: Iterable[Row], options: ReadOptions, ledger: Ledger) -> Card:
    """A whole sheet, by its header or by the columns that the user names."""
    rows = list(islice(all_rows, MOST_GAMES + HEADER_WITHIN + 1))
    if options.columns is None:
        index = find_header(rows) or 0
        header, body = rows[index], rows[index + 1 :]
    else:
        names = cells.named_columns(options.columns, KNOWN_COLUMNS)
        widest = max((len(row.cells) for row in rows[:HEADER_WITHIN]), default=0)
        header = Row(0, [*names, *[""] * (widest - len(names))])
        at = header_columns(header, options)["opponent_rating"]
        above = list(takewhile(lambda row: _is_heading(row, at), rows[:HEADER_WITHIN]))
        ledger.notes += (texts.header_skipped(r.line, quoted(" | ".join(r.cells))) for r in above)
        body = rows[len(above) :]
    check_game_count(len(rows) - HEADER_WITHIN)
    return read_game_sheet(header, body, options, ledger)


def _is_heading(row: Row, rating_column: int | None) -> bool:
    """A title or a header: words where a game has the opponent's rating."""
    cell = row.cell(rating_column)
    if not cell:
        return row.filled_count == 1
    is_opponent = typed.means_unrated(cell) or words.is_nobody(cell) or folded(cell) in ("pab", "?")
    return not is_opponent and not cell[0].isdigit()


def read_game_sheet(header: Row, rows: Sequence[Row], options: ReadOptions, ledger: Ledger) -> Card:
    check_game_count(len(rows))
    columns = header_columns(header, options)
    # A season needs these two columns, and an unknown heading may be meant as one.
    lacks_one = options.by_list and None in (columns["date"], columns["event"])
    if lacks_one and (names := name_list(cells.unknown_headings(header, KNOWN_COLUMNS))):
        ledger.notes.append(columns_unused(names))
    dates = [row.cell(columns["date"]) or row.text for row in rows]
    dates += [row.cell(columns["end"]) for row in rows if options.by_list]
    options = options._replace(date_order=options.date_order or settle_order(dates))
    sides = _sides({folded(row.cell(columns["colour"])) for row in rows})
    letters = typed.result_letters(row.cell(columns["result"]) for row in rows)
    # Above a dated row, a date alone is a round that is not yet paired.
    undated_below = (row for row, below in pairwise(rows) if not below.cell(columns["date"]))
    may_head = {id(row) for row in undated_below if row.filled_count == 1}
    event, spellings, day = "", {"": ""}, None

    def read(row: Row) -> OwnRow | Fate:
        nonlocal event, day
        if row.cells == header.cells or isinstance(row.cells, cells.Prose):
            return Fate.HEADING
        if id(row) in may_head and (found := section_of(row.text, options.date_order)):
            day = found.date
            return Fate.HEADING
        if _is_remark(row, columns):
            return Fate.OMISSION
        cells.check_width(row, header)
        # People name an event on its first row only.
        written = row.cell(columns["event"])
        event = spellings.setdefault(folded(written), written) or event
        row = Row(row.line, [*map(cells.plain_number, row.cells)])
        result = result_cell(row, columns["result"], ledger.notes)
        game = _game(row, letters.get(folded(result), result), columns, sides, options)
        if cell := row.cell(columns["date"]):
            game, day = replace(game, date=parse_cell_date(cell, options.date_order)), None
        return with_facts(row, event, replace(game, date=game.date or day), columns, options)

    needed = max(columns["opponent_rating"] or 0, columns["result"] or 0) + 1
    entries = list(ledger.entries(rows, read, needed))
    return Card(tuple(events_of(entries, ledger.notes, by_list=options.by_list)))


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
    if 999 < (typed.decimal_number(name) or 0) <= typed.HIGHEST_RATING:
        raise texts.two_rating_columns(value=quoted(name)).at("columns")
    if len(name) > 1 and words.is_nobody(name) and not opponent.strip("0-"):
        opponent = name
    white = sides.get(folded(row.cell(columns["colour"])))
    score = _WHITE_SCORES.get(folded(result).replace(" ", ""))
    if score is not None and white is not None:
        result = (score if white else score.reverse).name
    game = parse_game(opponent, result or None, any_scale=options.any_scale)
    unplayed = game.kind is Kind.NO_RESULT and columns["result"] is not None
    number = re.fullmatch(r"(\d{1,4})(\.0*)?", row.cell(columns["round"]))
    return replace(
        game,
        kind=Kind.OPEN if unplayed else game.kind,
        paired=game.paired and not (unplayed and not opponent and not name),
        name=clean_name(name) or None,
        title=parse_title(row.cell(columns["title"])),
        federation=row.cell(columns["federation"]).upper() or None,
        round=int(number[1]) if number else None,
        white=white,
    )
