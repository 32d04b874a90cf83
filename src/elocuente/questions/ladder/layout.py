"""The layout of a ladder's standings, or of one player's history."""

from collections.abc import Iterator, Sequence

from elocuente.ladders.comparison import COIN, Prediction
from elocuente.questions.ladder import player_layout
from elocuente.questions.ladder.answer import LadderResult, histories_of
from elocuente.questions.ladder.player_layout import rating_chart, rating_text, record_text
from elocuente.questions.parts import heading, remarks
from elocuente.render.charts import MOST_SERIES
from elocuente.render.document import Block, Chart, Figure, Headline, Paragraph, PlayerName, Table
from elocuente.render.language import Words
from elocuente.systems.registry import LADDER_SYSTEMS


def blocks(result: LadderResult, say: Words) -> Iterator[Block]:
    if result.history is None:
        yield from heading(None, result.title)
        yield summary(result, say)
        # Above the table, since they may be why it looks wrong.
        if result._slips:
            yield remarks(say("Check these"), result._slips, say)
        yield standings_table(result, say)
        yield from movement_legend(result, say)
    else:
        standing = next(each for each in result.players if each.name == result.history.name)
        yield from player_layout.history_blocks(result, standing, result.history, say)
    if result.comparison is not None:
        yield from _comparison(result.comparison, say)


def charts(result: LadderResult, say: Words) -> Iterator[Chart]:
    if result.history is None:
        yield rating_chart(say("The leaders' ratings"), histories_of(result, MOST_SERIES), say)
    else:
        yield rating_chart(say("Rating over time"), [result.history], say)


def summary(result: LadderResult, say: Words) -> Headline:
    leader = result.players[0]
    figures = [
        Figure(say("Leader"), leader.name, f"({rating_text(leader.rating, result.system, say)})"),
        Figure(say("Players"), str(len(result.players))),
        Figure(say("Games"), str(result.game_count)),
        Figure(say("System"), system_name(result.system, result.k, say)),
    ]
    if result.date is not None:
        figures.append(Figure(say("As of"), result.date.isoformat()))
    return Headline(figures)


def standings_table(result: LadderResult, say: Words, names: Sequence[str] = ()) -> Table:
    """`names` stand in for the players' own, so that a site can make links of them."""
    players, system = result.players, result.system
    ratings = [rating_text(p.rating, system, say) + "?" * bool(p.provisional) for p in players]
    columns = {
        "#": [str(each.rank) for each in players],
        say("Player"): names or [PlayerName(each.name, each.name) for each in players],
        say("Rating"): ratings,
    }
    if players[0].deviation is not None:
        columns[say("Deviation")] = [say.number(each.deviation, ".0f") for each in players]
    if result.since is not None:
        spec, new = "+" if isinstance(players[0].rating, int) else "+z.1f", say("new")
        columns[say("Change")] = [
            new if p.rating_change is None else say.number(p.rating_change, spec) for p in players
        ]
        columns[say("Places")] = [f"{p.rank_change:+}" if p.rank_change else "" for p in players]
    columns[say("Games")] = [str(each.game_count) for each in players]
    columns[say("W-D-L")] = [record_text(each) for each in players]
    rows = list(zip(*columns.values(), strict=True))
    return Table(list(columns), rows, "rl" + "r" * (len(columns) - 2))


def movement_legend(result: LadderResult, say: Words) -> Iterator[Paragraph]:
    if result.since is not None:
        yield Paragraph(say("Change and places gained are since {date}.", date=result.since))


def system_name(name: str, k: float | None, say: Words) -> str:
    if name == COIN:
        return say("Coin flip")
    system = LADDER_SYSTEMS[name]
    if k is None and "k_schedule" in system.uses:
        return say("{system}, K by schedule", system=say(system.title))
    return say(system.title) + ("" if k is None else f", K {say.number(k)}")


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
