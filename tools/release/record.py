"""Prints, as JSON, what the installed Elocuente answers to each call, by its public names."""

import dataclasses
import datetime
import io
import json
import os
import pkgutil
import shlex
import shutil
import sys
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from importlib import import_module, metadata
from pathlib import Path

from calls import FILES, MISREAD, ROOT, SHARED, command_lines, python_calls

import elocuente

CRASHED = 70
NAMES = {**{kind.__name__: kind for kind in (Decimal, Fraction, Path)}, "io": io}
NAMES |= {"date": datetime.date, **{name: getattr(elocuente, name) for name in elocuente.__all__}}


def run_command(line: str, start) -> dict[str, object]:
    """In a copy of this process, which is many times quicker than a new one."""
    with tempfile.TemporaryFile() as output:
        if not (child := os.fork()):
            os.dup2(output.fileno(), 1)
            os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
            sys.argv, status = [*shlex.split(line), "--json"], CRASHED
            try:
                start()
            except SystemExit as leaving:
                sys.stdout.flush()
                status = leaving.code
            finally:
                os._exit(status)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        output.seek(0)
        answer = {"status": status, "json": json.loads(output.read() or "null")}
    for path in Path().glob("saved*.csv"):
        answer[path.name] = path.read_text(encoding="utf-8").splitlines()
        path.unlink()
    return answer


def run_python(call: str) -> object:
    try:
        return described(eval(call, NAMES))
    except elocuente.InputError as error:
        return {"error": {key: getattr(error, key) for key in ("code", "field", "file", "line")}}
    except Exception as error:
        return {"raises": type(error).__name__}


def described(value: object) -> object:
    """Each figure as its repr, so that its type and its digits are compared too."""
    if hasattr(value, "article") and hasattr(value, "text"):
        return {"code": value.code, "article": value.article, "worded": bool(value.text)}
    if dataclasses.is_dataclass(value):
        names = [each.name for each in dataclasses.fields(value) if each.name[0] != "_"]
        return {name: described(getattr(value, name)) for name in names}
    if isinstance(value, Mapping):
        return {str(key): described(each) for key, each in value.items()}
    return [described(each) for each in value] if isinstance(value, tuple) else repr(value)


def prepare(folder: Path) -> None:
    for source in (ROOT / "examples", ROOT / "tests" / "fixtures" / "files", MISREAD):
        shutil.copytree(source, folder, dirs_exist_ok=True)
    for name, content in FILES.items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    (folder / "open").mkdir()
    if SHARED.is_dir():
        (folder / "shared").symlink_to(SHARED)
    os.chdir(folder)
    os.environ |= {"LANGUAGE": "en", "ELOCUENTE_DATA": "data"}


def main() -> None:
    for module in pkgutil.walk_packages(elocuente.__path__, "elocuente."):
        if ".fast." not in module.name:  # NumPy starts threads, which a fork must not have
            with suppress(ImportError):
                import_module(module.name)
    start = metadata.distribution("elocuente").entry_points["elo"].load()
    with tempfile.TemporaryDirectory() as scratch:
        prepare(Path(scratch))
        answers = {line: run_command(line, start) for line in command_lines()}
        answers |= {call: run_python(call) for call in python_calls()}
        print(json.dumps(answers).replace(str(Path.cwd()), "."))


if __name__ == "__main__":
    main()
