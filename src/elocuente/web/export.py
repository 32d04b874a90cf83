"""The page as static files, which work from any folder of any host."""

import hashlib
import io
import json
import shlex
import subprocess
import sys
import zipfile
from collections.abc import Iterator, Mapping
from importlib import metadata, util
from pathlib import Path

from elocuente.core.reasons import error
from elocuente.web.bridge import LIBRARIES
from elocuente.web.pages import pages

_WEB = Path(__file__).parent
_PACKAGE = _WEB.parent
_NOT_FOR_THE_ENGINE = "cli/"
_DISTRIBUTIONS = {"markdown_it": "markdown-it-py"}

Files = dict[str, bytes]


@error("""The page was not built when Elocuente was installed ({cause}). Building it needs npm's
    registry; the commands and the library do not. When you can reach it, run: {command}""")
def page_not_built(cause: str, command: str) -> None: ...


def site_files() -> Files:
    """Return the content of each of the site's files, by its path.

    The scripts and the runtime are in folders named after their content, so that no cache can mix
    two releases.
    """
    if (failure := _WEB / "built" / "failure.txt").is_file():
        raise page_not_built(cause=failure.read_text("utf-8"), command=_reinstall_command())
    pyodide = _read_folder("built/runtime")
    # Many hosts send .mjs with a type that browsers refuse to run.
    runtime = {name.replace(".mjs", ".js"): data for name, data in pyodide.items()}
    runtime_folder = f"runtime-{_digest(runtime)}"
    scripts = _read_folder("built/scripts")
    service_worker = scripts.pop("service-worker.js")
    engine = scripts["engine-worker.js"].replace(b"$RUNTIME", runtime_folder.encode())
    assets = {
        **scripts,
        **_read_folder("static"),
        "engine-worker.js": engine,
        "elocuente.zip": _zipped(_own_sources()),
        **{f"{name}.zip": _zipped(_libraries(needs)) for name, needs in LIBRARIES.items()},
    }
    assets_folder = f"assets-{_digest(assets)}"
    files = {
        **{f"{runtime_folder}/{name}": data for name, data in runtime.items()},
        **{f"{assets_folder}/{name}": data for name, data in assets.items()},
        **{path: text.encode() for path, text in pages(assets_folder)},
    }
    addresses = " ".join(path.removesuffix("index.html") or "./" for path in files)
    files["service-worker.js"] = service_worker.replace(
        b"$RELEASE", _digest(files).encode()
    ).replace(b'"$FILES"', json.dumps(addresses).encode())
    return files


def _reinstall_command() -> str:
    """Return the command that installs Elocuente again from where it came (PEP 610)."""
    origin = json.loads(metadata.distribution("elocuente").read_text("direct_url.json") or "{}")
    source = origin.get("url", "")
    if checkout := origin.get("vcs_info"):
        source = f"{checkout['vcs']}+{source}@{checkout['commit_id']}"
    elif not source or source.endswith(".whl"):  # That wheel has no page to give.
        source = "PATH/TO/ELOCUENTE"
    editable = ["--editable"] if origin.get("dir_info", {}).get("editable") else []
    reinstall = ["--force-reinstall", "--no-deps", "--no-cache-dir"]
    command = [sys.executable, "-m", "pip", "install", *reinstall, *editable, source]
    return subprocess.list2cmdline(command) if sys.platform == "win32" else shlex.join(command)


def _read_folder(name: str) -> Files:
    return {path.name: path.read_bytes() for path in sorted((_WEB / name).iterdir())}


def _own_sources() -> Iterator[tuple[str, bytes]]:
    for path in sorted(_PACKAGE.rglob("*")):
        name = path.relative_to(_PACKAGE).as_posix()
        wanted = path.suffix in (".py", ".mo") or name.startswith("render/templates/")
        if wanted and path.is_file() and not name.startswith(_NOT_FOR_THE_ENGINE):
            yield f"elocuente/{name}", path.read_bytes()


def _libraries(names: tuple[str, ...]) -> Iterator[tuple[str, bytes]]:
    """Yield the libraries' Python sources and data as installed here, with their licences."""
    for name in names:
        spec = util.find_spec(name)
        if spec is None or spec.origin is None:
            raise ModuleNotFoundError(name=name)
        folder = Path(spec.origin).parent
        for path in sorted([*folder.rglob("*.py"), *folder.rglob("*.bin")]):
            yield path.relative_to(folder.parent).as_posix(), path.read_bytes()
        for file in metadata.files(_DISTRIBUTIONS.get(name, name)) or ():
            if file.name.upper().startswith(("LICENSE", "LICENCE")):
                yield f"{name}/{file.name}", file.read_binary()


def _zipped(members: Iterator[tuple[str, bytes]]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in members:
            # A ZipInfo has a fixed date, so the same sources give the same bytes.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _digest(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(name.encode())
        digest.update(data)
    return digest.hexdigest()[:12]
