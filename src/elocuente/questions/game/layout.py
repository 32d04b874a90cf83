"""The layout of one game."""

from collections.abc import Iterator

from elocuente.questions.game.answer import GameResult, Outcome, Outcomes, Side
from elocuente.render.document import Block, Chart, Figure, Headline, Paragraph, Table
from elocuente.render.language import Words
from elocuente.render.parts import change_figures, expected_text, reasons, rules_line, tone
from elocuente.systems.fide.tables import rating_difference
from elocuente.systems.logistic import formula as logistic

_CURVE_REACH = 800


def blocks(result: GameResult, say: Words) -> Iterator[Block]:
    expected = Figure(say("Expected score"), expected_text(result.expected, say))
    if result.outcomes is None:
        total = (result.change, result.new_rating, result.rounded_rating)
        yield Headline([*change_figures(*total, result.logistic, say), expected])
        yield _players(result, say)
    else:
        figures = [
            Figure(
                name, say.number(each.change, "+"), f"({each.rounded_rating})", tone(each.change)
            )
            for name, each in _named(result.outcomes, say)
        ]
        yield Headline([*figures, expected])
        yield _outcomes(result, result.outcomes, say)
    yield Paragraph(rules_line(result.date, result.rate, result.edition, say, result.method))
    yield from reasons(result.steps, result.notes, say)


def charts(result: GameResult, say: Words) -> Iterator[Chart]:
    from elocuente.render.charts import line_chart  # not needed at the terminal, so not at start-up

    if result.expected is None:
        return
    gap = max(-_CURVE_REACH, min(result.rating - result.opponent.rating, _CURVE_REACH))
    if result.edition:
        curve = [(rating_difference(percent), percent / 100) for percent in range(101)]
    else:
        gaps = range(-_CURVE_REACH, _CURVE_REACH + 1, 20)
        curve = [(each, logistic.expected_score(each, 0)) for each in gaps]
    yield line_chart(
        say("Expected score by rating difference, with this game marked"),
        curve,
        [(each, say.number(each, "+")) for each in range(-_CURVE_REACH, _CURVE_REACH + 1, 400)],
        [(each, say.number(each)) for each in (0.0, 0.25, 0.5, 0.75, 1.0)],
        [((gap, float(result.expected)), expected_text(result.expected, say))],
    )


def _named(outcomes: Outcomes, say: Words) -> list[tuple[str, Outcome]]:
    return [(say("Win"), outcomes.win), (say("Draw"), outcomes.draw), (say("Loss"), outcomes.loss)]


def _change(side: Side, say: Words) -> list[str]:
    return [say.number(side.change, "+"), say.number(side.rounded_rating)]


def _players(result: GameResult, say: Words) -> Table:
    rows = [
        [
            name,
            say.number(s.rating),
            say.number(s.k),
            expected_text(s.expected, say),
            *_change(s, say),
        ]
        for name, s in ((say("You"), result), (say("Opponent"), result.opponent))
    ]
    columns = [say("Player"), say("Rating"), "K", say("Expected"), say("Change"), say("New rating")]
    return Table(columns, rows, "lrrrrr")


def _outcomes(result: GameResult, outcomes: Outcomes, say: Words) -> Table:
    columns = [
        say("Result"),
        say("You (K {k})", k=result.k),
        say("New rating"),
        say("Opponent (K {k})", k=result.opponent.k),
        say("New rating"),
    ]
    rows = [
        [name, *_change(each, say), *_change(each.opponent, say)]
        for name, each in _named(outcomes, say)
    ]
    if result.edition:
        columns.append(say("Textbook"))
        for row, (_, each) in zip(rows, _named(outcomes, say), strict=True):
            row.append(say.number(each.logistic.change if each.logistic else None, "+"))
    return Table(columns, rows, "l" + "r" * (len(columns) - 1))
