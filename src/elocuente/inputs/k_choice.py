"""Which K a player is rated with: their own, a published one, or the one that the facts give."""

from typing import NamedTuple

from elocuente.core import fields
from elocuente.core.games import EARLIEST_BIRTH, MOST_CAREER_GAMES, KFactor, Rating
from elocuente.core.reasons import Note
from elocuente.formats.typed import values
from elocuente.formats.typed.values import Number
from elocuente.inputs import texts
from elocuente.inputs.rules import Rules
from elocuente.systems.fide.k_factor import Career, DerivedK, derive_k
from elocuente.systems.settings import DEFAULT_K


class KFacts(NamedTuple):
    """What the user said about their K, as they typed it."""

    k: Number | None = None
    born: Number | None = None
    games: Number | None = None
    peak: Number | None = None

    def career(self, rules: Rules) -> Career:
        born = games = peak = None
        if self.born is not None:
            born = values.whole_number(self.born, fields.BORN, EARLIEST_BIRTH, rules.date.year)
        if self.games is not None:
            games = values.whole_number(self.games, fields.GAMES_PLAYED, 0, MOST_CAREER_GAMES)
        if self.peak is not None:
            peak = values.parse_rating(self.peak, fields.PEAK)
        return born, games, peak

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
    shown: KFactor | None = None,
    listed: KFactor | None = None,
    any_scale: bool = False,
) -> ChosenK:
    """The user's own K, else the one `shown` in the file, else the list's, else the facts'."""
    # On another scale, neither FIDE's list nor its rules say anything of K.
    derived = None if any_scale else k_from_facts(Rating(int(rating)), facts, rules)
    if facts.k is not None:
        parse = values.parse_any_k if any_scale else values.parse_k
        return ChosenK(parse(facts.k), "given", ())
    if shown is not None:
        return ChosenK(shown, "file", (texts.k_from_file(k=shown),))
    if derived is None:
        return ChosenK(DEFAULT_K, "assumed", (texts.k_not_given(k=DEFAULT_K),), True)
    if listed is not None:
        return ChosenK(listed, "list", (texts.k_from_list(k=listed),))
    source = "assumed" if facts == KFacts() else "facts"
    if not derived.unknown:
        return ChosenK(derived.k, source, (derived.reason,))
    assumed = texts.k_assumed(k=derived.k).citing(rules.edition.articles.k)
    return ChosenK(derived.k, source, (assumed, *[derived.reason] * (facts != KFacts())), True)


def k_from_facts(rating: Rating, facts: KFacts, rules: Rules) -> DerivedK:
    born, games, peak = facts.career(rules)
    if peak is not None and peak < rating:
        raise texts.peak_below_rating(peak=peak, rating=rating).at("peak")
    return derive_k(rating, rules.date.year, rules.edition, born=born, games=games, peak=peak)
