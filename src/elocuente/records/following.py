"""A record's ratings over time: FIDE's lists at each rate of play."""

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
from elocuente.records.record import PlayerRecord, date_trouble
from elocuente.systems.fide.k_factor import FIDE_KS, NEWCOMER_K
from elocuente.systems.fide.lists import ScheduledEvent, monthly_parts, placed, settled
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
        return self.played.placed.event

    @property
    def changes(self) -> list[Hundredths | None]:
        """Return each game's change, or None for one that changes no rating."""
        if (period := self.listed.calculation.period) is None:
            return [None] * len(self.event.games)
        k, games = period.ks[self.place], period.events[self.place].games
        return [None if g.expected is None else Hundredths(k * g.surplus) for g in games]


class Timeline(NamedTuple):
    """One rate of play, through the next list and any later one that an event waits for."""

    lists: Sequence[MonthlyList]
    notes: list[Note]

    @property
    def parts(self) -> list[EventPart]:
        return [EventPart(each, place) for each in self.lists for place in range(len(each.events))]


def follow(record: PlayerRecord, as_of: datetime.date, main: Rate) -> dict[Rate, Timeline]:
    """Return the lists of `main`, and of every other rate that was played."""
    record.check_read()
    notes: dict[Rate, list[Note]] = {rate: [] for rate in Rate}
    events = sorted(_placed(record, as_of, notes), key=lambda each: each.start)
    first_game = Month.of(events[0].start) if events else None
    standard: Mapping[Month, Rating | None] = {}
    found = {}
    for rate in Rate:  # Standard goes first, since its rating may stand in for the others.
        own = [each for each in events if each.event.rate is rate]
        if own or rate in (main, Rate.STANDARD):
            season = _Season(record, rate, own, Month.of(as_of), notes[rate])
            first = first_game if rate in (main, Rate.STANDARD) else Month.of(own[0].start)
            lists = season.lists(first, standard, is_main=rate is main)
            if rate is Rate.STANDARD:
                standard = {each.month: each.status.rating for each in lists}
            if own or rate is main:
                found[rate] = Timeline(lists, notes[rate])
    found[main].notes.extend(note for rate in Rate if rate not in found for note in notes[rate])
    return found


def performance_in(games: Iterable[Game]) -> int | None:
    played = rateable(games)
    points = Hundredths(sum(score for _, score in played))
    return table_performance([each for each, _ in played], points) if played else None


def _placed(
    record: PlayerRecord, as_of: datetime.date, notes: Mapping[Rate, list[Note]]
) -> Iterator[ScheduledEvent]:
    later: dict[Rate, list[str]] = {}
    for event in (each for each in record.events if not each.series):
        rate, name = event.rate or Rate.STANDARD, event.label
        if trouble := event.unread.error if event.unread else date_trouble(event):
            notes[rate] += [texts.tournament_left_out(name, trouble)] * bool(event.games)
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
                yield placed(part, part.start)._replace(event=so_far)
            elif any(game.score is not None for game in part.games):
                later.setdefault(rate, []).append(part.label)
    for rate, names in later.items():
        names = sorted(set(names))
        notes[rate].append(texts.events_after(len(names), date=as_of, names=name_list(names)))


