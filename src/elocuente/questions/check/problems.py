"""What a check finds."""

from dataclasses import dataclass
from enum import StrEnum

from elocuente.core.reasons import InputError, Note


class Severity(StrEnum):
    ERROR = "error"  # FIDE requires it, or the file contradicts itself
    WARNING = "warning"


@dataclass(frozen=True, slots=True)
class Problem(Note):
    severity: Severity = Severity.ERROR
    line: int | None = None  # None for what the whole file lacks

    __hash__ = Note.__hash__


def fault(cause: Note | InputError, line: int | None = None) -> Problem:
    return _problem(cause, Severity.ERROR, line)


def doubt(cause: Note, line: int | None = None) -> Problem:
    return _problem(cause, Severity.WARNING, line)


def _problem(cause: Note | InputError, severity: Severity, line: int | None) -> Problem:
    told = cause if isinstance(cause, Note) else cause.as_note()
    return Problem(
        told.code, told.article, told.values, told.template, severity=severity, line=line
    )
