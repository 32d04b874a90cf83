"""Small results sheets for the ladder's tests."""

import contextlib
from unittest import mock

import pytest

from elocuente.core.reasons import InputError
from elocuente.ladders import fast
from elocuente.questions.ladder.answer import ladder


def sheet(*rows, header="date,white,black,result"):
    return "\n".join([header, *rows, ""]).encode()


def undated(*rows):
    return sheet(*rows, header="white,black,result")


def toml(text):
    return f"version = 1\n{text}".encode()


def ratings(result):
    return {each.name: each.rating for each in result.players}


def values(result, code):
    """The values of each note with that code, with rows as their numbers."""
    return [
        {key: getattr(v, "values", {}).get("line", v) for key, v in each.values.items()}
        for each in result.notes
        if each.code == code
    ]


@contextlib.contextmanager
def fast_twins():
    """The twins take over, however small the input."""
    with mock.patch.multiple(fast, MANY_GAMES=0, MANY_BYTES=0):
        yield


def refused(source, **options):
    with pytest.raises(InputError) as caught:
        ladder(source, **options)
    return caught.value


def by_name(result):
    return {each.name: each for each in result.players}
