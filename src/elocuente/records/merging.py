"""Merging files into a player's record. Games are matched first, and events follow from them."""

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
    facts_to_event,
    facts_to_games,
    filled,
    in_order,
    joined,
    month_of,
)
from elocuente.records.matching import EventCopy
from elocuente.records.record import EnteredNorm, PlayerRecord, new_id
from elocuente.records.schema import game_fields, read_game, saved_event
from elocuente.systems.fide.lists import is_by_month, monthly_parts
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
    record: PlayerRecord  # While a conflict is open, the record has the first version.
    conflicts: Sequence[InputError]  # for the user to settle
    settled: Sequence[InputError]  # the conflicts that a preferred source decided
    event_id: str | None  # of the event that the last of the found games are in

    def agreed(self) -> PlayerRecord:
        """Return the record, or raise the conflicts that the user must settle first."""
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
    found = sorted(found, key=lambda each: (each.source not in prefer, *_record_order(each)))
    conflicts, notes = Conflicts(prefer, keep_both=keep_both), list[Note]()
    pieces = [
        (each.source not in prefer, origin, piece)
        for origin, each in enumerate(found)
        for event in each.events
        for piece in _pieces(event, each.source, notes)
    ]
    if len(pieces) + len(record.events) > MOST_EVENTS:
        raise texts.too_many_events(limit=MOST_EVENTS).at("file")
    merged_events = _MergedEvents(record, conflicts, notes)
    for _, origin, piece in sorted(pieces, key=lambda each: (each[0], *_event_order(each[2]))):
        merged_events.add(piece, origin, into)
    records = (record, *found)
    person = reduce(filled, (each.person for each in records))
    aliases = dict.fromkeys(name for each in records for name in each.person.aliases)
    events = [
        replace(each.event, id=each.event.id or new_id(person, each.event, place))
        for place, each in enumerate(merged_events.copies)
    ]
    check_game_count(sum(len(each.games) for each in events if not each.series))
    if sum(len(each.games) for each in events if each.series) > series.MOST_GAMES:
        raise texts.too_many_online_games(limit=series.MOST_GAMES).at("file")
    by_date = sorted(events, key=lambda each: (each.start or datetime.date.max, each.name or ""))
    merged = replace(
        record,
        person=person._replace(aliases=tuple(aliases), title=_highest_title(records)),
        norms=_norms(records),
        statuses=_statuses(records, by_date, conflicts),
        events=tuple(by_date),
        target=next((each.target for each in records if each.target), None),
        unread=next((each.unread for each in records if each.unread), None),
        notes=without_repeats([*(note for each in records for note in each.notes), *notes]),
    )
    last_id = None if merged_events.last is None else events[merged_events.last].id
    return MergeResult(merged, list(conflicts.open.values()), conflicts.settled, last_id)


