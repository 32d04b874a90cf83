"""What the public API adds to `answers`: words for its results and its errors."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from elocuente.core.errors import InputError
from elocuente.formats.typed.values import parse_choice
from elocuente.library.arguments import checked_call
from elocuente.render.document import lay_out
from elocuente.render.language import LANGUAGES, system_language, words
from elocuente.render.text import as_text
from elocuente.render.wording import with_texts, word_error

_Request = ParamSpec("_Request")
_Result = TypeVar("_Result")


def in_words(question: Callable[_Request, _Result]) -> Callable[_Request, _Result]:
    """Gives the notes of the answer, or the error, their text in the system's language."""
    call: Callable[_Request, _Result] = checked_call(question)

    @wraps(question)
    def ask(*args: _Request.args, **kwargs: _Request.kwargs) -> _Result:
        say = words(system_language())
        try:
            return with_texts(call(*args, **kwargs), say)
        except InputError as error:
            error.text = word_error(error, say)
            raise

    return ask


def explain(result: object, lang: str | None = None) -> str:
    """A result or an `InputError` in words: "es", "en" or, by default, the system's language."""
    say = words(system_language() if lang is None else parse_choice(lang, "lang", LANGUAGES))
    if isinstance(result, InputError):
        return word_error(result, say)
    if not hasattr(result, "steps"):
        raise TypeError(f"explain() takes a result or an InputError, not {type(result).__name__}")
    return as_text(lay_out(result, say))
