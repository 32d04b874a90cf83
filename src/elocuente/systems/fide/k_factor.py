"""Which K a player has (8.3.3)."""

from typing import NamedTuple

from elocuente.core.notes import Note, note
from elocuente.systems.fide.editions import Edition

TOP_K, USUAL_K, NEWCOMER_K = 10, 20, 40
FIDE_KS = (NEWCOMER_K, USUAL_K, TOP_K)
TOP_RATING = 2400
JUNIOR_RATING = 2300
JUNIOR_AGE = 18
NEWCOMER_GAMES = 30


class DerivedK(NamedTuple):
    k: int
    reason: Note
    unknown: tuple[str, ...] = ()  # the facts, not given, that could make it another


def derive_k(
    rating: int,
    year: int,
    edition: Edition,
    *,
    born: int | None = None,
    games: int | None = None,
    peak: int | None = None,
) -> DerivedK:
    """The first clause that fits. The text gives no order; this one matches FIDE's lists."""
    article = edition.articles.k
    if edition.k_for_all is not None:
        return DerivedK(edition.k_for_all, note("k_for_all", article, k=edition.k_for_all))
    highest = rating if peak is None else peak
    if highest >= TOP_RATING:
        return DerivedK(TOP_K, note("k_top", article, peak=highest))
    unknown: tuple[str, ...] = ("peak",) if peak is None else ()
    could_be_junior = highest < JUNIOR_RATING
    if could_be_junior and born is not None and year - born <= JUNIOR_AGE:
        return DerivedK(NEWCOMER_K, note("k_junior", article, until=born + JUNIOR_AGE), unknown)
    if games is not None and games < NEWCOMER_GAMES:
        return DerivedK(NEWCOMER_K, note("k_newcomer", article, games=games), unknown)
    if games is None:
        unknown = ("games", *unknown)
    if could_be_junior and born is None:
        unknown = ("born", *unknown)
    return DerivedK(USUAL_K, note("k_usual", article), unknown)
