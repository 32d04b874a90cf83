"""One player's season, and what the other screens take from it."""

from collections.abc import Iterator
from dataclasses import replace

from elocuente.core.games import Card, KFactor, Rate, points_of
from elocuente.core.months import Month
from elocuente.core.numbers import as_points
from elocuente.core.reasons import Note
from elocuente.formats.typed.dates import parse_date
from elocuente.questions import load_question, parts
from elocuente.questions.season.answer import season_of
from elocuente.questions.season.events import Part, parts_in
from elocuente.questions.season.following import follow
from elocuente.questions.season.layout import list_blocks
from elocuente.questions.season.result import SeasonResult
from elocuente.render.document import Block, Figure, Headline, Paragraph
from elocuente.render.language import Words
from elocuente.systems.fide.season.step import OnList
from elocuente.web.bridge.mine import following
from elocuente.web.bridge.record.players import Kept, read_player
from elocuente.web.bridge.record.reader import typed_in
from elocuente.web.bridge.replies import Reply, exported, shown
from elocuente.web.bridge.requests import Request


def answer(request: Request) -> Reply:
    kept = read_player(request.players[0], request.today)
    rate, say = following.rate_asked(request), request.say
    day = following.day_to_look_from(kept.card, request.today)
    if "as_of" in request.args:
        day = parse_date(request.args["as_of"], field="as_of")
    with following.asking_at_first(kept, rate):
        result = season_of(at_rate(kept.card, rate), rate, day, None, ())
    if request.download:
        title = " ".join(filter(None, (result.name, say("My season"), str(day))))
        return exported(load_question("season"), result, title, request)
    # Each rate of play has its own view. A note on another's lists is under that rate's name.
    others = _notes_of_other_rates(request, kept, rate)
    notes = [each for each in result.notes if not each.headings and each not in others]
    warnings = list(parts.warnings(notes, say))
    blocks = [*warnings, *_blocks(result, say)]
    blocks += parts.reasons(
        [each for each in result.steps if not each.headings], notes, say, folded=True
    )
    # The screen has the name and the tournaments elsewhere, which a copy would lack.
    whole = load_question("season").layout(replace(result, rates={}), say)
    return shown(blocks, copied=[*warnings, *whole]) | {
        "tournaments": _summaries(kept, result, say)
    }


def standing(request: Request) -> Reply:
    """The rating and K in force, with the facts behind K. `derived` says that they give it."""
    player = _now(request)
    if player.rating is None:
        return {"known": {}}
    known = {"rating": player.rating, "k": player.k, **_k_facts(player)}
    known["derived"] = 1 if player.k == player.derived_k.k else None
    return {"known": {name: str(value) for name, value in known.items() if value is not None}}


def k(request: Request) -> Reply:
    """From the facts as the season has moved them."""
    player, question, say = _now(request), load_question("k_factor"), request.say
    if player.rating is None:
        return shown([Paragraph(say("A player with no rating has no K. The first one is 40."))])
    result = question.function(
        player.rating, rate=player.rate, date=request.today, **_k_facts(player)
    )
    blocks = question.blocks(result, say)
    if result.k != player.k:
        other = say("Your season goes on with K {k}, which you gave or a file shows.", k=player.k)
        blocks.insert(1, Paragraph(other))
    return shown(blocks) | {"known": {"rating": str(player.rating)}}


def at_rate(card: Card, rate: Rate) -> Card:
    """The target is a standard rating, unless the player has only other games."""
    rates = {each.rate for each in card.events}
    leading = next((each for each in Rate if each in rates), Rate.STANDARD)
    return card if rate is leading else replace(card, target=None)


def _notes_of_other_rates(request: Request, kept: Kept, rate: Rate) -> set[Note]:
    player = request.players[0]
    own = [e for e in player["tournaments"] if (e["fields"].get("rate") or Rate.STANDARD) == rate]
    if not kept.card.notes or len(own) == len(player["tournaments"]):
        return set()
    alone = read_player({**player, "tournaments": own}, request.today)
    return set(kept.card.notes) - set(alone.card.notes)


def _now(request: Request) -> OnList:
    kept, rate = read_player(request.players[0], request.today), following.rate_asked(request)
    day = following.day_to_look_from(kept.card, request.today)
    with following.asking_at_first(kept, rate):
        lists = follow(kept.card, rate, day)[rate].chain.lists
    player = next(each.player for each in lists if each.player.month == Month.of(day))
    # A K that was given after the last tournament has no event to carry it into the season.
    said = typed_in(request.players[0]["ratings"].get(rate, {}))
    starts = (str(each.start) for each in kept.card.events if each.rate is rate)
    is_news = said["k"].isdecimal() and all(start < said["month"] for start in starts)
    return player._replace(k=KFactor(int(said["k"]))) if is_news and player.rating else player


def _k_facts(player: OnList) -> dict[str, int | None]:
    return {"born": player.born, "games_played": player.games, "peak": player.peak}


def _blocks(result: SeasonResult, say: Words) -> Iterator[Block]:
    """In the hall it is the live rating that is wanted, so that leads."""
    headline, *others = list_blocks(result, result.target, say)
    if isinstance(headline, Headline) and result.live_rating is not None:
        listed, live, *rest = headline.figures
        if (target := result.target) and not target.reached:
            label = say("To reach {target}", target=target.rating)
            rest[-1] = Figure(label, say.number(target.distance))
        headline = Headline([live, listed, *rest])
    yield from (headline, *others)


def _summaries(kept: Kept, result: SeasonResult, say: Words) -> dict[str, dict[str, str]]:
    """What the list of tournaments says of each."""
    grouped: dict[str, list[Part]] = {}
    for part in parts_in(result._lists):
        grouped.setdefault(kept.id_of(part.event), []).append(part)
    return {key: _summary(some, say) for key, some in grouped.items()}


def _summary(some: list[Part], say: Words) -> dict[str, str]:
    games = [game for each in some for game in each.event.games if game.score is not None]
    change, last = following.change_of(some), some[-1].played.placed
    return {
        "points": f"{say.number(as_points(points_of(games)))}/{len(games)}",
        "change": "" if change is None else say.number(change, "+"),
        "tone": parts.tone(change),
        "list": say("list of {month:date}", month=str(last.listed)) + " ?" * last.guessed,
    }
