"""The page as static files, which work from any folder of any host."""

import hashlib
import io
import json
import zipfile
from collections.abc import Iterator, Mapping
from importlib import metadata, util
from pathlib import Path

from elocuente.web.bridge import LIBRARIES
from elocuente.web.pages import pages

_WEB = Path(__file__).parent
_PACKAGE = _WEB.parent
_NOT_FOR_THE_ENGINE = "cli/"
_DISTRIBUTIONS = {"markdown_it": "markdown-it-py"}

Files = dict[str, bytes]


def site_files() -> Files:
    """By path. Scripts and runtime are in folders named after their content, so that no cache can
    mix two releases.
    """
    # Many hosts send .mjs with a type that browsers refuse to run.
    runtime = {name.replace(".mjs", ".js"): data for name, data in _folder("built/runtime").items()}
    runtime_folder = f"runtime-{_digest(runtime)}"
    scripts = _folder("built/scripts")
    service_worker = scripts.pop("service-worker.js")
    engine = scripts["engine-worker.js"].replace(b"$RUNTIME", runtime_folder.encode())
    assets = {
        **scripts,
        **_folder("static"),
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


def _folder(name: str) -> Files:
    return {path.name: path.read_bytes() for path in sorted((_WEB / name).iterdir())}


def _own_sources() -> Iterator[tuple[str, bytes]]:
    for path in sorted(_PACKAGE.rglob("*")):
        name = path.relative_to(_PACKAGE).as_posix()
        wanted = path.suffix in (".py", ".mo") or name.startswith("render/templates/")
        if wanted and path.is_file() and not name.startswith(_NOT_FOR_THE_ENGINE):
            yield f"elocuente/{name}", path.read_bytes()


def _libraries(names: tuple[str, ...]) -> Iterator[tuple[str, bytes]]:
    """Their Python sources and data as installed here, with their licences."""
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
