"""The layout of a performance."""

from collections.abc import Iterator

from elocuente.questions.performance.answer import PerformanceResult
from elocuente.render.document import Block, Figure, Headline, Table
from elocuente.render.language import Words


def blocks(result: PerformanceResult, say: Words) -> Iterator[Block]:
    percent = "" if result.percent is None else f"({say.number(float(result.percent))} %)"
    fide = Figure(say("Performance"), say.number(result.fide), "(FIDE)")
    points = Figure(say("Points"), f"{say.number(result.points)}/{result.game_count}", percent)
    yield Headline([fide, Figure(say("Average opponent"), say.number(result.average)), points])
    if result.game_count:
        yield _methods_table(result, say)


def _methods_table(result: PerformanceResult, say: Words) -> Table:
    methods = (
        (say("FIDE's table"), result.fide),
        (say("Rule of 400 (linear)"), result.linear),
        (say("Logistic"), result.logistic),
        (say("Exact (PTP)"), result.exact),
    )
    rows = [[name, say("does not exist") if n is None else str(n)] for name, n in methods]
    return Table([say("Method"), say("Performance")], rows, "lr")
