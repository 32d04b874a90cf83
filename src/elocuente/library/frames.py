"""Data frames as plain rows. Narwhals reads those of pandas, polars, PyArrow and others alike."""

from typing import Any

_PEOPLE = ("settings", "squad")  # the keywords whose rows are each a player


def is_frame(value: object) -> bool:
    return hasattr(type(value), "columns")  # Asking a lazy frame itself would make it work.


def frame_rows(value: Any, keyword: str) -> list[Any]:
    """Mappings or, where the columns are only numbered, tuples."""
    import narwhals

    frame = narwhals.from_native(_with_index(value, keyword))
    whole = frame.collect() if isinstance(frame, narwhals.LazyFrame) else frame
    return whole.rows(named=any(isinstance(each, str) for each in whole.columns))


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
