"""What a norm saves: a printable sheet for each, or their opponents as a table."""

from elocuente.core.reasons import N_
from elocuente.questions.norm.layout import blocks
from elocuente.questions.norm.layout.sheet import norm_sheets, sheet_blocks
from elocuente.questions.norm.result import NormResult
from elocuente.questions.parts import reasons, warnings
from elocuente.render.document import Block, NewPage, Paragraph
from elocuente.render.html import as_html, page_mark
from elocuente.render.language import Words
from elocuente.render.saving.exports import Exports
from elocuente.render.sheets import Sheet

_KIND = "norm"


def _blank_sheet(say: Words) -> Sheet:
    who = say("Player"), say("Norm"), say("Rd"), say("Name"), say("FIDE id"), say("Federation")
    figures = say("Rating"), say("Counts as"), say("Title"), say("Result"), say("Counted")
    return Sheet(say("Opponents"), (*who, *figures))


def _sheets(result: NormResult, say: Words) -> list[Sheet]:
    rows = [
        [
            *(sheet.form.player.name, sheet.title, each.round, each.name, each.id, each.federation),
            *(each.rating, each.rating_used, each.title, each.score),
            say("yes") if each.counted else say("no"),
        ]
        for sheet in norm_sheets(result)
        for each in sheet.made.opponents
    ]
    return [_blank_sheet(say)._replace(rows=rows)]


def _page(result: NormResult, say: Words) -> bytes:
    sheets = norm_sheets(result)
    page: list[Block] = []
    if not sheets:
        page += [Paragraph(say("There is no sheet, since no norm is known to be made."))]
        page += [*blocks(result, say), *reasons(result.steps, result.notes, say)]
        return as_html(say("Norms"), [*warnings(result.notes, say), *page], say, kind=_KIND)
    for sheet in sheets:
        page += [NewPage(sheet.heading(say))] if page else []
        page += [*warnings(sheet.form.notes, say), *sheet_blocks(sheet, say)]
        page += reasons((), sheet.form.notes, say)
    return as_html(sheets[0].heading(say), page, say, kind=_KIND)


EXPORTS = Exports(
    help=N_("Also save a printable sheet for each norm (.html), or the opponents (.csv, .xlsx)."),
    sheets=_sheets,
    known_sheets=lambda say: [_blank_sheet(say)],
    page=_page,
    page_marks=(page_mark(_KIND),),
)
