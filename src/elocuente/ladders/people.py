"""Who is who in a ladder: the spellings and ids that are one player's, and those that may be.

Only the organiser can confirm a likely alias. No name is compared with every other: look-alikes
share a key.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, permutations
from typing import NamedTuple

from elocuente.core.people import PlayerKey, identify
from elocuente.core.reasons import Note, without_excess
from elocuente.core.text import folded, quoted
from elocuente.formats import texts as format_texts
from elocuente.ladders import texts
from elocuente.ladders.record import MOST_LISTED, LadderRecord
from elocuente.ladders.scans import Scans, Tally

MOST_SHORTENED = 5000  # Among more players than this, `Ana` could be anyone.
_WORD = re.compile(r"[^\W_ª]+")  # Mª is the initial of María.
_SEVERAL_PEOPLE = re.compile(r"[/&+]| (?:y|e|and|-) ")
# In shorter names one letter usually makes another person: Ana and Ada.
_SHORTEST_WITH_TYPO = 5
_SHORTEST_WITH_EXTRA = 4
_LONGEST_CHECKED = 60
_MOST_ALIKE = 5  # more names than this with one key are a pattern, and not a slip
_MOST_WORDS, _MOST_SHARING = 8, 50  # A word that more names share says nothing.
_PARTICLES = frozenset("de del la las los da do van von der el al".split())


def join_spellings(record: LadderRecord, scans: Scans) -> list[Note]:
    """Give each person one number, and a name that is theirs alone."""
    keys = [PlayerKey(name, record.fide_ids.get(n)) for n, name in enumerate(record.names)]
    tally = cache(scans.tally)
    listed = [each.spellings for each in record.listed.values()]

    def meetings(players: Set[int]) -> set[tuple[int, int]]:
        places = {keys[player]: player for player in players}
        paired = (pair for pair in record.unplayed if places.keys() >= set(pair))
        return scans.meetings(players) | {(places[one], places[other]) for one, other in paired}

    people = identify(keys, meetings, listed, lambda player: scans.arrival(player, tally()))
    numbers = {person: n for n, person in enumerate(sorted(set(people)))}
    if len(numbers) == len(keys) == len(set(record.names)):
        return []
    notes = [
        format_texts.names_joined(quoted(keys[player].name), name=quoted(keys[person].name))
        for player, person in sorted(enumerate(people), key=lambda pair: keys[pair[0]].name)
        if person >= len(listed) and keys[player].name != keys[person].name
        if tally().first[player] < record.games.size
    ]
    names: dict[str, None] = {}
    for key in (keys[person] for person in numbers):
        name = key.tagged if key.name in names else key.name
        while name in names:
            name += f" #{len(names) + 1}"
        if name != key.name:
            notes.append(texts.ladder_namesake(name=quoted(key.name), tagged=quoted(name)))
        names[name] = None
    renumbered = [numbers[person] for person in people]
    record.renumber(renumbered, list(names))
    scans.renumber(renumbered)
    return list(without_excess(notes, MOST_LISTED))


@dataclass(frozen=True, slots=True)
class LikelyAlias:
    alias: str
    names: tuple[str, ...]  # of the player whose it may be; several, if it fits them alike


class SimilarNames(NamedTuple):
    """Pairs of players who are not known to be two people."""

    spelt_alike: list[tuple[int, int]]
    shortened: list[tuple[int, int]]
    met: set[tuple[int, int]]  # the pairs among those players who have met, either way round


def resemblances(record: LadderRecord, scans: Scans, playing: Sequence[int]) -> SimilarNames:
    """Find the pairs of players whose names are alike and who may be one person."""
    names = [record.names[player] for player in playing]
    alike = look_alikes(names)
    short = shortenings(names) - alike if len(names) <= MOST_SHORTENED else set()
    kinds = [[(playing[a], playing[b]) for a, b in sorted(each)] for each in (alike, short)]
    involved = {player for pairs in kinds for pair in pairs for player in pair}
    met = scans.meetings(involved) if involved else set()
    met |= {(other, one) for one, other in met}

    def may_be_one(pair: tuple[int, int]) -> bool:
        # They are two people if they have met, are both in the settings or both have an id.
        known = (record.listed, record.fide_ids)
        return pair not in met and not any(pair[0] in each and pair[1] in each for each in known)

    spelt_alike, shortened = ([*filter(may_be_one, pairs)] for pairs in kinds)
    return SimilarNames(spelt_alike, shortened, met)


def likely_aliases(
    record: LadderRecord, similar: SimilarNames, tally: Tally
) -> tuple[LikelyAlias, ...]:
    """Return the names that may be another player's.

    The main name is the one in the settings, else the fullest, else the most used.
    """
    alike: dict[int, list[int]] = {}
    for one, other in (*similar.spelt_alike, *similar.shortened):
        if not differ_in_gender(record.names[one], record.names[other]):
            alike.setdefault(one, []).append(other)
            alike.setdefault(other, []).append(one)
    names, full = record.names, {player: fullness(record.names[player]) for player in alike}

    def precedence(player: int) -> tuple[object, ...]:
        return player not in record.listed, -full[player], -tally.games(player), names[player]

    owners: dict[int, int] = {}
    members: dict[int, list[int]] = {}
    aliases = []
    for player in sorted(alike, key=precedence):
        known = [each for each in alike[player] if each in owners]
        # A listed `Ana` is `Ana Ruiz` only if there is no `Ana Gil`.
        fitting = {owners[e] for e in known if full[e] >= full[player] or len(alike[e]) == 1}
        fitting = {
            owner
            for owner in fitting
            if all((player, member) not in similar.met for member in members[owner])
        }
        if fitting:
            aliases.append(
                LikelyAlias(names[player], tuple(sorted(names[owner] for owner in fitting)))
            )
        if len(fitting) < 2:
            owners[player] = min(fitting, default=player)
            members.setdefault(owners[player], []).append(player)
    return tuple(sorted(aliases, key=lambda each: each.alias))


def look_alikes(names: Sequence[str]) -> set[tuple[int, int]]:
    """Return the pairs of places in `names` that are spelt alike, the lower place first."""
    words = [_WORD.findall(folded(name)) for name in names]
    keys = [" ".join(each) for each in words]
    groups = (
        *_repeated_keys(["".join(each) for each in _parted_digits(words)]),  # case, accents, blanks
        *_repeated_keys([" ".join(sorted(each)) for each in words]),  # Ruiz, Ana
        *_abbreviated(words),
        *_one_slip_apart(keys),
    )
    return {
        (min(pair), max(pair))
        for group in groups
        for pair in pairwise(sorted(group, key=names.__getitem__))
    }


def shortenings(names: Sequence[str]) -> set[tuple[int, int]]:
    """Return the pairs of places in `names` where one name is short for the other.

    Examples are `Ana` and `Ana Ruiz`, or `J. M. Pérez` and `José María Pérez Gil`.
    """
    words = [_WORD.findall(folded(name)) for name in names]
    holders: dict[str, list[int]] = {}
    for place, name_words in enumerate(words):
        for word in () if _SEVERAL_PEOPLE.search(names[place]) else {*name_words[:_MOST_WORDS]}:
            if len(word) > 1 and word not in _PARTICLES:
                holders.setdefault(word, []).append(place)
    # Initials rule out most pairs at once.
    initials = [{word[0] for word in name_words} for name_words in words]
    return {
        (min(short, full), max(short, full))
        for places in holders.values()
        if len(places) <= _MOST_SHARING
        for short, full in permutations(places, 2)
        if initials[short] <= initials[full] and _is_short_for(words[short], words[full])
    }


def differ_in_gender(one: str, other: str) -> bool:
    """Tell whether two names differ as Mario and María do, or Daniel and Daniela."""
    odd = sorted(set(folded(one).split()) ^ set(folded(other).split()), key=lambda w: w[-1] == "a")
    return len(odd) == 2 and odd[1] == f"{odd[0].removesuffix('o')}a"


def fullness(name: str) -> float:
    """Count a name's words, with an initial as a tenth of a word."""
    return sum(1 if len(word) > 1 else 0.1 for word in _WORD.findall(folded(name)))


