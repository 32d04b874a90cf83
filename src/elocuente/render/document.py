"""An answer laid out in words, but not yet for any medium.

The terminal, the page and the HTML files all draw these same blocks.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self


class PlayerName(str):
    """A table cell that names its row's player. On the page, `key` opens the player's card."""

    __slots__ = ("key",)
    key: str

    def __new__(cls, text: str, key: str) -> Self:
        name = super().__new__(cls, text)
        name.key = key
        return name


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
    minor: Sequence[int] = ()  # the columns that a phone may leave out

    @property
    def name_column(self) -> int | None:
        """The index of the column of players' names, or None if there is none."""
        cells = (each for row in self.rows for each in enumerate(row))
        return next((at for at, cell in cells if isinstance(cell, PlayerName)), None)

    @property
    def player_keys(self) -> list[str]:
        """Each row's player key, which is empty if the row names nobody."""
        names = ([cell for cell in row if isinstance(cell, PlayerName)] for row in self.rows)
        return [found[0].key if found else "" for found in names]


class Facts(NamedTuple):
    """The fields of a form, for a printed page. An empty value is left to be filled in."""

    title: str
    items: Sequence[tuple[str, str]]


class NewPage(NamedTuple):
    title: str


class Remark(NamedTuple):
    text: str
    article: str | None = None


class Remarks(NamedTuple):
    title: str
    items: Sequence[Remark]
    numbered: bool = False
    urgent: bool = False
    folded: bool = False  # shown only on request, and left out of a printout


class Chart(NamedTuple):
    title: str
    svg: str
    sketch: str = ""  # one line of text, for a terminal


Block = Headline | Heading | Paragraph | Table | Facts | NewPage | Remarks | Chart


def unfolded(blocks: Iterable[Block]) -> list[Block]:
    return [each for each in blocks if not (isinstance(each, Remarks) and each.folded)]
