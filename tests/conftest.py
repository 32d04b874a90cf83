import runpy
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        # The translations may have been edited since the package was installed.
        runpy.run_path(str(Path(config.rootpath, "tools", "catalogues.py")))["compile_catalogues"]()


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch, tmp_path):
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("ELOCUENTE_DATA", str(tmp_path / "data"))
