"""Following a record's ratings through FIDE's monthly lists, at each rate of play."""

import datetime
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from elocuente.core.games import (
    EARLIEST_BIRTH,
    Event,
    Game,
    Hundredths,
    Rate,
    Rating,
    RoundKind,
    Status,
    rateable,
)
from elocuente.core.months import Month
from elocuente.core.reasons import Note, located
from elocuente.core.text import name_list, quoted
from elocuente.records import texts
from elocuente.records.record import PlayerRecord, date_error
from elocuente.systems.fide.k_factor import FIDE_KS, NEWCOMER_K
from elocuente.systems.fide.lists import ScheduledEvent, monthly_parts, schedule, settled
from elocuente.systems.fide.performance import table_performance
from elocuente.systems.fide.season.chain import MonthlyLists
from elocuente.systems.fide.season.step import Calculation, MonthlyList, PlayedEvent
from elocuente.systems.fide.system import long_event_notes
from elocuente.systems.texts import k_from_file

MOST_MONTHS = 600
_NOT_BEGUN = (Game(None, None, RoundKind.OPEN, paired=False),)


class EventPart(NamedTuple):
    """A tournament, or one month of a league, on the list that rates it."""

    listed: MonthlyList
    place: int

    @property
    def played(self) -> PlayedEvent:
        return self.listed.events[self.place]

    @property
    def event(self) -> Event:
        return self.played.scheduled.event

    @property
    def changes(self) -> list[Hundredths | None]:
        """Return each game's change, or None for one that changes no rating."""
        if (period := self.listed.calculation.period) is None:
            return [None] * len(self.event.games)
        k, games = period.ks[self.place], period.events[self.place].games
        return [None if g.expected is None else Hundredths(k * g.surplus) for g in games]


class Timeline(NamedTuple):
    """The lists of one rate of play, up to the next one or the last that rates an event."""

    lists: Sequence[MonthlyList]
    notes: list[Note]

    @property
    def parts(self) -> list[EventPart]:
        return [EventPart(each, place) for each in self.lists for place in range(len(each.events))]


def follow(record: PlayerRecord, as_of: datetime.date, main: Rate) -> dict[Rate, Timeline]:
    """Return the lists of `main`, and of every other rate that was played."""
    record.check_read()
    notes: dict[Rate, list[Note]] = {rate: [] for rate in Rate}
    events = sorted(_scheduled_events(record, as_of, notes), key=lambda each: each.start)
    first_game = Month.of(events[0].start) if events else None
    standard: Mapping[Month, Rating | None] = {}
    timelines = {}
    for rate in Rate:  # Standard goes first, since its rating may stand in for the others.
        rate_events = [each for each in events if each.event.rate is rate]
        if rate_events or rate in (main, Rate.STANDARD):
            season = _Season(record, rate, rate_events, Month.of(as_of), notes[rate])
            first = first_game if rate in (main, Rate.STANDARD) else Month.of(rate_events[0].start)
            lists = season.lists(first, standard, is_main=rate is main)
            if rate is Rate.STANDARD:
                standard = {each.month: each.status.rating for each in lists}
            if rate_events or rate is main:
                timelines[rate] = Timeline(lists, notes[rate])
    timelines[main].notes.extend(
        note for rate in Rate if rate not in timelines for note in notes[rate]
    )
    return timelines


def performance_in(games: Iterable[Game]) -> int | None:
    played = rateable(games)
    points = Hundredths(sum(score for _, score in played))
    return table_performance([each for each, _ in played], points) if played else None


