"""Headings within a sheet that give the round or the day of the games below them."""

import datetime
import re
from typing import NamedTuple

from elocuente.core.text import folded
from elocuente.formats import words
from elocuente.formats.typed.dates import is_ambiguous, known_date, parse_cell_date

_LONGEST = 100
_ROUND_WORD = words.any_of(words.ROUND)
_ROUND = re.compile(
    rf"^(?:\D{{0,30}} )?(?:{_ROUND_WORD})\.? ?(\d{{1,3}})(?![\d/]|[.-]\d)"
    rf"|^(\d{{1,3}})[.ªº°a]{{0,2}} ?(?:{_ROUND_WORD})\b"
    r"|^(\d{1,3})\. \D{2,30} (?=\d{4}/\d\d/\d\d)"  # chess-results, in any language
    r"|^\D{2,20} (\d{1,3}) \D{1,10} (?=\d{4}/\d\d/\d\d)"
)
_DATE = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d? (?:de )?[a-z]{3,10},? (?:de )?\d{4}")
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun|lun|martes|mie|jue|vie|sab|dom)[a-z]*[.,]* ")


class Section(NamedTuple):
    round: int | None = None
    date: datetime.date | None = None


def section_of(text: str, order: str | None) -> Section | None:
    """Read a heading such as `Round 2 on 2026/03/01 at 10:00`, or a date alone, or return None."""
    text = folded(text[: _LONGEST + 1])
    if len(text) > _LONGEST:
        return None
    if heading := _ROUND.match(text):
        written = written_date(text[heading.end() :])
        return Section(int(heading[heading.lastindex or 0]), _day(written, order))
    day = _day(_WEEKDAY.sub("", text.rstrip(":")), order)
    return Section(None, day) if day else None


def is_round_heading(text: str) -> bool:
    return _ROUND.match(folded(text[:_LONGEST])) is not None


def written_date(text: str) -> str:
    """Return the first part of the text that looks like a date, or an empty string."""
    found = _DATE.search(text[:_LONGEST])
    return found[0] if found else ""


def _day(text: str, order: str | None) -> datetime.date | None:
    if order is None and is_ambiguous(text):
        return parse_cell_date(text, order)  # Its error asks for the order.
    return known_date(text, order)
