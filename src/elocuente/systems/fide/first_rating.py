"""An unrated player's first rating (7.1.4 and 8.2). Points are in hundredths."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from elocuente.core.games import Rating, Score, rateable
from elocuente.core.months import Month
from elocuente.core.numbers import as_points, divide_half_up, from_hundredths
from elocuente.core.reasons import Note
from elocuente.systems.fide import texts
from elocuente.systems.fide.change import Ruling
from elocuente.systems.fide.editions import B02, JAN_2022, MAR_2024, Articles
from elocuente.systems.fide.performance import whole_percent
from elocuente.systems.fide.period import PeriodEvent, latest_edition
from elocuente.systems.fide.tables import rating_difference

GAMES_NEEDED = 5
POOL_MONTHS = 26
ADDED_DRAWS = 2
ADDED_OPPONENT = 1800
HIGHEST_FIRST_RATING = 2200
OLD_GAIN_PER_HALF_POINT = 20

_RatingAndSteps = tuple[int, list[Note]]


@dataclass(frozen=True, slots=True)
class FirstRatingProgress:
    new_rating: int | None  # None until FIDE would publish one
    game_count: int
    games_missing: int
    points: Decimal
    provisional: int | None  # what the formula gives so far


NO_PROGRESS = FirstRatingProgress(None, 0, GAMES_NEEDED, as_points(0), None)


class FirstRating(NamedTuple):
    progress: FirstRatingProgress
    steps: tuple[Note, ...]
    notes: Sequence[Note]
    rulings: Mapping[Ruling, Note]


def first_rating(stages: Sequence[PeriodEvent]) -> FirstRating:
    edition = latest_edition(stages)
    articles = edition.articles
    rulings: dict[Ruling, Note] = {}
    games, notes = _pooled_games(stages, articles, rulings)
    count, points = len(games), sum(score for _, score in games)
    missing = max(GAMES_NEEDED - count, 0)
    if missing:
        notes.append(texts.first_games_missing(count=missing).citing(articles.first_games))
    if not games:
        return FirstRating(NO_PROGRESS, (), notes, rulings)

    formula = _with_added_draws if edition.first_rating_adds_draws else _before_march_2024
    rating, steps = formula(sum(opponent for opponent, _ in games), points, count, articles)
    if edition.first_rating_adds_draws and rating > HIGHEST_FIRST_RATING:
        notes.append(texts.first_capped(rating=rating).citing(articles.first_rating))
        rulings[Ruling.FIRST_CAPPED] = notes[-1]
        rating = HIGHEST_FIRST_RATING
    if rating < edition.floor:
        notes.append(texts.first_under_floor(rating, edition.floor).citing(articles.first_games))
        rulings[Ruling.FIRST_UNDER_FLOOR] = notes[-1]
    if edition.starts < (JAN_2022 if articles is B02 else MAR_2024).starts:
        notes.append(texts.first_old_rules())
    published = rating if not missing and rating >= edition.floor else None
    pool = texts.first_pool(count=count, points=as_points(points)).citing(articles.first_games)
    progress = FirstRatingProgress(published, count, missing, as_points(points), rating)
    return FirstRating(progress, (pool, *steps), notes, rulings)


def _pooled_games(
    stages: Sequence[PeriodEvent], articles: Articles, rulings: dict[Ruling, Note]
) -> tuple[list[tuple[Rating, Score]], list[Note]]:
    events = _rated_by_date(stages)
    pool: list[tuple[Rating, Score]] = []
    notes = []
    for number, (event, games) in enumerate(events):
        # 8.2.1: a first event with no points is dropped. A later one counts.
        if number == 0 and not any(score for _, score in games):
            notes.append(texts.first_zero(count=len(games)).citing(articles.first_zero))
            rulings[Ruling.FIRST_ZERO] = notes[-1]
        elif _is_recent(event, events[-1][0]):
            pool += games
        else:
            notes.append(texts.first_too_old(date=event.start).citing(articles.first_games))
    return pool, notes


def still_needed(stages: Sequence[PeriodEvent]) -> tuple[PeriodEvent, ...]:
    """Return the events that a later first rating depends on: the very first, and recent ones."""
    rated = [event for event, _ in _rated_by_date(stages)]
    return (*rated[:1], *(each for each in rated[1:] if _is_recent(each, rated[-1])))


def _rated_by_date(
    stages: Sequence[PeriodEvent],
) -> list[tuple[PeriodEvent, Sequence[tuple[Rating, Score]]]]:
    by_date = sorted(stages, key=lambda stage: stage.start)
    return [(stage, games) for stage in by_date if (games := rateable(stage.games))]


def _is_recent(event: PeriodEvent, latest: PeriodEvent) -> bool:
    # 7.1.4: the pool spans 26 monthly periods at most, here those that end with the last event.
    return Month.of(latest.start).since(Month.of(event.start)) < POOL_MONTHS


def _with_added_draws(total: int, points: int, games: int, articles: Articles) -> _RatingAndSteps:
    # 8.2.2: two draws against 1800 join the games, though they do not count toward the five.
    total += ADDED_DRAWS * ADDED_OPPONENT
    points += ADDED_DRAWS * Score.DRAW
    games += ADDED_DRAWS
    rating, steps = _average_plus_dp(total, points, games, articles)
    added = texts.first_added_draws(games=games, points=as_points(points))
    return rating, [added.citing(articles.first_average), *steps]


def _before_march_2024(total: int, points: int, games: int, articles: Articles) -> _RatingAndSteps:
    half_points_over = points // Score.DRAW - games
    if half_points_over < 0:
        return _average_plus_dp(total, points, games, articles)
    gain = OLD_GAIN_PER_HALF_POINT * half_points_over
    rating = divide_half_up(total, games) + gain
    average = from_hundredths(divide_half_up(100 * total, games))
    step = texts.first_old_formula(average=average, gain=gain, rating=rating)
    return rating, [step.citing(articles.first_rating)]


def _average_plus_dp(total: int, points: int, games: int, articles: Articles) -> _RatingAndSteps:
    percent = whole_percent(points, games)
    dp = rating_difference(percent)
    rating = divide_half_up(total, games) + dp
    average = from_hundredths(divide_half_up(100 * total, games))
    step = texts.first_formula(average=average, percent=percent, dp=dp, rating=rating)
    return rating, [step.citing(articles.first_rating)]
