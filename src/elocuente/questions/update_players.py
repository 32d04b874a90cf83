"""Download FIDE's current list into the player index."""

from collections.abc import Callable

from elocuente.core.reasons import N_
from elocuente.formats.fide_list.reader import FideList
from elocuente.players.building import present_lists
from elocuente.players.download import downloaded
from elocuente.questions.question import Option, OptionKind, Question
from elocuente.questions.shared.imported_list import ImportPlayersResult, blocks, imported

FIDE_LIST_URL = "https://ratings.fide.com/download/players_list.zip"


def update_players(
    *, url: str | None = None, progress: Callable[[float], object] | None = None
) -> ImportPlayersResult:
    """Download FIDE's combined list, or the list at `url`, and build the player index from it.

    `progress` is called with the share that is done, from 0 to 1.
    """
    url = FIDE_LIST_URL if url is None else url
    advance = progress or (lambda _: None)
    present_lists()  # An index that may not be replaced is refused before the download.
    with downloaded(url, lambda share: advance(share / 2)) as file:
        listing = FideList(file, name=url)
        return imported(listing, lambda share: advance((1 + share) / 2))


QUESTION = Question(
    update_players,
    N_("Download FIDE's current list and make the index from it."),
    layout=blocks,
    progress=N_("Downloading and importing"),
    options=[Option("url", "URL", N_("Download from this address instead."), takes=OptionKind.ONE)],
)
