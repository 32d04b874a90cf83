"""The result for one player's tournament, and its layout."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from elocuente.core.games import Game
from elocuente.core.numbers import as_points
from elocuente.core.reasons import N_, Note, plural
from elocuente.questions import parts
from elocuente.questions.answers import MethodAnswer, RatedAmount, RatedNumber, SheetAnswer
from elocuente.questions.parts import TableColumn
from elocuente.questions.shared.performance import PerformanceResult
from elocuente.questions.shared.unrated import FirstRatingResult, first_figures
from elocuente.render.charts import Bar, bar_chart
from elocuente.render.document import Block, Chart, Figure, Headline, Paragraph, Table
from elocuente.render.language import Words
from elocuente.systems.registry import FIELD_METHODS
from elocuente.systems.system import GameTerm, TextbookTotal


@dataclass(frozen=True, slots=True)
class GameRow:
    opponent: float | None
    score: Decimal | None
    expected: RatedAmount
    change: RatedAmount
    counted: bool
    reason: str | None = field(repr=False)  # why it is not counted
    round: int = field(repr=False)
    name: str | None = field(repr=False)
    starred: bool = field(repr=False)


@dataclass(frozen=True, slots=True)
class RatedList:
    """One of FIDE's monthly lists, which rates some of the games."""

    month: str
    rating: int  # on the list before
    change: RatedAmount  # over all the list's events
    rounded_rating: int
    k: int | None  # before the 700 rule
    other_events: int  # how many other events the list rates
    guessed: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentResult(MethodAnswer, SheetAnswer):
    """One player's games in a tournament, with the rating change and the performance.

    For an unrated player the rating, K and change are None, and `first` is set.
    """

    name: str | None = field(repr=False)
    player: str | None = field(repr=False)
    rating: RatedNumber = None
    k: float | None = None
    games: tuple[GameRow, ...] = field(repr=False)
    change: RatedAmount = None
    new_rating: RatedAmount = None
    rounded_rating: RatedNumber = None
    bonus: float | None = field(default=None, repr=False)  # within the change
    estimate: bool = field(default=False, repr=False)
    performance: PerformanceResult = field(repr=False)
    logistic: TextbookTotal | None = field(default=None, repr=False)
    first: FirstRatingResult | None = field(default=None, repr=False)
    k_source: str | None = field(default=None, repr=False)
    lists: tuple[RatedList, ...] = field(
        default=(), repr=False
    )  # empty unless FIDE's lists were followed
    _checks: tuple[Note, ...] = field(default=(), repr=False)  # against a page's printed figures

    _main_table = "games"


def game_rows(games: Sequence[Game], terms: Iterable[GameTerm]) -> tuple[GameRow, ...]:
    return tuple(
        GameRow(
            opponent=game.textbook_opponent,
            score=None if game.score is None else as_points(game.score),
            expected=term.expected,
            change=term.change,
            counted=term.reason is None,
            reason=term.reason,
            round=game.round or number,
            name=game.name,
            starred=game.starred,
        )
        for number, (game, term) in enumerate(zip(games, terms, strict=True), start=1)
    )


_WITH_OTHERS = plural(
    "With {count} other tournament, the list of {month:date} comes to {change:+}: "
    "from {old} to {new}.",
    "With {count} other tournaments, the list of {month:date} comes to {change:+}: "
    "from {old} to {new}.",
)
_ALONE = N_("The list of {month:date} comes to {change:+}: from {old} to {new}.")
_REASONS = {
    "not_rated": N_("not counted: not a rated game"),
    "forfeit": N_("not counted: forfeit"),
    "bye": N_("not counted: bye"),
    "pairing_bye": N_("not counted: bye"),
    "open": N_("not counted: not yet played"),
    "unrated_opponent": N_("not counted: unrated opponent"),
    "gap_of_600": N_("not counted: gap of 600 or more"),
}


