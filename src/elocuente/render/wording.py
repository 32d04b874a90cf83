"""Notes and errors in words."""

import dataclasses
from typing import Any, TypeVar

from elocuente.core.games import Rate
from elocuente.core.reasons import N_, Field, InputError, Keyword, Note, Phrase
from elocuente.core.text import printable, quoted
from elocuente.render.language import Words

_Result = TypeVar("_Result")

RATES = {Rate.STANDARD: N_("standard"), Rate.RAPID: N_("rapid"), Rate.BLITZ: N_("blitz")}


def word_note(note: Note, say: Words) -> str:
    """Return a note's text, after its headings and the event that it is about, if any."""
    text = _reason_text(note, say)
    within = note.values.get("within")
    if isinstance(within, int):
        within = say("Tournament {number}", number=within)
    places = [say.date(str(_worded_value(each, say))) for each in (*note.headings, within) if each]
    return f"{' · '.join(places)}: {text}" if places else text


def word_error(error: InputError, say: Words) -> str:
    """Return an error's place and text, with a line for each cure and each part of its sequel."""
    place = [error.file] if error.file else []
    if error.sheet:
        sheet = quoted(error.sheet)
        place.append(say('sheet "{name}"', name=sheet))
    if error.line:
        place.append(say("line {line}", line=error.line))
    text = _reason_text(error, say)
    more = (
        word_note(each, say) if isinstance(each, Note) else word_error(each, say)
        for each in error.sequel
    )
    cures = (
        printable(f"  {word_note(each.label, say)}: {typed}")
        for each in error.cures
        if (typed := say.front.cure(each.option, each.value, say))
    )
    return "\n".join([printable(f"{', '.join(place)}: {text}" if place else text), *cures, *more])


def with_texts(result: _Result, say: Words) -> _Result:
    """Return a copy of the result in which every note has its text, in nested parts too."""
    value: Any = result
    if isinstance(value, Note):
        value = dataclasses.replace(value, text=word_note(value, say))
    elif isinstance(value, tuple) and value and _holds_notes(value[0]):
        value = tuple(with_texts(each, say) for each in value)
    elif isinstance(value, dict) and _holds_notes(next(iter(value.values()), None)):
        value = {key: with_texts(each, say) for key, each in value.items()}
    elif _holds_notes(value):
        names = (each.name for each in dataclasses.fields(value) if each.name[0] != "_")
        parts = {name: with_texts(getattr(value, name), say) for name in names}
        value = dataclasses.replace(value, **parts)
    return value  # type: ignore[no-any-return]


def _holds_notes(value: object) -> bool:
    return isinstance(value, Note) or hasattr(value, "notes") or hasattr(value, "lists")


def _reason_text(reason: Note | InputError, say: Words) -> str:
    template = say.front.own_text(reason.code) or reason.template
    return say.fill(
        template, {key: _worded_value(each, say) for key, each in reason.values.items()}
    )


def _worded_value(value: object, say: Words) -> object:
    match value:
        case Note():
            return word_note(value, say)
        case InputError():
            return word_error(value, say)
        case Rate():
            return say(RATES[value])
        case Phrase():
            return say(value)
        case Field():
            return say(value.noun)
        case Keyword():
            return say.front.option(value, "", say) or str(value)
        case tuple():
            return tuple(_worded_value(each, say) for each in value)
    return value
