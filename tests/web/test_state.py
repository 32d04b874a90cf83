"""The tests of the page's state, in page/tests, which need no browser."""

import re
import runpy

import pytest

from tests.support import ROOT
from tests.web.node_support import package_file, run_node


@pytest.mark.parametrize("path", sorted(ROOT.glob("page/tests/*.test.ts")), ids=lambda p: p.name)
def test_the_state(built_page, path):
    package_file("fast-check/package.json")
    assert re.search(
        r"^# pass [1-9]", run_node("--test", "--test-reporter=tap", path), re.MULTILINE
    )


def test_the_pages_types_are_those_that_python_gives():
    tool = runpy.run_path(str(ROOT / "tools" / "page_types.py"))
    assert tool["TARGET"].read_text("utf-8") == tool["typescript"](), "run tools/page_types.py"
