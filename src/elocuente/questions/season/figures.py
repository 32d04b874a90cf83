"""The figures of a season at one rate of play, worked out from its monthly lists."""

import datetime
from collections.abc import Container, Iterator, Sequence
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from elocuente.core.games import Event, Game, Hundredths, Rating, points_of, rateable
from elocuente.core.months import Month
from elocuente.core.numbers import as_points, from_hundredths
from elocuente.core.reasons import Note
from elocuente.core.text import name_list
from elocuente.questions.season import texts
from elocuente.questions.season.breakdown import ScoredGame, breakdown
from elocuente.questions.season.result import (
    RateSeason,
    SeasonList,
    SeasonTarget,
    SeasonTournament,
)
from elocuente.questions.season.series import SelectedGames
from elocuente.questions.shared.events import list_figures
from elocuente.records.following import EventPart, Timeline, performance_in
from elocuente.records.record import PlayerRecord
from elocuente.systems.fide.change import Ruling
from elocuente.systems.fide.editions import edition_notes
from elocuente.systems.fide.first_rating import NO_PROGRESS, FirstRatingProgress, first_rating
from elocuente.systems.fide.k_factor import NEWCOMER_GAMES, NEWCOMER_K
from elocuente.systems.fide.performance import average_rating
from elocuente.systems.fide.printed import compare_with_page
from elocuente.systems.fide.season.milestones import milestones, plans
from elocuente.systems.fide.season.step import MonthlyList
from elocuente.systems.fide.system import rounding_step

_USUAL_GAMES = 30  # A player's usual opposition is the average over so many latest games.
_MOST_PLANS = 3
_SAID_ONCE = {Ruling.BELOW_FLOOR, Ruling.FIRST_ZERO}  # These would repeat on every list.


class GameChoice(NamedTuple):
    """The games asked about: an event's, those since a day, or with no field set, every game."""

    event: str | None
    event_ids: Container[str] | None
    since: datetime.date | None


class SeasonWithSteps(NamedTuple):
    season: RateSeason
    steps: list[Note]
    notes: list[Note]


def season_at_rate(
    timeline: Timeline, now: Month, record: PlayerRecord, chosen: GameChoice
) -> SeasonWithSteps:
    """Return the season at one rate of play as of the month `now`, with its steps and notes."""
    lists = timeline.lists
    now_index = now.since(lists[0].month)
    current, coming = lists[now_index], lists[now_index + 1]
    shown = lists if any(each.events for each in lists[now_index + 1 :]) else lists[: now_index + 1]
    steps = [step.within(str(listed.month)) for listed in lists for step in _steps(listed)]
    notes = list(_notes(lists))
    ratings = [
        (listed.status.rating, listed.month)
        for listed in lists[: now_index + 1]
        if listed.status.rating
    ]
    peak, peak_month = max(ratings, key=lambda each: each[0], default=(None, None))
    games = [game for part in timeline.parts for game, _ in _counted_games(part)]
    first = next((each.status.rating for each in lists if each.status.rating), None)
    last = shown[-1].status.rating
    season = RateSeason(
        rate=current.rate,
        rating=current.status.rating,
        live_rating=_live_rating(current.status.rating, lists[now_index + 1 :]),
        k=current.status.k,
        month=str(now),
        next_month=str(coming.month),
        next_rating=coming.status.rating,
        change=last and first and last - first,
        peak=peak,
        peak_month=peak_month and str(peak_month),
        game_count=len(games),
        points=as_points(points_of(games)),
        performance=performance_in(games),
        first=None if current.status.rating else _first_rating_progress(lists[now_index:]),
        lists=tuple(_season_list(each, now) for each in shown),
        tournaments=partial(_tournaments, lists, record.person.name),
        selected=selected_games(timeline.parts, chosen) if any(chosen) else None,
        milestones=tuple(milestones(shown)),
        breakdown=breakdown([game for part in timeline.parts for game in _scored_games(part)]),
    )
    notes += _games_left_out([played.scheduled.event for each in lists for played in each.events])
    published = (each for each in season.lists if each._listed)
    if differing := [each.month for each in published if each.rating != each.calculated]:
        notes.append(texts.published_differs(count=len(differing), months=name_list(differing)))
    if current.status.k == NEWCOMER_K and current.seen >= NEWCOMER_GAMES and current.born is None:
        notes.append(texts.k_40_kept())
    return SeasonWithSteps(season, steps, notes)


def target_of(lists: Sequence[MonthlyList], season: RateSeason, target: int) -> SeasonTarget:
    """Return the distance to a target, and plans from the last list, which has every event."""
    last_list = lists[-1]
    opponents = [opponent for opponent, _ in rateable(_games(lists))[-_USUAL_GAMES:]]
    opposition = average_rating(opponents) if opponents else last_list.status.rating
    reached = (last_list.status.rating or 0) >= target
    ways = [] if reached or not opposition else list(plans(last_list, Rating(opposition), target))
    distance = season.live_rating and max(target - season.live_rating, Decimal(0))
    return SeasonTarget(target, distance, reached, opposition, tuple(ways[:_MOST_PLANS]))


