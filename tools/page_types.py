"""Writes the page's types from the Python ones: `python tools/page_types.py`."""

import dataclasses
import json
import types
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from elocuente.questions import COMMANDS
from elocuente.render.document import Block, Table
from elocuente.web.bridge import HANDLERS, handler
from elocuente.web.bridge.protocol import Download, Problem, Request

TARGET = Path(__file__).resolve().parent.parent / "page" / "engine" / "types.ts"
_SIMPLE = {str: "string", int: "number", bool: "boolean", type(None): "null", Any: "unknown"}


def typescript() -> str:
    declared: dict[str, str] = {}
    lines = []
    for question in sorted({*COMMANDS, *HANDLERS}):
        reply = get_type_hints(handler(question))["return"]
        answer, *_ = get_args(reply) or [reply]  # Any other member is its download.
        lines.append(f"  {question}: {_type_name(answer, declared)};\n")
    for each in (Request, Problem, Download):
        _type_name(each, declared)
    return "\n".join(
        [
            "// Written by tools/page_types.py from the Python types. Do not edit it.\n",
            *declared.values(),
            f"export type Block = {_type_name(Block, declared)};\n",
            f"export interface Replies {{\n{''.join(lines)}}}\n",
        ]
    )


def _type_name(kind: Any, declared: dict[str, str]) -> str:
    """Return the type as TypeScript writes it, and declare any class that it needs."""
    origin, args = get_origin(kind), get_args(kind)
    if origin in (Union, types.UnionType):
        return " | ".join(_type_name(each, declared) for each in args)
    if origin is Annotated:  # A record's fields have their columns' keys.
        return f"Readonly<Partial<Record<{' | '.join(map(json.dumps, args[1]))}, string>>>"
    if origin is Mapping:
        return f"Readonly<Partial<Record<string, {_type_name(args[1], declared)}>>>"
    if origin is Sequence:
        return f"ReadonlyArray<{_type_name(args[0], declared)}>"
    if origin is tuple:
        return f"readonly [{', '.join(_type_name(each, declared) for each in args)}]"
    if kind in _SIMPLE:
        return _SIMPLE[kind]
    if kind.__name__ not in declared:
        fields = "".join(f"  readonly {each};\n" for each in _fields(kind, declared))
        declared[kind.__name__] = f"export interface {kind.__name__} {{\n{fields}}}\n"
    return kind.__name__


def _fields(kind: Any, declared: dict[str, str]) -> list[str]:
    hints = get_type_hints(kind, include_extras=True)
    optional = getattr(kind, "__optional_keys__", ())
    if dataclasses.is_dataclass(kind):  # The worker adds a request's language, day and files.
        hints = {key: hints[key] for key in hints if key not in ("lang", "today", "uploads")}
        optional = hints.keys() - {"question", "args"}
    bare = get_type_hints(kind)
    fields = [
        f"{key}?: {_type_name(bare[key], declared)}"
        if key in optional
        else f"{key}: {_type_name(each, declared)}"
        for key, each in hints.items()
    ]
    # The bridge adds these keys to the blocks that it sends.
    if kind in get_args(Block):
        fields.append(f'kind: "{kind.__name__}"')
    if kind is Table:
        fields += ["players?: readonly string[]", "nameColumn?: number"]
    return fields


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8")
