"""Finding each player in every file. Someone may be missing from any, but is never two people."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence, Set
from dataclasses import replace
from itertools import combinations
from pathlib import PurePath
from typing import NamedTuple

from elocuente.core.people import Likeness, PlayerKey, best_matches, spellings
from elocuente.core.reasons import Note
from elocuente.core.text import name_list, quoted
from elocuente.core.tournaments import Tournament
from elocuente.formats.typed.dates import known_date
from elocuente.inputs.files import card_of
from elocuente.inputs.seasons import texts
from elocuente.inputs.seasons.folders import SeasonFile
from elocuente.records.record import PlayerRecord, record_of
from elocuente.systems.fide.norms.field import is_strong_enough, shown_facts
from elocuente.systems.fide.norms.requirements import IM, WIM
from elocuente.systems.registry import system_of

_DATE_IN_NAME = re.compile(r"(?<!\d)(?:19|20)\d\d-\d\d-\d\d(?!\d)")
_FAR_APART = 300  # more than a rating moves in a season


class Appearance(NamedTuple):
    """Where a file has someone: its place among the files, its part, and their place in that."""

    file: int
    part: int
    place: int | None = None  # None in one player's record


class PlayerFinder:
    def __init__(self, files: Sequence[SeasonFile]) -> None:
        self.files = files
        self.seats: dict[PlayerKey, list[Appearance]] = {}
        self.nameless: list[Appearance] = []
        self._field_facts: dict[tuple[int, int], dict[str, str]] = {}
        for number, file in enumerate(files):
            for at, part in enumerate(file.parts):
                if isinstance(part, Tournament):
                    for place, player in enumerate(part.players):
                        self.seats.setdefault(player.key, []).append(Appearance(number, at, place))
                elif part.is_named:
                    self.seats.setdefault(part.person.key, []).append(Appearance(number, at))
                else:
                    self.nameless.append(Appearance(number, at))
        # Comparing every name with every other would take longer than reading the files.
        self._by_id: dict[int | None, list[PlayerKey]] = {}
        self._by_word: dict[str, set[PlayerKey]] = {}
        self._sizes: dict[PlayerKey, int] = {}
        for key in self.seats:
            self._by_id.setdefault(key.fide_id, []).append(key)
            self._sizes[key] = len(words := _words(key.name))
            for spelling in set().union(*words):
                self._by_word.setdefault(spelling, set()).add(key)

    def record(self, seat: Appearance) -> PlayerRecord:
        """Return what that file has of the player, with the date that its name may give."""
        file = self.files[seat.file]
        part, source = file.parts[seat.part], file.path or f"#{seat.file + 1}"
        if isinstance(part, Tournament):
            card = card_of(part, seat.place or 0)
            [own] = card.events
            if part.series:
                account = None if system_of(part.series) else card.name
                card = replace(card, events=(replace(own, name=account),))
            elif is_strong_enough(card.games, IM if card.sex == "m" else WIM):
                card = replace(
                    card, events=(replace(own, goals={**own.goals, **self._facts(seat)}),)
                )
            part = record_of(card)
        written = _DATE_IN_NAME.search(file.stem)
        day = written and known_date(written[0])
        if day and len(part.events) == 1 and not (event := part.events[0]).start:
            note = texts.date_from_file_name(event=quoted(event.name or file.stem), date=day)
            part = replace(part, events=(replace(event, start=day),), notes=(note,))
        return replace(part, source=source)

    def _facts(self, seat: Appearance) -> dict[str, str]:
        """They take a look at the whole field, which is done once for a squad."""
        part = self.files[seat.file].parts[seat.part]
        if seat[:2] not in self._field_facts and isinstance(part, Tournament):
            self._field_facts[seat[:2]] = shown_facts(part)
        return self._field_facts[seat[:2]]

    def is_account(self, seat: Appearance) -> bool:
        part = self.files[seat.file].parts[seat.part]
        return isinstance(part, PlayerRecord) and part.is_account

    def unclaimed(self, claimed: Container[Appearance]) -> dict[Appearance, bool]:
        """Return the parts that name no known player, and whether a site has several of them."""
        accounts = {
            seat: {(event.series or "").split()[0] for event in self.record(seat).events}
            for seats in self.seats.values()
            for seat in seats
            if self.is_account(seat)
        }
        names = {
            (site, self.record(seat).person.name) for seat in accounts for site in accounts[seat]
        }
        users = Counter(site for site, _ in names)
        free = {
            s: any(users[site] > 1 for site in accounts[s]) for s in accounts if s not in claimed
        }
        return dict.fromkeys(self.nameless, False) | free

    def find(self, member: PlayerRecord, notes: list[Note], *, loosely: bool) -> list[Appearance]:
        """By id, else by the whole name, else by a part of it. `loosely` takes a few letters."""
        person, name = member.person, quoted(member.label)
        wanted = [PlayerKey(each, person.fide_id) for each in (person.name or "", *person.aliases)]
        self._check_id(member)
        grades = self._grades(wanted)
        keys = [key for key, grade in grades.items() if self._is_theirs(key, member, grade)]
        if not keys:
            parts = [key for key, grade in grades.items() if grade is Likeness.PART]
            keys = [key for key in parts if not self._contradicts(key, member, by_rating=True)]
            if loosely and max(grades.values(), default=Likeness.NONE) < Likeness.PART:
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
        fide_id = next(iter(ids), person.fide_id)
        spelt = {*keys, *(self._by_id.get(fide_id, []) if fide_id else [])}
        grades = self._grades([PlayerKey(key.name, fide_id) for key in {*wanted, *spelt}])
        spelt |= {key for key, grade in grades.items() if self._is_theirs(key, member, grade)}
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

    def owner(self, seat: Appearance, members: Sequence[PlayerRecord]) -> int | None:
        """Of a file that names nobody, by its own name or else by its folder's."""
        file = self.files[seat.file]
        for text in (file.stem, PurePath(file.path or "").parent.name):
            label, ids = PlayerKey(re.sub(r"[\d_]+", " ", text)), re.findall(r"\d{5,12}", text)
            fitting = [
                place
                for place, each in enumerate(member.person for member in members)
                if str(each.fide_id) in ids
                or any(_holds(label, PlayerKey(n)) for n in (each.name or "", *each.aliases))
            ]
            if fitting[1:]:
                names = _listed(members[place].person.key for place in fitting)
                raise texts.file_fits_several(file=quoted(text), names=names).at("file")
            if fitting:
                return fitting[0]
        return None

    def _check_id(self, member: PlayerRecord) -> None:
        """An id that is mistyped would take another player's season."""
        person = member.person
        names = [PlayerKey(each) for each in (person.name, *person.aliases) if each]
        holders = [key for key in self._by_id.get(person.fide_id or 0, []) if key.name]
        for key in holders if names else ():
            is_alike = any(each.may_be(PlayerKey(key.name), Likeness.SHARED_WORD) for each in names)
            if is_alike and (
                not self._contradicts(key, member) or _holds(names[0], PlayerKey(key.name))
            ):
                return
        if names and holders:
            owner = quoted(holders[0].name)
            raise texts.id_fits_another(person.fide_id or 0, quoted(person.name), owner).at(
                "player"
            )

    def _is_theirs(self, key: PlayerKey, member: PlayerRecord, grade: Likeness) -> bool:
        has_id = bool(key.fide_id and key.fide_id == member.person.fide_id)
        return has_id or (grade >= Likeness.TURNED and not self._contradicts(key, member))

    def _contradicts(
        self, key: PlayerKey, member: PlayerRecord, *, by_rating: bool = False
    ) -> bool:
        """Tell whether the files' year of birth, or their rating, is too far from the member's."""
        years, ratings = set[int | None](), set[float | None]()
        for seat in self.seats[key]:
            part = self.files[seat.file].parts[seat.part]
            if isinstance(part, Tournament):
                player = part.players[seat.place or 0]
                years, ratings = years | {player.born}, ratings | {player.rating}
            else:
                years, ratings = years | {part.person.born}, ratings | _ratings(part)
        # A whole name outweighs a slip in a year, but not a parent's age.
        if _gap({member.person.born}, years) > (0 if by_rating else 5):
            return True
        return by_rating and _gap(_ratings(member), ratings) > _FAR_APART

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

    def _one_in_each_event(self, name: str, keys: Sequence[PlayerKey]) -> list[Appearance]:
        found: dict[tuple[int, int], list[tuple[PlayerKey, Appearance]]] = {}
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


def _ratings(record: PlayerRecord) -> set[float | None]:
    return {each.rating for each in record.events} | {each.rating for each in record.statuses}


def _gap(own: Iterable[float | None], others: Set[float | None] | Set[int | None]) -> float:
    """Return the least between those that are known, or 0."""
    return min((abs(one - other) for one in own if one for other in others if other), default=0)


def _words(name: str) -> list[set[str]]:
    return [word for word in spellings(name) if len(min(word)) > 1]


def _holds(one: PlayerKey, other: PlayerKey) -> bool:
    return max(one.likeness(other), other.likeness(one)) >= Likeness.PART


def _listed(keys: Iterable[PlayerKey]) -> tuple[str, ...]:
    return name_list(sorted(key.tagged for key in keys))
