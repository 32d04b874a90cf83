"""Parsers for the cells that say how a player finished, and for cells that list several players."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce

from elocuente.core.matches import AS_PLACES, HIGH_SCORES, LONGEST_NAME
from elocuente.core.reasons import InputError, Names
from elocuente.core.text import folded, quoted
from elocuente.formats.sheets.cells import is_blank, plain_number
from elocuente.formats.sheets.columns import NEARLY_ALL, Column
from elocuente.formats.sheets.placings import texts
from elocuente.formats.sheets.results import values
from elocuente.formats.sheets.results.values import player_name

DID_NOT_FINISH = math.inf
LIST_SIGNS, PARTNER_SIGNS = ",;+/&|=\n", "/&+"
_ABSENT = re.compile(r"[-x_./]*|dn[rspc]|n\.?p\.?|abs(ent)?|ausente|did not (play|start|race)")
_LAST = re.compile(
    r"\(?(dnf|ds?q|nc|ret(ired)?|r|ocs|[ub]fd|dne|wd|ab(andono)?|out|last|ultimo|\\n"
    r"|dn[sc](?=.\d))([ /-]\d+)?\)?"  # A regatta adds the points that it costs.
)
_NUMBER = re.compile(
    r"[t=p#(]?(?P<sign>[+-]?) ?[$€£]? ?(?P<late>-?)(?P<digits>\d[\d.,]{0,24}|[.,]\d{1,9})"
    r" ?(st|nd|rd|th|er|[º°ªs€$£=)]|pts?)?"
)
_DURATION = re.compile(r"\d{1,3}(:\d\d){1,2}([.,]\d{1,6}|:\d{3})?")
_THOUSANDS = re.compile(r"\D*\d{1,3}([.,]\d{3})*\D*")
_ORDINALS = (
    "first primero primera primer gold oro winner ganador ganadora champion campeon",
    "second segundo segunda silver plata runnerup subcampeon",
    "third tercero tercera tercer bronze bronce",
    "fourth cuarto cuarta",
    "fifth quinto quinta",
    "sixth sexto sexta",
    "seventh septimo",
    "eighth octavo",
)
ORDINALS = {word: place for place, words in enumerate(_ORDINALS, 1) for word in words.split()}
_WON = frozenset("w win won winner g gana gano ganador v victoria".split())
_LOST = frozenset("l loss lose lost loser p pierde perdio perdedor d derrota".split())


@lru_cache(maxsize=1 << 14)
def parse_finish(cell: str, *, in_thousands: bool = False) -> float | None:
    """Return a place, a score or a time in seconds, or None for someone who did not play."""
    text = folded(plain_number(cell[:LONGEST_NAME])).strip("* ")
    if is_blank(text) or _ABSENT.fullmatch(text):
        return None
    if _LAST.fullmatch(text):
        return DID_NOT_FINISH
    if text in ORDINALS:
        return ORDINALS[text]
    if is_duration(text := text.removeprefix("+")):
        parts = map(float, re.sub(r",|:(?=\d{3})", ".", text).split(":"))
        return reduce(lambda total, part: 60 * total + part, parts)
    if not (parsed := _NUMBER.fullmatch(text)):
        raise texts.not_a_figure(quoted(cell)).at("result")
    *whole, last = re.split("[.,]", parsed["digits"])
    number = float("".join(whole) + ("" if in_thousands or not whole else ".") + last)
    # Accounts write a loss in brackets.
    return -number if "-" in parsed["sign"] + parsed["late"] or text[0] == "(" else number


def match_figures(cells: Sequence[str]) -> list[float | None]:
    """Parse the figures of one match together, since each helps to read the others.

    Beside 900, the sign in 1.200 or 1,200 is for the thousands.
    """
    numbers = (each for each in cells if re.search(r"\d", each))
    in_thousands = all(map(_THOUSANDS.fullmatch, numbers))
    figures = [parse_finish(each, in_thousands=in_thousands) for each in cells]
    # Beside the winner's time, +2.4 is a gap.
    times = (
        figure for figure, cell in zip(figures, cells, strict=True) if figure and is_duration(cell)
    )
    best = min(times, default=0)
    return [
        figure and figure + best * (cell[0] == "+")
        for figure, cell in zip(figures, cells, strict=True)
    ]


def lowest_first(figure: float, numbers: str | None) -> float:
    """Return a figure in the form in which the lowest is the best."""
    if figure == DID_NOT_FINISH:
        return figure
    return -figure if numbers == HIGH_SCORES else abs(figure) if numbers == AS_PLACES else figure


def is_duration(cell: str) -> bool:
    return _DURATION.fullmatch(cell) is not None


def is_figure(cell: str) -> bool:
    """Tell whether a cell could say how a player finished."""
    try:
        parse_finish(cell)
    except InputError:
        return has_won(cell) is not None
    return True


def holds_figures(column: Column) -> bool:
    """Tell whether a column could say how players finished.

    A slip among numbers must not make the column pass for words, or a player would be dropped.
    """
    return (
        column.share(is_figure) > NEARLY_ALL
        or column.share(lambda cell: re.match(r"-?\d[\d.,]*\w?$", cell)) >= 0.5
    )


def has_won(cell: str) -> bool | None:
    """Tell whether a cell marks a winner, or return None if it is no such mark."""
    word = folded(cell[:LONGEST_NAME])
    if word in _WON or word in _LOST:
        return word in _WON
    if values.is_flag(word) or is_blank(word):
        return values.is_marked(word)
    return True if word == "*" or values.is_draw_word(word) else None


@lru_cache(maxsize=1 << 14)
def names_in(cell: str, signs: str = LIST_SIGNS) -> Names:
    """Return the players in a cell, with any of those signs between them."""
    signs = ";" if ";" in cell and ";" in signs else signs  # The names may then have commas.
    words = r"| (?:y|and) " if "&" in signs else ""
    parts = re.split(f"[{re.escape(signs)}]{words}", cell) if signs else [cell]
    names = (player_name(each.strip().rstrip("*")) for each in parts)
    return tuple(name for name in names if name.strip("-"))


def names_in_order(cell: str, signs: str) -> Iterator[tuple[int, str]]:
    """Yield each place and name in a finishing order. `1. Ana` states the place, and = is a tie."""
    for at, tied in enumerate(names_in(cell, signs.replace("=", ""))):
        stated = re.fullmatch(r"(\d{1,3})(?:[.)º°]|st|nd|rd|th)+ ?(\D.*)", tied)
        place, names = (int(stated[1]), stated[2]) if stated else (at + 1, tied)
        yield from ((place, name) for name in names_in(names, "="))
