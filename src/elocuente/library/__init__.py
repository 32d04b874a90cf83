"""The front for Python programs: checked arguments, and words for results and errors."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from elocuente.core import fields
from elocuente.core.reasons import InputError
from elocuente.formats.typed.values import parse_choice
from elocuente.library.arguments import checked_call
from elocuente.questions import COMMANDS, load_question
from elocuente.render.language import LANGUAGES, Front, Words, system_language
from elocuente.render.text import as_text
from elocuente.render.wording import with_texts, word_error


def public_function(name: str) -> Callable[..., Any]:
    """Gives the notes of the answer, or the error, their text in the system's language."""
    question = load_question(name)
    call = checked_call(question.function)

    @wraps(question.function)
    def ask(*args: object, **kwargs: object) -> Any:
        say = Words(system_language(), Front(question.by_keyword))
        try:
            return with_texts(call(*args, **kwargs), say)
        except InputError as error:
            error.question, error.text = name, word_error(error, say)
            raise

    ask.__module__ = "elocuente"  # where pickle looks for it
    return ask


def explain(result: object, lang: str | None = None) -> str:
    """A result or an `InputError` in words: "es", "en" or, by default, the system's language."""
    try:
        language = system_language() if lang is None else parse_choice(lang, fields.LANG, LANGUAGES)
    except InputError as error:
        error.text = explain(error)
        raise
    if isinstance(result, InputError):
        keywords = load_question(result.question).by_keyword if result.question else None
        return word_error(result, Words(language, Front(keywords)))
    for question in map(load_question, COMMANDS):
        if isinstance(result, question.function.__annotations__["return"]):
            return as_text(question.blocks(result, Words(language, Front(question.by_keyword))))
    raise TypeError(f"explain() takes a result or an InputError, not {type(result).__name__}")
