"""A field of a result that is worked out only if someone reads it."""

from collections.abc import Callable
from typing import Generic, TypeVar

_Value = TypeVar("_Value")


class OnDemand(Generic[_Value]):
    """As a dataclass's field, it takes a value or a function that gives the value."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, result: object, value: _Value | Callable[[], _Value]) -> None:
        vars(result)[self._name] = value

    def __get__(self, result: object, owner: type) -> _Value:
        if result is None:
            return self  # type: ignore[return-value]
        held = vars(result)
        if callable(held[self._name]):
            held[self._name] = held[self._name]()
        value: _Value = held[self._name]
        return value
