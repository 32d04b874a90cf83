"""The layout of a tournament."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from elocuente.core.reasons import N_
from elocuente.questions.first_rating.layout import first_figures
from elocuente.questions.performance.layout import methods_table
from elocuente.questions.tournament.result import GameRow, TournamentResult
from elocuente.render.charts import Bar, bar_chart
from elocuente.render.document import Block, Chart, Figure, Headline, Paragraph, Table
from elocuente.render.language import Words
from elocuente.render.parts import change_figures, expected_text, heading, reasons, rules_line

_REASONS = {
    "not_rated": N_("not counted: marked as not rated"),
    "forfeit": N_("not counted: forfeit"),
    "bye": N_("not counted: bye"),
    "pairing_bye": N_("not counted: bye"),
    "open": N_("not counted: not yet played"),
    "unrated_opponent": N_("not counted: unrated opponent"),
    "gap_of_600": N_("not counted: gap of 600 or more"),
}


def blocks(result: TournamentResult, say: Words) -> Iterator[Block]:
    yield from heading(result.player, result.name)
    if result.first is not None:
        figures = first_figures(result.first, say)
    else:
        total = (result.change, result.new_rating, result.rounded_rating)
        figures = change_figures(*total, result.logistic, say)
    yield Headline([*figures, Figure(say("Performance"), say.number(result.performance.fide))])
    yield games_table(result, say)
    yield Paragraph(basis(result, say))
    if result.performance.game_count:
        yield methods_table(result.performance, say)
    yield from reasons(result.steps, [*result.notes, *result.performance._warnings], say)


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


def basis(result: TournamentResult, say: Words) -> str:
    rules = rules_line(result.date, result.rate, result.edition, say, result.method)
    if result.rating is None:
        return rules
    return say("Rating {rating}, K {k}", rating=result.rating, k=result.k) + f" · {rules}"


def games_table(result: TournamentResult, say: Words, caption: str = "") -> Table:
    """Columns with nothing in them, such as the names of typed opponents, are left out."""
    games = result.games
    counted = [row for row in games if row.counted]
    rated = result.rating is not None
    expected = sum(float(row.expected or 0) for row in counted)
    # A title, the cells, the total and the alignment.
    columns = [
        (say("Rd"), [str(row.round) for row in games], "", "r"),
        (say("Name"), [row.name or "" for row in games], "", "l"),
        (say("Opponent"), [_opponent(row, say) for row in games], say("Total"), "r"),
        (
            say("Result"),
            [say.number(row.score) for row in games],
            say.number(float(sum(row.score or Decimal(0) for row in counted))),
            "r",
        ),
        (
            say("Expected"),
            [expected_text(row.expected, say) if rated else "" for row in games],
            say.number(expected, ".2f" if result.edition else ".3f"),
            "r",
        ),
        (
            say("Change"),
            [say.number(row.change, "+") if rated else "" for row in games],
            say.number(result.change, "+"),
            "r",
        ),
        (say("Note"), [say(_REASONS[row.reason]) if row.reason else "" for row in games], "", "l"),
    ]
    titles, cells, footer, align = zip(*(each for each in columns if any(each[1])), strict=True)
    return Table(titles, list(zip(*cells, strict=True)), "".join(align), caption, footer)


def _opponent(row: GameRow, say: Words) -> str:
    return say.number(row.opponent) + ("*" if row.starred else "")
