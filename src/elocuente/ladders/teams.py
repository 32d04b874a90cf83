"""A ladder with sides of several players: its passes over the games, and its doubts."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from elocuente.core.reasons import Note
from elocuente.core.text import quoted
from elocuente.ladders import texts
from elocuente.ladders.games import GameColumns
from elocuente.ladders.lineups import Lineups
from elocuente.ladders.record import PARTNER_SIGNS, Record, first_of
from elocuente.ladders.scans import Scans

# Names have these too, so they split only when asked.
_JOINING_WORDS, _SIGNS_IN_NAMES = (" y ", " and "), ("-", ",")


class TeamScans(Scans):
    """Partners have met, as opponents have: they are two people, and their ratings are linked."""

    def __init__(self, games: GameColumns, player_count: int, lineups: Lineups) -> None:
        super().__init__(games, player_count)
        self.lineups = lineups

    def renumber(self, numbers: Sequence[int]) -> None:
        super().renumber(self.lineups.renumber(numbers))  # A player's number is the highest.

    def _pairs(self) -> Iterator[tuple[int, int]]:
        members = self.lineups.members
        for white, black in set(super()._pairs()):
            yield from combinations((*members(white), *members(black)), 2)

    def _results(self) -> Iterator[tuple[int, int, int]]:
        members = self.lineups.members
        for place, side, score in super()._results():
            yield from ((place, player, score) for player in members(side))


def team_notes(record: Record) -> Iterator[Note]:
    """For games that were rated by teams."""
    games, members = record.games, record.lineups.members
    sizes = ((len(members(w)), len(members(b))) for w, b in zip(*games[:2], strict=True))
    if uneven := [place for place, (one, other) in enumerate(sizes) if one != other]:
        rows = first_of(map(record.row, uneven), len(uneven))
        yield texts.ladder_uneven_sides(count=len(uneven), rows=rows)
    sides_of: dict[int, list[int]] = {}
    for side in sorted({*games.white, *games.black}):
        for player in members(side):
            sides_of.setdefault(player, []).append(side)
    together: dict[tuple[int, ...], list[str]] = {}
    for player, sides in sides_of.items():
        together.setdefault(tuple(sides), []).append(quoted(record.names[player]))
    if fixed := sorted(" / ".join(sorted(each)) for each in together.values() if len(each) > 1):
        named = first_of(map(texts.ladder_name, fixed), len(fixed))
        yield texts.ladder_never_apart(count=len(fixed), sides=named)


def unsplit_notes(record: Record, playing: Sequence[int]) -> list[Note]:
    """Return a warning if some names may each be a side."""
    names = [record.names[player] for player in playing]
    joined, known = "\n".join(names), set(names)
    signs = (*PARTNER_SIGNS, *_JOINING_WORDS, *(_SIGNS_IN_NAMES if record.by_teams else ()))
    for sign in (each for each in signs if each in joined):
        found = [name for name in names if sign in name[1:-1]]
        are_most = len(found) > len(names) / 2
        # Where other sides were split, a few are suspect only if they join players' names.
        # A word between names is suspect among pairs, however the names are spelt.
        is_plain = record.lineups and sign in _JOINING_WORDS
        if record.by_teams and not (are_most or is_plain) and (record.lineups or record.splits_all):
            found = [name for name in found if known.issuperset(map(str.strip, name.split(sign)))]
        if found and (are_most or record.by_teams) and sign not in PARTNER_SIGNS:
            return [texts.ladder_split_offered(quoted(min(found)), sign.strip())]
        if not record.splits_all and (are_most or (found and sign == "/")):
            return [texts.ladder_teams_offered(name=quoted(min(found)))]
    return []
