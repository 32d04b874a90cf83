"""The scenarios of a rating, a performance or a first rating, and the chance of each score."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cache, partial
from itertools import takewhile
from typing import NamedTuple

from elocuente.core.games import Game, Hundredths, KFactor, Rate, Rating
from elocuente.core.numbers import as_points, from_hundredths
from elocuente.core.reasons import Note
from elocuente.questions.need import texts
from elocuente.questions.need.result import (
    Forecast,
    Goal,
    OpponentNeeded,
    Outlook,
    Scenario,
    as_results,
)
from elocuente.systems.chances import Odds, chance_within, odds, total_chances
from elocuente.systems.fide import targets
from elocuente.systems.fide.norms.attempt import Attempt
from elocuente.systems.fide.norms.choices import find_choice
from elocuente.systems.fide.norms.requirements import Title
from elocuente.systems.fide.period import PeriodEvent, exact_total, latest_edition
from elocuente.systems.fide.targets import Measure, Way

MeasureOf = Callable[[Sequence[PeriodEvent]], Measure]


class RatingAndK(NamedTuple):
    rating: Rating
    k: KFactor
    k_source: str
    notes: tuple[Note, ...]


def goal_measure(goal: Goal, rated: RatingAndK | None) -> MeasureOf:
    if goal == "rating" and rated is not None:
        return partial(targets.rating_measure, rated.rating, rated.k)
    return targets.first_rating_measure if goal == "first" else targets.performance_measure


def figure_outlook(
    goal: Goal, target: int, stages: Sequence[PeriodEvent], rated: RatingAndK | None, highest: int
) -> Outlook:
    measure_of, edition = goal_measure(goal, rated), stages[-1].edition
    if any(not game.paired for stage in stages for game in stage.games):
        ratings = range(min(edition.floor, highest), highest + 1)
        steady = goal != "rating"
        scenarios = _with_unknown_opponents(stages, measure_of, target, ratings, steady=steady)
        notes = [texts.need_rated_opponents(lowest=ratings[0], highest=highest)]
        if goal == "first":
            notes += targets.first_rating_notes(targets.against(stages, Rating(highest)))
        return Outlook(scenarios, [], notes)
    measure = measure_of(stages)
    scenarios = _with_performance(_with_known_opponents(measure, target), stages)
    steps, notes = [], []
    if uncounted := measure.counts.count(False):
        notes.append(texts.need_games_not_counted(count=uncounted))
    if goal == "first":
        lowest = zip(scenarios, _lowest_figures(measure), strict=True)
        scenarios = [replace(each, new_rating=n, rounded_rating=n) for each, n in lowest]
        notes += targets.first_rating_notes(stages)
    elif goal == "rating" and rated is not None:
        lost = targets.lost_period(rated.rating, rated.k, stages)
        change, needed = from_hundredths(lost.change), target - rated.rating
        step = texts.need_change(
            change=change, k=targets.open_k(lost, stages), target=target, needed=needed
        )
        steps.append(step.citing(edition.articles.change))
    return Outlook(scenarios, steps, notes)


def _with_known_opponents(measure: Measure, target: int) -> list[Scenario]:
    scenarios = []
    for points in targets.totals(len(measure.counts)):
        reaching = targets.reaching(measure, target, points)
        if any(reaching):
            way = measure.way(points, measure.shares(points)[reaching.index(True)])
            reached = all(reaching) or None
            scenarios.append(Scenario(as_points(points), reached, results=as_results(way)))
        else:
            scenarios.append(Scenario(as_points(points), False))
    return scenarios


def _with_unknown_opponents(
    stages: Sequence[PeriodEvent],
    measure_of: MeasureOf,
    target: int,
    ratings: range,
    *,
    steady: bool,
) -> list[Scenario]:
    """Return a scenario for each score. `ratings` is the range that the opponents may have."""

    weakest, strongest = ratings[0], ratings[-1]

    @cache
    def measure(opponent: int) -> Measure:
        return measure_of(targets.against(stages, Rating(opponent)))

    def scenario(points: int) -> Scenario:
        def ranges(test: Callable[[list[bool]], bool]) -> list[tuple[int, int]]:
            def suffices(opponent: int) -> bool:
                return test(targets.reaching(measure(opponent), target, points))

            return list(targets.sufficient(ratings, suffices, steady=steady))

        sure = ranges(all)
        if not sure:
            return Scenario(as_points(points), None if ranges(any) else False)
        needed = tuple(
            OpponentNeeded(None if low == weakest else low, None if high == strongest else high)
            for low, high in sure
        )
        reached = needed == (OpponentNeeded(None),) or None
        return Scenario(as_points(points), reached, opponent_rating=sure[0][0], opponents=needed)

    return [scenario(points) for points in targets.totals(len(measure(ratings[0]).counts))]


def _lowest_figures(measure: Measure) -> list[int | None]:
    """Return the lowest figure for each score, or None if some way of scoring it gives none."""
    lowest = []
    for points in targets.totals(len(measure.counts)):
        figures = [measure.figure(share) for share in measure.shares(points)]
        lowest.append(None if None in figures else min(each or 0 for each in figures))
    return lowest


def _with_performance(
    scenarios: Sequence[Scenario], stages: Sequence[PeriodEvent]
) -> list[Scenario]:
    figures = _lowest_figures(targets.performance_measure(stages))
    return [replace(each, performance=n) for each, n in zip(scenarios, figures, strict=True)]


def with_rating(
    scenarios: Sequence[Scenario], stages: Sequence[PeriodEvent], rated: RatingAndK
) -> list[Scenario]:
    changes = _lowest_figures(targets.change_measure(rated.rating, rated.k, stages))
    edition = latest_edition(stages)
    totals = (exact_total(rated.rating, Hundredths(change or 0), edition) for change in changes)
    return [
        replace(each, new_rating=total.new_rating, rounded_rating=total.rounded_rating)
        for each, total in zip(scenarios, totals, strict=True)
    ]


def game_odds(game: Game, own_rating: int | None, level: int | None, rate: Rate) -> Odds | None:
    """Return the game's odds, or None if either player is unrated, as the model needs ratings."""
    opponent = game.opponent if game.paired else level
    return odds(own_rating, opponent, game.white, rate) if own_rating and opponent else None


