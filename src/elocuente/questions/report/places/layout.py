"""One player's tie-breaks round by round, and those who are level with them."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from elocuente.questions.parts import UNPLAYED_ROUNDS, TableColumn, table_of
from elocuente.questions.report.places.explanation import (
    LevelPlayer,
    PlaceExplanation,
    TieBreakRound,
)
from elocuente.questions.report.rows import ReportedPlayer
from elocuente.render.document import Block, Paragraph, PlayerName, Table
from elocuente.render.language import Words


def explanation_blocks(why: PlaceExplanation, own: ReportedPlayer, say: Words) -> Iterator[Block]:
    if why.level[1:]:
        yield _level_table(why.level, own, say)
    if why.rounds and why.rounds[0].terms:
        yield _rounds_table(why.rounds, own, say)
        if any(each.cut for each in why.rounds):
            yield Paragraph(say("A value in square brackets is cut."))


def aligned(values: Sequence[Decimal | None], say: Words) -> list[str]:
    """With the same number of decimals."""
    places = max((len(str(each).partition(".")[2]) for each in set(values)), default=0)
    written = {each: say.number(each, f".{places}f") for each in set(values)}
    return [written[each] for each in values]


def _level_table(level: Sequence[LevelPlayer], own: ReportedPlayer, say: Words) -> Table:
    def reason(other: LevelPlayer) -> str:
        if other.decided_by is None:
            return "" if other.number == own.number else say("level on everything")
        if other.place < own.place:
            return say("ahead on {code}", code=other.decided_by)
        return say("behind on {code}", code=other.decided_by)

    columns = [
        TableColumn(say("Place"), [str(each.place) for each in level]),
        TableColumn(say("Name"), [PlayerName(each.name, f"#{each.number}") for each in level], "l"),
        *(
            TableColumn(k, aligned([e.tiebreaks[k] for e in level], say))
            for k in level[0].tiebreaks
        ),
        TableColumn(say("Why"), list(map(reason, level)), "l"),
    ]
    return table_of(columns, say("Level on points"))


def _rounds_table(rounds: Sequence[TieBreakRound], own: ReportedPlayer, say: Words) -> Table:
    def terms(key: str) -> TableColumn:
        *cells, total = aligned([*(each.terms[key] for each in rounds), own.tiebreaks[key]], say)
        marked = [f"[{c}]" if key in each.cut else c for c, each in zip(cells, rounds, strict=True)]
        # Direct encounter's value is a place, and no sum of these.
        return TableColumn(key, marked, total="" if key.startswith("DE") else total)

    points, total = [say.score(each.points) for each in rounds], say.number(own.event_points)
    kinds = [
        say(UNPLAYED_ROUNDS[each.kind]) if each.kind in UNPLAYED_ROUNDS else "" for each in rounds
    ]
    columns = [
        TableColumn(say("Rd"), [str(each.round or "") for each in rounds]),
        TableColumn(say("Name"), [each.name or "–" for each in rounds], "l"),
        TableColumn(say("Pts"), points, total=total),
        *map(terms, rounds[0].terms),
        TableColumn(say("Note"), kinds, "l"),
    ]
    return table_of(columns, say("Tie-breaks, round by round"))
