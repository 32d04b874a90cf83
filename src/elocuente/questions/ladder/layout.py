"""The layout of a ladder's standings, or of one player's games, opponents and rating over time."""

import datetime
import math
from collections.abc import Iterator, Mapping, Sequence

from elocuente.ladders.comparison import COIN, Prediction
from elocuente.ladders.history import HeadToHead, History, Partnership
from elocuente.ladders.standings import Standing
from elocuente.questions.ladder import tables
from elocuente.questions.ladder.answer import LadderResult, histories_of, ranked
from elocuente.questions.ladder.tables import TableStyle, record_text
from elocuente.questions.parts import TableColumn, heading, table_of, tone
from elocuente.render.charts import MOST_SERIES, Point, Series, line_chart, round_ticks
from elocuente.render.document import Block, Chart, Figure, Heading, Headline, Paragraph, Table
from elocuente.render.language import Words
from elocuente.systems.registry import LADDER_SYSTEMS

_MOST_POINTS = 300


def blocks(result: LadderResult, say: Words) -> Iterator[Block]:
    style = TableStyle.of(result, say)
    if result.history is None:
        yield from heading(None, result.title)
        yield summary(result, style)
        yield from tables.ranked_blocks(result, style)
        yield from tables.unranked_blocks(result, style)
        yield from tables.fixture_blocks(result.fixtures, say("Still to be played"), style)
    else:
        standing = next(each for each in result.players if each.name == result.history.name)
        yield from player_opening(result, standing, result.history, style)
        yield from history_tables(result.history, style)
    if result.comparison is not None:
        yield from _comparison(result.comparison, say)


def charts(result: LadderResult, say: Words) -> Iterator[Chart]:
    style = TableStyle.of(result, say)
    if result.history is not None:
        yield from rating_charts(say("Rating over time"), [result.history], style)
    elif style.system.in_order:
        leaders = histories_of(result, min(MOST_SERIES, len(ranked(result))))
        yield from rating_charts(say("The leaders' ratings"), leaders, style)


def summary(result: LadderResult, style: TableStyle) -> Headline:
    say, count = style.say, len(ranked(result))
    figures = list(_duel(result, style))
    if result.difference is None:
        for first in ranked(result)[:1]:
            rating = f"{style.rating(first.rating)} {style.margin(first.margin)}".strip()
            figures.append(Figure(say("Leader"), first.name, f"({rating})"))
        with_rank = say("({count} ranked)", count=count) if count < len(result.players) else ""
        figures.append(Figure(say("Players"), str(len(result.players)), with_rank))
    figures.append(Figure(style.games, str(result.game_count)))
    figures.append(Figure(say("System"), system_name(result.system, result.k, say)))
    if result.white_advantage is not None:
        figures.append(
            Figure(say("White's advantage"), say.number(result.white_advantage, "+z.1f"))
        )
    if result.date is not None:
        figures.append(Figure(say("As of"), say.date(result.date)))
    return Headline(figures)


def system_name(name: str, k: float | None, say: Words) -> str:
    if name == COIN:
        return say("Coin flip")
    system = LADDER_SYSTEMS[name]
    if k is None and "k_schedule" in system.uses:
        return say("{system}, K by schedule", system=say(system.title))
    return say(system.title) + ("" if k is None else f", K {say.number(k)}")


def _duel(result: LadderResult, style: TableStyle) -> Iterator[Figure]:
    """Yield the figures of a fit between just two players: their gap, and how sure it is."""
    if result.difference is None:
        return
    say, first = style.say, result.players[0]
    lead = f"{say.number(result.difference, f'+z.{style.decimals}f')} "
    lead += style.margin(result.difference_margin)
    yield Figure(say("Difference"), lead.strip(), say("for {name}", name=first.name))
    if first.stronger_than_next is not None:
        yield Figure(say("Chance of being stronger"), tables.percent(first.stronger_than_next))


def _comparison(predictions: Sequence[Prediction], say: Words) -> Iterator[Block]:
    rows = []
    for prediction in predictions:
        errors = say.number(prediction.log_loss, ".4f"), say.number(prediction.brier, ".4f")
        remark = say("in use") if prediction.current else ""
        rows.append([system_name(prediction.system, prediction.k, say), *errors, remark])
    columns = [say("System"), say("Log loss"), say("Brier score"), ""]
    yield Table(columns, rows, "lrrl", say("How well each system predicted these results"))
    coin = next(prediction for prediction in predictions if prediction.system == COIN)
    if predictions[0].log_loss < coin.log_loss:
        verdict = say("Best for these results: {system}.", system=rows[0][0])
    else:
        verdict = say("No system did better than a coin flip.")
    method = say("Each result was predicted before it was rated, and lower figures are better.")
    yield Paragraph(f"{verdict} {method}")


