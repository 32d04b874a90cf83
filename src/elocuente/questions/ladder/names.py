"""The search for typed names among a ladder's players. A near miss is put to the user."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from elocuente.core.people import Likeness, PlayerKey, Roster
from elocuente.core.reasons import Cure, InputError, Names, Note, error, note, warning
from elocuente.core.text import folded, name_list, quoted
from elocuente.formats.club_sheet import split_side
from elocuente.formats.sheets.results.values import parse_name
from elocuente.questions.ladder.answer import LadderResult
from elocuente.systems.settings import Member

Side = str | Sequence[str]  # a name, names joined by /, or a list of names
_CLOSE = 0.75  # by difflib's ratio, which is 0.75 between Lius and Luis


@error('Nobody is called "{value}". If you mean {names:or}, write it so.')
def name_in_doubt(value: str, names: Names) -> None: ...
@error('"{value}" looks like several players. If it is, write {side}.')
def name_of_several(value: str, side: str) -> None: ...
@note("For a new player, add", "For new players, add")
def new_player(count: int) -> None: ...
@warning(
    "{names} is not in the ladder, and is taken for a newcomer at {start}.",
    "{names} are not in the ladder, and are taken for newcomers at {start}.",
)
def taken_for_newcomers(count: int, names: Names, start: float) -> None: ...


class NameFinder:
    """A resolver of typed names, which collects those that are new to the ladder.

    With `in_part`, some of a name's words are enough if they fit only one player.
    """

    def __init__(
        self, ladder: LadderResult, new: str | Iterable[str] | None, *, in_part: bool
    ) -> None:
        members = {name: Member.of(name) for name in everyone_in(ladder)}
        self.members = [*(members | {e.name: e for e in ladder._replay.settings.players}).values()]
        self.newcomers: list[str] = []
        self._roster = Roster(enumerate(each.spellings for each in self.members))
        self._start, self._in_part, self._known_count = ladder.start, in_part, len(self.members)
        self._new = [*map(parse_name, [new] if isinstance(new, str) else new or ())]

    def sides(self, typed: Iterable[Side]) -> tuple[Names, ...]:
        """Return the sides in the ladder's spelling, or raise an error on the names in doubt."""
        parts = [
            split_side(parse_name(each), self._roster)
            if isinstance(each, str)
            else [*map(parse_name, each)]
            for each in typed
        ]
        # A new name cannot be a misspelling of someone else in the same match.
        named = {self._roster.find(name) for side in parts for name in side}
        doubts: dict[str, InputError] = {}
        resolved = tuple(
            tuple(self._resolve(each, named, doubts) for each in side if each) for side in parts
        )
        if doubts:
            first, *others = doubts.values()
            cure = Cure(new_player(len(doubts)), "new", "\n".join([*self._new, *doubts]))
            (others or [first])[-1].cured_by([cure])
            raise first.at("new").followed_by(*others)
        return resolved

    def notes(self) -> list[Note]:
        unknown = [each for each in self.newcomers if each not in self._new]
        return (
            [taken_for_newcomers(len(unknown), name_list(unknown), self._start)] if unknown else []
        )

    def _resolve(self, name: str, named: set[int | None], doubts: dict[str, InputError]) -> str:
        """Return the ladder's name for a player, or add a newcomer and record any doubt."""
        if (player := self._roster.find(name)) is not None:
            return self.members[player].name
        if name not in self._new:
            others = (e for n, e in enumerate(self.members[: self._known_count]) if n not in named)
            parts, close = alike_members(name, list(others))
            if self._in_part and len(parts) == 1:
                return parts[0]
            if (partners := re.split(r" (?:y|e|and|&) | ?\+ ?|,(?! )", name))[1:] and all(partners):
                doubts[name] = name_of_several(quoted(name), quoted("/".join(partners)))
            elif parts or close:
                doubts[name] = name_in_doubt(quoted(name), name_list([*parts, *close]))
        self._roster.add(len(self.members), [name])
        self.members.append(Member.of(name))
        self.newcomers.append(name)
        return name


def unpack_names(given: Sequence[Side]) -> Sequence[Side]:
    """Return a function's `*names`, which may also have been passed as one list."""
    return given[0] if len(given) == 1 and not isinstance(given[0], str) else given


def everyone_in(ladder: LadderResult) -> list[str]:
    """Return the names in a ladder's standings and fixtures."""
    waiting = (name for each in ladder.fixtures for side in each.sides for name in side.players)
    return list(dict.fromkeys([*(each.name for each in ladder.players), *waiting]))


def alike_members(name: str, members: Sequence[Member]) -> tuple[list[str], list[str]]:
    """Return the members whose names have all the words of `name`, and those otherwise close."""
    key, digits = PlayerKey(name), re.findall(r"\d+", name)
    parts, close, owners = [], [], {}
    for member in members:
        for spelling in member.spellings:
            their_digits = re.findall(r"\d+", spelling)
            if digits and their_digits and digits != their_digits:
                continue  # Player 1 and Player 2 are two people.
            owners[folded(spelling)] = member.name
            if (likeness := key.likeness(PlayerKey(spelling))) >= Likeness.PART:
                parts.append(member.name)
            elif max(likeness, PlayerKey(spelling).likeness(key)) >= Likeness.SHORTENED:
                close.append(member.name)
    close += map(owners.__getitem__, get_close_matches(folded(name), owners, cutoff=_CLOSE))
    return list(dict.fromkeys(parts)), close
