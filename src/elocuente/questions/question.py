"""What a question declares, once, for the command, the page and the library."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from elocuente.core.reasons import Note
from elocuente.questions.answers import Answer
from elocuente.questions.parts import reasons, warnings
from elocuente.render.document import Block, Chart
from elocuente.render.language import Words

if TYPE_CHECKING:
    from elocuente.render.saving.exports import Exports

_Result = TypeVar("_Result", bound=Answer)


class OptionKind(Enum):
    """What an option is given on the command line."""

    VALUE = auto()  # a setting: given again, the last one counts
    ONE = auto()  # what is asked about, such as a player: giving two is an error
    SEVERAL = auto()  # every value that is given counts
    POINTS = auto()  # a score, which the shell may have split: 3 1/2
    NOTHING = auto()  # a switch
    FILE = auto()
    FILES = auto()
    PATH = auto()  # where to write
    WORDS = auto()  # the rest of the line, as one text
    NAMES = auto()  # each word up to the next option; as an argument, the function's `*args`
    GAMES = auto()  # the rest of the line, with files among the games
    FIRST_WORD = auto()  # the first word of GAMES, unless it is a game


class Option(NamedTuple):
    """An argument of a question's function. Its texts are translated when they are shown."""

    keyword: str
    metavar: str = ""
    help: str = ""
    label: str = ""  # of its field on the page, if it has one
    takes: OptionKind = OptionKind.VALUE
    choices: Mapping[str, str] = {}  # each with its label on the page
    flags: tuple[str, ...] = ()  # where they are not just the keyword
    bare: str | None = None  # what its flag means with no value, if it may have none
    group: str = ""  # the heading that it has in a long help

    @property
    def all_flags(self) -> tuple[str, ...]:
        return self.flags or (f"--{self.keyword.replace('_', '-')}",)

    def labelled(self, label: str) -> "Option":
        return self._replace(label=label)


class Example(NamedTuple):
    """Files that were written for the user to start from."""

    paths: Mapping[str, str]  # by the kind of file
    advice: str
    command: str  # a command to try on the files


class Question(NamedTuple, Generic[_Result]):
    """A question's function, options, layout and exports."""

    function: Callable[..., _Result]
    summary: str  # The list of commands shows its first sentence.
    layout: Callable[[_Result, Words], Iterable[Block]]  # The working and the notes follow it.
    form: str = ""  # of the command's arguments
    examples: Sequence[str] = ()
    arguments: Sequence[Option] = ()  # the command's positional arguments
    options: Sequence[Option] = ()
    views: Mapping[str, Callable[[_Result, Words], Iterable[Block]]] = {}  # other layouts, by name
    charts: Callable[[_Result, Words], Iterable[Chart]] | None = None
    notes: Callable[[_Result], Sequence[Note]] = lambda result: (
        result.notes
    )  # shown after the layout
    folds_working: bool = False  # The working and routine notes are shown only on request.
    fails: Callable[[_Result], bool] = lambda _: False  # whether the command's exit status is 1
    exports: "Exports[_Result] | None" = None
    other_exports: "Sequence[tuple[str, Exports[_Result]]]" = ()  # each with its option's keyword
    progress: str = ""  # the bar's label, for a function that reports its `progress`
    writes_words: bool = False  # The function is given `lang`, for a file that it writes itself.
    write_example: Callable[[str, Words, bool], Example] | None = None  # a folder, and --force

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def by_keyword(self) -> dict[str, Option]:
        return {each.keyword: each for each in (*self.arguments, *self.options)}

    def blocks(
        self, result: _Result, say: Words, *, view: str = "", illustrated: bool = False
    ) -> list[Block]:
        """Lay the result out, by the view of that name if there is one."""
        layout = self.views.get(view, self.layout)
        charts = self.charts(result, say) if self.charts and illustrated else ()
        working = reasons(result.steps, self.notes(result), say, folded=self.folds_working)
        return [*warnings(result.notes, say), *layout(result, say), *charts, *working]
