"""The rating of one player's events."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from elocuente.core.games import Game, KFactor, Status
from elocuente.core.months import Month
from elocuente.core.people import Person
from elocuente.core.reasons import Note, error, note, without_repeats
from elocuente.inputs import texts as input_texts
from elocuente.inputs.gathered import Gathered
from elocuente.questions.shared.event_result import TournamentResult, game_rows
from elocuente.questions.shared.performance import PerformanceResult, performance_of
from elocuente.questions.shared.unrated import first_rating_of
from elocuente.systems.fide.season.chain import MonthlyList, by_month, season_rise, total_of_lists
from elocuente.systems.fide.system import choose_ks, with_working
from elocuente.systems.fide.texts import rated_by_month
from elocuente.systems.system import Entry, Rated, System, Term


@note("""An event was played from {rating}, the rating in force at its start. Its change is added to
    {base}.""")
def event_from_other_rating(rating: float, base: float) -> None: ...
@note("The rating that you gave replaces the file's {shown}.")
def rating_replaced(shown: float) -> None: ...
@note("""These are {count} events, added up as one rating period. Pick one{@event}, or see each one
    with {>period}.""")
def several_events(count: int) -> None: ...
@note("The player has no rating, so there is no change: the games count toward a first rating.")
def player_unrated() -> None: ...
@error("This method has no unrated players. Give the rating to start from.")
def rating_needed() -> None: ...


def tournament_of(
    gathered: Gathered, person: Person, status: Status, system: System
) -> TournamentResult:
    own = status.rating
    events, notes = gathered.card.events, list(gathered.notes)
    if len(events) > 1:
        notes.append(several_events(count=len(events)))
    if gathered.rating is not None:
        shown = {each.rating for each in events if each.rating is not None} - {own}
        notes += [rating_replaced(shown=each) for each in shown]
        events = tuple(replace(each, rating=own) for each in events)
    gathered = replace(gathered, card=replace(gathered.card, events=events), notes=tuple(notes))
    if own is not None:
        return _rated(gathered, *gathered.player(person, status), system)
    if "first_rating" not in system.uses:
        raise (rating_needed if gathered.rating else input_texts.rating_missing)().at("rating")
    return _unrated(gathered, system)


def _rated(gathered: Gathered, person: Person, status: Status, system: System) -> TournamentResult:
    rating = status.rating or 0
    period, (result, *others) = rate_events(gathered, person, status, system)
    if others:
        games = tuple(row for each in (result, *others) for row in each.games)
        performance = _performance(gathered.card.games, period)
        result = replace(result, name=None, games=games, performance=performance)
    elif "date" in system.uses:
        event = replace(gathered.card.events[0], rating=rating)
        career = person.born, status.games, status.peak
        chosen, _ = choose_ks(person, status, gathered.entries(rating))
        if lists := by_month(event, gathered.latest.rate, KFactor(int(chosen.k)), career):
            return _by_month(result, lists, [*gathered.notes, *chosen.notes])
    return replace(
        result,
        rating=rating,
        **period.total._asdict(),
        logistic=period.textbook,
        steps=tuple(period.steps),
        notes=tuple(period.notes),
    )


def _by_month(
    whole: TournamentResult, lists: Sequence[MonthlyList], notes: list[Note]
) -> TournamentResult:
    """Return a long event's result, with its lists' figures in place of those of the whole."""
    games: list[Game] = []
    terms: list[Term] = []
    steps: list[Note] = []
    for each in lists:
        games += (game for entry in each.entries for game in entry.event.games)
        notes += [season_rise(rise)] if (rise := each.calculation.rise) else []
        if period := each.calculation.period:
            rated, month = with_working(period, each.entries), Month.of(each.entries[0].start)
            terms += rated.terms
            steps += (step.within(str(month)) for step in rated.steps if period.counted)
            notes += [*rated.rulings.values(), *(n for e in rated.events for n in e.notes)]
    terms += [Term(None, None, "not_rated")] * (len(games) - len(terms))  # The rating was lost.
    periods = [period for each in lists if (period := each.calculation.period)]
    return replace(
        whole,
        k=periods[-1].k,
        games=game_rows(games, terms),
        **total_of_lists(periods)._asdict(),
        logistic=None,
        steps=tuple(steps),
        notes=without_repeats([*notes, rated_by_month()]),
    )


def _performance(games: Sequence[Game], rated: Rated) -> PerformanceResult:
    """Its words are about FIDE's table, and so are left out under any other rules."""
    result = performance_of(games)
    return result if rated.basis.edition else replace(result, steps=(), notes=())


def _unrated(gathered: Gathered, system: System) -> TournamentResult:
    card, first = gathered.card, first_rating_of(gathered)
    return TournamentResult(
        name=card.events[0].name if len(card.events) == 1 else None,
        player=card.name,
        games=game_rows(card.games, (Term(None, None, game.why_not_rated) for game in card.games)),
        performance=performance_of(card.games),
        first=first,
        method=system.name,
        date=first.date,
        rate=first.rate,
        edition=first.edition,
        steps=first.steps,
        notes=without_repeats((*gathered.notes, player_unrated(), *first.notes)),
    )


def rate_events(
    gathered: Gathered, person: Person, status: Status, system: System
) -> tuple[Rated, tuple[TournamentResult, ...]]:
    """Return the period, with every note from the reading of the files on, and its events."""
    rating = status.rating or 0
    entries = gathered.entries(rating)
    period = system.rate(person, status, entries)
    events = period.events or [
        system.rate(person, status._replace(rating=each.rating), [each]) for each in entries
    ]
    tournaments = tuple(
        TournamentResult(
            **event_figures(entry, rated),
            player=gathered.card.name,
            method=system.name,
            k_source=period.k_source,
        )
        for entry, rated in zip(entries, events, strict=True)
    )
    others = (each.rating for each in entries if each.rating != rating)
    notes = [*gathered.notes, *(event_from_other_rating(each, rating) for each in others)]
    return period._replace(notes=without_repeats([*notes, *period.notes])), tournaments


def event_figures(entry: Entry, rated: Rated) -> dict[str, Any]:
    """The fields of a `TournamentResult` that one rated event gives."""
    return {
        "name": entry.event.name,
        "rating": entry.rating,
        "k": rated.k,
        "games": game_rows(entry.event.games, rated.terms),
        **rated.total._asdict(),
        "performance": _performance(entry.event.games, rated),
        "logistic": rated.textbook,
        **rated.basis._asdict(),
        "steps": tuple(rated.steps),
        "notes": tuple(rated.notes),
    }


def with_date_notes(gathered: Gathered, system: System) -> Gathered:
    notes = gathered.date_notes if "date" in system.uses else ()
    return replace(gathered, notes=(*gathered.notes, *notes))
