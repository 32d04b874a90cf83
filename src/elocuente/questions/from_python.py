"""What calls from Python share: finding a result's question, wording errors, and saving."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from elocuente.core import fields
from elocuente.core.reasons import InputError
from elocuente.formats.typed.values import parse_choice
from elocuente.questions import COMMANDS, load_question
from elocuente.render.language import LANGUAGES, Front, Words, system_language
from elocuente.render.wording import word_error

if TYPE_CHECKING:
    from elocuente.questions.question import Question
    from elocuente.render.saving.exports import Exports

FilePath = str | os.PathLike[str]


def question_of(result: object) -> "Question[Any]":
    for question in map(load_question, COMMANDS):
        if isinstance(result, question.function.__annotations__["return"]):
            return question
    raise TypeError(f"a result or an InputError is wanted, not {type(result).__name__}")


def chosen_language(lang: str | None) -> str:
    with worded_errors(Words(system_language())):
        return system_language() if lang is None else parse_choice(lang, fields.LANG, LANGUAGES)


def words_for(question: "Question[Any]", lang: str | None = None) -> Words:
    return Words(chosen_language(lang), Front(question.by_keyword))


@contextmanager
def worded_errors(say: Words, question: str | None = None) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        error.question, error.text = question, word_error(error, say)
        raise


def save_result(
    result: object,
    path: FilePath,
    lang: str | None,
    *,
    force: bool,
    exports: "Exports[Any] | None" = None,
) -> None:
    """Save the result with `exports`, which default to those of its question."""
    question = question_of(result)
    say = words_for(question, lang)
    exports = exports or question.exports
    assert exports is not None
    with worded_errors(Words(say.language, Front({"force"}))):
        exports.check(os.fspath(path), (), force=force)
        exports.save(result, os.fspath(path), say, question.name, force=force)
