"""The tests of the page's state, in page/tests, which need no browser."""

import re

import pytest

from tests.support import ROOT
from tests.web.node_support import package_file, run_node


@pytest.mark.parametrize("path", sorted(ROOT.glob("page/tests/*.test.ts")), ids=lambda p: p.name)
def test_the_state(path):
    package_file("fast-check/package.json")
    assert re.search(
        r"^# pass [1-9]", run_node("--test", "--test-reporter=tap", path), re.MULTILINE
    )
