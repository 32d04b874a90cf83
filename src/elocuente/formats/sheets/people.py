"""A sheet with a row for each person, such as a ladder's players or a coach's squad."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, nullcontext
from itertools import chain, islice
from typing import IO

from elocuente.core.reasons import InputError, Note, Phrase
from elocuente.core.text import name_list
from elocuente.formats.bad_rows import BadRows
from elocuente.formats.files.containers import contents
from elocuente.formats.files.decoding import whole_text
from elocuente.formats.files.sources import Source, opened
from elocuente.formats.sheets import cells
from elocuente.formats.sheets.cells import Row
from elocuente.formats.sheets.given_rows import GivenRows
from elocuente.formats.sheets.results.values import parse_name
from elocuente.formats.texts import columns_unused

PEOPLE_COLUMNS = cells.synonyms(
    name="player, nombre, jugador, jugadora",
    rating="elo, start, rtg, starting rating, start rating, initial rating, elo inicial",
    games="games played, partidas, partidas jugadas",
    k="factor k, k factor",
    born="birth year, year of birth, nacimiento, ano de nacimiento",
    peak="highest rating, maximo, elo maximo",
    aliases="alias, other names, otros nombres, apodo, apodos",
)
_HEADER_WITHIN = 30


def read_people(
    file: IO[bytes] | GivenRows,
    known: Mapping[str, str],
    add: Callable[[Mapping[str, str]], None],
    notes: list[Note],
) -> Row | None:
    """Gives `add` each person's cells, by meaning. Returns the header, if the file has one."""
    table = _table(file, known, notes)
    if table is None:
        return None
    header, rows = table
    found = cells.find_columns(header.cells, known)
    columns = {meaning: cells.only_column(found, meaning, header) for meaning in found}
    with BadRows() as bad:
        for row in rows:
            filled = next(cell for cell in row.cells if cell)
            is_rule = not "".join(row.cells).strip("`-=_")
            if not (row.cells == header.cells or is_rule or cells.is_total(filled)):
                with bad.at(row.line):
                    cells.check_width(row, header)
                    add({key: cells.plain_number(row.cell(at)) for key, at in columns.items()})
    return header


def read_people_file(
    source: Source | GivenRows,
    known: Mapping[str, str],
    add: Callable[[Mapping[str, str]], None],
    notes: list[Note],
    missing: InputError,
) -> None:
    """Open and read it, and name the columns that are not used. With no header, it is `missing`."""
    with nullcontext(source) if isinstance(source, GivenRows) else opened(source) as file:
        if (header := read_people(file, known, add, notes)) is None:
            raise missing
    if unused := name_list(cells.unknown_headings(header, known)):
        notes.append(columns_unused(names=unused))


def split_aliases(text: str) -> tuple[str, ...]:
    """Not at commas, which are part of many names."""
    return tuple(parse_name(each) for each in re.split("[;|/\n]", text) if each.strip())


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


def _table(
    file: IO[bytes] | GivenRows, known: Mapping[str, str], notes: list[Note]
) -> tuple[Row, Iterator[Row]] | None:
    """The header and the rows under it, from the first sheet that lists people."""
    starts = [(list(islice(rows, _HEADER_WITHIN)), rows) for rows in _sheets(file, notes)]
    for fewest in (2, 1):  # A title may be the word Player too, so a fuller header goes first.
        for first, rows in starts:
            for at, header in enumerate(first):
                found = cells.find_columns(header.cells, known)
                if "name" in found and len(found) >= fewest:
                    below = chain(first[at + 1 :], rows)
                    # With one column, a comma is part of the name.
                    return header, below if header.cells[1:] else map(_as_one_cell, below)
    return None


def _as_one_cell(row: Row) -> Row:
    return Row(row.line, [", ".join(filter(None, row.cells))])
