"""The layout of a Glicko update."""

from collections.abc import Iterator

from elocuente.core.reasons import N_
from elocuente.questions.glicko.answer import GlickoResult
from elocuente.questions.parts import tone
from elocuente.render.document import Block, Figure, Headline, Paragraph, Table
from elocuente.render.language import Words
from elocuente.systems.registry import ONLINE_SYSTEMS

_EXPECTED = N_(
    "You were expected to score {expected:.2f}, and scored {points}. "
    "At your deviation, a point is worth {worth:.0f} in rating."
)


_SEVERAL = N_(
    "The games that went better than expected bring {gain:+.0f}, and the others {loss:+.0f}."
)


def blocks(result: GlickoResult, say: Words) -> Iterator[Block]:
    shown = f"{result.rounded_rating}{'?' if result.provisional else ''}"
    figures = [
        Figure(say("Change"), say.number(result.change, "+"), tone=tone(result.change)),
        Figure(say("New rating"), shown, f"({say.number(result.new_rating, '.2f')})"),
        Figure(say("Deviation"), say.number(result.deviation, ".2f")),
    ]
    if result.volatility is not None:
        figures.append(Figure(say("Volatility"), say.number(result.volatility, ".6f")))
    yield Headline(figures)
    yield Paragraph(_in_words(result, say))
    rows = []
    for game in result.games:
        met = say.number(game.opponent), say.number(game.opponent_deviation), say.score(game.score)
        rows.append([*met, say.number(game.expected, ".3f"), say.number(game.change, "+")])
    columns = [say("Opponent"), say("Deviation"), say("Result"), say("Expected"), say("Change")]
    yield Table(columns, rows, "rrrrr")
    yield Paragraph(say(ONLINE_SYSTEMS[result.system].description))


def _in_words(result: GlickoResult, say: Words) -> str:
    first, *others = result.games
    if others:  # Each game has its own weight, so the total score does not explain the change.
        gain = sum(max(game.change, 0.0) for game in result.games)
        text = say(_SEVERAL, gain=gain, loss=result.change - gain)
    else:
        worth = result._point_worth
        text = say(_EXPECTED, expected=first.expected, points=first.score, worth=worth)
    if (settled := result._settled_change) is None:
        return text
    if settled < 0:
        return text + " " + say("A settled player would lose {points:.0f}.", points=-settled)
    return text + " " + say("A settled player would gain {points:.0f}.", points=settled)
