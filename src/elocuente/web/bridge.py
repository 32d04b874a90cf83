"""The one call that the page makes to this package: a request in, and JSON out."""

import base64
import io
import json
import re
import traceback
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from elocuente.core.errors import InputError, located
from elocuente.formats.files.sources import MEGABYTE
from elocuente.render.document import lay_out
from elocuente.render.json_data import as_data, error_data
from elocuente.render.language import Words, words
from elocuente.render.text import as_text

LARGEST_FILE = 50 * MEGABYTE  # A phone has to hold it in memory, more than once.

# Each is loaded only when it is first missed, together with the packages listed for it.
LIBRARIES = {
    "openpyxl": ("openpyxl", "et_xmlfile", "defusedxml"),
    "defusedxml": ("defusedxml",),
    "xlrd": ("xlrd",),
    "chardet": ("chardet",),
    "jinja2": ("jinja2", "markupsafe"),
}
_QUESTIONS = (
    "game tournament period performance k_factor first_rating need norm report ladder glicko"
)
# Texts name a flag or a command only in brackets, as the page has a field for it.
_COMMAND_HINT = re.compile(r" \((?:--|`elo )[^()]*\)")

UploadedFile = tuple[str, bytes | memoryview | None]


def answer(request_json: str, files: Sequence[UploadedFile] = ()) -> str:
    """`answer` in the reply is the command's own JSON, and `blocks` is how to show it."""
    request = json.loads(request_json)
    say = words(request["lang"])
    try:
        reply = _reply(request, [_opened(*each) for each in files], say)
    except InputError as error:
        row = error.line if "rows" in request else None
        if row:
            error.line = None  # The page marks the row itself.
        reply = _without_hints(error_data(error, say))
        reply["error"]["line"] = row or error.line
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name in LIBRARIES:
            return json.dumps({"needs": error.name})
        # A fault of ours, or no memory left. The engine must still answer the next question.
        traceback.print_exc()
        reply = error_data(InputError("page_fault", cause=type(error).__name__), say)
    return json.dumps(reply)


def _opened(name: str, content: bytes | memoryview | None) -> io.BytesIO:
    with located(file=name):
        if not isinstance(content, bytes | memoryview):
            raise InputError("file_changed", field="file")
        if len(content) > LARGEST_FILE:
            raise InputError(
                "file_too_large_for_page", field="file", megabytes=LARGEST_FILE // MEGABYTE
            )
    file = io.BytesIO(content)
    file.name = name or None
    return file


def _reply(request: dict[str, Any], files: list[io.BytesIO], say: Words) -> dict[str, Any]:
    question = request["question"]
    args = {name: value for name, value in request["args"].items() if value != ""}
    if question == "read":
        from elocuente.web.form_filling import fill_form

        return dict(_without_hints(fill_form(files, args, say)))
    if question not in _QUESTIONS.split():
        raise KeyError(question)
    if question == "performance" and "\n" in args.get("games", ""):
        files = [io.BytesIO(args.pop("games").encode(errors="replace"))]  # It may be a whole page.
    if files:
        args["source"] = files[0] if len(files) == 1 else files
    if "rows" in request:
        args["games"] = request["rows"]
    result = getattr(import_module(f"elocuente.questions.{question}.answer"), question)(**args)
    if kind := request.get("download"):
        exports = import_module(f"elocuente.questions.{question}.exports").EXPORTS
        return {"file": base64.b64encode(exports.content(result, kind, say)).decode()}
    blocks = lay_out(result, say, charts=True)
    return {
        "answer": as_data(result, say),
        "blocks": [{"kind": type(block).__name__, **_without_hints(block)} for block in blocks],
        "text": _without_hints(as_text(blocks, width=10_000)),
    }


def _without_hints(value: Any) -> Any:
    """The same, as plain lists and mappings."""
    if isinstance(value, str):
        return _COMMAND_HINT.sub("", value)
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: _without_hints(each) for key, each in value.items()}
    return [_without_hints(each) for each in value] if isinstance(value, list | tuple) else value
