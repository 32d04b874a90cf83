"""Notes and errors: each is a code with typed values, and its English.

A reason is declared as a function with no body whose name is its code:

    @warning("K {k} is assumed. Set yours{@k}.")
    def k_assumed(k: int) -> None: ...

`{k}` is a value. `{@k}` and `{@method:logistic}` name an option, and `{>period}` another question:
each front words those in its own way.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple, ParamSpec, Self, TypeVar, cast

Template = str | tuple[str, str]  # singular and plural, if the text depends on a `count`
Names = tuple[str, ...]  # A message lists these as "A, B and C".

_Values = ParamSpec("_Values")
_Made = TypeVar("_Made")


def N_(text: str) -> str:  # noqa: N802 (gettext's usual name)
    """Mark a text that is translated later, once the language is known."""
    return text


def plural(one: str, many: str) -> Template:
    return one, many


class Phrase(str):
    """A value in a message that is itself marked for translation."""


class Keyword(str):
    """A value in a message that names an option."""


class Field(NamedTuple):
    name: str
    noun: str  # marked for translation


@dataclass(frozen=True, slots=True)
class SheetColumn:
    """A column of a sheet, and what it was taken to hold. Its meaning is None if it is not used."""

    header: str
    meaning: str | None


@dataclass(frozen=True, slots=True)
class Note:
    """A step of the working, a rule, an assumption or a warning. A code's meaning never changes."""

    code: str
    article: str | None = None
    values: Mapping[str, object] = field(default_factory=dict, repr=False)
    template: Template = field(default="", repr=False, compare=False)
    text: str = field(default="", compare=False)  # filled in once the language is known
    _is_warning: bool = field(default=False, repr=False, compare=False)  # True for a warning
    _columns: tuple[SheetColumn, ...] | None = field(default=None, repr=False, compare=False)

    def __hash__(self) -> int:
        return hash((self.code, *self.values.values()))

    def citing(self, article: str | None) -> "Note":
        return Note(self.code, article, self.values, self.template, _is_warning=self._is_warning)

    def within(self, place: str | int) -> "Note":
        """Return the note marked as being about one event, file or sheet among several."""
        return replace(self, values={**self.values, "within": place})

    def under(self, heading: str) -> "Note":
        """Return the note under a heading, such as one rate of play or one player among several."""
        return replace(self, values={**self.values, "under": (heading, *self.headings)})

    def as_routine(self) -> "Note":
        """Return a warning as a plain note, for when earlier warnings have made its point."""
        return replace(self, _is_warning=False)

    def as_reading(self, columns: Iterable[SheetColumn] = ()) -> "Note":
        """Return the note as part of the line on how a file was read, which every answer shows."""
        return replace(self, _columns=tuple(columns))

    @property
    def headings(self) -> tuple[str, ...]:
        return cast(tuple[str, ...], self.values.get("under", ()))


class Reason(Generic[_Values, _Made]):
    """A declared note or error. Calling it with its values makes the `Note` or `InputError`."""

    def __init__(
        self,
        declaration: Callable[_Values, None],
        forms: Sequence[str],
        make: Callable[[str, Template, dict[str, object]], _Made],
    ) -> None:
        self.code, self.declaration, self._make = declaration.__name__, declaration, make
        one, *many = (" ".join(each.split()) for each in forms)
        self.template: Template = (one, many[0]) if many else one

    def __call__(self, *args: _Values.args, **values: _Values.kwargs) -> _Made:
        self.declaration(*args, **values)  # A missing value fails here, and not in a view.
        named = zip(self.declaration.__code__.co_varnames, args, strict=False)
        return self._make(self.code, self.template, dict(named, **values))


def note(*forms: str) -> Callable[[Callable[_Values, None]], Reason[_Values, Note]]:
    """Declare a note that only explains. A front may fold it away."""
    return lambda declared: Reason(declared, forms, _make_note)


def _make_note(code: str, template: Template, values: dict[str, object]) -> Note:
    return Note(code, None, values, template)


def warning(*forms: str) -> Callable[[Callable[_Values, None]], Reason[_Values, Note]]:
    """Declare a note that is shown before the answer, because a figure depends on it.

    A warning reports a fact that no input holds, or what is needed for a figure that is left out.
    """
    return lambda declared: Reason(declared, forms, _make_warning)


def _make_warning(code: str, template: Template, values: dict[str, object]) -> Note:
    return Note(code, None, values, template, _is_warning=True)