def _is_short_for(short: list[str], full: list[str]) -> bool:
    """Tell whether each word of `short` begins a word of `full`. Numbers must all match."""
    if len(short) > len(full) or len(full) > _MOST_WORDS:
        return False
    left = [*full]
    for word in sorted(short, key=lambda each: each not in full):
        starts = (each for each in left if word.isalpha() and each.startswith(word))
        if (matched := word if word in left else next(starts, None)) is None:
            return False
        left.remove(matched)
    return all(map(str.isalpha, left))


def _parted_digits(words: Sequence[list[str]]) -> Iterator[list[str]]:
    """Keep the blanks after numbers: `De la Torre` is `Delatorre`, but `1 12` is not `11 2`."""
    for name in words:
        yield name if len(name) < 2 or not name[-2][-1].isdigit() else [" ".join(name)]


def _repeated_keys(keys: Sequence[str]) -> Iterator[list[int]]:
    if len(set(keys)) == len(keys):
        return
    groups: dict[str, list[int]] = {key: [] for key, n in Counter(keys).items() if key and n > 1}
    for place, key in enumerate(keys):
        if key in groups:
            groups[key].append(place)
    yield from groups.values()


def _abbreviated(words: Sequence[list[str]]) -> Iterator[list[int]]:
    """Yield the pairs that differ by an initial, such as `A. Ruiz` and `Ana Ruiz`."""
    short = {
        " ".join(sorted(name_words)): place
        for place, name_words in enumerate(words)
        if len(name_words) > 1 and any(len(word) == 1 and word.isalpha() for word in name_words)
    }
    if not short:
        return
    for place, name_words in enumerate(words):
        for index, word in enumerate(name_words[:_MOST_ALIKE]):
            key = " ".join(sorted([*name_words[:index], word[0], *name_words[index + 1 :]]))
            if len(word) > 1 and key in short:
                yield [short[key], place]


