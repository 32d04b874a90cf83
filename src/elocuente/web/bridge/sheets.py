"""The preview of how a sheet was read, and the reuse of columns chosen for a similar sheet."""

from dataclasses import replace
from typing import TypedDict

from elocuente.questions.shared.sheet_preview import SheetPreview, preview
from elocuente.web.bridge.protocol import Request

_MOST_FILES = 5


class PreviewReply(TypedDict):
    preview: SheetPreview | None


def first_rows(request: Request) -> PreviewReply:
    return {"preview": _preview(request)}


def with_kept_columns(request: Request) -> Request:
    sheet = _preview(request)
    kept = request.layouts.get(sheet.headers) if sheet and sheet.headers else None
    return replace(request, args={**request.args, "columns": kept}) if kept else request


def _preview(request: Request) -> SheetPreview | None:
    is_club = request.question == "club_import"
    question = request.args.get("for", "ladder" if is_club else request.question)
    previews = (
        preview(file, request.args, question, request.say) for file in request.files()[:_MOST_FILES]
    )
    return next(filter(None, previews), None)
