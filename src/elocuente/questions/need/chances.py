"""The chance of a target, and of each score."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import takewhile

from elocuente.core.games import Game, Rate
from elocuente.core.numbers import as_points
from elocuente.questions.need.result import Forecast, Scenario
from elocuente.systems.chances import Odds, chance_within, odds, total_chances
from elocuente.systems.fide import targets
from elocuente.systems.fide.norms.attempt import Attempt
from elocuente.systems.fide.norms.choices import find_choice
from elocuente.systems.fide.norms.requirements import Title
from elocuente.systems.fide.targets import Measure, Way


def game_odds(game: Game, own: int | None, level: int | None, rate: Rate) -> Odds | None:
    """None if either player is unrated, since the model has only ratings to go by."""
    opponent = game.opponent if game.paired else level
    return odds(own, opponent, game.white, rate) if own and opponent else None


def with_chances(scenarios: Sequence[Scenario], games: Sequence[Odds | None]) -> list[Scenario]:
    if (known := _all_known(games)) is None:
        return list(scenarios)
    chances = total_chances(known)
    return [replace(each, chance=chances[_hundredths(each)]) for each in scenarios]


def figure_forecast(measure: Measure, target: int, games: Sequence[Odds | None]) -> Forecast:
    """Exact, since a figure depends only on the points from the games that count for it."""
    totals = targets.totals(len(games))[::-1]
    sure = list(takewhile(lambda points: all(targets.reaching(measure, target, points)), totals))
    known = _all_known([game for game, counts in zip(games, measure.counts, strict=True) if counts])
    chance = None
    if known is not None:
        figures = ((measure.figure(points), own) for points, own in total_chances(known).items())
        chance = sum(
            (own for figure, own in figures if figure is not None and figure >= target), 0.0
        )
    return Forecast(chance, as_points(sure[-1]) if sure else None)


def norm_forecast(
    attempt: Attempt, title: Title, scenarios: Sequence[Scenario], games: Sequence[Odds | None]
) -> Forecast:
    """Where a score makes the norm in only some orders, those are tried."""
    known = _all_known(games)
    if known is None or any(each.missing for each in scenarios):
        return Forecast(None, enough(scenarios))

    def makes(way: Way) -> bool:
        return find_choice(attempt.played_out(way), title, hopeful=False) is not None

    chances = total_chances(known)
    sure = sum(chances[_hundredths(each)] for each in scenarios if each.reached)
    doubtful = [_hundredths(each) for each in scenarios if each.reached is None]
    return Forecast(sure + chance_within(known, doubtful, makes), enough(scenarios))


def enough(scenarios: Sequence[Scenario]) -> Decimal | None:
    """The score from which every higher one is certain."""
    certain = list(takewhile(lambda each: each.reached, reversed(scenarios)))
    return certain[-1].points if certain else None


def _all_known(games: Sequence[Odds | None]) -> list[Odds] | None:
    known = [each for each in games if each]
    return known if len(known) == len(games) else None


def _hundredths(scenario: Scenario) -> int:
    return int(100 * scenario.points)
