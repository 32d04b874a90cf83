"""The layout of a whole tournament's report."""

from collections import Counter
from collections.abc import Iterator, Sequence

from elocuente.core.text import shortened
from elocuente.questions.parts import rules_line
from elocuente.questions.report.answer import ReportResult
from elocuente.questions.report.rows import ReportedPlayer
from elocuente.questions.tournament import layout as tournament
from elocuente.render.charts import Bar, bar_chart
from elocuente.render.document import Block, Chart, Figure, Heading, Headline, Paragraph, Table
from elocuente.render.language import Words

TIE_BREAKS = {"aro": "ARO", "tpr": "TPR", "ptp": "PTP", "apro": "APRO", "appo": "APPO"}

_CHARTED_AT_EACH_END = 3
_LONGEST_NAME = 10


def title(result: ReportResult, say: Words) -> str:
    event = result.name or say("Tournament report")
    return f"{result.players[0].name} · {event}" if result.player else event


def blocks(result: ReportResult, say: Words) -> Iterator[Block]:
    yield Heading(title(result, say))
    own = result.player
    yield tournament.headline(own, say) if own else _counts(result, say)
    yield _players_table(result, say)
    if own:
        yield tournament.games_table(own, say, say("Games"))
    elif any(row.first and row.game_count for row in result.players):
        yield _newcomers_table(result.players, say)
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
        counts = sorted(Counter(row.points for row in result.players).items())
        bars = [Bar(say.number(points), count, str(count)) for points, count in counts]
        yield bar_chart(say("Players on each score"), bars)


def _counts(result: ReportResult, say: Words) -> Headline:
    counts = (
        (say("Players"), result.player_count),
        (say("Rounds"), result.rounds),
        (say("Games played"), result.games_played),
        (say("Games rated"), result.games_rated),
    )
    return Headline([Figure(label, str(count)) for label, count in counts if count is not None])


def _players_table(result: ReportResult, say: Words) -> Table:
    # The TPR is the performance, unless a stand-in rating brings the unrated into it.
    apart = result.unrated_rating is not None
    breaks = {key: name for key, name in TIE_BREAKS.items() if apart or key != "tpr"}
    columns = [
        *(say("No."), say("Name"), say("Rating"), say("Pts"), say("Change"), say("New"), "K"),
        say("Perf.") if apart else say("Perf./TPR"),
        *breaks.values(),
    ]
    rows = [
        [
            str(row.number),
            row.name,
            say.number(row.rating),
            say.number(row.points),
            say.number(row.change, "+"),
            say.number(row.first.new_rating if row.first else row.rounded_rating),
            say.number(row.k) + ("*" if row.k_assumed else ""),
            say.number(row.performance),
            *(say.number(getattr(row, key)) for key in breaks),
        ]
        for row in result.players
    ]
    return Table(columns, rows, "rl" + "r" * (len(columns) - 2))


def _newcomers_table(players: Sequence[ReportedPlayer], say: Words) -> Table:
    progress = say("Games missing"), say("Figure so far"), say("First rating")
    columns = [say("Name"), say("Against rated"), *progress]
    rows = [
        [
            row.name,
            f"{say.number(first.points)}/{first.game_count}",
            str(first.games_missing),
            say.number(first.provisional),
            say.number(first.new_rating),
        ]
        for row in players
        if (first := row.first) and first.game_count
    ]
    return Table(columns, rows, "lrrrr", say("Toward a first rating, from this event alone"))
