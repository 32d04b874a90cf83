"""The function `performance`, and its result."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from elocuente.core.games import Event, Game, Hundredths, Kind, Score, points_of
from elocuente.core.numbers import as_points, divide_half_up, from_hundredths
from elocuente.core.reasons import InputError, Note
from elocuente.core.text import quoted
from elocuente.formats.files.sources import Sources
from elocuente.formats.typed.values import Number, parse_points
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Scope
from elocuente.inputs.rules import Day
from elocuente.inputs.selection import Selection
from elocuente.inputs.typed_games import TypedGames
from elocuente.questions.answers import Answer
from elocuente.questions.performance import texts
from elocuente.systems.fide import performance as fide_performance
from elocuente.systems.fide.tables import rating_difference
from elocuente.systems.logistic import formula as logistic

_FEW_GAMES = 5
_ABOUT_METHODS = texts.performance_methods(), texts.performance_few_games()
_A_TOTAL = re.compile(r"\d(?:[.,]5|½|/\d+|[.,]5/\d+)?")


@dataclass(frozen=True, slots=True)
class PerformanceResult(Answer):
    game_count: int
    points: Decimal
    percent: Decimal | None
    average: int | None
    fide: int | None
    linear: int | None  # the rule of 400
    logistic: int | None
    exact: int | None  # the PTP of C.07
    # The notes that a tournament shows too. The others would only repeat its table of games.
    _warnings: tuple[Note, ...] = field(default=(), repr=False, compare=False)


def performance(
    games: TypedGames | None = None,
    *,
    points: Number | None = None,
    source: Sources | None = None,
    player: str | None = None,
    event: str | None = None,
    date: Day | None = None,
    rate: str | None = None,
    columns: str | None = None,
    date_order: str | None = None,
    ratings: str | None = None,
) -> PerformanceResult:
    """The performance by four methods, from games or from the opponents' ratings and the points."""
    selection = Selection(player, event, date, rate, columns, date_order, ratings)
    try:
        gathered = gather(games, source, selection, Scope.BY_EVENT)
    except InputError as error:
        value = str(error.values.get("value"))
        among_ratings = error.field == "opponent" and not (points or source or error.line)
        if among_ratings and _A_TOTAL.fullmatch(value):
            raise texts.points_among_ratings(value=value).at("games") from None
        raise
    gathered.check_real_ratings()
    card = gathered.card
    if any(game.kind is Kind.NO_RESULT for game in card.games):
        result = _from_total(card.games, points)
    else:
        result = performance_of(card.games)
        _check_total(card.games, points)
    notes = [*gathered.notes, *result.notes]
    if len(card.events) > 1:
        notes.append(texts.performance_of_several(count=len(card.events)))
    else:
        notes += _printed_notes(card.events[0], result)
    return replace(result, notes=tuple(notes))


def performance_of(games: Sequence[Game]) -> PerformanceResult:
    played = [
        (game.textbook_opponent, game.score)
        for game in games
        if game.over_the_board and game.textbook_opponent is not None and game.score is not None
    ]
    notes = []
    if unrated := [game for game in games if game.over_the_board and game.opponent is None]:
        lost = as_points(points_of(unrated))
        notes.append(texts.performance_without_unrated(count=len(unrated), points=lost))
    unplayed = sum(not game.over_the_board for game in games)
    asides = [texts.performance_without_unplayed(count=unplayed)] if unplayed else []
    notes += asides
    points = Hundredths(sum(score for _, score in played))
    if any(game.starred for game in games):  # FIDE's page hides those opponents' real ratings.
        return PerformanceResult(len(played), as_points(points), *(None,) * 6, steps=(), notes=())
    notes += _costly_win_notes([(round(opponent), score) for opponent, score in played])
    result = _figures([opponent for opponent, _ in played], points, notes)
    warnings = (each for each in result.notes if each not in (*asides, *_ABOUT_METHODS))
    return replace(result, _warnings=tuple(warnings))


