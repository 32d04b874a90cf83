"""Zip and gzip, opened with bounds. Damage is reported as the error that the caller gives."""

import io
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, TYPE_CHECKING, Any

from elocuente.core.reasons import InputError
from elocuente.formats.files import texts
from elocuente.formats.files.decoding import BLOCK
from elocuente.formats.files.sources import MEGABYTE

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

DENSEST = 300  # games pack to a tenth of their size, and spreadsheets to a thirtieth
_ANY_DENSITY_UP_TO = 10 * MEGABYTE


def rewound(
    file: IO[bytes], head: bytes, stack: ExitStack, limit: int, too_large: InputError
) -> IO[bytes]:
    """The file from where `head` began. A pipe is copied, since a zip is read from its end."""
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
    """Without folders, or the hidden files that macOS adds."""
    hidden = re.compile(r"^__MACOSX/|(^|/)\.[^/]*$|/$")
    return [each for each in archive.infolist() if not hidden.search(each.filename)]


def open_packed(archive: "ZipFile", name: str, damaged: InputError) -> IO[bytes]:
    with _damage_as(damaged):
        return io.BufferedReader(_Counted(archive.open(name), damaged))


def open_gzip(file: IO[bytes], head: bytes, damaged: InputError) -> IO[bytes]:
    from gzip import GzipFile

    packed = _Counted(file, damaged, head=head)
    unpacked = GzipFile(fileobj=io.BufferedReader(packed))
    return io.BufferedReader(_Counted(unpacked, damaged, packed=packed))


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


class _Counted(io.RawIOBase):
    """A stream that counts what it gives, since a gzip states no size that can be trusted."""

    def __init__(
        self,
        file: IO[bytes] | io.BufferedIOBase,
        damaged: InputError,
        *,
        head: bytes = b"",
        packed: "_Counted | None" = None,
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