def selected_games(parts: Sequence[EventPart], chosen: GameChoice) -> SelectedGames:
    def is_recent(game: Game, part: EventPart) -> bool:
        return (game.date or part.played.scheduled.start) >= (chosen.since or datetime.date.min)

    parts = [
        each for each in parts if chosen.event_ids is None or each.event.id in chosen.event_ids
    ]
    counted = [
        (game, change)
        for part in parts
        for game, change in _counted_games(part)
        if is_recent(game, part)
    ]
    finished = [
        game
        for part in parts
        for game in part.event.games
        if game.score is not None and is_recent(game, part)
    ]
    games, changes = [game for game, _ in counted], [c for _, c in counted if c is not None]
    return SelectedGames(
        event=chosen.event,
        since=chosen.since,
        change=from_hundredths(sum(changes)) if changes else None,
        game_count=len(games),
        points=as_points(points_of(games)),
        performance=performance_in(games),
        round_count=len(finished),
        total_points=as_points(points_of(finished)),
    )


def _counted_games(part: EventPart) -> list[tuple[Game, Hundredths | None]]:
    """Return the games that count, with their changes. The 600-point rule leaves some out."""
    games = zip(part.event.games, part.changes, strict=True)
    is_rated = part.listed.calculation.period is not None
    return [
        (game, change)
        for game, change in games
        if (change is not None if is_rated else rateable([game]))
    ]


def _scored_games(part: EventPart) -> Iterator[ScoredGame]:
    """Yield the rated games, with the expected scores that FIDE's changes came from."""
    if period := part.listed.calculation.period:
        rating = part.played.rating or period.rating
        for game, rated in zip(part.event.games, period.events[part.place].games, strict=True):
            if rated.expected is not None:
                gap = rating - (game.opponent or 0)
                yield ScoredGame(game.white, gap, game.score or 0, rated.expected / 100)


def _games(lists: Sequence[MonthlyList]) -> list[Game]:
    return [game for part in Timeline(lists, []).parts for game, _ in _counted_games(part)]


def _tournaments(lists: Sequence[MonthlyList], player: str | None) -> tuple[SeasonTournament, ...]:
    events = (
        SeasonTournament(
            **figures, id=event.id, list=str(listed), list_guessed=guessed, end=event.end
        )
        for each in lists
        for ((event, _, listed, guessed), *_), figures in zip(
            each.events, list_figures(each, player), strict=True
        )
    )
    return tuple(sorted(events, key=lambda each: str(each.date)))


def _games_left_out(events: Sequence[Event]) -> Iterator[Note]:
    """Yield notes on games with no result or no opponent's rating, which may be empty cells.

    A bye or a forfeit gets no note, since it was written on purpose.
    """
    note_for = {"open": texts.games_open, "unrated_opponent": texts.games_unrated}
    games = [(event, game) for event in events for game in event.games]
    for reason, make_note in note_for.items():
        if names := [event.label for event, game in games if game.why_not_rated == reason]:
            yield make_note(count=len(names), names=name_list(names))


def _live_rating(rating: int | None, pending: Sequence[MonthlyList]) -> Decimal | None:
    """Return the rating in force plus every pending change, or None if the player stays unrated.

    An unrated player's changes are added to the rating that their first rated period starts from.
    """
    hundredths = None if rating is None else 100 * rating
    for monthly in pending:
        if period := monthly.calculation.period:
            hundredths = (hundredths or 100 * period.rating) + period.change
    return None if hundredths is None else from_hundredths(hundredths)


def _first_rating_progress(lists: Sequence[MonthlyList]) -> FirstRatingProgress | None:
    """Return the progress to a first rating, pending events included.

    Return None where the standard rating stands in for the missing one.
    """
    coming = next((each for each in lists[1:] if each.events), None)
    if coming and coming.calculation.period:
        return None
    earned = (each.calculation.first for each in lists[1:] if each.status.rating)
    if first := next(earned, None):
        return first.progress
    pool = lists[-1].calculation.pool
    return first_rating(pool).progress if pool else NO_PROGRESS


def _season_list(monthly: MonthlyList, now: Month) -> SeasonList:
    status, (ours, period, *_) = monthly.status, monthly.calculation
    change = None if ours is None or monthly.calculation.first else from_hundredths(0)
    return SeasonList(
        month=str(monthly.month),
        rating=status.rating,
        k=status.k,
        change=from_hundredths(period.change) if period else change,
        game_count=len(_games([monthly])),
        published=monthly.listing.rating if monthly.listing and monthly.listing.published else None,
        calculated=ours,
        games_played=status.games,
        peak=status.peak,
        projected=monthly.month > now,
        _listed=monthly.listing is not None,
    )


def _steps(monthly: MonthlyList) -> Sequence[Note]:
    _, period, first, *_ = monthly.calculation
    if period:
        return [rounding_step(period)]
    return first.steps if first and first.progress.new_rating else ()


def _notes(lists: Sequence[MonthlyList]) -> Iterator[Note]:
    """Yield the notes on what could change a list. Each event carries its other notes itself."""
    if starts := [played.scheduled.start for monthly in lists for played in monthly.events]:
        yield from edition_notes(min(starts))
    already_said: set[Ruling] = set()
    for monthly in lists:
        month, (_, period, first, *_) = str(monthly.month), monthly.calculation
        rulings = period.k_rulings + period.floor_rulings if period else []
        rulings += first.rulings.items() if first else ()
        yield from (note.within(month) for ruling, note in rulings if ruling not in already_said)
        already_said |= {ruling for ruling, _ in rulings} & _SAID_ONCE
        if period:
            for played, rated, k in zip(monthly.events, period.events, period.ks, strict=True):
                event = played.scheduled.event
                checks = compare_with_page(event, rated, k)
                yield from (note.within(event.name or month) for note in checks)
