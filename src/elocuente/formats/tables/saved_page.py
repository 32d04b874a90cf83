"""The rows of a saved web page: those of its tables, and one for each line of its prose.

The page is streamed through the standard library's parser. docs/figures.md has the reason.
"""

import re
from collections.abc import Iterator, Mapping
from html import unescape
from html.parser import HTMLParser
from itertools import pairwise
from typing import NamedTuple

from elocuente.core.reasons import InputError
from elocuente.formats import texts
from elocuente.formats.files.workbooks import CellCount
from elocuente.formats.sheets.cells import ProseCells, Row

_START = re.compile(r"<(?:!doctype html|html|table|body)[\s>]", re.IGNORECASE)
_WEB_ARCHIVE = re.compile(r"^Content-Type: multipart/related", re.IGNORECASE | re.MULTILINE)
_HEADINGS = frozenset(("h1", "h2", "h3", "h4", "h5", "h6", "caption"))
_BLOCKS = _HEADINGS | {"p", "div", "li", "section"}
_UNSEEN = frozenset(("script", "style", "select"))
_WITHOUT_END = frozenset(("br", "img", "input", "hr", "wbr"))
_NESTING_TABLE = "CRs1"  # chess-results sets a colour beside a name with a table in the cell
_WIDEST_SPAN, _DEEPEST_MARK, _MOST_MARKS = 50, 8, 40

_Attributes = list[tuple[str, str | None]]


class _MarkedCell(str):
    marks: Mapping[str, str]


def marks_of(cell: str) -> Mapping[str, str]:
    """Return the text of the elements in a cell, by class and by tag. An image gives its `alt`."""
    return cell.marks if isinstance(cell, _MarkedCell) else {}


def marked_white(cell: str, white: str, black: str) -> bool | None:
    """Tell whether a cell has a site's class for White or for Black, or None if it has neither."""
    marks = marks_of(cell)
    return white in marks if white in marks or black in marks else None


class SavedPage(NamedTuple):
    rows: list[Row]
    title: str
    cut_at: int | None  # the page's last line, if it stops inside a table
    starts: list[int]  # the index in `rows` of each table's first row

    def tables(self) -> Iterator[list[Row]]:
        """Yield each table with the line of prose above it, which may give its round or its day."""
        for start, end in pairwise([*(self.starts or [0]), len(self.rows)]):
            above = [
                row
                for row in self.rows[max(start - 1, 0) : start]
                if isinstance(row.cells, ProseCells)
            ]
            table = self.rows[start:end]
            while table and isinstance(table[-1].cells, ProseCells):
                table.pop()
            yield above + table


def is_saved_page(text: str) -> bool:
    return _START.search(text) is not None or _is_web_archive(text)


def read_page(text: str) -> SavedPage:
    CellCount().add(text.count("<td") + text.count("<TD"))  # so that a refusal does not wait
    parser = _PageParser()
    try:
        # The parser is never closed: that would only retry an unfinished tag, in quadratic time.
        parser.feed(_html_of(text))
    except InputError:
        raise
    # the parser's answers to `<![bad` and `&#99…9;`
    except (AssertionError, LookupError, ValueError):
        raise texts.file_damaged().at("file") from None
    return parser.page()


def without_tags(text: str) -> str:
    """Return a page's text line for line, which a table that is drawn in characters needs."""
    page = _html_of(text)
    page = page if "<pre" in page.lower() else re.sub(r"(?i)<br\b", "\n<br", page)
    cells_apart = re.sub(r"(?i)<(?:t[dr]|br)\b", r" \g<0>", page)
    return unescape(re.sub(r"<[^<>\n]*>", "", cells_apart))


def _is_web_archive(text: str) -> bool:
    return _WEB_ARCHIVE.search(text[:2000]) is not None


def _html_of(text: str) -> str:
    """Return a page's HTML, unpacking it from MHTML, which is how phones save a page."""
    if not _is_web_archive(text):
        return text
    from email import message_from_bytes

    for part in message_from_bytes(text.encode()).walk():
        content = part.get_payload(decode=True)
        if part.get_content_type() == "text/html" and isinstance(content, bytes):
            return content.decode(part.get_content_charset("utf-8"), errors="replace")
    return ""


