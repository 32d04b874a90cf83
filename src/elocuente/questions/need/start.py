"""The rating, K and games that a goal is measured from."""

import datetime
from collections.abc import Iterable
from dataclasses import replace

from elocuente.core.games import Event, Game, KFactor, Rating, RoundKind, has_open
from elocuente.formats.typed.values import Number
from elocuente.inputs.gathered import GameInput, own_status
from elocuente.inputs.rules import Day, choose_rules
from elocuente.questions.need import texts
from elocuente.questions.need.figures import RatingAndK
from elocuente.questions.need.result import Goal
from elocuente.questions.shared.events import event_from_other_rating
from elocuente.questions.shared.in_season import follow_events
from elocuente.systems.fide.lists import is_by_month
from elocuente.systems.fide.system import Fide, choose_ks
from elocuente.systems.system import EventToRate


def start_as_given(
    goal: Goal, gathered: GameInput, *facts: Number | None
) -> tuple[RatingAndK | None, list[EventToRate]]:
    """A rating that was given replaces a lone event's. Among several, each keeps its own."""
    shown = next((each.rating for each in reversed(gathered.by_date) if each.rating), None)
    if goal != "rating" and gathered.rating is None and shown is None:
        return None, gathered.entries(0)
    person, status = own_status(gathered, Fide(), *facts)
    if status.unrated or not (rating := status.rating or shown):
        return None, gathered.entries(0)
    entries = gathered.entries(rating)
    entries = entries if entries[1:] else [entries[0]._replace(rating=rating)]
    chosen, entries = choose_ks(person, status._replace(rating=rating), entries)
    return RatingAndK(
        Rating(int(rating)), KFactor(int(chosen.k)), chosen.source, chosen.notes
    ), entries


def start_in_season(
    goal: Goal, gathered: GameInput, today: Day | None, *facts: Number | None
) -> tuple[GameInput, RatingAndK | None, list[EventToRate]]:
    """Narrow it to the event in progress, and return the games that its goal depends on."""
    events = list(gathered.card.events)
    at = next((n for n, each in enumerate(events) if has_open(each.games)), len(events) - 1)
    events[at] = event = _with_next_day(events[at], choose_rules(today, None).date)
    gathered = replace(gathered, card=replace(gathered.card, events=tuple(events)))
    parts, timeline, notes, k_source = follow_events(
        gathered, *own_status(gathered, Fide(), *facts)
    )
    by_start = sorted(parts, key=lambda each: each.played.placed.start)
    last = next((each for each in by_start if has_open(each.event.games)), by_start[-1])
    (_, start, *_), rating, k, _ = last.played
    rules, period = choose_rules(start, last.listed.rate), last.listed.calculation.period
    card = replace(gathered.card, events=(replace(event, rating=rating, unrated=not rating),))
    others = []
    if goal == "rating" and period:  # A rating is reached on a list, and so with all its events.
        others = [each for each in timeline.parts if each.listed is last.listed]
        notes += [event_from_other_rating(rating or 0, period.rating)] * (rating != period.rating)
        notes += [texts.need_from_one_list()] * (event.monthly or last.event.monthly)
    elif goal in ("rating", "first"):
        others = [
            e for e in timeline.parts if not e.played.rating and e.played.placed.start <= start
        ]
    entries = [
        entry._replace(event=replace(each.event, games=_decided(each.event.games)))
        for each in others
        if each.played is not last.played and (entry := each.listed.entries[each.place])
    ]
    # A norm or a performance is of all the months of a league.
    entries.append(EventToRate(last.event if others else event, rating or 0, start, rules.rate, k))
    base = period.rating if goal == "rating" and period else rating
    own = RatingAndK(base, k, k_source, ()) if base and k else None
    return (
        replace(gathered, card=card, rules=(rules,), notes=(*gathered.notes, *notes)),
        own,
        entries,
    )


def _with_next_day(event: Event, today: datetime.date) -> Event:
    """Put all of a league's open games on the day of the next, since no later rating is known."""
    played = _decided(event.games)
    to_come = [game for game in event.games if game.kind is RoundKind.OPEN]
    if not (to_come and is_by_month(event)):
        return event
    last = max([*event.days[:1], *(game.date for game in played if game.date)])
    day = max(last, to_come[0].date or min(today, event.end or today))
    return replace(event, games=(*played, *(replace(g, date=day) for g in to_come)), monthly=True)


def _decided(games: Iterable[Game]) -> tuple[Game, ...]:
    return tuple(game for game in games if game.kind is not RoundKind.OPEN)
