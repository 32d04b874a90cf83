"""Likely slips in the results and in their sides. They are reported, and never corrected."""

from collections.abc import Iterator, Sequence

from elocuente.core.reasons import Note
from elocuente.core.text import quoted
from elocuente.ladders import texts
from elocuente.ladders.people import SimilarNames
from elocuente.ladders.record import LadderRecord, capped_list, capped_warnings
from elocuente.ladders.scans import Scans, Tally


def find_slips(
    record: LadderRecord,
    scans: Scans,
    tally: Tally,
    alike: SimilarNames,
    groups: Sequence[Sequence[int]],
) -> Iterator[Note]:
    def name_and_row(player: int) -> tuple[str, Note]:
        return quoted(record.names[player]), record.row(tally.first[player])

    pairs = alike.spelt_alike
    notes = (
        texts.ladder_two_spellings(*name_and_row(one), *name_and_row(other)) for one, other in pairs
    )
    yield from capped_warnings(notes, len(pairs))
    yield from repeated_rows(record, scans)
    notes = (texts.ladder_group_apart(len(group), *name_and_row(group[0])) for group in groups[1:])
    apart = capped_warnings(notes, len(groups) - 1, examples=1)
    # Any club begins so, and its members will meet.
    yield from map(Note.as_routine, apart) if record.is_club else apart


def repeated_rows(record: LadderRecord, scans: Scans) -> list[Note]:
    repeats = scans.repeats()
    notes = (
        texts.ladder_row_repeated(row=record.row(place), earlier=record.row(earlier))
        for earlier, place in repeats
    )
    return capped_warnings(notes, len(repeats))


def team_notes(record: LadderRecord) -> Iterator[Note]:
    games = record.games
    matches = [record.lineups.placing(games, place).sides for place in range(games.size)]
    if uneven := [place for place, sides in enumerate(matches) if len({*map(len, sides)}) > 1]:
        rows = capped_list(map(record.row, uneven), len(uneven))
        yield texts.ladder_uneven_sides(count=len(uneven), rows=rows)
    sides_of: dict[int, list[int]] = {}
    for number, side in enumerate({frozenset(side) for sides in matches for side in sides}):
        for player in side:
            sides_of.setdefault(player, []).append(number)
    together: dict[tuple[int, ...], list[str]] = {}
    for player, sides in sides_of.items():
        together.setdefault(tuple(sides), []).append(quoted(record.names[player]))
    if fixed := sorted(" / ".join(sorted(each)) for each in together.values() if len(each) > 1):
        named = capped_list(map(texts.ladder_name, fixed), len(fixed))
        yield texts.ladder_never_apart(count=len(fixed), sides=named)
