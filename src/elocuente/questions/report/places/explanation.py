"""Why one player has their place."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from elocuente.core.games import Kind
from elocuente.core.numbers import as_decimal
from elocuente.questions.report.places.standings import Standings
from elocuente.systems.fide.tiebreaks.scoreboard import has_rounds


@dataclass(frozen=True, slots=True)
class TieBreakRound:
    round: int | None  # None where the file gives no rounds
    name: str | None  # the opponent's
    kind: Kind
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
    board, breakdowns = standings.board, {k: c.breakdowns for k, c in standings.columns.items()}
    own = {key: each[player] for key, each in breakdowns.items() if each[player].terms}
    rounds, is_numbered = [], has_rounds(board.players)
    for at, game in enumerate(board.rounds[player]):
        terms = {
            key: None if (term := breakdown.terms[at]) is None else as_decimal(term, breakdown.unit)
            for key, breakdown in own.items()
        }
        cut = tuple(key for key, breakdown in own.items() if at in breakdown.cut)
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
