"""A calculation that stands by itself: typed in a calculator, or come by a link."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from elocuente.core.games import Card, Event, has_open
from elocuente.core.reasons import Note
from elocuente.core.text import quoted
from elocuente.questions import load_question
from elocuente.render.document import Block, Figure, Heading, Headline
from elocuente.render.language import Words
from elocuente.web import texts
from elocuente.web.bridge.record.reader import read_event
from elocuente.web.bridge.replies import Reply, answered
from elocuente.web.bridge.requests import Request


def answer(request: Request) -> Reply:
    question, say = load_question(request.question), request.say
    result = question.function(**_arguments(request))
    blocks = question.blocks(result, say, illustrated=True)
    if request.question == "period":
        blocks = [_as_sum(each, len(request.tournaments), say) for each in blocks]
    return answered(result, blocks, say)


def performance(request: Request) -> Reply:
    """The three figures that players quote lead together."""
    question, say = load_question("performance"), request.say
    result = question.function(**_arguments(request))
    others = [
        Figure(say("Rule of 400 (linear)"), say.number(result.linear)),
        Figure(say("Logistic"), say.number(result.logistic)),
    ]
    blocks = [
        Headline([each.figures[0], *others, *each.figures[1:]]) if type(each) is Headline else each
        for each in question.blocks(result, say)
    ]
    return answered(result, blocks, say)


def first_rating(request: Request) -> Reply:
    question, args = load_question("first_rating"), _arguments(request)
    notes: list[Note] = []
    if "games" in args and "date" not in args:
        args["games"] = Card(_in_typed_order(args["games"].events, notes))
    result = question.function(**args)
    result = replace(result, notes=(*notes, *result.notes))
    return answered(result, question.blocks(result, request.say), request.say)


def norm(request: Request) -> Reply:
    args = _arguments(request)
    rating = args.pop("rating", None)
    return norm_reply(args, rating, request.say)


def norm_reply(args: Mapping[str, Any], rating: object, say: Words) -> Reply:
    """The checklist, after what the rounds that are left must bring and the chance of it."""
    checklist, outlook = load_question("norm"), load_question("need")
    result = checklist.function(**args)
    blocks = checklist.blocks(result, say)
    games = args["games"].games
    is_over = len(games) >= result.rounds and not has_open(games)
    if not is_over and result.norms[result.title or ""].achieved is None:
        facts = {name: value for name, value in args.items() if name != "title"}
        needed = outlook.function(rating, norm=result.title, **facts)
        rest = [each for each in blocks if type(each) is not Heading]
        blocks = [*outlook.layout(needed, say), *rest]
    return answered(result, blocks, say)


def _arguments(request: Request) -> dict[str, Any]:
    args = dict(request.args)
    events = [read_event(each, any_scale=request.any_scale) for each in request.tournaments]
    if len(events) == 1 and "rating" in args and request.question == "need":
        events = [replace(events[0], rating=None, unrated=False)]
    if events:
        args["games"] = Card(tuple(events), unrated=any(each.unrated for each in events))
    elif "\n" in args.get("games", ""):  # It may be a whole page.
        args["source"] = io.BytesIO(args.pop("games").encode(errors="replace"))
    return args


def _as_sum(block: Block, count: int, say: Words) -> Block:
    """So that nobody takes it for the figure of the tournament that they are typing."""
    if not isinstance(block, Headline):
        return block
    change, *others = block.figures
    return Headline([change._replace(label=say("All {count} together", count=count)), *others])


def _in_typed_order(events: Sequence[Event], notes: list[Note]) -> tuple[Event, ...]:
    """With no date an event would be today's, and so pass those that were typed after it."""
    ordered: list[Event] = []
    for event in reversed(events):
        if event.start is None and ordered and (day := ordered[-1].start):
            notes.append(texts.undated_goes_first(event=quoted(ordered[-1].name or day), date=day))
            event = replace(event, start=day)
        ordered.append(event)
    return tuple(reversed(ordered))
