"""What was my performance?"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from elocuente.core.games import Event, Game, RoundKind, points_of
from elocuente.core.numbers import as_points
from elocuente.core.reasons import N_, InputError, Note, error, note
from elocuente.core.text import quoted
from elocuente.formats.files.sources import Sources
from elocuente.formats.typed.values import Number, parse_points
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Scope
from elocuente.inputs.rules import Day
from elocuente.inputs.selection import Columns, Only, Selection
from elocuente.inputs.typed_games import TypedGames
from elocuente.questions import options
from elocuente.questions.question import Option, OptionKind, Question
from elocuente.questions.shared.performance import (
    PerformanceResult,
    performance_figures,
    performance_of,
)
from elocuente.render.document import Block, Figure, Headline, Table
from elocuente.render.language import Words


@note("The page's performance is the same as ours, {fide}.")
def page_performance_agrees(fide: int) -> None: ...
@note("""The page's performance is {printed}, by another method or with unrated opponents. FIDE's
    table gives {fide}.""")
def page_performance_differs(printed: int, fide: int) -> None: ...
@note("""The methods differ in how they turn a percentage into rating points: by a table, a straight
    line or a curve. The exact one takes each opponent, not the average. FIDE's table is the one for
    norms.""")
def performance_methods() -> None: ...
@note(
    "The performance leaves out {count} round that was not played.",
    "The performance leaves out {count} rounds that were not played.",
)
def performance_without_unplayed(count: int) -> None: ...
@note("The performance is over {count} events together.")
def performance_of_several(count: int) -> None: ...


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


def performance(
    games: TypedGames | None = None,
    *,
    points: Number | None = None,
    source: Sources | None = None,
    player: str | None = None,
    event: str | None = None,
    date: Day | None = None,
    rate: str | None = None,
    columns: Columns | None = None,
    sheet: str | None = None,
    only: Only | None = None,
    encoding: str | None = None,
    date_order: str | None = None,
    ratings: str | None = None,
) -> PerformanceResult:
    """Return the performance by four methods, from games or from opponents and total `points`."""
    selection = Selection(
        player, event, date, rate, columns, sheet, only, encoding, date_order, ratings
    )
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
    if any(game.kind is RoundKind.NO_RESULT for game in card.games):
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


def _from_total(games: Sequence[Game], points: Number | None) -> PerformanceResult:
    if any(game.kind is not RoundKind.NO_RESULT for game in games):
        bare = next(game for game in games if game.kind is RoundKind.NO_RESULT)
        raise results_partly_given(opponent=bare.opponent or "?").at("games")
    opponents = [game.opponent for game in games if game.opponent is not None]
    if len(opponents) < len(games):
        raise points_against_rated(count=len(opponents)).at("games")
    if points is None:
        raise points_missing().at("points")
    return performance_figures(opponents, parse_points(points, len(opponents)), [])


def _check_total(games: Sequence[Game], points: Number | None) -> None:
    scored = points_of(games)
    if points is not None and parse_points(points, len(games)) != scored:
        raise points_contradict(value=quoted(points), points=as_points(scored)).at("points")


def _printed_notes(event: Event, result: PerformanceResult) -> list[Note]:
    if event.printed_performance is None or result.fide is None:
        return []
    if event.printed_performance == result.fide:
        return [page_performance_agrees(fide=result.fide)]
    return [page_performance_differs(printed=event.printed_performance, fide=result.fide)]


def blocks(result: PerformanceResult, say: Words, *others: Figure) -> Iterator[Block]:
    percent = "" if result.percent is None else f"({say.number(float(result.percent))} %)"
    fide = Figure(say("Performance"), say.number(result.fide), "(FIDE)")
    points = Figure(say("Points"), f"{say.number(result.points)}/{result.game_count}", percent)
    yield Headline(
        [fide, *others, Figure(say("Average opponent"), say.number(result.average)), points]
    )
    if result.game_count:
        yield _methods_table(result, say)


def side_by_side(result: PerformanceResult, say: Words) -> Iterator[Block]:
    """Lay the result out with the three performances that players quote in the headline."""
    linear = Figure(say("Rule of 400 (linear)"), say.number(result.linear))
    return blocks(result, say, linear, Figure(say("Logistic"), say.number(result.logistic)))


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
    views={"page": side_by_side},
    form=N_("OPPONENT… or GAME…"),
    examples=[
        N_("elo performance 1850 1920 2010 1780 1900 --points 3.5"),
        "elo performance 1850:1 1920:= 2010:0",
    ],
    arguments=[options.GAMES],
    options=[
        Option("points", N_("POINTS"), _POINTS_HELP, N_("Your points"), OptionKind.POINTS),
        *options.FROM_FILE,
        options.DATE.labelled(""),
        options.RATE.labelled(""),
    ],
)
