"""The list, kept in a folder, of the files that each command wrote there."""

import re
from collections.abc import Mapping
from pathlib import Path

MANIFEST = ".elocuente-files"

_HEADER = "elocuente files, version {}"
_WORKER = "service-worker.js"


def manifest_text(owners: Mapping[str, str]) -> bytes:
    return "\n".join([_HEADER.format(2), *(f"{owners[name]}\t{name}" for name in owners)]).encode()


def read_manifest(folder: Path) -> dict[str, str]:
    """Each file's command, by its path. A version that is not known claims nothing."""
    header, *lines = _text(folder / MANIFEST).splitlines() or [""]
    owners = {}
    if header == _HEADER.format(2):
        owners = {name: owner for owner, _, name in (line.partition("\t") for line in lines)}
    elif header == _HEADER.format(1):
        owners = _from_version_1(folder, lines)
    # The folder may have come from anywhere, and what is listed here may be removed.
    return {name: owners[name] for name in owners if folder in (folder / name).resolve().parents}


def _from_version_1(folder: Path, names: list[str]) -> dict[str, str]:
    """It named no command, and whole folders. The page's worker lists the files in those."""
    if _WORKER not in names:
        return dict.fromkeys(names, "ladder")
    cached = re.search(r'"(runtime-[^"]+)"', _text(folder / _WORKER))
    files = [re.sub("/$", "/index.html", each) for each in (cached[1].split() if cached else ())]
    return dict.fromkeys([_WORKER, *(each.removeprefix("./") for each in files)], "web")


def _text(path: Path) -> str:
    return path.read_text("utf-8", "replace") if path.is_file() else ""
