"""A rated player's events under one K: what a tournament and a period share."""

from dataclasses import replace
from typing import NamedTuple

from elocuente.core.notes import without_repeats
from elocuente.inputs.gathered import Gathered, own_k
from elocuente.inputs.k_choice import ChosenK, KFacts
from elocuente.questions.performance.answer import performance_of
from elocuente.questions.tournament import texts
from elocuente.questions.tournament.result import TournamentResult, game_rows
from elocuente.systems.system import Entry, Profile, Rated, System


class RatedEvents(NamedTuple):
    period: Rated  # with every note, from the reading of the files on
    tournaments: tuple[TournamentResult, ...]
    chosen: ChosenK


def rate_events(gathered: Gathered, rating: float, facts: KFacts, system: System) -> RatedEvents:
    """The total is added to `rating`. An event that shows its own is calculated from that."""
    entries = [
        Entry(event, rating if event.rating is None else event.rating, rules.date, rules.rate)
        for event, rules in zip(gathered.card.events, gathered.rules, strict=True)
    ]
    chosen = own_k(gathered, rating, facts, any_scale=system.any_scale)
    period = system.rate(Profile(rating, chosen.k), entries)
    events = period.events or [system.rate(Profile(e.rating, chosen.k), [e]) for e in entries]
    tournaments = tuple(
        TournamentResult(
            name=entry.event.name,
            player=gathered.card.name,
            rating=entry.rating,
            k=rated.k,
            games=game_rows(entry.event.games, rated.terms),
            **rated.total._asdict(),
            performance=performance_of(entry.event.games),
            logistic=rated.textbook,
            method=system.name,
            k_source=chosen.source,
            **rated.basis._asdict(),
            steps=tuple(rated.steps),
            notes=tuple(rated.notes),
        )
        for entry, rated in zip(entries, events, strict=True)
    )
    others = (each.rating for each in entries if each.rating != rating)
    notes = [*gathered.notes, *chosen.notes]
    notes += [texts.event_from_other_rating(rating=each, base=rating) for each in others]
    period = period._replace(notes=without_repeats([*notes, *period.notes]))
    return RatedEvents(period, tournaments, chosen)


def with_date_notes(gathered: Gathered, system: System) -> Gathered:
    notes = gathered.date_notes if "date" in system.uses else ()
    return replace(gathered, notes=(*gathered.notes, *notes))
