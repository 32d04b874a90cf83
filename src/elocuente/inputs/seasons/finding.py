"""Finding each player in a season's files. A file may lack a player, but never has them twice."""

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
    """The position of a player in the files: which file, which part of it, and which place."""

    file: int
    part: int
    place: int | None = None  # None in one player's record


class PlayerFinder:
    """An index of everyone in a season's files, by id and by the words of their names."""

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
        self._word_counts: dict[PlayerKey, int] = {}
        for key in self.seats:
            self._by_id.setdefault(key.fide_id, []).append(key)
            self._word_counts[key] = len(words := _words(key.name))
            for spelling in set().union(*words):
                self._by_word.setdefault(spelling, set()).add(key)

    def record(self, seat: Appearance) -> PlayerRecord:
        """Return the player's record from one file, dated by the file's name if need be."""
        file = self.files[seat.file]
        part, source = file.parts[seat.part], file.path or f"#{seat.file + 1}"
        if isinstance(part, Tournament):
            card = card_of(part, seat.place or 0)
            [only_event] = card.events
            if part.series:
                account = None if system_of(part.series) else card.name
                card = replace(card, events=(replace(only_event, name=account),))
            elif is_strong_enough(card.games, IM if card.sex == "m" else WIM):
                goals = {**only_event.goals, **self._norm_facts(seat)}
                card = replace(card, events=(replace(only_event, goals=goals),))
            part = record_of(card)
        written = _DATE_IN_NAME.search(file.stem)
        day = written and known_date(written[0])
        if day and len(part.events) == 1 and not (event := part.events[0]).start:
            note = texts.date_from_file_name(event=quoted(event.name or file.stem), date=day)
            part = replace(part, events=(replace(event, start=day),), notes=(note,))
        return replace(part, source=source)

    def _norm_facts(self, seat: Appearance) -> dict[str, str]:
        """Return the norm facts that the whole field shows, worked out once for a squad."""
        part = self.files[seat.file].parts[seat.part]
        if seat[:2] not in self._field_facts and isinstance(part, Tournament):
            self._field_facts[seat[:2]] = shown_facts(part)
        return self._field_facts[seat[:2]]

    def is_account(self, seat: Appearance) -> bool:
        part = self.files[seat.file].parts[seat.part]
        return isinstance(part, PlayerRecord) and part.is_account

    def unclaimed(self, claimed: Container[Appearance]) -> dict[Appearance, bool]:
        """Return the nameless parts and the online accounts that nobody has claimed.

        Each comes with whether the files have several accounts on its site.
        """
        accounts = {
            seat: {(event.series or "").split()[0] for event in self.record(seat).events}
            for seats in self.seats.values()
            for seat in seats
            if self.is_account(seat)
        }
        names = {
            (site, self.record(seat).person.name) for seat in accounts for site in accounts[seat]
        }
        accounts_per_site = Counter(site for site, _ in names)
        unclaimed_accounts = {
            account: any(accounts_per_site[site] > 1 for site in accounts[account])
            for account in accounts
            if account not in claimed
        }
        return dict.fromkeys(self.nameless, False) | unclaimed_accounts

    def find(self, member: PlayerRecord, notes: list[Note], *, loosely: bool) -> list[Appearance]:
        """Find a member's appearances by id, else by whole name, else by a part of it.

        With `loosely`, a few letters of the name are enough.
        """
        person, name = member.person, quoted(member.label)
        wanted = [PlayerKey(each, person.fide_id) for each in (person.name or "", *person.aliases)]
        self._check_id(member)
        grades = self._grades(wanted)
        keys = [key for key, grade in grades.items() if self._is_member(key, member, grade)]
        if not keys:
            partial = [key for key, grade in grades.items() if grade is Likeness.PART]
            keys = [key for key in partial if not self._contradicts(key, member, by_rating=True)]
            if loosely and max(grades.values(), default=Likeness.NONE) < Likeness.PART:
                known = list(self.seats)
                keys = [known[at] for at in best_matches(wanted[0].name, ([k] for k in known))]
            if not all(a.may_be(b, Likeness.TURNED) for a, b in combinations(keys, 2)):
                raise texts.name_fits_several(name, _tagged_names(keys)).at("player")
            if keys and not loosely:
                notes.append(texts.name_taken_for(name, _tagged_names(keys)))
        ids = {key.fide_id for key in keys} - {None}
        if len(ids) > 1:
            raise texts.name_fits_several(name, _tagged_names(keys)).at("player")
        # The id leads to other spellings of the name, which lead to files that have no ids.
        fide_id = next(iter(ids), person.fide_id)
        member_keys = {*keys, *(self._by_id.get(fide_id, []) if fide_id else [])}
        grades = self._grades([PlayerKey(key.name, fide_id) for key in {*wanted, *member_keys}])
        member_keys |= {key for key, grade in grades.items() if self._is_member(key, member, grade)}
        seats = self._one_in_each_event(name, sorted(member_keys, key=str))
        present = {seat[:2] for seat in seats}
        alike = [
            key
            for key, grade in grades.items()
            if grade >= Likeness.SHORTENED and key not in member_keys
            if present.isdisjoint(seat[:2] for seat in self.seats[key])
        ]
        if not (seats or alike):
            alike = self._with_initials(wanted[0])
        if alike:
            notes.append(texts.names_not_taken(name, _tagged_names(alike)))
        return seats

    def owner(self, seat: Appearance, members: Sequence[PlayerRecord]) -> int | None:
        """Return the member who owns a nameless file, by the file's name or its folder's."""
        file = self.files[seat.file]
        for text in (file.stem, PurePath(file.path or "").parent.name):
            label, ids = PlayerKey(re.sub(r"[\d_]+", " ", text)), re.findall(r"\d{5,12}", text)
            fitting = [
                place
                for place, person in enumerate(member.person for member in members)
                if str(person.fide_id) in ids
                or any(
                    _either_contains(label, PlayerKey(n))
                    for n in (person.name or "", *person.aliases)
                )
            ]
            if fitting[1:]:
                names = _tagged_names(members[place].person.key for place in fitting)
                raise texts.file_fits_several(file=quoted(text), names=names).at("file")
            if fitting:
                return fitting[0]
        return None

    def _check_id(self, member: PlayerRecord) -> None:
        """Refuse an id that the files give to another name: it would take their season."""
        person = member.person
        names = [PlayerKey(each) for each in (person.name, *person.aliases) if each]
        holders = [key for key in self._by_id.get(person.fide_id or 0, []) if key.name]
        for key in holders if names else ():
            is_alike = any(each.may_be(PlayerKey(key.name), Likeness.SHARED_WORD) for each in names)
            if is_alike and (
                not self._contradicts(key, member)
                or _either_contains(names[0], PlayerKey(key.name))
            ):
                return
        if names and holders:
            owner = quoted(holders[0].name)
            raise texts.id_fits_another(person.fide_id or 0, quoted(person.name), owner).at(
                "player"
            )

    def _is_member(self, key: PlayerKey, member: PlayerRecord, grade: Likeness) -> bool:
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
        if _smallest_gap({member.person.born}, years) > (0 if by_rating else 5):
            return True
        return by_rating and _smallest_gap(_ratings(member), ratings) > _FAR_APART

    def _grades(self, wanted: Iterable[PlayerKey]) -> dict[PlayerKey, Likeness]:
        """Return how closely each similar key in the files matches any `wanted` key."""
        grades: dict[PlayerKey, Likeness] = {}
        for sought in wanted:
            for key in self._candidates(sought):
                # A lone word in a file, such as Ana, is too little to go by.
                best_allowed = Likeness.EXACT if self._word_counts[key] > 1 else Likeness.SHORTENED
                grade = max(sought.likeness(key), min(key.likeness(sought), best_allowed))
                grades[key] = max(grade, grades.get(key, grade))
        return grades

    def _with_initials(self, sought: PlayerKey) -> list[PlayerKey]:
        """Return the keys that share a word and the initials, as Tom and Thomas Gil do."""

        def initials(key: PlayerKey) -> set[str]:
            return {min(word)[0] for word in _words(key.name)}

        spelt_words = (each for word in _words(sought.name) for each in word)
        sharing = {key for each in spelt_words for key in self._by_word.get(each, ())}
        return [key for key in sharing if initials(sought) <= initials(key)]

    def _candidates(self, sought: PlayerKey) -> Iterator[PlayerKey]:
        """Yield the keys with the same id or name, or where one name has the other's words."""
        yield from self._by_id.get(sought.fide_id, []) if sought.fide_id else ()
        yield from [PlayerKey(sought.name)] * (PlayerKey(sought.name) in self.seats)
        words = _words(sought.name)
        holders = (set().union(*(self._by_word.get(each, ()) for each in w)) for w in words)
        for key, shared in Counter(key for keys in holders for key in keys).items():
            if shared == min(len(words), self._word_counts[key]):
                yield key

    def _one_in_each_event(self, name: str, keys: Sequence[PlayerKey]) -> list[Appearance]:
        by_event: dict[tuple[int, int], list[tuple[PlayerKey, Appearance]]] = {}
        for key in keys:
            for seat in self.seats[key]:
                by_event.setdefault(seat[:2], []).append((key, seat))
        seats = []
        for _, candidates in sorted(by_event.items()):
            surest = [each for each in candidates if each[0].fide_id] or candidates
            if surest[1:]:
                names = tuple(quoted(key.tagged) for key, _ in surest[:2])
                raise texts.name_fits_several(name, names).at("player")
            seats.append(surest[0][1])
        return seats


def _ratings(record: PlayerRecord) -> set[float | None]:
    return {each.rating for each in record.events} | {each.rating for each in record.statuses}


def _smallest_gap(
    values: Iterable[float | None], others: Set[float | None] | Set[int | None]
) -> float:
    return min((abs(one - other) for one in values if one for other in others if other), default=0)


def _words(name: str) -> list[set[str]]:
    return [word for word in spellings(name) if len(min(word)) > 1]


def _either_contains(one: PlayerKey, other: PlayerKey) -> bool:
    return max(one.likeness(other), other.likeness(one)) >= Likeness.PART


def _tagged_names(keys: Iterable[PlayerKey]) -> tuple[str, ...]:
    return name_list(sorted(key.tagged for key in keys))
