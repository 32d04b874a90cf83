"""What files add to a player's record. Games are matched first, and events follow from them."""

import datetime
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from pathlib import PurePath
from typing import NamedTuple

from elocuente.core import fields
from elocuente.core.games import Event, Game, Rate, RoundKind, Status
from elocuente.core.months import Month
from elocuente.core.reasons import InputError, Note, without_repeats
from elocuente.core.text import quoted
from elocuente.formats.typed.games import check_game_count
from elocuente.records import matching, series, texts
from elocuente.records.joining import (
    Conflicts,
    filled,
    gathered,
    in_order,
    joined,
    month_of,
    spread,
)
from elocuente.records.matching import EventCopy
from elocuente.records.record import EnteredNorm, PlayerRecord, new_id
from elocuente.records.schema import game_fields, read_game, saved_event
from elocuente.systems.fide.lists import (
    is_by_month,
    monthly_parts,
)
from elocuente.systems.fide.titles import OPEN_TITLES, TITLE_RATINGS

MOST_EVENTS = 2000
_MOST_CONFLICTS_SAID = 5
_STATUS_FACTS = {
    "rating": fields.OWN_RATING,
    "k": fields.K,
    "games": fields.GAMES_PLAYED,
    "peak": fields.PEAK,
}


class MergeResult(NamedTuple):
    record: PlayerRecord  # While a conflict stands, it has the first version.
    conflicts: Sequence[InputError]  # for the user to settle
    settled: Sequence[InputError]  # those that a preferred source decided
    event_id: str | None  # of the event that the last of the found games are in

    def agreed(self) -> PlayerRecord:
        if self.conflicts:
            first, *others = self.conflicts
            raise first.followed_by(*others[:_MOST_CONFLICTS_SAID])
        return self.record


def merge(
    record: PlayerRecord,
    found: Sequence[PlayerRecord],
    *,
    prefer: Container[str] = (),
    keep_both: bool = False,
    into: str | None = None,
) -> MergeResult:
    """Return the record with the new games and facts, whatever the order of the files.

    In a conflict the sources in `prefer` are right, and with `keep_both` there were two games.
    Games that belong nowhere else go `into` that event, if they are bare or it is empty.
    """
    found = sorted(found, key=lambda each: (each.source not in prefer, *_rank(each)))
    conflicts, notes = Conflicts(prefer, keep_both=keep_both), list[Note]()
    pieces = [
        (each.source not in prefer, origin, piece)
        for origin, each in enumerate(found)
        for event in each.events
        for piece in _pieces(event, each.source, notes)
    ]
    if len(pieces) + len(record.events) > MOST_EVENTS:
        raise texts.too_many_events(limit=MOST_EVENTS).at("file")
    held = _Events(record, conflicts, notes)
    for _, origin, piece in sorted(pieces, key=lambda each: (each[0], *_order(each[2]))):
        held.add(piece, origin, into)
    every = (record, *found)
    person = reduce(filled, (each.person for each in every))
    aliases = dict.fromkeys(name for each in every for name in each.person.aliases)
    events = [
        replace(each.event, id=each.event.id or new_id(person, each.event, place))
        for place, each in enumerate(held.copies)
    ]
    check_game_count(sum(len(each.games) for each in events if not each.series))
    if sum(len(each.games) for each in events if each.series) > series.MOST_GAMES:
        raise texts.too_many_online_games(limit=series.MOST_GAMES).at("file")
    by_date = sorted(events, key=lambda each: (each.start or datetime.date.max, each.name or ""))
    whole = replace(
        record,
        person=person._replace(aliases=tuple(aliases), title=_highest_title(every)),
        norms=_norms(every),
        statuses=_statuses(every, by_date, conflicts),
        events=tuple(by_date),
        target=next((each.target for each in every if each.target), None),
        unread=next((each.unread for each in every if each.unread), None),
        notes=without_repeats([*(note for each in every for note in each.notes), *notes]),
    )
    last_id = None if held.last is None else events[held.last].id
    return MergeResult(whole, list(conflicts.open.values()), conflicts.settled, last_id)


