"""Which K is mine?"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from elocuente.core import fields
from elocuente.core.reasons import N_, Field, note, warning
from elocuente.formats.typed.values import Number, parse_rating
from elocuente.inputs.rules import Day, choose_rules, own_facts, required
from elocuente.questions import options
from elocuente.questions.answers import DatedAnswer
from elocuente.questions.parts import rules_line
from elocuente.questions.question import Question
from elocuente.render.document import Block, Figure, Headline, Paragraph
from elocuente.render.language import Words
from elocuente.systems.fide.change import MOST_K_TIMES_GAMES
from elocuente.systems.fide.k_factor import derive_k


@note("""It holds for up to {games} games in one rating period. With more, it is lowered so that K ×
    games stays within 700.""")
def k_holds_to(games: int) -> None: ...
@warning("This K is assumed, since it also depends on {facts}{@born,games_played,peak}.")
def k_facts_missing(facts: tuple[Field, ...]) -> None: ...


@dataclass(frozen=True, slots=True)
class KResult(DatedAnswer):
    """The K that applies to a player. `steps` says why."""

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
    """Return the K that FIDE applies, from the year of birth, the rated games and the peak."""
    rules = choose_rules(date, rate)
    own_rating = parse_rating(required(rating, fields.RATING))
    person, status = own_facts(None, born, games_played, peak, rating=own_rating)
    facts: dict[str, Any] = {"born": person.born, "games": status.games, "peak": status.peak}
    derived = derive_k(own_rating, rules.date.year, rules.edition, **facts)
    article = rules.edition.articles.k
    unknown = [k_facts_missing(derived.unknown).citing(article)] if derived.unknown else []
    holds = k_holds_to(games=MOST_K_TIMES_GAMES // derived.k).citing(article)
    return KResult(
        k=derived.k,
        rating=own_rating,
        k_source="facts" if set(facts.values()) != {None} or not unknown else "assumed",
        **rules.basis._asdict(),
        steps=(derived.reason, holds),
        notes=(*rules.notes, *unknown),
    )


def blocks(result: KResult, say: Words) -> Iterator[Block]:
    yield Headline([Figure("K", str(result.k))])
    yield Paragraph(rules_line(result, say))


QUESTION = Question(
    k_factor,
    N_("Which K applies, and why."),
    blocks,
    form=N_("RATING"),
    examples=["elo k 1800 --born 2010 --games 45 --peak 1850"],
    arguments=[options.OWN_RATING],
    options=[*options.K_FACTS, options.DATE, options.RATE],
)
