"""The command on a computer that lets it down: full disks, kills, closed streams, old locales."""

import errno
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest.mock import Mock

import pytest
from filelock import FileLock

from tests.support import ROOT, elo, elo_error

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell and signals")

RESULTS = ROOT / "examples" / "club-results.csv"
EVENT = ROOT / "examples" / "open.trf"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "work"


def shell(line):
    # -B, since under a limit on file size Python would leave a truncated .pyc behind.
    script = f'elo() {{ "$0" -B -m elocuente "$@"; }}; {line}'
    return subprocess.run(["sh", "-c", script, sys.executable], capture_output=True, check=False)


def python(script, *args):
    return subprocess.run([sys.executable, "-c", script, *args], capture_output=True, check=False)


def names(folder):
    return {each.name for each in Path(folder).iterdir()}


def fail_on_call(monkeypatch, name, number, error):
    real, calls = getattr(os, name), []

    def failing(*args):
        calls.append(args)
        if len(calls) == number:
            raise error
        return real(*args)

    monkeypatch.setattr(os, name, failing)


@pytest.mark.parametrize(
    ("line", "status"),
    [("game 1500 1600 1 >&-", 0), ("game x --json >&- 2>&-", 2), ("report - <&- 2>&-", 2)],
)
def test_closed_streams(line, status):
    run = shell(f"elo {line}")
    assert (run.returncode, run.stderr) == (status, b"")


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_an_answer_that_does_not_fit_is_an_error(unbuffered, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    run = shell(f"ulimit -f 1; elo report '{EVENT}' --lang es > answer.txt")
    assert run.returncode == 2
    assert "respuesta entera (File too large" in run.stderr.decode()


def test_an_error_that_does_not_fit_keeps_its_status():
    assert shell("ulimit -f 0; elo game x 2> errors.txt").returncode == 2


def test_a_workbook_whose_temporary_file_does_not_fit(folder):
    run = shell(f"ulimit -f 1; elo report '{EVENT}' -o report.xlsx")
    assert run.returncode == 2
    assert run.stderr.startswith(f"Error: {tempfile.gettempdir()} cannot be written".encode())
    assert (run.stderr.count(b"\n"), names(folder)) == (1, set())


def test_a_full_disk_leaves_no_half_example_and_no_new_folder(folder, monkeypatch):
    fail_on_call(monkeypatch, "fsync", 2, OSError(errno.ENOSPC, "No space left on device"))
    run = elo("ladder", "--example", "-o", "club/new", "--lang", "es")
    assert "No se puede escribir" in run.err
    assert names(folder) == set()


@pytest.mark.parametrize("output", ["x" * 300, "x" * 300 + ".csv", "loop", "loop/x.csv"])
@pytest.mark.parametrize("what", [RESULTS, "--example"])
def test_a_name_that_the_system_refuses(what, output):
    Path("loop").symlink_to("loop")
    assert elo_error("ladder", what, "-o", output)["code"] == "cannot_write"


@pytest.mark.parametrize("output", ["standings.csv", "site"])
def test_what_was_private_stays_private(output):
    elo("ladder", RESULTS, "-o", output)
    Path(output).chmod(0o700)
    assert elo("ladder", RESULTS, "-o", output).status == 0
    assert Path(output).stat().st_mode & 0o777 == 0o700


_KILLED_AT_A_RENAME = """
import os, signal, sys
from elocuente.cli.main import main
left = int(sys.argv[1])
def count(event, args):
    global left
    if event == "os.rename" and ".elocuente-" in f"{args}" and not (left := left - 1):
        os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(count)
main(sys.argv[2:])
"""


def site():
    return {each.name: each.read_bytes() for each in Path("site").glob("[!.]*")}


@pytest.mark.parametrize("rename", range(1, 9))
def test_a_kill_leaves_a_site_that_works(rename):
    Path("others.csv").write_text("white,black,result\nAna Ruiz,Zoe,1\nZoe,Max,0\nMax,Ivo,1\n")
    elo("ladder", RESULTS, "-o", "site")
    Path("site/CNAME").write_text("club.example")
    line = ("ladder", "others.csv", "-o", "site")
    assert python(_KILLED_AT_A_RENAME, str(rename), *line).returncode == -signal.SIGKILL * (
        rename < 8
    )
    pages = site()
    assert pages.pop("CNAME") == b"club.example"
    assert all(page.rstrip().endswith(b"</html>") for page in pages.values())
    assert set(re.findall(r'href="(player[^"]+)', pages["index.html"].decode())) <= pages.keys()
    assert elo(*line).status == 0
    assert (len(site()), len(names("site"))) == (6, 8)


def test_a_full_disk_leaves_the_earlier_site():
    elo("ladder", RESULTS, "-o", "site")
    before = site()
    assert shell(f"ulimit -f 2; elo ladder '{EVENT}' -o site").returncode == 2
    assert site() == before


def test_a_folder_is_written_without_touching_its_parent(folder):
    (folder / "www" / "html").mkdir(parents=True)
    os.utime("www", (0, 0))
    assert elo("ladder", RESULTS, "-o", "www/html").status == 0
    assert Path("www").stat().st_mtime == 0


def test_ctrl_c_while_loading():
    run = python(
        "import runpy, signal, sys\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "sys.addaudithook(lambda event, args: event == 'import' and args[0] == 'click'"
        " and signal.raise_signal(signal.SIGINT))\n"
        "runpy.run_module('elocuente', run_name='__main__')"
    )
    assert (run.returncode, run.stderr) == (130, b"")


def test_a_workbook_is_not_called_damaged_for_lack_of_memory(monkeypatch):
    elo("report", EVENT, "-o", "report.xlsx")
    monkeypatch.setattr("openpyxl.load_workbook", Mock(side_effect=MemoryError))
    assert elo_error("ladder", "report.xlsx")["code"] == "out_of_memory"


def test_no_memory_left(monkeypatch):
    fail_on_call(monkeypatch, "fsync", 1, MemoryError)
    assert elo_error("report", EVENT, "-o", "report.csv")["code"] == "out_of_memory"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces this limit")
def test_a_large_ladder_under_a_small_limit_on_memory():
    rows = (f"Player {game % 50},Player {50 + game % 49},1\n" for game in range(25_000))
    Path("results.csv").write_text("white,black,result\n" + "".join(rows))
    run = shell("ulimit -v 80000; elo ladder results.csv")
    assert (run.returncode, run.stderr) == (0, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, names are always Unicode")
@pytest.mark.parametrize(("utf8_mode", "typed_in"), [("0", "utf-8"), ("1", "cp1252")])
def test_file_names_in_another_encoding_than_the_locale(utf8_mode, typed_in):
    event, saved = (each.encode(typed_in) for each in ("año.trf", "año.csv"))
    shutil.copy(EVENT, os.fsdecode(event))
    run = subprocess.run(
        [sys.executable, "-m", "elocuente", "report", event, "-o", saved],
        env={**os.environ, "LC_ALL": "C", "PYTHONUTF8": utf8_mode},
        capture_output=True,
        check=False,
    )
    assert run.returncode == 0, run.stderr
    assert "Álvaro" in Path(os.fsdecode(saved)).read_text(encoding="utf-8")


def test_a_record_is_checked_and_replaced_under_one_lock(folder, monkeypatch):
    season = ROOT / "examples" / "season.csv"
    assert elo("season", 1850, season, "--k", 20, "-o", "record.csv").status == 0
    was_locked = []

    def holds(*args):
        try:
            with FileLock(".elocuente-lock", timeout=0):
                was_locked.append(False)
        except TimeoutError:
            was_locked.append(True)
        return True

    monkeypatch.setattr("elocuente.questions.season.exports.holds", holds)
    assert elo("season", "record.csv", "--norm", "IM:9:2023-01-12", "-o", "record.csv").status == 0
    assert was_locked == [True]


US_CHESS = (ROOT / "examples" / "us-chess.txt").read_text(encoding="utf-8")
CLUB = "Elocuente club 1\n\nSetting,Value\n{}\nDate,Result,Side 1,Side 2\n2026-03-05,1,Ana,Bo\n"


@pytest.mark.parametrize(
    ("command", "make", "said"),
    [
        ("report", lambda: US_CHESS.replace("ANN ROOK", "A" * 100_000), "line"),
        ("ladder", lambda: CLUB.format("k_schedule,k=40 games_under=9\n" * 51), "50"),
        ("ladder", lambda: '[{"a": 1},' + ("{}," * 1000 + "\n") * 5001 + "{}]", "5000000"),
    ],
    ids=["a name", "a K schedule", "JSON objects"],
)
def test_input_past_a_limit_is_refused(folder, command, make, said):
    (folder / "large.txt").write_text(make(), encoding="utf-8")
    run = elo(command, "large.txt")
    assert run.status == 2
    assert said in run.err
    assert len(run.err) < 500
