"""The pieces that several layouts share."""

import datetime
from collections.abc import Iterator, Sequence
from decimal import Decimal

from elocuente.core.games import Rate
from elocuente.core.reasons import Note
from elocuente.render.document import Figure, Heading, Remark, Remarks
from elocuente.render.language import Words
from elocuente.render.wording import RATES, word_note
from elocuente.systems.registry import SYSTEMS
from elocuente.systems.system import Textbook


def reasons(steps: Sequence[Note], notes: Sequence[Note], say: Words) -> Iterator[Remarks]:
    if steps:
        yield remarks(say("Working"), steps, say)._replace(numbered=True)
    if notes:
        yield remarks(say("Notes"), notes, say)


def remarks(title: str, notes: Sequence[Note], say: Words) -> Remarks:
    return Remarks(title, [Remark(word_note(each, say), each.article) for each in notes])


def heading(player: str | None, event: str | None) -> Iterator[Heading]:
    if title := " · ".join(filter(None, (player, event))):
        yield Heading(title)


def tone(change: float | Decimal | None) -> str:
    return "" if not change else "good" if change > 0 else "bad"


def rules_line(
    date: datetime.date | None,
    rate: Rate | None,
    edition: datetime.date | None,
    say: Words,
    method: str = "fide",
) -> str:
    if rate is None:
        return say(SYSTEMS[method].description)
    return say(
        "FIDE {rate}, {date} (rules of {edition})",
        rate=say(RATES[rate]),
        date=date,
        edition=edition,
    )


def change_figures(
    change: float | Decimal | None,
    new_rating: float | Decimal | None,
    rounded_rating: int | None,
    textbook: Textbook | None,
    say: Words,
) -> list[Figure]:
    figures = [
        Figure(say("Change"), say.number(change, "+"), tone=tone(change)),
        Figure(say("New rating"), say.number(rounded_rating), f"({say.number(new_rating, '.2f')})"),
    ]
    if textbook is not None:
        rounded = f"({textbook.rounded_rating})"
        figures.append(Figure(say("Textbook formula"), say.number(textbook.change, "+"), rounded))
    return figures


def expected_text(expected: float | Decimal | None, say: Words) -> str:
    return say.number(expected, ".3f" if isinstance(expected, float) else "")
