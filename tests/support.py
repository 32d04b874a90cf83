"""What the tests share: the command run in this process, and the reference material."""

import contextlib
import io
import json
import pkgutil
import zipfile
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import openpyxl
import pytest

import elocuente
from elocuente.cli.main import main
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Scope
from elocuente.inputs.selection import Selection

ROOT = Path(__file__).resolve().parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
MISREAD = FIXTURES / "faults"  # Files that a release once got wrong.
SHARED = ROOT.parent / "shared"
NO_SHARED = (
    "needs the published results and real files, which are kept beside the clone in ../shared"
)
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason=NO_SHARED)


class Run(NamedTuple):
    status: int
    out: str
    err: str


def elo(*args) -> Run:
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = main([str(each) for each in args])
    return Run(status, out.getvalue(), err.getvalue())


def elo_json(*args):
    run = elo(*args, "--json")
    assert run.status == 0, run.err
    return json.loads(run.out)


def elo_error(*args):
    run = elo(*args, "--json")
    assert run.status == 2, run.out
    return json.loads(run.out)["error"]


def zipped(**members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def codes(result):
    """The codes of the notes, from a result or from its JSON, but for the list of columns."""
    if isinstance(result, dict):
        found = [each["code"] for each in result["notes"]]
    else:
        found = [each.code for each in result.notes]
    return [each for each in found if not each.startswith("columns_read")]


def published(name):
    """The cases of one file of published results."""
    if not SHARED.is_dir():
        pytest.skip(NO_SHARED)
    lines = (SHARED / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def field_of(source, **selection):
    """The whole tournament that a file holds."""
    return gather(None, source, Selection(**selection), Scope.EVERYONE).field


def modules():
    found = pkgutil.walk_packages(elocuente.__path__, "elocuente.")
    return [import_module(each.name) for each in found]
