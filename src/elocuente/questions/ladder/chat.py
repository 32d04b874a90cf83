"""A club's news as a few lines for its chat: the top places, the week's movers and an upset."""

import datetime
from collections.abc import Iterator

from elocuente.ladders.history import every_game
from elocuente.questions.ladder.answer import LadderResult, ranked
from elocuente.questions.ladder.tables import TableStyle
from elocuente.render.language import Words
from elocuente.systems.settings import TimeAgo

WEEK = TimeAgo(days=7)
_TOP, _MOVERS = 5, 3


def chat_text(result: LadderResult, say: Words) -> str:
    """Return the chat message. The result must have been rated with `since=WEEK`."""
    style, top = TableStyle.of(result, say), ranked(result)[:_TOP]
    heading = " · ".join(filter(None, (result.title or say("Standings"), say.date(result.date))))
    places = [
        f"{player.rank}. {player.name} {style.system.published(player.rating)}" for player in top
    ]
    week = [*_movers(result, style), *_upset(result, style)] if result.date else []
    return "\n\n".join(map("\n".join, filter(None, ([heading], places, week))))


def _movers(result: LadderResult, style: TableStyle) -> Iterator[str]:
    say, replay = style.say, result._replay
    starts = {each.name: replay.settings.start_of(each) for each in replay.members}
    changes = {
        each.name: style.whole_change(
            each.rating,
            each.rating - starts[each.name] if each.rating_change is None else each.rating_change,
        )
        for each in result.players
        if each.game_count
    }
    for label, sign in ((say("Up over the week"), 1), (say("Down over the week"), -1)):
        moved = sorted((-sign * change, name) for name, change in changes.items())[:_MOVERS]
        if texts := [f"{name} {changes[name]:+}" for size, name in moved if size < 0]:
            yield f"{label}: {', '.join(texts)}"


def _upset(result: LadderResult, style: TableStyle) -> Iterator[str]:
    """Yield a line on the week's win that overcame the largest rating gap, if there is one."""
    replay, published = result._replay, style.system.published
    first = replay.games_until(result.since or datetime.date.min)
    wins = []
    for game in every_game(replay, result._engine, first):
        sides = [
            (game.white, published(game.white_rating)),
            (game.black, published(game.black_rating)),
        ]
        if game.score == 1 or (game.score == 0 and not game.sides):
            wins.append(sides if game.score else sides[::-1])
    if upsets := [each for each in wins if each[0][1] < each[1][1]]:
        sides = max(upsets, key=lambda each: each[1][1] - each[0][1])
        winner, loser = (f"{name.replace('; ', ', ')} ({rating})" for name, rating in sides)
        yield style.say("Largest upset: {winner} against {loser}", winner=winner, loser=loser)
