"""The pieces that several layouts share."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from elocuente.core.games import RoundKind
from elocuente.core.numbers import Amount
from elocuente.core.reasons import N_, Note, readings_apart, warnings_apart
from elocuente.questions.answers import DatedAnswer, MethodAnswer
from elocuente.render.document import Figure, Heading, Headline, Paragraph, Remark, Remarks, Table
from elocuente.render.language import Words
from elocuente.render.wording import RATES, word_note
from elocuente.systems.registry import SYSTEMS
from elocuente.systems.system import TextbookTotal

_MOST_READINGS = 4  # How any further files were read is told among the routine notes.
UNPLAYED_ROUNDS = {
    RoundKind.FORFEIT: N_("forfeit"),
    RoundKind.BYE: N_("bye or absence"),
    RoundKind.PAIRING_BYE: N_("bye given by the pairing"),
    RoundKind.OPEN: N_("no result yet"),
}


class TableColumn(NamedTuple):
    title: str
    cells: Sequence[str]
    align: str = "r"
    total: str = ""
    minor: bool = False  # A phone may leave the column out.
    keep_if_empty: bool = False


def table_of(columns: Sequence[TableColumn], caption: str = "") -> Table:
    """Make a table, leaving out empty columns such as the names of typed opponents."""
    kept = [each for each in columns if each.keep_if_empty or any(each.cells)]
    titles, cells, align, totals, *_ = zip(*kept, strict=True)
    footer, minor = (
        totals if any(totals) else (),
        [at for at, column in enumerate(kept) if column.minor],
    )
    return Table(titles, list(zip(*cells, strict=True)), "".join(align), caption, footer, minor)


def warnings(notes: Sequence[Note], say: Words) -> Iterator[Remarks]:
    if urgent := warnings_apart(notes)[0]:
        yield remarks(say("Warning"), urgent, say)._replace(urgent=True)


def reasons(
    steps: Sequence[Note], notes: Sequence[Note], say: Words, *, folded: bool = False
) -> Iterator[Remarks | Paragraph]:
    readings, others = readings_apart(warnings_apart(notes)[1])
    if readings:
        yield Paragraph(" ".join(word_note(each, say) for each in readings[:_MOST_READINGS]))
    others += readings[_MOST_READINGS:]
    if steps:
        yield remarks(say("Working"), steps, say)._replace(numbered=True, folded=folded)
    if others:
        yield remarks(say("Notes"), others, say)._replace(folded=folded)


def remarks(title: str, notes: Sequence[Note], say: Words) -> Remarks:
    return Remarks(title, [Remark(word_note(each, say), each.article) for each in notes])


def heading(player: str | None, event: str | None) -> Iterator[Heading]:
    if title := " · ".join(filter(None, (player, event))):
        yield Heading(title)


def tone(change: Amount | None) -> str:
    return "" if not change else "good" if change > 0 else "bad"


def rules_line(result: DatedAnswer | MethodAnswer, say: Words) -> str:
    if result.edition is None or result.rate is None:
        return say(SYSTEMS[result.method].description)
    rate, date, edition = say(RATES[result.rate]), result.date, result.edition
    return say("FIDE {rate}, {date} (rules of {edition})", rate=rate, date=date, edition=edition)


def change_figures(
    total: tuple[Amount | None, Amount | None, int | None],
    textbook: TextbookTotal | None,
    say: Words,
) -> Iterator[Figure]:
    change, new_rating, rounded = total
    yield Figure(say("Change"), say.number(change, "+"), tone=tone(change))
    yield Figure(say("New rating"), say.number(rounded), f"({say.number(new_rating, '.2f')})")
    if textbook is not None and textbook.rounded_rating != rounded:
        detail = f"({textbook.rounded_rating})"
        yield Figure(say("Textbook formula"), say.number(textbook.change, "+"), detail)


def marked(figures: Sequence[Figure], say: Words, *, estimate: bool) -> Headline:
    """Return a headline whose first figure is labelled as an estimate, if it is one."""
    first, *others = figures
    label = say("{label} (estimate)", label=first.label) if estimate else first.label
    return Headline([first._replace(label=label), *others])


def twentieths(chance: float) -> int:
    """Round a chance to steps of 5 %, since the model is no better than that."""
    return round(20 * chance) if 0.05 <= chance <= 0.95 else 20 * round(chance)


def chance_text(chance: float, say: Words, share: int | None = None) -> str:
    """Word a chance. `share`, in twentieths, overrides the rounding so that a column adds up."""
    if chance in (0, 1):
        return f"{chance * 100:.0f} %"
    share = twentieths(chance) if share is None else share
    if share in (0, 20):
        return say("over 95 %") if share else say("under 5 %")
    return say("about {percent} %", percent=5 * share)


def expected_text(expected: Amount | None, say: Words) -> str:
    return say.number(expected, ".3f" if isinstance(expected, float) else "")
