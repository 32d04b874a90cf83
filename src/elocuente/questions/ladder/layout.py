"""The layout of a ladder's standings, or of one player's history."""

from collections.abc import Iterator, Sequence

from elocuente.ladders.comparison import COIN, Prediction
from elocuente.questions.ladder import player_layout, tables
from elocuente.questions.ladder.player_layout import rating_charts
from elocuente.questions.ladder.result import LadderResult, histories_of, ranked
from elocuente.questions.ladder.tables import Style
from elocuente.questions.parts import heading
from elocuente.render.charts import MOST_SERIES
from elocuente.render.document import Block, Chart, Figure, Headline, Paragraph, Table
from elocuente.render.language import Words
from elocuente.systems.registry import LADDER_SYSTEMS


def blocks(result: LadderResult, say: Words) -> Iterator[Block]:
    style = Style(result._replay.system, say)
    if result.history is None:
        yield from heading(None, result.title)
        yield summary(result, style)
        yield from tables.ranked_blocks(result, style)
        yield from tables.unranked_blocks(result, style)
    else:
        standing = next(each for each in result.players if each.name == result.history.name)
        yield from player_layout.opening(result, standing, result.history, style)
        yield from player_layout.history_tables(result.history, style)
    if result.comparison is not None:
        yield from _comparison(result.comparison, say)


def charts(result: LadderResult, say: Words) -> Iterator[Chart]:
    style = Style(result._replay.system, say)
    if result.history is not None:
        yield from rating_charts(say("Rating over time"), [result.history], style)
    elif style.system.in_order:
        leaders = histories_of(result, min(MOST_SERIES, len(ranked(result))))
        yield from rating_charts(say("The leaders' ratings"), leaders, style)


def summary(result: LadderResult, style: Style) -> Headline:
    say, first, count = style.say, result.players[0], len(ranked(result))
    figures = list(_duel(result, style))
    if result.difference is None:
        if first.rank:
            rating = f"{style.rating(first.rating)} {style.margin(first.margin)}".strip()
            figures.append(Figure(say("Leader"), first.name, f"({rating})"))
        with_rank = say("({count} ranked)", count=count) if count < len(result.players) else ""
        figures.append(Figure(say("Players"), str(len(result.players)), with_rank))
    figures.append(Figure(say("Games"), str(result.game_count)))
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


def _duel(result: LadderResult, style: Style) -> Iterator[Figure]:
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
    for each in predictions:
        errors = say.number(each.log_loss, ".4f"), say.number(each.brier, ".4f")
        remark = say("in use") if each.current else ""
        rows.append([system_name(each.system, each.k, say), *errors, remark])
    columns = [say("System"), say("Log loss"), say("Brier score"), ""]
    yield Table(columns, rows, "lrrl", say("How well each system predicted these games"))
    coin = next(each for each in predictions if each.system == COIN)
    if predictions[0].log_loss < coin.log_loss:
        verdict = say("Best for these games: {system}.", system=rows[0][0])
    else:
        verdict = say("No system did better than a coin flip.")
    method = say("Each game was predicted before it was rated, and lower figures are better.")
    yield Paragraph(f"{verdict} {method}")
