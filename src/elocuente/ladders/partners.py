"""Telling whether a ladder's names are single players or partners, such as `Ana / Luis`."""

from collections import Counter
from collections.abc import Mapping, Sequence

from elocuente.core.reasons import Note
from elocuente.core.text import folded, quoted
from elocuente.ladders import texts
from elocuente.ladders.record import LadderRecord, partner_pattern

_WORDS = ("y", "and", "et", "und")
# Single names have these too: Ruiz-Gil, and Ruiz, Ana.
_SIGNS_IN_NAMES = (" - ", "-", ",")
_NEARLY_ALL = 0.8


def find_partners(record: LadderRecord) -> list[Note]:
    """Split the names that prove to be of partners, and return a note if there are any."""
    notes = []
    for sign in () if record.keeps_whole else ("/", "&", "+", *_WORDS, ";", *_SIGNS_IN_NAMES):
        written = f" {sign} " if sign in _WORDS else sign
        if written not in "\n".join(record.names):
            continue
        playing = {*record.games.white, *record.games.black}
        unsplit = [
            player for player in playing - record.single - record.listed.keys() if player >= 0
        ]
        pattern = partner_pattern(sign)
        parts = {player: pattern.split(record.names[player]) for player in unsplit}
        joined = {
            player: [folded(part) for part in name_parts]
            for player, name_parts in parts.items()
            if name_parts[1:] and all(any(map(str.isalpha, part)) for part in name_parts)
        }
        if joined and _are_sides(record, sign, joined, playing - joined.keys()):
            notes.append(texts.ladder_sides_found(quoted(record.names[min(joined)])))
            record.split_sides(sign, joined)
    return notes[:1]


def _are_sides(
    record: LadderRecord, sign: str, joined: Mapping[int, Sequence[str]], others: set[int]
) -> bool:
    """Tell whether the `joined` names are partners, and not single names like `Bodo/Glimt`.

    The main sign is that their parts come back alone or with other partners.
    """
    members = {player for side in others for player in record.lineups.members(side)}
    alone = {folded(record.names[player]) for player in members}
    sides = {frozenset(each) for each in joined.values()}
    counts = Counter(part for side in sides for part in side)
    returning = {part for part in counts if counts[part] > 1 or part in alone}
    partners_vary = sum(side <= returning for side in sides) > len(sides) / 2
    games = Counter(
        (a in joined or a < 0) + (b in joined or b < 0)
        for a, b in zip(*record.games[:2], strict=True)
        if a in joined or b in joined
    )
    pairs_meet_pairs = games[2] >= _NEARLY_ALL * games.total()
    firsts, lasts = ({each[at] for each in joined.values()} for at in (0, -1))
    if sign in _SIGNS_IN_NAMES:
        # A surname comes back with other first names too, but it keeps its place.
        parts_move = len((firsts & lasts) | (returning & alone)) > len(counts) / 4
        is_list = sign == "," and min(map(len, sides)) > 2 and len(returning) > len(counts) / 2
        return pairs_meet_pairs and (is_list or (partners_vary and (parts_move or record.by_teams)))
    # In `Ana/ESP`, one place has far fewer names than the other.
    is_even = 2 * min(len(firsts), len(lasts)) > max(len(firsts), len(lasts))
    # Doubles may also show by keeping apart from the singles.
    looks_like_doubles = len(returning) > len(counts) / 5 or min(len(others), len(sides)) > 3
    return partners_vary or record.by_teams or (pairs_meet_pairs and is_even and looks_like_doubles)
