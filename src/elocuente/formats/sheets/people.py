"""A sheet with a row for each person, such as a ladder's players or a coach's squad."""

import datetime
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, nullcontext
from itertools import islice
from typing import IO

from elocuente.core.reasons import N_, InputError, Note, Phrase
from elocuente.formats.files import texts as file_texts
from elocuente.formats.files.containers import contents
from elocuente.formats.files.decoding import whole_text
from elocuente.formats.files.sources import ReadOptions, Source, opened
from elocuente.formats.ledger import BadRows
from elocuente.formats.sheets import cells, texts
from elocuente.formats.sheets.cells import GivenRows, Row
from elocuente.formats.sheets.columns import SAMPLE_ROWS, Column, Shape, Table, Vocabulary
from elocuente.formats.sheets.headers import Header
from elocuente.formats.sheets.results.values import parse_name
from elocuente.formats.typed.dates import known_date
from elocuente.formats.typed.values import means_unrated, parse_born

MOST_ROWS = 100_000
# A column's meaning for each notion in its header. Of several notions, the first here wins.
_MEANINGS = {
    "alias": "aliases",
    "born": "born",
    "year": "born",
    "peak": "peak",
    "floor": "floor",
    "k": "k",
    **{each: each for each in ("deviation", "volatility", "sex", "federation", "title", "id")},
    "games": "games",
    "game": "games",
    "played": "games",
    "list": "month",
    "event": "event",
    "rapid": "rapid",
    "blitz": "blitz",
    **dict.fromkeys(("rating", "fide", "standard", "national", "start"), "rating"),
    "name": "name",
    "surname": "surname",
    "player": "name",
}
_LABELS = {
    "name": N_("name"),
    "surname": N_("surname"),
    "aliases": N_("other names"),
    "id": N_("FIDE id"),
    "born": N_("birth"),
    "sex": N_("sex"),
    "federation": N_("federation"),
    "title": N_("title"),
    "rating": N_("rating"),
    "rapid": N_("rapid rating"),
    "blitz": N_("blitz rating"),
    "peak": N_("peak"),
    "floor": N_("floor"),
    "k": "K",
    "games": N_("games"),
    "deviation": N_("deviation"),
    "volatility": N_("volatility"),
    "month": N_("rating list"),
    "event": N_("event"),
}


def person_meaning(header: Header) -> str | None:
    if header.words == {"rd"}:
        return "deviation"
    if (
        header.side
        or header.has("other", "change", "team", "score")
        or header.notions == {"start", "date"}
    ):
        return None
    return next((meaning for notion, meaning in _MEANINGS.items() if header.has(notion)), None)


def read_people(
    file: IO[bytes] | GivenRows,
    wanted: Collection[str],
    add: Callable[[Mapping[str, str]], None],
    notes: list[Note],
) -> Table | None:
    """Call `add` with each person's cells, keyed by their meanings.

    Return the table that was read, or None if the file lists no people.
    """
    sheets = [list(islice(rows, MOST_ROWS + 1)) for rows in _sheets(file, notes)]
    has_header = file.has_header if isinstance(file, GivenRows) else None
    tables = [
        (Table(sheet_rows[:SAMPLE_ROWS], ReadOptions(), has_header=has_header), sheet_rows)
        for sheet_rows in sheets
        if sheet_rows
    ]
    listing = [(table, rows) for table, rows in tables if _find_columns(table, wanted)]
    if not listing:
        return None
    # Several sheets may have a column of names, so prefer a sheet with more than names.
    table, rows = max(listing, key=lambda each: len(each[0].meanings) > 1)
    if len(rows) > MOST_ROWS:
        raise file_texts.too_many_lines(limit=MOST_ROWS).at("file")
    _settle_columns(table, wanted)
    notes += (each.as_reading() for each in table.notes())
    places = {meaning: column.place for column, meaning in table.meanings.items()}
    header = Row(0, [""] * table.width)
    with BadRows() as bad:
        for row in islice(rows, table.above, None):
            filled = next(cell for cell in row.cells if cell)
            is_rule = not "".join(row.cells).strip("`-=_")
            if row.cells == table.header.cells or is_rule or cells.is_total(filled):
                continue
            # With one column, a comma is part of the name.
            row = Row(row.line, [", ".join(filter(None, row.cells))]) if table.width == 1 else row
            try:
                cells.check_width(row, header)
                person = {
                    meaning: cells.plain_number(cells.unguarded(row.cell(at)))
                    for meaning, at in places.items()
                }
                add(person | {"name": f"{person['name']} {person.pop('surname', '')}".strip()})
            except InputError as error:
                bad.add(error, row.line)
    return table


