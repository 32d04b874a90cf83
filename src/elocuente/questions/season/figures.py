"""A chain of lists as a result."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from elocuente.core.games import Event, Game, Hundredths, Rating, rateable
from elocuente.core.months import Month
from elocuente.core.numbers import as_points, from_hundredths
from elocuente.core.reasons import Note
from elocuente.core.text import name_list
from elocuente.inputs.seasons.repeats import label
from elocuente.questions.season import texts
from elocuente.questions.season.events import tournaments_in
from elocuente.questions.season.result import RateSeason, SeasonList, SeasonTarget
from elocuente.systems.fide.change import Ruling
from elocuente.systems.fide.editions import edition_notes
from elocuente.systems.fide.first_rating import NO_PROGRESS, FirstRatingProgress, first_rating
from elocuente.systems.fide.k_factor import NEWCOMER_GAMES, NEWCOMER_K
from elocuente.systems.fide.performance import average_rating, table_performance
from elocuente.systems.fide.printed import compare_with_page
from elocuente.systems.fide.season.chain import MonthlyList
from elocuente.systems.fide.season.milestones import milestones, plans
from elocuente.systems.fide.system import rounding_step

_USUAL_GAMES = 30  # The opponents of these last ones are a player's usual level.
_MOST_PLANS = 3
_SAID_ONCE = {Ruling.BELOW_FLOOR, Ruling.FIRST_ZERO}  # They go on holding, list after list.


class Explained(NamedTuple):
    season: RateSeason
    steps: list[Note]
    notes: list[Note]


def explained(lists: Sequence[MonthlyList], now: Month, player: str | None) -> Explained:
    at = now.since(lists[0].player.month)
    current, coming = lists[at].player, lists[at + 1].player
    shown = lists if any(each.events for each in lists[at + 1 :]) else lists[: at + 1]
    steps = [step.within(str(e.player.month)) for e in lists for step in _steps(e)]
    notes = list(_notes(lists))
    ratings = [(e.player.rating, e.player.month) for e in lists[: at + 1] if e.player.rating]
    peak, peak_month = max(ratings, key=lambda each: each[0], default=(None, None))
    games = rateable(_games(lists))
    points = Hundredths(sum(score for _, score in games))
    season = RateSeason(
        rate=current.rate,
        rating=current.rating,
        live_rating=_live_rating(current.rating, lists[at + 1 :]),
        k=current.k,
        month=str(now),
        next_month=str(coming.month),
        next_rating=coming.rating,
        change=current.rating and current.rating - ratings[0][0],
        peak=peak,
        peak_month=peak_month and str(peak_month),
        game_count=len(games),
        points=as_points(points),
        performance=table_performance([each for each, _ in games], points) if games else None,
        first=None if current.rating else _progress(lists[at:]),
        lists=tuple(_list(each, now) for each in shown),
        tournaments=partial(tournaments_in, lists, player),
        milestones=tuple(milestones(shown)),
    )
    notes += _games_left_out([played.placed.event for each in lists for played in each.events])
    if differing := [e.month for e in season.lists if e._listed and e.rating != e.calculated]:
        notes.append(texts.published_differs(count=len(differing), months=name_list(differing)))
    if current.k == NEWCOMER_K and current.seen >= NEWCOMER_GAMES and current.born is None:
        notes.append(texts.k_40_kept())
    return Explained(season, steps, notes)


def target_of(lists: Sequence[MonthlyList], season: RateSeason, target: int) -> SeasonTarget:
    """The plans go on from the last list, on which every event so far is rated."""
    player = lists[-1].player
    usual = [opponent for opponent, _ in rateable(_games(lists))[-_USUAL_GAMES:]]
    opposition = average_rating(usual) if usual else player.rating
    reached = (player.rating or 0) >= target
    ways = [] if reached or not opposition else list(plans(player, Rating(opposition), target))
    distance = season.live_rating and max(target - season.live_rating, Decimal(0))
    return SeasonTarget(target, distance, reached, opposition, tuple(ways[:_MOST_PLANS]))


def _games(lists: Sequence[MonthlyList]) -> list[Game]:
    """Those that count: a game that the 600-point rule leaves out does not."""
    games = []
    for each in lists:
        period = each.calculation.period
        for place, played in enumerate(each.events):
            own = played.placed.event.games
            terms = period.events[place].games if period else ()
            games += [g for n, g in enumerate(own) if not terms or terms[n].expected is not None]
    return games


def _games_left_out(events: Sequence[Event]) -> Iterator[Note]:
    """Those that an empty cell would make. A bye or a forfeit was written on purpose."""
    for reason, said in (("open", texts.games_open), ("unrated_opponent", texts.games_unrated)):
        if names := [label(e) for e in events for g in e.games if g.why_not_rated == reason]:
            yield said(count=len(names), names=name_list(names))


def _live_rating(rating: int | None, pending: Sequence[MonthlyList]) -> Decimal | None:
    """The list in force with every change that waits, or else the first rating that is due."""
    hundredths = None if rating is None else 100 * rating
    for each in pending:
        if period := each.calculation.period:
            hundredths = (hundredths or 100 * period.rating) + period.change
    return None if hundredths is None else from_hundredths(hundredths)


def _progress(lists: Sequence[MonthlyList]) -> FirstRatingProgress | None:
    """With the events that wait. None where the standard rating stands in."""
    coming = next((each for each in lists[1:] if each.events), None)
    if coming and coming.calculation.period:
        return None
    earned = (each.calculation.first for each in lists[1:] if each.player.rating)
    if first := next(earned, None):
        return first.progress
    pool = lists[-1].player.pool
    return first_rating(pool).progress if pool else NO_PROGRESS


def _list(each: MonthlyList, now: Month) -> SeasonList:
    player, (ours, period, *_) = each.player, each.calculation
    change = None if ours is None or each.calculation.first else from_hundredths(0)
    return SeasonList(
        month=str(player.month),
        rating=player.rating,
        k=player.k,
        change=from_hundredths(period.change) if period else change,
        game_count=len(rateable(_games([each]))),
        published=each.listing and each.listing.rating,
        calculated=ours,
        games_played=player.games,
        peak=player.peak,
        projected=player.month > now,
        _listed=each.listing is not None,
    )


def _steps(each: MonthlyList) -> Sequence[Note]:
    _, period, first, *_ = each.calculation
    if period:
        return [rounding_step(period)]
    return first.steps if first and first.progress.new_rating else ()


def _notes(lists: Sequence[MonthlyList]) -> Iterator[Note]:
    """Those that could change a list. Each event has the rest of its own."""
    if starts := [played.placed.start for each in lists for played in each.events]:
        yield from edition_notes(min(starts))
    said: set[Ruling] = set()
    for each in lists:
        month, (_, period, first, *_) = str(each.player.month), each.calculation
        rulings = period.k_rulings + period.floor_rulings if period else []
        rulings += first.rulings.items() if first else ()
        yield from (note.within(month) for ruling, note in rulings if ruling not in said)
        said |= {ruling for ruling, _ in rulings} & _SAID_ONCE
        if period:
            for played, rated, k in zip(each.events, period.events, period.ks, strict=True):
                event = played.placed.event
                checks = compare_with_page(event, rated, k)
                yield from (note.within(event.name or month) for note in checks)
