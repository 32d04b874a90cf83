"""Likely slips in the results. They are reported with their rows, and never corrected."""

from collections.abc import Callable, Iterable, Iterator

from elocuente.core.reasons import Note
from elocuente.core.text import quoted
from elocuente.ladders import texts
from elocuente.ladders.record import Record, some_of
from elocuente.ladders.scans import Scans, Tally
from elocuente.ladders.spellings import look_alikes

_Seen = Callable[[int], tuple[str, Note]]  # a player's name, and the row of their first game


def find_slips(record: Record, scans: Scans, tally: Tally) -> Iterator[Note]:
    def seen(player: int) -> tuple[str, Note]:
        return quoted(record.names[player]), record.row(tally.first[player])

    playing = [p for p, first in enumerate(tally.first) if first < record.games.size]
    playing.sort(key=lambda player: scans.arrival(player, tally))
    yield from record.slipped(_spellings(record, scans, playing, seen))
    repeats = scans.repeats()
    notes = (
        texts.ladder_row_repeated(row=record.row(place), earlier=record.row(earlier))
        for earlier, place in repeats
    )
    yield from record.slipped(some_of(notes, len(repeats), texts.ladder_more_repeats))
    yield from _groups(scans, playing, seen)


def _spellings(record: Record, scans: Scans, playing: list[int], seen: _Seen) -> list[Note]:
    alike = sorted(look_alikes([record.names[player] for player in playing]))
    pairs = [(playing[one], playing[other]) for one, other in alike]
    if not pairs:
        return []
    # Two who have played each other, who are both in the settings or who both have an id are two.
    met = scans.meetings({player for pair in pairs for player in pair})
    pairs = [
        (one, other)
        for one, other in pairs
        if met.isdisjoint([(one, other), (other, one)])
        and not any(one in known and other in known for known in (record.listed, record.fide_ids))
    ]
    notes = (texts.ladder_two_spellings(*seen(one), *seen(other)) for one, other in pairs)
    return some_of(notes, len(pairs), texts.ladder_more_spellings)


def _groups(scans: Scans, playing: Iterable[int], seen: _Seen) -> list[Note]:
    roots = scans.groups()
    members: dict[int, list[int]] = {}
    for player in playing:
        members.setdefault(roots[player], []).append(player)
    _, *others = sorted(members.values(), key=len, reverse=True)
    notes = (texts.ladder_group_apart(len(group), *seen(group[0])) for group in others)
    return some_of(notes, len(others), texts.ladder_more_groups)
