"""What keeps a new question or system to one folder. Imports are checked by import-linter."""

import ast
import inspect
import re

import pytest

import elocuente
from elocuente.questions import COMMANDS, load_question
from elocuente.systems.registry import SYSTEMS
from tests.support import ROOT

PACKAGE = ROOT / "src" / "elocuente"
TREES = {
    path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_text(encoding="utf-8"))
    for path in PACKAGE.rglob("*.py")
}


def nodes(kind):
    return [
        (path, n) for path, tree in TREES.items() for n in ast.walk(tree) if isinstance(n, kind)
    ]


@pytest.mark.parametrize("name", COMMANDS)
def test_a_declaration_has_its_functions_arguments(name):
    question = load_question(name)
    declared = [*question.by_keyword, *["progress"] * bool(question.progress)]
    declared += ["lang"] * question.writes_words
    assert sorted(inspect.signature(getattr(elocuente, name)).parameters) == sorted(declared)
    assert question.name == name


def test_a_type_checker_sees_every_public_name():
    imports = [node for path, node in nodes(ast.ImportFrom) if path == "__init__.py"]
    assert set(elocuente.__all__) <= {alias.asname for each in imports for alias in each.names}


def test_no_logic_reads_the_code_of_a_note_or_an_error():
    readers = {path for path, node in nodes(ast.Attribute) if node.attr == "code"}
    # A norm's and a title's requirements have codes of their own, and so do HTTP's errors.
    others = {path for path in readers if re.search("norm|titles|download", path)}
    carriers = {"core/reasons.py", "questions/check/reading.py"}
    assert readers - others == {*carriers, "render/json_data.py", "render/wording.py"}


def test_only_systems_and_engines_ask_which_system_it_is():
    names = {*SYSTEMS, *(type(each).__name__ for each in SYSTEMS.values())}
    asking = {
        path
        for path, test in nodes(ast.Compare | ast.MatchValue | ast.MatchClass | ast.Call)
        if not isinstance(test, ast.Call) or getattr(test.func, "id", "") == "isinstance"
        for node in ast.walk(test)
        if getattr(node, "id", None) in names or getattr(node, "value", None) in tuple(names)
    }
    assert {
        path for path in asking if not path.startswith(("systems/", "ladders/engines/"))
    } == set()
