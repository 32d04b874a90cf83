"""One tournament of a season, from the rating and K that the season gives it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from elocuente.core.months import Month
from elocuente.core.reasons import N_, Note, plural, warnings_apart, without_repeats
from elocuente.questions import load_question, parts
from elocuente.questions.season.events import Part, tournaments_in
from elocuente.questions.season.result import SeasonTournament
from elocuente.questions.shared import event_layout as layout
from elocuente.questions.shared.performance import performance_of
from elocuente.render.document import Block, Figure, Headline, Paragraph
from elocuente.render.language import Words
from elocuente.render.wording import word_note
from elocuente.systems.fide.system import rounding_step, with_working
from elocuente.web.bridge.mine.following import Located, change_of, locate
from elocuente.web.bridge.record.writer import UNRATED
from elocuente.web.bridge.replies import Reply, shown
from elocuente.web.bridge.requests import Request

_WITH_OTHERS = plural(
    "With {count} other tournament, the list of {month:date} comes to {change:+}: "
    "from {old} to {new}.",
    "With {count} other tournaments, the list of {month:date} comes to {change:+}: "
    "from {old} to {new}.",
)
_ALONE = N_("It counts for the list of {month:date}: from {old} to {new}.")


def answer(request: Request) -> Reply:
    """`checks` compare our figures with those of the page that it was pasted from."""
    found, say = locate(request), request.say
    worked = [_worked(each, found) for each in found.parts]
    results, checks = [each for each, _ in worked], [n for _, notes in worked for n in notes]
    if results[1:]:
        blocks = list(_league_blocks(found.parts, results, say))
    else:
        blocks = load_question("tournament").blocks(results[0], say, illustrated=True)
        after = next(at for at, each in enumerate(blocks) if isinstance(each, Paragraph))
        blocks[after + 1 : after + 1] = _list_line(found.parts[0], say)
    worded = [word_note(each, say) for each in checks]
    return shown(blocks) | {"known": known_of(found), "checks": worded}


def known_of(found: Located) -> dict[str, str]:
    """`others` are the games that share its list, and so its limit on K."""
    part = found.parts[0]
    period = part.listed.calculation.period
    return {
        "rating": str(part.played.rating or UNRATED),
        "k": str(part.played.k or ""),
        "others": str(period.counted - period.events[part.place].counted if period else 0),
    }


def _worked(part: Part, found: Located) -> tuple[SeasonTournament, Sequence[Note]]:
    """With its list's rounding and the notes on that, which a season keeps apart."""
    result = tournaments_in([part.listed], found.kept.card.name)[part.place]
    notes, steps = [*_season_notes(part, found), *result.notes], list(result.steps)
    checks: Sequence[Note] = ()
    if period := part.listed.calculation.period:
        rated = with_working(period, part.listed.entries)
        of_events = {*rated.checks, *(note for each in rated.events for note in each.notes)}
        notes += [each for each in rated.notes if each not in of_events]
        steps.append(rounding_step(period))
        checks = rated.events[part.place].checks
    kept = without_repeats(each for each in notes if each not in checks)
    return replace(result, notes=kept, steps=tuple(steps)), checks


def _season_notes(part: Part, found: Located) -> Iterator[Note]:
    """Those that bear on where it starts from."""
    start = part.played.placed.start
    place, month = part.event.name or str(start), str(Month.of(start))
    is_first = not any(
        each.events for each in found.lists if each.player.month < part.listed.player.month
    )
    yield from warnings_apart(found.kept.card.notes)[0]
    for note in found.notes:
        about = note.values.get("within") or note.values.get("month")
        if about in (place, month) or (about is None and is_first):
            yield note.within("")


def _list_line(part: Part, say: Words) -> Iterator[Paragraph]:
    if period := part.listed.calculation.period:
        others, placed = len(part.listed.events) - 1, part.played.placed
        line = say(
            _WITH_OTHERS if others else _ALONE,
            count=others,
            month=str(placed.listed),
            change=period.total.change,
            old=period.rating,
            new=period.total.rounded_rating,
        )
        guessed = say("That list is a guess, which its dates or its list will correct.")
        yield Paragraph(f"{line} {guessed}" if placed.guessed else line)


def _league_blocks(
    months: Sequence[Part], results: Sequence[SeasonTournament], say: Words
) -> Iterator[Block]:
    """B.02 4.1: an event of over 30 days is rated month by month."""
    notes = without_repeats(note for each in results for note in each.notes)
    change = change_of(months) or Decimal(0)
    performance = performance_of([game for each in months for game in each.event.games])
    yield from parts.warnings(notes, say)
    yield from parts.heading(results[0].player, results[0].name)
    yield Headline(
        [
            Figure(say("Change"), say.number(change, "+"), tone=parts.tone(change)),
            Figure(say("Months"), str(len(results))),
            Figure(say("Performance"), say.number(performance.fide)),
        ]
    )
    for part, result in zip(months, results, strict=True):
        yield layout.games_table(result, say, say.date(str(Month.of(part.played.placed.start))))
        yield Paragraph(layout.basis(result, say))
        yield from _list_line(part, say)
    yield from parts.reasons((), notes, say)
