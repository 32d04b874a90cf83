"""Who is who: the one rule for ids and names, and the one way to find a player by name."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from enum import IntEnum, auto
from typing import NamedTuple

from elocuente.core.text import clean_name, folded, printable

_SEPARATORS = r"[\s.–—-]+"  # Other marks may be all that tells two names apart, as in C and C#.
# Of the combining marks only accents are ignored: in other scripts, a mark makes another letter.
_IGNORED = r"[\u0300-\u036f\u200c\u200d\u00ad\u2060'’]"
# FIDE's list has Muller and Mueller, Bjorn and Bjoern.
_BARE = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe"}  # noqa: RUF001
_DOUBLED = {"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa", "đ": "dj"}
YOUNGEST_PLAYER = 3
_MOST_NAMESAKES = 100  # No more are compared, so that a file of one name stays quick.


class Likeness(IntEnum):
    """How well one name stands for another."""

    NONE = auto()
    SHARED_WORD = auto()
    INSIDE = auto()  # `uiz`, for Ruiz Soler, Ana
    SHORTENED = auto()  # `A. Sol`
    PART = auto()  # `Ana Ruiz`
    SHUFFLED = auto()  # `Ana Soler Ruiz`, who may be someone else
    TURNED = auto()  # `Ana Ruiz Soler`
    EXACT = auto()


class Person(NamedTuple):
    """The facts about a player that do not depend on a rating."""

    name: str | None = None
    fide_id: int | None = None
    born: int | None = None
    federation: str | None = None
    sex: str | None = None  # m or f
    aliases: tuple[str, ...] = ()
    title: str | None = None

    @property
    def key(self) -> "PlayerKey":
        return PlayerKey(self.name or "", self.fide_id)


class PlayerKey(NamedTuple):
    """A player as one source names them."""

    name: str
    fide_id: int | None = None

    @property
    def tagged(self) -> str:
        """Return the name with the FIDE id, which tells the player from a namesake."""
        return f"{self.name} #{self.fide_id}" if self.fide_id else self.name

    def forms(self) -> list[str]:
        """Return the name's plain forms. Two keys that share a form have the same name.

        `Ruiz, Ana` has two: `ana ruiz` and `ruiz ana`.
        """
        text = re.sub(_IGNORED, "", unicodedata.normalize("NFD", printable(self.name).casefold()))
        surname, comma, given = re.sub(_SEPARATORS, " ", text).partition(",")
        orders = (f"{given} {surname}", f"{surname} {given}") if comma else (surname,)
        return [" ".join(each.replace(",", " ").split()) or self.name for each in orders]

    def is_surely(self, other: "PlayerKey") -> bool:
        """Tell whether the two are so surely one person that a game between them is a slip."""
        return self.fide_id == other.fide_id and (bool(self.fide_id) or self.name == other.name)

    def likeness(self, other: "PlayerKey") -> Likeness:
        if self.fide_id and other.fide_id:
            return Likeness.EXACT if self.fide_id == other.fide_id else Likeness.NONE
        if self.name == other.name:
            return Likeness.EXACT
        return _likeness(spellings(self.name), spellings(other.name))

    def may_be(self, other: "PlayerKey", at_least: Likeness = Likeness.SHORTENED) -> bool:
        """Tell whether two sources can mean one person. Names in two alphabets always can."""
        by_name = not (self.fide_id and other.fide_id)
        if by_name and _alphabet(self.name) != _alphabet(other.name):
            return True
        return max(self.likeness(other), other.likeness(self)) >= at_least


class Roster:
    """Finds the number of a listed player, under any spelling that is surely theirs."""

    def __init__(self, listed: Iterable[tuple[int, Iterable[str]]] = ()) -> None:
        self._exact: dict[str, int] = {}
        self._forms: dict[str, int] = {}  # The first player to have a form keeps it.
        for player, names in listed:
            self.add(player, names)

    def add(self, player: int, names: Iterable[str]) -> None:
        for name in names:
            self._exact.setdefault(name, player)
            for form in PlayerKey(name).forms():
                self._forms.setdefault(form, player)

    def remove(self, player: int, name: str) -> None:
        for known, keys in ((self._exact, [name]), (self._forms, PlayerKey(name).forms())):
            for key in keys:
                if known.get(key) == player:
                    del known[key]

    def has_exactly(self, name: str) -> bool:
        return name in self._exact

    def find(self, name: str) -> int | None:
        if name in self._exact or not self._exact:
            return self._exact.get(name)
        forms = (form for form in PlayerKey(name).forms() if form in self._forms)
        return min(map(self._forms.__getitem__, forms), default=None)


def identify(
    keys: Sequence[PlayerKey],
    meetings: Callable[[Set[int]], Iterable[tuple[int, int]]],
    listed: Sequence[Sequence[str]] = (),
    order: Callable[[int], int] = int,
) -> list[int]:
    """Return, for each key, the index of the first key that is the same person's.

    The FIDE id decides, and failing that the name. Two who have met are two people. `meetings`
    gives the games among some of the keys, as pairs of indexes.

    The first keys may be those of members, who are all different people: `listed` has the spellings
    of each. Members come first, and the other keys by their `order`.
    """
    names = [[key.tagged, key.name, *key.forms()] for key in keys]
    for own_names, aliases in zip(names, listed, strict=False):
        own_names += [name for alias in aliases for name in (alias, *PlayerKey(alias).forms())]

    # Most keys share nothing with another, and so are people of their own.
    doubtful = _sharing_a_name_or_id(keys, names)
    opponents: dict[int, list[int]] = {index: [] for index in doubtful}
    for one, other in meetings(opponents.keys()) if doubtful else ():
        opponents[one].append(other)
        opponents[other].append(one)

    members = sorted((index for index in doubtful if index < len(listed)), key=order)
    others = sorted((index for index in doubtful if index >= len(listed)), key=order)
    member_spellings = {alias for aliases in listed for alias in aliases}
    person_of = list(range(len(keys)))  # A person is known by the index of one of their keys.
    known = _KnownPeople(member_count=len(listed))
    # Names with a comma go first, since `Ruiz, Ana` is what joins `Ana Ruiz` and `Ruiz Ana`.
    for index in [*members, *sorted(others, key=lambda index: "," not in keys[index].name)]:
        key = keys[index]
        # A key that is listed as a member's is theirs, whatever other id that member has.
        fide_id = None if key.tagged in member_spellings else key.fide_id
        if index >= len(listed):
            met = {person_of[opponent] for opponent in opponents[index]}
            candidates = known.candidates(names[index], fide_id)
            person_of[index] = next((person for person in candidates if person not in met), index)
        known.add(person_of[index], names[index], fide_id)

    first_key: dict[int, int] = {}
    for index in (*members, *others):
        first_key.setdefault(person_of[index], index)
    return [first_key.get(person, person) for person in person_of]


def _sharing_a_name_or_id(keys: Sequence[PlayerKey], names: list[list[str]]) -> list[int]:
    name_counts = Counter(name for own_names in names for name in set(own_names))
    id_counts = Counter(key.fide_id for key in keys if key.fide_id)
    shared_names = {name for name, count in name_counts.items() if count > 1}
    shared_ids = {fide_id for fide_id, count in id_counts.items() if count > 1}
    return [
        index
        for index, key in enumerate(keys)
        if key.fide_id in shared_ids or not shared_names.isdisjoint(names[index])
    ]


class _KnownPeople:
    """The people whom `identify` has told apart so far, by their names and FIDE ids."""

    def __init__(self, member_count: int) -> None:
        self._member_count = member_count
        self._by_name: dict[str, list[int]] = {}
        self._by_id: dict[int | None, list[int]] = {}
        self._id_of: dict[int, int] = {}

    def add(self, person: int, names: Iterable[str], fide_id: int | None) -> None:
        groups = [self._by_name.setdefault(name, []) for name in names]
        if fide_id:
            self._id_of[person] = fide_id
            groups.append(self._by_id.setdefault(fide_id, []))
        for group in groups:
            if len(group) < _MOST_NAMESAKES and person not in group:
                group.append(person)

    def candidates(self, names: Iterable[str], fide_id: int | None) -> Iterator[int]:
        """Yield those whom a key could be, the likeliest first. Nobody with another id could."""
        namesakes = [person for name in names for person in self._by_name.get(name, ())]
        members = [person for person in namesakes if person < self._member_count]
        for person in (*members, *self._by_id.get(fide_id, ()), *namesakes):
            if fide_id is None or self._id_of.get(person, fide_id) == fide_id:
                yield person


def best_matches(text: str, players: Iterable[Iterable[PlayerKey]]) -> list[int]:
    """Return the indexes of the players whom the text fits best, under any of their keys."""
    found = re.fullmatch(r"id:(\d{1,12})", text)
    wanted = PlayerKey(text, int(found[1]) if found else None)
    grades = [max(map(wanted.likeness, keys)) for keys in players]
    best = max([Likeness.INSIDE, *grades])
    return [place for place, grade in enumerate(grades) if grade == best]


def spellings(name: str) -> list[set[str]]:
    """Return the ways in which each word of the name may be written without accents."""
    words = re.findall(r"[^\W_]+(?:['’][^\W_]+)*", clean_name(name).lower())
    return [
        {word}
        if word.isascii() and "'" not in word
        else {
            folded(word),
            folded(word).translate(str.maketrans(_BARE)),
            folded(word.translate(str.maketrans(_DOUBLED))),
            folded(re.sub("['’]", " ", word)),
        }
        for word in words
    ]


def _likeness(ours: list[set[str]], theirs: list[set[str]]) -> Likeness:
    if not ours:
        return Likeness.NONE
    known = set().union(*theirs)
    if all(word & known for word in ours):
        if len(ours) != len(theirs):
            return Likeness.PART
        turns = (ours[turn:] + ours[:turn] for turn in range(len(ours)))
        turned = any(all(map(set.intersection, each, theirs)) for each in turns)
        return Likeness.TURNED if turned else Likeness.SHUFFLED
    # Each of our words must start one of theirs, or have its initial among theirs.
    starts = [any(other.startswith(tuple(word)) for other in known) for word in ours]
    if any(starts) and all(s or min(w)[0] in known for s, w in zip(starts, ours, strict=True)):
        return Likeness.SHORTENED
    if all(any(each in other for each in word for other in known) for word in ours):
        return Likeness.INSIDE
    shares = any(len(each) > 1 for word in ours for each in word & known)
    return Likeness.SHARED_WORD if shares else Likeness.NONE


def _alphabet(name: str) -> str:
    letter = next(filter(str.isalpha, name), "")
    return unicodedata.name(letter, "").partition(" ")[0] if letter else ""
