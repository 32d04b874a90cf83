"""The function `import_players`, and its result."""

from collections.abc import Callable
from dataclasses import dataclass, field

from elocuente.core.games import Rate
from elocuente.core.numbers import Progress
from elocuente.formats.fide_list.reader import FideList, list_month
from elocuente.formats.files.sources import Source
from elocuente.formats.typed.dates import parse_month
from elocuente.formats.typed.values import parse_rate
from elocuente.players.building import build_index
from elocuente.players.index import index_path
from elocuente.questions.answers import Answer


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
