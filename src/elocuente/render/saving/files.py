"""Files and folders, written so that a kill or a full disk leaves the earlier ones usable."""

import errno
import io
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from elocuente.core.reasons import Names, error
from elocuente.formats.files.sources import MEGABYTE, opened, read_all, writing


@error(""""{path}" exists already, and may hold your own work, so it is left as it is. Choose
    another name, or write over it{@force}.""")
def output_taken(path: str) -> None: ...
@error("{path} already holds other files. Name a new or empty folder, or write among them{@force}.")
def folder_in_use(path: str) -> None: ...
@error("{path} is being read, and is never written over. Choose another name.")
def output_is_input(path: str) -> None: ...
@error("{path} does not say what kind of file to write. End its name in {endings:or}.")
def output_kind_unknown(path: str, endings: Names) -> None: ...


LARGEST_LOCKED = 200 * MEGABYTE
_OWN_PREFIX = ".elocuente-"  # starts the name of every file that is only for our own use
_DRAFTS, _LOCK = f"{_OWN_PREFIX}drafts", f"{_OWN_PREFIX}lock"
MANIFEST = ".elocuente-files"  # lists the files that each command wrote in a folder
_HEADER = "elocuente files, version {}"
_WORKER = "service-worker.js"


def save_file(path: str | os.PathLike[str], content: bytes, *, is_locked: bool = False) -> None:
    """Write a file atomically. `is_locked` says that the caller is inside `locked(path)`."""
    with writing(os.fspath(path), field="output"):
        target = real_path(path)
        if target.exists() and not target.is_file():
            target.write_bytes(content)  # a device or a pipe, which must not be replaced
            return
        # `tempfile` is avoided: on Windows, the file would keep that folder's owner-only rights.
        # Under the lock every draft has the same name, so a killed run's draft is replaced.
        draft = target.with_name(_OWN_PREFIX + ("draft" if is_locked else os.urandom(8).hex()))
        draft.unlink(missing_ok=True)
        try:
            _write_draft(draft, content, target, durable=True).replace(target)
        finally:
            draft.unlink(missing_ok=True)


def save_folder(
    path: str, files: Iterable[tuple[str, bytes]], owner: str, *, force: bool = False
) -> None:
    """Replace what the command `owner` wrote in a folder before, and remove nothing else.

    All the files are drafted first, and then take their places in order: give last those that
    link to the others.
    """
    with writing(path, field="output"), made_folder(folder := real_path(path)):
        if not force and owner not in _read_manifest(folder).values() and _holds_files(folder):
            raise folder_in_use(path=path).at("output")
        with _lock_on(folder):
            shutil.rmtree(folder / _DRAFTS, ignore_errors=True)  # left by a run that was killed
            try:
                _replace_files(folder, files, owner, force=force)
            finally:
                shutil.rmtree(folder / _DRAFTS, ignore_errors=True)


@contextmanager
def locked(path: str) -> Iterator[bytes]:
    """Lock a file against other runs, and yield its content, which is empty if it is missing."""
    with writing(path, field="file"), _lock_on((target := real_path(path)).parent):
        content = b""
        if target.exists():
            with opened(path) as file:
                content = read_all(file, LARGEST_LOCKED)
        yield content


def _lock_on(folder: Path) -> AbstractContextManager[object]:
    from filelock import FileLock

    folder.stat()  # This raises if the folder is missing, which the lock would create.
    return FileLock(folder / _LOCK)


def as_zip(files: Iterable[tuple[str, bytes]]) -> bytes:
    """Return a folder's files as one archive, since the page can save only one file."""
    from zipfile import ZIP_DEFLATED, ZipFile

    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, each in files:
            archive.writestr(name, each)
    return content.getvalue()


@contextmanager
def made_folder(folder: Path) -> Iterator[None]:
    """Create a folder with its parents, and remove the new folders again if the block fails."""
    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except BaseException:
        for each in missing:
            with suppress(OSError):
                (each / _LOCK).unlink(missing_ok=True)
                each.rmdir()
        raise


def is_taken(path: Path) -> bool:
    """Return whether writing to the path would lose something."""
    return path.is_file() and path.stat().st_size > 0


def real_path(path: str | os.PathLike[str]) -> Path:
    try:
        return Path(os.path.realpath(path, strict=True))
    except FileNotFoundError:
        return Path(os.path.realpath(path))


def _replace_files(
    folder: Path, files: Iterable[tuple[str, bytes]], owner: str, *, force: bool
) -> None:
    owners, drafts = _read_manifest(folder), {}
    (folder / _DRAFTS).mkdir()
    for number, (name, content) in enumerate(files):
        if not force and owners.get(name) != owner and is_taken(folder / name):
            raise output_taken(path=str(folder / name)).at("output")
        drafts[name] = _write_draft(folder / _DRAFTS / str(number), content, folder / name)
    stale = [name for name in owners if owners[name] == owner and name not in drafts]
    # The files are listed before they exist, so the run after a kill knows them all as its own.
    owners |= dict.fromkeys(drafts, owner)
    _save_manifest(folder, owners)
    for name, draft in drafts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        draft.replace(folder / name)
    for name in stale:
        (folder / name).unlink(missing_ok=True)
        del owners[name]
        with suppress(OSError):
            os.removedirs((folder / name).parent)  # This removes only empty folders.
    _save_manifest(folder, owners)


def _save_manifest(folder: Path, owners: dict[str, str]) -> None:
    lines = [_HEADER.format(2), *(f"{owner}\t{name}" for name, owner in owners.items())]
    content, target = "\n".join(lines).encode(), folder / MANIFEST
    _write_draft(folder / _DRAFTS / MANIFEST, content, target, durable=True).replace(target)


def _write_draft(draft: Path, content: bytes, target: Path, *, durable: bool = False) -> Path:
    # A rename would replace what is read-only, and make public what was private.
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    with draft.open("wb") as file:
        with suppress(OSError):  # The target may be new, or on a disk with no permissions.
            shutil.copymode(target, draft)
        file.write(content)
        if durable:
            file.flush()
            os.fsync(file.fileno())
    return draft


def _holds_files(folder: Path) -> bool:
    return any(not each.name.startswith(_OWN_PREFIX) for each in folder.iterdir())


def _read_manifest(folder: Path) -> dict[str, str]:
    """Return the command that wrote each file, by path. An unknown version lists no files."""
    header, *lines = _read_text(folder / MANIFEST).splitlines() or [""]
    owners = {}
    if header == _HEADER.format(2):
        owners = {name: owner for owner, _, name in (line.partition("\t") for line in lines)}
    elif header == _HEADER.format(1):
        owners = _from_version_1(folder, lines)
    # The folder may have come from anywhere, and what is listed here may be removed.
    return {name: owners[name] for name in owners if folder in (folder / name).resolve().parents}


def _from_version_1(folder: Path, names: list[str]) -> dict[str, str]:
    """Read a manifest of version 1, which named no command and listed whole folders.

    The page's service worker lists the files in those folders.
    """
    if _WORKER not in names:
        return dict.fromkeys(names, "ladder")
    cached = re.search(r'"(runtime-[^"]+)"', _read_text(folder / _WORKER))
    files = [re.sub("/$", "/index.html", each) for each in (cached[1].split() if cached else ())]
    return dict.fromkeys([_WORKER, *(each.removeprefix("./") for each in files)], "web")


def _read_text(path: Path) -> str:
    return path.read_text("utf-8", "replace") if path.is_file() else ""
