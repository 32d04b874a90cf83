"""The table of players, as it is posted."""

from collections.abc import Iterator, Sequence

from elocuente.questions.parts import TableColumn, table_of
from elocuente.questions.report.places.layout import aligned
from elocuente.questions.report.places.standings import PlacesBy
from elocuente.questions.report.result import ReportResult
from elocuente.questions.report.rows import ReportedPlayer
from elocuente.render.document import Block, Paragraph, PlayerName
from elocuente.render.language import Words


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
        *_figures(say("Rating"), [row.rating for row in rows]),
        TableColumn(say("Pts"), aligned([row.event_points for row in rows], say)),
        *_tie_breaks(result, rows, say),
        *_figures(say("Perf."), [row.performance for row in rows]),
        TableColumn(say("Change"), _changes(rows, say)),
        *(_other_figures(rows, say) if view.all_figures else ()),
    ]
    yield table_of(columns, "" if result.player else _caption(result, say))
    if any((row.number, key) in view.differing for row in rows for key in row.tiebreaks):
        yield Paragraph(say("A value in round brackets is the file's, where it differs from ours."))
    if view.unworked:
        yield Paragraph(say("Copied from the file: {codes}.", codes=view.unworked))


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
    yield from _figures(say("New"), new)
    yield from _figures("K", [row.k for row in rows])


def _figures(title: str, figures: Sequence[int | None]) -> Iterator[TableColumn]:
    if any(each is not None for each in figures):
        yield TableColumn(title, ["–" if each is None else str(each) for each in figures])
