"""An unrated player's first rating (7.1.4 and 8.2). Points are in hundredths."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from elocuente.core.games import Score
from elocuente.core.numbers import as_points, divide_half_up, from_hundredths
from elocuente.core.reasons import Note
from elocuente.systems.fide import texts
from elocuente.systems.fide.editions import Edition
from elocuente.systems.fide.performance import whole_percent
from elocuente.systems.fide.rulings import Ruling
from elocuente.systems.fide.tables import rating_difference

GAMES_NEEDED = 5
POOL_MONTHS = 26
ADDED_DRAWS = 2
ADDED_OPPONENT = 1800
HIGHEST_FIRST_RATING = 2200
OLD_GAIN_PER_HALF_POINT = 20


class PooledEvent(NamedTuple):
    start: date
    games: Sequence[tuple[int, Score]]  # against rated opponents only


class FirstRating(NamedTuple):
    rating: int | None  # the one that FIDE would publish
    calculated: int | None  # the formula's figure, whether or not it would be published
    game_count: int
    points: int
    games_missing: int
    steps: tuple[Note, ...]
    notes: tuple[Note, ...]
    rulings: Mapping[Ruling, Note]


def first_rating(events: Sequence[PooledEvent], edition: Edition) -> FirstRating:
    """`edition` is that of the latest event."""
    articles = edition.articles
    rulings: dict[Ruling, Note] = {}
    games, notes = _pool(events, edition, rulings)
    count, points = len(games), sum(score for _, score in games)
    missing = max(GAMES_NEEDED - count, 0)
    if missing:
        notes.append(texts.first_games_missing(count=missing).citing(articles.first_games))
    if not games:
        return FirstRating(None, None, 0, 0, missing, (), tuple(notes), rulings)

    formula = _with_added_draws if edition.first_rating_adds_draws else _before_march_2024
    rating, steps = formula(sum(opponent for opponent, _ in games), points, count, edition)
    if edition.first_rating_adds_draws and rating > HIGHEST_FIRST_RATING:
        notes.append(texts.first_capped(rating=rating).citing(articles.first_rating))
        rulings[Ruling.FIRST_CAPPED] = notes[-1]
        rating = HIGHEST_FIRST_RATING
    if rating < edition.floor:
        notes.append(
            texts.first_under_floor(rating=rating, floor=edition.floor).citing(articles.first_games)
        )
        rulings[Ruling.FIRST_UNDER_FLOOR] = notes[-1]
    published = rating if not missing and rating >= edition.floor else None
    pool = texts.first_pool(count=count, points=as_points(points)).citing(articles.first_games)
    return FirstRating(
        published, rating, count, points, missing, (pool, *steps), (*notes,), rulings
    )


def _pool(
    events: Sequence[PooledEvent], edition: Edition, rulings: dict[Ruling, Note]
) -> tuple[list[tuple[int, Score]], list[Note]]:
    kept = sorted((event for event in events if event.games), key=lambda event: event.start)
    notes = []
    # 8.2.1: a first event with no points is dropped. A later one counts.
    if kept and not any(score for _, score in kept[0].games):
        notes.append(
            texts.first_zero(count=len(kept.pop(0).games)).citing(edition.articles.first_zero)
        )
        rulings[Ruling.FIRST_ZERO] = notes[-1]
    games: list[tuple[int, Score]] = []
    for event in kept:
        # 7.1.4: the pool spans 26 monthly periods at most, here those that end with the last event.
        if _month(kept[-1].start) - _month(event.start) < POOL_MONTHS:
            games += event.games
        else:
            notes.append(texts.first_too_old(date=event.start).citing(edition.articles.first_games))
    return games, notes


def _month(day: date) -> int:
    return day.year * 12 + day.month


def _with_added_draws(
    total: int, points: int, games: int, edition: Edition
) -> tuple[int, list[Note]]:
    # 8.2.2: two draws against 1800 join the games, though they do not count toward the five.
    total += ADDED_DRAWS * ADDED_OPPONENT
    points += ADDED_DRAWS * Score.DRAW
    games += ADDED_DRAWS
    rating, step = _average_plus_dp(total, points, games, edition)
    added = texts.first_added_draws(games=games, points=as_points(points)).citing(
        edition.articles.first_average
    )
    return rating, [added, step]


def _before_march_2024(
    total: int, points: int, games: int, edition: Edition
) -> tuple[int, list[Note]]:
    half_points_over = points // Score.DRAW - games
    if half_points_over < 0:
        rating, step = _average_plus_dp(total, points, games, edition)
        return rating, [step]
    gain = OLD_GAIN_PER_HALF_POINT * half_points_over
    rating = divide_half_up(total, games) + gain
    average = from_hundredths(divide_half_up(100 * total, games))
    article = edition.articles.first_rating
    return rating, [
        texts.first_old_formula(average=average, gain=gain, rating=rating).citing(article)
    ]


def _average_plus_dp(total: int, points: int, games: int, edition: Edition) -> tuple[int, Note]:
    percent = whole_percent(points, games)
    dp = rating_difference(percent)
    rating = divide_half_up(total, games) + dp
    return rating, texts.first_formula(
        average=from_hundredths(divide_half_up(100 * total, games)),
        percent=percent,
        dp=dp,
        rating=rating,
    ).citing(edition.articles.first_rating)
