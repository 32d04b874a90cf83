"""A match written set by set, such as `6-4 3-6 (10-7)`, and whether it was finished."""

import re
from typing import NamedTuple

from elocuente.core.text import folded

_SET = re.compile(
    r"(?P<gap> y | and |[ ,;/|]*)(?P<bracket>[(\[] ?)?"
    r"(?P<ours>\d\d?) ?[-:/] ?(?P<theirs>\d\d?)(?!\d)"
    r"(?(bracket) ?[)\]]|(?: ?\(\d\d?\))?)"
)
_RETIREMENT = re.compile(r"[ ,;]*\(?(?:ret|retired|retirada|retirado|abandono|def)\.?\)?$")
_MATCH_TIE_BREAK = 10  # points
_LONGEST = 80


class Sets(NamedTuple):
    lead: int  # the first side's sets, less the other's
    finished: bool


def known_match(text: str) -> Sets | None:
    """Parse the sets of a match.

    Return None for anything else, such as `1-0 0-1` in chess, or `2-1 (0-1)` in football.
    """
    text, retired = _RETIREMENT.subn("", folded(text[:_LONGEST]))
    margins: list[int] = []
    tops: list[int] = []  # the higher score of each set that could be left half played
    position = 0
    while position < len(text):
        score = _SET.match(text, position)
        if score is None:
            return None
        ours, theirs, position = int(score["ours"]), int(score["theirs"]), score.end()
        if not score["bracket"]:
            # A first score as low as 1-0 or 2-0 is no set. Nor is 2/1, whose opposite is 1/2.
            if not margins and not retired and ours + theirs <= (3 if "/" in score[0] else 2):
                return None
            margins.append(ours - theirs)
            tops = [] if score[0].endswith(")") else [*tops, max(ours, theirs)]
            continue
        # Square brackets are for a match tie-break, to whatever points it is played.
        points = _MATCH_TIE_BREAK if score["bracket"][0] == "[" else max(ours, theirs)
        if _is_deciding(margins, points, attached=not score["gap"]):
            margins.append(ours - theirs)
        elif not margins or abs(margins[-1]) != 1 or (ours - theirs) * margins[-1] < 2:
            return None  # The brackets hold neither a match's tie-break nor a set's.
        tops = []
    if not margins:
        return None
    # A side that is two sets ahead has won, whatever became of the next.
    if abs(lead := _lead(margins[:-1])) > 1 and not _is_last_set_complete(tops, margins):
        return Sets(lead, not retired)
    return Sets(_lead(margins), not retired and _is_last_set_complete(tops, margins))


def _is_last_set_complete(tops: list[int], margins: list[int]) -> bool:
    """Tell whether the last set went as far as a set does in that match: to 4, 6 or 10."""
    if len(tops) < 2:
        return True
    *earlier, last = tops
    shortest = min(earlier)
    needed = min(shortest, 4 if shortest < 6 else 6 if shortest < 10 else 10)
    # 6-5 does not end a set, unless an earlier set ended that way.
    is_early = last == needed == 6 and abs(margins[-1]) == 1
    ended_so = any(
        top == 6 and abs(margin) == 1
        for top, margin in zip(earlier[::-1], margins[-2::-1], strict=False)
    )
    return last >= needed and margins[-1] != 0 and (ended_so or not is_early)


def _is_deciding(margins: list[int], points: int, *, attached: bool) -> bool:
    """Tell whether a score in brackets is a match tie-break. In `6-4 6-7(8-10)` it is a set's."""
    if len(margins) < 2 or _lead(margins):
        return False
    return abs(margins[-1]) != 1 or (points >= _MATCH_TIE_BREAK and not attached)


def _lead(margins: list[int]) -> int:
    return sum((margin > 0) - (margin < 0) for margin in margins)
