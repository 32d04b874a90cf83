"""An online rating, from a form in which each figure has its own field."""

from dataclasses import replace

from elocuente.core import fields
from elocuente.formats.typed.strengths import parse_figure, parse_strength
from elocuente.questions import load_question
from elocuente.render.document import Remarks
from elocuente.systems.glicko.steps import SETTLED_DEVIATION
from elocuente.web import texts
from elocuente.web.bridge.record.reader import filled_rows
from elocuente.web.bridge.replies import Reply, answered
from elocuente.web.bridge.requests import Request, in_form


def answer(request: Request) -> Reply:
    args, games, assumed = dict(request.args), [], 0
    notes = [] if "deviation" in args else [texts.own_deviation_assumed(SETTLED_DEVIATION)]
    player = _strength(args.pop("rating", ""), args.pop("deviation", ""), "rating")
    if volatility := args.pop("volatility", None):
        player += (parse_figure(volatility, fields.VOLATILITY),)
    for tournament in request.tournaments:
        for row in filled_rows(tournament):
            own = row["fields"]
            with in_form(tournament=tournament["id"], row=row["id"]):
                if not own.get("opponent"):
                    raise texts.online_opponent_missing().at("opponent")
                opponent = _strength(own["opponent"], own.get("deviation", ""), "opponent")
            if own.get("result", "") not in ("", "open"):
                games.append((opponent, own["result"]))
                assumed += not own.get("deviation")
    if assumed:
        notes.append(texts.deviations_assumed(count=assumed, deviation=SETTLED_DEVIATION))
    question = load_question("glicko")
    result = question.function(player, games, **args)
    result = replace(result, notes=(*notes, *result.notes))
    # Its working is in Glickman's symbols, which few of those who ask here want.
    blocks = question.blocks(result, request.say)
    blocks = [b._replace(folded=b.numbered) if isinstance(b, Remarks) else b for b in blocks]
    return answered(result, blocks, request.say)


def _strength(rating: str, deviation: str, field: str) -> tuple[float, ...]:
    spread = parse_figure(deviation.strip() or SETTLED_DEVIATION, fields.DEVIATION)
    named = (fields.RATING if field == "rating" else fields.OPPONENT)._replace(name=field)
    return parse_strength((rating, spread), named).rating, spread
