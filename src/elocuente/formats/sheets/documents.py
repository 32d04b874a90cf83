"""The tables in a page, in Markdown or in JSON, as rows for the readers of sheets."""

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
    """Each comes after the line of prose above it, which may give its round or its day."""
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
            parts = (e.content for e in token.children or () if e.type in ("text", "code_inline"))
            words = " ".join("".join(parts).split())
            if cells is not None:
                cells.append(words)
            elif (
                not above
                or any(map(str.isdigit, words))
                or not any(map(str.isdigit, above[0].text))
            ):
                above = [Row(line, ProseCells([words]))]
    return [[row for row in table if any(row.cells)] for table in tables]


def json_tables(text: str) -> list[list[Row]]:
    """A row's line is its record's place in its list."""
    try:
        # Records that are one to a line are a list that lacks its brackets and commas.
        is_lines = re.match(r"\s*\{[^\n]*\}[ \t]*\n\s*\{", text) is not None
        lines = filter(str.strip, text.split("\n"))
        content = [*map(json.loads, lines)] if is_lines else json.loads(text)
    except (ValueError, RecursionError) as error:
        line = None if is_lines else getattr(error, "lineno", None)
        raise texts.json_damaged().at("file", line=line) from None
    count = CellCount()
    return [_as_rows(each, count) for each in _record_lists(content, _DEEPEST)]


def _record_lists(content: object, depth: int) -> Iterator[Sequence[Mapping[str, Any]]]:
    items = [*content.values()] if isinstance(content, dict) else content
    if not isinstance(items, list) or not items:
        return
    if all(isinstance(each, dict) for each in items) and (items is content or items[1:]):
        yield items
        # A record may be of a round, whose games then take its other fields.
        inner = (
            (each, value) for each in items for value in each.values() if isinstance(value, list)
        )
        if games := [
            outer | e
            for outer, value in inner
            for e in value
            if isinstance(e, dict) and len(outer) < 10
        ]:
            yield games
    if isinstance(content, dict) and depth:
        yield from (found for each in items for found in _record_lists(each, depth - 1))


def _as_rows(records: Sequence[Mapping[str, Any]], count: CellCount) -> list[Row]:
    flat = [dict(_fields(each)) for each in records]
    keys = list(islice(dict.fromkeys(key for each in flat for key in each), _MOST_KEYS))
    count.add(len(keys) * len(flat))
    rows = (Row(n, [each.get(key, "") for key in keys]) for n, each in enumerate(flat, start=1))
    return [row for row in (Row(0, keys), *rows) if any(row.cells)]


def _fields(record: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """`{"score": {"home": 1}}` has the field `score.home`. Anything deeper is left out."""
    for key, value in record.items():
        inner = (
            {f"{key}.{k}": v for k, v in value.items()} if isinstance(value, dict) else {key: value}
        )
        yield from (
            (name, text) for name, each in inner.items() if (text := _as_text(each)) is not None
        )


def _as_text(value: object) -> str | None:
    """A list is a side's names, a score or some sets."""
    if not isinstance(value, list) or all(isinstance(each, str) for each in value):
        return None if isinstance(value, dict) else as_cell(value)
    sets = value if all(isinstance(each, list) for each in value) else [value]
    is_score = all(len(each) == 2 and all(type(n) is int for n in each) for each in sets)
    return " ".join(f"{ours}-{theirs}" for ours, theirs in sets) if is_score else None


def joined_tables(tables: Iterable[Sequence[Row]]) -> list[list[Row]]:
    """Join the tables that have one header, as those of an event's rounds do."""
    groups: dict[object, list[Row]] = {}
    key: object = None
    for table in tables:
        if first := next((row for row in table if not isinstance(row.cells, ProseCells)), None):
            is_header = not {Shape.NUMBER, Shape.SCORE} & {*map(shape_of, first.cells)}
            width = max(len(row.cells) for row in table)
            if is_header or not groups or width != max(len(row.cells) for row in groups[key][:9]):
                key = (
                    tuple(re.sub(r"\d", "", heading(e)) for e in first.cells)
                    if is_header
                    else width
                )
            groups.setdefault(key, []).extend(table)
    return list(islice(groups.values(), _MOST_TABLES))
