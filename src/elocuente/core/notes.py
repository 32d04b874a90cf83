"""The reasons that a result carries, as data."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Note:
    """A step of the working, or a rule, assumption or warning. Codes are stable; texts are not."""

    code: str
    article: str | None = None
    values: Mapping[str, object] = field(default_factory=dict, repr=False)
    # Words are added last, by the views.
    text: str = field(default="", compare=False)

    def __hash__(self) -> int:
        return hash((self.code, *self.values.values()))


def note(code: str, article: str | None = None, /, **values: object) -> Note:
    return Note(code, article, values)


def said_of(place: str | int, remark: Note) -> Note:
    """The note, as being about one event, file or sheet among several."""
    return Note(remark.code, remark.article, {**remark.values, "within": place}, remark.text)


def without_excess(notes: Iterable[Note], most: int = 20) -> tuple[Note, ...]:
    """The first notes of each kind, and how many more there were."""
    counts: Counter[str] = Counter()
    kept = []
    for each in notes:
        counts[each.code] += 1
        if counts[each.code] <= most:
            kept.append(each)
    excess = counts.total() - len(kept)
    return (*kept, note("more_notes", count=excess)) if excess else tuple(kept)


def without_repeats(notes: Iterable[Note]) -> tuple[Note, ...]:
    return tuple(dict.fromkeys(notes))


def N_(text: str) -> str:  # noqa: N802 (gettext's usual name)
    """Marks a text that is translated later, once the language is known."""
    return text
