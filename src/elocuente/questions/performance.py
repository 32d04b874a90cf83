"""What was my performance?"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from elocuente.core.games import Event, Game, Hundredths, Kind, Score, points_of
from elocuente.core.numbers import as_points, divide_half_up, from_hundredths
from elocuente.core.reasons import N_, InputError, Note, error, note
from elocuente.core.text import quoted
from elocuente.formats.files.sources import Sources
from elocuente.formats.typed.values import Number, parse_points
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Scope
from elocuente.inputs.rules import Day
from elocuente.inputs.selection import Selection
from elocuente.inputs.typed_games import TypedGames
from elocuente.questions import options
from elocuente.questions.answers import Answer
from elocuente.questions.question import Option, Question, Takes
from elocuente.render.document import Block, Figure, Headline, Table
from elocuente.render.language import Words
from elocuente.systems.fide import performance as fide_performance
from elocuente.systems.fide.tables import rating_difference
from elocuente.systems.logistic import formula as logistic


@note("The page's performance is the same as ours, {fide}.")
def page_performance_agrees(fide: int) -> None: ...
@note("""The page's performance is {printed}, by another method or with unrated opponents. FIDE's
    table gives {fide}.""")
def page_performance_differs(printed: int, fide: int) -> None: ...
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
@note("""The methods differ in how they turn a percentage into rating points: by a table, a straight
    line or a curve. The exact one takes each opponent, not the average. FIDE's table is the one for
    norms.""")
def performance_methods() -> None: ...
@note("There is no performance without a game played against a rated opponent.")
def performance_none() -> None: ...
@note(
    "The performance leaves out {count} unrated opponent, and the score against them ({points}).",
    "The performance leaves out {count} unrated opponents, and the score against them ({points}).",
)
def performance_without_unrated(count: int, points: Decimal) -> None: ...
@note(
    "The performance leaves out {count} round that was not played.",
    "The performance leaves out {count} rounds that were not played.",
)
def performance_without_unplayed(count: int) -> None: ...
@note("The performance is over {count} events together.")
def performance_of_several(count: int) -> None: ...
@note("""The win against {opponent} lowers FIDE's performance from {without} to {fide}, as it pulls
    the average down. It costs no rating points.""")
def win_lowers_performance(opponent: int, without: int, fide: int) -> None: ...


@error("The points are missing. Give the total{@points:3.5}, or each result, such as 1850:1.")
def points_missing() -> None: ...
@error("""Unrated opponents are left out, with the points scored against them. How many points did
    you score against the rated ones ({count})? List only those, with those points, or give each
    game's result.""")
def points_against_rated(count: int) -> None: ...
@error("The results add up to {points}, not {value}. Correct them, or leave the total out.")
def points_contradict(points: Decimal, value: str) -> None: ...
@error("""Some opponents have a result and {opponent} has none. Give every result, or only ratings
    and the points. If a 0 stood for an unrated opponent, leave it out, with the points scored
    against them.""")
def results_partly_given(opponent: int | str) -> None: ...
@error('"{value}" is not a rating. If it is your score, give it apart{@points:{value}}.')
def points_among_ratings(value: str) -> None: ...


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
            raise points_among_ratings(value=value).at("games") from None
        raise
    gathered.check_real_ratings()
    card, notes = gathered.card, list(gathered.notes)
    if any(game.kind is Kind.NO_RESULT for game in card.games):
        result = _from_total(card.games, points)
    else:
        result = performance_of(card.games)
        _check_total(card.games, points)
        if unplayed := sum(not game.over_the_board for game in card.games):
            notes.append(performance_without_unplayed(count=unplayed))
    notes += [*result.notes, performance_methods()] if result.game_count else result.notes
    if len(card.events) > 1:
        notes.append(performance_of_several(count=len(card.events)))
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
        notes.append(performance_without_unrated(count=len(unrated), points=lost))
    points = Hundredths(sum(score for _, score in played))
    if any(game.starred for game in games):  # FIDE's page hides those opponents' real ratings.
        return PerformanceResult(len(played), as_points(points), *(None,) * 6, steps=(), notes=())
    notes += _costly_win_notes([(round(opponent), score) for opponent, score in played])
    return _figures([opponent for opponent, _ in played], points, notes)


def _from_total(games: Sequence[Game], points: Number | None) -> PerformanceResult:
    if any(game.kind is not Kind.NO_RESULT for game in games):
        bare = next(game for game in games if game.kind is Kind.NO_RESULT)
        raise results_partly_given(opponent=bare.opponent or "?").at("games")
    opponents = [game.opponent for game in games if game.opponent is not None]
    if len(opponents) < len(games):
        raise points_against_rated(count=len(opponents)).at("games")
    if points is None:
        raise points_missing().at("points")
    return _figures(opponents, parse_points(points, len(opponents)), [])


def _check_total(games: Sequence[Game], points: Number | None) -> None:
    scored = points_of(games)
    if points is not None and parse_points(points, len(games)) != scored:
        raise points_contradict(value=quoted(points), points=as_points(scored)).at("points")


def _figures(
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
    linear = logistic.linear_performance(total, points, count)
    by_formula = logistic.performance(total / count, points, count)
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
    return [win_lowers_performance(opponent=min(beaten), without=without, fide=with_it)]


def _printed_notes(event: Event, result: PerformanceResult) -> list[Note]:
    if event.printed_performance is None or result.fide is None:
        return []
    if event.printed_performance == result.fide:
        return [page_performance_agrees(fide=result.fide)]
    return [page_performance_differs(printed=event.printed_performance, fide=result.fide)]


def blocks(result: PerformanceResult, say: Words) -> Iterator[Block]:
    percent = "" if result.percent is None else f"({say.number(float(result.percent))} %)"
    fide = Figure(say("Performance"), say.number(result.fide), "(FIDE)")
    points = Figure(say("Points"), f"{say.number(result.points)}/{result.game_count}", percent)
    yield Headline([fide, Figure(say("Average opponent"), say.number(result.average)), points])
    if result.game_count:
        yield _methods_table(result, say)


def _methods_table(result: PerformanceResult, say: Words) -> Table:
    methods = (
        (say("FIDE's table"), result.fide),
        (say("Rule of 400 (linear)"), result.linear),
        (say("Logistic"), result.logistic),
        (say("Exact (PTP)"), result.exact),
    )
    rows = [[name, say("does not exist") if n is None else str(n)] for name, n in methods]
    return Table([say("Method"), say("Performance")], rows, "lr")


_POINTS_HELP = N_("The points against those opponents, such as 3.5, 3½ or 3.5/5.")

QUESTION = Question(
    performance,
    N_("The performance, by four methods."),
    blocks,
    form=N_("OPPONENT… or GAME…"),
    examples=[
        N_("elo performance 1850 1920 2010 1780 1900 --points 3.5"),
        "elo performance 1850:1 1920:= 2010:0",
    ],
    arguments=[options.GAMES],
    options=[
        Option("points", N_("POINTS"), _POINTS_HELP, N_("Your points"), Takes.POINTS),
        *options.FROM_FILE,
        options.DATE.labelled(""),
        options.RATE.labelled(""),
    ],
)
