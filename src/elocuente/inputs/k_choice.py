"""Which K a player is rated with: their own, a published one, or the one that the facts give."""

from typing import NamedTuple

from elocuente.core.errors import InputError
from elocuente.core.games import EARLIEST_BIRTH, MOST_CAREER_GAMES
from elocuente.core.notes import Note, note
from elocuente.formats.typed.values import Number, parse_any_k, parse_k, parse_rating, whole_number
from elocuente.inputs.rules import Rules
from elocuente.systems.fide.k_factor import DerivedK, derive_k


class KFacts(NamedTuple):
    """What the user said about their K, as they typed it."""

    k: Number | None = None
    born: Number | None = None
    games: Number | None = None
    peak: Number | None = None

    def with_birth(self, born: int | None, rules: Rules) -> "KFacts":
        """Adds a file's year of birth, unless the user gave one or it cannot be true."""
        believable = born is not None and EARLIEST_BIRTH <= born <= rules.date.year
        return self._replace(born=born) if believable and self.born is None else self


class ChosenK(NamedTuple):
    k: float  # whole, except for the textbook formula
    source: str  # given, file, list, facts or assumed
    notes: tuple[Note, ...]
    assumed: bool = False  # a fact that is not known could change it


def choose_k(
    rating: float,
    facts: KFacts,
    rules: Rules,
    *,
    published: int | None = None,
    published_in: str = "file",
    any_scale: bool = False,
) -> ChosenK:
    """The user's own K, else a published one, else the one that the facts or the rating give."""
    derived = k_from_facts(int(rating), facts, rules)
    if facts.k is not None:
        return ChosenK(parse_any_k(facts.k) if any_scale else parse_k(facts.k), "given", ())
    if published is not None:
        return ChosenK(published, published_in, (note(f"k_from_{published_in}", k=published),))
    if not derived.unknown:
        return ChosenK(derived.k, "facts" if facts != KFacts() else "assumed", (derived.reason,))
    article = rules.edition.articles.k
    if facts == KFacts():
        return ChosenK(derived.k, "assumed", (note("k_assumed", article, k=derived.k),), True)
    partly = note("k_partly_assumed", article, k=derived.k)
    return ChosenK(derived.k, "facts", (derived.reason, partly), True)


def k_from_facts(rating: int, facts: KFacts, rules: Rules) -> DerivedK:
    year = rules.date.year
    born = games = peak = None
    if facts.born is not None:
        born = whole_number(facts.born, "born", EARLIEST_BIRTH, year)
    if facts.games is not None:
        games = whole_number(facts.games, "games_played", 0, MOST_CAREER_GAMES)
    if facts.peak is not None:
        peak = parse_rating(facts.peak, "peak")
        if peak < rating:
            raise InputError("peak_below_rating", field="peak", peak=peak, rating=rating)
    return derive_k(rating, year, rules.edition, born=born, games=games, peak=peak)