class _OpenCell:
    def __init__(self) -> None:
        self.pieces: list[str] = []
        self._open: list[tuple[str, int, list[str]]] = []  # a tag, where its text starts, its marks
        self._spans: dict[str, slice] = {}
        self._alt = ""

    def start(self, tag: str, attrs: _Attributes) -> None:
        if tag == "img":
            self._alt = dict(attrs).get("alt") or ""
        elif tag not in _WITHOUT_END and len(self._open) < _DEEPEST_MARK:
            self._open.append((tag, len(self.pieces), [tag, *_classes(attrs)]))

    def end(self, tag: str) -> None:
        if self._open and self._open[-1][0] == tag:
            _, start, marks = self._open.pop()
            for mark in marks[: _MOST_MARKS - len(self._spans)]:
                self._spans.setdefault(mark, slice(start, len(self.pieces)))

    def text(self) -> str:
        if not (self._spans or self._alt):
            return _spaced(self.pieces)
        cell = _MarkedCell(_spaced(self.pieces))
        cell.marks = {"img": self._alt} | {
            mark: _spaced(self.pieces[span]) for mark, span in self._spans.items()
        }
        return cell


class _PageParser(HTMLParser):
    """A parser of a page's rows. Pages nest tables for layout, so a new row ends the row before."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[Row] = []
        self._cells: list[str] | None = None  # None outside a table's row
        self._cell = _OpenCell()  # or the line of prose
        self._span, self._line = 0, 1
        self._starts: list[int] = []
        self._is_new_table = True
        self._title: list[str] = []
        self._unseen = ""
        self._tables = self._nesting = 0
        self._count = CellCount()

    def page(self) -> SavedPage:
        cut_at = self.getpos()[0] if self._tables else None
        if cut_at is None:
            self._end_row()
        return SavedPage(self._rows, _spaced(self._title), cut_at, self._starts)

    def handle_starttag(self, tag: str, attrs: _Attributes) -> None:
        if tag == "table":
            self._tables += 1
            self._is_new_table = True
            self._nesting += bool(self._nesting) or _NESTING_TABLE in _classes(attrs)
        if tag in _UNSEEN or tag == "title":
            self._unseen = tag
        elif self._nesting > 1:
            self._inside_cell(tag, attrs)
        elif tag == "tr" or tag in _HEADINGS or (tag in _BLOCKS and self._cells is None):
            self._end_row()
            self._cells = [] if tag == "tr" else None
            if tag == "tr" and self._is_new_table:
                self._starts.append(len(self._rows))
                self._is_new_table = False
            self._cell.start(tag, attrs)
        elif tag in ("td", "th"):
            self._start_cell(attrs)
        else:
            self._inside_cell(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        nested = self._nesting > 1
        if tag == "table":
            self._tables, self._nesting = max(self._tables - 1, 0), max(self._nesting - 1, 0)
        elif tag in ("body", "html"):
            self._tables = 0
        self._cell.end(tag)
        if tag == self._unseen:
            self._unseen = ""
        elif not nested and (tag in ("tr", "table") or (tag in _BLOCKS and self._cells is None)):
            self._end_row()

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self._cell.pieces.append(data)
        elif self._unseen == "title":
            self._title.append(data)

    def _inside_cell(self, tag: str, attrs: _Attributes) -> None:
        if tag in _BLOCKS or tag in ("br", "td"):
            self._cell.pieces.append(" ")
        self._cell.start(tag, attrs)

    def _start_cell(self, attrs: _Attributes) -> None:
        if self._cells is None:  # as in a browser, a cell needs no <tr>
            self._end_row()
            self._cells = []
        self._end_cell()
        span = re.fullmatch(r"[1-9]\d?", dict(attrs).get("colspan") or "")
        self._span = min(int(span[0]), _WIDEST_SPAN) if span else 1
        self._count.add(self._span)

    def _end_cell(self) -> None:
        if self._cells is not None and self._span:
            self._cells += [self._cell.text(), *[""] * (self._span - 1)]
        self._cell, self._span = _OpenCell(), 0

    def _end_row(self) -> None:
        cells = ProseCells([self._cell.text()]) if self._cells is None else self._cells
        self._end_cell()
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            self._count.add(isinstance(cells, ProseCells))
            self._rows.append(Row(self._line, cells))
        self._cells, self._line = None, self.getpos()[0]


def _classes(attrs: _Attributes) -> list[str]:
    return [each for name, value in attrs if name == "class" and value for each in value.split()]


def _spaced(pieces: list[str]) -> str:
    return " ".join("".join(pieces).split())
