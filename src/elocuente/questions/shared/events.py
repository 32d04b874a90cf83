"""The rating of one player's events."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from decimal import Decimal
from itertools import groupby
from typing import Any

from elocuente.core.games import Game, Rate, Status
from elocuente.core.numbers import from_hundredths
from elocuente.core.people import Person
from elocuente.core.reasons import error, note, without_repeats
from elocuente.inputs import texts as input_texts
from elocuente.inputs.gathered import GameInput
from elocuente.questions.shared.event_result import RatedList, TournamentResult, game_rows
from elocuente.questions.shared.in_season import ListedEvents, follow_events
from elocuente.questions.shared.performance import PerformanceResult, performance_of
from elocuente.questions.shared.unrated import FirstRatingResult, first_rating_of
from elocuente.systems.fide.editions import edition_on
from elocuente.systems.fide.first_rating import FirstRating
from elocuente.systems.fide.season.step import MonthlyList, PlayedEvent
from elocuente.systems.fide.system import Fide, rounding_step, with_working
from elocuente.systems.system import (
    EventToRate,
    FieldSystem,
    GameTerm,
    RatingUpdate,
    RulesBasis,
    System,
    Total,
)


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


def tournament_result(
    gathered: GameInput, person: Person, status: Status, system: System
) -> TournamentResult:
    events, notes = gathered.card.events, list(gathered.notes)
    is_on_lists = gathered.is_on_lists(system)
    if events[1:] and not is_on_lists:
        notes.append(several_events(count=len(events)))
    if gathered.rating is not None and not (is_on_lists and events[1:]):
        shown = {each.rating for each in events if each.rating is not None} - {status.rating}
        notes += [rating_replaced(shown=each) for each in shown]
        events = tuple(replace(each, rating=status.rating) for each in events)
    gathered = replace(gathered, card=replace(gathered.card, events=events), notes=tuple(notes))
    if status.rating is None and (start := system.newcomer(person, gathered.latest.date)):
        # A newcomer's starting figure is not a rating, so there is no change to show.
        return replace(tournament_result(gathered, person, start, system), rating=None, change=None)
    if status.rating is None and not is_on_lists:
        if "first_rating" not in system.uses:
            raise (rating_needed if gathered.rating else input_texts.rating_missing)().at("rating")
        return _unrated_result(gathered, system)
    period, tournaments, lists = rate_events(gathered, person, status, system)
    result = next((each for each in tournaments if each.rating), tournaments[-1])
    if tournaments[1:]:
        games = tuple(row for each in tournaments for row in each.games)
        if not (events[1:] or any(game.round for game in events[0].games)):
            games = tuple(replace(row, round=number) for number, row in enumerate(games, start=1))
        name, performance = events[0].name, _performance(gathered.card.games, system)
        result = replace(
            result, name=None if events[1:] else name, games=games, performance=performance
        )
    if result.rating is None:
        notes += [player_unrated(), *period.notes, *result.notes]
        return replace(result, notes=without_repeats(notes))
    return replace(
        result,
        rating=result.rating if lists else status.rating,
        k=period.k if lists else result.k,
        **period.total._asdict(),
        logistic=period.textbook,
        lists=lists,
        k_source=period.k_source,
        steps=tuple(period.steps),
        notes=tuple(period.notes),
        _checks=tuple(period.checks),
    )


def _performance(games: Sequence[Game], system: System) -> PerformanceResult:
    """Return the performance. Its working cites FIDE's table, so other systems get none."""
    result = performance_of(games)
    if isinstance(system, FieldSystem):
        result = replace(result, fide=None, exact=None)
    return replace(result, steps=(), notes=()) if system.any_scale else result


def _unrated_result(gathered: GameInput, system: System) -> TournamentResult:
    card, first = gathered.card, first_rating_of(gathered)
    return TournamentResult(
        name=card.events[0].name if len(card.events) == 1 else None,
        player=card.name,
        games=game_rows(
            card.games, (GameTerm(None, None, game.why_not_rated) for game in card.games)
        ),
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
    gathered: GameInput, person: Person, status: Status, system: System
) -> tuple[RatingUpdate, tuple[TournamentResult, ...], tuple[RatedList, ...]]:
    """Return the total, each event's result, and FIDE's lists if they were followed.

    The total's notes include those from reading the files.
    """
    if gathered.is_on_lists(system):
        return _rate_on_lists(gathered, follow_events(gathered, person, status))
    rating = status.rating or 0
    entries = gathered.entries(rating)
    period = system.rate(person, status, entries)
    events = period.events or [
        system.rate(person, status._replace(rating=each.rating), [each]) for each in entries
    ]
    tournaments = tuple(
        TournamentResult(
            **event_figures(entry, rated, system),
            player=gathered.card.name,
            method=system.name,
            k_source=period.k_source,
        )
        for entry, rated in zip(entries, events, strict=True)
    )
    others = (each.rating for each in entries if each.rating != rating)
    notes = [*gathered.notes, *(event_from_other_rating(each, rating) for each in others)]
    return period._replace(notes=without_repeats([*notes, *period.notes])), tournaments, ()


