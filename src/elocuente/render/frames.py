"""A result's tables as data frames, with a column for each JSON key and numbers as numbers."""

import dataclasses
import datetime
import math
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from elocuente.render.json_data import public_keys

if TYPE_CHECKING:
    import pandas
    import polars


def as_pandas(result: object, table: str) -> "pandas.DataFrame":
    import pandas

    def typed(values: list[Any]) -> object:
        first = _first_known(values)
        if isinstance(first, datetime.date):
            return pandas.to_datetime(values)
        return [math.nan] * len(values) if first is None else values

    return pandas.DataFrame({name: typed(each) for name, each in _table(result, table).items()})


def as_polars(result: object, table: str) -> "polars.DataFrame":
    import polars

    frame = polars.DataFrame(_table(result, table))
    return frame.with_columns(polars.col(polars.Null).cast(polars.Float64))


def _table(result: object, path: str) -> dict[str, list[Any]]:
    """Return the columns of the table at `path`. Under "players.lists", rows name their player."""
    rows: list[tuple[dict[str, str], Any]] = [({}, result)]
    steps = path.split(".") if path else []
    for number, step in enumerate(steps, start=1):
        rows = [
            (owners | owner, row)
            for owners, holder in rows
            for owner, row in _rows_at(holder, step, is_last=number == len(steps))
        ]
    owned = _columns([owners for owners, _ in rows])
    return dict(owned) | dict(_columns([row for _, row in rows]))


def _rows_at(holder: object, step: str, *, is_last: bool) -> Iterator[tuple[dict[str, str], Any]]:
    held = getattr(holder, step, "")
    if held is not None and not _is_table(held):
        known = (key for key in dir(holder) if key[0] != "_" and _is_table(getattr(holder, key)))
        raise ValueError(f"{type(holder).__name__} has no table {step!r}, only {[*known]}")
    column = step.removesuffix("s")
    if isinstance(held, Mapping):
        yield from (({column: key}, row) for key, row in held.items())
    elif isinstance(held, tuple):
        for number, row in enumerate(held, start=1):
            yield {} if is_last else {column: getattr(row, "name", None) or str(number)}, row
    elif held is not None:
        yield {}, held


def _is_table(value: object) -> bool:
    rows = tuple(value.values()) if isinstance(value, Mapping) else value
    return all(map(dataclasses.is_dataclass, rows if isinstance(rows, tuple) else [rows]))


def _columns(rows: Sequence[Any], name: str = "") -> Iterator[tuple[str, list[Any]]]:
    """Yield the rows' columns. Nested fields get names such as "performance.fide".

    Nested tables get no column.
    """
    first = _first_known(rows)
    prefix = name and f"{name}."
    if isinstance(first, Mapping):
        for key in dict.fromkeys(key for row in rows for key in row or ()):
            yield from _columns([(row or {}).get(key) for row in rows], prefix + key)
    elif dataclasses.is_dataclass(first):
        kind: type = type(first)
        for key in public_keys(kind):
            yield from _columns([row and getattr(row, key) for row in rows], prefix + key)
    elif isinstance(first, tuple):
        item = _first_known([row[0] for row in rows if row])
        if item is not None and not _is_table(item):
            yield name, [" / ".join(map(str, row or ())) for row in rows]
    elif name:
        yield name, _uniform(rows)


def _uniform(values: Sequence[Any]) -> list[Any]:
    """Return the values in one type: floats for any decimals, and text for an enum's members."""
    kinds = set(map(type, values))
    if kinds & {Decimal, float}:
        return [None if each is None else float(each) for each in values]
    if any(issubclass(kind, str) for kind in kinds):
        return [None if each is None else str(each) for each in values]
    return list(values)


def _first_known(values: Sequence[Any]) -> Any:
    return next((each for each in values if each is not None), None)
