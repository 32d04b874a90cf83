"""The one error that bad input raises."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ParamSpec, Self

from elocuente.core.reasons import Field, Reason, Template

_Values = ParamSpec("_Values")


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
        self.values = values
        self.template: Template = code
        self.question: str | None = None  # the one that was being asked, if it is known
        self.text = ""  # Words are added last.

    def at(self, field: Field | str | None = None, *, line: int | None = None) -> Self:
        self.field = field.name if isinstance(field, Field) else field or self.field
        self.line = line
        return self

    def __str__(self) -> str:
        return self.text or f"{self.code} {self.values}"


def error(*forms: str) -> Callable[[Callable[_Values, None]], Reason[_Values, InputError]]:
    """Declares an error, as `note` does a note. Its text gives the cause, then the cure."""
    return lambda declared: Reason(declared, forms, _raised)


def _raised(code: str, template: Template, values: dict[str, object]) -> InputError:
    made, field = InputError(code), values.get("field")
    made.template, made.values = template, values
    return made.at(field) if isinstance(field, Field) else made


@contextmanager
def located(
    *, file: str | None = None, line: int | None = None, field: str | None = None
) -> Iterator[None]:
    """Gives a place to an error that was raised by code that did not know where it was."""
    try:
        yield
    except InputError as trouble:
        trouble.file = trouble.file or file
        trouble.line = trouble.line or line
        trouble.field = trouble.field or field
        raise