def _one_slip_apart(keys: Sequence[str]) -> Iterator[list[int]]:
    """Yield groups of keys that differ by one letter changed, added or swapped.

    Keys with a changed or added letter become equal when that letter is left out.
    """
    by_length: dict[int, dict[str, int]] = {}
    for place, key in enumerate(keys):
        by_length.setdefault(len(key), {})[key] = place
    for length, places in by_length.items():
        if not _SHORTEST_WITH_EXTRA <= length <= _LONGEST_CHECKED:
            continue
        alike, shorter = list(places), by_length.get(length - 1, {})
        for at in range(length):
            # Player 1 and Player 2 are two people.
            spelt = [key for key in alike if key[at].isalpha()]
            cut = [key[:at] + key[at + 1 :] for key in spelt]
            if not shorter.keys().isdisjoint(cut):
                for key, rest in zip(spelt, cut, strict=True):
                    if rest in shorter:
                        yield [places[key], shorter[rest]]
            if length >= _SHORTEST_WITH_TYPO:
                for group in _repeated_keys(cut):
                    if len(group) <= _MOST_ALIKE and not _stands_alone(spelt[group[0]], at):
                        yield [places[spelt[index]] for index in group]
        if length >= _SHORTEST_WITH_TYPO:
            yield from _swapped(places)


def _swapped(places: dict[str, int]) -> Iterator[list[int]]:
    keys = list(places)
    # Only names with the same letters can differ by a swap.
    for group in _repeated_keys(["".join(sorted(key)) for key in keys]):
        for key in (keys[index] for index in group):
            for at in range(len(key) - 1):
                other = key[:at] + key[at + 1] + key[at] + key[at + 2 :]
                if other < key and other in places and key[at : at + 2].isalpha():
                    yield [places[key], places[other]]


def _stands_alone(key: str, at: int) -> bool:
    """Tell whether the letter at `at` is a word by itself, as in `Team A` or an initial."""
    return len(key[max(at - 1, 0) : at + 2].strip()) == 1
