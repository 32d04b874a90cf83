"""Lists of notes, kept short."""

from collections import Counter
from collections.abc import Iterable

from elocuente.core.reasons import Note, Template, note


@note(
    "{count} more note like these is not shown.",
    "{count} more notes like these are not shown.",
)
def more_notes(count: int) -> None: ...


def without_repeats(notes: Iterable[Note]) -> tuple[Note, ...]:
    return tuple(dict.fromkeys(notes))


def without_excess(notes: Iterable[Note], most: int = 20) -> tuple[Note, ...]:
    """The first notes of each kind, and how many more there were."""
    counts: Counter[Template] = Counter()
    kept = []
    for each in notes:
        counts[each.template] += 1
        if counts[each.template] <= most:
            kept.append(each)
    excess = counts.total() - len(kept)
    return (*kept, more_notes(count=excess)) if excess else tuple(kept)
