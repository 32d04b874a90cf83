"""The page's requests and common replies. `tools/page_types.py` writes their TypeScript."""

import datetime
import io
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from inspect import signature
from typing import Any, NotRequired, TypedDict

from elocuente.core.reasons import located
from elocuente.questions.shared.sheet_preview import uploaded_file
from elocuente.records.schema import Fields, SavedClub, SavedEvent, SavedPlayer, check_keys
from elocuente.render.document import Block
from elocuente.render.language import Words
from elocuente.web.bridge.front import FieldNames, file_changed, file_too_large_for_page

_MEGABYTES = 50  # A phone has to hold a file in memory, more than once.
LARGEST_FILE = _MEGABYTES * 1_000_000

Upload = tuple[str, bytes | memoryview | None]


class Correction(TypedDict):
    id: str
    fields: Fields  # `event`, `name` and `id`, and the facts that `--corrections` takes


@dataclass(frozen=True)
class Request:
    """A request from the page. Every value is text, as it was typed."""

    question: str
    lang: str
    today: str = field(default_factory=lambda: str(datetime.date.today()))
    args: Fields = field(default_factory=dict)  # the arguments of the question's function
    tournaments: Sequence[SavedEvent] = ()  # of a calculation that is in no season
    players: Sequence[SavedPlayer] = ()  # beginning with the player who is asked about
    tournament: str | None = None  # the id of the tournament that is asked about
    corrections: Sequence[Correction] = ()
    club: SavedClub | None = None
    layouts: Fields = field(default_factory=dict)  # `columns` as chosen before, by the headers
    download: str | None = None  # the kind of file that is wanted in place of an answer
    order: Sequence[int] = ()  # of the table's rows, if the user has sorted them
    uploads: Sequence[Upload] = ()  # The worker sends the files outside the JSON.

    @cached_property
    def say(self) -> Words:
        return Words(self.lang, self.fields)

    @cached_property
    def fields(self) -> FieldNames:
        return FieldNames(self.question, of_one_player="player" in self.args)

    @property
    def day(self) -> datetime.date:
        return datetime.date.fromisoformat(self.today)

    def arguments(
        self, function: Callable[..., object], *shared: Callable[..., object]
    ) -> dict[str, Any]:
        """Return the arguments of `function`. One that `shared` does not take either is refused."""
        parameters, *others = (signature(each).parameters for each in (function, *shared))
        check_keys(self.args, set(parameters).union(*others))
        return {name: value for name, value in self.args.items() if name in parameters}

    def files(self) -> list[io.BytesIO]:
        return [_opened(*each) for each in self.uploads]


class Problem(TypedDict):
    field: str | None
    text: str
    player: NotRequired[str]  # These three ids lead to the field with the problem.
    tournament: NotRequired[str]
    row: NotRequired[str]
    option: NotRequired[str]  # Any of this option's `choices` would settle the problem.
    choices: NotRequired[Sequence[str]]
    cures: NotRequired[Sequence[tuple[str, str, str]]]  # each a label, an option and its value


class AnswerReply(TypedDict):
    blocks: Sequence[Block]
    text: str  # to copy
    answer: NotRequired[Mapping[str, Any]]  # the command's own JSON


class Download(TypedDict):
    file: str  # in base 64
    name: str


class KnownFacts(TypedDict):
    known: Fields  # what is in force without having been typed, such as a rating or a K


def _opened(name: str, content: bytes | memoryview | None) -> io.BytesIO:
    with located(file=name):
        if not isinstance(content, bytes | memoryview):
            raise file_changed().at("file")
        if len(content) > LARGEST_FILE:
            raise file_too_large_for_page(megabytes=_MEGABYTES).at("file")
    return uploaded_file(content, name)
