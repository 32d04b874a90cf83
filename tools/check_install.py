"""Installs a wheel, a source archive or a git URL afresh, and uses it from an empty folder.

`python tools/check_install.py WHAT [--without-npm]`, under the Python that is to be checked.
With `--without-npm`, npm's registry refuses the install, and `elo web` must say how to mend that.
"""

import os
import re
import shlex
import socket
import subprocess
import sys
import tempfile
import urllib.request
import venv
from pathlib import Path

GAMES = "white,black,result\nAna,Bo,1-0\n"


def install_without_npm(pip: Path, what: str, folder: Path) -> None:
    with socket.socket() as closed:  # It holds the port and never listens, so npm is refused.
        closed.bind(("127.0.0.1", 0))
        offline = {
            "npm_config_registry": f"http://127.0.0.1:{closed.getsockname()[1]}/",
            "npm_config_cache": str(folder / "npm-cache"),
            "ELOCUENTE_REQUIRE_PAGE": "",
        }
        subprocess.run([pip, "install", "-q", what], env=os.environ | offline, check=True)


def mend_the_page(elo: Path) -> None:
    refusal = subprocess.run(
        [elo, "web", "--no-open", "--lang", "en"], capture_output=True, timeout=60
    )
    message = refusal.stderr.decode()
    assert refusal.returncode == 2, message
    assert "npm error" in message, message
    subprocess.run([*shlex.split(message.partition("run:")[2]), "-q"], check=True)


def check(what: str, folder: Path, without_npm: bool) -> None:
    def run(program: str, *args: str) -> str:
        command = [folder / "venv" / "bin" / program, *args]
        return subprocess.run(
            command, cwd=folder, check=True, stdout=subprocess.PIPE
        ).stdout.decode()

    venv.create(folder / "venv", with_pip=True)
    if without_npm:
        install_without_npm(folder / "venv" / "bin" / "pip", what, folder)
    else:
        run("pip", "install", "-q", what)
    assert "+12.80" in run("elo", "game", "1500", "1600", "win", "--lang", "en")
    assert "Nuevo Elo" in run("elo", "game", "1500", "1600", "victoria", "--lang", "es")
    assert (
        run("python", "-c", "import elocuente as e; print(e.game(1500, 1600, 1).change)")
        == "12.80\n"
    )
    (folder / "games.csv").write_text(GAMES)
    assert "1510" in run("elo", "ladder", "games.csv", "-o", "ladder")  # without the `fast` extra
    assert (folder / "ladder" / "index.html").is_file()
    assert next((folder / "venv").rglob("elocuente/py.typed"), None)

    if without_npm:
        mend_the_page(folder / "venv" / "bin" / "elo")
    serve = [folder / "venv" / "bin" / "elo", "web", "--no-open", "--port", "0"]
    with subprocess.Popen(serve, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+/", server.stdout.readline())[0]
            fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            assert "Variación de Elo" in fetch(f"{address}es/partida/").read().decode()
            listed = fetch(f"{address}service-worker.js").read().decode()
            wasm = re.search(r"runtime-\w+/pyodide\.asm\.wasm", listed)[0]
            assert fetch(address + wasm).read(4) == b"\0asm"
        finally:
            server.terminate()


if __name__ == "__main__":
    target = sys.argv[1] if "://" in sys.argv[1] else str(Path(sys.argv[1]).resolve())
    with tempfile.TemporaryDirectory() as scratch:
        check(target, Path(scratch), "--without-npm" in sys.argv)
    print(f"The calculator, its Spanish and the page work on Python {sys.version.split()[0]}.")
