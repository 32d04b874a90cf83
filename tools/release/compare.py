"""Holds today's answers to the release's: `python tools/release/compare.py`.

The release is installed afresh, and both versions answer the calls of `calls.py`. Exit statuses,
JSON, saved sheets and Python results must be the same. New keys and last columns may appear, and
texts and notes may change; any other difference must be in `intended.toml`, with its reason. It
needs git and a POSIX system.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import tomllib
import venv
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
ABSENT = "(absent)"
WORDS = {"text", "notes", "steps"}  # The manual does not promise that these stay.


def install(commit: str, folder: Path) -> Path:
    """The Python of an environment that has that release. One already in `folder` is used again."""
    python = folder / commit / "bin" / "python"
    if not python.with_name("elo").exists():
        venv.create(folder / commit, with_pip=True)
        archive = folder / f"elocuente-{commit}.tar.gz"
        pack = ["git", "archive", "--prefix=elocuente/", "-o", archive, commit]
        subprocess.run(pack, cwd=ROOT, check=True)
        subprocess.run([python, "-m", "pip", "install", "-q", archive], check=True)
    return python


def exported(commit: str, folder: Path) -> Path:
    """The folder of that release's page."""
    site = folder / f"site-{commit}"
    command = [install(commit, folder).with_name("elo"), "web", "--export", site]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return site


def answers(python: Path | str) -> dict[str, object]:
    command = [python, "-W", "ignore::UserWarning", HERE / "record.py"]
    done = subprocess.run(command, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def differences(old: object, new: object, path: str = "") -> Iterator[tuple[str, object, object]]:
    """Where `new` breaks what `old` promised, with both values."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old.keys() - WORDS:
            yield from differences(old[key], new.get(key, ABSENT), f"{path}.{key}".lstrip("."))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for place, pair in enumerate(zip(by_number(old), by_number(new), strict=True)):
            yield from differences(*pair, f"{path}.{place}")
    elif ".csv." in path and str(new).startswith((f"{old},", f"{old};")):
        return
    elif (type(old), old) != (type(new), new):
        yield path, old, new


def by_number(items: list) -> list:
    """A report's players are compared one with one, wherever their places put them."""
    are_players = all(
        isinstance(each, dict) and "place" in each and "number" in each for each in items
    )
    return sorted(items, key=lambda each: int(each["number"])) if are_players else items


def error_code(answer: object) -> str | None:
    """That of a command which was refused."""
    printed = answer.get("json") if isinstance(answer, dict) else None
    return printed.get("error", {}).get("code") if isinstance(printed, dict) else None


def brief(value: object) -> str:
    if isinstance(value, list) and all(isinstance(each, dict) and "code" in each for each in value):
        value = [each["code"] for each in value]
    return str(value)[:300]


def compare(old: dict[str, object], new: dict[str, object], intended: list[dict[str, str]]) -> bool:
    """Prints what differs. True if all of it was intended."""
    explained: Counter[str] = Counter()
    broken = 0
    for call, answer in old.items():
        reasons, others = set(), []
        refusal = error_code(new[call])
        for path, before, after in differences(answer, new[call]):
            fitting = [
                each["reason"]
                for each in intended
                if re.search(each["call"], call) and re.match(each.get("path", ""), path)
                if each.get("error", refusal) == refusal
            ]
            reasons.update(fitting[:1])
            if not fitting:
                others.append(f"    {path}: {brief(before)} → {brief(after)}")
        explained.update(reasons)
        if others:
            broken += 1
            print(call[:200], *others[:5], sep="\n")
    for each in intended:
        print(f"Intended, in {explained[each['reason']]} calls: {each['reason']}")
    print(f"{len(old)} calls compared; {broken} differ without a reason.")
    return not broken


def main() -> int:
    meant = tomllib.loads((HERE / "intended.toml").read_text(encoding="utf-8"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the install")
    kept = parser.parse_args().keep
    with tempfile.TemporaryDirectory() as scratch:
        released = answers(install(meant["release"], (kept or Path(scratch)).resolve()))
    return 0 if compare(released, answers(sys.executable), meant.get("intended", [])) else 1


if __name__ == "__main__":
    sys.exit(main())
