"""The layout of a rating period."""

from collections.abc import Iterator

from elocuente.questions.period.answer import PeriodResult
from elocuente.questions.tournament.layout import basis, change_chart, games_table
from elocuente.render.document import Block, Chart, Figure, Heading, Headline, Paragraph, Table
from elocuente.render.language import Words
from elocuente.render.parts import change_figures, reasons


def blocks(result: PeriodResult, say: Words) -> Iterator[Block]:
    if result.player:
        yield Heading(result.player)
    total = (result.change, result.new_rating, result.rounded_rating)
    yield Headline(
        [*change_figures(*total, result.logistic, say), Figure("K", say.number(result.k))]
    )
    named = [
        (each.name or say("Tournament {number}", number=number), each)
        for number, each in enumerate(result.tournaments, start=1)
    ]
    rows = [
        [
            name,
            str(sum(row.counted for row in each.games)),
            say.number(each.performance.fide),
            say.number(each.change, "+"),
        ]
        for name, each in named
    ]
    yield Table(
        [say("Tournament"), say("Games"), say("Performance"), say("Change")],
        rows,
        "lrrr",
        footer=[say("Total"), str(result.game_count), "", say.number(result.change, "+")],
    )
    for name, each in named:
        yield games_table(each, say, name)
        yield Paragraph(basis(each, say))
    yield from reasons(result.steps, result.notes, say)


def charts(result: PeriodResult, say: Words) -> Iterator[Chart]:
    yield from change_chart([row for each in result.tournaments for row in each.games], say)
