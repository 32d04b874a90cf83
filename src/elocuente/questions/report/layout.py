"""The layout of a whole tournament's report."""

from collections import Counter
from collections.abc import Iterator

from elocuente.core.text import shortened
from elocuente.questions.parts import TableColumn, rules_line, table_of
from elocuente.questions.report.places.layout import explanation_blocks
from elocuente.questions.report.prizes.layout import prizes_table
from elocuente.questions.report.result import ReportResult
from elocuente.questions.report.standings_table import standings_blocks
from elocuente.questions.tournament import layout as tournament
from elocuente.render.charts import Bar, bar_chart
from elocuente.render.document import Block, Chart, Figure, Heading, Headline, Paragraph
from elocuente.render.language import Words

_CHARTED_AT_EACH_END = 3
_LONGEST_NAME = 10


def title(result: ReportResult, say: Words) -> str:
    event = result.name or say("Tournament report")
    return f"{result.players[0].name} · {event}" if result.player else event


def blocks(result: ReportResult, say: Words) -> Iterator[Block]:
    yield Heading(title(result, say))
    own = result.player
    yield tournament.headline(own, say) if own else counts(result, say)
    yield from standings_blocks(result, say)
    if result.why:
        yield from explanation_blocks(result.why, result.players[0], say)
    if result.prizes:
        yield prizes_table(result.prizes, say)
    if own:
        yield tournament.games_table(own, say, say("Games"))
    else:
        yield from _first_ratings(result, say)
    yield Paragraph(rules_line(result, say))


def charts(result: ReportResult, say: Words) -> Iterator[Chart]:
    if result.player:
        yield from tournament.charts(result.player, say)
        return
    moved = [row for row in result.players if row.change]
    moved.sort(key=lambda row: -float(row.change or 0))
    del moved[_CHARTED_AT_EACH_END:-_CHARTED_AT_EACH_END]
    if moved:
        changes = [(row.name.partition(",")[0], float(row.change or 0)) for row in moved]
        bars = [
            Bar(shortened(name, _LONGEST_NAME), n, say.number(n, "+.1f")) for name, n in changes
        ]
        yield bar_chart(say("The largest gains and losses"), bars)
    else:
        scores = sorted(Counter(row.event_points for row in result.players).items())
        bars = [Bar(say.number(points), count, str(count)) for points, count in scores]
        yield bar_chart(say("Players on each score"), bars)


def counts(result: ReportResult, say: Words) -> Headline:
    figures = (
        (say("Players"), result.player_count),
        (say("Rounds"), result.rounds),
        (say("Games played"), result.games_played),
        (say("Games rated"), result.games_rated),
    )
    return Headline([Figure(label, str(count)) for label, count in figures if count is not None])


def _first_ratings(result: ReportResult, say: Words) -> Iterator[Block]:
    newcomers = [(row, row.first) for row in result.players if row.first and row.game_count]
    if not result._view.all_figures:
        newcomers = [(row, first) for row, first in newcomers if first.new_rating]
    columns = [
        TableColumn(say("Name"), [row.name for row, _ in newcomers], "l"),
        TableColumn(
            say("Against rated"),
            [f"{say.number(first.points)}/{first.game_count}" for _, first in newcomers],
        ),
    ]
    if result._view.all_figures:
        columns += [
            TableColumn(say("Games missing"), [str(f.games_missing) for _, f in newcomers]),
            TableColumn(say("Rating so far"), [say.number(f.provisional) for _, f in newcomers]),
        ]
    columns.append(
        TableColumn(say("First rating"), [say.number(f.new_rating) for _, f in newcomers])
    )
    if newcomers:
        yield table_of(columns, say("Toward a first rating, from this event alone"))
