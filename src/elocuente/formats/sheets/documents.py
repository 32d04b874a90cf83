"""The tables in a saved page, in Markdown or in JSON, as rows for the readers of sheets."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from elocuente.formats import texts
from elocuente.formats.files.sources import MEGABYTE, check_size
from elocuente.formats.files.workbooks import CellCount
from elocuente.formats.sheets.cells import ProseCells, Row, as_cell, heading
from elocuente.formats.sheets.columns import Shape, shape_of

LARGEST_MARKDOWN = 2 * MEGABYTE
_MOST_KEYS, _DEEPEST, _MOST_TABLES = 200, 3, 50
_RULE = re.compile(r"^ {0,3}(?=[^\n|]{0,200}\|)[| \t]*+:?-[-:| \t]*+$", re.MULTILINE)


def is_markdown(head: str) -> bool:
    return "|" in head and _RULE.search(head) is not None


def is_json(head: str) -> bool:
    return re.match(r'\s*(\[\s*)?\{\s*"', head) is not None


def markdown_tables(text: str) -> list[list[Row]]:
    """Return each table's rows, after a line of prose above it that may give its round or day.

    Of several lines of prose, the last with a digit is taken, or else the last of all.
    """
    from markdown_it import MarkdownIt

    check_size(len(text), LARGEST_MARKDOWN)
    tables: list[list[Row]] = []
    above: list[Row] = []
    cells: list[str] | None = None
    for token in MarkdownIt("commonmark").enable("table").parse(text):
        line = token.map[0] + 1 if token.map else 0
        if token.type == "table_open":
            tables.append(above)
            above = []
        elif token.type == "tr_open":
            tables[-1].append(Row(line, cells := []))
        elif token.type == "table_close":
            cells = None
        elif token.type == "inline":
            parts = (
                child.content
                for child in token.children or ()
                if child.type in ("text", "code_inline")
            )
            words = " ".join("".join(parts).split())
            if cells is not None:
                cells.append(words)
            elif not above or _has_digits(words) or not _has_digits(above[0].text):
                above = [Row(line, ProseCells([words]))]
    return [[row for row in table if any(row.cells)] for table in tables]


def _has_digits(text: str) -> bool:
    return any(map(str.isdigit, text))


def json_tables(text: str) -> list[list[Row]]:
    """Return a table for each list of records. A row's line is its record's place in the list."""
    CellCount().add(text.count("{") + text.count("["))  # Parsing takes 100 bytes for each.
    try:
        # JSON Lines has a record on each line, and no brackets or commas around them.
        is_lines = re.match(r"\s*\{[^\n]*\}[ \t]*\n\s*\{", text) is not None
        lines = filter(str.strip, text.split("\n"))
        content = [*map(json.loads, lines)] if is_lines else json.loads(text)
    except (ValueError, RecursionError) as error:
        line = None if is_lines else getattr(error, "lineno", None)
        raise texts.json_damaged().at("file", line=line) from None
    count = CellCount()
    return [_as_rows(records, count) for records in _record_lists(content, _DEEPEST)]


def _record_lists(content: object, depth: int) -> Iterator[Sequence[Mapping[str, Any]]]:
    """Yield the lists of records in parsed JSON, looking into objects down to that depth."""
    items = [*content.values()] if isinstance(content, dict) else content
    if not isinstance(items, list) or not items:
        return
    if all(isinstance(each, dict) for each in items) and (items is content or items[1:]):
        yield items
        # A record may be a round with a list of games, which inherit the round's other fields.
        inner = (
            (each, value) for each in items for value in each.values() if isinstance(value, list)
        )
        if games := [
            parent | game
            for parent, value in inner
            for game in value
            if isinstance(game, dict) and len(parent) < 10
        ]:
            yield games
    if isinstance(content, dict) and depth:
        yield from (records for each in items for records in _record_lists(each, depth - 1))


def _as_rows(records: Sequence[Mapping[str, Any]], count: CellCount) -> list[Row]:
    flat = [dict(_fields(record)) for record in records]
    keys = list(islice(dict.fromkeys(key for record in flat for key in record), _MOST_KEYS))
    count.add(len(keys) * len(flat))
    rows = (Row(n, [record.get(key, "") for key in keys]) for n, record in enumerate(flat, start=1))
    return [row for row in (Row(0, keys), *rows) if any(row.cells)]


def _fields(record: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Yield a record's fields: `{"score": {"home": 1}}` has `score.home`. None deeper is read."""
    for key, value in record.items():
        inner = (
            {f"{key}.{k}": v for k, v in value.items()} if isinstance(value, dict) else {key: value}
        )
        yield from (
            (name, text) for name, item in inner.items() if (text := _as_text(item)) is not None
        )


def _as_text(value: object) -> str | None:
    """Return a value as a cell, or None. A list may be a side's names, a score or some sets."""
    if not isinstance(value, list) or all(isinstance(each, str) for each in value):
        return None if isinstance(value, dict) else as_cell(value)
    sets = value if all(isinstance(each, list) for each in value) else [value]
    is_score = all(len(each) == 2 and all(type(n) is int for n in each) for each in sets)
    return " ".join(f"{ours}-{theirs}" for ours, theirs in sets) if is_score else None


def joined_tables(tables: Iterable[Sequence[Row]]) -> list[list[Row]]:
    """Join the tables that share a header, as the tables of an event's rounds do."""
    groups: dict[object, list[Row]] = {}
    key: object = None
    for table in tables:
        if first := next((row for row in table if not isinstance(row.cells, ProseCells)), None):
            is_header = not {Shape.NUMBER, Shape.SCORE} & {*map(shape_of, first.cells)}
            width = max(len(row.cells) for row in table)
            if is_header or not groups or width != max(len(row.cells) for row in groups[key][:9]):
                key = (
                    tuple(re.sub(r"\d", "", heading(cell)) for cell in first.cells)
                    if is_header
                    else width
                )
            groups.setdefault(key, []).extend(table)
    return list(islice(groups.values(), _MOST_TABLES))
