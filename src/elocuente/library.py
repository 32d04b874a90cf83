"""The front for Python programs: checked arguments, and words for results and errors."""

import inspect
import io
import numbers
import re
import warnings
from collections.abc import Callable
from functools import cache, wraps
from typing import Any

from typeguard import TypeCheckError, check_type

from elocuente.core.reasons import InputError, InputWarning, warnings_apart
from elocuente.formats.files import texts
from elocuente.formats.files.decoding import MOST_LINES
from elocuente.formats.typed.values import Number
from elocuente.inputs.rules import Day
from elocuente.questions import load_question
from elocuente.questions.from_python import chosen_language, question_of, worded_errors, words_for
from elocuente.questions.options import with_spanish_dates
from elocuente.render.language import Front, Words, system_language
from elocuente.render.text import as_text
from elocuente.render.wording import with_texts, word_error

_PEOPLE = ("settings", "squad")  # the keywords whose rows are each a player


@cache
def public_function(name: str) -> Callable[..., Any]:
    """Return the question's function, which also passes its warnings to `warnings`."""
    worded = _worded_function(name)

    @wraps(load_question(name).function)
    def ask(*args: object, **kwargs: object) -> Any:
        result = worded(*args, **kwargs)
        for note in warnings_apart(result.notes)[0]:
            warnings.warn(InputWarning.of(note, note.text), stacklevel=2)
        return result

    ask.__module__ = "elocuente"  # where pickle looks for it
    return ask


@cache
def _worded_function(name: str) -> Callable[..., Any]:
    """Return the question's function, with its notes and errors worded in the system's language."""
    question = load_question(name)
    call = _checked_call(question.function)

    def ask(*args: object, **kwargs: object) -> Any:
        say = Words(system_language(), Front(question.by_keyword))
        with worded_errors(say, name):
            return with_texts(call(*args, **with_spanish_dates(kwargs, say.language)), say)

    return ask


def expected_score(
    rating: Number, opponent: Number, *, method: str = "fide", date: Day | None = None
) -> float:
    """Return the expected score of `rating` against `opponent`, from 0 to 1.

    The method "fide" uses FIDE's table and 400-point rule as in force on `date`, and "logistic"
    uses the textbook formula.
    """
    game = _worded_function("game")(rating, opponent, "draw", method=method, date=date)
    return float(game.expected)


def explain(result: object, lang: str | None = None) -> str:
    """Return a result or an `InputError` in words.

    `lang` is "es" or "en", and by default the system's language.
    """
    if isinstance(result, InputError):
        keywords = load_question(result.question).by_keyword if result.question else None
        return word_error(result, Words(chosen_language(lang), Front(keywords)))
    question = question_of(result)
    return as_text(question.blocks(result, words_for(question, lang)))


def _checked_call(function: Callable[..., Any]) -> Callable[..., Any]:
    """Wrap a function to convert NumPy's values and data frames, and to refuse wrong types."""
    signature = inspect.signature(function, eval_str=True)

    def checked(name: str, given: object) -> object:
        wanted = signature.parameters[name].annotation
        plain = _as_python(given, function.__name__, name)
        if not _fits(plain, wanted):
            described = re.sub(r"(\w+\.)+", "", inspect.formatannotation(wanted))
            raise TypeError(
                f"{function.__name__}(): {name} must be {described}, not {type(given).__name__}"
            )
        return plain

    def call(*args: object, **kwargs: object) -> Any:
        bound = signature.bind(*args, **kwargs)
        for name, given in bound.arguments.items():
            parameter = signature.parameters[name]
            is_several = parameter.kind is parameter.VAR_POSITIONAL
            plain = [checked(name, each) for each in (given if is_several else [given])]
            bound.arguments[name] = tuple(plain) if is_several else plain[0]
        return function(*bound.args, **bound.kwargs)

    return call


def _as_python(value: Any, function: str, keyword: str) -> object:
    if _is_frame(value):
        return _frame_rows(value, keyword, is_unlimited=(function, keyword) == ("ladder", "source"))
    if keyword == "settings" and hasattr(value, "to_dict"):
        return value.to_dict()  # a series of ratings, by name
    if isinstance(value, numbers.Real) and not isinstance(value, numbers.Integral | float):
        # By way of text, or float32's 0.1 would be 0.10000000149.
        return float(str(value) if hasattr(value, "tolist") else value)
    return value.tolist() if hasattr(value, "tolist") else value


def _fits(value: object, wanted: object) -> bool:
    try:
        check_type(_sample(value), wanted)
    except TypeCheckError:
        return False
    return wanted is bool or not isinstance(value, bool)  # To Python, True is also a number.


def _sample(value: object) -> object:
    """Return what to type-check: only a list's first item, and a real file for any file-like."""
    if isinstance(value, list | tuple):
        return [_sample(each) if hasattr(each, "read") else each for each in value[:1]]
    return io.BytesIO() if hasattr(value, "read") else value


def _is_frame(value: object) -> bool:
    return hasattr(type(value), "columns")  # Asking a lazy frame itself would evaluate it.


def _frame_rows(value: Any, keyword: str, *, is_unlimited: bool) -> list[Any]:
    """Return a data frame's rows as mappings, or as tuples if its columns are only numbered."""
    import narwhals

    value = _with_index(value, keyword)
    if hasattr(value, "itertuples") and not value.columns.is_unique:
        # A mapping cannot hold repeated headers, so they become the first row, as in a sheet.
        return [tuple(map(str, value.columns)), *value.itertuples(index=False, name=None)]
    if type(value).__name__ == "RecordBatch":
        return list(value.to_pylist())
    frame = narwhals.from_native(value)
    whole = frame.collect() if isinstance(frame, narwhals.LazyFrame) else frame
    if len(whole) > MOST_LINES and not is_unlimited:  # before its rows fill the memory
        raise texts.too_many_lines(limit=MOST_LINES).at(keyword)
    if not any(isinstance(each, str) for each in whole.columns):
        return whole.rows()
    names = [*map(str, whole.columns)]
    return [dict(zip(names, row, strict=True)) for row in whole.iter_rows()]


def _with_index(frame: Any, keyword: str) -> Any:
    """Turn a pandas index into columns, unless it only numbers the rows."""
    index = getattr(frame, "index", None)
    if index is None:
        return frame
    if index.names == [None]:
        if index.inferred_type in ("datetime64", "datetime", "date"):
            frame = frame.rename_axis("date")
        elif index.inferred_type == "string" and keyword in _PEOPLE:
            frame = frame.rename_axis("name")
    levels = [each for each in frame.index.names if each is not None and each not in frame.columns]
    return frame.reset_index(levels) if levels else frame
