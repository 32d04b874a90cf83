"""The layout of a K."""

from collections.abc import Iterator

from elocuente.questions.k_factor.answer import KResult
from elocuente.render.document import Block, Figure, Headline, Paragraph
from elocuente.render.language import Words
from elocuente.render.parts import reasons, rules_line


def blocks(result: KResult, say: Words) -> Iterator[Block]:
    yield Headline([Figure("K", str(result.k))])
    yield Paragraph(rules_line(result.date, result.rate, result.edition, say))
    yield from reasons(result.steps, result.notes, say)
