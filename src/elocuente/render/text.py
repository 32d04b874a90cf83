"""An answer as plain text."""

import textwrap
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import repeat

from elocuente.core.text import printable
from elocuente.render.document import Block, Chart, Heading, Headline, Paragraph, Remarks, Table

# A Paint colours a text by its role: strong, faint, good or bad.
Paint = Callable[[str, str], str]

_NO_BREAK = "\u00a0"


def as_text(blocks: Iterable[Block], width: int = 88, paint: Paint = lambda text, _: text) -> str:
    """Return blocks as text. Prose wraps at `width`, but a table's row stays on one line."""
    parts = ("\n".join(_lines(block, width, paint)) for block in blocks)
    return "\n\n".join(part for part in parts if part)


def _lines(block: Block, width: int, paint: Paint) -> Iterator[str]:
    if isinstance(block, Headline):
        widest = max(len(figure.label) for figure in block.figures)
        for label, value, detail, tone in block.figures:
            line = f"{label:{widest}}  {paint(printable(value), tone or 'strong')}"
            yield f"{line}  {paint(printable(detail), 'faint')}" if detail else line
    elif isinstance(block, Heading):
        yield paint(printable(block.text), "strong")
    elif isinstance(block, Paragraph):
        yield from _wrapped(block.text, "", width)
    elif isinstance(block, Table):
        yield from _table(block, paint)
    elif isinstance(block, Chart) and block.sketch:
        yield block.sketch
    elif isinstance(block, Remarks):
        yield paint(block.title, "bad" if block.urgent else "strong")
        for number, (text, article) in enumerate(block.items, start=1):
            marker = f"  {number}. " if block.numbered else "  - "
            cited = f"{text} [{article.replace(' ', _NO_BREAK)}]" if article else text
            yield from (line.replace(_NO_BREAK, " ") for line in _wrapped(cited, marker, width))


def _wrapped(text: str, marker: str, width: int) -> list[str]:
    return textwrap.wrap(
        printable(text),
        width,
        initial_indent=marker,
        subsequent_indent=" " * len(marker),
        break_long_words=False,
        break_on_hyphens=False,
    )


def _table(table: Table, paint: Paint) -> Iterator[str]:
    footers = [table.footer] if table.footer else []
    columns = zip(table.columns, *table.rows, *footers, strict=True)
    widths, padded = zip(*map(_padded, columns, table.align), strict=True)
    header, *lines = ("  ".join(cells).rstrip() for cells in zip(*padded, strict=True))
    rule = paint("  ".join("-" * width for width in widths), "faint")
    if table.caption:
        yield paint(printable(table.caption), "strong")
    yield from (header, rule, *lines[: len(table.rows)])
    if footers:
        yield from (rule, lines[-1])


def _padded(cells: Sequence[str], align: str) -> tuple[int, Iterator[str]]:
    """Return a column's width and its cells, which are padded lazily to save memory."""
    pad = str.rjust if align == "r" else str.ljust
    whole = "".join(cells)
    if whole.isprintable() and (whole.isascii() or {*map(_width, set(whole))} == {1}):
        width = max(map(len, cells))  # Most columns take this much quicker path.
        return width, map(pad, cells, repeat(width))
    measured = [(cell, _width(cell)) for cell in map(printable, cells)]
    width = max(cell_width for _, cell_width in measured)
    return width, (pad(cell, width - cell_width + len(cell)) for cell, cell_width in measured)


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
    )
