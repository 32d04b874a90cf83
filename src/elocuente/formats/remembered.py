"""A cache for the loops that read millions of rows, where lru_cache's call would be felt."""

from collections.abc import Callable
from typing import TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")

_MOST_REMEMBERED = 200_000


class Remembered(dict[_Key, _Value]):
    """A parser's answers by its argument. It forgets them all when full."""

    def __init__(self, parse: Callable[[_Key], _Value]) -> None:
        self._parse = parse

    def __missing__(self, key: _Key) -> _Value:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        value = self[key] = self._parse(key)
        return value
