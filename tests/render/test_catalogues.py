"""No message lacks its Spanish, and no note or error lacks its message."""

import ast
import runpy
from collections import Counter

import pytest

from elocuente.render.wording import message_areas
from tests.support import ROOT

tool = runpy.run_path(str(ROOT / "tools" / "catalogues.py"))


@pytest.fixture(scope="module")
def spanish():
    return list(tool["translations"]("es"))


def test_the_catalogue_holds_exactly_the_messages_of_the_source(spanish):
    source, translated = set(tool["source_messages"]()), {each.id for each in spanish}
    assert len(source) > 200
    assert source - translated == set()
    assert translated - source == set()


def test_no_message_hides_in_an_f_string():
    """Under Python 3.11 the extraction does not look inside those."""
    hidden = [
        (path.name, node.lineno)
        for path in tool["PACKAGE"].rglob("*.py")
        for text in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(text, ast.JoinedStr)
        for node in ast.walk(text)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in tool["KEYWORDS"]
        if isinstance(node.args[0], ast.Constant)
    ]
    assert hidden == []


def test_no_message_is_translated_twice(spanish):
    assert [text for text, count in Counter(m.id for m in spanish).items() if count > 1] == []


def test_every_translation_is_whole_and_keeps_its_placeholders(spanish):
    for message in spanish:
        assert all(message.string if message.pluralizable else [message.string]), message.id
        assert not message.fuzzy, message.id
        assert tool["placeholders"](message.string) == tool["placeholders"](message.id), message.id


def test_every_code_in_the_source_has_one_message():
    known = Counter(code for area in message_areas() for code in area)
    used = {
        part.value
        for path in tool["PACKAGE"].rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("note", "InputError")
        for part in [node.args[0], *(getattr(node.args[0], n, None) for n in ("body", "orelse"))]
        if isinstance(part, ast.Constant)
    }
    assert len(used) > 100
    assert used - known.keys() == set()
    assert [code for code, count in known.items() if count > 1] == []