def _scheduled_events(
    record: PlayerRecord, as_of: datetime.date, notes: Mapping[Rate, list[Note]]
) -> Iterator[ScheduledEvent]:
    """Yield the events begun by `as_of` with their lists, and note those left out."""
    later: dict[Rate, list[str]] = {}
    for event in (each for each in record.events if not each.series):
        rate, name = event.rate or Rate.STANDARD, event.label
        if error := event.unread.error if event.unread else date_error(event):
            notes[rate] += [texts.tournament_left_out(name, error)] * bool(event.games)
            continue
        notes[rate] += (texts.game_left_out(name, g.unread.error) for g in event.games if g.unread)
        games = tuple(game for game in event.games if not game.unread) or _NOT_BEGUN
        parts = monthly_parts(replace(event, games=games, rate=rate))
        if parts[0].monthly:
            by_month = texts.event_by_month(event=name) if event.name else texts.games_by_month()
            notes[rate].append(by_month.citing("B.02 4.1"))
        notes[rate] += (each.citing("B.02 4.1") for each in long_event_notes(parts))
        for part in parts:
            if part.start and part.start <= as_of:
                games = tuple(game for game in part.games if (game.date or part.start) <= as_of)
                so_far = part if games == part.games else replace(part, games=games)
                yield schedule(part, part.start)._replace(event=so_far)
                unseen = (game for game in part.games if (game.date or as_of) > as_of)
                if count := sum(game.score is not None for game in unseen):
                    notes[rate].append(texts.games_after(count, as_of).within(name))
            elif any(game.score is not None for game in part.games):
                later.setdefault(rate, []).append(part.label)
    for rate, names in later.items():
        names = sorted(set(names))
        notes[rate].append(texts.events_after(len(names), date=as_of, names=name_list(names)))