def player_opening(
    result: LadderResult, standing: Standing, history: History, style: TableStyle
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
    if standing.firsts is None:
        figures.append(Figure(style.games, str(standing.game_count), f"({record_text(standing)})"))
    else:
        figures.append(Figure(style.games, str(standing.game_count)))
        figures.append(Figure(say("Firsts"), str(standing.firsts)))
    if standing.average_place:
        figures.append(Figure(say("Average place"), say.number(standing.average_place, ".1f")))
    yield Heading(history.name)
    yield Headline(figures)


def history_tables(history: History, style: TableStyle) -> Iterator[Table]:
    say = style.say
    if not history.games:
        return
    yield _games_table(history, style)
    if history.partners:
        partners = {each.partner: each for each in history.partners}
        yield _records_table(say("By partner"), say("Partner"), partners, style)
    opponents = {each.opponent: each for each in history.head_to_head}
    yield _records_table(say("Head to head"), say("Opponent"), opponents, style)


def rating_charts(title: str, histories: Sequence[History], style: TableStyle) -> Iterator[Chart]:
    """Yield a chart by date if the games span several days, else by count of games."""
    histories = [each for each in histories if each.games]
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
        x_ticks = [(0, say("At the start")), (max(xs), f"{style.games}: {max(xs):.0f}")]
    y_ticks = [(each, say.number(each)) for each in round_ticks(min(ys), max(ys))]
    yield line_chart(title, series, x_ticks, y_ticks)


def _points(history: History, *, by_date: bool) -> list[Point]:
    ratings: dict[float, float] = {}  # Only a day's last rating is kept.
    for number, game in enumerate(history.games, start=1):
        ratings[game.date.toordinal() if by_date and game.date else number] = game.rating
    points = list(ratings.items())
    thinned = points[::-1][:: math.ceil(len(points) / _MOST_POINTS)][::-1]
    return [(points[0][0] if by_date else 0, history.start), *thinned]


def _games_table(history: History, style: TableStyle) -> Table:
    say, games, system = style.say, history.games, style.system
    dates = [say.date(game.date) or str(number) for number, game in enumerate(games, start=1)]
    sides = [style.rating(g.side_rating) if g.side_rating is not None else "" for g in games]
    expected = [say.number(game.expected, ".3f" if system.any_scale else ".2f") for game in games]
    has_placings = any(game.sides for game in games)
    opponents = [style.finishing_order(g.sides) or style.side(g._opponents) for g in games]
    columns = [
        TableColumn(say("Date") if games[-1].date else "#", dates, "l"),
        TableColumn(say("Partner"), [style.side(game.partners) for game in games], "l"),
        TableColumn(say("Side's mean"), sides, minor=True),
        TableColumn(say("Finishing order") if has_placings else say("Opponent"), opponents, "l"),
        TableColumn(say("Rating"), [style.rating(g.opponent_rating) for g in games], minor=True),
        TableColumn(
            say("Result"), [say.score(round(g.score, 3)) for g in games], minor=has_placings
        ),
        TableColumn(say("Scoreline"), [game.written or "" for game in games], "l"),
        TableColumn(say("Expected"), expected, minor=system.in_order),
    ]
    caption = say("Each result, beside what the ratings expect")
    if system.in_order:
        ks = [say.number(game.k and round(game.k, 1)) for game in games]
        changes = [say.number(float(g.change), "+z.1f" if style.is_public else "+") for g in games]
        after = [style.rating(game.rating) for game in games]
        columns += [TableColumn("K", ks, minor=True), TableColumn(say("Change"), changes)]
        columns.append(TableColumn(say("New rating"), after, minor=bool(history.partners)))
        caption = say("Each change is K × (result - expected)")
    table = table_of(columns, style.games if style.is_public else caption)
    return table._replace(rows=table.rows[::-1]) if style.is_public else table


def _records_table(
    caption: str, title: str, records: Mapping[str, HeadToHead | Partnership], style: TableStyle
) -> Table:
    say, rows = style.say, []
    for name, record in records.items():
        games = record.wins + record.draws + record.losses
        points = f"{say.number(record.wins + record.draws / 2)}/{games}"
        rows.append([style.side([name]), record_text(record), points])
    return Table([title, say("W-D-L"), say("Points")], rows, "lrr", caption)
