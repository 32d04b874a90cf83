"""The one call that the page makes to this package: a request in, and JSON out."""

import base64
import io
import json
import traceback
from collections.abc import Sequence
from typing import Any

from elocuente.core.reasons import InputError, located
from elocuente.formats.files.sources import MEGABYTE
from elocuente.questions import COMMANDS, load_question
from elocuente.questions.question import Question
from elocuente.render.json_data import as_data, error_data
from elocuente.render.language import Front, Words
from elocuente.render.text import as_text
from elocuente.web import texts
from elocuente.web.calculators import CALCULATORS

LARGEST_FILE = 50 * MEGABYTE  # A phone has to hold it in memory, more than once.

# Each is loaded only when it is first missed, together with the packages listed for it.
LIBRARIES = {
    "openpyxl": ("openpyxl", "et_xmlfile", "defusedxml"),
    "defusedxml": ("defusedxml",),
    "xlrd": ("xlrd",),
    "chardet": ("chardet",),
    "jinja2": ("jinja2", "markupsafe"),
}

UploadedFile = tuple[str, bytes | memoryview | None]


class Fields(Front):
    """Texts name the fields of the question's screen, and other questions by their screens."""

    def __init__(self, question: Question[Any]) -> None:
        self.options = question.by_keyword

    def option(self, keyword: str, value: str, say: Words) -> str | None:
        found = self.options.get(keyword)
        if found is None or not found.label:
            return None
        label = say('"{name}"', name=say(found.label))
        return f"{label}: {say(found.choices[value])}" if value in found.choices else label

    def question(self, function: str, say: Words) -> str:
        screens = (each for each in CALCULATORS if function in each.questions)
        if screen := next(screens, None):
            return say('"{name}"', name=say(screen.label))
        return f"`elo {COMMANDS[function]}`"


def answer(request_json: str, files: Sequence[UploadedFile] = ()) -> str:
    """`answer` in the reply is the command's own JSON, and `blocks` is how to show it."""
    request = json.loads(request_json)
    say = Words(request["lang"])
    try:
        asked = request["question"]  # "read" only fills in the form of a tournament.
        question = load_question("tournament" if asked == "read" else asked)
        say.front = Fields(question)
        reply = _reply(question, request, [_opened(*each) for each in files], say)
    except InputError as error:
        row = error.line if "rows" in request else None
        if row:
            error.line, error.sequel = None, ()  # The page marks the row itself, one at a time.
        reply = error_data(error, say)
        reply["error"]["line"] = row or error.line
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name in LIBRARIES:
            return json.dumps({"needs": error.name})
        # A fault of ours, or no memory left. The engine must still answer the next question.
        traceback.print_exc()
        reply = error_data(texts.page_fault(cause=type(error).__name__), say)
    return json.dumps(reply)


def _opened(name: str, content: bytes | memoryview | None) -> io.BytesIO:
    with located(file=name):
        if not isinstance(content, bytes | memoryview):
            raise texts.file_changed().at("file")
        if len(content) > LARGEST_FILE:
            raise texts.file_too_large_for_page(megabytes=LARGEST_FILE // MEGABYTE).at("file")
    file = io.BytesIO(content)
    file.name = name or None
    return file


def _reply(
    question: Question[Any], request: dict[str, Any], files: list[io.BytesIO], say: Words
) -> dict[str, Any]:
    args = {name: value for name, value in request["args"].items() if value != ""}
    if request["question"] == "read":
        from elocuente.web.form_filling import fill_form

        return fill_form(files, args, say)
    if "\n" in args.get("games", ""):
        files = [io.BytesIO(args.pop("games").encode(errors="replace"))]  # It may be a whole page.
    if files:
        args["source"] = files[0] if len(files) == 1 else files
    if "rows" in request:
        args["games"] = request["rows"]
    result = question.function(**args)
    if question.exports and (kind := request.get("download")):
        return {"file": base64.b64encode(question.exports.content(result, kind, say)).decode()}
    blocks = question.blocks(result, say, illustrated=True)
    return {
        "answer": as_data(result, say),
        "blocks": [{"kind": type(block).__name__, **_plain(block)} for block in blocks],
        "text": as_text(blocks, width=10_000),
    }


def _plain(value: Any) -> Any:
    """Named tuples as mappings."""
    if hasattr(value, "_asdict"):
        return {key: _plain(each) for key, each in value._asdict().items()}
    return [_plain(each) for each in value] if isinstance(value, list | tuple) else value
