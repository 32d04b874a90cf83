"""Whether the names in a ladder are of single players, or of partners such as `Ana / Luis`."""

from collections import Counter
from collections.abc import Mapping, Sequence

from elocuente.core.reasons import Note
from elocuente.core.text import folded, quoted
from elocuente.ladders import texts
from elocuente.ladders.record import LadderRecord, splitter

_WORDS = ("y", "and", "et", "und")
# Single names have these too: Ruiz-Gil, and Ruiz, Ana.
_SIGNS_IN_NAMES = (" - ", "-", ",")
_NEARLY_ALL = 0.8


def find_partners(record: LadderRecord) -> list[Note]:
    """Split the names that the evidence shows to be sides, and say so."""
    notes = []
    for sign in () if record.keeps_whole else ("/", "&", "+", *_WORDS, ";", *_SIGNS_IN_NAMES):
        written = f" {sign} " if sign in _WORDS else sign
        if written not in "\n".join(record.names):
            continue
        playing = {*record.games.white, *record.games.black}
        whole = [each for each in playing - record.single - record.listed.keys() if each >= 0]
        pattern = splitter(sign)
        parts = {each: pattern.split(record.names[each]) for each in whole}
        joined = {
            each: [folded(part) for part in own]
            for each, own in parts.items()
            if own[1:] and all(any(map(str.isalpha, part)) for part in own)
        }
        if joined and _are_sides(record, sign, joined, playing - joined.keys()):
            notes.append(texts.ladder_sides_found(quoted(record.names[min(joined)])))
            record.split_sides(sign, joined)
    return notes[:1]


def _are_sides(
    record: LadderRecord, sign: str, joined: Mapping[int, Sequence[str]], others: set[int]
) -> bool:
    """They are if their parts come back with other partners or alone, unlike `Bodo/Glimt`'s."""
    members = {player for side in others for player in record.lineups.members(side)}
    alone = {folded(record.names[player]) for player in members}
    sides = {frozenset(each) for each in joined.values()}
    counts = Counter(part for side in sides for part in side)
    returning = {part for part in counts if counts[part] > 1 or part in alone}
    mix = sum(side <= returning for side in sides) > len(sides) / 2
    games = Counter(
        (a in joined or a < 0) + (b in joined or b < 0)
        for a, b in zip(*record.games[:2], strict=True)
        if a in joined or b in joined
    )
    meet_pairs = games[2] >= _NEARLY_ALL * games.total()
    firsts, lasts = ({each[at] for each in joined.values()} for at in (0, -1))
    if sign in _SIGNS_IN_NAMES:
        # A surname comes back with other first names too, but it keeps its place.
        swap = len((firsts & lasts) | (returning & alone)) > len(counts) / 4
        is_list = sign == "," and min(map(len, sides)) > 2 and len(returning) > len(counts) / 2
        return meet_pairs and (is_list or (mix and (swap or record.by_teams)))
    # In `Ana/ESP`, one place has far fewer names than the other.
    is_even = 2 * min(len(firsts), len(lasts)) > max(len(firsts), len(lasts))
    # Doubles may also show by keeping apart from the singles.
    is_plain = len(returning) > len(counts) / 5 or min(len(others), len(sides)) > 3
    return mix or record.by_teams or (meet_pairs and is_even and is_plain)
