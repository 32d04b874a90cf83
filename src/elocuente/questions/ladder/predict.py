"""The `predict` question: who is the favourite, and how many points are at stake."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from elocuente.core.matches import check_sides
from elocuente.core.reasons import N_, note, warning
from elocuente.formats.files.sources import Sources
from elocuente.formats.sheets.cells import Rows
from elocuente.formats.typed.values import Number
from elocuente.inputs.rules import Day
from elocuente.inputs.selection import Columns, Only
from elocuente.ladders.predictions import PredictedSide, Predictor, require_system_for
from elocuente.questions.answers import Answer, SheetAnswer
from elocuente.questions.ladder import options, tables
from elocuente.questions.ladder.answer import RunOptions, SettingsInput, ladder_inputs, ladder_under
from elocuente.questions.ladder.names import NameFinder, Side, unpack_names
from elocuente.questions.ladder.tables import TableStyle
from elocuente.questions.options import ONE_FILE
from elocuente.questions.parts import table_of
from elocuente.questions.question import Option, OptionKind, Question
from elocuente.render.document import Block, Figure, Headline
from elocuente.render.language import Words
from elocuente.systems.registry import LADDER_SYSTEMS

_LARGE_FIELD = 8  # sides


@warning("In so large a field, favourites come first more often than these chances say.")
def large_field() -> None: ...
@note("""The chance of coming first is 10^(rating / 400), over the sum of the same for all the
    sides.""")
def chance_of_first() -> None: ...
@note("""This period is still open. The chances go by the standings, but the points at stake go by
    the ratings that it began with.""")
def period_still_open() -> None: ...


@dataclass(frozen=True, slots=True)
class PredictResult(Answer, SheetAnswer):
    sides: tuple[PredictedSide, ...]
    system: str = field(repr=False)

    _main_table = "sides"


def predict(
    source: Sources | Rows,
    *sides: Side,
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
) -> PredictResult:
    """Return each side's chance in a match played today, and what it would gain or lose.

    A side is a name, names joined by "/", or a list of names. `new` names those who are not in the
    ladder yet. The other arguments are those of `ladder`.
    """
    results, given = ladder_inputs(arguments := dict(locals()))
    ladder = ladder_under(given, results, RunOptions.among(arguments))
    finder = NameFinder(ladder, new, in_part=True)
    replay, today = ladder._replay, datetime.date.today()
    check_sides(named := finder.sides(unpack_names(sides)))
    require_system_for(named, replay.system)
    predictor = Predictor(replay, ladder._engine, finder.newcomers)
    notes = [*finder.notes(), *[large_field()] * (len(named) > _LARGE_FIELD), *ladder.notes]
    notes += [period_still_open().as_reading()] * predictor.is_in_open_period(today)
    steps = (*ladder.steps, *[chance_of_first()] * (len(named) > 2))
    return PredictResult(
        predictor.sides(named, today), ladder.system, steps=steps, notes=tuple(notes)
    )


def blocks(result: PredictResult, say: Words) -> Iterator[Block]:
    style = TableStyle(LADDER_SYSTEMS[result.system], say, has_games=True)
    yield Headline([Figure(say("Favourite"), tables.favourite(result.sides, say))])
    yield table_of(tables.contender_columns(result.sides, style, is_duel=len(result.sides) == 2))


QUESTION = Question(
    predict,
    N_("Who is the favourite in a ladder, and the points at stake."),
    blocks,
    folds_working=True,
    form=N_("FILE SIDE SIDE…"),
    examples=[N_("elo predict club.csv Ana Luis"), N_("elo predict padel.csv Ana/Luis Marta/Paco")],
    arguments=[ONE_FILE, Option("sides", N_("SIDE"), takes=OptionKind.NAMES)],
    options=[options.NEW, *options.OF_ANY_LADDER],
)
