"""Results as the page's replies: blocks to draw, a file to save, or a problem at its field."""

import base64
import re
from collections.abc import Sequence
from typing import Any, TypeVar, cast, get_args

from elocuente.core.reasons import InputError
from elocuente.core.text import folded
from elocuente.questions.answers import Answer
from elocuente.render.document import Block, Table, unfolded
from elocuente.render.json_data import as_data, error_data
from elocuente.render.language import Words
from elocuente.render.saving.exports import Exports
from elocuente.render.text import as_text
from elocuente.render.wording import word_note
from elocuente.web.bridge.front import SavedFileFront
from elocuente.web.bridge.protocol import AnswerReply, Download, Problem, Request

_Result = TypeVar("_Result", bound=Answer)
_Row = TypeVar("_Row")
_LONGEST_FILE_NAME = 60


def blocks_reply(blocks: Sequence[Block], copied: Sequence[Block] | None = None) -> AnswerReply:
    """Return blocks to draw, with their text to copy, or that of `copied` if it is given."""
    return {"blocks": blocks, "text": as_text(unfolded(copied or blocks), width=10_000)}


def answer_reply(result: Answer, blocks: Sequence[Block], say: Words) -> AnswerReply:
    return {**blocks_reply(blocks), "answer": as_data(result, say)}


def export_reply(
    exports: Exports[_Result] | None, result: _Result, title: str, request: Request
) -> Download:
    assert exports
    say = Words(request.lang, SavedFileFront())
    return download_reply(exports.content(result, request.download or "", say), title, request)


def download_reply(content: bytes, title: str, request: Request) -> Download:
    stem = re.sub(r"\W+", "-", folded(title))[:_LONGEST_FILE_NAME].strip("-")
    return {"file": base64.b64encode(content).decode(), "name": f"{stem}.{request.download}"}


def in_order(rows: Sequence[_Row], request: Request) -> tuple[_Row, ...]:
    """Return the rows as the user has sorted the table that shows them."""
    return (
        tuple(rows[at] for at in request.order) if len(request.order) == len(rows) else tuple(rows)
    )


def problem(error: InputError, request: Request) -> Problem:
    """Return an error at the field where the page should show it.

    An error in a file belongs to the option that cures it, or else to the file.
    """
    reply = error_data(error, request.say)["error"]
    named_options = re.findall(r"\{@(\w+)", str(error.template))
    is_typed = error.field in request.args or error.field == "date" == next(
        iter(named_options), None
    )
    if request.uploads and not error.ids and (error.line or not is_typed):
        named = [*named_options, *([] if error.line else [error.field])]
        reply["field"] = next((each for each in named if each in request.fields.labelled), "file")
    if error.choices and [reply["field"]] == named_options[:1]:
        # A screen for a file asks beside the file, since its options are folded away.
        place = "file" if request.uploads and request.question != "import" else reply["field"]
        reply |= {"field": place, "option": reply["field"], "choices": error.choices}
    errors = [error, *(each for each in error.sequel if isinstance(each, InputError))]
    if buttons := [
        (word_note(cure.label, request.say), cure.option, cure.value)
        for trouble in errors
        for cure in trouble.cures
    ]:
        reply["cures"] = buttons
    if request.uploads and (buttons or reply["field"] in ("columns", "sheet")):
        reply["field"] = "file"
    return cast(Problem, reply | error.ids)


def as_json_data(value: Any) -> Any:
    """Turn named tuples into mappings, at any depth. A block also gets its `kind`."""
    if isinstance(value, dict):
        return {key: as_json_data(each) for key, each in value.items()}
    if not hasattr(value, "_asdict"):
        return [as_json_data(each) for each in value] if isinstance(value, list | tuple) else value
    mapping = as_json_data(value._asdict())
    if type(value) in get_args(Block):
        mapping["kind"] = type(value).__name__
    if isinstance(value, Table) and value.name_column is not None:
        mapping |= {"players": value.player_keys, "nameColumn": value.name_column}
    return mapping
