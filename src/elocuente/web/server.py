"""Serves the page to this computer alone."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from tempfile import TemporaryDirectory
from typing import Any

from elocuente.core.reasons import cause_of, error
from elocuente.render.saving.files import save_folder
from elocuente.web.pages import policy

LOOPBACK = "127.0.0.1"
# Fixed, since a browser keeps saved data by origin, and the port is part of it.
DEFAULT_PORT = 8064


@error("""Port {port} cannot be used ({cause}). If the page is already running, open
    http://127.0.0.1:{port}/; if not, choose another port{@port}.""")
def port_unavailable(port: int, cause: str) -> None: ...


@contextmanager
def page_server(files: Mapping[str, bytes], port: int) -> Iterator[ThreadingHTTPServer]:
    with TemporaryDirectory(prefix="elocuente-") as folder:
        try:
            server = _Server((LOOPBACK, port), partial(_Handler, directory=folder))
        except OSError as refusal:
            cause = cause_of(refusal)
            raise port_unavailable(port=port, cause=cause).at("port") from None
        with server:
            save_folder(folder, files.items(), "web")
            yield server


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # A browser asks for many files at once.
    allow_reuse_address = sys.platform != "win32"  # Windows would share a port that is in use.


class _Handler(SimpleHTTPRequestHandler):
    # On Windows the types come from the registry, which may call a script plain text.
    extensions_map = {".js": "text/javascript", ".css": "text/css"}  # noqa: RUF012

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed in the middle of a download.
            super().handle()

    def end_headers(self) -> None:
        # The pages carry their own policy, but only a header reaches the workers.
        if getattr(self, "path", "").endswith(".js"):
            self.send_header("Content-Security-Policy", policy())
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep requests out of the terminal."""
