"""Telling an archive, a workbook and text apart by a file's first bytes, and opening them.

Zip and gzip are opened with limits on their size. Damage is reported as the error that the caller
gives.
"""

import io
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, TYPE_CHECKING, Any

from elocuente.core.reasons import N_, InputError, Note, Phrase
from elocuente.core.text import quoted
from elocuente.formats import texts as format_texts
from elocuente.formats.files import texts
from elocuente.formats.files.decoding import BLOCK, LARGEST_STREAM, text_blocks
from elocuente.formats.files.sources import MEGABYTE, check_size, read_all, too_large
from elocuente.formats.files.workbooks import Worksheet, ods_sheets, xls_sheets, xlsx_sheets

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

LARGEST_WORKBOOK = 200 * MEGABYTE  # unpacked
DENSEST = 300  # Games pack to a tenth of their size, and spreadsheets to a thirtieth.
_ANY_DENSITY_UP_TO = 10 * MEGABYTE

_DEEPEST = 2  # archives within archives
_UNSUPPORTED = {
    b"\x28\xb5\x2f\xfd": "zstd",
    b"BZh91AY": "bzip2",
    b"\xfd7zXZ": "xz",
    b"7z\xbc\xaf": "7z",
    b"Rar!\x1a": "RAR",
}
_DOCUMENT = N_("a text document")
_OTHER_FILES = {
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*": N_("a picture"),
    rb"RIFF...\x00|\x00\x00\x00.ftyp": N_("a picture or a recording"),
    rb"SQLite f": N_("a database"),
    rb"bplist00": N_("Safari's web archive (save the page as its source instead)"),
}
_OTHER_ZIPS = {"word/document.xml": _DOCUMENT, "ppt/presentation.xml": N_("a presentation")}


def contents(
    file: IO[bytes],
    stack: ExitStack,
    notes: list[Note],
    encoding: str | None = None,
    depth: int = 0,
) -> Iterator[str] | list[Worksheet] | Phrase:
    """Return a file's blocks of text, its sheets, or a phrase for what else the file is.

    `stack` closes whatever is opened.
    """
    head, damaged = file.read(8), format_texts.file_damaged().at("file")
    if head.startswith(b"%PDF-"):
        raise texts.file_is_pdf().at("file")
    for mark, kind in _UNSUPPORTED.items():
        if head.startswith(mark):
            raise texts.archive_unsupported(kind=kind).at("file")
    for pattern, what in _OTHER_FILES.items():
        if re.match(pattern, head, re.DOTALL):
            return Phrase(what)
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        data = head + read_all(file)
        is_word = "WordDocument".encode("utf-16-le") in data
        return Phrase(_DOCUMENT) if is_word else xls_sheets(data)
    if depth == _DEEPEST or not head.startswith((b"\x1f\x8b", b"PK\x03\x04", b"PK\x05\x06")):
        return text_blocks(
            file, encoding, lambda note: stack.enter_context(_noting_encoding(note, notes)), head
        )
    if head.startswith(b"PK"):
        file = rewound(file, head, stack, LARGEST_WORKBOOK, too_large(LARGEST_WORKBOOK))
        unpacked = _zip_contents(file, stack, damaged)
    else:
        unpacked = open_gzip(file, head, damaged)
    if isinstance(unpacked, list | Phrase):
        return unpacked
    return contents(unpacked, stack, notes, encoding, depth + 1)


@contextmanager
def _noting_encoding(encoding: Note, notes: list[Note]) -> Iterator[None]:
    """Note the encoding, and add it to any error too, since garbled text may be the cause."""
    notes.append(encoding)
    try:
        yield
    except InputError as error:
        raise error.followed_by(encoding) from None


