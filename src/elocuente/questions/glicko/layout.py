"""The layout of a Glicko update."""

from collections.abc import Iterator

from elocuente.questions.glicko.answer import GlickoResult
from elocuente.render.document import Block, Figure, Headline, Paragraph, Table
from elocuente.render.language import Words
from elocuente.render.parts import reasons, tone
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
    rows = [
        [
            say.number(game.opponent),
            say.number(game.opponent_deviation),
            say.number(game.score),
            say.number(game.expected, ".3f"),
            say.number(game.change, "+"),
        ]
        for game in result.games
    ]
    columns = [say("Opponent"), say("Deviation"), say("Result"), say("Expected"), say("Change")]
    yield Table(columns, rows, "rrrrr")
    yield Paragraph(say(ONLINE_SYSTEMS[result.system].description))
    yield from reasons(result.steps, result.notes, say)
