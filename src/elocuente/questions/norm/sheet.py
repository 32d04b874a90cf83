"""The printable sheet of a norm, from which an arbiter fills in form IT1, and its saving."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from elocuente.core.numbers import as_decimal
from elocuente.core.reasons import N_
from elocuente.questions.norm.answer import NormResult, TitleNorm
from elocuente.questions.norm.form import NormForm
from elocuente.questions.norm.layout import blocks, highest_norms, norm_figure, opponents_table
from elocuente.questions.parts import reasons, warnings
from elocuente.render.document import Block, Facts, Figure, Headline, NewPage, Paragraph
from elocuente.render.html import as_html, page_mark
from elocuente.render.language import Words
from elocuente.render.saving.exports import Exports
from elocuente.render.sheets import Sheet
from elocuente.systems.fide.norms.requirements import cite

_TITLES = ("GM", "IM", "WGM", "WIM", "FM", "WFM")  # in the form's order


class NormSheet(NamedTuple):
    title: str
    made: TitleNorm
    form: NormForm
    lower: Sequence[str] = ()  # the other norms that these games make

    def heading(self, say: Words) -> str:
        return " · ".join(
            filter(None, (say("{title:title} norm", title=self.title), self.form.player.name))
        )


def norm_sheets(result: NormResult) -> list[NormSheet]:
    """Return one player's sheet, whatever the verdict, or else each player's highest norm made."""
    candidates = [(result.title or "", result.norms, list[str]())] if result.norms else []
    for player in result.players or ():
        candidates += [
            (title, player.norms, lower) for title, lower in highest_norms(player).items()
        ]
    return [
        NormSheet(title, norms[title], form, lower)
        for title, norms, lower in candidates
        if (form := norms[title]._form)
    ]


def sheet_blocks(sheet: NormSheet, say: Words) -> Iterator[Block]:
    norm, form = sheet.made, sheet.form
    points = Figure(say("Points"), f"{say.number(norm.points)}/{norm.game_count}")
    performance = Figure(say("Performance"), say.number(norm.performance))
    yield Headline([norm_figure(sheet.title, norm, say), points, performance])
    yield Facts(say("Player and event"), _player_and_event(form, say))
    yield Facts(say("The games that count"), _counts(norm, form, say))
    if field := form.foreign_field:
        labels = say("Rated players"), say("Federations"), say("GM, IM, WGM and WIM")
        caption = say("Foreign players in every round ({article})", article=cite("1.4.3d"))
        yield Facts(caption, list(zip(labels, map(str, field), strict=True)))
    yield opponents_table(norm, say)
    yield Facts(say("Result"), _scores(norm, form, say))
    if form.exemption:
        exemption = cite(form.exemption.article)
        yield Paragraph(say("It rests on the exemption of {article}.", article=exemption))
    if sheet.lower:
        yield Paragraph(say("The same games also make: {titles:title}.", titles=tuple(sheet.lower)))
    yield Paragraph(
        say(
            "This is not a certificate. It has the figures for FIDE's form IT1, which the chief "
            "arbiter fills in and signs. A blank is a fact that the file does not give."
        )
    )


def _player_and_event(form: NormForm, say: Words) -> list[tuple[str, str]]:
    player, event = form.player, form.event
    return _fact_rows(
        say,
        (say("Name"), player.name),
        (say("FIDE id"), player.fide_id),
        (say("Federation"), player.federation),
        (say("Event"), event.name),
        (say("Start date"), event.start),
        (say("Last day"), event.end),
        (say("Chief arbiter, and id"), event.arbiter),
        (say("Time control"), event.control and event.control.text),
        (say("Host federation"), event.host),
    )


def _counts(norm: TitleNorm, form: NormForm, say: Words) -> list[tuple[str, str]]:
    return _fact_rows(
        say,
        (say("Games"), norm.game_count),
        (say("Federations"), form.federations),
        (say("Opponents not of the player's federation"), form.foreigners),
        (say("Opponents of the host federation"), form.hosts),
        (say("Rated opponents"), form.rated),
        (say("Titled opponents"), form.titles.total()),
        (" / ".join(map(say.title, _TITLES)), " / ".join(str(form.titles[t]) for t in _TITLES)),
    )


def _scores(norm: TitleNorm, form: NormForm, say: Words) -> list[tuple[str, str]]:
    required = form.points_required
    excess = None if required is None else as_decimal(int(100 * (norm.points - required)), 100)
    return _fact_rows(
        say,
        (say("Opponents' average"), norm.average),
        (say("Score required"), required),
        (say("Score achieved"), norm.points),
        (say("Above the score required"), excess),
    )


def _fact_rows(say: Words, *facts: tuple[str, object]) -> list[tuple[str, str]]:
    return [(label, "" if value is None else say.format_field(value, "")) for label, value in facts]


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
