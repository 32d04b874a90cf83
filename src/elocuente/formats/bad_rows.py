"""All the bad rows of a file, as one error that stays short."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Self

from elocuente.core.reasons import InputError, Note, Template
from elocuente.core.text import CUT_SHORT
from elocuente.formats import texts

MOST_BAD_ROWS = 1000  # With more it is the wrong file, and reading on would only delay saying so.
_MOST_CAUSES, _MOST_LINES = 5, 40


class BadRows:
    """Its block raises the first error that was added, with the others as its sequel."""

    def __init__(self) -> None:
        self._errors: list[InputError] = []
        self._remarks: list[Note] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if self._errors and isinstance(error, InputError | None):
            if error is not None and error is not self._errors[-1]:
                self._errors.append(error)
            raise self._as_one() from None

    @property
    def last_line(self) -> int | None:
        return self._errors[-1].line if self._errors else None

    @contextmanager
    def at(self, line: int | None) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.add(error, line)

    def add(self, error: InputError, line: int | None) -> None:
        error.line = error.line or line
        self._errors.append(error.with_traceback(None))
        if len(self._errors) == MOST_BAD_ROWS:
            self.add_remark(texts.reading_stopped(count=MOST_BAD_ROWS))
            raise error

    def add_remark(self, remark: Note) -> None:
        self._remarks.append(remark)

    def _as_one(self) -> InputError:
        by_cause: dict[Template, list[InputError]] = {}
        for each in self._errors:
            by_cause.setdefault(each.template, []).append(each)
        causes = list(by_cause.values())
        _, *others = (each for cause in causes[:_MOST_CAUSES] for each in _told(cause))
        if rest := sum(map(len, causes[_MOST_CAUSES:])):
            others.append(texts.more_bad_rows(count=rest))
        self._errors[0].bad_lines = tuple(each.line for each in self._errors if each.line)
        return self._errors[0].followed_by(*others, *self._remarks)


def _told(errors: Sequence[InputError]) -> Iterator[InputError | Note]:
    """One cause in full, then only the lines of the rest."""
    first, *others = errors
    yield first
    if lines := [str(each.line) for each in others if each.line]:
        shown = [*lines[:_MOST_LINES], CUT_SHORT] if lines[_MOST_LINES:] else lines
        yield texts.same_in_lines(count=len(lines), lines=tuple(shown))
