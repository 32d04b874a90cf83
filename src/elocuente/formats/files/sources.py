"""Opening the user's files, the options for reading them, and errors of the operating system."""

import errno
import io
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import IO, NamedTuple, TypeGuard

from elocuente.core.games import Rate
from elocuente.core.reasons import InputError, cause_of, located
from elocuente.formats.files import texts

# A path, a file's content, or an open file.
Source = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]
Sources = Source | Sequence[Source]

MEGABYTE = 1_000_000
LARGEST_TEXT = 50 * MEGABYTE


class PastedText(io.BytesIO):
    """Text that was never a file's bytes, held as UTF-8."""


class ReadOptions(NamedTuple):
    """What the user said about how to read a file."""

    any_scale: bool = False  # ratings may have decimals, as the textbook formula allows
    columns: str | None = None  # meanings in order, or as HEADER=MEANING, between commas
    date_order: str | None = None
    national: bool = False  # the file's national ratings are wanted, not FIDE's
    # the question is about all players, which decides the advice in an error
    everyone: bool = False
    for_record: bool = False  # the games are for a player's record, which follows every rating
    dated: bool = False  # the user gave the event's start, so the file's date may be ambiguous
    sheet: str | None = None  # the name of the workbook's sheet to read
    only: tuple[str, ...] = ()  # the rows of a sheet that are wanted, each as HEADER=VALUE
    encoding: str | None = None
    numbers: str | None = None  # whether a sheet's figures are places, scores or low-scores
    for_ladder: bool = False  # only a ladder rates matches of three or more
    several: bool = False  # other files or sheets are read with the same options
    rate: Rate | None = None  # which ratings to read, where a file has two for each player

    @property
    def for_fide(self) -> bool:
        """Tell whether the figures are to be FIDE's, and so need FIDE's ratings and rated games."""
        return not (self.any_scale or self.national)


def source_name(source: object) -> str | None:
    name = source if isinstance(source, str | os.PathLike) else getattr(source, "name", None)
    named = isinstance(name, str | os.PathLike) and name != "<stdin>"
    return str(name) if named else None


@contextmanager
def opened(source: Source) -> Iterator[IO[bytes]]:
    """Open the source as a binary file. Any error inside the block gets the file's name."""
    with located(file=source_name(source)):
        try:
            if isinstance(source, bytes):
                yield io.BytesIO(source)
            elif isinstance(source, str | os.PathLike):
                with _open_path(source) as file:
                    yield file
            elif _is_text(source):
                text = source.read(LARGEST_TEXT + 1)
                check_size(len(text), LARGEST_TEXT)
                yield PastedText(text.encode(errors="replace"))
            else:
                yield source  # type: ignore[misc]
        except FileNotFoundError:
            raise texts.file_not_found().at("file") from None
        except IsADirectoryError:
            raise texts.file_is_folder().at("file") from None
        except UnicodeDecodeError:
            raise texts.not_text().at("file") from None
        except OSError as error:
            raise texts.file_unreadable(cause=cause_of(error)).at("file") from None


def _open_path(path: str | os.PathLike[str]) -> IO[bytes]:
    try:
        return open(path, "rb")  # noqa: PTH123 (pathlib is slow to import)
    except ValueError:  # a name that no file can have, in this locale or in any
        raise FileNotFoundError from None
    except OSError as error:
        # Windows calls a name such as `*.trf` invalid, and a folder forbidden.
        if error.errno == errno.EINVAL:
            raise FileNotFoundError from None
        if os.path.isdir(path):  # noqa: PTH112
            raise IsADirectoryError from None
        raise


def _is_text(file: IO[bytes] | IO[str]) -> TypeGuard[IO[str]]:
    """Tell whether a file is open as text by reading: a temporary file's class does not tell."""
    try:
        return isinstance(file.read(0), str)
    except ValueError:  # closed, or open only for writing
        raise OSError("it is not open for reading") from None


def read_all(file: IO[bytes], limit: int = LARGEST_TEXT) -> bytes:
    data = file.read(limit + 1)
    check_size(len(data), limit)
    return data


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise too_large(limit)


def too_large(limit: int) -> InputError:
    return texts.file_too_large(megabytes=limit // MEGABYTE).at("file")


@contextmanager
def writing(path: str, *, field: str | None = None) -> Iterator[None]:
    try:
        yield
    except OSError as refusal:
        raise texts.cannot_write(path=path, cause=cause_of(refusal)).at(field) from None
