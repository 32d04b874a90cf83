"""The `pair` question: who plays whom on a club night."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain

from elocuente.core import fields
from elocuente.core.matches import Match
from elocuente.core.reasons import N_, Names, Note, error, note, plural
from elocuente.core.text import quoted
from elocuente.formats.files.sources import Sources
from elocuente.formats.sheets.cells import Rows
from elocuente.formats.typed.values import Number, whole_number
from elocuente.inputs.rules import Day
from elocuente.inputs.selection import Columns, Only
from elocuente.ladders import pairing
from elocuente.ladders.predictions import Fixture, Predictor, require_system_for
from elocuente.questions.answers import Answer, SheetAnswer
from elocuente.questions.ladder import options, tables
from elocuente.questions.ladder.answer import (
    LadderResult,
    RunOptions,
    SettingsInput,
    ladder_inputs,
    ladder_under,
)
from elocuente.questions.ladder.names import NameFinder, Side, everyone_in, unpack_names
from elocuente.questions.ladder.tables import TableStyle
from elocuente.questions.options import ONE_FILE
from elocuente.questions.parts import TableColumn, table_of
from elocuente.questions.question import Option, OptionKind, Question
from elocuente.render.document import Block, Paragraph
from elocuente.render.language import Words
from elocuente.systems.registry import LADDER_SYSTEMS


@error("Sides of {size} need at least {needed} players, and there are {count}. Name more of them.")
def too_few_present(size: int, needed: int, count: int) -> None: ...
@error("Up to {limit} players can be paired at once. Name those who are here.")
def too_many_present(limit: int) -> None: ...
@error('"{value}" is a side. Name each player apart, and give the size of a side{@side_size}.')
def side_among_present(value: str) -> None: ...
@note("""Neighbours in rating are paired. Two who met in either's last two matches count as {points}
    points further apart.""")
def paired_as_neighbours(points: int) -> None: ...
@note("Of all the ways to form the sides, this has the smallest gaps between their means.")
def sides_exact() -> None: ...
@note("""Among more than {limit} players, the sides are dealt out by rating, and two players are
    swapped for as long as that narrows the gaps.""")
def sides_searched(limit: int) -> None: ...
@note("Whoever has played most lately rests.")
def busiest_rest() -> None: ...


@dataclass(frozen=True, slots=True)
class PairResult(Answer, SheetAnswer):
    matches: tuple[Fixture, ...]
    resting: Names
    system: str = field(repr=False)

    _main_table = "matches.sides"


def pair(
    source: Sources | Rows,
    *names: Side,
    side_size: Number = 1,
    new: str | Sequence[str] | None = None,
    settings: SettingsInput | None = None,
    system: str | None = None,
    k: Number | None = None,
    start: Number | None = None,
    period: str | None = None,
    teams: bool = False,
    split_at: str | None = None,
    starting: Day | None = None,
    file_ratings: bool = False,
    numbers: str | None = None,
    columns: Columns | None = None,
    sheet: str | None = None,
    only: Only | None = None,
    encoding: str | None = None,
    date_order: str | None = None,
) -> PairResult:
    """Make even matches among the named players, or else among everyone in the ladder.

    With a `side_size` above 1 it forms the fairest teams. `new` names those who are not in the
    ladder yet. The other arguments are those of `ladder`.
    """
    results, given = ladder_inputs(arguments := dict(locals()))
    size = whole_number(side_size, fields.SIDE_SIZE, 1, pairing.MOST_PRESENT // 2)
    if len(typed := unpack_names(names)) > pairing.MOST_PRESENT:
        raise too_many_present(pairing.MOST_PRESENT).at("names")
    ladder = ladder_under(given, results, RunOptions.among(arguments))
    finder = NameFinder(ladder, new, in_part=True)
    named = finder.sides(typed) or [(name,) for name in everyone_in(ladder)]
    matches, resting, method = make_pairings(ladder, named, size, finder.newcomers)
    return PairResult(
        matches,
        resting,
        ladder.system,
        steps=(*ladder.steps, method, *[busiest_rest()] * bool(resting)),
        notes=(*finder.notes(), *ladder.notes),
    )


def make_pairings(
    ladder: LadderResult,
    named: Sequence[Names],
    size: int,
    newcomers: Sequence[str] = (),
    earlier: Sequence[Match] = (),
) -> tuple[tuple[Fixture, ...], Names, Note]:
    """Return the matches, the players who rest, and a note on the method.

    `earlier` holds the matches already played tonight.
    """
    replay, present = ladder._replay, _present(named, size)
    predictor = Predictor(replay, ladder._engine, [*newcomers, *sorted(present)])
    met, busiest = pairing.recent_play(replay, present)
    resting = tuple(busiest[: len(present) % (2 * size)])
    ratings = {name: predictor.rating(name) for name in present.difference(resting)}
    # Singles avoid a pair that has met, and teams a side that has played.
    groups = (
        group for match in earlier for group in (match.sides if size > 1 else [chain(*match.sides)])
    )
    tonight = Counter(map(frozenset, groups))
    if size == 1:
        pairs = pairing.pair_neighbours(ratings, met, tonight)
        method = paired_as_neighbours(pairing.REMATCH_POINTS)
    else:
        pairs = pairing.fairest_teams(ratings, size, tonight)
        is_exact = len(ratings) <= pairing.MOST_EXACT
        method = sides_exact() if is_exact else sides_searched(pairing.MOST_EXACT)
    require_system_for(pairs[0], replay.system)
    today = datetime.date.today()
    return tuple(Fixture(predictor.sides(each, today)) for each in pairs), resting, method


def _present(named: Sequence[Names], size: int) -> set[str]:
    for side in named:
        if len(side) > 1:
            raise side_among_present(quoted(" / ".join(side))).at("names")
    present = set(chain(*named))
    if len(present) > pairing.MOST_PRESENT:
        raise too_many_present(pairing.MOST_PRESENT).at("names")
    if len(present) < 2 * size:
        raise too_few_present(size, 2 * size, len(present)).at("names")
    return present


def blocks(result: PairResult, say: Words) -> Iterator[Block]:
    style = TableStyle(LADDER_SYSTEMS[result.system], say, has_games=True)
    numbers = [cell for n in range(1, len(result.matches) + 1) for cell in (str(n), "")]
    sides = [side for each in result.matches for side in each.sides]
    yield table_of(
        [TableColumn("#", numbers), *tables.contender_columns(sides, style, is_duel=True)]
    )
    if result.resting:
        yield Paragraph(
            say(
                plural("{names} rests.", "{names} rest."),
                count=len(result.resting),
                names=result.resting,
            )
        )


QUESTION = Question(
    pair,
    N_("Who plays whom on a club night, or the fairest teams."),
    blocks,
    folds_working=True,
    form=N_("FILE [NAME…]"),
    examples=[N_("elo pair club.csv"), N_("elo pair padel.csv Ana Luis Marta Paco --side-size 2")],
    arguments=[ONE_FILE, Option("names", takes=OptionKind.NAMES)],
    options=[
        Option("side_size", "N", N_("The players in each side. By default, 1.")),
        options.NEW,
        *options.OF_ANY_LADDER,
    ],
)
