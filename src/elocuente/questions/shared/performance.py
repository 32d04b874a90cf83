"""The performance of some games, by four methods."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from elocuente.core.games import Game, Hundredths, Score, points_of
from elocuente.core.numbers import as_points, divide_half_up, from_hundredths
from elocuente.core.reasons import Note, note
from elocuente.questions.answers import Answer, SheetAnswer
from elocuente.systems.fide import performance as fide_performance
from elocuente.systems.fide.tables import rating_difference
from elocuente.systems.logistic.ratings import linear_performance, performance


@note("The opponent is rated {average}.", "The {count} opponents average {average}.")
def performance_average(average: float, count: int) -> None: ...
@note("The opponents average {average:.2f}, rounded to {rounded}.")
def performance_average_rounded(average: float, rounded: int) -> None: ...
@note("FIDE's table: {percent} % is worth {dp:+}, which takes {average} to {fide}.")
def performance_fide(percent: int, dp: int, average: int, fide: int) -> None: ...
@note("Rule of 400 (linear): average + 400 × (2 × {points} - {count}) / {count} = {linear}.")
def performance_linear(points: Decimal, count: int, linear: int) -> None: ...
@note("Logistic: average + 400 × log10({points} / {dropped}) = {logistic}.")
def performance_logistic(points: Decimal, dropped: Decimal, logistic: int) -> None: ...
@note("Exact: {exact} is the lowest rating that expects a score of {points} from these games.")
def performance_exact(exact: int, points: Decimal) -> None: ...
@note("Exact: with no points it is the lowest opponent less 800, which is {exact}.")
def performance_exact_zero(exact: int) -> None: ...
@note("""At {percent} % the logistic figure does not exist, as it would be infinite. FIDE's table
    sets {dp:+}.""")
def performance_extreme(percent: int, dp: int) -> None: ...
@note("There is no performance without a game played against a rated opponent.")
def performance_none() -> None: ...
@note(
    "The performance leaves out {count} unrated opponent, and the score against them ({points}).",
    "The performance leaves out {count} unrated opponents, and the score against them ({points}).",
)
def performance_without_unrated(count: int, points: Decimal) -> None: ...
@note("""The win against {opponent} lowers FIDE's performance from {without} to {fide}, as it pulls
    the average down. It costs no rating points.""")
def win_lowers_performance(opponent: int, without: int, fide: int) -> None: ...


@dataclass(frozen=True, slots=True)
class PerformanceResult(Answer, SheetAnswer):
    """A performance by four methods. A figure that does not exist for these games is None."""

    game_count: int
    points: Decimal
    percent: Decimal | None
    average: int | None
    fide: int | None
    linear: int | None  # the rule of 400
    logistic: int | None
    exact: int | None  # the PTP of C.07


def performance_of(games: Sequence[Game]) -> PerformanceResult:
    played = [
        (game.textbook_opponent, game.score)
        for game in games
        if game.over_the_board and game.textbook_opponent is not None and game.score is not None
    ]
    notes = []
    if unrated := [game for game in games if game.over_the_board and game.opponent is None]:
        lost = as_points(points_of(unrated))
        notes.append(performance_without_unrated(count=len(unrated), points=lost))
    points = Hundredths(sum(score for _, score in played))
    if any(game.starred for game in games):  # FIDE's page hides those opponents' real ratings.
        return PerformanceResult(len(played), as_points(points), *(None,) * 6, steps=(), notes=())
    notes += _costly_win_notes([(round(opponent), score) for opponent, score in played])
    return performance_figures([opponent for opponent, _ in played], points, notes)


def performance_figures(
    opponents: Sequence[float], points: Hundredths, notes: list[Note]
) -> PerformanceResult:
    count = len(opponents)
    if not count:
        notes.append(performance_none())
        return PerformanceResult(0, Decimal(0), *(None,) * 6, steps=(), notes=tuple(notes))
    whole, total = [round(opponent) for opponent in opponents], math.fsum(opponents)
    percent = fide_performance.whole_percent(points, count)
    fide, dp = fide_performance.table_performance(whole, points), rating_difference(percent)
    average = fide_performance.average_rating(whole)
    linear = linear_performance(total, points, count)
    by_formula = performance(total / count, points, count)
    exact = fide_performance.exact_performance(whole, points)
    scored, mean = as_points(points), total / count
    if total == count * average:
        first = performance_average(count=count, average=mean)
    else:
        first = performance_average_rounded(average=mean, rounded=average)
    by_table = performance_fide(average=average, percent=percent, dp=dp, fide=fide)
    steps = [first.citing("B.01 1.4.7"), by_table.citing(fide_performance.TABLE_ARTICLE)]
    steps.append(performance_linear(count=count, points=scored, linear=linear))
    if by_formula is None:
        notes.append(
            performance_extreme(percent=percent, dp=dp).citing(fide_performance.TABLE_ARTICLE)
        )
    else:
        dropped = as_points(100 * count - points)
        steps.append(performance_logistic(scored, dropped, logistic=by_formula))
    last = performance_exact(exact, scored) if points else performance_exact_zero(exact)
    steps.append(last.citing(fide_performance.EXACT_ARTICLE))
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
    """Note a win over so weak a player that it lowers FIDE's performance."""
    beaten = [opponent for opponent, score in games if score is Score.WIN]
    if not beaten or len(games) < 2:
        return []
    opponents, points = [opponent for opponent, _ in games], sum(score for _, score in games)
    with_it = fide_performance.table_performance(opponents, Hundredths(points))
    opponents.remove(min(beaten))
    without = fide_performance.table_performance(opponents, Hundredths(points - Score.WIN))
    if without <= with_it:
        return []
    return [win_lowers_performance(opponent=min(beaten), without=without, fide=with_it)]
