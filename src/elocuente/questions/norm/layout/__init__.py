"""The layout of one player's norms, or of a tournament's."""

from collections.abc import Iterator, Sequence

from elocuente.core.reasons import N_
from elocuente.questions.norm.layout.checklist import (
    checklist_table,
    norm_detail,
    norm_figure,
    opponents_table,
    shortfall,
)
from elocuente.questions.norm.result import Candidate, NormResult, TitleNorm
from elocuente.questions.parts import heading
from elocuente.render.document import Block, Figure, Headline, Paragraph, PlayerName, Table
from elocuente.render.language import Words
from elocuente.systems.fide.norms.requirements import TITLES
from elocuente.systems.fide.norms.verdict import Status


def blocks(result: NormResult, say: Words) -> Iterator[Block]:
    yield from heading(result.player, result.name)
    yield from checklist(result, say)


def checklist(result: NormResult, say: Words) -> Iterator[Block]:
    if result.players is not None:
        yield from everyones_norms(result, result.players, say)
    elif result.title is not None:
        norms = result.norms
        others = [name for name in norms if name != result.title and _is_open_to(norms[name])]
        shown = [result.title, *others]
        yield Headline([norm_figure(name, norms[name], say) for name in shown])
        yield checklist_table(result.title, norms[result.title], say)
        if norms[result.title].opponents:
            yield opponents_table(norms[result.title], say)


def _is_open_to(made: TitleNorm) -> bool:
    """A man is not told of the women's titles, nor is anyone who may be one and missed them."""
    woman = next((check.met for check in made.checks if check.code == "woman"), True)
    return bool(woman) or made.achieved is not False


_GROUPS = (
    (N_("Norms achieved"), (Status.ACHIEVED,)),
    (N_("Still possible"), (Status.SAFE, Status.POSSIBLE)),
    (N_("Depending on a missing fact"), (Status.UNKNOWN,)),
)


def highest_norms(player: Candidate) -> dict[str, list[str]]:
    """Each norm that stands better than any higher one, with the lower ones made or safe."""
    found: dict[str, list[str]] = {}
    best = len(_GROUPS)
    for title, made in player.norms.items():
        group = next(at for at, (_, statuses) in enumerate(_GROUPS) if made.status in statuses)
        if group < best:
            best, found[title] = group, []
        elif group == best and made.status in (Status.ACHIEVED, Status.SAFE):
            found[next(reversed(found))].append(title)
    return found


def everyones_norms(
    result: NormResult, players: Sequence[Candidate], say: Words
) -> Iterator[Block]:
    columns = [say("Name"), say("Norm"), say("Points"), say("Performance"), say("Note")]
    highest = [(player, highest_norms(player)) for player in players]
    tables, figures = [], []
    for caption, statuses in _GROUPS:
        rows = [
            _row(player, title, norms[title], say)
            for title in TITLES
            for player, norms in highest
            if title in norms and player.norms[title].status in statuses
        ]
        is_main = Status.ACHIEVED in statuses
        if rows or is_main:
            figures.append(Figure(say(caption), str(len(rows)), tone="good" * bool(rows) * is_main))
        if rows:
            tables.append(Table(columns, rows, "llrrl", say(caption)))
    yield Headline(figures)
    yield from tables
    if failed := result._barred_by:
        yield Paragraph(say("This event gives no norms ({cause}).", cause=shortfall(failed, say)))
    elif not tables and result._may_go_on:
        yield Paragraph(
            say("Nobody has made a norm yet. Are there rounds to come? Give the total{@rounds}.")
        )
    elif not tables:
        yield Paragraph(say("Nobody in this file has made a norm, or still can."))


def _row(player: Candidate, title: str, lower: Sequence[str], say: Words) -> list[str]:
    made = player.norms[title]
    points = f"{say.number(made.points)}/{made.game_count}"
    remark = norm_detail(made, say) or (say("safe") if made.status == Status.SAFE else "")
    if lower:
        others = N_("also {titles:title}") if made.achieved else N_("{titles:title} safe")
        remark = "; ".join(filter(None, (remark, say(others, titles=tuple(lower)))))
    name = PlayerName(player.name, f"#{player.number}")
    return [name, say.title(title), points, say.number(made.performance), remark]
