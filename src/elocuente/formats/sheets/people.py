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
# By the notions of a header, the most telling first.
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
    """Give `add` each person's cells, by meaning. Return the table, if the file lists people."""
    sheets = [list(islice(rows, MOST_ROWS + 1)) for rows in _sheets(file, notes)]
    has_header = file.has_header if isinstance(file, GivenRows) else None
    tables = [
        (Table(e[:SAMPLE_ROWS], ReadOptions(), has_header=has_header), e) for e in sheets if e
    ]
    found = [(table, rows) for table, rows in tables if _find_columns(table, wanted)]
    if not found:
        return None
    # Another sheet may have a column of names too, so one with some fact goes first.
    table, rows = max(found, key=lambda each: len(each[0].meanings) > 1)
    if len(rows) > MOST_ROWS:
        raise file_texts.too_many_lines(limit=MOST_ROWS).at("file")
    _check_settled(table, wanted)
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
                own = {
                    meaning: cells.plain_number(cells.unguarded(row.cell(at)))
                    for meaning, at in places.items()
                }
                add(own | {"name": f"{own['name']} {own.pop('surname', '')}".strip()})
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
    """Open and read it. If it lists no people, it is `missing`."""
    with nullcontext(source) if isinstance(source, GivenRows) else opened(source) as file:
        if read_people(file, wanted, add, notes) is None:
            raise missing


def parse_birth(text: str) -> int | None:
    """Take a year or a birthday. Of two digits, the year is the latest that is past."""
    if short := re.fullmatch(r"\d\d?[-/.]\d\d?[-/.](\d\d)", text):
        this_year = datetime.date.today().year
        return this_year - 1 - (this_year - 1 - int(short[1])) % 100
    birthday = len(text) > len("2012.0") and (known_date(text, "dmy") or known_date(text))
    year = str(birthday.year) if birthday else text
    return None if means_unrated(year) else parse_born(year)


def split_aliases(text: str) -> tuple[str, ...]:
    """Not at commas, which are part of many names, nor at slashes where there is a semicolon."""
    parts = re.split("[;\n]" if ";" in text else "[|/\n]", text)
    return tuple(parse_name(each) for each in parts if each.strip())


def joined_aliases(aliases: Sequence[str]) -> str:
    """Return the text that `split_aliases` reads back as them."""
    text = "; ".join(aliases)
    return f"{text};" if len(aliases) == 1 and re.search("[|/]", text) else text


def _sheets(file: IO[bytes] | GivenRows, notes: list[Note]) -> list[Iterator[Row]]:
    if isinstance(file, GivenRows):
        return [(Row(line, row) for line, row in file.rows() if any(row))]
    with ExitStack() as stack:
        held = contents(file, stack, notes)
        if isinstance(held, Phrase):
            return []
        if isinstance(held, list):
            return [iter(sheet.rows) for sheet in held]
        return [cells.delimited_rows(whole_text(held))]


def _find_columns(table: Table, wanted: Collection[str]) -> bool:
    """Give the columns their meanings, and tell whether the people have names."""
    table.use(Vocabulary(_LABELS, person_meaning))
    for meaning in (*wanted, "surname"):
        found = [each for each in table.free if person_meaning(each.header) == meaning]
        found = [
            e for e in found if not e.header.unknown or (meaning == "rating" and e.holds_ratings)
        ]
        best = (each for each in found if _precedence(each) == min(map(_precedence, found)))
        table.meanings |= dict.fromkeys(best, meaning)
    if not table.having("name"):
        written = [e for e in table.free if e.shape is Shape.TEXT and not e.header.notions]
        # Names that come back are those of games, and a list of bare words is of anything.
        is_listed = len(written) == 1 and len(written[0].counts) == len(table.rows)
        if is_listed and not written[0].header.side and any(e.holds_ratings for e in table.columns):
            table.meanings[written[0]] = "name"
    return bool(table.having("name"))


def _precedence(column: Column) -> tuple[bool, ...]:
    header = column.header
    return (
        bool(header.unknown),
        not header.has("start"),
        header.has("national"),
        header.has("player"),
    )


def _check_settled(table: Table, wanted: Collection[str]) -> None:
    """Ratings under a header that we do not know are used, if they could be nothing else."""
    for meaning in wanted:
        if (found := table.having(meaning))[1:]:
            raise texts.columns_alike(tuple(e.name for e in found)).at(
                "columns", line=table.header.line
            )
    loose = [
        e
        for e in table.free
        if e.holds_ratings and e.header.notions <= {"score", "notes", "rating"}
    ]
    if loose and not table.having("rating"):
        is_open = not table.having("born") and not loose[0].header.has("rating")
        could_be_years = is_open and loose[0].is_between(1930, datetime.date.today().year)
        if loose[1:] or could_be_years:
            names = tuple(each.name for each in loose)
            raise texts.ratings_in_doubt(names).at("columns", line=table.header.line)
        table.meanings[loose[0]] = "rating"
