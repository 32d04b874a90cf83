"""What a report saves: sheets, or one page."""

import re
from collections.abc import Iterator, Sequence

from elocuente.core.reasons import N_
from elocuente.formats.typed.tiebreaks import known_tie_break
from elocuente.questions.parts import rules_line, warnings
from elocuente.questions.report.answer import ReportResult
from elocuente.questions.report.changes import ReportedPlayer
from elocuente.questions.report.layout import blocks, charts, title
from elocuente.questions.report.prizes import category_name
from elocuente.render.html import as_html, page_mark
from elocuente.render.language import Words
from elocuente.render.saving.exports import Exports
from elocuente.render.sheets import Sheet, SheetValue
from elocuente.render.wording import word_note

_KIND = "report"


def _blank_sheets(say: Words, keys: Sequence[str] = ()) -> tuple[Sheet, Sheet, Sheet, Sheet]:
    players = [
        *(say("No."), say("Name"), say("FIDE id"), say("Title"), say("Federation")),
        *(say("Rating"), "K", say("K assumed"), say("Points"), say("Games rated")),
        *(say("Change"), say("New rating"), say("Performance")),
        *(say("Games missing"), say("Figure so far"), say("First rating")),
        *(say("Place"), say("Place in file"), say("Event points"), *keys),
    ]
    games = say("Rd"), say("Name"), say("Opponent"), say("Result"), say("Expected"), say("Change")
    winner = say("Name"), say("Place"), say("Rating"), say("Event points"), say("Performance")
    return (
        Sheet(say("Players"), [*players, say("Sex"), say("Year of birth")]),
        Sheet(say("Games"), games),
        Sheet(say("Notes"), (say("Article"), say("Note"))),
        Sheet(say("Prizes"), (say("Prize"), say("No."), *winner)),
    )


def _section_sheet(say: Words, keys: Sequence[str] = ()) -> Sheet:
    """Return the blank sheet of players for a system that rates everyone together."""
    who = say("No."), say("Name"), say("Rating"), "K", say("Points"), say("Games rated")
    new = say("Change"), say("Bonus"), say("Floor"), say("New rating"), say("Printed")
    return Sheet(say("Players"), [*who, *new, say("Place"), *keys])


def _section_cells(row: ReportedPlayer, keys: Sequence[str], say: Words) -> list[SheetValue]:
    change, bonus = (each and round(each, 2) for each in (row.change, row.bonus))
    return [
        *(row.number, row.name, row.rating, row.k, row.points, row.game_count),
        *(change, bonus, row.floor, row.rounded_rating, row.printed_rating),
        *(row.place, *map(row.tiebreaks.get, keys)),
    ]


def _known_sheets(say: Words) -> list[Sheet]:
    players, *others = _blank_sheets(say)
    earliest = players.columns[: players.columns.index(say("Place"))]  # from the first release
    return [players, players._replace(columns=earliest), _section_sheet(say), *others]


def _is_tie_break(column: str) -> bool:
    return bool(known_tie_break(column.partition("#")[0]) or re.fullmatch(r"TB\d+", column))


def _cells(row: ReportedPlayer, keys: Sequence[str], say: Words) -> list[SheetValue]:
    first, tie_breaks = row.first, {**row.file_tiebreaks, **row.tiebreaks}
    return [
        *(row.number, row.name, row.id, row.title, row.federation),
        *(row.rating, row.k, say("yes") if row.k_assumed else None, row.points, row.game_count),
        *(row.change, row.rounded_rating, row.performance),
        *((first.games_missing, first.provisional, first.new_rating) if first else [None] * 3),
        *(row.place, row.file_place, row.event_points, *map(tie_breaks.get, keys)),
        *(row.sex, row.born),
    ]


def _sheets(result: ReportResult, say: Words) -> Iterator[Sheet]:
    keys = list(dict.fromkeys([*result.players[0].tiebreaks, *result._view.unworked]))
    players, games, notes, prizes = _blank_sheets(say, keys)
    players, cells = (
        (players, _cells) if result.edition else (_section_sheet(say, keys), _section_cells)
    )
    yield players._replace(rows=[cells(player, keys, say) for player in result.players])
    if player_result := result.player:
        rows = [
            (g.round, g.name, g.opponent, g.score, g.expected, g.change)
            for g in player_result.games
        ]
        yield games._replace(rows=rows)
    rules = rules_line(result, say)
    remarks = [(each.article, word_note(each, say)) for each in (*result.steps, *result.notes)]
    yield notes._replace(rows=[(None, title(result, say)), (None, rules), *remarks])
    if result.prizes:
        named = ((category_name(p._category, say), w) for p in result.prizes for w in p.winners)
        winners = [
            (name, w.rank, w.name, w.place, w.rating, w.event_points, w.performance)
            for name, w in named
        ]
        yield prizes._replace(rows=winners)


def _page(result: ReportResult, say: Words) -> bytes:
    page = [*warnings(result.notes, say), *blocks(result, say), *charts(result, say)]
    return as_html(title(result, say), page, say, kind=_KIND)


EXPORTS = Exports(
    help=N_("Also save it as .csv, .xlsx or .html."),
    sheets=lambda result, say: list(_sheets(result, say)),
    known_sheets=_known_sheets,
    varies=_is_tie_break,
    page=_page,
    page_marks=(page_mark(_KIND), ">APPO</th>"),  # The first release's pages had no kind.
)
