"""Every list of a season at one rate of play, each from the one before."""

from collections.abc import Mapping, Sequence

from elocuente.core.games import Event, KFactor, Rate, Rating, Status
from elocuente.core.months import Month
from elocuente.core.reasons import Note, note, warning
from elocuente.systems.fide.editions import STANDARD_RATING_STANDS_IN, edition_on
from elocuente.systems.fide.k_factor import FIDE_KS, NEWCOMER_K
from elocuente.systems.fide.lists import ScheduledEvent, may_be_late
from elocuente.systems.fide.period import PeriodEvent
from elocuente.systems.fide.season import step
from elocuente.systems.fide.season.step import Calculation, MonthlyList, PlayedEvent


@note("""A file shows {rating} in {month:date}, where these games give {ours}. The season goes on
    from {rating}: an event may be missing, or be on another list.""")
def season_rating_from_file(month: str, rating: int, ours: int) -> None: ...
@note("""A file shows {rating} in {month:date}, where these games give no rating. The season goes on
    from {rating}: an event may be missing.""")
def season_rated_in_file(month: str, rating: int) -> None: ...
@note("""It is calculated from {shown}, the rating that its file shows, though the list of
    {month:date} has {rating}.""")
def season_played_from(shown: int, month: str, rating: int) -> None: ...
@warning("""Its file shows {shown}, but the list of {month:date} has no rating. It counts toward a
    first rating.""")
def season_shown_but_unrated(shown: int, month: str) -> None: ...
@warning("""No {rate} rating is known, so the standard one stands in: {rating}, with K {k}. If there
    was one, add the table of FIDE's profile.""")
def season_stands_in(rate: Rate, rating: int, k: int) -> None: ...
@warning("""It began before the list of {month:date}, and the rating of that time is not known. It
    is calculated from {rating}.""")
def season_begun_earlier(month: str, rating: int) -> None: ...
@note("It began before the first rating and is rated after it, so it is calculated from {rating}.")
def season_rated_meanwhile(rating: int) -> None: ...
@warning("""It is calculated from {rating}, on the list of {month:date}. Its file shows {shown},
    which may be an older rating or a national one.""")
def season_shown_unused(shown: int, month: str, rating: int) -> None: ...
@warning("""A file shows {rating} in {month:date}, far from the {ours} that these games give. The
    season goes on from {rating}: check that it is this player's FIDE rating, or give the published
    one.""")
def season_rating_jumps(month: str, rating: int, ours: int) -> None: ...


_FAR_APART = 100  # more than a missing event usually explains


