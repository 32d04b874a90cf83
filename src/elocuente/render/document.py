"""An answer laid out in words, but not yet for any medium.

The terminal, the page and the HTML files all draw these same blocks.
"""

from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple

from elocuente.render.language import Words


class Figure(NamedTuple):
    label: str
    value: str
    detail: str = ""
    tone: str = ""  # good, bad or nothing


class Headline(NamedTuple):
    """The figures that answer the question, the main one first."""

    figures: Sequence[Figure]


class Heading(NamedTuple):
    text: str


class Paragraph(NamedTuple):
    text: str


class Table(NamedTuple):
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    align: str  # a letter for each column: l for text, r for numbers
    caption: str = ""
    footer: Sequence[str] = ()


class Remark(NamedTuple):
    text: str
    article: str | None = None


class Remarks(NamedTuple):
    title: str
    items: Sequence[Remark]
    numbered: bool = False


class Chart(NamedTuple):
    title: str
    svg: str


Block = Headline | Heading | Paragraph | Table | Remarks | Chart


def lay_out(result: object, say: Words, *, charts: bool = False) -> list[Block]:
    """The result's class names its layout: `FirstRatingResult` has `layouts.first_rating`."""
    name = type(result).__name__.removesuffix("Result")
    module = "".join(f"_{c.lower()}" if c.isupper() else c for c in name).lstrip("_")
    layout = import_module(f"elocuente.questions.{'k_factor' if module == 'k' else module}.layout")
    blocks: list[Block] = list(layout.blocks(result, say))
    if charts and hasattr(layout, "charts"):
        # Pictures go before the working and the notes.
        place = max(i for i, block in enumerate(blocks, start=1) if not isinstance(block, Remarks))
        blocks[place:place] = layout.charts(result, say)
    return blocks
