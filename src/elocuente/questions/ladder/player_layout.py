"""One player of a ladder: their games, their partners and opponents, and their rating over time."""

import datetime
import math
from collections.abc import Iterator, Mapping, Sequence

from elocuente.ladders.history import HeadToHead, History, Partnership
from elocuente.ladders.standings import Standing
from elocuente.questions.ladder.result import LadderResult, ranked
from elocuente.questions.ladder.tables import Style, record_text
from elocuente.questions.parts import TableColumn, table_of, tone
from elocuente.render.charts import Point, Series, line_chart, round_ticks
from elocuente.render.document import Block, Chart, Figure, Heading, Headline, Table

_MOST_POINTS = 300


def opening(
    result: LadderResult, standing: Standing, history: History, style: Style
) -> Iterator[Block]:
    say = style.say
    figures = [Figure(say("Rating"), style.standing(standing), style.margin(standing.margin))]
    if standing.deviation is not None:
        figures.append(Figure(say("Deviation"), say.number(standing.deviation, ".0f")))
    if standing.rank is None:
        figures.append(Figure(say("Rank"), say("Not ranked")))
    else:
        total = say("of {total}", total=len(ranked(result)))
        figures.append(Figure(say("Rank"), str(standing.rank), total))
    if style.system.in_order:
        change = standing.rating - history.start
        start = say(
            "(from {rating})",
            rating=style.rating(history.start) if style.is_public else history.start,
        )
        figures.append(
            Figure(say("Change"), style.change(standing.rating, change, 2), start, tone(change))
        )
    figures.append(Figure(say("Games"), str(standing.game_count), f"({record_text(standing)})"))
    yield Heading(history.name)
    yield Headline(figures)


def history_tables(history: History, style: Style) -> Iterator[Table]:
    say = style.say
    yield _games(history, style)
    if history.partners:
        partners = {each.partner: each for each in history.partners}
        yield _records(say("By partner"), say("Partner"), partners, style)
    opponents = {each.opponent: each for each in history.head_to_head}
    yield _records(say("Head to head"), say("Opponent"), opponents, style)


def rating_charts(title: str, histories: Sequence[History], style: Style) -> Iterator[Chart]:
    """By date where the games span several days, else by each player's count of games."""
    if not histories or not style.system.in_order:
        return
    say = style.say
    dates = {game.date for each in histories for game in each.games}
    by_date = None not in dates and len(dates) > 1
    series = [Series(each.name, _points(each, by_date=by_date)) for each in histories]
    xs, ys = zip(*(point for each in series for point in each.points), strict=True)
    if by_date:
        # A rating stands until the next game, so every line reaches its label.
        series = [Series(name, [*points, (max(xs), points[-1][1])]) for name, points in series]
        days = dict.fromkeys((min(xs), max(xs)))
        x_ticks = [(day, say.date(datetime.date.fromordinal(int(day)))) for day in days]
    else:
        x_ticks = [(0, say("At the start")), (max(xs), say("Game {number}", number=int(max(xs))))]
    y_ticks = [(each, say.number(each)) for each in round_ticks(min(ys), max(ys))]
    yield line_chart(title, series, x_ticks, y_ticks)


def _points(history: History, *, by_date: bool) -> list[Point]:
    ratings: dict[float, float] = {}  # a day's last rating stands for it
    for number, game in enumerate(history.games, start=1):
        ratings[game.date.toordinal() if by_date and game.date else number] = game.rating
    points = list(ratings.items())
    thinned = points[::-1][:: math.ceil(len(points) / _MOST_POINTS)][::-1]
    return [(points[0][0] if by_date else 0, history.start), *thinned]


def _games(history: History, style: Style) -> Table:
    say, games, system = style.say, history.games, style.system
    dates = [say.date(game.date) or str(number) for number, game in enumerate(games, start=1)]
    sides = [style.rating(g.side_rating) if g.side_rating is not None else "" for g in games]
    expected = [say.number(game.expected, ".3f" if system.any_scale else ".2f") for game in games]
    columns = [
        TableColumn(say("Date") if games[-1].date else "#", dates, "l"),
        TableColumn(say("Partner"), [style.side(game.partners) for game in games], "l"),
        TableColumn(say("Side's mean"), sides, minor=True),
        TableColumn(say("Opponent"), [style.side(game._opponents) for game in games], "l"),
        TableColumn(say("Rating"), [style.rating(g.opponent_rating) for g in games], minor=True),
        TableColumn(say("Result"), [say.score(game.score) for game in games]),
        TableColumn(say("Expected"), expected, minor=system.in_order),
    ]
    caption = say("Each game, beside what the ratings expect")
    if system.in_order:
        ks = [say.number(game.k and round(game.k, 1)) for game in games]
        changes = [say.number(float(g.change), "+z.1f" if style.is_public else "+") for g in games]
        after = [style.rating(game.rating) for game in games]
        columns += [TableColumn("K", ks, minor=True), TableColumn(say("Change"), changes)]
        columns.append(TableColumn(say("New rating"), after, minor=bool(history.partners)))
        caption = say("Each change is K × (result - expected)")
    table = table_of(columns, say("Games") if style.is_public else caption)
    return table._replace(rows=table.rows[::-1]) if style.is_public else table


def _records(
    caption: str, title: str, records: Mapping[str, HeadToHead | Partnership], style: Style
) -> Table:
    say, rows = style.say, []
    for name, each in records.items():
        points = f"{say.number(each.wins + each.draws / 2)}/{each.wins + each.draws + each.losses}"
        rows.append([style.side([name]), record_text(each), points])
    return Table([title, say("W-D-L"), say("Points")], rows, "lrr", caption)
