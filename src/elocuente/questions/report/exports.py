"""What a report saves: sheets, or one page."""

from elocuente.core.reasons import N_
from elocuente.questions.parts import reasons, rules_line, warnings
from elocuente.questions.report import texts
from elocuente.questions.report.answer import ReportResult
from elocuente.questions.report.layout import blocks, charts, title
from elocuente.questions.report.rows import ReportedPlayer
from elocuente.render.html import as_html
from elocuente.render.language import Words
from elocuente.render.saving.exports import Exports
from elocuente.render.sheets import Sheet, SheetValue
from elocuente.render.wording import word_note


def _blank_sheets(say: Words) -> tuple[Sheet, Sheet, Sheet]:
    players = [
        *(say("No."), say("Name"), say("FIDE id"), say("Title"), say("Federation")),
        *(say("Rating"), "K", say("K assumed"), say("Points"), say("Games rated")),
        *(say("Change"), say("New rating"), say("Performance")),
        *("ARO", "ARO-C1", "TPR", "PTP", "APRO", "APPO"),
        *(say("Games missing"), say("Figure so far"), say("First rating")),
    ]
    games = say("Rd"), say("Name"), say("Opponent"), say("Result"), say("Expected"), say("Change")
    notes = say("Article"), say("Note")
    return Sheet(say("Players"), players), Sheet(say("Games"), games), Sheet(say("Notes"), notes)


def _cells(row: ReportedPlayer, say: Words) -> list[SheetValue]:
    first = row.first
    return [
        *(row.number, row.name, row.id, row.title, row.federation),
        *(row.rating, row.k, say("yes") if row.k_assumed else None, row.points, row.game_count),
        *(row.change, row.rounded_rating, row.performance),
        *(row.aro, row.aro_c1, row.tpr, row.ptp, row.apro, row.appo),
        *((first.games_missing, first.provisional, first.new_rating) if first else [None] * 3),
    ]


def _sheets(result: ReportResult, say: Words) -> list[Sheet]:
    players, games, notes = _blank_sheets(say)
    sheets = [players._replace(rows=[_cells(player, say) for player in result.players])]
    if own := result.player:
        rows = [(g.round, g.name, g.opponent, g.score, g.expected, g.change) for g in own.games]
        sheets.append(games._replace(rows=rows))
    rules = rules_line(result, say)
    remarks = [(each.article, word_note(each, say)) for each in (*result.steps, *result.notes)]
    return [*sheets, notes._replace(rows=[(None, title(result, say)), (None, rules), *remarks])]


def _page(result: ReportResult, say: Words) -> bytes:
    page = [*warnings(result.notes, say), *blocks(result, say), *charts(result, say)]
    page += reasons(result.steps, result.notes, say)
    return as_html(title(result, say), page, say)


EXPORTS = Exports(
    help=N_("Also save it as .csv, .xlsx or .html."),
    sheets=_sheets,
    known_sheets=_blank_sheets,
    page=_page,
    page_mark=">APPO</th>",
    wrong_kind=texts.report_output_kind,
    over_input=texts.report_over_input,
)
