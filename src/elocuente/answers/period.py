"""How many points do I gain or lose over a rating period?"""

from dataclasses import replace

from elocuente.answers.period_fide import fide_period
from elocuente.answers.period_results import Entry, PeriodResult
from elocuente.answers.period_textbook import textbook_event, textbook_period
from elocuente.core.errors import InputError
from elocuente.core.games import Card
from elocuente.core.notes import Note, note
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Gathered, Scope
from elocuente.inputs.k_choice import KFacts
from elocuente.inputs.own_figures import own_k, starting_rating
from elocuente.inputs.rules import FIDE, Day, choose_method
from elocuente.inputs.selection import Selection
from elocuente.inputs.typed_games import TypedGames
from elocuente.readers.sources import Sources
from elocuente.readers.values import Number

# A list often has an event from the month before, but seldom games further apart than this.
_USUAL_SPAN_DAYS = 45


def period(
    rating: Number | None = None,
    games: TypedGames | None = None,
    *,
    source: Sources | None = None,
    player: str | None = None,
    event: str | None = None,
    k: Number | None = None,
    method: str = FIDE,
    born: Number | None = None,
    games_played: Number | None = None,
    peak: Number | None = None,
    date: Day | None = None,
    rate: str | None = None,
    columns: str | None = None,
    date_order: str | None = None,
) -> PeriodResult:
    """Several tournaments under one K and one rounding. In `games`, "/" separates them.

    The total is added to `rating`. An event that shows its own rating is calculated from that.
    """
    method = choose_method(method)
    any_scale = method != FIDE
    selection = Selection(player, event, date, rate, columns, date_order)
    gathered = gather(games, source, selection, Scope.BY_EVENT, rating=rating, any_scale=any_scale)
    gathered.check_results_given()
    base = starting_rating(gathered, any_scale=any_scale)
    if base is None:
        raise InputError("period_of_unrated", field="rating")
    notes = (*gathered.notes, *(() if any_scale else gathered.date_notes))
    return period_of(
        base, replace(gathered, notes=notes), KFacts(k, born, games_played, peak), method
    )


def period_of(rating: float, gathered: Gathered, facts: KFacts, method: str) -> PeriodResult:
    card, rules, latest = gathered.card, gathered.rules, gathered.latest
    entries = [
        Entry(event, rating if event.rating is None else event.rating, each)
        for event, each in zip(card.events, rules, strict=True)
    ]
    chosen = own_k(gathered, rating, facts, any_scale=method != FIDE)
    notes = [*gathered.notes, *chosen.notes]
    notes += [
        note("event_from_other_rating", rating=entry.rating, base=rating)
        for entry in entries
        if entry.rating != rating
    ]
    textbook = [textbook_event(entry, chosen, card.name) for entry in entries]
    if method == FIDE:
        notes += _span_notes(card)
        return fide_period(int(rating), entries, textbook, chosen, latest, notes)
    return textbook_period(rating, textbook, chosen, notes)


def _span_notes(card: Card) -> list[Note]:
    days = [each.start for each in card.events if each.start]
    days += [each.date for each in card.games if each.date]
    if not days or (max(days) - min(days)).days <= _USUAL_SPAN_DAYS:
        return []
    return [note("period_spans_months", first=min(days), last=max(days))]
