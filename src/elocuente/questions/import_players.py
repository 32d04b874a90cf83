"""Keep FIDE's list at hand."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from elocuente.core.games import Rate
from elocuente.core.numbers import Progress
from elocuente.core.reasons import N_
from elocuente.formats.fide_list.reader import FideList, list_month
from elocuente.formats.files.sources import Source
from elocuente.formats.typed.dates import parse_month
from elocuente.formats.typed.values import parse_rate
from elocuente.players.building import build_index
from elocuente.players.index import index_path
from elocuente.questions import options
from elocuente.questions.answers import Answer
from elocuente.questions.question import Option, Question
from elocuente.render.document import Block, Figure, Headline, Paragraph
from elocuente.render.language import Words


@dataclass(frozen=True, slots=True)
class ImportPlayersResult(Answer):
    player_count: int
    month: str | None  # YYYY-MM
    # How many have each rating; None for a rate that this list does not hold.
    standard_rated: int | None = field(repr=False)
    rapid_rated: int | None = field(repr=False)
    blitz_rated: int | None = field(repr=False)
    path: str = field(repr=False)  # of the index


def import_players(
    source: Source,
    *,
    rate: str | None = None,
    month: str | None = None,
    progress: Callable[[float], object] | None = None,
) -> ImportPlayersResult:
    """Makes the player index from FIDE's list: the zip, TXT or XML.

    `rate` and `month` serve a file that does not tell them. `progress` is called with the share
    that is done, from 0 to 1. If anything fails, the old index stays as it was.
    """
    listing = FideList(
        source,
        rate=None if rate is None else parse_rate(rate),
        month=None if month is None else list_month(month) or str(parse_month(month)),
    )
    return imported(listing, progress)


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


QUESTION = Question(
    import_players,
    N_("Make the index from a list that you downloaded from FIDE. It may be a zip, TXT or XML."),
    blocks,
    progress=N_("Importing the list"),
    form=N_("FILE"),
    examples=["elo players import players_list.zip"],
    arguments=[options.ONE_FILE],
    options=[
        options.RATE._replace(help=N_("A one-rate list's rate, if its name does not say.")),
        Option("month", N_("YYYY-MM"), N_("The list's month. By default, its own.")),
    ],
)
