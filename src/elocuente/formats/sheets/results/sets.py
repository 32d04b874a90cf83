"""A match written set by set, such as `6-4 3-6 (10-7)`, in one cell or in several columns."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from elocuente.core.text import folded
from elocuente.formats.sheets.cells import Row, heading

_SET = re.compile(
    r"(?P<gap> y | and |[ ,;/|]*)(?P<bracket>[(\[] ?)?"
    r"(?P<ours>\d\d?) ?[-:/] ?(?P<theirs>\d\d?)(?!\d)"
    r"(?(bracket) ?[)\]]|(?: ?\(\d\d?\))?)"
)
_RETIREMENT = re.compile(r"[ ,;]*\(?(?:ret|retired|retirada|retirado|abandono|def)\.?\)?$")
_SIDE = r"(?:[a-z]+ ?[12ab]|[12ab]|home|away|local|visitante)"
_NUMBERED = r"(?:set|manga) ?(\d)|(\d) ?(?:st|nd|rd|th|er|do|o|º|°)? ?(?:set|manga)"
_SET_HEADING = re.compile(rf"(?:{_SIDE} )?(?:{_NUMBERED})(?: {_SIDE})?|set")
_DECIDER_HEADING = re.compile(rf"(?:(?:super |match )?tie ?break|super ?tie|stb)(?: {_SIDE})?")
_MATCH_TIE_BREAK = 10  # points
_LONGEST = 80


class Match(NamedTuple):
    lead: int  # the first side's sets, less the other's
    retired: bool


class SetColumns(NamedTuple):
    """Each set is in one column, as `6-4`, or in one for each side."""

    sets: tuple[tuple[int, ...], ...] = ()
    decider: tuple[int, ...] = ()  # the match tie-break

    @property
    def columns(self) -> list[int]:
        return [column for each in (*self.sets, self.decider) for column in each]

    def written(self, row: Row) -> str:
        """As one cell would have them."""

        def score(columns: tuple[int, ...]) -> str:
            return "-".join(filter(None, map(row.cell, columns)))

        sets, decider = "; ".join(filter(None, map(score, self.sets))), score(self.decider)
        return f"{sets} ({decider})" if decider else sets


def set_columns(header: Sequence[str]) -> SetColumns:
    sets: dict[tuple[int, int], list[int]] = {}
    decider: list[int] = []
    latest: list[int] = []
    for at, title in enumerate(map(heading, header)):
        if found := _SET_HEADING.fullmatch(title):
            number = found[1] or found[2]
            latest = sets.setdefault((int(number), 0) if number else (0, at), [])
        elif _DECIDER_HEADING.fullmatch(title):
            latest = decider
        elif title or len(latest) > 1:  # Otherwise it is the right half of a merged header.
            latest = []
            continue
        latest.append(at)
    return SetColumns(tuple(tuple(sets[key]) for key in sorted(sets)), tuple(decider))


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
            # Nor is 2/1 one, which would have 1/2 for its opposite.
            if not margins and not retired and ours + theirs <= (3 if "/" in found[0] else 2):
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
