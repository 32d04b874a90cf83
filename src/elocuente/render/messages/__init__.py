"""The English text of every note and error: each module here has `MESSAGES`, by code.

An error's text gives the cause, then the cure. Its `{field}` is the text of `field_NAME`.
"""

from collections.abc import Iterator

_MOST_USED = ("changes", "ratings", "input")


def areas() -> Iterator[str]:
    """The usual ones first, so that a quick answer never lists the folder."""
    yield from _MOST_USED
    import pkgutil

    yield from (each.name for each in pkgutil.iter_modules(__path__) if each.name not in _MOST_USED)
