"""Which K is mine?"""

import datetime
from dataclasses import dataclass, field

from elocuente.core.games import Rate
from elocuente.core.notes import Note, note
from elocuente.formats.typed.values import Number, parse_rating
from elocuente.inputs.k_choice import KFacts, k_from_facts
from elocuente.inputs.rules import Day, choose_rules, required
from elocuente.systems.fide.change import MOST_K_TIMES_GAMES


@dataclass(frozen=True, slots=True)
class KResult:
    k: int
    rating: int
    k_source: str
    date: datetime.date = field(repr=False)
    rate: Rate = field(repr=False)
    edition: datetime.date = field(repr=False)
    steps: tuple[Note, ...] = field(repr=False)
    notes: tuple[Note, ...] = field(repr=False)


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
    own = parse_rating(required(rating, "rating"))
    facts = KFacts(None, born, games_played, peak)
    derived = k_from_facts(own, facts, rules)
    article = rules.edition.articles.k
    unknown = [note(f"k_unknown_{fact}", article) for fact in derived.unknown]
    return KResult(
        k=derived.k,
        rating=own,
        k_source="facts" if facts != KFacts() or not unknown else "assumed",
        date=rules.date,
        rate=rules.rate,
        edition=rules.edition.starts,
        steps=(derived.reason, note("k_holds_to", article, games=MOST_K_TIMES_GAMES // derived.k)),
        notes=(*rules.notes, *unknown),
    )