class _MergedEvents:
    """A record's events, as the pieces from its files join them."""

    def __init__(self, record: PlayerRecord, conflicts: Conflicts, notes: list[Note]) -> None:
        self.copies = [EventCopy(_with_source(each, record.source)) for each in record.events]
        self.last: int | None = None  # the place of the event that was changed last
        self._origins: dict[int, int] = {}  # the file that began each new event
        self._conflicts, self._notes = conflicts, notes

    def add(self, piece: Event, origin: int, into: str | None) -> None:
        new, shared_counts, ids = EventCopy(piece), {}, [each.event.id for each in self.copies]
        if piece.id and piece.id in ids and self._origins.get(at := ids.index(piece.id)) != origin:
            return self._put(at, self._joined(self.copies[at], new))
        for at, known in enumerate(self.copies):
            # One file's events are apart, unless they are the months of a league.
            goes_on = piece.monthly and not piece.id and known.name == new.name
            is_apart = self._origins.get(at) == origin and not goes_on
            if not is_apart and (pairs := matching.shared_games(known, new)) is not None:
                shared_counts[at] = len(pairs)
        homes = (at for at in reversed(shared_counts) if not _is_log(piece, self.copies[at].event))
        home = max(homes, key=shared_counts.__getitem__, default=None)
        for at in (at for at in shared_counts if at != home and shared_counts[at]):
            piece = self._share(at, piece)
        if not shared_counts and into in ids and not piece.series:
            is_empty = not self.copies[at := ids.index(into)].games
            if is_empty or not (piece.name or piece.days):
                self._origins[at] = origin
                return self._put(at, joined(self.copies[at], new, {}, self._conflicts))
        if home is not None:
            return self._put(home, self._joined(self.copies[home], EventCopy(piece)))
        if piece.games or not shared_counts:
            self._origins[len(ids)], self.last = origin, len(ids)
            piece = replace(piece, id="") if piece.id and piece.id in ids else piece
            self.copies.append(new if piece is new.event else EventCopy(piece))
        return None

    def _put(self, at: int, event: Event) -> None:
        self.copies[at], self.last = EventCopy(event), at

    def _joined(self, mine: EventCopy, theirs: EventCopy) -> Event:
        if mine.event.series:
            return series.merged_series(mine.event, theirs.event)
        pairs, name = matching.same_games(mine, theirs), mine.event.name or theirs.event.name
        if pairs:
            twice = texts.event_given_twice(quoted(name)) if name else texts.games_given_twice()
            self._notes.append(twice)
        places = pairs | matching.rival_games(mine, theirs, pairs)
        return joined(mine, theirs, places, self._conflicts)

    def _share(self, at: int, piece: Event) -> Event:
        """Merge the games that the piece shares with event `at`, and return the rest of it."""
        pairs = matching.same_games(self.copies[at], EventCopy(piece))
        games = facts_to_games(piece).games
        shared = EventCopy(Event(tuple(games[place] for place in pairs)))
        places = dict(enumerate(pairs.values()))
        self._put(at, joined(self.copies[at], shared, places, self._conflicts))
        rest = tuple(game for place, game in enumerate(games) if place not in pairs)
        start = min((game.date for game in rest if game.date), default=piece.start)
        return facts_to_event(
            replace(facts_to_games(piece), games=rest, start=start, printed_change=None)
        )


def _statuses(
    records: Sequence[PlayerRecord], events: Sequence[Event], conflicts: Conflicts
) -> tuple[Status, ...]:
    """Return a status for each list that the user gave, and for each that FIDE published."""
    given = [
        (status._replace(rate=status.rate or Rate.STANDARD), each.source)
        for each in records
        for status in each.statuses
    ]
    kept: dict[object, tuple[Status, str]] = {}
    for new, source in given:
        if new.month is None and not new.published:
            new = new._replace(month=_default_month(new, [status for status, _ in given], events))
        key = new.unread or (new.rate, new.month, new.published)
        known, known_source = kept.get(key, (new, source))
        rating_source = known if known.tells_rating else new
        for fact, noun in _STATUS_FACTS.items():
            known_value, new_value = (
                0 if fact == "rating" and e.unrated else getattr(e, fact) for e in (known, new)
            )
            sides = (known_source, known_value), (source, new_value)
            if conflicts.takes_fact(str(new.month or "?"), noun, *sides):
                known = filled(known, new, fact)
                if fact == "rating":
                    rating_source = new
        merged = filled(known, new)
        merged = merged._replace(rating=rating_source.rating, unrated=rating_source.unrated)
        kept[key] = merged, known_source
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
    """Merge the norms that have the same title and day. The first one's facts win."""
    kept: dict[object, EnteredNorm] = {}
    for entered in (norm for record in records for norm in record.norms):
        first = kept.get(key := entered.unread or (entered.norm.title, entered.norm.date), entered)
        kept[key] = first._replace(norm=filled(first.norm, entered.norm))
    return tuple(kept.values())


def _record_order(record: PlayerRecord) -> tuple[object, ...]:
    """Sort saved records first, then by fullest name, so that the files' order never decides."""
    name, is_saved = record.person.name or "", any(each.id for each in record.events)
    return not is_saved, -len(name), name, record.person.born or 0, record.source


def _event_order(event: Event) -> tuple[object, ...]:
    return not event.id, not event.name, event.start or datetime.date.max, -len(event.games)


