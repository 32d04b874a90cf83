"""Import FIDE's list from a file into the player index."""

from collections.abc import Callable

from elocuente.core.reasons import N_
from elocuente.formats.fide_list.reader import FideList, list_month
from elocuente.formats.files.sources import Source
from elocuente.formats.typed.dates import parse_month
from elocuente.formats.typed.values import parse_rate
from elocuente.questions import options
from elocuente.questions.question import Option, Question
from elocuente.questions.shared.imported_list import ImportPlayersResult, blocks, imported


def import_players(
    source: Source,
    *,
    rate: str | None = None,
    month: str | None = None,
    progress: Callable[[float], object] | None = None,
) -> ImportPlayersResult:
    """Build the player index from FIDE's list: the zip, TXT or XML.

    `rate` and `month` serve a file that does not tell them. `progress` is called with the share
    that is done, from 0 to 1. If anything fails, the old index stays as it was.
    """
    listing = FideList(
        source,
        rate=None if rate is None else parse_rate(rate),
        month=None if month is None else list_month(month) or str(parse_month(month)),
    )
    return imported(listing, progress)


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
