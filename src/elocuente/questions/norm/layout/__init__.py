"""The layout of one player's norms, or of a tournament's."""

from collections.abc import Iterator

from elocuente.questions.norm.layout.checklist import checklist_table, norm_figure, opponents_table
from elocuente.questions.norm.layout.everyone import everyones_norms
from elocuente.questions.norm.result import NormResult, TitleNorm
from elocuente.questions.parts import heading
from elocuente.render.document import Block, Headline
from elocuente.render.language import Words


def blocks(result: NormResult, say: Words) -> Iterator[Block]:
    yield from heading(result.player, result.name)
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