def _zip_contents(
    file: IO[bytes], stack: ExitStack, damaged: InputError
) -> IO[bytes] | list[Worksheet] | Phrase:
    archive = open_zip(file, stack, damaged)
    names = [each.filename for each in packed_files(archive)]
    is_xlsx, is_ods = "xl/workbook.xml" in names, {"content.xml", "mimetype"} <= set(names)
    size = sum(member.file_size for member in archive.infolist())
    check_size(size, LARGEST_WORKBOOK if is_xlsx or is_ods else LARGEST_STREAM)
    check_density(size, file.seek(0, io.SEEK_END))
    if is_xlsx:
        return xlsx_sheets(file)
    if other := next((what for name, what in _OTHER_ZIPS.items() if name in names), None):
        return Phrase(other)
    if is_ods:
        if open_packed(archive, "mimetype", damaged).read(100).endswith(b".text"):
            return Phrase(_DOCUMENT)
        return ods_sheets(open_packed(archive, "content.xml", damaged))
    if not names:
        return []
    if len(names) > 1:
        shown = tuple(map(quoted, names[:8]))
        raise texts.archive_not_one_file(count=len(names), names=shown).at("file")
    return open_packed(archive, names[0], damaged)


def rewound(
    file: IO[bytes], head: bytes, stack: ExitStack, limit: int, too_large: InputError
) -> IO[bytes]:
    """Return the file from where `head` began. A pipe is copied: a zip is read from its end."""
    if file.seekable():
        file.seek(-len(head), io.SEEK_CUR)
        return file
    import tempfile

    copy = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    while copy.write(head):
        if copy.tell() > limit:
            raise too_large
        head = file.read(BLOCK)
    copy.seek(0)
    return copy


def open_zip(file: IO[bytes], stack: ExitStack, damaged: InputError) -> "ZipFile":
    from zipfile import ZipFile

    with _damage_as(damaged):
        return stack.enter_context(ZipFile(file))


def packed_files(archive: "ZipFile") -> list["ZipInfo"]:
    """List an archive's files, without folders or the hidden files that macOS adds."""
    hidden = re.compile(r"^__MACOSX/|(^|/)\.[^/]*$|/$")
    return [each for each in archive.infolist() if not hidden.search(each.filename)]


def open_packed(archive: "ZipFile", name: str, damaged: InputError) -> IO[bytes]:
    with _damage_as(damaged):
        return io.BufferedReader(_CountingStream(archive.open(name), damaged))


def open_gzip(file: IO[bytes], head: bytes, damaged: InputError) -> IO[bytes]:
    from gzip import GzipFile

    packed = _CountingStream(file, damaged, head=head)
    unpacked = GzipFile(fileobj=io.BufferedReader(packed))
    return io.BufferedReader(_CountingStream(unpacked, damaged, packed=packed))


def check_density(unpacked: int, packed: int) -> None:
    if unpacked > max(_ANY_DENSITY_UP_TO, DENSEST * packed):
        raise texts.archive_too_dense(ratio=DENSEST).at("file")


@contextmanager
def _damage_as(damaged: InputError) -> Iterator[None]:
    import zlib
    from zipfile import BadZipFile

    try:
        yield
    except InputError:
        raise
    except (BadZipFile, EOFError, OSError, OverflowError, RuntimeError, ValueError, zlib.error):
        raise damaged from None


class _CountingStream(io.RawIOBase):
    """A stream that counts the bytes read, since a gzip states no size that can be trusted."""

    def __init__(
        self,
        file: IO[bytes] | io.BufferedIOBase,
        damaged: InputError,
        *,
        head: bytes = b"",
        packed: "_CountingStream | None" = None,
    ) -> None:
        self._head, self._file = io.BytesIO(head), file
        self._damaged, self._packed = damaged, packed
        self.size = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with _damage_as(self._damaged):
            data = self._head.read(len(buffer)) or self._file.read(len(buffer))
        buffer[: len(data)] = data
        self.size += len(data)
        if self._packed is not None:
            check_density(self.size, self._packed.size)
        return len(data)
