"""An answer as JSON: the result's own attributes, under their English names."""

import dataclasses
import datetime
from collections.abc import Mapping
from decimal import Decimal
from functools import cache
from typing import Any

from elocuente.core.reasons import InputError, Note
from elocuente.render.language import Words
from elocuente.render.wording import word_error, word_note


def as_data(value: object, say: Words) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Decimal):
        # A figure has so few digits that the nearest float prints exactly those.
        return int(value) if value == int(value) else float(value)
    if isinstance(value, datetime.date):
        return value.isoformat()
    kind: type = type(value)
    if isinstance(value, Note):
        # A kind of note may have more to tell, as a problem has its line.
        more = {key: getattr(value, key) for key in _keys(kind)[len(_keys(Note)) :]}
        return {"code": value.code, "article": value.article, **more, "text": word_note(value, say)}
    if isinstance(value, Mapping):
        return {key: as_data(each, say) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return [as_data(each, say) for each in value]
    return {key: as_data(getattr(value, key), say) for key in _keys(kind)}


def error_data(error: InputError, say: Words) -> dict[str, Any]:
    text = word_error(error, say)
    return {"error": {"code": error.code, "field": error.field, "line": error.line, "text": text}}


@cache
def _keys(kind: type) -> tuple[str, ...]:
    """A field whose name starts with an underscore is kept for the views, and is not public."""
    names = [field.name for field in dataclasses.fields(kind) if field.name[0] != "_"]
    last = ("method", "date", "rate", "edition", "steps", "notes")  # after the figures
    return tuple(sorted(names, key=lambda name: last.index(name) if name in last else -1))
