"""The function `period`, and its result."""

from dataclasses import dataclass, field

from elocuente.formats.files.sources import Sources
from elocuente.formats.typed.values import Number
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Scope, starting_rating
from elocuente.inputs.k_choice import KFacts
from elocuente.inputs.rules import Day, choose_method
from elocuente.inputs.selection import Selection
from elocuente.inputs.typed_games import TypedGames
from elocuente.questions.answers import MethodAnswer, RatedAmount, RatedNumber
from elocuente.questions.period import texts
from elocuente.questions.tournament.answer import rate_events, with_date_notes
from elocuente.questions.tournament.result import TournamentResult
from elocuente.systems.system import Textbook


@dataclass(frozen=True, slots=True)
class PeriodResult(MethodAnswer):
    player: str | None = field(repr=False)
    rating: RatedNumber
    k: float  # the latest event's, after the 700 rule
    game_count: int
    tournaments: tuple[TournamentResult, ...] = field(repr=False)
    change: RatedAmount
    new_rating: RatedAmount
    rounded_rating: int
    logistic: Textbook | None = field(repr=False)
    k_source: str = field(repr=False)

    _main_table = "tournaments"


def period(
    rating: Number | None = None,
    games: TypedGames | None = None,
    *,
    source: Sources | None = None,
    player: str | None = None,
    event: str | None = None,
    k: Number | None = None,
    method: str = "fide",
    born: Number | None = None,
    games_played: Number | None = None,
    peak: Number | None = None,
    date: Day | None = None,
    rate: str | None = None,
    columns: str | None = None,
    date_order: str | None = None,
    ratings: str | None = None,
) -> PeriodResult:
    """Several tournaments with one rounding. In `games`, "/" separates them.

    The total is added to `rating`. An event that shows its own rating is calculated from that.
    """
    system = choose_method(method)
    selection = Selection(player, event, date, rate, columns, date_order, ratings, system.any_scale)
    gathered = gather(games, source, selection, Scope.BY_EVENT, rating=rating)
    gathered.check_results_given()
    base = starting_rating(gathered, any_scale=system.any_scale)
    if base is None:
        raise texts.period_of_unrated().at("rating")
    facts = KFacts(k, born, games_played, peak)
    rated, tournaments, chosen = rate_events(with_date_notes(gathered, system), base, facts, system)
    return PeriodResult(
        player=gathered.card.name,
        rating=base,
        k=rated.k,
        game_count=sum(term.reason is None for term in rated.terms),
        tournaments=tournaments,
        **rated.total._asdict(),
        logistic=rated.textbook,
        method=system.name,
        k_source=chosen.source,
        **rated.basis._asdict(),
        steps=tuple(rated.steps),
        notes=tuple(rated.notes),
    )
