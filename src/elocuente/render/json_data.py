"""An answer as JSON: the result's own attributes, under their English names."""

import dataclasses
import datetime
from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import cache
from typing import Any

from elocuente.core.reasons import InputError, Note
from elocuente.render.language import Words
from elocuente.render.wording import word_error, word_note

# These keys follow a result's figures, in this order.
_LAST = ("method", "date", "rate", "edition", "columns", "steps", "notes", "text")


def _shortest(figure: Decimal) -> float:
    # A figure has so few digits that the nearest float prints exactly those.
    return int(figure) if figure == int(figure) else float(figure)


def as_data(result: object, say: Words, number: Callable[[Decimal], float] = _shortest) -> Any:
    """Return a result as JSON data. Only the top level names the `columns` that were read."""
    data = _as_data(result, say, number)
    columns = getattr(result, "columns", None) if isinstance(data, dict) else None
    return data if columns is None else data | {"columns": _as_data(columns, say, number)}


def _as_data(value: object, say: Words, number: Callable[[Decimal], float]) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Decimal):
        return number(value)
    if isinstance(value, datetime.date):
        return value.isoformat()
    if isinstance(value, Mapping):
        return {key: _as_data(each, say, number) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return [_as_data(each, say, number) for each in value]
    kind: type = type(value)
    data = {key: _as_data(getattr(value, key), say, number) for key in public_keys(kind)}
    return data | {"text": word_note(value, say)} if isinstance(value, Note) else data


def error_data(error: InputError, say: Words) -> dict[str, Any]:
    text = word_error(error, say)
    return {"error": {"code": error.code, "field": error.field, "line": error.line, "text": text}}


@cache
def public_keys(kind: type) -> tuple[str, ...]:
    """Return a result type's JSON keys in order. Fields that start with `_` are only for views."""
    hidden = ("values", "template") if issubclass(kind, Note) else ()
    names = [f.name for f in dataclasses.fields(kind) if f.name[0] != "_" and f.name not in hidden]
    return tuple(sorted(names, key=lambda name: _LAST.index(name) if name in _LAST else -1))
