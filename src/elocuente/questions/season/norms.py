"""A record's norms: those that its events make, and those that the user has entered."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from elocuente.core.games import Event, Rate
from elocuente.core.reasons import InputError, Note, warning
from elocuente.core.text import folded
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Scope
from elocuente.inputs.selection import Selection
from elocuente.questions.shared.norms.attempts import NormSetting
from elocuente.questions.shared.norms.facts import norm_facts
from elocuente.records.record import PlayerRecord
from elocuente.records.schema import yes_or_no
from elocuente.systems.fide.lists import last_day
from elocuente.systems.fide.norms.checks import is_eight_of_nine, worth
from elocuente.systems.fide.norms.field import is_strong_enough
from elocuente.systems.fide.norms.requirements import TITLES, EventKind, Exemption, Title
from elocuente.systems.fide.norms.verdict import NormStatus, judge, judge_each
from elocuente.systems.fide.titles import Norm, serves

_SINGLE_DAYS = 3  # B.01 1.1.3a


@warning('"{event:date}" cannot be checked for a norm. {cause}')
def norm_not_checked(event: str, cause: InputError) -> None: ...
@warning("An entered norm is left out. {cause}")
def norm_left_out(cause: InputError) -> None: ...
@warning("The norm of {date} is after {as_of}, and is left out.")
def norm_after(date: datetime.date, as_of: datetime.date) -> None: ...


class EventNorm(NamedTuple):
    """A norm for one title, or an event that may yet be one."""

    norm: Norm
    event: Event | None  # None if the user entered it
    status: NormStatus = NormStatus.ACHIEVED
    missing: tuple[str, ...] = ()  # the facts that would settle it


def norms_of(
    record: PlayerRecord, titles: Sequence[str], as_of: datetime.date, notes: list[Note]
) -> list[EventNorm]:
    """An entered norm takes the place of its own event's, since it may have another worth."""
    notes += (norm_left_out(cause=each.unread.error) for each in record.norms if each.unread)
    read = [each.norm for each in record.norms if not each.unread]
    entered = [each for each in read if each.date and each.date <= as_of]
    notes += (norm_after(each.date, as_of) for each in read if each.date and each.date > as_of)
    wanted, found = [TITLES[each] for each in titles if each in TITLES], list[EventNorm]()
    for event in record.events:
        is_standard = not event.series and event.rate in (None, Rate.STANDARD)
        if is_standard and event.start and event.start <= as_of and not event.unread:
            try:
                found += _made_in(event, record, wanted, as_of)
            except InputError as error:
                notes.append(norm_not_checked(event=event.label, cause=error.with_traceback(None)))
    for norm in sorted(entered, key=lambda each: -list(TITLES).index(each.title or "")):
        for title in (each.name for each in wanted if serves(norm.title or "", each.name)):
            same = next((e for e in found if e.norm.title == title and _is_of(norm, e)), None)
            stated = {name: fact for name, fact in norm._asdict().items() if fact is not None}
            own = (same.norm if same else Norm())._replace(**stated)._replace(title=title)
            if same and title != norm.title:  # Its worth is of a higher title, and may grow.
                own = own._replace(worth=max(own.worth or 0, same.norm.worth or 0))
            found = [*(e for e in found if e is not same), EventNorm(own, same and same.event)]
    return sorted(found, key=lambda each: each.norm.date or datetime.date.min)


def _is_of(norm: Norm, found: EventNorm) -> bool:
    """It has a day of that event. One under another name must have its first."""
    known, event = found.norm, found.event
    if not (norm.date and known.date):
        return False
    is_other = norm.name and known.name and folded(norm.name) != folded(known.name)
    last = max([last_day(event, known.date), *event.days]) if event else known.date
    return known.date <= norm.date <= (known.date if is_other else last)


def _made_in(
    event: Event, record: PlayerRecord, titles: Sequence[Title], as_of: datetime.date
) -> Iterator[EventNorm]:
    """As `norm` checks that event of the record."""
    games = tuple(game for game in event.games if (game.date or as_of) <= as_of)
    if not (titles := [each for each in titles if is_strong_enough(games, each)]):
        return
    alone = replace(record, events=(replace(event, games=games),))
    gathered = gather(None, alone, Selection(), Scope.IN_PROGRESS)
    facts = norm_facts(stored=gathered.stored)
    attempt = NormSetting(gathered, facts).own_attempt()
    is_listed = facts.exemption is Exemption.NATIONAL or facts.event_kind is EventKind.WORLD_CUP
    listed, single_days = (
        yes_or_no(event.goals.get(e, "")) for e in ("listed_event", "single_days")
    )
    known = Norm(
        date=event.start,
        name=event.name,
        listed_event=is_listed or listed,
        single_days=_has_single_days(event) if single_days is None else single_days,
    )
    for title, verdict in judge_each(attempt, titles).items():
        norm = known._replace(title=title.name)
        if verdict.achieved:
            plain = replace(attempt, exemption=None, exempt=False)
            unaided = plain == attempt or judge(plain, title).achieved
            norm = norm._replace(
                worth=worth(attempt, title, verdict.choice),
                exempt=None if unaided is None else not unaided,
                eight_games=is_eight_of_nine(attempt, verdict.choice),
            )
        if verdict.achieved is not False:
            yield EventNorm(norm, event, verdict.status, verdict.choice.missing)


def _has_single_days(event: Event) -> bool | None:
    """A lone date is often the event's start, written for every game. A bye's day may be single."""
    rounds = Counter(game.date for game in event.games if game.date)
    undated = len(event.games) - rounds.total()
    singles = list(rounds.values()).count(1)
    if len(rounds) < 2:
        return None
    return True if singles - undated >= _SINGLE_DAYS else None if undated else False
