"""The player's own rating and K: those that were given, else the file's or the list's."""

from elocuente.formats.typed.values import means_unrated, parse_any_rating, parse_rating
from elocuente.inputs import texts
from elocuente.inputs.gathered import Gathered
from elocuente.inputs.k_choice import ChosenK, KFacts, choose_k


def starting_rating(gathered: Gathered, *, any_scale: bool = False) -> float | None:
    """The one given, else that of the latest event that shows one. None for an unrated player."""
    if (given := gathered.rating) is not None:
        if means_unrated(given, any_scale=any_scale):
            return None
        return parse_any_rating(given) if any_scale else parse_rating(given)
    shown = [event.rating for event in gathered.by_date if event.rating is not None]
    if not shown and not gathered.card.unrated:
        raise texts.rating_missing().at("rating")
    return shown[-1] if shown else None


def own_k(gathered: Gathered, rating: float, facts: KFacts, *, any_scale: bool = False) -> ChosenK:
    """One K serves the whole period. Where the events show several, it is the latest."""
    latest = gathered.latest
    shown = [event.k for event in gathered.by_date if event.k is not None]
    chosen = choose_k(
        rating,
        facts.with_birth(gathered.card.born, latest),
        latest,
        published=shown[-1] if shown else gathered.listed_k,
        listed=not shown,
        any_scale=any_scale,
    )
    if len(set(shown)) < 2 or facts.k is not None:
        return chosen
    differ = texts.ks_differ(k=chosen.k).citing(latest.edition.articles.k)
    return chosen._replace(notes=(*chosen.notes, differ))
