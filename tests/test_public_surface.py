"""What programs may rely on. Each word in the fixture is a promise: add, but never remove."""

import dataclasses
import inspect
import typing

import click
import pytest

import elocuente
from elocuente.cli.aliases import SPANISH_NAMES
from elocuente.cli.main import elo
from elocuente.core.reasons import Note
from elocuente.ladders.history import LadderGame
from elocuente.web.screens import SCREENS
from tests.support import FIXTURES

FUNCTIONS = [name for name in elocuente.__all__ if name.islower()]


def arguments():
    yield from (f"python {name}" for name in elocuente.__all__)
    for name in FUNCTIONS:
        yield from parameters(getattr(elocuente, name), f"python {name}")


def parameters(function, owner):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        position = "" if each.kind is each.KEYWORD_ONLY else f"{place}:"
        default = "" if each.default is each.empty else f"={each.default}"
        yield f"{owner} {position}{each.name}{default}"


def flags(command=elo, path="elo"):
    for each in command.params:
        if isinstance(each, click.Option):
            yield from (f"{path} {flag}" for flag in each.opts)
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from flags(command.get_command(None, name), f"{path} {name}")
            if name in SPANISH_NAMES:
                yield f"alias {SPANISH_NAMES[name]}={name}"


def keys(kind, path):
    for inner in typing.get_args(kind):
        yield from keys(inner, path)
    if dataclasses.is_dataclass(kind) and kind is not Note:
        for name, hint in typing.get_type_hints(kind).items():
            is_inner = issubclass(kind, Note) and name in ("values", "template")
            if not (name.startswith("_") or is_inner):
                yield f"{path}{name}"
                yield from keys(hint, f"{path}{name}.")


def members():
    """What results have beyond their JSON keys."""
    for name in elocuente.__all__:
        if name.endswith("Result"):
            kind = getattr(elocuente, name)
            for member in sorted({*dir(kind)} - {each.name for each in dataclasses.fields(kind)}):
                if not member.startswith("_"):
                    yield f"python {name} {member}"
                    if callable(method := getattr(kind, member)):
                        yield from parameters(method, f"python result.{member}")
    yield from keys(LadderGame, "python LadderResult games.")


def json_keys():
    for name in FUNCTIONS:
        yield from keys(typing.get_type_hints(getattr(elocuente, name))["return"], f"json {name} ")


def links():
    for each in SCREENS:
        yield from (f"link {each.address(language)}" for language in ("en", "es"))
        if each.embeds:
            yield from (f"link {each.address(language)}embed.html" for language in ("en", "es"))
        yield from (f"link {each.name} {name}" for name in each.link_fields.split())


def surface():
    """Names, by the function, command or page that has them."""
    grouped = {}
    for line in dict.fromkeys([*arguments(), *members(), *flags(), *json_keys(), *links()]):
        owner, _, name = line.rpartition(" ")
        grouped.setdefault(owner, []).append(name)
    return grouped


def promised():
    text = (FIXTURES / "public-surface.txt").read_text(encoding="utf-8")
    entries = (entry.partition(":\n") for entry in text.strip().split("\n\n"))
    return {(owner, name) for owner, _, names in entries for name in names.split()}


@pytest.fixture(scope="module")
def present():
    return {(owner, name) for owner, names in surface().items() for name in names}


def test_nothing_promised_is_gone(present):
    assert promised() - present == set()


def test_nothing_is_public_by_accident(present):
    assert present - promised() == set()
