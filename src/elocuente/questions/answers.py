"""The base classes of every result."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from elocuente.core.games import Rate
from elocuente.core.reasons import Note, SheetColumn, columns_in, warnings_apart
from elocuente.questions.from_python import FilePath, question_of, save_result, words_for
from elocuente.render.json_data import as_data

if TYPE_CHECKING:
    import pandas
    import polars

# A figure is None where there is nothing to rate. The caller knows when; a type checker cannot.
# With `Any` in place of None, as in typeshed, a guard is allowed but not demanded.
RatedAmount: TypeAlias = Decimal | Any  # a float under any method but FIDE's
RatedNumber: TypeAlias = int | Any  # likewise, if it is a rating with decimals


@dataclass(frozen=True, kw_only=True)
class Answer:
    """The base of every result. A result's public attributes are its JSON keys."""

    steps: tuple[Note, ...] = field(repr=False)
    notes: tuple[Note, ...] = field(repr=False)  # Warnings come first.

    _main_table = ""  # the attribute that `to_pandas` gives; without one, the result is one row

    def __post_init__(self) -> None:
        warnings, others = warnings_apart(self.notes)
        if warnings:
            object.__setattr__(self, "notes", (*warnings, *others))

    def to_dict(self) -> dict[str, Any]:
        """Return what the command's `--json` prints. Every `Decimal` becomes a `float`."""
        import json

        say = words_for(question_of(self))
        data: dict[str, Any] = json.loads(json.dumps(as_data(self, say, float)))
        return data

    def to_pandas(self, table: str | None = None) -> "pandas.DataFrame":
        """Return the main table as a pandas frame.

        `table` names another table by its attribute, such as "tournaments.games".
        """
        from elocuente.render.frames import as_pandas

        return as_pandas(self, self._main_table if table is None else table)

    def to_polars(self, table: str | None = None) -> "polars.DataFrame":
        """Return the main table as a Polars frame.

        `table` names another table by its attribute, such as "tournaments.games".
        """
        from elocuente.render.frames import as_polars

        return as_polars(self, self._main_table if table is None else table)

    def _repr_html_(self) -> str:
        """Return the HTML that Jupyter shows."""
        from elocuente.render.html import as_fragment

        question = question_of(self)
        say = words_for(question)
        return as_fragment(question.blocks(self, say), say)


class SheetAnswer:
    """A result whose question can read a sheet."""

    notes: tuple[Note, ...]

    @property
    def columns(self) -> tuple[SheetColumn, ...]:
        """The columns of the first sheet that was read, each with what it was taken to hold."""
        return columns_in(self.notes)


class SavableAnswer:
    """A result whose command has `-o`."""

    def save(self, path: FilePath, *, lang: str | None = None, force: bool = False) -> None:
        """Save the result as the command's `-o` does. The path's ending chooses the format.

        An existing file is replaced only if it is an earlier export, or if `force` is set.
        """
        save_result(self, path, lang, force=force)


@dataclass(frozen=True, kw_only=True)
class DatedAnswer(Answer):
    """A result under the edition of FIDE's rules that its date and rate of play select."""

    date: datetime.date = field(repr=False)
    rate: Rate = field(repr=False)
    edition: datetime.date = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class MethodAnswer(Answer):
    """A result under any method. If the method has no editions, the date and rate are None too."""

    method: str = field(repr=False)
    date: datetime.date | None = field(repr=False)
    rate: Rate | None = field(repr=False)
    edition: datetime.date | None = field(repr=False)


_Value = TypeVar("_Value")


class LazyField(Generic[_Value]):
    """A dataclass field that takes a value, or a function that is called on the first read."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, result: object, value: _Value | Callable[[], _Value]) -> None:
        vars(result)[self._name] = value

    def __get__(self, result: object, owner: type) -> _Value:
        if result is None:
            return self  # type: ignore[return-value]
        attributes = vars(result)
        if callable(attributes[self._name]):
            attributes[self._name] = attributes[self._name]()
        value: _Value = attributes[self._name]
        return value
