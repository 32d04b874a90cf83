"""Who is who: the one rule for ids and names, and the one way to find a player by name."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence, Set
from enum import IntEnum, auto
from typing import NamedTuple

from elocuente.core.text import clean_name, folded, printable

_SEPARATORS = r"[\s.–—-]+"  # Other marks may be all that tells two names apart, as in C and C#.
# Only accents: in other scripts, a mark makes another letter.
_IGNORED = r"[\u0300-\u036f\u200c\u200d\u00ad\u2060'’]"
# FIDE's list has Muller and Mueller, Bjorn and Bjoern.
_BARE = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe"}  # noqa: RUF001
_DOUBLED = {"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa", "đ": "dj"}
_MOST_NAMESAKES_TRIED = 100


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
    """What holds of a player whatever their rating."""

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
        """A name that tells them from a namesake."""
        return f"{self.name} #{self.fide_id}" if self.fide_id else self.name

    def forms(self) -> list[str]:
        """Keys that share one have the same name. `Ruiz, Ana` is `Ana Ruiz`, and `Ruiz Ana`."""
        text = re.sub(_IGNORED, "", unicodedata.normalize("NFD", printable(self.name).casefold()))
        surname, comma, given = re.sub(_SEPARATORS, " ", text).partition(",")
        orders = (f"{given} {surname}", f"{surname} {given}") if comma else (surname,)
        return [" ".join(each.replace(",", " ").split()) or self.name for each in orders]

    def is_surely(self, other: "PlayerKey") -> bool:
        """So that a game between the two is a slip, and no sign that they are two people."""
        return self.fide_id == other.fide_id and (bool(self.fide_id) or self.name == other.name)

    def likeness(self, other: "PlayerKey") -> Likeness:
        if self.fide_id and other.fide_id:
            return Likeness.EXACT if self.fide_id == other.fide_id else Likeness.NONE
        if self.name == other.name:
            return Likeness.EXACT
        return _likeness(spellings(self.name), spellings(other.name))

    def may_be(self, other: "PlayerKey", at_least: Likeness = Likeness.SHORTENED) -> bool:
        """Whether two sources can mean one person. Names in two alphabets cannot be compared."""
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
    """For each key, the place of the first in `order` that is the same person's.

    The id decides, and failing that the name. Two who have met are two people, and so are the first
    keys, whose spellings are `listed`. `meetings` gives the games among some of the keys.
    """
    marks = [[key.tagged, key.name, *key.forms()] for key in keys]
    for own, names in zip(marks, listed, strict=False):
        own += [each for name in names for each in (name, *PlayerKey(name).forms())]
    shared = Counter(mark for own in marks for mark in set(own))
    ids = Counter(key.fide_id for key in keys if key.fide_id)
    doubtful = [
        place
        for place, key in enumerate(keys)
        if ids[key.fide_id or 0] > 1 or max(map(shared.__getitem__, marks[place])) > 1
    ]
    opponents: dict[int, list[int]] = {place: [] for place in doubtful}
    for one, other in meetings(opponents.keys()) if doubtful else ():
        opponents[one].append(other)
        opponents[other].append(one)

    people = list(range(len(keys)))
    holders: dict[str | int | None, list[int]] = {}  # the people who have each name or id
    id_of: dict[int, int] = {}
    declared = {name for names in listed for name in names}
    doubtful.sort(key=lambda place: (place >= len(listed), order(place)))
    # Names with a comma go first: `Ruiz, Ana` is what joins `Ana Ruiz` and `Ruiz Ana`.
    for place in sorted(doubtful, key=lambda p: p >= len(listed) and "," not in keys[p].name):
        fide_id, met = keys[place].fide_id, {people[other] for other in opponents[place]}
        if keys[place].tagged in declared:
            fide_id = None  # The settings name this very key, whatever other id its player has.
        named = [p for mark in marks[place] for p in holders.get(mark, [])[:_MOST_NAMESAKES_TRIED]]
        likely = [*(p for p in named if p < len(listed)), *holders.get(fide_id or 0, ()), *named]
        possible = (p for p in likely if p not in met and fide_id in (None, id_of.get(p, fide_id)))
        person = people[place] = place if place < len(listed) else next(possible, place)
        if fide_id:
            id_of[person] = fide_id
        for mark in (fide_id, *marks[place]):
            if person not in holders.setdefault(mark, [])[:_MOST_NAMESAKES_TRIED]:
                holders[mark].append(person)
    firsts = {people[place]: place for place in reversed(doubtful)}
    return [firsts.get(person, person) for person in people]


def best_matches(text: str, players: Iterable[Iterable[PlayerKey]]) -> list[int]:
    """The places of those whom the text fits best, under any of their keys."""
    found = re.fullmatch(r"id:(\d{1,12})", text)
    wanted = PlayerKey(text, int(found[1]) if found else None)
    grades = [max(map(wanted.likeness, keys)) for keys in players]
    best = max([Likeness.INSIDE, *grades])
    return [place for place, grade in enumerate(grades) if grade == best]


def spellings(name: str) -> list[set[str]]:
    """Each word of the name, in the ways that it may be written without accents."""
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
    # Each word starts one of theirs, or they have only its initial.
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
