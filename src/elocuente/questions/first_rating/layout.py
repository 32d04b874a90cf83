"""The layout of a first rating."""

from collections.abc import Iterator

from elocuente.questions.first_rating.answer import FirstRatingResult
from elocuente.questions.parts import rules_line
from elocuente.render.document import Block, Figure, Headline, Paragraph
from elocuente.render.language import Words
from elocuente.systems.fide.first_rating import FirstRatingProgress


def blocks(result: FirstRatingResult, say: Words) -> Iterator[Block]:
    points = Figure(say("Points"), f"{say.number(result.points)}/{result.game_count}")
    yield Headline([*first_figures(result, say), points])
    yield Paragraph(rules_line(result, say))


def first_figures(result: FirstRatingProgress, say: Words) -> list[Figure]:
    if result.new_rating is not None:
        return [Figure(say("First rating"), str(result.new_rating), tone="good")]
    figures = [Figure(say("First rating"), say("not yet"))]
    if result.games_missing:
        figures.append(Figure(say("Games missing"), str(result.games_missing)))
    if result.provisional is not None:
        figures.append(Figure(say("Rating so far"), str(result.provisional)))
    return figures