def blocks(result: TournamentResult, say: Words) -> Iterator[Block]:
    yield from parts.heading(result.player, result.name)
    yield headline(result, say)
    yield games_table(result, say)
    yield Paragraph(basis_line(result, say))
    yield from list_lines(result.lists, say)


def list_lines(lists: Sequence[RatedList], say: Words) -> Iterator[Paragraph]:
    for each in lists:
        figures = {"change": each.change, "old": each.rating, "new": each.rounded_rating}
        template = _WITH_OTHERS if each.other_events else _ALONE
        yield Paragraph(say(template, count=each.other_events, month=each.month, **figures))
    if any(each.guessed for each in lists):
        yield Paragraph(say("Each list is a guess from the dates, unless you gave it."))


def headline(result: TournamentResult, say: Words) -> Headline:
    performance = Figure(say("Performance"), say.number(shown_performance(result)))
    if result.first is not None:
        return Headline([*first_figures(result.first, say), performance])
    if result.change is None and result.rounded_rating:
        first = Figure(say("First rating"), str(result.rounded_rating))
        return parts.marked([first, performance], say, estimate=result.estimate)
    if result.change is None:
        return Headline([performance])
    total = (result.change, result.new_rating, result.rounded_rating)
    bonus = [Figure(say("Bonus"), say.number(result.bonus, ".2f"))] if result.bonus else []
    figures = [*parts.change_figures(total, result.logistic, say), *bonus, performance]
    return parts.marked(figures, say, estimate=result.estimate)


def shown_performance(result: TournamentResult) -> int | None:
    if result.method in FIELD_METHODS and not result.edition:
        return result.performance.linear
    return result.performance.fide if result.edition else result.performance.logistic


def charts(result: TournamentResult, say: Words) -> Iterator[Chart]:
    yield from change_chart(result.games, say)


def change_chart(games: Sequence[GameRow], say: Words) -> Iterator[Chart]:
    bars = [
        Bar(str(row.round), float(row.change), say.number(float(row.change), "+.1f"))
        for row in games
        if row.change is not None
    ]
    if bars:
        yield bar_chart(say("Gain or loss in each round"), bars)


def basis_line(result: TournamentResult, say: Words) -> str:
    rules = parts.rules_line(result, say)
    if result.rating is None:
        return rules
    template = N_("Rating {rating}, K {k}") if result.k else N_("Rating {rating}")
    return say(template, rating=result.rating, k=result.k) + f" · {rules}"


def games_table(result: TournamentResult, say: Words, caption: str = "") -> Table:
    games = result.games
    counted = [row for row in games if row.counted]
    opponents = [say.number(row.opponent) + ("*" if row.starred else "") for row in games]
    points = say.number(float(sum(row.score or 0 for row in counted)))
    total_label = say("Total") if len(counted) == len(games) else say("Rated games")
    columns = [
        TableColumn(say("Rd"), [str(row.round) for row in games]),
        TableColumn(say("Name"), [row.name or "" for row in games], "l"),
        TableColumn(say("Opponent"), opponents, total=total_label),
        TableColumn(say("Result"), [say.score(row.score) for row in games], total=points),
    ]
    if any(row.expected is not None for row in games) or (result.k and result.change is not None):
        expected = [parts.expected_text(row.expected, say) for row in games]
        in_all = sum(float(row.expected or 0) for row in counted)
        total = say.number(in_all, ".2f" if result.edition else ".3f")
        columns.append(TableColumn(say("Expected"), expected, total=total))
        changes = [say.number(row.change, "+") for row in games]
        # A bonus or a floor belongs to no game, so the column's total leaves it out.
        summed = result.change if result.bonus is None else sum(e.change or 0 for e in games)
        columns.append(TableColumn(say("Change"), changes, total=say.number(summed, "+")))
    why_not = [say(_REASONS[row.reason]) if row.reason else "" for row in games]
    return parts.table_of([*columns, TableColumn(say("Note"), why_not, "l")], caption)