class _Season:
    """Where one rate's lists begin, and what is given of each."""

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
        self.own: dict[Month, Status] = {}  # the user's word
        self.given: dict[Month, Status] = {}  # that, with FIDE's lists and the events' ratings

    def lists(
        self, first_game: Month | None, standard: Mapping[Month, Rating | None], *, is_main: bool
    ) -> list[MonthlyList]:
        self._gather(first_game)
        first = first_game or min(self.own or self.given, default=self.now)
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

    def _gather(self, first_game: Month | None) -> None:
        """A rating that is typed for an event is that of the list in force at its start."""
        published = {e.month: e for e in self.statuses if e.published and e.tells_rating}
        self.given = {m: each for m, each in published.items() if m and m <= self.now}
        typed: dict[Month, float] = {}
        for each in self.events:
            if (rating := each.event.given_rating) is not None:
                first = typed.setdefault(month := Month.of(each.start), rating)
                if first != rating:
                    with located(tournament=each.event.id):
                        raise texts.one_rating_a_month(str(month), first, rating).at("rating")
                self.given[month] = self.given.get(month, Status())._replace(
                    rating=rating or None, unrated=not rating, published=False
                )
        for own in (each for each in self.statuses if not each.published):
            month = own.month or first_game or min(self.given, default=self.now)
            if month > self.now and self.events and not self.own and not self.given:
                raise texts.month_after_as_of(month=str(month)).at("month")
            if month > self.now and (self.own or self.given):
                continue
            self.own[month := min(month, self.now)] = own
            known = self.given.get(month, Status())
            if known.published and own.rating and own.rating != known.rating:
                self.notes.append(texts.start_replaced(month=str(month), rating=own.rating))
            told = known if known.published or not own.tells_rating else own
            self.given[month] = known._replace(
                rating=told.rating, unrated=told.unrated, k=own.k, games=own.games, peak=own.peak
            )

    def _start(
        self, first: Month, standard: Mapping[Month, Rating | None]
    ) -> tuple[Month, Rating | None] | None:
        """Return the list to begin with and its rating, or None if nothing tells of one."""
        known = sorted(month for month, each in self.given.items() if each.tells_rating)
        if earlier := [month for month in known if month <= first]:
            month = next((each for each in earlier if each in self.own), earlier[-1])
            return month, self.given[month].rating
        counting = [e for e in self.events if e.event.rating or rateable(e.event.games)]
        if not counting:
            return (known[0], self.given[known[0]].rating) if known else (first, None)
        for each in counting:
            month = Month.of(each.start)
            if (known and month >= known[0]) or (not known and month > Month.of(counting[0].start)):
                break
            if each.event.rating:
                return month, Rating(int(each.event.rating))
        begins = Month.of(counting[0].start)
        is_unrated = any(e.event.unrated for e in self.events if Month.of(e.start) <= begins)
        # R&B 7.2.1: until a rating of this rate is known, the standard one stands in.
        if is_unrated or (standard.get(begins) and all(begins < each for each in known)):
            return first, None
        return (known[0], self.given[known[0]].rating) if known else None

    def _first_list(self, month: Month, rating: Rating | None) -> MonthlyList:
        """Its K is the user's, else one that a file shows, else the one that the facts give."""
        born = self.record.person.born if (self.record.person.born or 0) >= EARLIEST_BIRTH else None
        told, listing = self._counted_back(month), self.given.get(month)
        earlier = [each.rating for m, each in self.given.items() if m <= month and each.rating]
        peak = rating and max(rating, told.peak or rating, *earlier)
        status = (
            Status(rating, told.k, told.games, peak) if rating else Status(games=told.games or 0)
        )
        first = MonthlyList(self.rate, month, born, status, Calculation(rating))
        first = first._replace(listing=listing if listing and listing.published else None)
        if rating is None or told.k:
            return first
        k, reason, unknown = first.derived_k
        shown = next((each for each in self.events if each.event.k in FIDE_KS), None)
        # K 40 never comes back, so a later event that shows it speaks for the earlier ones too.
        is_newcomer = shown is not None and shown.event.k == NEWCOMER_K
        if shown and (Month.of(shown.start) <= month or (is_newcomer and unknown)):
            k = NEWCOMER_K if is_newcomer else k
            self.notes.append(k_from_file(k=shown.event.k or k))
        elif self.events:
            assumed = texts.season_k_assumed(k=k, facts=unknown).citing(reason.article)
            self.notes.append(assumed if unknown else reason)
        return first.having(k=k)

    def _counted_back(self, month: Month) -> Status:
        """Return the facts behind K, from the user's word on that list or on the nearest."""
        nearest = min(
            self.own, key=lambda each: (each > month, abs(each.since(month))), default=month
        )
        told = self.own.get(nearest, Status())
        if nearest <= month:
            return told
        since = sum(len(rateable(e.event.games)) for e in self.events if e.listed <= nearest)
        games = None if told.games is None else max(told.games - since, 0)
        return told._replace(
            games=games, k=None if self.events and self.events[0].event.k else told.k
        )
