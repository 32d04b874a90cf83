"""Where the points go: the score against what was expected, by colour and by opponent."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from elocuente.core.numbers import as_decimal
from elocuente.core.reasons import N_, plural
from elocuente.questions.parts import TableColumn, table_of
from elocuente.render.document import Block, Paragraph
from elocuente.render.language import Words

LEVEL_WITHIN = 50  # rating points
FEWEST_GAMES = 30  # With fewer, chance alone moves a score by more than 15 % of the games.
FEWEST_FOR_DETAILS = 10
_WHITES_EDGE = 0.05  # The first move is worth up to this a game, which expected scores ignore.
_TOO_FEW = plural(
    "{count} rated game is too few to tell where the points go.",
    "{count} rated games are too few to tell where the points go.",
)
_VERDICTS = {
    "too_few": N_("too few games to tell"),
    "as_expected": N_("nothing unusual"),
    "above": N_("better than expected"),
    "below": N_("worse than expected"),
}


class ScoredGame(NamedTuple):
    white: bool | None
    gap: float  # the player's rating less the opponent's
    score: int  # in hundredths
    expected: float


_GROUPS: Mapping[str, tuple[str, Callable[[ScoredGame], bool]]] = {
    "white": (N_("With White"), lambda game: game.white is True),
    "black": (N_("With Black"), lambda game: game.white is False),
    "stronger": (N_("Against stronger"), lambda game: game.gap < -LEVEL_WITHIN),
    "level": (N_("Against level (±50)"), lambda game: abs(game.gap) <= LEVEL_WITHIN),
    "weaker": (N_("Against weaker"), lambda game: game.gap > LEVEL_WITHIN),
    "all": (N_("All games"), lambda game: True),
}


@dataclass(frozen=True, slots=True)
class GroupScore:
    name: str  # white, black, stronger, level, weaker or all
    game_count: int
    points: Decimal
    expected: float
    difference: float
    verdict: str  # too_few, as_expected, above or below


def breakdown(games: Sequence[ScoredGame]) -> tuple[GroupScore, ...]:
    """Return the score in each group that has games. The last group holds all the games."""
    groups = ((name, list(filter(belongs, games))) for name, (_, belongs) in _GROUPS.items())
    return tuple(_group_score(name, in_group) for name, in_group in groups if in_group)


def _group_score(name: str, games: Sequence[ScoredGame]) -> GroupScore:
    points, expected = sum(each.score for each in games), math.fsum(game.expected for game in games)
    difference = points / 100 - expected
    # Two standard deviations, if no game were drawn. Draws only make the true spread smaller.
    margin = 2 * math.sqrt(math.fsum(each.expected * (1 - each.expected) for each in games))
    edge = _WHITES_EDGE * len(games)
    is_above = difference > margin + edge * (name == "white")
    is_below = difference < -margin - edge * (name == "black")
    verdict = "above" if is_above else "below" if is_below else "as_expected"
    figures = as_decimal(points, 100), round(expected, 2), round(difference, 2)
    return GroupScore(
        name, len(games), *figures, "too_few" if len(games) < FEWEST_GAMES else verdict
    )


def breakdown_blocks(groups: Sequence[GroupScore], say: Words) -> Iterator[Block]:
    if not groups:
        return
    if (count := groups[-1].game_count) < FEWEST_FOR_DETAILS:
        yield Paragraph(say(_TOO_FEW, count=count))
        return
    columns = [
        TableColumn(say("Games"), [say(_GROUPS[each.name][0]) for each in groups], "l"),
        TableColumn(say("Points"), [f"{say.number(e.points)}/{e.game_count}" for e in groups]),
        TableColumn(say("Expected"), [say.number(e.expected, ".1f") for e in groups], minor=True),
        TableColumn(say("Difference"), [say.number(group.difference, "+z.1f") for group in groups]),
    ]
    caption, verdicts = say("Where the points go"), [say(_VERDICTS[e.verdict]) for e in groups]
    if len(set(verdicts)) == 1:
        yield table_of(columns, f"{caption} ({verdicts[0]})")
    else:
        yield table_of([*columns, TableColumn(say("Note"), verdicts, "l")], caption)
