"""What Windows does differently, imitated so that it is tested on every system."""

import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from elocuente.cli.asking import with_wildcards_expanded
from elocuente.cli.main import main
from tests.support import ROOT, elo, elo_error

GAME = ("game", "1500", "1600", "1", "--k", "20")


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def as_on_windows(*args, first=""):
    script = f"import elocuente.cli.main as main\nmain.ON_WINDOWS = True\n{first}\nmain.run()"
    return subprocess.run([sys.executable, "-c", script, *args], capture_output=True, check=False)


def test_nul_is_a_terminal_without_a_size(monkeypatch, capsys):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(os, "get_terminal_size", Mock(side_effect=OSError(errno.EBADF, "")))
    assert main(GAME) == 0
    assert capsys.readouterr().out.split()[:2] == ["Change", "+12.80"]


@pytest.mark.parametrize(("code", "status"), [(errno.EINVAL, 141), (errno.ENOSPC, 2)])
def test_a_closed_pipe_is_an_invalid_argument(code, status):
    failing = f"def echo(*_, **__): raise OSError({code}, '')\nmain.click.echo = echo"
    assert as_on_windows(*GAME, first=failing).returncode == status


def test_the_command_expands_wildcards():
    Path("a.txt").write_text("1600:1")
    Path("b.txt").write_text("1500:1")
    run = as_on_windows("period", "1500", "*.txt", "--k", "20", "--json")
    assert json.loads(run.stdout)["change"] == 22.8  # 20 × (0.64 + 0.50)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("*.trf -o x", "1850.trf a[1].trf b.trf -o x"),
        ("?.trf a[1]* *.pgn", "b.trf a[1].trf *.pgn"),
        ("1600 * ? 1850* 1850*:1", "1600 * ? 1850* 1850*:1"),
    ],
)
def test_only_names_of_files_are_expanded(typed, meant):
    for name in ("b.trf", "a[1].trf", "1850.trf", "c"):
        Path(name).touch()
    assert with_wildcards_expanded(typed.split()) == meant.split()


@pytest.mark.parametrize(
    ("name", "refusal", "code"),
    [
        ("*.trf", errno.EINVAL, "file_not_found"),
        (".", errno.EACCES, "file_is_folder"),
        ("held.trf", errno.EACCES, "file_unreadable"),
    ],
)
def test_a_file_that_does_not_open(name, refusal, code, monkeypatch):
    refusing = Mock(side_effect=OSError(refusal, "refused"))
    monkeypatch.setattr("elocuente.formats.files.sources.open", refusing, raising=False)
    assert elo_error("report", name)["code"] == code


@pytest.mark.parametrize(
    "line",
    [
        "report open.trf -o out.csv",
        "ladder open.trf -o site",
        "ladder --example -o club",
        "players import players_mar26.txt",
    ],
)
def test_nothing_is_drafted_in_a_private_folder(line, monkeypatch):
    """There, the mode 0o700 becomes rights that a file inherits, and keeps when it is moved."""
    for name in ("open.trf", "players_mar26.txt"):
        shutil.copy(ROOT / "examples" / name, name)
    monkeypatch.setattr(os, "mkdir", made := Mock(wraps=os.mkdir))
    assert elo(*line.split()).status == 0
    assert [call for call in made.call_args_list if 0o700 in call.args] == []