def _from_total(games: Sequence[Game], points: Number | None) -> PerformanceResult:
    if any(game.kind is not Kind.NO_RESULT for game in games):
        bare = next(game for game in games if game.kind is Kind.NO_RESULT)
        raise texts.results_partly_given(opponent=bare.opponent or "?").at("games")
    opponents = [game.opponent for game in games if game.opponent is not None]
    if len(opponents) < len(games):
        raise texts.points_against_rated(count=len(opponents)).at("games")
    if points is None:
        raise texts.points_missing().at("points")
    return _figures(opponents, parse_points(points, len(opponents)), [])


def _check_total(games: Sequence[Game], points: Number | None) -> None:
    scored = points_of(games)
    if points is not None and parse_points(points, len(games)) != scored:
        raise texts.points_contradict(value=quoted(points), points=as_points(scored)).at("points")


def _figures(
    opponents: Sequence[float], points: Hundredths, notes: list[Note]
) -> PerformanceResult:
    count = len(opponents)
    if not count:
        notes.append(texts.performance_none())
        return PerformanceResult(0, Decimal(0), *(None,) * 6, steps=(), notes=tuple(notes))
    whole, total = [round(opponent) for opponent in opponents], math.fsum(opponents)
    percent = fide_performance.whole_percent(points, count)
    fide, dp = fide_performance.table_performance(whole, points), rating_difference(percent)
    average = fide_performance.average_rating(whole)
    linear = logistic.linear_performance(total, points, count)
    by_formula = logistic.performance(total / count, points, count)
    exact = fide_performance.exact_performance(whole, points)
    scored, mean = as_points(points), total / count
    if total == count * average:
        first = texts.performance_average(count=count, average=mean)
    else:
        first = texts.performance_average_rounded(average=mean, rounded=average)
    by_table = texts.performance_fide(average=average, percent=percent, dp=dp, fide=fide)
    steps = [first.citing("B.01 1.4.7"), by_table.citing(fide_performance.TABLE_ARTICLE)]
    steps.append(texts.performance_linear(count=count, points=scored, linear=linear))
    if by_formula is None:
        notes.append(
            texts.performance_extreme(percent=percent, dp=dp).citing(fide_performance.TABLE_ARTICLE)
        )
    else:
        dropped = as_points(100 * count - points)
        steps.append(texts.performance_logistic(scored, dropped, logistic=by_formula))
    last = texts.performance_exact(exact, scored) if points else texts.performance_exact_zero(exact)
    steps.append(last.citing(fide_performance.EXACT_ARTICLE))
    notes += _ABOUT_METHODS if count < _FEW_GAMES else _ABOUT_METHODS[:1]
    return PerformanceResult(
        game_count=count,
        points=as_points(points),
        percent=from_hundredths(divide_half_up(100 * points, count)),
        average=average,
        fide=fide,
        linear=linear,
        logistic=by_formula,
        exact=exact,
        steps=tuple(steps),
        notes=tuple(notes),
    )


def _costly_win_notes(games: Sequence[tuple[int, Score]]) -> list[Note]:
    """A win over a much weaker player can lower the average by more than it raises the score."""
    beaten = [opponent for opponent, score in games if score is Score.WIN]
    if not beaten or len(games) < 2:
        return []
    opponents, points = [opponent for opponent, _ in games], sum(score for _, score in games)
    with_it = fide_performance.table_performance(opponents, Hundredths(points))
    opponents.remove(min(beaten))
    without = fide_performance.table_performance(opponents, Hundredths(points - Score.WIN))
    if without <= with_it:
        return []
    return [texts.win_lowers_performance(opponent=min(beaten), without=without, fide=with_it)]


def _printed_notes(event: Event, result: PerformanceResult) -> list[Note]:
    if event.printed_performance is None or result.fide is None:
        return []
    if event.printed_performance == result.fide:
        return [texts.page_performance_agrees(fide=result.fide)]
    return [texts.page_performance_differs(printed=event.printed_performance, fide=result.fide)]