def warnings_apart(notes: Sequence[Note]) -> tuple[list[Note], list[Note]]:
    """Split the notes into the warnings and the rest."""
    return [each for each in notes if each._is_warning], [
        each for each in notes if not each._is_warning
    ]


def readings_apart(notes: Sequence[Note]) -> tuple[list[Note], list[Note]]:
    """Split the notes into those on how files were read and the rest."""
    readings = [each for each in notes if each._columns is not None]
    return readings, [each for each in notes if each._columns is None]


def columns_in(notes: Iterable[Note]) -> tuple[SheetColumn, ...]:
    """Return the columns of the first sheet that was read."""
    return next((each._columns for each in notes if each._columns), ())


class Cure(NamedTuple):
    """One answer to an error's question: what it means, and the option that gives it."""

    label: Note
    option: str
    value: str


class InputWarning(UserWarning):
    """A result's warning, as Python's `warnings` module gives it. It has the note's `code`."""

    code = ""

    @classmethod
    def of(cls, note: Note, text: str) -> Self:
        issued = cls(text)
        issued.code = note.code
        return issued


class InputError(ValueError):
    """Input that cannot be used: what is wrong (`code`) and where (`file`, `line`, `field`)."""

    def __init__(
        self, code: str, /, *, field: str | None = None, line: int | None = None, **values: object
    ) -> None:
        super().__init__(code)
        self.code = code
        self.field = field
        self.line = line
        self.file: str | None = None
        self.sheet: str | None = None
        self.ids: dict[str, str] = {}  # the ids of the player, event and row in a record
        self.values = values
        self.template: Template = code
        self.sequel: tuple[Note | InputError, ...] = ()  # shown next: other bad rows, or a cure
        self.choices: tuple[str, ...] = ()  # the values of an option that would cure the error
        self.cures: tuple[Cure, ...] = ()  # like `choices`, but each with its own label
        self.bad_lines: tuple[int, ...] = ()  # every line that the error and its sequel refuse
        self.question: str | None = None  # the question that was being asked, if known
        self.text = ""  # filled in once the language is known

    def at(self, field: Field | str | None = None, *, line: int | None = None) -> Self:
        self.field = field.name if isinstance(field, Field) else field or self.field
        self.line = line
        return self

    def offering(self, choices: Iterable[str]) -> Self:
        self.choices = tuple(choices)
        return self

    def cured_by(self, cures: Iterable[Cure]) -> Self:
        self.cures += tuple(cures)
        return self

    def followed_by(self, *more: "Note | InputError") -> Self:
        self.sequel += more
        return self

    def as_note(self) -> Note:
        """Return the error as a note, for an answer that reports it and carries on."""
        return Note(self.code, None, self.values, self.template)

    def __str__(self) -> str:
        return self.text or f"{self.code} {self.values}"


def error(*forms: str) -> Callable[[Callable[_Values, None]], Reason[_Values, InputError]]:
    """Declare an error, as `note` declares a note. Its text gives the cause, then the cure."""
    return lambda declared: Reason(declared, forms, _make_error)


def _make_error(code: str, template: Template, values: dict[str, object]) -> InputError:
    problem, field = InputError(code), values.get("field")
    problem.template, problem.values = template, values
    return problem.at(field) if isinstance(field, Field) else problem


@contextmanager
def located(
    *, file: str | None = None, sheet: str | None = None, line: int | None = None, **ids: str
) -> Iterator[None]:
    """Add the file, sheet, line and ids to an error raised by code that did not know them."""
    try:
        yield
    except InputError as trouble:
        trouble.file = trouble.file or file
        trouble.line = trouble.line or line
        trouble.sheet = trouble.sheet or sheet
        trouble.ids = ids | trouble.ids
        raise


@note("{count} more note like these is not shown.", "{count} more notes like these are not shown.")
def more_notes(count: int) -> None: ...


def without_repeats(notes: Iterable[Note]) -> tuple[Note, ...]:
    return tuple(dict.fromkeys(notes))


def without_excess(notes: Iterable[Note], most: int = 20) -> tuple[Note, ...]:
    """Return the first `most` notes of each kind, and a note that counts the rest."""
    counts: Counter[Template] = Counter()
    kept = []
    for remark in notes:
        counts[remark.template] += 1
        if counts[remark.template] <= most:
            kept.append(remark)
    excess = counts.total() - len(kept)
    return (*kept, more_notes(count=excess)) if excess else tuple(kept)


def cause_of(refusal: OSError) -> str:
    """Return the cause in the operating system's own words."""
    return refusal.strerror or str(refusal)
