"""How many points do I gain or lose over a rating period?"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from elocuente.core.reasons import N_, error
from elocuente.formats.typed.values import Number
from elocuente.inputs.gather import RecordSources, gather
from elocuente.inputs.gathered import Scope, check_results_given, own_status
from elocuente.inputs.rules import Day, choose_method
from elocuente.inputs.selection import Columns, Only, Selection
from elocuente.inputs.typed_games import TypedGames
from elocuente.questions import options
from elocuente.questions.answers import MethodAnswer, RatedAmount, RatedNumber, SheetAnswer
from elocuente.questions.parts import change_figures, heading
from elocuente.questions.question import Question
from elocuente.questions.shared.event_result import (
    RatedList,
    TournamentResult,
    basis_line,
    change_chart,
    games_table,
    list_lines,
    shown_performance,
)
from elocuente.questions.shared.events import rate_events, with_date_notes
from elocuente.render.document import Block, Chart, Figure, Headline, Paragraph, Table
from elocuente.render.language import Words
from elocuente.systems.system import TextbookTotal


@error("""An unrated player has no rating change. Use the first rating ({>first_rating}) with the
    same games.""")
def period_of_unrated() -> None: ...


@dataclass(frozen=True, slots=True)
class PeriodResult(MethodAnswer, SheetAnswer):
    """A rating period's total change, with each tournament's own figures."""

    player: str | None = field(repr=False)
    rating: RatedNumber
    k: float  # the latest event's, after the 700 rule
    game_count: int
    tournaments: tuple[TournamentResult, ...] = field(repr=False)
    change: RatedAmount
    new_rating: RatedAmount
    rounded_rating: int
    logistic: TextbookTotal | None = field(repr=False)
    k_source: str = field(repr=False)
    lists: tuple[RatedList, ...] = field(repr=False)  # empty unless FIDE's lists were followed

    _main_table = "tournaments"


def period(
    rating: Number | None = None,
    games: TypedGames | None = None,
    *,
    source: RecordSources | None = None,
    player: str | None = None,
    event: str | None = None,
    k: Number | None = None,
    method: str = "fide",
    born: Number | None = None,
    games_played: Number | None = None,
    peak: Number | None = None,
    date: Day | None = None,
    rate: str | None = None,
    columns: Columns | None = None,
    sheet: str | None = None,
    only: Only | None = None,
    encoding: str | None = None,
    date_order: str | None = None,
    ratings: str | None = None,
) -> PeriodResult:
    """Rate several tournaments as one period, with one rounding. In `games`, "/" separates them.

    The total is added to `rating`. An event that shows its own rating is calculated from that.
    Events on several of FIDE's lists are followed from one to the next, as in `season`.
    """
    system = choose_method(method)
    selection = Selection(
        player, event, date, rate, columns, sheet, only, encoding, date_order, ratings
    )
    selection = selection._replace(any_scale=system.any_scale)
    gathered = gather(games, source, selection, Scope.BY_EVENT, rating=rating)
    gathered = replace(gathered, is_one_period=True)
    check_results_given(gathered.card.games)
    person, status = own_status(gathered, system, k, born, games_played, peak)
    if status.unrated and not gathered.is_on_lists(system):
        raise period_of_unrated().at("rating")
    rated, tournaments, lists = rate_events(
        with_date_notes(gathered, system), person, status, system
    )
    if (base := lists[0].rating if lists else status.rating) is None:
        raise period_of_unrated().at("rating")
    return PeriodResult(
        player=gathered.card.name,
        rating=base,
        k=rated.k,
        game_count=sum(term.reason is None for term in rated.terms),
        tournaments=tournaments,
        lists=lists,
        **rated.total._asdict(),
        logistic=rated.textbook,
        method=system.name,
        k_source=rated.k_source,
        **rated.basis._asdict(),
        steps=tuple(rated.steps),
        notes=tuple(rated.notes),
    )


def blocks(result: PeriodResult, say: Words, label: str = "") -> Iterator[Block]:
    yield from heading(result.player, None)
    total, k = (result.change, result.new_rating, result.rounded_rating), say.number(result.k)
    change, *others = change_figures(total, result.logistic, say)
    yield Headline([change._replace(label=label or change.label), *others, Figure("K", k)])
    rows = []
    for number, tournament in enumerate(result.tournaments, start=1):
        name = tournament.name or say("Tournament {number}", number=number)
        games = str(sum(row.counted for row in tournament.games))
        rows.append(
            [
                name,
                games,
                say.number(shown_performance(tournament)),
                say.number(tournament.change, "+"),
            ]
        )
    columns = [say("Tournament"), say("Games"), say("Performance"), say("Change")]
    footer = [say("Total"), str(result.game_count), "", say.number(result.change, "+")]
    yield Table(columns, rows, "lrrr", footer=footer)
    yield from list_lines(result.lists, say)
    for (name, *_), tournament in zip(rows, result.tournaments, strict=True):
        yield games_table(tournament, say, name)
        yield Paragraph(basis_line(tournament, say))


def with_labelled_total(result: PeriodResult, say: Words) -> Iterator[Block]:
    """Lay the result out with its total labelled, so that nobody takes it for one tournament's."""
    return blocks(result, say, say("All {count} together", count=len(result.tournaments)))


def charts(result: PeriodResult, say: Words) -> Iterator[Chart]:
    yield from change_chart([row for each in result.tournaments for row in each.games], say)


QUESTION = Question(
    period,
    N_("Several tournaments in one rating period. They are added up, and rounded once."),
    blocks,
    views={"page": with_labelled_total},
    charts=charts,
    form=N_("[RATING] FILE… or RATING GAME… / GAME…"),
    examples=[
        "elo period 1900 1850:1 1920:= / 2010:0 1780:1 --k 20",
        N_("elo period open.txt league.csv"),
    ],
    arguments=options.RATING_AND_GAMES,
    options=[*options.OWN_K, options.METHOD, *options.FROM_FILE, options.DATE, options.RATE],
)
