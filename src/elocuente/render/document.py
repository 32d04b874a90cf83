"""An answer laid out in words, but not yet for any medium.

The terminal, the page and the HTML files all draw these same blocks.
"""

from collections.abc import Sequence
from typing import NamedTuple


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
    urgent: bool = False


class Chart(NamedTuple):
    title: str
    svg: str
    sketch: str = ""  # one line of text, for a terminal


Block = Headline | Heading | Paragraph | Table | Remarks | Chart
