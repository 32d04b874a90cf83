"""What all of Vega's pages share: the event at the top, and how a player is shown."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from elocuente.core.reasons import InputError
from elocuente.core.text import clean_name
from elocuente.core.tournaments import Tournament
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.sheets.results import values
from elocuente.formats.tables.saved_page import marks_of
from elocuente.formats.tables.table import Details, FoundTable
from elocuente.formats.typed.dates import DAY_FIRST, parse_date
from elocuente.formats.typed.time_controls import inferred_rate
from elocuente.formats.typed.titles import known_title, title_apart

_DATES = re.compile(r"(\d\d/\d\d/\d{4}) - (\d\d/\d\d/\d{4})")
_HOST = re.compile(r"\(([A-Z]{3})\)$")
_NAME_MARKS, _NUMBER_MARKS = ("player-name-box2", "a"), ("idn", "idwhite", "idblack", "sort-num")
_TITLE_MARKS = ("title", "title2")
_NUMBERED = re.compile(r"(\d{1,5}) (?=\D)")
_WITHDRAWN = " (W)"


class Shown(NamedTuple):
    """A player's cell. Each of Vega's layouts packs other facts around the name."""

    name: str
    number: str
    title: str | None
    rating: str


def shown_in(cell: str) -> Shown:
    marks = marks_of(cell)

    def marked(names: Sequence[str]) -> str:
        return next((marks[each] for each in names if marks.get(each)), "")

    # In a paste, and in some layouts, the number and the title are just the name's first words.
    name = values.parse_name(marked(_NAME_MARKS) or cell)
    numbered = None if marked(_NAME_MARKS) else _NUMBERED.match(name)
    title, name = title_apart(name[numbered.end() :] if numbered else name)
    number = marked(_NUMBER_MARKS) or (numbered[1] if numbered else "")
    title = known_title(marked(_TITLE_MARKS)) or title
    return Shown(name.removesuffix(_WITHDRAWN).strip(), number, title, marks.get("rating", ""))


def federation_in(cell: str) -> str:
    """It is written, or is the text of a flag."""
    written = cell or marks_of(cell).get("img", "")
    return written.upper() if re.fullmatch("[A-Za-z]{3}", written) else ""


def day_first(options: ReadOptions) -> ReadOptions:
    """Vega writes every date so."""
    return options._replace(date_order=DAY_FIRST)


def event_details(table: FoundTable) -> Details:
    """The name, the place and the dates are three lines. Older pages have only their title."""
    lines = ["", "", *(row.text for row in table.above)]
    at = next((at for at, line in enumerate(lines) if _DATES.fullmatch(line)), None)
    name, host, dates = table.title, None, []
    if at is not None:
        name, host = name or lines[at - 2], _HOST.search(lines[at - 1])
        with suppress(InputError):
            dates = [parse_date(each, DAY_FIRST) for each in lines[at].split(" - ")]
    rate, notes = inferred_rate("", name)
    start, end = dates or (None, None)
    event = Tournament((), clean_name(name) or None, start, end, rate, host[1] if host else None)
    return Details(replace(event, notes=notes, rate_notes=notes))
