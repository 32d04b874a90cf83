"""A real browser, and the export served from a sub-path by a server that knows nothing of it."""

import os
import runpy
import shutil
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import ROOT, elo
from tests.web.browser.driver import PATIENCE, Visitor

RELEASE = "e2e347a"
NO_BROWSER = (
    "no browser was found: install Chromium, run `playwright install chromium`, "
    "or set ELOCUENTE_BROWSER to a Chrome executable"
)


class Host(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, root):
        self.folder = root / "club" / "elo"
        self.missing = ()
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=root))
        self.address = f"http://127.0.0.1:{self.server_port}/club/elo/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, request, client_address):
        """The browser drops connections as its pages close."""


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if any(part in self.path for part in self.server.missing):
            self.send_error(503)
        else:
            super().do_GET()

    def guess_type(self, path):
        """As on an old host, which knows neither .wasm nor .mjs."""
        known = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
        known[".json"] = "text/plain"  # Tests use the manifest as a page with no scripts.
        return known.get(Path(path).suffix, "application/octet-stream")

    def log_message(self, *args):
        pass


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        names = [
            "chromium",
            "chromium-browser",
            "google-chrome",
            playwright.chromium.executable_path,
        ]
        path = os.environ.get("ELOCUENTE_BROWSER") or next(filter(shutil.which, names), None)
        if path is None:
            (pytest.fail if os.environ.get("ELOCUENTE_REQUIRE_BROWSER") else pytest.skip)(
                NO_BROWSER
            )
        yield playwright.chromium.launch(executable_path=shutil.which(path))


@pytest.fixture(scope="session")
def exported(built_page, tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    assert elo("web", "--export", root / "club" / "elo").status == 0
    return root


@pytest.fixture(scope="session")
def host(exported):
    with Host(exported) as server:
        yield server
        server.shutdown()


@pytest.fixture
def own_host(exported, tmp_path):
    """A copy that a test may change or break."""
    with Host(shutil.copytree(exported, tmp_path / "host")) as server:
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def released(built_page, tmp_path_factory):
    """The export of the first release."""
    asked = ["git", "cat-file", "-e", RELEASE]
    if not shutil.which("git") or subprocess.run(asked, cwd=ROOT, capture_output=True).returncode:
        pytest.skip(f"needs the commit {RELEASE} in git's history")
    folder = tmp_path_factory.mktemp("release")
    return runpy.run_path(str(ROOT / "tools/release/compare.py"))["exported"](RELEASE, folder)


@pytest.fixture
def new_visitor(browser, host):
    visitors = []

    def arrive(at=host, **options):
        visitors.append(Visitor(browser, at.address, **options))
        return visitors[-1]

    yield arrive
    for each in visitors:
        each.leave()


@pytest.fixture(scope="session")
def _regular(browser, host):
    visitor = Visitor(browser, host.address)
    visitor.arrive("en/game/").await_snapshot()
    yield visitor
    visitor.leave()


@pytest.fixture
def visitor(_regular):
    """One who has been here before, so that the engine starts warm, but has saved nothing."""
    for other in _regular.context.pages[1:]:
        other.close()
    _regular.page.goto(_regular.address + "en/manifest.json")
    _regular.page.evaluate("localStorage.clear()")
    _regular.page.set_viewport_size({"width": 360, "height": 740})
    _regular.page.emulate_media(media="screen", color_scheme="light")
    yield _regular
    _regular.check_privacy()
