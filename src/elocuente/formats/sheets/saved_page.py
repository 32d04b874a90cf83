"""The rows of a saved web page: those of its tables, and one for each heading or paragraph."""

import re
from html.parser import HTMLParser

from elocuente.core.reasons import InputError
from elocuente.formats import texts
from elocuente.formats.files.workbooks import CellCount
from elocuente.formats.sheets.cells import Row

_START = re.compile(r"<(?:!doctype html|html|table|body)[\s>]", re.IGNORECASE)
_PROSE = frozenset(("h1", "h2", "h3", "h4", "p", "caption"))
_UNSEEN = frozenset(("script", "style", "title", "select"))
_WIDEST_SPAN = 50


def is_saved_page(text: str) -> bool:
    return _START.search(text) is not None


def page_rows(text: str) -> list[Row]:
    parser = _TableParser()
    try:
        # It is never closed: that would only retry an unfinished tag, in quadratic time.
        parser.feed(text)
    except InputError:
        raise
    except (AssertionError, ValueError):  # the parser's answers to `<![bad` and to `&#99…9;`
        raise texts.file_damaged().at("file") from None
    parser.end_row()
    return parser.rows


class _TableParser(HTMLParser):
    """Pages nest tables for layout, so a new row simply ends the one before.

    The exception is a table in a cell of chess-results' own, which holds a colour and a result.
    """

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._cells: list[list[str]] = []
        self._text: list[str] | None = None
        self._line = 0
        self._in_row = self._unseen = False
        self._results_depth = 0
        self._count = CellCount()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _UNSEEN:
            self._unseen = True
        elif tag == "table" and (self._results_depth or ("class", "CRs1") in attrs):
            self._results_depth += 1
        elif self._results_depth > 1 or tag == "br":
            self.handle_data(" ")
        elif tag == "tr" or (tag in _PROSE and (tag != "p" or not self._in_row)):
            self.end_row()
            self._line, self._in_row = self.getpos()[0], tag == "tr"
            if not self._in_row:
                self._start_cell(1)
        elif tag in ("td", "th") and self._in_row:
            span = re.fullmatch(r"\d\d?", dict(attrs).get("colspan") or "")
            self._start_cell(min(int(span[0]), _WIDEST_SPAN) if span else 1)

    def handle_endtag(self, tag: str) -> None:
        if tag in _UNSEEN:
            self._unseen = False
        elif self._results_depth > 1:
            self._results_depth -= tag == "table"
        elif tag in ("tr", "table") or (tag in _PROSE and not self._in_row):
            self._results_depth *= tag != "table"
            self.end_row()

    def handle_data(self, data: str) -> None:
        if self._text is not None and not self._unseen:
            self._text.append(data)

    def _start_cell(self, span: int) -> None:
        self._count.add(span)
        self._text = []
        self._cells += [self._text, *([] for _ in range(span - 1))]

    def end_row(self) -> None:
        cells = [" ".join("".join(parts).split()) for parts in self._cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            self.rows.append(Row(self._line, cells))
        self._cells, self._text, self._in_row = [], None, False