def _rate_on_lists(
    gathered: GameInput, followed: ListedEvents
) -> tuple[RatingUpdate, tuple[TournamentResult, ...], tuple[RatedList, ...]]:
    """Add up events that are on FIDE's lists.

    The change is that of these events alone, and the new rating is that of the last event's list.
    """
    parts, _, notes, k_source = followed
    tournaments, lists = [], []
    combined = RatingUpdate(Total(0, 0, 0), [], 0, k_source=k_source)
    for _, group in groupby(parts, lambda each: each.listed.month):
        list_parts = list(group)
        listed, places = list_parts[0].listed, [each.place for each in list_parts]
        figures = list_figures(listed, gathered.card.name)
        tournaments += [TournamentResult(**figures[place]) for place in places]
        if (period := listed.calculation.period) is None:
            combined = combined._replace(
                basis=RulesBasis(*(figures[0][key] for key in RulesBasis._fields))
            )
            continue
        rated = with_working(period, listed.entries)
        other_count = len(listed.events) - len(list_parts)
        events = [rated.events[place] for place in places]
        steps = rated.steps
        if other_count:  # The working of the list's other events is left out.
            steps = [*(step for each in events for step in each.steps), rounding_step(period)]
        month = str(listed.month) if parts[0].listed is not parts[-1].listed else ""
        event_notes = {*rated.checks, *(note for each in rated.events for note in each.notes)}
        notes += [n for each in events for n in each.notes] if other_count else rated.notes
        notes += (
            each
            for each in rated.notes
            if each not in event_notes and (not other_count or each in rated.rulings.values())
        )
        hundredths = sum(change or 0 for part in list_parts for change in part.changes)
        change = Decimal(combined.total.change) + from_hundredths(hundredths)
        combined = combined._replace(
            total=period.total._replace(change=change),
            terms=[*combined.terms, *(term for each in events for term in each.terms)],
            k=events[-1].k,
            steps=[*combined.steps, *(step.within(month) if month else step for step in steps)],
            basis=events[-1].basis,
            textbook=None if other_count or month else rated.textbook,
            checks=[*combined.checks, *(note for each in events for note in each.checks)],
        )
        guessed = any(each.played.scheduled.guessed for each in list_parts)
        totals = period.rating, period.total.change, period.total.rounded_rating
        lists.append(
            RatedList(str(listed.month), *totals, list_parts[0].played.k, other_count, guessed)
        )
    combined = combined._replace(notes=without_repeats([*gathered.notes, *notes]))
    return combined, tuple(tournaments), tuple(lists)


def list_figures(listed: MonthlyList, player: str | None) -> list[dict[str, Any]]:
    """Return the fields of a `TournamentResult` for each event that the list rates."""
    _, period, first, *_ = listed.calculation
    if period:
        rated = with_working(period, listed.entries).events
        figures = [event_figures(*each, Fide()) for each in zip(listed.entries, rated, strict=True)]
    else:
        figures = [_unrated_figures(each, first, listed.rate) for each in listed.events if first]
    sources = (
        ("file" if played.k == played.scheduled.event.k else "season") if played.k else None
        for played in listed.events
    )
    shared = {"player": player, "method": Fide.name}
    return [
        fields | shared | {"k_source": source}
        for fields, source in zip(figures, sources, strict=True)
    ]


def _unrated_figures(played: PlayedEvent, first: FirstRating, rate: Rate) -> dict[str, Any]:
    event, start, *_ = played.scheduled
    basis = RulesBasis(start, rate, edition_on(start, rate).starts)._asdict()
    working: dict[str, Any] = {**basis, "steps": first.steps, "notes": tuple(first.notes)}
    return {
        "name": event.name,
        "games": game_rows(
            event.games, (GameTerm(None, None, g.why_not_rated) for g in event.games)
        ),
        "performance": performance_of(event.games),
        "first": FirstRatingResult(**asdict(first.progress), **working),
        **working,
    }


def event_figures(entry: EventToRate, rated: RatingUpdate, system: System) -> dict[str, Any]:
    """Return the fields of a `TournamentResult` that come from one rated event."""
    return {
        "name": entry.event.name,
        "rating": entry.rating,
        "k": rated.k,
        "games": game_rows(entry.event.games, rated.terms),
        **rated.total._asdict(),
        "performance": _performance(entry.event.games, system),
        "bonus": rated.bonus,
        "estimate": rated.estimate,
        "logistic": rated.textbook,
        **rated.basis._asdict(),
        "steps": tuple(rated.steps),
        "notes": tuple(rated.notes),
    }


def with_date_notes(gathered: GameInput, system: System) -> GameInput:
    notes = gathered.date_notes if "date" in system.uses else ()
    return replace(gathered, notes=(*gathered.notes, *notes))
