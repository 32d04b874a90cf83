"""What a tournament of the season must still bring, and whether it is a norm."""

from elocuente.questions import load_question
from elocuente.questions.need.in_season import aim_at
from elocuente.questions.need.result import Goal
from elocuente.web.bridge.calculators import norm_reply
from elocuente.web.bridge.mine.following import locate
from elocuente.web.bridge.mine.tournament import known_of
from elocuente.web.bridge.replies import Reply, answered
from elocuente.web.bridge.requests import Request

_GOALS: tuple[Goal, ...] = ("norm", "performance", "first")


def need(request: Request) -> Reply:
    found, args, say = locate(request), dict(request.args), request.say
    goal: Goal = next((each for each in _GOALS if args.get(each)), "rating")
    aim = aim_at(goal, found.parts, found.lists, found.kept.card.name)
    question = load_question("need")
    result = question.function(
        **args | aim._asdict() | {"rounds": aim.rounds or args.get("rounds")}
    )
    return answered(result, question.blocks(result, say), say) | {"known": known_of(found)}


def norm(request: Request) -> Reply:
    found = locate(request)
    aim = aim_at("norm", found.parts, found.lists, found.kept.card.name)
    reply = norm_reply({**request.args, "games": aim.games}, aim.rating, request.say)
    return reply | {"known": known_of(found)}
