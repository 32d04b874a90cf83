"""Finding each player in every file. Someone may be missing from any, but is never two people."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import PurePath
from typing import NamedTuple

from elocuente.core.games import Card
from elocuente.core.people import Likeness, PlayerKey, best_matches, spellings
from elocuente.core.reasons import Note
from elocuente.core.text import name_list, quoted
from elocuente.core.tournaments import Tournament
from elocuente.inputs.files import card_of
from elocuente.inputs.seasons import texts
from elocuente.inputs.seasons.folders import SeasonFile


class Whereabouts(NamedTuple):
    """Where a file has someone: its place among the files, its part, and their place in that."""

    file: int
    part: int
    place: int | None = None  # None in a card


class Finder:
    def __init__(self, files: Sequence[SeasonFile]) -> None:
        self.files = files
        self.seats: dict[PlayerKey, list[Whereabouts]] = {}
        self.nameless: list[Whereabouts] = []
        for number, file in enumerate(files):
            for at, part in enumerate(file.parts):
                if isinstance(part, Tournament):
                    for place, player in enumerate(part.players):
                        self.seats.setdefault(player.key, []).append(Whereabouts(number, at, place))
                elif part.name or part.fide_id:
                    self.seats.setdefault(key_of(part), []).append(Whereabouts(number, at))
                else:
                    self.nameless.append(Whereabouts(number, at))
        # Comparing every name with every other would take longer than reading the files.
        self._by_id: dict[int | None, list[PlayerKey]] = {}
        self._by_word: dict[str, set[PlayerKey]] = {}
        self._sizes: dict[PlayerKey, int] = {}
        for key in self.seats:
            self._by_id.setdefault(key.fide_id, []).append(key)
            self._sizes[key] = len(words := _words(key.name))
            for spelling in set().union(*words):
                self._by_word.setdefault(spelling, set()).add(key)

    def card(self, seat: Whereabouts) -> Card:
        part = self.files[seat.file].parts[seat.part]
        return part if isinstance(part, Card) else replace(card_of(part, seat.place or 0), notes=())

    def find(self, member: Card, notes: list[Note], *, loosely: bool) -> list[Whereabouts]:
        """By id, else by the whole name, else by a part of it. `loosely` takes a few letters."""
        name = quoted(member.name or member.fide_id)
        wanted = [PlayerKey(each, member.fide_id) for each in (member.name or "", *member.aliases)]
        grades = self._grades(wanted)
        keys = [key for key, grade in grades.items() if grade >= Likeness.TURNED]
        if not keys:
            keys = [key for key, grade in grades.items() if grade is Likeness.PART]
            if not keys and loosely:
                known = list(self.seats)
                keys = [known[at] for at in best_matches(wanted[0].name, ([k] for k in known))]
            if not all(a.may_be(b, Likeness.TURNED) for a, b in combinations(keys, 2)):
                raise texts.name_fits_several(name, _listed(keys)).at("player")
            if keys and not loosely:
                notes.append(texts.name_taken_for(name, _listed(keys)))
        ids = {key.fide_id for key in keys} - {None}
        if len(ids) > 1:
            raise texts.name_fits_several(name, _listed(keys)).at("player")
        # Their id leads to other spellings of their name, and those to files that have no ids.
        fide_id = next(iter(ids), member.fide_id)
        spelt = {*keys, *(self._by_id.get(fide_id, []) if fide_id else [])}
        grades = self._grades([PlayerKey(key.name, fide_id) for key in {*wanted, *spelt}])
        spelt |= {key for key, grade in grades.items() if grade >= Likeness.TURNED}
        seats = self._one_in_each_event(name, sorted(spelt, key=str))
        present = {seat[:2] for seat in seats}
        alike = [
            key
            for key, grade in grades.items()
            if grade >= Likeness.SHORTENED and key not in spelt
            if present.isdisjoint(seat[:2] for seat in self.seats[key])
        ]
        if not (seats or alike):
            alike = self._with_initials(wanted[0])
        if alike:
            notes.append(texts.names_not_taken(name, _listed(alike)))
        return seats

    def owner(self, seat: Whereabouts, members: Sequence[Card]) -> int | None:
        """Of a file that names nobody, by its own name or else by its folder's."""
        file = self.files[seat.file]
        for text in (file.stem, PurePath(file.path or "").parent.name):
            label, ids = PlayerKey(re.sub(r"[\d_]+", " ", text)), re.findall(r"\d{5,12}", text)
            fitting = [
                place
                for place, each in enumerate(members)
                if str(each.fide_id) in ids
                or any(_holds(label, PlayerKey(n)) for n in (each.name or "", *each.aliases))
            ]
            if fitting[1:]:
                names = _listed(key_of(members[place]) for place in fitting)
                raise texts.file_fits_several(file=quoted(text), names=names).at("file")
            if fitting:
                return fitting[0]
        return None

    def _grades(self, wanted: Iterable[PlayerKey]) -> dict[PlayerKey, Likeness]:
        grades: dict[PlayerKey, Likeness] = {}
        for one in wanted:
            for key in self._near(one):
                # A lone word in a file, such as Ana, is too little to go by.
                most = Likeness.EXACT if self._sizes[key] > 1 else Likeness.SHORTENED
                grade = max(one.likeness(key), min(key.likeness(one), most))
                grades[key] = max(grade, grades.get(key, grade))
        return grades

    def _with_initials(self, one: PlayerKey) -> list[PlayerKey]:
        """Those who share a word and the initials, as Tom Williams and Thomas Williams do."""

        def initials(key: PlayerKey) -> set[str]:
            return {min(word)[0] for word in _words(key.name)}

        spelt = (each for word in _words(one.name) for each in word)
        sharing = {key for each in spelt for key in self._by_word.get(each, ())}
        return [key for key in sharing if initials(one) <= initials(key)]

    def _near(self, one: PlayerKey) -> Iterator[PlayerKey]:
        """Those with the id or the very name, or whose words are all in it or hold all of it."""
        yield from self._by_id.get(one.fide_id, []) if one.fide_id else ()
        yield from [PlayerKey(one.name)] * (PlayerKey(one.name) in self.seats)
        words = _words(one.name)
        holders = (set().union(*(self._by_word.get(each, ()) for each in w)) for w in words)
        for key, shared in Counter(key for some in holders for key in some).items():
            if shared == min(len(words), self._sizes[key]):
                yield key

    def _one_in_each_event(self, name: str, keys: Sequence[PlayerKey]) -> list[Whereabouts]:
        found: dict[tuple[int, int], list[tuple[PlayerKey, Whereabouts]]] = {}
        for key in keys:
            for seat in self.seats[key]:
                found.setdefault(seat[:2], []).append((key, seat))
        seats = []
        for _, some in sorted(found.items()):
            surest = [each for each in some if each[0].fide_id] or some
            if surest[1:]:
                names = tuple(quoted(key.tagged) for key, _ in surest[:2])
                raise texts.name_fits_several(name, names).at("player")
            seats.append(surest[0][1])
        return seats


def key_of(card: Card) -> PlayerKey:
    return PlayerKey(card.name or "", card.fide_id)


def _words(name: str) -> list[set[str]]:
    return [word for word in spellings(name) if len(min(word)) > 1]


def _holds(one: PlayerKey, other: PlayerKey) -> bool:
    return max(one.likeness(other), other.likeness(one)) >= Likeness.PART


def _listed(keys: Iterable[PlayerKey]) -> tuple[str, ...]:
    return name_list(sorted(key.tagged for key in keys))
