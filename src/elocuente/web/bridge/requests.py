"""What the page asks. Every value is text, as it was typed."""

import datetime
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import Any, Self, TypedDict, TypeVar

from elocuente.core.reasons import InputError, located
from elocuente.formats.files.sources import MEGABYTE
from elocuente.formats.typed.dates import with_days_read
from elocuente.render.language import Words
from elocuente.systems.registry import METHODS
from elocuente.web import texts
from elocuente.web.bridge.front import Fields

LARGEST_FILE = 50 * MEGABYTE  # A phone has to hold it in memory, more than once.

UploadedFile = tuple[str, bytes | memoryview | None]
_Row = TypeVar("_Row")


class FormRow(TypedDict):
    """A game, or a published rating."""

    id: str
    fields: dict[str, str]


class FormTournament(FormRow):
    games: list[FormRow]


class FormPlayer(FormRow):
    ratings: dict[str, dict[str, str]]  # by rate of play
    lists: list[FormRow]
    tournaments: list[FormTournament]


class FormError(Exception):
    """An error, with the ids that lead to its field."""

    def __init__(self, cause: InputError, place: Mapping[str, str]) -> None:
        super().__init__(cause)
        self.cause, self.place = cause, place


@contextmanager
def in_form(**place: str) -> Iterator[None]:
    """Such as `tournament=…`, `row=…` or `field=…`. What is said further in wins."""
    try:
        yield
    except InputError as error:
        raise FormError(error, place) from None
    except FormError as trouble:
        raise FormError(trouble.cause, {**place, **trouble.place}) from None


@dataclass(frozen=True)
class Request:
    question: str
    language: str
    today: datetime.date
    args: dict[str, Any]  # without the empty ones
    tournaments: Sequence[FormTournament]  # of a calculation that is in no season
    players: Sequence[FormPlayer]  # the one that is meant first
    tournament: str | None  # the id of the one that is meant
    uploads: Sequence[UploadedFile]
    download: str | None  # the kind of file that is wanted in place of an answer
    order: Sequence[int]  # of the table's rows, if the user has sorted them

    @classmethod
    def of(cls, sent: Mapping[str, Any], uploads: Sequence[UploadedFile]) -> Self:
        given = {name: value for name, value in sent.get("args", {}).items() if value != ""}
        return cls(
            sent["question"],
            sent["lang"],
            datetime.date.fromisoformat(sent.get("today") or str(datetime.date.today())),
            with_days_read(given, sent["lang"]),
            sent.get("tournaments", ()),
            sent.get("players", ()),
            sent.get("tournament"),
            uploads,
            sent.get("download"),
            sent.get("order", ()),
        )

    @cached_property
    def fields(self) -> Fields:
        return Fields(self.question, of_one_player="player" in self.args)

    @cached_property
    def say(self) -> Words:
        return Words(self.language, self.fields)

    @property
    def any_scale(self) -> bool:
        method = METHODS.get(self.args.get("method", ""))
        return bool(method and method.any_scale)

    def files(self) -> list[io.BytesIO]:
        return [_opened(*each) for each in self.uploads]

    @property
    def file_stem(self) -> str:
        return PurePath(self.uploads[0][0]).stem

    def in_order(self, rows: Sequence[_Row]) -> tuple[_Row, ...]:
        """As the user has sorted the table that shows them."""
        return tuple(rows[at] for at in self.order) if len(self.order) == len(rows) else tuple(rows)

    def field_for(self, error: InputError) -> str | None:
        """An error in a file belongs to the option that cures it, or else to the file."""
        if not self.uploads or (error.field in self.args and not error.line):
            return error.field
        named = [*cures_of(error), *([] if error.line else [error.field])]
        return next((each for each in named if each in self.fields.labelled), "file")


def cures_of(error: InputError) -> list[str]:
    """Return the options that the error's text points to."""
    return re.findall(r"\{@(\w+)", str(error.template))


def _opened(name: str, content: bytes | memoryview | None) -> io.BytesIO:
    with located(file=name):
        if not isinstance(content, bytes | memoryview):
            raise texts.file_changed().at("file")
        if len(content) > LARGEST_FILE:
            raise texts.file_too_large_for_page(megabytes=LARGEST_FILE // MEGABYTE).at("file")
    file = io.BytesIO(content)
    file.name = name or None
    return file
