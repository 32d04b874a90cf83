"""Data frames as plain rows. Narwhals reads those of pandas, polars, PyArrow and others alike."""

from typing import Any

from elocuente.formats.files import texts
from elocuente.formats.files.decoding import MOST_LINES

_PEOPLE = ("settings", "squad")  # the keywords whose rows are each a player


def is_frame(value: object) -> bool:
    return hasattr(type(value), "columns")  # Asking a lazy frame itself would make it work.


def frame_rows(value: Any, keyword: str, *, is_unlimited: bool) -> list[Any]:
    """Mappings or, where the columns are only numbered, tuples."""
    import narwhals

    frame = narwhals.from_native(_with_index(value, keyword))
    whole = frame.collect() if isinstance(frame, narwhals.LazyFrame) else frame
    if len(whole) > MOST_LINES and not is_unlimited:  # before its rows fill the memory
        raise texts.too_many_lines(limit=MOST_LINES).at(keyword)
    if not any(isinstance(each, str) for each in whole.columns):
        return whole.rows()
    names = [*map(str, whole.columns)]
    return [dict(zip(names, row, strict=True)) for row in whole.iter_rows()]


def _with_index(frame: Any, keyword: str) -> Any:
    """An index of pandas is a column, unless it only numbers the rows."""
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
