"""The function `k_factor`, and its result."""

from dataclasses import dataclass

from elocuente.core import fields
from elocuente.formats.typed.values import Number, parse_rating
from elocuente.inputs.k_choice import KFacts, k_from_facts
from elocuente.inputs.rules import Day, choose_rules, required
from elocuente.questions.answers import DatedAnswer
from elocuente.questions.k_factor import texts
from elocuente.systems.fide.change import MOST_K_TIMES_GAMES


@dataclass(frozen=True, slots=True)
class KResult(DatedAnswer):
    k: int
    rating: int
    k_source: str


def k_factor(
    rating: Number,
    *,
    born: Number | None = None,
    games_played: Number | None = None,
    peak: Number | None = None,
    date: Day | None = None,
    rate: str | None = None,
) -> KResult:
    """The K that FIDE applies, from the year of birth, the rated games played and the peak."""
    rules = choose_rules(date, rate)
    own = parse_rating(required(rating, fields.RATING))
    facts = KFacts(None, born, games_played, peak)
    derived = k_from_facts(own, facts, rules)
    article = rules.edition.articles.k
    unknown = [texts.k_facts_missing(derived.unknown).citing(article)] if derived.unknown else []
    holds = texts.k_holds_to(games=MOST_K_TIMES_GAMES // derived.k).citing(article)
    return KResult(
        k=derived.k,
        rating=own,
        k_source="facts" if facts != KFacts() or not unknown else "assumed",
        **rules.basis._asdict(),
        steps=(derived.reason, holds),
        notes=(*rules.notes, *unknown),
    )
