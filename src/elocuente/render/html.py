"""Blocks as a printable HTML page, with no scripts and nothing to fetch."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Self

from elocuente import __version__
from elocuente.core.reasons import N_
from elocuente.core.text import printable
from elocuente.render.document import Block, Chart, Paragraph, Table
from elocuente.render.language import LANGUAGES, Words

if TYPE_CHECKING:
    from jinja2 import Environment

_CREDIT = N_("Calculated with Elocuente {version}.")
_LARGEST_PAGE = 100_000_000
_MOST_NOTEBOOK_ROWS = 60


class Link(str):
    """A table's cell that leads to another page. To any other view it is plain text."""

    __slots__ = ("href",)
    href: str

    def __new__(cls, text: str, href: str) -> Self:
        link = super().__new__(cls, text)
        link.href = href
        return link


class Links(str):
    """A table cell with several links, such as the players of a side."""

    __slots__ = ("parts", "sign")
    parts: Sequence[Link]
    sign: str

    def __new__(cls, parts: Sequence[Link], sign: str = " / ") -> Self:
        links = super().__new__(cls, sign.join(parts))
        links.parts, links.sign = parts, sign
        return links


def as_html(
    title: str,
    blocks: Iterable[Block],
    say: Words,
    *,
    back: Link | None = None,
    kind: str = "",
    with_contents: bool = False,
) -> bytes:
    """Return a whole page. A first heading that repeats the title is left out.

    `back` is a link above the title. `kind` becomes the class of the page's `main`, and marks which
    question wrote the page. `with_contents` adds links to the headings.
    """
    named = _with_kinds(blocks)
    first = next((at for at, (name, _) in enumerate(named) if name != "Remarks"), 0)
    if named[first : first + 1] == [("Heading", (title,))]:
        del named[first]
    template = templates("elocuente.render").get_template("page.html")
    credit, language = say(_CREDIT, version=__version__), say.language
    page = template.render(
        title=title,
        blocks=named,
        back=back,
        language=language,
        credit=credit,
        page_kind=kind,
        with_contents=with_contents,
    )
    return _printable_lines(page).encode(errors="replace")


def as_fragment(blocks: Iterable[Block], say: Words) -> str:
    """Return HTML for a notebook, which has its own styles and cannot show a long table."""
    template = templates("elocuente.render").get_template("fragment.html")
    shown = _with_kinds(part for block in blocks for part in _for_notebook(block, say))
    page = template.render(blocks=shown, language=say.language, with_contents=False)
    return _printable_lines(page)


def _for_notebook(block: Block, say: Words) -> list[Block]:
    if isinstance(block, Chart):  # A chart needs the page's styles for its lines and colours.
        return [Paragraph(block.sketch)] if block.sketch else []
    if not isinstance(block, Table) or len(block.rows) <= _MOST_NOTEBOOK_ROWS:
        return [block]
    count = say(
        "The first {shown} rows of {total}.", shown=_MOST_NOTEBOOK_ROWS, total=len(block.rows)
    )
    return [block._replace(rows=block.rows[:_MOST_NOTEBOOK_ROWS]), Paragraph(count)]


def _with_kinds(blocks: Iterable[Block]) -> list[tuple[str, Block]]:
    return [(type(block).__name__, block) for block in blocks]


def _printable_lines(page: str) -> str:
    return "\n".join(map(printable, page.split("\n")))


def page_mark(kind: str) -> str:
    return f'<main class="{kind}">'


def is_own_page(path: Path, marks: Iterable[str]) -> bool:
    """Return whether a page has our credit, in any language and version, and one of `marks`."""
    with path.open(encoding="utf-8", errors="replace") as file:
        page = file.read(_LARGEST_PAGE)
    credits = (Words(each)(_CREDIT, version="\n").partition("\n")[0] for each in LANGUAGES)
    is_marked = any(mark in page for mark in marks)
    return is_marked and any(f"<footer>{credit}" in page for credit in credits)


@cache
def templates(package: str) -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader(package),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.tests["link"] = lambda cell: isinstance(cell, Link)
    environment.tests["links"] = lambda cell: isinstance(cell, Links)
    return environment
