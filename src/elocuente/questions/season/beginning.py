"""The first list of a season, from what the user, a profile or the first event says of it."""

from collections.abc import Mapping, Sequence

from elocuente.core.games import EARLIEST_BIRTH, Listing, Opening, Rate, Rating, rateable
from elocuente.core.months import Month
from elocuente.core.reasons import Note
from elocuente.inputs import texts as input_texts
from elocuente.questions.season import texts
from elocuente.systems.fide.k_factor import FIDE_KS, NEWCOMER_K
from elocuente.systems.fide.season.chain import Beginning
from elocuente.systems.fide.season.placing import Placed
from elocuente.systems.fide.season.step import OnList


def first_rating_known(
    told: Opening, month: Month, events: Sequence[Placed], listings: Mapping[Month, Listing]
) -> tuple[Month, Rating | None] | None:
    """The list to begin with and its rating, or None if nothing says whether there was one."""
    if month in listings:
        return month, listings[month].rating
    if told.rating or told.unrated:
        return month, told.rating
    if told.month is None and (earlier := [each for each in listings if each < month]):
        return max(earlier), listings[max(earlier)].rating
    later = [each for each in events if Month.of(each.start) >= month]
    counting = [each for each in later if each.event.rating or rateable(each.event.games)]
    if not counting:
        return (min(listings), listings[min(listings)].rating) if listings else (month, None)
    begins = Month.of(counting[0].start)
    firsts = [each.event for each in counting if Month.of(each.start) == begins]
    if shown := next((each.rating for each in firsts if each.rating), None):
        return begins, Rating(int(shown))
    return (month, None) if any(each.unrated for each in firsts) else None


def beginning(
    rate: Rate,
    start: tuple[Month, Rating | None],
    told: Opening,
    born: int | None,
    events: Sequence[Placed],
    listings: Mapping[Month, Listing],
    notes: list[Note],
) -> Beginning:
    """With its K: the user's, else one that a file shows, else the one that the facts give."""
    month, rating = start
    born = born if born and born >= EARLIEST_BIRTH else None
    if rating is None:
        return Beginning(OnList(rate, month, None, None, born, told.games or 0), k_given=False)
    if told.peak and told.rating and told.peak < told.rating:
        raise input_texts.peak_below_rating(peak=told.peak, rating=told.rating).at("peak")
    earlier = [each for each in listings.values() if each.month <= month]
    peak = max(rating, told.peak or rating, *(each.rating or rating for each in earlier))
    player = OnList(rate, month, rating, None, born, told.games, peak)
    if told.k:
        return Beginning(player._replace(k=told.k), k_given=True)
    k, reason, unknown = player.derived_k
    shown = next(((each.start, each.event.k) for each in events if each.event.k in FIDE_KS), None)
    # K 40 never comes back, so a later event that shows it speaks for the earlier ones too.
    if shown and (Month.of(shown[0]) <= month or (shown[1] == NEWCOMER_K and unknown)):
        k = NEWCOMER_K if shown[1] == NEWCOMER_K else k
        notes.append(input_texts.k_from_file(k=shown[1] or k))
    elif events and not unknown:
        notes.append(reason)
    elif events:
        notes.append(texts.season_k_assumed(k=k, facts=unknown).citing(reason.article))
    return Beginning(player._replace(k=k), k_given=False)
