"""Each view's answer."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from elocuente.core import fields
from elocuente.core.reasons import InputError
from elocuente.formats.registry import read_trf_text
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Gathered, Scope
from elocuente.inputs.selection import Selection
from elocuente.questions import load_question
from elocuente.questions.check import texts as check_texts
from elocuente.questions.check.answer import CheckResult, check
from elocuente.questions.norm.answer import norm_of
from elocuente.questions.norm.layout.sheet import norm_sheets
from elocuente.questions.norm.result import NormResult
from elocuente.questions.parts import reasons, warnings
from elocuente.questions.report import layout as report_layout
from elocuente.questions.report.answer import report_choices, report_of
from elocuente.questions.report.prizes import USUAL, prizes_table
from elocuente.questions.report.result import ReportResult
from elocuente.questions.shared.norms.facts import norm_facts, parse_norm_title
from elocuente.render.document import Block, Paragraph, Table
from elocuente.render.wording import word_error
from elocuente.web.bridge.event.corrections import Corrections
from elocuente.web.bridge.replies import Reply, answered, exported, shown
from elocuente.web.bridge.requests import FormError, Request

_OF_PLACES = ("k", "unrated_rating", "tiebreaks", "tiebreak_rules", "event_kind", "all_figures")


def standings(request: Request) -> Reply:
    question, say, corrections = load_question("report"), request.say, Corrections(request)
    gathered = _gathered(request, Scope.EVERYONE)
    result = _report(gathered, request)
    if request.download:
        ordered = replace(result, players=request.in_order(result.players))
        return exported(question, ordered, _file_name(result, request), request)
    blocks = question.blocks(result, say, illustrated=True)
    at, table = next((at, each) for at, each in enumerate(blocks) if isinstance(each, Table))
    blocks[at] = corrections.shown_in(table, say)
    return answered(result, blocks, say) | _in_force(result) | _card(gathered, result.players[0].k)


def prizes(request: Request) -> Reply:
    args, say = request.args, request.say
    asked = {"prizes": args.get("prizes", "").strip() or USUAL}
    asked["one_prize_each"] = args.get("one_prize_each", "")
    result = _report(_gathered(request, Scope.EVERYONE), request, **asked)
    if request.download:
        return exported(load_question("report"), result, _file_name(result, request), request)
    blocks: list[Block] = [*warnings(result.notes, say), report_layout.counts(result, say)]
    blocks += [
        prizes_table(result.prizes, say),
        *reasons((), result._view.of_prizes, say, folded=True),
    ]
    return answered(result, blocks, say) | _in_force(result)


def norms(request: Request) -> Reply:
    question, say = load_question("norm"), request.say
    gathered, result = _norms(request)
    if request.download:
        title = " ".join(filter(None, (say("Norms"), result.player, result.name)))
        return exported(question, result, title, request)
    reply = answered(result, question.blocks(result, say), say)
    return reply | (_card(gathered) if result.player else {})


def checks(request: Request) -> Reply:
    if (result := _check(request)) is None:
        return shown([Paragraph(word_error(check_texts.check_takes_trf(), request.say))])
    return answered(result, load_question("check").blocks(result, request.say), request.say)


def counts(request: Request) -> Reply:
    """For the views' buttons. Each view says for itself why it has no answer."""
    found = {}
    with suppress(InputError):
        if result := _check(request):
            found["checks"] = result.error_count
    with suppress(InputError, FormError):
        found["norms"] = len(norm_sheets(_norms(request)[1]))
    return {"counts": found}


def _gathered(request: Request, scope: Scope) -> Gathered:
    args = request.args
    selection = Selection(**{name: args[name] for name in Selection._fields if name in args})
    rounds, mend = args.get("rounds"), Corrections(request).applied
    return gather(None, request.files()[0], selection, scope, rounds=rounds, mend=mend)


def _report(gathered: Gathered, request: Request, **more: Any) -> ReportResult:
    asked = {name: request.args[name] for name in _OF_PLACES if name in request.args}
    return report_of(gathered, report_choices(**asked, **more), Corrections(request).own_ks)


def _norms(request: Request) -> tuple[Gathered, NormResult]:
    args, gathered = request.args, _gathered(request, Scope.IN_PROGRESS)
    kind, exemption, host = map(args.get, ("event_kind", "exemption", "host"))
    control, approved = args.get("time_control"), "system_approved" in args
    facts = norm_facts(None, None, kind, exemption, host, control, approved)
    wanted = parse_norm_title(args["title"], fields.TITLE) if "title" in args else None
    return gathered, norm_of(gathered, facts, wanted, is_own="player" in args)


def _check(request: Request) -> CheckResult | None:
    if read_trf_text(request.files()[0], []) is None:
        return None
    return check(request.files()[0], rate=request.args.get("rate"))


def _in_force(result: ReportResult) -> Reply:
    return {"tiebreaks": ", ".join(result.tiebreaks)}


def _card(gathered: Gathered, k: int | None = None) -> Reply:
    """Who is on show, with the facts in force for them."""
    if gathered.field is None or gathered.place is None:
        return {}
    player = gathered.field.players[gathered.place]
    facts = {"k": k, "rating": player.rating, "born": player.born, "federation": player.federation}
    known = {name: str(value) for name, value in facts.items() if value}
    return {"card": {"name": player.name, "number": gathered.place + 1}, "known": known}


def _file_name(result: ReportResult, request: Request) -> str:
    say = request.say
    title = report_layout.title(result, say) if result.name or result.player else ""
    return title or request.file_stem or say("Tournament")
