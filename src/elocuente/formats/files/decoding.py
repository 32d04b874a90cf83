"""A file's bytes as text, in blocks of whole lines."""

import codecs
import re
from collections.abc import Callable, Iterable, Iterator
from typing import IO

from elocuente.core.reasons import Note
from elocuente.core.text import quoted
from elocuente.formats import texts as format_texts
from elocuente.formats.files import texts
from elocuente.formats.files.sources import LARGEST_TEXT, MEGABYTE, PastedText, check_size

LARGEST_STREAM = 20_000 * MEGABYTE  # for PGN and results sheets, which are never held whole
MOST_LINES = 500_000
LONGEST_FILE_LINE = 5_000_000  # A saved page may be one line.
BLOCK = 1 << 17  # small enough to stay in the processor's cache

# With Windows-1250 or Mac Roman among these, chardet misreads many short Western sheets.
_ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252".split()


def text_blocks(
    file: IO[bytes],
    encoding: str | None = None,
    on_encoding: Callable[[Note], object] = repr,
    head: bytes = b"",
) -> Iterator[str]:
    """Yield the text with a line feed for every kind of line end. `head` is what was already read.

    `on_encoding` is given a note that names any encoding but UTF-8.
    """
    rest = ""
    encoding = "utf-8" if isinstance(file, PastedText) else encoding
    for block in _decoded(_blocks(file, head), encoding, on_encoding):
        text = rest + block.replace("\ufeff", "")
        # A carriage return at the very end may be half of a line end.
        end = text.rfind("\n") + 1 or text.rfind("\r", 0, len(text.rstrip("\r"))) + 1
        if end:
            yield _with_line_feeds(text[:end])
        rest = text[end:]
        if len(rest) > LONGEST_FILE_LINE:
            raise format_texts.line_too_long(limit=LONGEST_FILE_LINE).at("file")
    if rest:
        yield _with_line_feeds(rest).rstrip("\x1a")


def whole_text(blocks: Iterable[str]) -> str:
    kept, size, lines = [], 0, 0
    for block in blocks:
        kept.append(block)
        size += len(block)
        lines += block.count("\n")
        check_size(size, LARGEST_TEXT)
        if lines > MOST_LINES:
            raise texts.too_many_lines(limit=MOST_LINES).at("file")
    return "".join(kept)


def parse_encoding(name: str) -> str:
    """Return Python's name for an encoding of text."""
    try:
        "a".encode(name).decode(name)
        codecs.getincrementaldecoder(name)
    except (LookupError, ValueError):
        raise texts.encoding_unknown(value=quoted(name)).at("encoding") from None
    return codecs.lookup(name).name


def _blocks(file: IO[bytes], head: bytes) -> Iterator[bytes]:
    """Yield blocks that run to a line end, so chardet sees whole letters. The last is empty."""
    data, size = head + file.read(BLOCK), 0
    while data:
        data += file.readline(BLOCK)
        size += len(data)
        check_size(size, LARGEST_STREAM)
        yield data
        data = file.read(BLOCK)
    yield data


def _decoded(
    blocks: Iterator[bytes], encoding: str | None, on_encoding: Callable[[Note], object]
) -> Iterator[str]:
    decoder = None
    for data in blocks:
        if decoder is None:
            # Plain letters say nothing of the encoding, and the first accent may be far down.
            if encoding is None and data.isascii() and b"\0" not in data:
                yield data.decode()
                continue
            encoding = encoding or _detect_encoding(data)
            decoder = codecs.getincrementaldecoder(encoding)()
            if not encoding.startswith("utf-8"):
                on_encoding(texts.encoding_read(_usual_name(encoding)).as_reading())
        try:
            text = decoder.decode(data, final=not data)
        except UnicodeError:
            raise texts.not_in_encoding(_usual_name(encoding or "")).at("file") from None
        if "\0" in text:
            raise texts.not_text().at("file")
        yield text


def _detect_encoding(data: bytes) -> str:
    import chardet

    # Offered Windows-1251 for a lone accent, chardet often reads José as Josй.
    offered = _ENCODINGS + ["cp1251"] * bool(re.search(rb"[\xc0-\xff]{3}", data))
    guess = chardet.detect(data, max_bytes=len(data), include_encodings=offered, compat_names=False)
    if guess["encoding"] is None:
        raise texts.not_text().at("file")
    return guess["encoding"]


def _usual_name(encoding: str) -> str:
    return encoding.upper().replace("CP125", "Windows-125").removesuffix("-SIG")


def _with_line_feeds(text: str) -> str:
    if "\r" not in text:
        return text
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