class _Season:
    """The builder of one rate's lists, which settles where they begin and what is given."""

    def __init__(
        self,
        record: PlayerRecord,
        rate: Rate,
        events: list[ScheduledEvent],
        now: Month,
        notes: list[Note],
    ) -> None:
        self.record, self.rate, self.events, self.now, self.notes = record, rate, events, now, notes
        self.statuses = [each for each in record.statuses if (each.rate or Rate.STANDARD) is rate]
        self.stated: dict[Month, Status] = {}  # the statuses that the user gave
        self.given: dict[Month, Status] = {}  # the same, with FIDE's lists and typed ratings

    def lists(
        self, first_game: Month | None, standard: Mapping[Month, Rating | None], *, is_main: bool
    ) -> list[MonthlyList]:
        self._collect_statuses(first_game)
        first = first_game or min(self.stated or self.given, default=self.now)
        self.events = settled(self.events, self.given)
        if (start := self._start(first, standard)) is None:
            if is_main and not any(standard.values()):
                name, since = self.record.person.name, str(first)
                missing = texts.start_missing(since)
                missing = texts.start_of_missing(quoted(name), since) if name else missing
                missing.ids = {"tournament": self.events[0].event.id} if self.events else {}
                raise missing.at("rating")
            if self.events and not any(standard.values()):
                self.notes.append(texts.taken_as_unrated(rate=self.rate))
            start = first, None
        month = start[0]
        if rated := sorted({each.event.label for each in self.events if each.listed <= month}):
            self.notes.append(texts.events_before(len(rated), str(month), name_list(rated)))
        self.events = [each for each in self.events if each.listed > month]
        last = max([self.now.after(), *(each.listed for each in self.events)])
        if last.since(month) > MOST_MONTHS:
            raise texts.season_too_long(str(month), str(last), limit=MOST_MONTHS).at("date")
        chain = MonthlyLists(self._first_list(*start), self.events, self.given, standard)
        chain.extend(last)
        self.notes += chain.notes
        return chain.lists

    def _collect_statuses(self, first_game: Month | None) -> None:
        """Fill `stated` and `given` from the record's statuses and the events' typed ratings.

        A rating that is typed for an event is that of the list in force at its start.
        """
        published = {e.month: e for e in self.statuses if e.published and e.tells_rating}
        self.given = {m: each for m, each in published.items() if m and m <= self.now}
        typed: dict[Month, float] = {}
        for scheduled in self.events:
            if (rating := scheduled.event.given_rating) is not None:
                first = typed.setdefault(month := Month.of(scheduled.start), rating)
                if first != rating:
                    with located(tournament=scheduled.event.id):
                        raise texts.one_rating_a_month(str(month), first, rating).at("rating")
                self.given[month] = self.given.get(month, Status())._replace(
                    rating=rating or None, unrated=not rating, published=False
                )
        for status in (each for each in self.statuses if not each.published):
            month = status.month or first_game or min(self.given, default=self.now)
            if month > self.now and self.events and not self.stated and not self.given:
                raise texts.month_after_as_of(month=str(month)).at("month")
            if month > self.now and (self.stated or self.given):
                continue
            self.stated[month := min(month, self.now)] = status
            known = self.given.get(month, Status())
            if known.published and status.rating and status.rating != known.rating:
                self.notes.append(texts.start_replaced(month=str(month), rating=status.rating))
            source = known if known.published or not status.tells_rating else status
            self.given[month] = known._replace(
                rating=source.rating,
                unrated=source.unrated,
                k=status.k,
                games=status.games,
                peak=status.peak,
            )

    def _start(
        self, first: Month, standard: Mapping[Month, Rating | None]
    ) -> tuple[Month, Rating | None] | None:
        """Return the month of the first list and its rating, or None if nothing gives one."""
        months = sorted(month for month, status in self.given.items() if status.tells_rating)
        if earlier := [month for month in months if month <= first]:
            month = next((each for each in earlier if each in self.stated), earlier[-1])
            return month, self.given[month].rating
        first_given = (months[0], self.given[months[0]].rating) if months else None
        rated_events = [e for e in self.events if e.event.rating or rateable(e.event.games)]
        if not rated_events:
            return first_given or (first, None)
        begins = Month.of(rated_events[0].start)
        # An event's own rating serves if it is from before any given list or, with none, from the
        # first month of play.
        for scheduled in rated_events:
            month = Month.of(scheduled.start)
            if (months and month >= months[0]) or (not months and month > begins):
                break
            if scheduled.event.rating:
                return month, Rating(int(scheduled.event.rating))
        is_unrated = any(e.event.unrated for e in self.events if Month.of(e.start) <= begins)
        # R&B 7.2.1: until a rating of this rate is known, the standard one stands in.
        if is_unrated or (standard.get(begins) and all(begins < each for each in months)):
            return first, None
        return first_given

    def _first_list(self, month: Month, rating: Rating | None) -> MonthlyList:
        """Build the first list. K is the user's, else a file's, else derived from the facts."""
        born = self.record.person.born if (self.record.person.born or 0) >= EARLIEST_BIRTH else None
        stated, listing = self._k_facts(month), self.given.get(month)
        earlier = [each.rating for m, each in self.given.items() if m <= month and each.rating]
        peak = rating and max(rating, stated.peak or rating, *earlier)
        status = (
            Status(rating, stated.k, stated.games, peak)
            if rating
            else Status(games=stated.games or 0)
        )
        first = MonthlyList(self.rate, month, born, status, Calculation(rating))
        first = first._replace(listing=listing if listing and listing.published else None)
        if rating is None or stated.k:
            return first
        k, reason, unknown_facts = first.derived_k
        with_k = next((each for each in self.events if each.event.k in FIDE_KS), None)
        # K 40 never comes back, so a later event that shows it speaks for the earlier ones too.
        is_newcomer = with_k is not None and with_k.event.k == NEWCOMER_K
        if with_k and (Month.of(with_k.start) <= month or (is_newcomer and unknown_facts)):
            k = NEWCOMER_K if is_newcomer else k
            self.notes.append(k_from_file(k=with_k.event.k or k))
        elif self.events:
            assumed = texts.season_k_assumed(k=k, facts=unknown_facts).citing(reason.article)
            self.notes.append(assumed if unknown_facts else reason)
        return first.having(k=k)

    def _k_facts(self, month: Month) -> Status:
        """Return the facts behind K on that list, from the nearest status that the user gave."""
        nearest = min(
            self.stated, key=lambda each: (each > month, abs(each.since(month))), default=month
        )
        stated = self.stated.get(nearest, Status())
        if nearest <= month:
            return stated
        games_since = sum(len(rateable(e.event.games)) for e in self.events if e.listed <= nearest)
        games = None if stated.games is None else max(stated.games - games_since, 0)
        return stated._replace(
            games=games, k=None if self.events and self.events[0].event.k else stated.k
        )
