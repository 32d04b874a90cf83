"""The layout of a Glicko update."""

from collections.abc import Iterator

from elocuente.questions.glicko.answer import GlickoResult
from elocuente.questions.parts import tone
from elocuente.render.document import Block, Figure, Headline, Paragraph, Table
from elocuente.render.language import Words
from elocuente.systems.registry import ONLINE_SYSTEMS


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
    rows = []
    for game in result.games:
        met = map(say.number, (game.opponent, game.opponent_deviation, game.score))
        rows.append([*met, say.number(game.expected, ".3f"), say.number(game.change, "+")])
    columns = [say("Opponent"), say("Deviation"), say("Result"), say("Expected"), say("Change")]
    yield Table(columns, rows, "rrrrr")
    yield Paragraph(say(ONLINE_SYSTEMS[result.system].description))