def with_chances(scenarios: Sequence[Scenario], games: Sequence[Odds | None]) -> list[Scenario]:
    if (known := _all_known(games)) is None:
        return list(scenarios)
    chances = total_chances(known)
    return [replace(each, chance=chances[_hundredths(each)]) for each in scenarios]


def figure_forecast(measure: Measure, target: int, games: Sequence[Odds | None]) -> Forecast:
    """Return the chance of reaching the target, and the score that is sure to reach it.

    The sum is exact, since a figure depends only on the points from the games that count for it.
    """
    totals = targets.totals(len(games))[::-1]
    sure = list(takewhile(lambda points: all(targets.reaching(measure, target, points)), totals))
    known = _all_known([game for game, counts in zip(games, measure.counts, strict=True) if counts])
    chance = None
    if known is not None:
        figures = (
            (measure.figure(points), likelihood)
            for points, likelihood in total_chances(known).items()
        )
        chance = sum(
            (
                likelihood
                for figure, likelihood in figures
                if figure is not None and figure >= target
            ),
            0.0,
        )
    return Forecast(chance, as_points(sure[-1]) if sure else None)


def norm_forecast(
    attempt: Attempt, title: Title, scenarios: Sequence[Scenario], games: Sequence[Odds | None]
) -> Forecast:
    """Return the norm's chance, trying each order of results where the score does not decide."""
    known = _all_known(games)
    if known is None or any(each.missing for each in scenarios):
        return Forecast(None, points_enough(scenarios))

    def makes(way: Way) -> bool:
        return find_choice(attempt.played_out(way), title, hopeful=False) is not None

    chances = total_chances(known)
    sure = sum(chances[_hundredths(each)] for each in scenarios if each.reached)
    doubtful = [_hundredths(each) for each in scenarios if each.reached is None]
    return Forecast(sure + chance_within(known, doubtful, makes), points_enough(scenarios))


def points_enough(scenarios: Sequence[Scenario]) -> Decimal | None:
    """Return the lowest score from which every higher score is certain to reach the target."""
    certain = list(takewhile(lambda each: each.reached, reversed(scenarios)))
    return certain[-1].points if certain else None


def _all_known(games: Sequence[Odds | None]) -> list[Odds] | None:
    known = [each for each in games if each]
    return known if len(known) == len(games) else None


def _hundredths(scenario: Scenario) -> int:
    return int(100 * scenario.points)
