"""The layout of a K."""

from collections.abc import Iterator

from elocuente.questions.k_factor.answer import KResult
from elocuente.questions.parts import rules_line
from elocuente.render.document import Block, Figure, Headline, Paragraph
from elocuente.render.language import Words


def blocks(result: KResult, say: Words) -> Iterator[Block]:
    yield Headline([Figure("K", str(result.k))])
    yield Paragraph(rules_line(result, say))