class _Events:
    """A record's events, as the pieces from its files join them."""

    def __init__(self, record: PlayerRecord, conflicts: Conflicts, notes: list[Note]) -> None:
        self.copies = [EventCopy(_from(each, record.source)) for each in record.events]
        self.last: int | None = None  # the place of the one that was reached last
        self._origins: dict[int, int] = {}  # the file that began each new one
        self._conflicts, self._notes = conflicts, notes

    def add(self, piece: Event, origin: int, into: str | None) -> None:
        new, shared, ids = EventCopy(piece), {}, [each.event.id for each in self.copies]
        if piece.id and piece.id in ids and self._origins.get(at := ids.index(piece.id)) != origin:
            return self._put(at, self._joined(self.copies[at], new))
        for at, known in enumerate(self.copies):
            # One file's events are apart, unless they are the months of a league.
            goes_on = piece.monthly and not piece.id and known.name == new.name
            is_apart = self._origins.get(at) == origin and not goes_on
            if not is_apart and (pairs := matching.shared_games(known, new)) is not None:
                shared[at] = len(pairs)
        homes = (at for at in reversed(shared) if not _is_log(piece, self.copies[at].event))
        home = max(homes, key=shared.__getitem__, default=None)
        for at in (at for at in shared if at != home and shared[at]):
            piece = self._share(at, piece)
        if not shared and into in ids and not piece.series:
            is_empty = not self.copies[at := ids.index(into)].games
            if is_empty or not (piece.name or piece.days):
                self._origins[at] = origin
                return self._put(at, joined(self.copies[at], new, {}, self._conflicts))
        if home is not None:
            return self._put(home, self._joined(self.copies[home], EventCopy(piece)))
        if piece.games or not shared:
            self._origins[len(ids)], self.last = origin, len(ids)
            piece = replace(piece, id="") if piece.id and piece.id in ids else piece
            self.copies.append(new if piece is new.event else EventCopy(piece))
        return None

    def _put(self, at: int, event: Event) -> None:
        self.copies[at : at + 1], self.last = [EventCopy(event)], at

    def _joined(self, mine: EventCopy, theirs: EventCopy) -> Event:
        if mine.event.series:
            return series.with_games(mine.event, theirs.event)
        pairs, name = matching.same_games(mine, theirs), mine.event.name or theirs.event.name
        if pairs:
            twice = texts.event_given_twice(quoted(name)) if name else texts.games_given_twice()
            self._notes.append(twice)
        places = pairs | matching.rival_games(mine, theirs, pairs)
        return joined(mine, theirs, places, self._conflicts)

    def _share(self, at: int, piece: Event) -> Event:
        """Give that event the games of the piece that it has too, and return the rest."""
        pairs, games = matching.same_games(self.copies[at], EventCopy(piece)), spread(piece).games
        own = EventCopy(Event(tuple(games[place] for place in pairs)))
        places = dict(enumerate(pairs.values()))
        self._put(at, joined(self.copies[at], own, places, self._conflicts))
        rest = tuple(game for place, game in enumerate(games) if place not in pairs)
        start = min((game.date for game in rest if game.date), default=piece.start)
        return gathered(replace(spread(piece), games=rest, start=start, printed_change=None))


def _statuses(
    records: Sequence[PlayerRecord], events: Sequence[Event], conflicts: Conflicts
) -> tuple[Status, ...]:
    """Return one for each list that the user spoke of, and one for each that FIDE published."""
    given = [
        (status._replace(rate=status.rate or Rate.STANDARD), each.source)
        for each in records
        for status in each.statuses
    ]
    kept: dict[object, tuple[Status, str]] = {}
    for new, source in given:
        if new.month is None and not new.published:
            new = new._replace(month=_own_month(new, [status for status, _ in given], events))
        key = new.unread or (new.rate, new.month, new.published)
        known, first = kept.get(key, (new, source))
        told = known if known.tells_rating else new
        for fact, noun in _STATUS_FACTS.items():
            own, other = (
                0 if fact == "rating" and e.unrated else getattr(e, fact) for e in (known, new)
            )
            if conflicts.takes_fact(str(new.month or "?"), noun, (first, own), (source, other)):
                known, told = filled(known, new, fact), new if fact == "rating" else told
        kept[key] = filled(known, new)._replace(rating=told.rating, unrated=told.unrated), first
    statuses = sorted((status for status, _ in kept.values()), key=lambda each: str(each.month))
    return tuple(
        sorted(
            statuses, key=lambda each: (each.published, each.rate is not Rate.STANDARD, each.rate)
        )
    )


def _highest_title(records: Sequence[PlayerRecord]) -> str | None:
    titles = (each.person.title for each in records)
    return max(titles, key=lambda each: (TITLE_RATINGS.get(each or "", 0), each in OPEN_TITLES))


def _norms(records: Sequence[PlayerRecord]) -> tuple[EnteredNorm, ...]:
    """Norms of one title and day are one. The facts of the first go before."""
    kept: dict[object, EnteredNorm] = {}
    for each in (norm for record in records for norm in record.norms):
        first = kept.get(key := each.unread or (each.norm.title, each.norm.date), each)
        kept[key] = first._replace(norm=filled(first.norm, each.norm))
    return tuple(kept.values())


def _rank(record: PlayerRecord) -> tuple[object, ...]:
    """A saved record goes first, then the fullest name, so that no order of files decides."""
    name, is_saved = record.person.name or "", any(each.id for each in record.events)
    return not is_saved, -len(name), name, record.person.born or 0, record.source


def _order(event: Event) -> tuple[object, ...]:
    """An event that was saved goes first, and one with no name last."""
    return not event.id, not event.name, event.start or datetime.date.max, -len(event.games)