def read_people_file(
    source: Source | GivenRows,
    wanted: Collection[str],
    add: Callable[[Mapping[str, str]], None],
    notes: list[Note],
    missing: InputError,
) -> None:
    """Open a file and read its people as `read_people` does. Raise `missing` if it lists none."""
    with nullcontext(source) if isinstance(source, GivenRows) else opened(source) as file:
        if read_people(file, wanted, add, notes) is None:
            raise missing


def parse_birth(text: str) -> int | None:
    """Return the year in a year of birth or a birthday. Two digits mean the latest past year."""
    if short := re.fullmatch(r"\d\d?[-/.]\d\d?[-/.](\d\d)", text):
        this_year = datetime.date.today().year
        return this_year - 1 - (this_year - 1 - int(short[1])) % 100
    birthday = len(text) > len("2012.0") and (known_date(text, "dmy") or known_date(text))
    year = str(birthday.year) if birthday else text
    return None if means_unrated(year) else parse_born(year)


def split_aliases(text: str) -> tuple[str, ...]:
    """Split a cell of other names at semicolons, or if it has none, at slashes and bars.

    A new line always splits. A comma never does, since it is part of many names.
    """
    parts = re.split("[;\n]" if ";" in text else "[|/\n]", text)
    return tuple(parse_name(each) for each in parts if each.strip())


def joined_aliases(aliases: Sequence[str]) -> str:
    """Return the text that `split_aliases` reads back as these aliases."""
    text = "; ".join(aliases)
    return f"{text};" if len(aliases) == 1 and re.search("[|/]", text) else text


def _sheets(file: IO[bytes] | GivenRows, notes: list[Note]) -> list[Iterator[Row]]:
    if isinstance(file, GivenRows):
        return [(Row(line, row) for line, row in file.rows() if any(row))]
    with ExitStack() as stack:
        content = contents(file, stack, notes)
        if isinstance(content, Phrase):
            return []
        if isinstance(content, list):
            return [iter(sheet.rows) for sheet in content]
        return [cells.delimited_rows(whole_text(content))]


def _find_columns(table: Table, wanted: Collection[str]) -> bool:
    """Give the columns their meanings, and tell whether one of them holds names."""
    table.use(Vocabulary(_LABELS, person_meaning))
    for meaning in (*wanted, "surname"):
        candidates = [each for each in table.free if person_meaning(each.header) == meaning]
        candidates = [
            column
            for column in candidates
            if not column.header.unknown or (meaning == "rating" and column.holds_ratings)
        ]
        best = (
            each for each in candidates if _precedence(each) == min(map(_precedence, candidates))
        )
        table.meanings |= dict.fromkeys(best, meaning)
    if not table.having("name"):
        worded = [
            column
            for column in table.free
            if column.shape is Shape.TEXT and not column.header.notions
        ]
        # Repeated names suggest a sheet of games, and words without ratings could be anything.
        is_listed = len(worded) == 1 and len(worded[0].counts) == len(table.rows)
        if (
            is_listed
            and not worded[0].header.side
            and any(column.holds_ratings for column in table.columns)
        ):
            table.meanings[worded[0]] = "name"
    return bool(table.having("name"))


def _precedence(column: Column) -> tuple[bool, ...]:
    """Return a sort key that puts first the likeliest of several columns with one meaning."""
    header = column.header
    return (
        bool(header.unknown),
        not header.has("start"),
        header.has("national"),
        header.has("player"),
    )


def _settle_columns(table: Table, wanted: Collection[str]) -> None:
    """Refuse two columns with one meaning, and look for ratings under an unknown header.

    Such a column is used only if it could be nothing else. Otherwise the user is asked.
    """
    for meaning in wanted:
        if (columns := table.having(meaning))[1:]:
            raise texts.columns_alike(tuple(column.name for column in columns)).at(
                "columns", line=table.header.line
            )
    maybe_ratings = [
        column
        for column in table.free
        if column.holds_ratings and column.header.notions <= {"score", "notes", "rating"}
    ]
    if maybe_ratings and not table.having("rating"):
        is_open = not table.having("born") and not maybe_ratings[0].header.has("rating")
        could_be_years = is_open and maybe_ratings[0].is_between(1930, datetime.date.today().year)
        if maybe_ratings[1:] or could_be_years:
            names = tuple(each.name for each in maybe_ratings)
            raise texts.ratings_in_doubt(names).at("columns", line=table.header.line)
        table.meanings[maybe_ratings[0]] = "rating"
