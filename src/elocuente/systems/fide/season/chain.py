"""Every list of a season at one rate of play, each from the one before."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from elocuente.core.games import Event, KFactor, Listing, Rate, Rating
from elocuente.core.months import Month
from elocuente.core.numbers import from_hundredths
from elocuente.core.reasons import Note, note, warning
from elocuente.systems.fide.editions import STANDARD_RATING_STANDS_IN, edition_on
from elocuente.systems.fide.first_rating import FirstRating
from elocuente.systems.fide.k_factor import FIDE_KS, NEWCOMER_K, Career
from elocuente.systems.fide.lists import monthly_parts
from elocuente.systems.fide.period import Period, Stage
from elocuente.systems.fide.season import step
from elocuente.systems.fide.season.placing import Placed, placed
from elocuente.systems.fide.season.step import RISE_MONTH, Calculation, OnList
from elocuente.systems.system import Entry, Total


@note("""On the list of March 2024, ratings under 2000 rose once by 0.4 × (2000 − rating): here,
    {points:+}.""")
def season_rise(points: int) -> None: ...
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


class Beginning(NamedTuple):
    """The first list."""

    player: OnList
    k_given: bool  # by the user, so that no file replaces it there


class Played(NamedTuple):
    """An event, with the rating and K that it is played from: none, if the player was unrated."""

    placed: Placed
    rating: Rating | None
    k: KFactor | None
    stands_in: bool = False  # the rating is their standard one


class MonthlyList(NamedTuple):
    player: OnList
    calculation: Calculation  # Its rating is ours, which another may have replaced.
    events: Sequence[Played]  # those that it rates, in order
    listing: Listing | None

    @property
    def entries(self) -> list[Entry]:
        rate = self.player.rate
        return [
            Entry(e.placed.event, e.rating or 0, e.placed.start, rate, e.k) for e in self.events
        ]


class Chain:
    """`standard` has the standard rating of each month, if this is another rate of play."""

    def __init__(
        self,
        beginning: Beginning,
        events: Sequence[Placed],
        listings: Mapping[Month, Listing],
        standard: Mapping[Month, Rating | None],
    ) -> None:
        self.lists: list[MonthlyList] = []
        self.notes: list[Note] = []
        self._beginning, self._listings, self._standard = beginning, listings, standard
        self._starting: dict[Month, list[Placed]] = {}
        self._due: dict[Month, list[Played]] = {}
        self._earlier: set[float | None] = set()  # the ratings of past lists, and of their files
        first = beginning.player
        for each in sorted(events, key=lambda each: each.start):
            if (month := Month.of(each.start)) < first.month:
                self._due.setdefault(each.listed, []).append(self._from_before(each, first))
            else:
                self._starting.setdefault(month, []).append(each)
        self._publish(first, Calculation(first.rating), [])

    def extend(self, last: Month) -> None:
        while self.lists[-1].player.month < last:
            before = self.lists[-1].player
            month = before.month.after()
            events = self._due.get(month, [])
            stand_in = next((each.rating for each in events if each.stands_in), None)
            base = before.rating or stand_in
            if base is not None:
                events = [self._rated(each, base, before.k) for each in events]
            done = step.calculate(before, [_stage(each, before) for each in events], stand_in)
            if done.rise:
                self.notes.append(season_rise(points=done.rise))
            listing = self._listings.get(month)
            rating = listing.rating if listing else self._shown_instead(done.rating, before)
            self._publish(
                step.next_list(before, done, rating, listing and listing.games), done, events
            )

    def _publish(self, player: OnList, done: Calculation, rated: Sequence[Played]) -> None:
        starting = self._starting.get(player.month, [])
        k_given = self._beginning.k_given and not self.lists
        shown = (each.event.k for each in starting if each.event.k in FIDE_KS)
        if player.rating is not None and not k_given:
            player = player._replace(k=next(shown, player.k))
        for each in starting:
            played = self._played(each, player, None if k_given else each.event.k)
            self._due.setdefault(each.listed, []).append(played)
        self._earlier |= {player.rating, *(each.event.rating for each in starting)}
        self.lists.append(MonthlyList(player, done, rated, self._listings.get(player.month)))

    def _shown_instead(self, ours: Rating | None, before: OnList) -> Rating | None:
        """An event's file tells the list in force, and so makes up for events that we lack."""
        player = before._replace(month=before.month.after(), rating=ours)
        events = [each.event for each in self._starting.get(player.month, [])]
        shown = [event.rating for event in events if self._is_believed(event, player)]
        stands_in = ours is None and self._standard.get(player.month) in shown
        if not shown or ours in shown or stands_in:
            return ours
        rating, month = Rating(int(shown[0] or 0)), str(player.month)
        if ours is None:
            self.notes.append(season_rated_in_file(month, rating))
        else:
            is_far = abs(rating - ours) >= _FAR_APART
            said = season_rating_jumps if is_far else season_rating_from_file
            self.notes.append(said(month, rating, ours))
        return rating

    def _is_believed(self, event: Event, player: OnList) -> bool:
        """Organisers often load an older list, or a national one."""
        if event.rating is None:
            return False
        is_national = event.rating < player.edition.floor <= (player.rating or player.edition.floor)
        is_current = event.rating == player.rating or event.rating not in self._earlier
        return _is_fides(event) or (is_current and not is_national)

    def _played(self, placed: Placed, player: OnList, k: KFactor | None) -> Played:
        event, rating = placed.event, player.rating
        place = event.name or str(placed.start)
        if rating is None and (standard := self._standard.get(player.month)):
            stands_in = season_stands_in(player.rate, standard, k or NEWCOMER_K)
            self.notes.append(stands_in.citing(STANDARD_RATING_STANDS_IN).within(place))
            return Played(placed, standard, k or NEWCOMER_K, stands_in=True)
        if event.rating is not None and event.rating != rating:
            shown, month = Rating(int(event.rating)), str(player.month)
            if rating is None:
                self.notes.append(season_shown_but_unrated(shown, month).within(place))
            elif _is_fides(event):
                self.notes.append(season_played_from(shown, month, rating).within(place))
                rating = shown
            else:
                self.notes.append(season_shown_unused(shown, month, rating).within(place))
        return Played(placed, rating, None if rating is None else k or player.k)

    def _from_before(self, placed: Placed, first: OnList) -> Played:
        """An event that was still to be rated when the season began."""
        event, listing = placed.event, self._listings.get(Month.of(placed.start))
        if event.rating is not None and (listing is None or _is_fides(event)):
            return Played(placed, Rating(int(event.rating)), event.k or first.k)
        if listing or event.unrated:
            return Played(placed, listing and listing.rating, event.k or first.k)
        if first.rating is not None:
            begun = season_begun_earlier(month=str(first.month), rating=first.rating)
            self.notes.append(begun.within(event.name or str(placed.start)))
        return Played(placed, first.rating, event.k or first.k)

    def _rated(self, played: Played, base: Rating, k: KFactor | None) -> Played:
        if played.rating is not None:
            return played._replace(k=played.k or NEWCOMER_K)
        # 8.2.4: begun as unrated, it changes the rating that has been published since.
        event, start, *_ = played.placed
        meanwhile = season_rated_meanwhile(rating=base).citing("B.02 8.2.4")
        self.notes.append(meanwhile.within(event.name or str(start)))
        return played._replace(rating=base, k=k or NEWCOMER_K)


