"""The page's calculators: calculations that are typed or come by a link, outside any season."""

import io
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from elocuente.core.games import Event
from elocuente.core.reasons import InputError
from elocuente.questions import load_question
from elocuente.questions.options import is_any_scale
from elocuente.records.record import card_of_events
from elocuente.records.schema import read_event
from elocuente.render.language import Words
from elocuente.web.bridge.protocol import AnswerReply, Request
from elocuente.web.bridge.replies import answer_reply


def answer(request: Request) -> AnswerReply:
    question, say = load_question(request.question), request.say
    result = question.function(**_arguments(request, request.arguments(question.function)))
    return answer_reply(result, question.blocks(result, say, view="page", illustrated=True), say)


def norm(request: Request) -> AnswerReply:
    functions = (load_question(each).function for each in ("norm", "need"))
    args = _arguments(request, request.arguments(*functions))
    return norm_with_outlook(args, {"rating": request.args.get("rating")}, request.say)


def norm_with_outlook(
    args: Mapping[str, Any], need_args: Mapping[str, Any], say: Words
) -> AnswerReply:
    """Answer `norm`. While the norm is open, what is still needed goes before the checklist."""
    checklist, outlook = load_question("norm"), load_question("need")
    result = checklist.function(**args)
    if result.norms[result.title or ""].achieved is None:
        facts = {name: value for name, value in args.items() if name != "title"}
        if (needed := outlook.function(norm=result.title, **facts | dict(need_args))).games_open:
            rest = checklist.blocks(result, say, view="checklist")
            return answer_reply(result, [*outlook.layout(needed, say), *rest], say)
    return answer_reply(result, checklist.blocks(result, say), say)


def online(request: Request) -> AnswerReply:
    """Answer `glicko`, whose form has separate fields for rating, deviation and volatility."""
    from elocuente.questions import glicko

    args, player_fields = dict(request.args), ("rating", "deviation", "volatility")
    player = tuple(args.pop(each, "") for each in player_fields)
    rows = [
        (event["id"], row["id"], row["fields"])
        for event in request.tournaments
        for row in event["games"]
    ]
    rows = [each for each in rows if each[2].get("result", "") not in ("", "open")]
    games = [
        ((fields.get("opponent", ""), fields.get("deviation", "")), fields["result"])
        for *_, fields in rows
    ]
    try:
        result = glicko.glicko(
            player, games, **replace(request, args=args).arguments(glicko.glicko)
        )
    except InputError as error:
        noun = getattr(error.values.get("field"), "noun", "")
        figure = next((each for each in player_fields[1:] if each in noun), None)
        if "item" in error.ids:
            tournament, row, _ = rows[int(error.ids.pop("item"))]
            error.at(figure or "opponent").ids = {"tournament": tournament, "row": row}
        raise error.at(figure) from None
    return answer_reply(result, glicko.page_blocks(result, request.say), request.say)


def typed_events(request: Request) -> tuple[Event, ...]:
    any_scale = is_any_scale(request.args.get("method", ""))
    return tuple(read_event(each, any_scale=any_scale) for each in request.tournaments)


def _arguments(request: Request, args: dict[str, Any]) -> dict[str, Any]:
    if events := typed_events(request):
        args["games"] = card_of_events(events)
    elif "\n" in args.get("games", ""):  # Several lines may be a whole pasted page.
        args["source"] = io.BytesIO(args.pop("games").encode(errors="replace"))
    return args
