"""Why one player has their place: their tie-breaks by round, and the players level on points."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from elocuente.core.games import RoundKind
from elocuente.core.numbers import as_decimal
from elocuente.questions.parts import UNPLAYED_ROUNDS, TableColumn, table_of
from elocuente.questions.report.changes import ReportedPlayer
from elocuente.questions.shared.places.standings import Standings
from elocuente.render.document import Block, Paragraph, PlayerName, Table
from elocuente.render.language import Words
from elocuente.systems.fide.tiebreaks.scoreboard import has_rounds


@dataclass(frozen=True, slots=True)
class TieBreakRound:
    round: int | None  # None where the file gives no rounds
    name: str | None  # the opponent's
    kind: RoundKind
    points: Decimal
    terms: Mapping[str, Decimal | None] = field(hash=False)  # what it gave to each tie-break
    cut: tuple[str, ...]  # the tie-breaks that leave it out


@dataclass(frozen=True, slots=True)
class LevelPlayer:
    number: int
    name: str
    place: int
    tiebreaks: Mapping[str, Decimal | None] = field(hash=False)
    decided_by: str | None  # the first tie-break that tells them from the player, if any does


@dataclass(frozen=True, slots=True)
class PlaceExplanation:
    rounds: tuple[TieBreakRound, ...]
    level: tuple[LevelPlayer, ...]  # everyone on the same points, the player too, by place


def explanation(standings: Standings, player: int) -> PlaceExplanation | None:
    if not standings.columns:
        return None
    board, breakdowns = (
        standings.board,
        {code: column.breakdowns for code, column in standings.columns.items()},
    )
    by_round = {key: each[player] for key, each in breakdowns.items() if each[player].terms}
    rounds, is_numbered = [], has_rounds(board.players)
    for at, game in enumerate(board.rounds[player]):
        terms = {
            key: None if (term := breakdown.terms[at]) is None else as_decimal(term, breakdown.unit)
            for key, breakdown in by_round.items()
        }
        cut = tuple(key for key, breakdown in by_round.items() if at in breakdown.cut)
        points = as_decimal(board.points[player][at], 100)
        rounds.append(
            TieBreakRound(at + 1 if is_numbered else None, game.name, game.kind, points, terms, cut)
        )

    def beside(other: int) -> LevelPlayer:
        keys = (key for key, each in breakdowns.items() if each[other].value != each[player].value)
        name, place = board.players[other].name, standings.places[other]
        return LevelPlayer(other + 1, name, place, standings.values(other), next(keys, None))

    level = [at for at, total in enumerate(board.scores) if total == board.scores[player]]
    level.sort(key=standings.places.__getitem__)
    return PlaceExplanation(tuple(rounds), tuple(map(beside, level)))


def explanation_blocks(
    why: PlaceExplanation, player: ReportedPlayer, say: Words
) -> Iterator[Block]:
    if why.level[1:]:
        yield _level_table(why.level, player, say)
    if why.rounds and why.rounds[0].terms:
        yield _rounds_table(why.rounds, player, say)
        if any(each.cut for each in why.rounds):
            yield Paragraph(say("A value in square brackets is cut."))


def aligned(values: Sequence[Decimal | None], say: Words) -> list[str]:
    """Write the values with the same number of decimals."""
    places = max((len(str(each).partition(".")[2]) for each in set(values)), default=0)
    written = {each: say.number(each, f".{places}f") for each in set(values)}
    return [written[each] for each in values]


def _level_table(level: Sequence[LevelPlayer], player: ReportedPlayer, say: Words) -> Table:
    def reason(other: LevelPlayer) -> str:
        if other.decided_by is None:
            return "" if other.number == player.number else say("level on everything")
        if other.place < player.place:
            return say("ahead on {code}", code=other.decided_by)
        return say("behind on {code}", code=other.decided_by)

    columns = [
        TableColumn(say("Place"), [str(each.place) for each in level]),
        TableColumn(say("Name"), [PlayerName(each.name, f"#{each.number}") for each in level], "l"),
        *(
            TableColumn(code, aligned([rival.tiebreaks[code] for rival in level], say))
            for code in level[0].tiebreaks
        ),
        TableColumn(say("Why"), list(map(reason, level)), "l"),
    ]
    return table_of(columns, say("Level on points"))


def _rounds_table(rounds: Sequence[TieBreakRound], player: ReportedPlayer, say: Words) -> Table:
    def terms(key: str) -> TableColumn:
        *cells, total = aligned([*(each.terms[key] for each in rounds), player.tiebreaks[key]], say)
        marked = [
            f"[{cell}]" if key in each.cut else cell
            for cell, each in zip(cells, rounds, strict=True)
        ]
        # Direct encounter's value is a place, and no sum of these.
        return TableColumn(key, marked, total="" if key.startswith("DE") else total)

    points, total = [say.score(each.points) for each in rounds], say.number(player.event_points)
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
