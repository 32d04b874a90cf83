"""The values that a Cut or a Median leaves out (C.07, articles 14 and 16.5)."""

from collections.abc import Sequence

from elocuente.core.standings import TieBreak


def cut_rounds(
    tie_break: TieBreak,
    scores: Sequence[int | None],
    terms: Sequence[int | None],
    voluntary: Sequence[int] = (),
) -> frozenset[int]:
    """`scores` are the opponents', and `terms` what each round adds to the sum."""
    if not tie_break.low:
        return frozenset()
    left = sorted(
        (score, term, at)
        for at, (score, term) in enumerate(zip(scores, terms, strict=True))
        if score is not None and term is not None
    )
    cut = []
    for _ in range(min(tie_break.low, len(left))):
        least = left[0]
        # 16.5: a voluntarily unplayed round goes in its place, unless that would cut less.
        own = min((e for e in left if e[2] in voluntary), key=lambda e: e[1], default=least)
        cut.append(own if own[1] >= least[1] else least)
        left.remove(cut[-1])
    cut += left[::-1][: tie_break.high]  # 14.3 and 14.4
    return frozenset(at for _, _, at in cut)
