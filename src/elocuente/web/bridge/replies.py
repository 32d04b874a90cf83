"""What the page is told: blocks to draw, or a file to save."""

import base64
import re
from collections.abc import Sequence
from typing import Any, TypeVar

from elocuente.core.text import folded
from elocuente.questions.answers import Answer
from elocuente.questions.question import Question
from elocuente.render.document import Block, Table, unfolded
from elocuente.render.json_data import as_data, error_data
from elocuente.render.language import Words
from elocuente.render.text import as_text
from elocuente.web.bridge.front import Download
from elocuente.web.bridge.requests import FormError, Request

Reply = dict[str, Any]

_Result = TypeVar("_Result", bound=Answer)
_LONGEST_FILE_NAME = 60


def shown(blocks: Sequence[Block], copied: Sequence[Block] | None = None) -> Reply:
    """`copied` is for a screen whose text to copy differs from what it draws."""
    return {
        "blocks": list(map(_drawn, blocks)),
        "text": as_text(unfolded(copied or blocks), width=10_000),
    }


def answered(result: Answer, blocks: Sequence[Block], say: Words) -> Reply:
    """`answer` is the command's own JSON."""
    return {"answer": as_data(result, say), **shown(blocks)}


def form_error(trouble: FormError, say: Words) -> Reply:
    return {"error": error_data(trouble.cause, say)["error"] | dict(trouble.place)}


def with_players(reply: Reply, keys: Sequence[str], column: int, place: int = 0) -> Reply:
    """For a table whose layout cannot name its players' keys, since only the page has them."""
    tables = [each for each in reply["blocks"] if each["kind"] == Table.__name__]
    tables[place] |= {"players": list(keys), "nameColumn": column}
    return reply


def exported(question: Question[_Result], result: _Result, title: str, request: Request) -> Reply:
    assert question.exports
    assert request.download
    say = Words(request.language, Download())
    return saved(question.exports.content(result, request.download, say), title, request)


def saved(content: bytes, title: str, request: Request) -> Reply:
    stem = re.sub(r"\W+", "-", folded(title))[:_LONGEST_FILE_NAME].strip("-")
    return {"file": base64.b64encode(content).decode(), "name": f"{stem}.{request.download}"}


def _drawn(block: Block) -> Reply:
    drawn = {"kind": type(block).__name__, **_plain(block)}
    if isinstance(block, Table) and block.name_column is not None:
        drawn |= {"players": block.player_keys, "nameColumn": block.name_column}
    return drawn


def _plain(value: Any) -> Any:
    """Named tuples as mappings."""
    if hasattr(value, "_asdict"):
        return {key: _plain(each) for key, each in value._asdict().items()}
    return [_plain(each) for each in value] if isinstance(value, list | tuple) else value
