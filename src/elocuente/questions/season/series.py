"""The ratings that a player holds besides FIDE's: their figures and their layout."""

import datetime
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from elocuente.core.games import points_of
from elocuente.core.numbers import as_points
from elocuente.core.reasons import Note
from elocuente.formats.typed.time_controls import online_site
from elocuente.questions.parts import TableColumn, table_of
from elocuente.questions.season import texts
from elocuente.questions.season.breakdown import (
    FEWEST_FOR_DETAILS,
    GroupScore,
    ScoredGame,
    breakdown,
    breakdown_blocks,
)
from elocuente.questions.shared.performance import performance_of
from elocuente.records.following import performance_in
from elocuente.records.record import PlayerRecord
from elocuente.records.series import SeriesGame, follow_series, provisional_games
from elocuente.render.charts import rating_chart
from elocuente.render.document import Block, Chart, Figure, Heading, Headline, Table
from elocuente.render.language import Words
from elocuente.systems.registry import system_of

_FEWEST_DAYS, _MOST_POINTS = 10, 150  # of a chart


@dataclass(frozen=True, slots=True)
class SelectedGames:
    """The totals of one event's games, or of the games since a day."""

    event: str | None
    since: datetime.date | None
    change: Decimal | None  # None if the player was unrated throughout
    game_count: int
    points: Decimal
    performance: int | None
    # These two also count the rounds that are not rated, such as byes and unrated opponents.
    round_count: int
    total_points: Decimal


@dataclass(frozen=True, slots=True)
class OnlineSeries:
    """One site's rating at one speed, as the site printed it."""

    name: str
    scale: str
    rate: str
    rating: int | None
    peak: int | None
    change: int | None
    game_count: int
    points: Decimal
    performance: int | None
    account: str | None = field(repr=False)
    last_game: datetime.date | None = field(repr=False)
    selected: SelectedGames | None = field(repr=False)
    breakdown: tuple[GroupScore, ...] = field(repr=False)
    _label: str = field(repr=False)  # with the account, where the player has two
    _ratings: tuple[tuple[datetime.date | None, int], ...] = field(repr=False)


def other_ratings(
    record: PlayerRecord, as_of: datetime.date, since: datetime.date | None, notes: list[Note]
) -> Iterator[OnlineSeries]:
    """Yield each of the player's ratings other than FIDE's, as of a day."""
    # A site dates its games in UTC, where it may be tomorrow already.
    last_day = as_of
    if as_of == datetime.date.today():
        last_day = max(as_of, datetime.datetime.now(datetime.UTC).date())
    online = (game for each in record.events if each.series for game in each.games)
    if later_count := sum((game.date or last_day) > last_day for game in online):
        notes.append(texts.online_games_after(count=later_count, date=as_of))
    followed = list(follow_series(record, last_day))
    for name, account, games in followed:
        settled = [each for each in games[provisional_games(name, games) :] if each.after]
        ratings = [(each.game.date, each.before or 0) for each in settled[:1]]
        ratings += ((each.game.date, each.after) for each in settled or games[-1:] if each.after)
        scored = [
            ScoredGame(each.game.white, each.gap, each.game.score or 0, each.expected or 0)
            for each in settled
            if each.gap is not None
        ]
        scale, _, rate = name.partition(" ")
        yield OnlineSeries(
            name,
            scale,
            rate,
            rating=ratings[-1][1] if ratings else None,
            peak=max((rating for _, rating in ratings), default=None),
            change=ratings[-1][1] - ratings[0][1] if ratings else None,
            game_count=len(games),
            points=as_points(points_of(each.game for each in games)),
            performance=_performance(name, games),
            account=account,
            _label=f"{name} ({account})" if sum(e[0] == name for e in followed) > 1 else name,
            last_game=games[-1].game.date,
            selected=_games_since(name, games, since) if since else None,
            breakdown=breakdown(scored),
            _ratings=tuple(ratings),
        )


def _performance(name: str, played: Sequence[SeriesGame]) -> int | None:
    """Return the performance. Another federation's uses the rule of 400, as its events do."""
    games = [each.game for each in played]
    return performance_of(games).linear if system_of(name) else performance_in(games)


