"""The Tournament place: one file, seen as standings, checks, norms and prizes."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePath
from typing import TypedDict, TypeVar

from elocuente.core.reasons import InputError
from elocuente.questions import load_question
from elocuente.questions.check import texts as check_texts
from elocuente.questions.check.answer import check, is_checkable
from elocuente.questions.norm.answer import norm
from elocuente.questions.norm.sheet import norm_sheets
from elocuente.questions.report import layout
from elocuente.questions.report.answer import ReportResult, report
from elocuente.questions.report.prizes import USUAL
from elocuente.records.schema import Fields
from elocuente.render.document import Paragraph
from elocuente.render.wording import word_error
from elocuente.web.bridge.protocol import AnswerReply, Download, Request
from elocuente.web.bridge.replies import answer_reply, blocks_reply, export_reply, in_order

_Result = TypeVar("_Result")


class PlayerCard(TypedDict):
    """The player on show, with the key that ties a correction to them and the facts in force."""

    number: int
    key: Fields
    known: Fields
    method: str


class EventView(AnswerReply):
    tiebreaks: str  # the tie-breaks that decided the places
    card: PlayerCard | None


class Counts(TypedDict):
    counts: Mapping[str, int]  # the errors that the checks find, and the norms achieved
    event: str  # the event's key, by which the page finds the options that were set for it


def standings(request: Request) -> EventView | Download:
    question, result = load_question("report"), _ask(report, request, prizes=None)
    if request.download:
        return _download(replace(result, players=in_order(result.players, request)), request)
    reply = answer_reply(
        result, question.blocks(result, request.say, illustrated=True), request.say
    )
    return EventView(**reply, tiebreaks=", ".join(result.tiebreaks), card=_card(result))


def prizes(request: Request) -> EventView | Download:
    wanted = request.args.get("prizes", "").strip() or USUAL
    result = _ask(report, request, prizes=wanted, player=None)
    if request.download:
        return _download(result, request)
    reply = answer_reply(result, layout.prizes_view(result, request.say), request.say)
    return EventView(**reply, tiebreaks=", ".join(result.tiebreaks), card=None)


def norms(request: Request) -> EventView | Download:
    question, say, result = load_question("norm"), request.say, _ask(norm, request)
    if request.download:
        title = " ".join(filter(None, (say("Norms"), result.player, result.name)))
        return export_reply(question.exports, result, title, request)
    card = _card(_ask(report, request, prizes=None, tiebreaks=None)) if result.player else None
    return EventView(
        **answer_reply(result, question.blocks(result, say), say), tiebreaks="", card=card
    )


def checks(request: Request) -> AnswerReply:
    if not is_checkable(request.files()[0]):
        return blocks_reply([Paragraph(word_error(check_texts.check_takes_trf(), request.say))])
    result = check(request.files()[0], rate=request.args.get("rate"))
    return answer_reply(result, load_question("check").blocks(result, request.say), request.say)


def counts(request: Request) -> Counts:
    """Count the errors and norms for the views' buttons. A view that fails gets no count."""
    by_view, event = {}, ""
    with suppress(InputError):
        by_view["checks"] = check(request.files()[0], rate=request.args.get("rate")).error_count
    with suppress(InputError):
        by_view["norms"] = len(norm_sheets(_ask(norm, request)))
    with suppress(InputError):
        event = _ask(report, request).event_key
    return {"counts": by_view, "event": event}


def _ask(function: Callable[..., _Result], request: Request, **fixed: object) -> _Result:
    """Call a question on the uploaded file, with its share of the fields that the views have."""
    args, rows = request.arguments(function, report, norm) | fixed, request.corrections
    try:
        return function(request.files()[0], corrections=[e["fields"] for e in rows] or None, **args)
    except InputError as error:
        if row := error.ids.pop("correction", None):
            error.line, error.ids = None, {"row": rows[int(row)]["id"]}
        raise


def _card(result: ReportResult) -> PlayerCard | None:
    if result.player is None:
        return None
    [row] = result.players
    key = {"event": result.event_key, "name": row.name, "id": str(row.id or "")}
    facts = {"k": row.k, "rating": row.rating, "born": row.born, "federation": row.federation}
    known = {name: str(value) for name, value in facts.items() if value}
    return {"number": row.number, "key": key, "known": known, "method": result.method}


def _download(result: ReportResult, request: Request) -> Download:
    title = layout.title(result, request.say) if result.name or result.player else ""
    title = title or PurePath(request.uploads[0][0]).stem or request.say("Tournament")
    return export_reply(load_question("report").exports, result, title, request)