def _pieces(event: Event, source: str, notes: list[Note]) -> Iterator[Event]:
    """Yield a saved event as it is, or a file's event sorted and split into its editions."""
    event = _with_source(event, source)
    if event.series:
        rated = tuple(g for g in event.games if g.kind is RoundKind.PLAYED and g.score is not None)
        if left_out := len(event.games) - len(rated):
            notes.append(texts.online_games_unrated(count=left_out, series=event.series))
        yield from [replace(event, games=rated)] if rated else ()
        return
    if event.id or not event.games:
        yield event
        return
    if (games := in_order(_without_pasted_twice(event, notes))) != event.games:
        event = replace(event, games=games)
    if not matching.editions(event.games)[1:]:
        has_facts = any(game.own_rating or game.k or game.listed for game in event.games)
        yield facts_to_event(facts_to_games(event)) if has_facts else event
        return
    editions = matching.editions(facts_to_games(event).games)
    for edition_games in editions:
        days = [game.date for game in edition_games if game.date]
        edition = Event(tuple(edition_games), event.name, min(days), event.rate, goals=event.goals)
        end = event.end if edition_games is editions[-1] else None
        yield facts_to_event(
            replace(edition, end=end, unrated=event.unrated and edition_games is editions[0])
        )


def _with_source(event: Event, source: str) -> Event:
    """Mark each game with its source, and drop what a saved record could not hold."""
    # A round that was not played has only the scores that a record can write.
    games = (
        g
        if g.over_the_board or g.unread or g.kind is RoundKind.NO_RESULT
        else replace(g, score=read_game(game_fields(g)).score)
        for g in event.games
    )
    games = (replace(game, source=source, opponent_index=None) for game in games)
    return replace(event, games=tuple(games))


def _without_pasted_twice(event: Event, notes: list[Note]) -> Sequence[Game]:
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
    distinct = dict(zip(keys, games, strict=True)).values()
    half = games[: len(games) // 2]
    if len(distinct) == len(games):
        if len({each.opponent for each in half}) > 2 and half == games[len(half) : 2 * len(half)]:
            raise texts.event_may_be_doubled(event=event.label).at("file")
        return games
    moments = {(game.round, game.date, game.name or game.opponent) for game in distinct}
    if len(moments) < len(distinct) or games[::2] == games[1::2]:
        return games
    notes.append(texts.event_given_twice(event=event.label))
    return list(distinct)


def _is_log(piece: Event, event: Event) -> bool:
    """Tell whether the piece is a nameless log of months of games, and so not this event."""
    if piece.name or not event.name or piece.series or not is_by_month(piece):
        return False
    return not is_by_month(event) and event.name != PurePath(piece.games[0].source).stem


def _default_month(
    status: Status, given: Sequence[Status], events: Sequence[Event]
) -> Month | None:
    """Return the month for a status with none: the first status's, else the first event's.

    The month is fixed here, so that an older event that joins the record later does not move it.
    """
    months = [e.month for e in given if e.month and e.rate is status.rate and not e.published]
    parts = [p for each in events if each.start and not each.series for p in monthly_parts(each)]
    # Today's rating, given with a sheet of earlier events, belongs to the event that shows it.
    showing = [
        e for e in parts if e.rating == status.rating and (e.rate or Rate.STANDARD) is status.rate
    ]
    is_later = showing and parts[0].rating not in (None, status.rating)
    starts = map(month_of, showing if status.rating and is_later else parts)
    return min(months or starts, default=None)


def holds(record: PlayerRecord, saved: PlayerRecord, settled: Sequence[InputError]) -> bool:
    """Tell whether `record` has everything in `saved`, apart from the settled conflicts."""
    if saved.is_account:  # The account's name stays on its events.
        saved = replace(saved, person=saved.person._replace(name=None))
    if saved.is_named and not saved.person.key.may_be(record.person.key):
        return False
    old = merge(PlayerRecord(), [saved]).record
    both = merge(old, [replace(record, source="new")], prefer={"new"})
    decided, arising = (
        {frozenset((e.values["mine"], e.values["theirs"])) for e in errors}
        for errors in (settled, both.settled)
    )

    return arising <= decided and _content(both.record) == _content(record)


def _content(record: PlayerRecord) -> object:
    """Return what a record holds, in a form that ignores ids and the order of its events."""
    events = (replace(event, rate=event.rate or Rate.STANDARD) for event in record.events)
    parts = (saved_event(p) for e in events if not e.series for p in monthly_parts(e))
    rows = Counter(repr((p["fields"], [game["fields"] for game in p["games"]])) for p in parts)
    rows.update(
        repr((e.series, e.name, bool(g.name))) for e in record.events if e.series for g in e.games
    )
    person = record.person._replace(aliases=tuple(sorted(record.person.aliases)))
    norms = Counter(each.norm for each in record.norms)
    return person, record.target, record.unread, record.statuses, rows, norms
