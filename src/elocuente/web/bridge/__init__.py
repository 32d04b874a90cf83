"""The one call that the page makes to this package: a request in, and JSON out."""

import json
import traceback
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

from elocuente.core.reasons import InputError
from elocuente.render.json_data import error_data
from elocuente.web import texts
from elocuente.web.bridge.replies import Reply, form_error
from elocuente.web.bridge.requests import FormError, Request, UploadedFile, cures_of

# Each is loaded only when it is first missed, together with the packages listed for it.
LIBRARIES = {
    "openpyxl": ("openpyxl", "et_xmlfile", "defusedxml"),
    "defusedxml": ("defusedxml",),
    "xlrd": ("xlrd",),
    "chardet": ("chardet",),
    "jinja2": ("jinja2", "markupsafe"),
}

# Anything else is one of the package's questions, with its own arguments and layout.
# They are imported as they are asked for, since a first visit has to compile each module.
_HANDLERS = {
    "performance": "calculators.performance",
    "first_rating": "calculators.first_rating",
    "norm": "calculators.norm",
    "glicko": "online.answer",
    "report": "event.views.standings",
    "event_checks": "event.views.checks",
    "event_norms": "event.views.norms",
    "event_prizes": "event.views.prizes",
    "event_counts": "event.views.counts",
    "ladder": "club.views.standings",
    "club_news": "club.views.news",
    "club_players": "club.views.players",
    "club_settings": "club.keeping.in_files",
    "club_sheets": "club.keeping.players_sheets",
    "import": "importing.answer",
    "my_season": "mine.season.answer",
    "my_standing": "mine.season.standing",
    "my_k": "mine.season.k",
    "my_tournament": "mine.tournament.answer",
    "my_need": "mine.aims.need",
    "my_norm": "mine.aims.norm",
    "my_squad": "mine.squad.answer",
    "my_record": "mine.squad.record",
}


def answer(request_json: str, uploads: Sequence[UploadedFile] = ()) -> str:
    request = Request.of(json.loads(request_json), uploads)
    try:
        reply = _handler(request.question)(request)
    except InputError as error:
        reply = error_data(error, request.say)
        reply["error"]["field"] = field = request.field_for(error)
        if error.choices and [field] == cures_of(error)[:1]:
            # A screen for a file asks beside it, since its options are folded away.
            place = "file" if uploads and request.question != "import" else field
            reply["error"] |= {"field": place, "option": field, "choices": error.choices}
    except FormError as trouble:
        reply = form_error(trouble, request.say)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and (name := _archive_with(error.name or "")):
            return json.dumps({"needs": name})
        # A fault of ours, or no memory left. The engine must still answer the next question.
        traceback.print_exc()
        reply = error_data(texts.page_fault(cause=type(error).__name__), request.say)
    return json.dumps(reply)


def _handler(question: str) -> Callable[[Request], Reply]:
    module, _, name = _HANDLERS.get(question, "calculators.answer").rpartition(".")
    handler: Callable[[Request], Reply] = getattr(import_module(f"{__name__}.{module}"), name)
    return handler


def _archive_with(module: str) -> str | None:
    """After a warm start, this package's own files are not there until one is missed."""
    root = module.partition(".")[0]
    is_own = root == "elocuente" and not Path(__file__).exists()
    return root if is_own or module in LIBRARIES else None
