"""A match written set by set, such as `6-4 3-6 (10-7)`. Sets are counted, and not games."""

import re
from typing import NamedTuple

from elocuente.core.text import folded

_SET = re.compile(
    r"(?P<gap>[ ,;/|]*)(?P<bracket>[(\[] ?)?(?P<ours>\d\d?) ?[-:/] ?(?P<theirs>\d\d?)(?!\d)"
    r"(?(bracket) ?[)\]]|(?: ?\(\d\d?\))?)"
)
_RETIREMENT = re.compile(r"[ ,;]*\(?(?:ret|retired|retirada|retirado|abandono|def)\.?\)?$")
_MATCH_TIE_BREAK = 10  # points
_LONGEST = 80


class Match(NamedTuple):
    lead: int  # the first side's sets, less the other's
    retired: bool


def known_match(text: str) -> Match | None:
    """None for anything else, such as `1-0 0-1` in chess, or `2-1 (0-1)` in football."""
    text, retired = _RETIREMENT.subn("", folded(text[:_LONGEST]))
    margins: list[int] = []
    position = 0
    while position < len(text):
        found = _SET.match(text, position)
        if found is None:
            return None
        ours, theirs, position = int(found["ours"]), int(found["theirs"]), found.end()
        if not found["bracket"]:
            if not margins and not retired and ours + theirs <= 2:
                return None
            margins.append(ours - theirs)
        elif _is_deciding(margins, max(ours, theirs), attached=not found["gap"]):
            margins.append(ours - theirs)
        elif not margins or abs(margins[-1]) != 1 or (ours - theirs) * margins[-1] < 2:
            return None  # Nor is it the tie-break of the set before it.
    return Match(_lead(margins), bool(retired)) if margins else None


def _is_deciding(margins: list[int], points: int, *, attached: bool) -> bool:
    """Whether a score in brackets is a match tie-break. In `6-4 6-7(8-10)` it is the set's own."""
    if len(margins) < 2 or _lead(margins):
        return False
    return abs(margins[-1]) != 1 or (points >= _MATCH_TIE_BREAK and not attached)


def _lead(margins: list[int]) -> int:
    return sum((margin > 0) - (margin < 0) for margin in margins)
