"""The standings, the news and the players of a club's ladder."""

from dataclasses import replace

from elocuente.core.reasons import Note
from elocuente.questions import load_question
from elocuente.questions.ladder import layout, site
from elocuente.questions.ladder.answer import Wishes, ladder_under
from elocuente.questions.ladder.players_sheet import PLAYERS_SHEET, can_be_alias, member_rows
from elocuente.questions.ladder.result import LadderResult, ranked
from elocuente.questions.ladder.tables import Style
from elocuente.web.bridge.club import keeping
from elocuente.web.bridge.replies import Reply, answered, exported, saved
from elocuente.web.bridge.requests import Request


def standings(request: Request) -> Reply:
    question, say, result = load_question("ladder"), request.say, _rated(request)
    if request.download:
        return _file(result, request)
    reply = answered(result, question.blocks(result, say, illustrated=True), say)
    return reply | ({"card": {"name": result.history.name}} if result.history else {})


def news(request: Request) -> Reply:
    result = _rated(request)
    if request.download:
        return _file(result, request)
    style = Style(result._replay.system, request.say)
    return answered(result, [layout.summary(result, style), *site.news(result, style)], request.say)


def players(request: Request) -> Reply:
    say, result = request.say, _rated(request)
    if request.download:
        title = " ".join([result.title or request.file_stem, say("Players")])
        return saved(PLAYERS_SHEET.content(result, request.download, say), title, request)
    everyone = member_rows(result)
    summary = layout.summary(result, Style(result._replay.system, say))
    return answered(result, [summary], say) | {
        "members": [
            {
                "name": member.name,
                "games": count,
                "known": keeping.as_fields(member, say),
                "fitting": fitting if can_be_alias(member.name) else (),
            }
            for member, count, _, fitting in everyone
        ]
    }


def _rated(request: Request) -> LadderResult:
    notes: list[Note] = []
    results, settings = keeping.chosen(request, notes)
    wishes = Wishes(**{name: request.args[name] for name in Wishes._fields if name in request.args})
    return ladder_under(settings, results, wishes, notes)


def _file(result: LadderResult, request: Request) -> Reply:
    say = request.say
    whose = result.history.name if result.history else say("Standings")
    if request.download == "zip":
        whose = say("Site")
    else:
        first = ranked(result)
        result = replace(result, players=(*request.in_order(first), *result.players[len(first) :]))
    title = f"{result.title or request.file_stem} {whose} {result.date or ''}"
    return exported(load_question("ladder"), result, title, request)
