"""The questions that take a whole file: a tournament's report, and a ladder."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import TypeVar

from elocuente.formats.typed.values import parse_k
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Scope
from elocuente.inputs.k_choice import KFacts
from elocuente.inputs.selection import Selection
from elocuente.questions import load_question
from elocuente.questions.report import layout as report_layout
from elocuente.questions.report.answer import rating_options, report_of
from elocuente.web.bridge.replies import Reply, answered, exported, with_players
from elocuente.web.bridge.requests import Request, in_form

_Row = TypeVar("_Row")
OWN_K = "k#"  # An argument such as `k#12` is the K of the twelfth player.


def report(request: Request) -> Reply:
    question, args, say = load_question("report"), request.args, request.say
    facts, stand_in = rating_options(args.get("k"), args.get("unrated_rating"))
    corrected = {}
    for name in (each for each in args if each.startswith(OWN_K)):
        with in_form(field=name):
            corrected[int(name.removeprefix(OWN_K)) - 1] = KFacts(parse_k(args[name]))
    selection = Selection(**{name: args[name] for name in Selection._fields if name in args})
    gathered = gather(None, request.files()[0], selection, Scope.EVERYONE)
    result = report_of(gathered, facts, stand_in, corrected=corrected)
    if request.download:
        title = report_layout.title(result, say) if result.name or result.player else ""
        result = replace(result, players=_sorted(result.players, request.order))
        return exported(question, result, title or _stem(request) or say("Tournament"), request)
    reply = answered(result, question.blocks(result, say, illustrated=True), say)
    if result.player:
        own = result.players[0]
        return reply | {"card": {"name": own.name, "number": own.number, "k": own.k}}
    return with_players(reply, [f"#{each.number}" for each in result.players], column=1)


def ladder(request: Request) -> Reply:
    question, say = load_question("ladder"), request.say
    result = question.function(request.files(), **request.args)
    if request.download:
        whose = result.history.name if result.history else say("Standings")
        title = f"{result.title or _stem(request)} {whose} {result.date or ''}"
        result = replace(result, players=_sorted(result.players, request.order))
        return exported(question, result, title, request)
    reply = answered(result, question.blocks(result, say, illustrated=True), say)
    if result.history:
        return reply | {"card": {"name": result.history.name}}
    return with_players(reply, [each.name for each in result.players], column=1)


def _sorted(rows: tuple[_Row, ...], order: Sequence[int]) -> tuple[_Row, ...]:
    return tuple(rows[place] for place in order) if len(order) == len(rows) else rows


def _stem(request: Request) -> str:
    return PurePath(request.uploads[0][0]).stem
