import os
import runpy
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        # The translations may have been edited since the package was installed.
        runpy.run_path(str(Path(config.rootpath, "tools", "catalogues.py")))["compile_catalogues"]()


@pytest.fixture(scope="session")
def built_page(pytestconfig, tmp_path_factory):
    """Only the tests that ask for this need npm's registry."""
    build = runpy.run_path(str(Path(pytestconfig.rootpath, "tools", "page_build.py")))["build_page"]
    with FileLock(tmp_path_factory.getbasetemp().parent / "page.lock"):  # for parallel runs
        failure = build()
    if failure:
        stop = pytest.fail if os.environ.get("ELOCUENTE_REQUIRE_PAGE") else pytest.skip
        stop(f"the page could not be built: {failure}")


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch, tmp_path):
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("ELOCUENTE_DATA", str(tmp_path / "data"))
