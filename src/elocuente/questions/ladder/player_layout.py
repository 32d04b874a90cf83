"""One player of a ladder: their games, their opponents and their rating over time."""

import datetime
import math
from collections.abc import Iterator, Mapping, Sequence

from elocuente.ladders.history import HeadToHead, History
from elocuente.ladders.standings import Standing
from elocuente.questions.ladder.answer import LadderResult
from elocuente.questions.parts import tone
from elocuente.render.charts import Point, Series, line_chart, round_ticks
from elocuente.render.document import Block, Chart, Figure, Heading, Headline, Table
from elocuente.render.language import Words
from elocuente.systems.registry import LADDER_SYSTEMS

_MOST_POINTS = 300


def rating_text(rating: float, system: str, say: Words) -> str:
    if decimals := LADDER_SYSTEMS[system].decimals:
        return say.number(rating, f"z.{decimals}f")
    return str(LADDER_SYSTEMS[system].published(rating))


def record_text(record: Standing | HeadToHead) -> str:
    return f"{record.wins}-{record.draws}-{record.losses}"


def history_columns(say: Words) -> list[str]:
    game = say("Date"), say("Opponent"), say("Rating"), say("Result")
    return [*game, say("Expected"), "K", say("Change"), say("New rating")]


def history_blocks(
    result: LadderResult,
    standing: Standing,
    history: History,
    say: Words,
    links: Mapping[str, str] | None = None,
) -> Iterator[Block]:
    """`links` stand in for the opponents' names."""
    names = links or {}
    yield Heading(history.name)
    yield _headline(result, standing, history, say)
    yield _games(history, result.system, names, say)
    rows = []
    for each in history.head_to_head:
        points = f"{say.number(each.wins + each.draws / 2)}/{each.wins + each.draws + each.losses}"
        rows.append([names.get(each.opponent, each.opponent), record_text(each), points])
    yield Table([say("Opponent"), say("W-D-L"), say("Points")], rows, "lrr", say("Head to head"))


def rating_chart(title: str, histories: Sequence[History], say: Words) -> Chart:
    """By date where the games span several days, else by each player's count of games."""
    dates = {game.date for each in histories for game in each.games}
    by_date = None not in dates and len(dates) > 1
    series = [Series(each.name, _points(each, by_date=by_date)) for each in histories]
    xs, ys = zip(*(point for each in series for point in each.points), strict=True)
    if by_date:
        # A rating stands until the next game, so every line reaches its label.
        series = [Series(name, [*points, (max(xs), points[-1][1])]) for name, points in series]
        days = dict.fromkeys((min(xs), max(xs)))
        x_ticks = [(day, datetime.date.fromordinal(int(day)).isoformat()) for day in days]
    else:
        x_ticks = [(0, say("At the start")), (max(xs), say("Game {number}", number=int(max(xs))))]
    y_ticks = [(each, say.number(each)) for each in round_ticks(min(ys), max(ys))]
    return line_chart(title, series, x_ticks, y_ticks)


def _points(history: History, *, by_date: bool) -> list[Point]:
    ratings: dict[float, float] = {}  # a day's last rating stands for it
    for number, game in enumerate(history.games, start=1):
        ratings[game.date.toordinal() if by_date and game.date else number] = game.rating
    points = list(ratings.items())
    thinned = points[::-1][:: math.ceil(len(points) / _MOST_POINTS)][::-1]
    return [(points[0][0] if by_date else 0, history.start), *thinned]


def _headline(result: LadderResult, standing: Standing, history: History, say: Words) -> Headline:
    rating = rating_text(standing.rating, result.system, say) + "?" * bool(standing.provisional)
    change = standing.rating - history.start
    since = say("(from {rating})", rating=history.start)
    figures = [
        Figure(say("Rating"), rating),
        Figure(say("Rank"), str(standing.rank), say("of {total}", total=len(result.players))),
        Figure(say("Change"), say.number(change, "+"), since, tone(change)),
        Figure(say("Games"), str(standing.game_count), f"({record_text(standing)})"),
    ]
    if standing.deviation is not None:
        figures.insert(1, Figure(say("Deviation"), say.number(standing.deviation, ".0f")))
    return Headline(figures)


def _games(history: History, system: str, names: Mapping[str, str], say: Words) -> Table:
    rows = [
        [
            game.date.isoformat() if game.date else str(number),
            names.get(game.opponent, game.opponent),
            rating_text(game.opponent_rating, system, say),
            say.number(game.score),
            say.number(game.expected, ".3f" if LADDER_SYSTEMS[system].any_scale else ".2f"),
            say.number(game.k and round(game.k, 1)),
            say.number(float(game.change), "+"),
            rating_text(game.rating, system, say),
        ]
        for number, game in enumerate(history.games, start=1)
    ]
    columns = history_columns(say)
    if not history.games[-1].date:
        columns[0] = "#"
    return Table(columns, rows, "llrrrrrr", say("Each change is K × (result - expected)"))
