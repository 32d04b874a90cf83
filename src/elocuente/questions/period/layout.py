"""The layout of a rating period."""

from collections.abc import Iterator

from elocuente.questions.parts import change_figures, heading
from elocuente.questions.period.answer import PeriodResult
from elocuente.questions.tournament.layout import basis, change_chart, games_table, own_performance
from elocuente.render.document import Block, Chart, Figure, Headline, Paragraph, Table
from elocuente.render.language import Words


def blocks(result: PeriodResult, say: Words) -> Iterator[Block]:
    yield from heading(result.player, None)
    total, k = (result.change, result.new_rating, result.rounded_rating), say.number(result.k)
    yield Headline([*change_figures(total, result.logistic, say), Figure("K", k)])
    rows = []
    for number, each in enumerate(result.tournaments, start=1):
        name = each.name or say("Tournament {number}", number=number)
        games = str(sum(row.counted for row in each.games))
        rows.append([name, games, say.number(own_performance(each)), say.number(each.change, "+")])
    columns = [say("Tournament"), say("Games"), say("Performance"), say("Change")]
    footer = [say("Total"), str(result.game_count), "", say.number(result.change, "+")]
    yield Table(columns, rows, "lrrr", footer=footer)
    for (name, *_), each in zip(rows, result.tournaments, strict=True):
        yield games_table(each, say, name)
        yield Paragraph(basis(each, say))


def charts(result: PeriodResult, say: Words) -> Iterator[Chart]:
    yield from change_chart([row for each in result.tournaments for row in each.games], say)
