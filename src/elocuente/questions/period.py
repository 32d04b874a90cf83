"""How many points do I gain or lose over a rating period?"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from elocuente.core.reasons import N_, error
from elocuente.formats.files.sources import Sources
from elocuente.formats.typed.values import Number
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Scope, starting_rating
from elocuente.inputs.rules import Day, choose_method, own_facts
from elocuente.inputs.selection import Selection
from elocuente.inputs.typed_games import TypedGames
from elocuente.questions import options
from elocuente.questions.answers import MethodAnswer, RatedAmount, RatedNumber
from elocuente.questions.parts import change_figures, heading
from elocuente.questions.question import Question
from elocuente.questions.shared.event_layout import (
    basis,
    change_chart,
    games_table,
    own_performance,
)
from elocuente.questions.shared.event_result import TournamentResult
from elocuente.questions.shared.events import rate_events, with_date_notes
from elocuente.render.document import Block, Chart, Figure, Headline, Paragraph, Table
from elocuente.render.language import Words
from elocuente.systems.system import Textbook


@error("""An unrated player has no rating change. Use the first rating ({>first_rating}) with the
    same games.""")
def period_of_unrated() -> None: ...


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
    selection = Selection(player, event, date, rate, columns, date_order, ratings)
    selection = selection._replace(any_scale=system.any_scale)
    gathered = gather(games, source, selection, Scope.BY_EVENT, rating=rating)
    gathered.check_results_given()
    base = starting_rating(gathered, any_scale=system.any_scale)
    if base is None:
        raise period_of_unrated().at("rating")
    facts = own_facts(k, born, games_played, peak, rating=base, any_scale=system.any_scale)
    gathered = with_date_notes(gathered, system)
    rated, tournaments = rate_events(gathered, *gathered.player(*facts), system)
    return PeriodResult(
        player=gathered.card.name,
        rating=base,
        k=rated.k,
        game_count=sum(term.reason is None for term in rated.terms),
        tournaments=tournaments,
        **rated.total._asdict(),
        logistic=rated.textbook,
        method=system.name,
        k_source=rated.k_source,
        **rated.basis._asdict(),
        steps=tuple(rated.steps),
        notes=tuple(rated.notes),
    )


def blocks(result: PeriodResult, say: Words) -> Iterator[Block]:
    yield from heading(result.player, None)
    total, k = (result.change, result.new_rating, result.rounded_rating), say.number(result.k)
    yield Headline([*change_figures(total, result.logistic, say), Figure("K", k)])
    rows = []
    for number, each in enumerate(result.tournaments, start=1):
        name = each.name or say("Tournament {number}", number=number)
        games = str(sum(row.counted for row in each.games))
        rows.append([name, games, say.number(own_performance(each)), say.number(each.change, "+")])
    columns = [say("Tournament"), say("Games"), say("Performance"), say("Change")]
    footer = [say("Total"), str(result.game_count), "", say.number(result.change, "+")]
    yield Table(columns, rows, "lrrr", footer=footer)
    for (name, *_), each in zip(rows, result.tournaments, strict=True):
        yield games_table(each, say, name)
        yield Paragraph(basis(each, say))


def charts(result: PeriodResult, say: Words) -> Iterator[Chart]:
    yield from change_chart([row for each in result.tournaments for row in each.games], say)


QUESTION = Question(
    period,
    N_("Several tournaments in one rating period. They are added up, and rounded once."),
    blocks,
    charts=charts,
    form=N_("[RATING] FILE… or RATING GAME… / GAME…"),
    examples=[
        "elo period 1900 1850:1 1920:= / 2010:0 1780:1 --k 20",
        N_("elo period open.txt league.csv"),
    ],
    arguments=options.RATING_AND_GAMES,
    options=[*options.OWN_K, options.METHOD, *options.FROM_FILE, options.DATE, options.RATE],
)
