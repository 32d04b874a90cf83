"""What the open games can still bring. Points are in hundredths.

A figure depends only on the points from the games that count for it, since what a game is expected
to give does not depend on its result. The other open games can take up points and change nothing.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import NamedTuple

from elocuente.core.games import Game, Hundredths, KFactor, Rating, RoundKind, Score, has_open
from elocuente.core.reasons import Note
from elocuente.systems.fide import texts
from elocuente.systems.fide.change import Ruling, whole_points
from elocuente.systems.fide.first_rating import FirstRating, first_rating
from elocuente.systems.fide.performance import table_performance
from elocuente.systems.fide.period import Period, PeriodEvent, latest_edition, rate_period

# Nobody has been rated this high, so no opponent who is still unknown will be.
HIGHEST_OPPONENT = Rating(2900)

Way = tuple[Score, ...]  # a result for each open game


class Measure(NamedTuple):
    """A figure that the open games can move, such as the rating or the performance."""

    counts: tuple[bool, ...]  # for each open game, whether its result moves the figure
    figure: Callable[[int], int | None]  # given the points scored in the games that count

    def shares(self, points: int) -> range:
        """Return the parts of this total that can come from the games that count."""
        counting = Score.WIN * sum(self.counts)
        others = Score.WIN * len(self.counts) - counting
        return range(max(0, points - others), min(points, counting) + 1, Score.DRAW)

    def way(self, points: int, share: int) -> Way:
        """Return results that add up to `points`, with `share` from the games that count."""
        counting = iter(spread(share, sum(self.counts)))
        others = iter(spread(points - share, self.counts.count(False)))
        return tuple(next(counting if counts else others) for counts in self.counts)


def totals(open_games: int) -> range:
    return range(0, Score.WIN * open_games + 1, Score.DRAW)


def spread(points: int, games: int) -> Way:
    """Share out the points as wins, then a draw if half a point is left, then losses."""
    return tuple(Score(max(0, min(Score.WIN, points - Score.WIN * n))) for n in range(games))


def lost_period(rating: Rating, k: KFactor, stages: Sequence[PeriodEvent]) -> Period:
    """Return the rating period as it would be if every open game were played and lost."""
    return rate_period(
        rating, k, [stage._replace(games=_played_out(stage.games, 0)) for stage in stages]
    )


def change_measure(rating: Rating, k: KFactor, stages: Sequence[PeriodEvent]) -> Measure:
    """Return the measure of the period's change, in hundredths."""
    lost = lost_period(rating, k, stages)
    counts = tuple(
        rated.expected is not None
        for stage, event in zip(stages, lost.events, strict=True)
        for game, rated in zip(stage.games, event.games, strict=True)
        if game.kind is RoundKind.OPEN
    )
    k = open_k(lost, stages)
    return Measure(counts, lambda points: lost.change + k * points)


def open_k(period: Period, stages: Sequence[PeriodEvent]) -> KFactor:
    """Return the K of the event with the open games, which must all be in one event."""
    both = zip(period.ks, stages, strict=True)
    return next((k for k, stage in both if has_open(stage.games)), period.k)


def rating_measure(rating: Rating, k: KFactor, stages: Sequence[PeriodEvent]) -> Measure:
    """Return the measure of the rating as it would be published."""
    counts, change = change_measure(rating, k, stages)
    edition = latest_edition(stages)
    return Measure(counts, lambda n: rating + whole_points(Hundredths(change(n) or 0), edition))


def performance_measure(stages: Sequence[PeriodEvent]) -> Measure:
    games = [game for stage in stages for game in _played_out(stage.games, 0)]
    played = [(g.opponent, g.score or 0) for g in games if g.over_the_board and g.opponent]
    opponents, scored = [rating for rating, _ in played], sum(score for _, score in played)
    is_known = opponents and not any(game.starred for game in games)

    def figure(points: int) -> int | None:
        return table_performance(opponents, Hundredths(scored + points)) if is_known else None

    return Measure(_against_rated(stages), figure)


def first_rating_measure(stages: Sequence[PeriodEvent]) -> Measure:
    """Return the measure of a first rating, whose figure is None if none would be published.

    The open games must all be in one event.
    """
    figure = cache(lambda points: _first_rating_with(stages, points).progress.new_rating)
    return Measure(_against_rated(stages), figure)


def first_rating_notes(stages: Sequence[PeriodEvent]) -> list[Note]:
    """Return the notes on a first rating with every open game won.

    If losing them all would drop the first event and winning would not, a note on that comes first.
    """
    most = Score.WIN * sum(_against_rated(stages))
    zero = _first_rating_with(stages, 0).rulings.get(Ruling.FIRST_ZERO)
    best = _first_rating_with(stages, most)
    if zero and Ruling.FIRST_ZERO not in best.rulings:
        return [texts.need_first_zero().citing(zero.article), *best.notes]
    return list(best.notes)


def games_missing(stages: Sequence[PeriodEvent]) -> int:
    """Return how many games a first rating would still lack with every open game won."""
    return _first_rating_with(
        stages, Score.WIN * sum(_against_rated(stages))
    ).progress.games_missing


def reaching(measure: Measure, target: int, points: int) -> list[bool]:
    """Tell, for each of `measure.shares(points)`, whether the figure reaches the target."""
    figures = map(measure.figure, measure.shares(points))
    return [figure is not None and figure >= target for figure in figures]


def against(stages: Sequence[PeriodEvent], opponent: Rating) -> list[PeriodEvent]:
    """Return the events with this rating for every opponent who is not yet known."""
    return [
        stage._replace(
            games=[
                game if game.paired else replace(game, opponent=opponent) for game in stage.games
            ]
        )
        for stage in stages
    ]


def sufficient(
    ratings: range, suffices: Callable[[int], bool], *, steady: bool
) -> Iterator[tuple[int, int]]:
    """Yield the first and last rating of each run of ratings that suffice.

    `steady` means that a stronger opponent is never worse. A rating change is not steady: under R&B
    7.3.1, a game against a far weaker or stronger player is not rated at all.
    """
    if steady:
        if rest := ratings[bisect_left(ratings, True, key=suffices) :]:
            yield rest[0], rest[-1]
        return
    for is_enough, run in groupby(ratings, key=suffices):
        if is_enough:
            members = list(run)
            yield members[0], members[-1]


def _first_rating_with(stages: Sequence[PeriodEvent], points: int) -> FirstRating:
    return first_rating(
        [stage._replace(games=_played_out(stage.games, points)) for stage in stages]
    )


def _against_rated(stages: Sequence[PeriodEvent]) -> tuple[bool, ...]:
    games = (game for stage in stages for game in stage.games)
    return tuple(game.opponent is not None for game in games if game.kind is RoundKind.OPEN)


def _played_out(games: Sequence[Game], points: int) -> list[Game]:
    """Return the games with `points` spread over the open ones against rated opponents."""
    scores = iter(spread(points, sum(game.kind is RoundKind.OPEN for game in games)))
    return [
        replace(game, kind=RoundKind.PLAYED, score=next(scores) if game.opponent else Score.LOSS)
        if game.kind is RoundKind.OPEN
        else game
        for game in games
    ]
