"""The front for Python programs: checked arguments, and words for results and errors."""

import warnings
from collections.abc import Callable
from functools import cache, wraps
from typing import Any

from elocuente.core.reasons import InputError, InputWarning, warnings_apart
from elocuente.formats.typed.values import Number
from elocuente.inputs.rules import Day
from elocuente.library.arguments import checked_call
from elocuente.questions import load_question
from elocuente.questions.from_python import chosen_language, question_of, worded_errors, words_for
from elocuente.questions.options import with_days_read
from elocuente.render.language import Front, Words, system_language
from elocuente.render.text import as_text
from elocuente.render.wording import with_texts, word_error


@cache
def public_function(name: str) -> Callable[..., Any]:
    """Return the question's function, which also passes its warnings to `warnings`."""
    worded = _worded_function(name)

    @wraps(load_question(name).function)
    def ask(*args: object, **kwargs: object) -> Any:
        result = worded(*args, **kwargs)
        for note in warnings_apart(result.notes)[0]:
            warning = InputWarning(note.text)
            warning.code = note.code
            warnings.warn(warning, stacklevel=2)
        return result

    ask.__module__ = "elocuente"  # where pickle looks for it
    return ask


@cache
def _worded_function(name: str) -> Callable[..., Any]:
    """The notes of its answer, or its error, have their text in the system's language."""
    question = load_question(name)
    call = checked_call(question.function)

    def ask(*args: object, **kwargs: object) -> Any:
        say = Words(system_language(), Front(question.by_keyword))
        with worded_errors(say, name):
            return with_texts(call(*args, **with_days_read(kwargs, say.language)), say)

    return ask


def expected_score(
    rating: Number, opponent: Number, *, method: str = "fide", date: Day | None = None
) -> float:
    """From 0 to 1: by FIDE's table with its 400-point rule, or by the "logistic" formula."""
    game = _worded_function("game")(rating, opponent, "draw", method=method, date=date)
    return float(game.expected)


def explain(result: object, lang: str | None = None) -> str:
    """A result or an `InputError` in words: "es", "en" or, by default, the system's language."""
    if isinstance(result, InputError):
        keywords = load_question(result.question).by_keyword if result.question else None
        return word_error(result, Words(chosen_language(lang), Front(keywords)))
    question = question_of(result)
    return as_text(question.blocks(result, words_for(question, lang)))
