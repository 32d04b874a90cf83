"""A file's bytes as text, in blocks of whole lines."""

import codecs
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import IO

from elocuente.core.reasons import Note
from elocuente.formats import texts as format_texts
from elocuente.formats.files import texts
from elocuente.formats.files.sources import LARGEST_TEXT, MEGABYTE, check_size

LARGEST_STREAM = 20_000 * MEGABYTE  # PGN and results sheets, which are never held whole
MOST_LINES = 500_000
LONGEST_FILE_LINE = 5_000_000  # a saved page may be one line
BLOCK = 1 << 17  # small enough to stay in the processor's cache

_WINDOWS = "cp1252"
# Never decoded as these: on a short file chardet is wrong too often, and that would garble it.
_LOOK_ALIKES = {  # each with the bytes that would not make a name in Windows-1252
    "mac-roman": ("Mac Roman", rb"[A-Za-z][\x80-\x9f]|[\x80-\x9f][a-z]"),
    "cp1251": ("Windows-1251", rb"[\xc0-\xff]{3}"),
}
_ENCODINGS = (_WINDOWS, *_LOOK_ALIKES, "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_Doubt = Callable[[Note], object]


def text_blocks(file: IO[bytes], doubt: _Doubt, head: bytes = b"") -> Iterator[str]:
    """With a line feed for every kind of line end. `head` is what was already read.

    `doubt` is told if some of the text may be misread, before that text is given.
    """
    rest = ""
    for block in _decoded(_blocks(file, head), doubt):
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


def _blocks(file: IO[bytes], head: bytes) -> Iterator[bytes]:
    """The last one is empty."""
    data, size = head + file.read(BLOCK), 0
    while data:
        size += len(data)
        check_size(size, LARGEST_STREAM)
        yield data
        data = file.read(BLOCK)
    yield data


def _decoded(blocks: Iterator[bytes], doubt: _Doubt) -> Iterator[str]:
    """As UTF-8 while it is that, since chardet takes longer to load than a whole answer."""
    decoder = codecs.getincrementaldecoder("utf-8")()
    for data in blocks:
        unread = decoder.getstate()[0] + data
        try:
            yield _text(decoder, data)
        except UnicodeError:
            yield from _in_other_encoding(unread, blocks, doubt)


def _in_other_encoding(first: bytes, rest: Iterator[bytes], doubt: _Doubt) -> Iterator[str]:
    import chardet

    found = chardet.detect(first, include_encodings=_ENCODINGS, compat_names=False)
    encoding = found["encoding"] or _WINDOWS
    doubted = False
    if encoding in _LOOK_ALIKES:
        likely, garbled = _LOOK_ALIKES[encoding]
        if doubted := re.search(garbled, first) is not None:
            doubt(texts.encoding_assumed(likely=likely))
        encoding = _WINDOWS
    # Windows-1252 leaves five bytes undefined, and they are no sign of damage.
    errors = "replace" if encoding == _WINDOWS else "strict"
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    for data in chain([first], rest):
        if encoding == _WINDOWS and not doubted and not data.decode(errors="ignore").isascii():
            doubted = True
            doubt(texts.encodings_mixed())
        try:
            yield _text(decoder, data)
        except UnicodeError:
            raise texts.not_text().at("file") from None


def _text(decoder: codecs.IncrementalDecoder, data: bytes) -> str:
    text = decoder.decode(data, final=not data)
    if "\0" in text:
        raise UnicodeError
    return text


def _with_line_feeds(text: str) -> str:
    if "\r" not in text:
        return text
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
