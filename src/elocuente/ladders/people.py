"""From the spellings and ids that a ladder's results show, to its players."""

from collections.abc import Set
from functools import cache

from elocuente.core.people import PlayerKey, identify
from elocuente.core.reasons import Note, without_excess
from elocuente.core.text import quoted
from elocuente.formats import texts as format_texts
from elocuente.ladders import texts
from elocuente.ladders.record import MOST_LISTED, Record
from elocuente.ladders.scans import Scans


def join_spellings(record: Record, scans: Scans) -> list[Note]:
    """Gives each person one number, and a name that is theirs alone."""
    keys = [PlayerKey(name, record.fide_ids.get(n)) for n, name in enumerate(record.names)]
    tally = cache(scans.tally)
    listed = [each.spellings for each in record.listed.values()]

    def meetings(some: Set[int]) -> set[tuple[int, int]]:
        places = {keys[player]: player for player in some}
        paired = (pair for pair in record.unplayed if places.keys() >= set(pair))
        return scans.meetings(some) | {(places[one], places[other]) for one, other in paired}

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