def _games_since(name: str, played: Sequence[SeriesGame], since: datetime.date) -> SelectedGames:
    recent = [each for each in played if each.game.date and each.game.date >= since]
    games, rated = [each.game for each in recent], [each for each in recent if each.after]
    change = Decimal((rated[-1].after or 0) - (rated[0].before or 0)) if rated else None
    points = as_points(points_of(games))
    performance = _performance(name, recent)
    return SelectedGames(None, since, change, len(games), points, performance, len(games), points)


def series_tables(
    series: Sequence[OnlineSeries], say: Words, owners: Sequence[str] = ()
) -> Iterator[Table]:
    """Yield a table of the ratings, and another of the games since a day if that was asked.

    For a squad, `owners` names the player of each series.
    """
    who = [TableColumn(say("Player"), owners, "l")] if owners else []
    names = TableColumn(say("Site"), [each._label for each in series], "l")
    columns = [
        TableColumn(say("Rating"), [say.number(each.rating) for each in series]),
        TableColumn(say("Change"), [say.number(each.change, "+") for each in series], minor=True),
        TableColumn(say("Peak"), [say.number(each.peak) for each in series]),
        TableColumn(say("Points"), [_score(each, say) for each in series]),
        TableColumn(say("Perf."), [say.number(each.performance) for each in series]),
        TableColumn(say("Last game"), [say.date(e.last_game) for e in series], "l", minor=True),
    ]
    is_online = all(online_site(each.scale) for each in series)
    if series:
        caption = say("Online ratings") if is_online else say("Other ratings")
        yield table_of([*who, names, *columns], caption)
    if recent := [each.selected for each in series if each.selected]:
        columns = [
            TableColumn(say("Points"), [_score(each, say) for each in recent]),
            TableColumn(say("Performance"), [say.number(each.performance) for each in recent]),
            TableColumn(say("Change"), [say.number(each.change, "+") for each in recent]),
        ]
        yield table_of([*who, names, *columns], say("Since {date}", date=recent[0].since))


def series_headline(series: Sequence[OnlineSeries], say: Words) -> Headline:
    """Return the three most played ratings, as the headline of a player with no FIDE rating."""
    most_played = sorted(series, key=lambda each: -each.game_count)[:3]
    return Headline([Figure(each._label, say.number(each.rating)) for each in most_played])


def series_blocks(series: Sequence[OnlineSeries], say: Words) -> Iterator[Block]:
    """Yield the table of all the series, then each one's details, the most played first."""
    yield from series_tables(series, say)
    for each in sorted(series, key=lambda each: -each.game_count):
        charts = list(_chart(each, say))
        if charts or each.game_count >= FEWEST_FOR_DETAILS:
            yield Heading(each._label)
            yield from (*charts, *breakdown_blocks(each.breakdown, say))


def _score(games: OnlineSeries | SelectedGames, say: Words) -> str:
    return f"{say.number(games.points)}/{games.game_count}"


def _chart(series: OnlineSeries, say: Words) -> Iterator[Chart]:
    """Yield a chart by day, or by game for a site's rating that spans only a few days."""
    ratings = series._ratings
    days = {day.toordinal(): rating for day, rating in ratings if day}
    by_days = len(days) >= _FEWEST_DAYS or system_of(series.name) is not None
    points = list(days.items() if by_days else enumerate(rating for _, rating in ratings))
    step = math.ceil(len(points) / _MOST_POINTS) or 1
    highest = max(points, key=lambda each: each[1], default=None)
    kept = [e for at, e in enumerate(points) if at % step == 0 or e in (points[-1], highest)]
    if len({rating for _, rating in kept}) < 2:
        return
    first, last = kept[0][0], kept[-1][0]
    ticks = [
        (at, say.date(datetime.date.fromordinal(at)) if by_days else str(at))
        for at in (first, (first + last) // 2, last)
    ]
    yield rating_chart(say("The rating in {series}", series=series._label), kept, ticks, kept[-1])
