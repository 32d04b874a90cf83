"""The one error that bad input raises."""

from collections.abc import Iterator
from contextlib import contextmanager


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
        # Words are added last, by the views.
        self.text = ""

    def __str__(self) -> str:
        return self.text or f"{self.code} {self.values}"


@contextmanager
def located(
    *, file: str | None = None, line: int | None = None, field: str | None = None
) -> Iterator[None]:
    """Gives a place to an error that was raised by code that did not know where it was."""
    try:
        yield
    except InputError as error:
        error.file = error.file or file
        error.line = error.line or line
        error.field = error.field or field
        raise


@contextmanager
def writing(path: str, *, field: str | None = None) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError("cannot_write", field=field, path=path, cause=cause_of(error)) from None


def cause_of(error: OSError) -> str:
    """In the system's own words."""
    return error.strerror or str(error)
