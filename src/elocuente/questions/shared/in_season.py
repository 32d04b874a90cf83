"""Follows a question's events through FIDE's lists, if they span several or are in a record."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from elocuente.core.games import Event, KFactor, Rate, Status
from elocuente.core.months import Month
from elocuente.core.people import Person
from elocuente.core.reasons import Note, error, located, warnings_apart
from elocuente.inputs.gathered import GameInput
from elocuente.records.following import EventPart, Timeline, follow
from elocuente.records.merging import merge
from elocuente.records.record import PlayerRecord
from elocuente.systems.fide.first_rating import FirstRating
from elocuente.systems.fide.lists import is_by_month
from elocuente.systems.fide.system import choose_ks
from elocuente.systems.system import ChosenK


@error("""These are games of {series}, which FIDE's lists do not rate. See that rating with
    {>season}, or use the textbook formula{@method:logistic}.""")
def online_not_on_lists(series: str) -> None: ...
@error("""This tournament is on a list from before the first rating that is known. Give the rating
    that you played it with.""")
def tournament_before_season() -> None: ...


class ListedEvents(NamedTuple):
    parts: Sequence[EventPart]  # of the question's events, in the order of their lists
    timeline: Timeline
    notes: list[Note]  # the season's notes about these events
    k_source: str


def follow_events(gathered: GameInput, person: Person, status: Status) -> ListedEvents:
    """Place the card's events on FIDE's lists, and rate each list in turn.

    `status` is taken to be that of the list in force at the first event.
    """
    rate, record = gathered.latest.rate, gathered.record or PlayerRecord()
    if series := next((each.series for each in gathered.card.events if each.series), None):
        raise online_not_on_lists(series=series).at("file")
    events = [
        replace(event, start=event.start or rules.date, rate=rate)
        for event, rules in zip(gathered.card.events, gathered.rules, strict=True)
    ]
    chosen = ChosenK(status.k or 0, "given" if status.k else "season")
    if gathered.record:
        known, month = {each.id: each for each in record.events}, Month.of(min(events[0].days))
        # A game that was typed with the question continues the event. All else is the record's.
        known |= {
            each.id: replace(known[each.id], games=each.games, monthly=each.monthly)
            for each in events
        }
        record, status = replace(record, events=tuple(known.values())), status._replace(month=month)
    elif not events[1:] and (rating := status.rating or events[0].rating):
        entry = gathered.entries(rating)[0]._replace(rating=rating)
        chosen, _ = choose_ks(person, status._replace(rating=rating), [entry])
        status = status._replace(k=chosen.k)
    from_files = [] if gathered.record else [PlayerRecord(events=tuple(events))]
    timeline = timeline_of(record, from_files, person, status._replace(rate=rate, published=False))
    ids = {each.id for each in events}
    parts = [each for each in timeline.parts if not gathered.record or each.event.id in ids]
    if not parts:
        with located(tournament=events[0].id):
            raise tournament_before_season().at("rating")
    subjects = {
        place
        for each in parts
        for place in (each.event.label, str(Month.of(each.played.scheduled.start)))
    }
    notes = list(chosen.notes)
    for note in timeline.notes:
        about = note.values.get("within") or note.values.get("event") or note.values.get("month")
        if not gathered.record or about in (None, *subjects) or warnings_apart([note])[0]:
            notes.append(note)
    return ListedEvents(parts, timeline, notes, chosen.source)


def timeline_of(
    record: PlayerRecord, from_files: Sequence[PlayerRecord], person: Person, status: Status
) -> Timeline:
    """Merge the user's facts and events into the record, and follow it to its last game.

    The lists are those of the rate of play in `status`.
    """
    is_given = status._replace(rate=None, month=None) != Status()
    from_user = PlayerRecord(person, (status,) * is_given, source="RATING")
    if is_given or from_files:
        record = merge(record, [from_user, *from_files], prefer={from_user.source}).agreed()
    record = replace(record, person=record.person._replace(born=person.born or record.person.born))
    months = (each.month.first_day for each in record.statuses if each.month)
    last = max(chain(months, *(each.days for each in record.events if not each.series)))
    rate = status.rate or Rate.STANDARD
    return follow(record, last, rate)[rate]


def first_rating_in(timeline: Timeline) -> FirstRating:
    """Return the first rating that the lists publish, or else how far their games have come."""
    pooled = [first for each in timeline.lists if (first := each.calculation.first)]
    return next((each for each in pooled if each.progress.new_rating), pooled[-1])


def long_event_lists(
    event: Event, rate: Rate, born: int | None, k: KFactor | None
) -> Timeline | None:
    """Return the lists that rate a long event (B.02 4.1), as if the player had no other event."""
    if event.listed or not is_by_month(event):
        return None
    alone = PlayerRecord(events=(replace(event, rate=rate, id="alone", series=None),))
    status = Status(event.rating if k else None, k, unrated=k is None, rate=rate)
    return timeline_of(PlayerRecord(), [alone], Person(born=born), status)
