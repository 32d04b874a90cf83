"""The result of importing FIDE's list, and its layout."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from elocuente.core.games import Rate
from elocuente.core.numbers import Progress
from elocuente.formats.fide_list.reader import FideList
from elocuente.players.building import build_index
from elocuente.players.index import index_path
from elocuente.questions.answers import Answer
from elocuente.render.document import Block, Figure, Headline, Paragraph
from elocuente.render.language import Words


@dataclass(frozen=True, slots=True)
class ImportPlayersResult(Answer):
    """What the player index holds after an import, and where it is."""

    player_count: int
    month: str | None  # YYYY-MM
    # Each counts the players with that rating, and is None if the list does not hold that rate.
    standard_rated: int | None = field(repr=False)
    rapid_rated: int | None = field(repr=False)
    blitz_rated: int | None = field(repr=False)
    path: str = field(repr=False)  # of the index


def imported(listing: FideList, progress: Progress | None) -> ImportPlayersResult:
    built = build_index(listing, progress or (lambda _: None))
    return ImportPlayersResult(
        player_count=built.player_count,
        month=listing.month,
        standard_rated=built.rated.get(Rate.STANDARD),
        rapid_rated=built.rated.get(Rate.RAPID),
        blitz_rated=built.rated.get(Rate.BLITZ),
        path=str(index_path()),
        steps=(),
        notes=tuple(built.notes),
    )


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