class MonthlyLists:
    """A player's lists at one rate of play, each calculated from the one before.

    `given` has what is known of some lists, and `standard` has each month's standard rating.
    """

    def __init__(
        self,
        first: MonthlyList,
        events: Sequence[ScheduledEvent],
        given: Mapping[Month, Status],
        standard: Mapping[Month, Rating | None],
    ) -> None:
        self.lists: list[MonthlyList] = []
        self.notes: list[Note] = []
        self._given, self._standard = given, standard
        self._listings = {month: status for month, status in given.items() if status.tells_rating}
        self._starting: dict[Month, list[ScheduledEvent]] = {}
        self._due: dict[Month, list[PlayedEvent]] = {}
        self._earlier: set[float | None] = set()  # the ratings of past lists, and of their files
        for scheduled in sorted(events, key=lambda each: each.start):
            if (month := Month.of(scheduled.start)) < first.month:
                self._due.setdefault(scheduled.listed, []).append(
                    self._begin_earlier_event(scheduled, first)
                )
            else:
                self._starting.setdefault(month, []).append(scheduled)
        self._publish(first)

    def extend(self, last: Month) -> None:
        """Calculate the lists up to `last`, and any later ones that an event is due on."""
        while self.lists[-1].month < last or self._due:
            before = self.lists[-1]
            month = before.month.after()
            listing, events = self._listings.get(month), self._due.pop(month, [])
            calculation, rated = self._calculate(before, events)
            if late := _not_rated_yet(before, calculation, listing, events):
                waiting = (_moved_to(month.after(), each) for each in late)
                self._due[month.after()] = [*waiting, *self._due.get(month.after(), [])]
                on_time = [each for each in events if each not in late]
                calculation, rated = self._calculate(before, on_time)
            self.notes += [calculation.rise] if calculation.rise else []
            rating = (
                listing.rating if listing else self._rating_in_force(calculation.rating, before)
            )
            now = step.next_list(before, calculation, rating, listing and listing.list_games)
            self._publish(self._with_given_facts(now._replace(events=rated, listing=listing)))

    def _calculate(
        self, before: MonthlyList, events: Sequence[PlayedEvent]
    ) -> tuple[Calculation, Sequence[PlayedEvent]]:
        stand_in = next((each.rating for each in events if each.stands_in), None)
        if base := before.status.rating or stand_in:
            events = [self._with_rating(each, base, before.status.k) for each in events]
        stages = [_period_event(each, before.rate) for each in events]
        standard = self._standard.get(before.month.after())
        return step.calculate(before, stages, stand_in, standard), events

    def _with_given_facts(self, now: MonthlyList) -> MonthlyList:
        """Return the list with the K, games and peak that the user gave in place of ours."""
        _, k, games, peak, *_ = self._given.get(now.month, Status())
        if now.status.rating is None or (k, games, peak) == (None, None, None):
            return now
        total = now.status.games if games is None else games
        now = now.having(games=total, peak=max(peak or 0, now.status.peak or 0))
        return now.having(k=k or (now.status.k if now.derived_k.unknown else now.derived_k.k))

    def _publish(self, now: MonthlyList) -> None:
        starting = self._starting.get(now.month, [])
        k_given = self._given.get(now.month, Status()).k is not None
        shown = (each.event.k for each in starting if each.event.k in FIDE_KS)
        if now.status.rating is not None and not k_given:
            now = now.having(k=next(shown, now.status.k))
        for each in starting:
            played = self._begin_event(each, now, None if k_given else each.event.k)
            self._due.setdefault(each.listed, []).append(played)
        self._earlier |= {now.status.rating, *(each.event.rating for each in starting)}
        self.lists.append(now)

    def _rating_in_force(self, ours: Rating | None, before: MonthlyList) -> Rating | None:
        """Return the next list's rating: ours, unless an event's file shows another.

        A file tells the list in force, and so makes up for events that we were not given.
        """
        now = before._replace(month=before.month.after()).having(rating=ours)
        events = [each.event for each in self._starting.get(now.month, [])]
        shown = [event.rating for event in events if self._is_believed(event, now)]
        stands_in = ours is None and self._standard.get(now.month) in shown
        if ours and before.status.rating is None and self._stays_unrated(now.month):
            ours = None
        if not shown or ours in shown or stands_in:
            return ours
        rating, month = Rating(int(shown[0] or 0)), str(now.month)
        if ours is None:
            self.notes.append(season_rated_in_file(month, rating))
        else:
            is_far = abs(rating - ours) >= _FAR_APART
            reason = season_rating_jumps if is_far else season_rating_from_file
            self.notes.append(reason(month, rating, ours))
        return rating

    def _stays_unrated(self, month: Month) -> bool:
        """Tell whether the next list that is known has no rating, so that ours never came out."""
        following = min((each for each in self._listings if each > month), default=None)
        return following is not None and self._listings[following].unrated

    def _is_believed(self, event: Event, now: MonthlyList) -> bool:
        """Tell whether to trust a file's rating. Organisers often load an old or national list."""
        if event.rating is None:
            return False
        is_national = event.rating < now.edition.floor <= (now.status.rating or now.edition.floor)
        is_current = event.rating == now.status.rating or event.rating not in self._earlier
        return _is_from_fide(event) or (is_current and not is_national)

    def _begin_event(
        self, scheduled: ScheduledEvent, now: MonthlyList, k: KFactor | None
    ) -> PlayedEvent:
        """Return the event with the rating and K that it is played from."""
        event, rating = scheduled.event, now.status.rating
        place = event.name or str(scheduled.start)
        if rating is None and (standard := self._standard.get(now.month)):
            stands_in = season_stands_in(now.rate, standard, k or NEWCOMER_K)
            self.notes.append(stands_in.citing(STANDARD_RATING_STANDS_IN).within(place))
            return PlayedEvent(scheduled, standard, k or NEWCOMER_K, stands_in=True)
        if event.rating is not None and event.rating != rating:
            shown, month = Rating(int(event.rating)), str(now.month)
            if rating is None:
                self.notes.append(season_shown_but_unrated(shown, month).within(place))
            elif _is_from_fide(event):
                self.notes.append(season_played_from(shown, month, rating).within(place))
                rating = shown
            else:
                self.notes.append(season_shown_unused(shown, month, rating).within(place))
        return PlayedEvent(scheduled, rating, None if rating is None else k or now.status.k)

    def _begin_earlier_event(self, scheduled: ScheduledEvent, first: MonthlyList) -> PlayedEvent:
        """Return the rating and K of an event that was still to be rated when the season began."""
        event, listing = scheduled.event, self._listings.get(Month.of(scheduled.start))
        if event.rating is not None and (listing is None or _is_from_fide(event)):
            return PlayedEvent(scheduled, Rating(int(event.rating)), event.k or first.status.k)
        if listing or event.unrated:
            return PlayedEvent(scheduled, listing and listing.rating, event.k or first.status.k)
        if first.status.rating is not None:
            begun = season_begun_earlier(month=str(first.month), rating=first.status.rating)
            self.notes.append(begun.within(event.name or str(scheduled.start)))
        return PlayedEvent(scheduled, first.status.rating, event.k or first.status.k)

    def _with_rating(self, played: PlayedEvent, base: Rating, k: KFactor | None) -> PlayedEvent:
        """Fill in an event's missing rating or K, now that the player has a rating."""
        if played.rating is not None:
            return played._replace(k=played.k or NEWCOMER_K)
        # 8.2.4: an event begun while unrated changes the rating that has been published since.
        event, start, *_ = played.scheduled
        meanwhile = season_rated_meanwhile(rating=base).citing("B.02 8.2.4")
        self.notes.append(meanwhile.within(event.name or str(start)))
        return played._replace(rating=base, k=k or NEWCOMER_K)


def _is_from_fide(event: Event) -> bool:
    """Tell whether the event came from FIDE's page, which alone prints both list and change."""
    return event.listed is not None and event.printed_change is not None


def _not_rated_yet(
    before: MonthlyList,
    calculation: Calculation,
    listing: Status | None,
    events: Sequence[PlayedEvent],
) -> list[PlayedEvent]:
    """Return the events that may be late, if they would have moved a list that did not move."""
    if listing is None or listing.list_games is not None or not listing.rating:
        return []
    has_stood = listing.rating == before.status.rating != calculation.rating
    return [each for each in events if has_stood and may_be_late(each.scheduled)]


def _moved_to(month: Month, played: PlayedEvent) -> PlayedEvent:
    return played._replace(scheduled=played.scheduled._replace(listed=month))


def _period_event(played: PlayedEvent, rate: Rate) -> PeriodEvent:
    event, start, *_ = played.scheduled
    return PeriodEvent(
        event.games, start, edition_on(start, rate), played.rating or Rating(0), played.k
    )
