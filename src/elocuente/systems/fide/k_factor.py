"""Which K a player has (8.3.3)."""

from typing import NamedTuple

from elocuente.core import fields
from elocuente.core.games import EARLIEST_BIRTH, KFactor, Rating, Status
from elocuente.core.people import Person
from elocuente.core.reasons import Field, Note
from elocuente.systems.fide import texts
from elocuente.systems.fide.editions import JAN_2022, Edition
from elocuente.systems.system import ChosenK, stated_k

TOP_K, USUAL_K, NEWCOMER_K = KFactor(10), KFactor(20), KFactor(40)
FIDE_KS = (NEWCOMER_K, USUAL_K, TOP_K)
TOP_RATING = 2400
JUNIOR_RATING = 2300
JUNIOR_AGE = 18
NEWCOMER_GAMES = 30


class DerivedK(NamedTuple):
    k: KFactor
    reason: Note
    unknown: tuple[Field, ...] = ()  # the missing facts that could change K


def derive_k(
    rating: Rating,
    year: int,
    edition: Edition,
    *,
    born: int | None = None,
    games: int | None = None,
    peak: Rating | None = None,
) -> DerivedK:
    """Return the K of the first clause that fits. B.02 gives no order; ours fits FIDE's lists."""
    article = edition.articles.k
    if edition.k_for_all is not None:
        return DerivedK(edition.k_for_all, texts.k_for_all(k=edition.k_for_all).citing(article))
    highest = rating if peak is None else peak
    if highest >= TOP_RATING:
        return DerivedK(TOP_K, texts.k_top(peak=highest).citing(article))
    unknown: tuple[Field, ...] = (fields.PEAK,) if peak is None else ()
    could_be_junior = highest < JUNIOR_RATING
    if could_be_junior and born is not None and year - born <= JUNIOR_AGE:
        junior = texts.k_junior(until=born + JUNIOR_AGE)
        if year - born == JUNIOR_AGE and edition.starts < JAN_2022.starts:
            junior = texts.k_until_birthday(year=year)
        return DerivedK(NEWCOMER_K, junior.citing(article), unknown)
    if games is not None and games < NEWCOMER_GAMES:
        return DerivedK(NEWCOMER_K, texts.k_newcomer(games=games).citing(article), unknown)
    if games is None:
        unknown = (fields.GAMES_PLAYED, *unknown)
    if could_be_junior and born is None:
        unknown = (fields.BORN, *unknown)
    return DerivedK(USUAL_K, texts.k_usual().citing(article), unknown)


def choose_k(
    person: Person, status: Status, year: int, edition: Edition, shown: KFactor | None = None
) -> ChosenK:
    """Return the user's own K, else the K `shown` in a file, else the list's, else a derived K."""
    if stated := stated_k(status, shown):
        return stated
    if status.k is not None:
        return ChosenK(status.k, "list", (texts.k_from_list(k=status.k),))
    born = person.born if EARLIEST_BIRTH <= (person.born or 0) <= year else None
    k, reason, unknown = derive_k(
        status.rating or Rating(0), year, edition, born=born, games=status.games, peak=status.peak
    )
    has_facts = {born, status.games, status.peak} != {None}
    notes: tuple[Note, ...] = (reason,)
    if unknown:
        assumed = texts.k_assumed(k=k).citing(edition.articles.k)
        notes = (assumed, reason) if has_facts else (assumed,)
    return ChosenK(k, "facts" if has_facts else "assumed", notes, bool(unknown))
