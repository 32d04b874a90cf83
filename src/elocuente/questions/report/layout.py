"""The layout of a whole tournament's report."""

from collections import Counter
from collections.abc import Iterator, Sequence

from elocuente.core.reasons import N_
from elocuente.core.text import shortened
from elocuente.questions.parts import TableColumn, reasons, rules_line, table_of, warnings
from elocuente.questions.report.answer import ReportResult
from elocuente.questions.report.changes import ReportedPlayer
from elocuente.questions.report.explanation import aligned, explanation_blocks
from elocuente.questions.report.prizes import prizes_table
from elocuente.questions.shared.event_result import charts as player_charts
from elocuente.questions.shared.event_result import games_table, headline
from elocuente.questions.shared.places.standings import PlacesBy
from elocuente.render.charts import Bar, bar_chart
from elocuente.render.document import Block, Chart, Figure, Heading, Headline, Paragraph, PlayerName
from elocuente.render.language import Words

_CHARTED_AT_EACH_END = 3
_LONGEST_NAME = 10
_CORRECTED = {
    "rating": N_("Rating"),
    "born": N_("Born"),
    "federation": N_("Fed."),
    "title": N_("Title"),
    "games_played": N_("Games"),
    "floor": N_("Floor"),
}


def title(result: ReportResult, say: Words) -> str:
    event = result.name or say("Tournament report")
    return f"{result.players[0].name} · {event}" if result.player else event


def blocks(result: ReportResult, say: Words) -> Iterator[Block]:
    yield Heading(title(result, say))
    player_result = result.player
    yield headline(player_result, say) if player_result else counts(result, say)
    yield from standings_blocks(result, say)
    if result.why:
        yield from explanation_blocks(result.why, result.players[0], say)
    if result.prizes:
        yield prizes_table(result.prizes, say)
    if player_result:
        yield games_table(player_result, say, say("Games"))
    else:
        yield from _first_ratings(result, say)
    yield Paragraph(rules_line(result, say))


def charts(result: ReportResult, say: Words) -> Iterator[Chart]:
    if result.player:
        yield from player_charts(result.player, say)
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
        (say("Games rated"), result.games_rated if result.edition else None),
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


def standings_blocks(result: ReportResult, say: Words) -> Iterator[Block]:
    rows, view = result.players, result._view
    columns = [TableColumn(say("Place"), [str(row.place) for row in rows])]
    if any(row.file_place not in (None, row.place) for row in rows):
        places = [say.number(row.file_place) for row in rows]
        columns.append(TableColumn(say("In file"), places, minor=True))
    if view.all_figures:
        columns.append(TableColumn(say("No."), [str(row.number) for row in rows]))
    columns += [
        TableColumn(say("Title"), [say.title(row.title) for row in rows], "l", minor=True),
        TableColumn(say("Name"), [PlayerName(row.name, f"#{row.number}") for row in rows], "l"),
        TableColumn(say("Fed."), [row.federation or "" for row in rows], "l", minor=True),
        *_figures(say("Rating"), [row.rating for row in rows], say),
        TableColumn(say("Pts"), aligned([row.event_points for row in rows], say)),
        *_tie_breaks(result, rows, say),
        *(
            column._replace(minor=not result.edition)
            for column in _figures(say("Perf."), [row.performance for row in rows], say)
        ),
        TableColumn(say("Change"), _changes(rows, say), minor=not result.edition),
        *(_other_figures(rows, say) if view.all_figures and result.edition else ()),
        *(() if result.edition else _section_figures(rows, say)),
        TableColumn(say("Corrected"), [", ".join(_corrections(row, say)) for row in rows], "l"),
    ]
    yield table_of(columns, "" if result.player else _caption(result, say))
    if any((row.number, key) in view.differing for row in rows for key in row.tiebreaks):
        yield Paragraph(say("A value in round brackets is the file's, where it differs from ours."))
    if view.unworked:
        yield Paragraph(say("Copied from the file: {codes}.", codes=view.unworked))


def _corrections(row: ReportedPlayer, say: Words) -> Iterator[str]:
    for fact, value in row.corrected.items():
        if fact == "sex":
            yield say("Woman") if value == "f" else say("Man")
        else:
            yield f"{say(_CORRECTED.get(fact, 'K'))} {'–' if value is None else value}"


def prizes_view(result: ReportResult, say: Words) -> list[Block]:
    """Lay out the prizes alone, with only the notes that bear on them."""
    notes = reasons((), result._view.of_prizes, say, folded=True)
    return [
        *warnings(result.notes, say),
        counts(result, say),
        prizes_table(result.prizes, say),
        *notes,
    ]


def _caption(result: ReportResult, say: Words) -> str:
    last = result._view.after_round
    caption = say("Standings") if last is None else say("Standings after round {last}", last=last)
    if result.places_by == PlacesBy.TIEBREAKS:
        caveat = say("some tie-breaks not applied")
        return f"{caption} ({caveat})" if result._view.stops_early else caption
    by_file = result.places_by == PlacesBy.FILE
    source = say("the file's places, not checked") if by_file else say("by points alone")
    return f"{caption} ({source})"


def _tie_breaks(
    result: ReportResult, rows: Sequence[ReportedPlayer], say: Words
) -> Iterator[TableColumn]:
    for key in rows[0].tiebreaks:
        cells = aligned([row.tiebreaks[key] for row in rows], say)
        for at, row in enumerate(rows):
            if (row.number, key) in result._view.differing:
                cells[at] += f" ({say.number(row.file_tiebreaks[key])})"
        yield TableColumn(key, cells)
    for key in result._view.unworked:
        yield TableColumn(key, aligned([row.file_tiebreaks.get(key) for row in rows], say))


def _changes(rows: Sequence[ReportedPlayer], say: Words) -> list[str]:
    if all(row.change is None for row in rows):
        return [""] * len(rows)
    unmarked = " " * any(row.k_assumed for row in rows)
    return [say.number(row.change, "+") + ("*" if row.k_assumed else unmarked) for row in rows]


def _other_figures(rows: Sequence[ReportedPlayer], say: Words) -> Iterator[TableColumn]:
    new = [row.first.new_rating if row.first else row.rounded_rating for row in rows]
    yield from _figures(say("New"), new, say)
    yield from _figures("K", [row.k for row in rows], say)


def _section_figures(rows: Sequence[ReportedPlayer], say: Words) -> Iterator[TableColumn]:
    """Yield the columns of a system that rates everyone together, with decimals if the file has."""
    has_decimals = any(row.printed_rating and row.printed_rating % 1 for row in rows)
    new = [
        say.number(player.new_rating, ".2f") if has_decimals else player.rounded_rating
        for player in rows
    ]
    bonuses = [say.number(row.bonus, ".2f") if row.bonus else "" for row in rows]
    yield TableColumn(say("Bonus"), bonuses, minor=True)
    yield TableColumn(
        say("Floor"),
        [say.number(player.floor) if player.floor else "" for player in rows],
        minor=True,
    )
    yield TableColumn(say("New"), [str(each or "–") for each in new])
    yield from _figures(say("Printed"), [row.printed_rating for row in rows], say)


def _figures(title: str, figures: Sequence[float | None], say: Words) -> Iterator[TableColumn]:
    if any(each is not None for each in figures):
        yield TableColumn(title, list(map(say.number, figures)))
