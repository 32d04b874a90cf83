"""The layout of a whole tournament's report."""

from collections import Counter
from collections.abc import Iterator, Sequence

from elocuente.core.text import shortened
from elocuente.questions.report.answer import ReportResult
from elocuente.questions.report.rows import ReportedPlayer
from elocuente.questions.tournament import layout as tournament
from elocuente.questions.tournament.result import TournamentResult
from elocuente.render.charts import Bar, bar_chart
from elocuente.render.document import Block, Chart, Figure, Heading, Headline, Paragraph, Table
from elocuente.render.language import Words
from elocuente.render.parts import reasons, rules_line

TIE_BREAKS = {"aro": "ARO", "tpr": "TPR", "ptp": "PTP", "apro": "APRO", "appo": "APPO"}

_CHARTED_AT_EACH_END = 3
_LONGEST_LABEL = 10


def title(result: ReportResult, say: Words) -> str:
    event = result.name or say("Tournament report")
    return f"{result.players[0].name} · {event}" if result.player else event


def blocks(result: ReportResult, say: Words) -> Iterator[Block]:
    yield Heading(title(result, say))
    own = result.player
    yield _own_figures(own, say) if own else _counts(result, say)
    yield _players_table(result, say)
    if own:
        yield tournament.games_table(own, say, say("Games"))
    elif any(row.first and row.game_count for row in result.players):
        yield _newcomers_table(result.players, say)
    yield Paragraph(rules_line(result.date, result.rate, result.edition, say))
    yield from reasons(result.steps, result.notes, say)


def charts(result: ReportResult, say: Words) -> Iterator[Chart]:
    if result.player:
        yield from tournament.charts(result.player, say)
        return
    moved = sorted(
        (row for row in result.players if row.change), key=lambda r: -float(r.change or 0)
    )
    del moved[_CHARTED_AT_EACH_END:-_CHARTED_AT_EACH_END]
    if moved:
        changes = [(_surname(row.name), float(row.change or 0)) for row in moved]
        bars = [Bar(name, change, say.number(change, "+.1f")) for name, change in changes]
        yield bar_chart(say("The largest gains and losses"), bars)
    else:
        counts = sorted(Counter(row.points for row in result.players).items())
        bars = [Bar(say.number(points), count, str(count)) for points, count in counts]
        yield bar_chart(say("Players on each score"), bars)


def _own_figures(own: TournamentResult, say: Words) -> Headline:
    return next(each for each in tournament.blocks(own, say) if isinstance(each, Headline))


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
            _whole(row.rating),
            say.number(row.points),
            say.number(row.change, "+"),
            _whole(row.first.new_rating if row.first else row.rounded_rating),
            _whole(row.k) + ("*" if row.k_assumed else ""),
            _whole(row.performance),
            *(_whole(getattr(row, key)) for key in breaks),
        ]
        for row in result.players
    ]
    return Table(columns, rows, "rl" + "r" * (len(columns) - 2))


def _newcomers_table(players: Sequence[ReportedPlayer], say: Words) -> Table:
    columns = [
        say("Name"),
        say("Against rated"),
        say("Games missing"),
        say("Figure so far"),
        say("First rating"),
    ]
    rows = [
        [
            row.name,
            f"{say.number(first.points)}/{first.game_count}",
            str(first.games_missing),
            _whole(first.provisional),
            _whole(first.new_rating),
        ]
        for row in players
        if (first := row.first) and first.game_count
    ]
    return Table(columns, rows, "lrrrr", say("Toward a first rating, from this event alone"))


def _whole(figure: int | None) -> str:
    return "–" if figure is None else str(figure)


def _surname(name: str) -> str:
    return shortened(name.partition(",")[0], _LONGEST_LABEL)
