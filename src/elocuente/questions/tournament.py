"""How many points did I gain or lose in a tournament?"""

from dataclasses import replace

from elocuente.core.reasons import N_
from elocuente.formats.typed.values import Number
from elocuente.inputs.gather import RecordSources, gather
from elocuente.inputs.gathered import Scope, check_results_given, own_status, system_for
from elocuente.inputs.rules import Day, choose_method, given
from elocuente.inputs.selection import Columns, Only, Selection
from elocuente.inputs.typed_games import TypedGames
from elocuente.questions import options
from elocuente.questions.question import Question
from elocuente.questions.shared.event_result import TournamentResult, blocks, charts
from elocuente.questions.shared.events import tournament_result, with_date_notes
from elocuente.questions.shared.sections import rate_section, section_result, with_own_facts
from elocuente.render.document import Block
from elocuente.render.language import Words
from elocuente.render.wording import word_note
from elocuente.systems.system import FieldSystem, SystemOptions


def tournament(
    rating: Number | None = None,
    games: TypedGames | None = None,
    *,
    source: RecordSources | None = None,
    player: str | None = None,
    event: str | None = None,
    k: Number | None = None,
    method: str | None = None,
    born: Number | None = None,
    games_played: Number | None = None,
    peak: Number | None = None,
    floor: Number | None = None,
    dual: bool = False,
    system_approved: bool = False,
    date: Day | None = None,
    rate: str | None = None,
    columns: Columns | None = None,
    sheet: str | None = None,
    only: Only | None = None,
    encoding: str | None = None,
    date_order: str | None = None,
    ratings: str | None = None,
) -> TournamentResult:
    """Rate each game from the starting rating, and return the total and the performance.

    What is given here wins over what `source` shows. A rating may be a FIDE id ("id:2016192") or
    a name in the player index. `method` is by default the file's own, and otherwise FIDE's.
    """
    named_system = None if method is None else choose_method(method)
    selection = Selection(
        player,
        event,
        date,
        rate,
        columns,
        sheet,
        only,
        encoding,
        date_order,
        ratings,
        system_approved,
    ).under(named_system)
    gathered = gather(games, source, selection, Scope.BY_EVENT, rating=rating)
    check_results_given(gathered.card.games)
    system = system_for(named_system, gathered).with_options(SystemOptions(dual=bool(dual)))
    facts = own_status(gathered, system, k, born, games_played, peak, floor)
    unused = system.unused(given(k=k, floor=floor, dual=dual))
    gathered = replace(gathered, notes=(*gathered.notes, *unused))
    field, place = gathered.field, gathered.place
    # The system's own crosstable has everyone's games, and so leaves nothing to estimate.
    is_whole = gathered.own_system and not gathered.card.events[1:]
    if isinstance(system, FieldSystem) and is_whole and field and place is not None:
        field = with_own_facts(field, place, *facts)
        section = rate_section(gathered, field, system, is_dated=date is not None)
        if rated := section.players[place]:
            return section_result(gathered, section, rated, system)
    return tournament_result(with_date_notes(gathered, system), *facts, system)


def blocks_and_checks(result: TournamentResult, say: Words) -> tuple[list[Block], list[str]]:
    """Return the answer's blocks and, separately, how its figures compare with a pasted page's."""
    rest = replace(result, notes=tuple(each for each in result.notes if each not in result._checks))
    checks = [word_note(each, say) for each in result._checks]
    return QUESTION.blocks(rest, say, illustrated=True), checks


QUESTION: Question[TournamentResult] = Question(
    tournament,
    N_(
        "The rating change and performance in a tournament. "
        "A game is OPPONENT:RESULT; + and - are forfeits."
    ),
    blocks,
    charts=charts,
    notes=lambda result: [*result.notes, *result.performance.notes],
    form=N_("[RATING] [GAME…]"),
    examples=[
        N_("elo tournament 1900 1850:1 1920:0.5 unrated:1 2010:loss bye --k 20"),
        N_("elo tournament --from page.txt"),
    ],
    arguments=options.RATING_AND_GAMES,
    options=[
        *options.OWN_K,
        options.METHOD,
        options.FLOOR,
        options.DUAL,
        *options.FROM_FILE,
        options.SYSTEM_APPROVED,
        options.DATE,
        options.RATE,
    ],
)
