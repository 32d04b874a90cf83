"""The layout of one game."""

from collections.abc import Iterator

from elocuente.questions.game.answer import GameResult, Outcome, Outcomes, Side
from elocuente.questions.parts import change_figures, expected_text, rules_line, tone
from elocuente.render.document import Block, Chart, Figure, Headline, Paragraph, Table
from elocuente.render.language import Words
from elocuente.systems.fide.tables import rating_difference
from elocuente.systems.logistic import formula as logistic

_CURVE_REACH = 800


def blocks(result: GameResult, say: Words) -> Iterator[Block]:
    expected = Figure(say("Expected score"), expected_text(result.expected, say))
    if result.outcomes is None:
        total = (result.change, result.new_rating, result.rounded_rating)
        yield Headline([*change_figures(total, result.logistic, say), expected])
        yield _players(result, say)
    else:
        figures = []
        for name, each in _named(result.outcomes, say):
            change, new_rating = _change(each, say)
            figures.append(Figure(name, change, f"({new_rating})", tone(each.change)))
        yield Headline([*figures, expected])
        yield _outcomes(result, result.outcomes, say)
    yield Paragraph(rules_line(result, say))


def charts(result: GameResult, say: Words) -> Iterator[Chart]:
    from elocuente.render.charts import Series, line_chart  # Start-up does not wait for it.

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
        [Series("", curve)],
        [(each, say.number(each, "+")) for each in range(-_CURVE_REACH, _CURVE_REACH + 1, 400)],
        [(each, say.number(each)) for each in (0.0, 0.25, 0.5, 0.75, 1.0)],
        ((gap, float(result.expected)), expected_text(result.expected, say)),
    )


def _named(outcomes: Outcomes, say: Words) -> list[tuple[str, Outcome]]:
    return [(say("Win"), outcomes.win), (say("Draw"), outcomes.draw), (say("Loss"), outcomes.loss)]


def _change(side: Side, say: Words) -> list[str]:
    return [say.number(side.change, "+"), say.number(side.rounded_rating)]


def _opponents_k(result: GameResult, say: Words) -> str:
    is_assumed = result.edition is not None and result.opponent.k_source == "assumed"
    return say.number(result.opponent.k) + "*" * is_assumed


def _players(result: GameResult, say: Words) -> Table:
    rows = []
    you = say("You"), result, say.number(result.k)
    for name, side, k in (you, (say("Opponent"), result.opponent, _opponents_k(result, say))):
        before = say.number(side.rating), k, expected_text(side.expected, say)
        rows.append([name, *before, *_change(side, say)])
    columns = [say("Player"), say("Rating"), "K", say("Expected"), say("Change"), say("New rating")]
    return Table(columns, rows, "lrrrrr")


def _outcomes(result: GameResult, outcomes: Outcomes, say: Words) -> Table:
    you, other = (
        say("You (K {k})", k=result.k),
        say("Opponent (K {k})", k=_opponents_k(result, say)),
    )
    columns = [say("Result"), you, say("New rating"), other, say("New rating")]
    named = _named(outcomes, say)
    differs = any(e.logistic and e.logistic.rounded_rating != e.rounded_rating for _, e in named)
    columns += [say("Textbook")] if differs else []
    rows = []
    for name, each in named:
        textbook = [say.number(each.logistic.change, "+")] if each.logistic and differs else []
        rows.append([name, *_change(each, say), *_change(each.opponent, say), *textbook])
    return Table(columns, rows, "l" + "r" * (len(columns) - 1))