def _pieces(event: Event, source: str, notes: list[Note]) -> Iterator[Event]:
    """A saved event stays as it is. A file's is ordered, and divided where its name returns."""
    event = _from(event, source)
    if event.series:
        rated = tuple(g for g in event.games if g.kind is RoundKind.PLAYED and g.score is not None)
        if left_out := len(event.games) - len(rated):
            notes.append(texts.online_games_unrated(count=left_out, series=event.series))
        yield from [replace(event, games=rated)] if rated else ()
        return
    if event.id or not event.games:
        yield event
        return
    if (games := in_order(_once_each(event, notes))) != event.games:
        event = replace(event, games=games)
    if not matching.editions(event.games)[1:]:
        has_facts = any(game.own_rating or game.k or game.listed for game in event.games)
        yield gathered(spread(event)) if has_facts else event
        return
    editions = matching.editions(spread(event).games)
    for some in editions:
        days = [game.date for game in some if game.date]
        own = Event(tuple(some), event.name, min(days), event.rate, goals=event.goals)
        end = event.end if some is editions[-1] else None
        yield gathered(replace(own, end=end, unrated=event.unrated and some is editions[0]))


def _from(event: Event, source: str) -> Event:
    # A round that was not played has only the scores that a record can write.
    games = (
        g
        if g.over_the_board or g.unread or g.kind is RoundKind.NO_RESULT
        else replace(g, score=read_game(game_fields(g)).score)
        for g in event.games
    )
    games = (replace(game, source=source, opponent_index=None) for game in games)
    return replace(event, games=tuple(games))


def _once_each(event: Event, notes: list[Note]) -> Sequence[Game]:
    """Drop the rows that were pasted twice, unless the event has two games in a round."""
    if len({game.round for game in event.games} - {None}) == len(event.games):
        return event.games
    games, has_days = event.games, len({game.date for game in event.games} - {None}) > 1
    keys = [
        game
        if game.round or (has_days and (game.name or game not in games[at - 1 : at + 2 : 2]))
        else at
        for at, game in enumerate(games)
    ]
    once = dict(zip(keys, games, strict=True)).values()
    half = games[: len(games) // 2]
    if len(once) == len(games):
        if len({each.opponent for each in half}) > 2 and half == games[len(half) : 2 * len(half)]:
            raise texts.event_may_be_doubled(event=event.label).at("file")
        return games
    moments = {(game.round, game.date, game.name or game.opponent) for game in once}
    if len(moments) < len(once) or games[::2] == games[1::2]:
        return games
    notes.append(texts.event_given_twice(event=event.label))
    return list(once)


def _is_log(piece: Event, event: Event) -> bool:
    """A nameless sheet of months of games may hold an event's, and is not that event."""
    if piece.name or not event.name or piece.series or not is_by_month(piece):
        return False
    return not is_by_month(event) and event.name != PurePath(piece.games[0].source).stem


def _own_month(status: Status, given: Sequence[Status], events: Sequence[Event]) -> Month | None:
    """A status with no month is the first that the record has, or else that of the first event.

    It is fixed here, so that an older event that joins the record later does not move it.
    """
    months = [e.month for e in given if e.month and e.rate is status.rate and not e.published]
    parts = [p for each in events if each.start and not each.series for p in monthly_parts(each)]
    # Someone who gives today's rating with a sheet of earlier events means the one that shows it.
    showing = [
        e for e in parts if e.rating == status.rating and (e.rate or Rate.STANDARD) is status.rate
    ]
    is_later = showing and parts[0].rating not in (None, status.rating)
    starts = map(month_of, showing if status.rating and is_later else parts)
    return min(months or starts, default=None)


def holds(record: PlayerRecord, saved: PlayerRecord, settled: Sequence[InputError]) -> bool:
    """Tell whether the record has all that a saved one does, but for the settled conflicts."""
    if saved.is_account:  # Its events keep that name.
        saved = replace(saved, person=saved.person._replace(name=None))
    if saved.is_named and not saved.person.key.may_be(record.person.key):
        return False
    old = merge(PlayerRecord(), [saved]).record
    both = merge(old, [replace(record, source="new")], prefer={"new"})
    decided, met = (
        {frozenset((e.values["mine"], e.values["theirs"])) for e in own}
        for own in (settled, both.settled)
    )

    def content(each: PlayerRecord) -> object:
        events = (replace(event, rate=event.rate or Rate.STANDARD) for event in each.events)
        parts = (saved_event(p) for e in events if not e.series for p in monthly_parts(e))
        rows = Counter(repr((p["fields"], [game["fields"] for game in p["games"]])) for p in parts)
        rows.update(
            repr((e.series, e.name, bool(g.name))) for e in each.events if e.series for g in e.games
        )
        person = each.person._replace(aliases=tuple(sorted(each.person.aliases)))
        return (
            person,
            each.target,
            each.unread,
            each.statuses,
            rows,
            Counter(e.norm for e in each.norms),
        )

    return met <= decided and content(both.record) == content(record)
