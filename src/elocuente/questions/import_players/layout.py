"""The layout of an import of FIDE's list."""

from collections.abc import Iterator

from elocuente.questions.import_players.answer import ImportPlayersResult
from elocuente.render.document import Block, Figure, Headline, Paragraph
from elocuente.render.language import Words


def blocks(result: ImportPlayersResult, say: Words) -> Iterator[Block]:
    figures = (
        (say("Players"), result.player_count),
        (say("Rated in standard"), result.standard_rated),
        (say("Rated in rapid"), result.rapid_rated),
        (say("Rated in blitz"), result.blitz_rated),
        (say("Month of the list"), say.date(result.month) or None),
    )
    yield Headline([Figure(label, str(value)) for label, value in figures if value is not None])
    yield Paragraph(say("The index is in {path}", path=result.path))
