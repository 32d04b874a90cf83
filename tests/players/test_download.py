"""Every address here is a socket that the test itself holds."""

import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from elocuente.players import download
from elocuente.players.index import index_path
from elocuente.questions.import_players import import_players
from elocuente.questions.update_players import update_players
from tests.fide_lists import ENTRIES, list_text, zipped
from tests.support import elo_error, elo_json

LIST = zipped({"players_list_foa.txt": list_text()})
# The status, the body and the length that is promised.
REPLIES = {
    "/list.zip": (200, LIST, len(LIST)),
    "/unmeasured.zip": (200, LIST, None),
    "/cut.zip": (200, LIST[:100], len(LIST)),
    "/huge.zip": (200, LIST, 10**12),
    "/login": (200, b"<html>Log in</html>", None),
    "/gone": (404, b"", 0),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        status, body, length = REPLIES[self.path]
        self.send_response(status)
        if length is not None:
            self.send_header("Content-Length", str(length))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture(scope="module")
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}"
        running.shutdown()


@pytest.mark.parametrize("path", ["/list.zip", "/unmeasured.zip"])
def test_update(server, path):
    answer = elo_json("players", "update", "--url", server + path)
    assert (answer["player_count"], answer["month"]) == (len(ENTRIES), "2026-03")


def test_progress_only_goes_forward(server):
    shares = []
    update_players(url=f"{server}/list.zip", progress=shares.append)
    assert (shares, shares[-1]) == (sorted(shares), 1)


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("/cut.zip", "download_cut"),
        ("/huge.zip", "list_too_large"),
        ("/login", "not_a_fide_list"),
        ("/gone", "download_refused"),
    ],
)
def test_a_bad_download_leaves_the_old_index(server, path, code):
    import_players(list_text(ENTRIES[:1]).encode())
    before = index_path().read_bytes()
    assert elo_error("players", "update", "--url", server + path)["code"] == code
    assert index_path().read_bytes() == before


def test_offline_and_a_server_that_never_answers(monkeypatch):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        line = ("players", "update", "--url", f"http://127.0.0.1:{silent.getsockname()[1]}/")
        monkeypatch.setattr(download, "SILENCE_SECONDS", 0.1)
        # Some systems let a connection to a closed port wait.
        assert elo_error(*line)["code"] in ("download_failed", "download_timed_out")
        assert "elo players import" in elo_error(*line)["text"]
        silent.listen()
        assert elo_error(*line)["code"] == "download_timed_out"


@pytest.mark.parametrize("url", ["", "list.zip", "http://["])
def test_what_is_not_a_web_address(url):
    assert elo_error("players", "update", f"--url={url}")["code"] == "not_a_url"
