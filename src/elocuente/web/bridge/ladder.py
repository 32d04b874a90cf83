"""A club's ladder."""

from dataclasses import replace

from elocuente.questions import load_question
from elocuente.web.bridge.replies import Reply, answered, exported
from elocuente.web.bridge.requests import Request


def answer(request: Request) -> Reply:
    question, say = load_question("ladder"), request.say
    result = question.function(request.files(), **request.args)
    if request.download:
        whose = result.history.name if result.history else say("Standings")
        title = f"{result.title or request.file_stem} {whose} {result.date or ''}"
        result = replace(result, players=request.in_order(result.players))
        return exported(question, result, title, request)
    reply = answered(result, question.blocks(result, say, illustrated=True), say)
    return reply | ({"card": {"name": result.history.name}} if result.history else {})
