"""The one call that the page makes to this package: a request in, and JSON out."""

import json
import traceback
from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from elocuente.core.reasons import InputError
from elocuente.questions.options import with_spanish_dates
from elocuente.records.schema import check_keys
from elocuente.web.bridge.front import page_fault
from elocuente.web.bridge.protocol import Request, Upload
from elocuente.web.bridge.replies import as_json_data, problem

# The page loads each library, with the packages listed for it, when its import first fails.
LIBRARIES = {
    "openpyxl": ("openpyxl", "et_xmlfile", "defusedxml"),
    "defusedxml": ("defusedxml",),
    "xlrd": ("xlrd",),
    "chardet": ("chardet",),
    "markdown_it": ("markdown_it", "mdurl"),
    "jinja2": ("jinja2", "markupsafe"),
}

# A request that is not listed here names one of the package's questions.
# Handlers are imported on demand, since a first visit has to compile each module.
HANDLERS = {
    "glicko": "calculators.online",
    "norm": "calculators.norm",
    "report": "event.standings",
    "event_checks": "event.checks",
    "event_norms": "event.norms",
    "event_prizes": "event.prizes",
    "event_counts": "event.counts",
    "club_standings": "club.standings",
    "club_news": "club.news",
    "club_sheet": "club.sheet",
    "club_members": "club.members",
    "club_results": "club.results",
    "club_record": "club.record",
    "club_join": "club.join",
    "club_member": "club.member",
    "club_pairings": "club.pairings",
    "club_import": "club.imported",
    "sheet": "sheets.first_rows",
    "import": "mine.imported",
    "my_season": "mine.overview",
    "my_standing": "mine.standing",
    "my_tournament": "mine.tournament",
    "my_need": "mine.need",
    "my_norm": "mine.norm",
    "my_squad": "mine.squad",
    "my_record": "mine.record",
}


def answer(request_json: str, uploads: Sequence[Upload] = ()) -> str:
    sent = json.loads(request_json)
    given = {name: value for name, value in sent.get("args", {}).items() if value != ""}
    given = with_spanish_dates(given, sent["lang"])
    request = Request(sent["question"], sent["lang"], args=given, uploads=uploads)
    try:
        check_keys(sent, Request.__match_args__)
        request = replace(request, **sent | {"args": given})
        if request.layouts and uploads and "columns" not in given:
            from elocuente.web.bridge.sheets import with_kept_columns

            request = with_kept_columns(request)
        reply = handler(request.question)(request)
    except InputError as error:
        reply = {"error": problem(error, request)}
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and (name := _archive_with(error.name or "")):
            return json.dumps({"needs": name})
        # This is our bug, or memory ran out. The engine must still answer the next question.
        traceback.print_exc()
        reply = {"error": problem(page_fault(cause=type(error).__name__), request)}
    return json.dumps(as_json_data(reply))


def handler(question: str) -> Callable[[Request], object]:
    module, _, name = HANDLERS.get(question, "calculators.answer").partition(".")
    function: Callable[[Request], object] = getattr(import_module(f"{__name__}.{module}"), name)
    return function


def _archive_with(module: str) -> str | None:
    """Return the archive that the page must load for a missing module, or None.

    After a warm start, even this package's own files are absent until an import misses them.
    """
    root = module.partition(".")[0]
    is_own = root == "elocuente" and not Path(__file__).exists()
    return root if is_own or module in LIBRARIES else None
