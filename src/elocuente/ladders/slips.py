"""Likely slips in the results. They are reported with their rows, and never corrected."""

from collections.abc import Iterator, Sequence

from elocuente.core.reasons import Note
from elocuente.core.text import quoted
from elocuente.ladders import texts
from elocuente.ladders.aliases import Resemblances
from elocuente.ladders.record import Record, some_of
from elocuente.ladders.scans import Scans, Tally


def find_slips(
    record: Record, scans: Scans, tally: Tally, alike: Resemblances, groups: Sequence[Sequence[int]]
) -> Iterator[Note]:
    def seen(player: int) -> tuple[str, Note]:
        return quoted(record.names[player]), record.row(tally.first[player])

    pairs = alike.spelt_alike
    notes = (texts.ladder_two_spellings(*seen(one), *seen(other)) for one, other in pairs)
    yield from some_of(notes, len(pairs))
    repeats = scans.repeats()
    notes = (
        texts.ladder_row_repeated(row=record.row(place), earlier=record.row(earlier))
        for earlier, place in repeats
    )
    yield from some_of(notes, len(repeats))
    notes = (texts.ladder_group_apart(len(group), *seen(group[0])) for group in groups[1:])
    yield from some_of(notes, len(groups) - 1, examples=1)
