"""No message lacks its Spanish."""

import ast
import runpy
import shutil

import pytest

from tests.support import ROOT

tool = runpy.run_path(str(ROOT / "tools" / "catalogues.py"))


@pytest.fixture(scope="module")
def spanish():
    return [each for each in tool["read_catalogue"](tool["LOCALES"] / "es.po") if each.id]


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


def test_an_update_keeps_translations_adds_new_texts_and_drops_old_ones(tmp_path):
    path = shutil.copy(tool["LOCALES"] / "es.po", tmp_path / "es.po")
    sources = {"Club": "a.py", "My season": "a.py", ("{count} pawn", "{count} pawns"): "b.py"}
    missing = tool["update_catalogue"](path, sources)
    assert [each.id for each in missing] == [("{count} pawn", "{count} pawns")]
    saved = tool["read_catalogue"](path)
    assert (len(saved), saved["My season"].string) == (3, "Mi temporada")


def test_every_translation_is_whole_and_keeps_its_placeholders(spanish):
    for message in spanish:
        assert all(message.string if message.pluralizable else [message.string]), message.id
        assert not message.fuzzy, message.id
        assert tool["placeholders"](message.string) == tool["placeholders"](message.id), message.id
