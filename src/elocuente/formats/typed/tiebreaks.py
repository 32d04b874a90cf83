"""Tie-breaks by their codes, as C.07, TRF26 and Vega write them."""

import re
from collections.abc import Sequence

from elocuente.core.text import folded, quoted
from elocuente.core.tournaments import TieBreak
from elocuente.formats.typed import texts
from elocuente.systems.fide.tiebreaks.formulas import TIE_BREAKS

MOST_TIE_BREAKS = 40

_OTHER_NAMES = {
    "DIRE": "DE",
    "MWNS": "WIN",
    "MBLK": "BPG",
    "CMLT": "PS",
    "S-B": "SB",
    "BUCT": "BH",
    "BUC1": "BH/C1",
    "BUC2": "BH/C2",
    "BUCM": "BH/M1",  # older versions of Vega
    "GE": "REP",  # until August 2024
    "WIN/P": "WIN",  # A forfeit counts anyway.
}
# These are the tie-breaks' names in English and Spanish. Each pattern is tried in turn.
_IN_WORDS = {
    "(?:median buchholz|buchholz (?:median|mediano))(?:[ -]?1)?": "bh/m1",
    "average of opponents buchholz|buchholz medio de los rivales": "aob",
    "fore buchholz": "fb",
    "buchholz(?: total)?": "bh",
    "sonneborn(?:[ -]berger)?": "sb",
    "direct encounter|encuentro directo|resultado particular": "de",
    "(?:number of |numero de )?(?:wins|victorias)": "win",
    "progressive(?: scores?)?|progresivo|acumulativo": "ps",
    "(?:sistema )?koya(?: system)?": "ks",
    "average rating of opponents": "aro",
}
_CUT_IN_WORDS = r"(?<=bh|fb|sb|ps|ro)[ -]+(?:(?:cut|corte|menos)[ -]?)?(\d)\b"
# The checker reads a larger limit with no sign as a percentage.
_MODIFIER = re.compile(r"[/-]([CM][1-9]|L[+-]\d\d?|L[12]|[PFR])")


def known_tie_break(code: str) -> TieBreak | None:
    written = _as_codes(code[:40])
    parts = re.fullmatch(r"([A-Z]+)(.*)", _OTHER_NAMES.get(written, written))
    if parts is None or parts[1] not in TIE_BREAKS or _MODIFIER.sub("", parts[2]):
        return None
    modifiers = _MODIFIER.findall(parts[2])
    numbers = {each[0]: int(each[1:] or 1) for each in modifiers}
    is_repeated = len(numbers) < len(modifiers) or numbers.keys() >= {"C", "M"}
    if is_repeated or not numbers.keys() <= set(TIE_BREAKS[parts[1]].modifiers):
        return None
    return TieBreak(
        parts[1],
        low=numbers.get("C") or numbers.get("M", 0),
        high=numbers.get("M", 0),
        forfeits_played="P" in numbers,
        fore="F" in numbers,
        reverse="R" in numbers,
        limit=numbers.get("L", 0),
    )


def stated_tie_breaks(text: str) -> tuple[TieBreak | str, ...]:
    """Read a file's list of tie-breaks, keeping an unknown code as text instead of refusing it."""
    return tuple(known_tie_break(code) or quoted(code) for code in _codes(text)[:MOST_TIE_BREAKS])


def parse_tie_breaks(given: str | Sequence[str]) -> tuple[TieBreak, ...]:
    codes = _codes(_as_codes(given if isinstance(given, str) else ",".join(given)))
    if len(codes) > MOST_TIE_BREAKS:
        raise texts.too_many_tie_breaks(limit=MOST_TIE_BREAKS).at("tiebreaks")
    tie_breaks = []
    for code in codes:
        if (tie_break := known_tie_break(code)) is None:
            raise texts.not_a_tie_break(quoted(code), tuple(TIE_BREAKS)).at("tiebreaks")
        tie_breaks.append(tie_break)
    return tuple(tie_breaks)


def _as_codes(text: str) -> str:
    text = folded(text)
    for words, code in _IN_WORDS.items():
        text = re.sub(rf"\b(?:{words})\b", code, text)
    return re.sub(_CUT_IN_WORDS, r"/c\1", text).upper()


def _codes(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)