def by_month(event: Event, rate: Rate, k: KFactor | None, career: Career) -> list[MonthlyList]:
    """Return the lists that rate a long event (4.1), as in a season that has no other.

    There are none if it is not long, or if its games' dates do not say how it is divided.
    """
    months = monthly_parts(event)
    if event.listed or months[0] is event:
        return []
    parts = [placed(_as_played(each, event), each.start) for each in months if each.start]
    rating = None if event.rating is None else Rating(int(event.rating))
    month, (born, games, peak) = Month.of(min(each.start for each in parts)), career
    player = OnList(rate, month, rating, k, born, games, peak or rating)
    chain = Chain(Beginning(player, k_given=True), parts, {}, {})
    chain.extend(max(each.listed for each in parts))
    return [each for each in chain.lists if each.events or each.calculation.rise]


def _as_played(part: Event, whole: Event) -> Event:
    """Return a month's games at its own ratings: the file's, or else those after the rise."""
    shown = next((game.own_rating for game in part.games if game.own_rating), None)
    if not shown and Month.of(min(whole.days)) < RISE_MONTH <= Month.of(min(part.days)):
        risen = (
            each.opponent and Rating(each.opponent + step.rise_of(each.opponent))
            for each in part.games
        )
        games = (replace(g, opponent=new) for g, new in zip(part.games, risen, strict=True))
        return replace(part, games=tuple(games))
    return replace(part, rating=part.rating or shown)


def first_rating_in(lists: Sequence[MonthlyList]) -> FirstRating:
    """Return the first rating that the lists publish, or else how far their games have come."""
    pooled = [first for each in lists if (first := each.calculation.first)]
    return next((each for each in pooled if each.progress.new_rating), pooled[-1])


def total_of_lists(periods: Sequence[Period]) -> Total:
    return periods[-1].total._replace(change=from_hundredths(sum(each.change for each in periods)))


def _is_fides(event: Event) -> bool:
    """Only FIDE's own page prints both the list and the change."""
    return event.listed is not None and event.printed_change is not None


def _stage(played: Played, player: OnList) -> Stage:
    event, start, *_ = played.placed
    edition = edition_on(start, player.rate)
    return Stage(event.games, start, edition, played.rating or Rating(0), played.k)
