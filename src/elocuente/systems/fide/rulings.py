"""The special rules that can touch a figure. Code asks for these; notes are for people."""

from collections.abc import Sequence
from enum import Enum, auto

from elocuente.core.reasons import Note


class Ruling(Enum):
    GAP_CAPPED = auto()
    GAP_CAPPED_ONCE = auto()
    GAP_UNCAPPED = auto()
    GAP_OF_600 = auto()
    K_LOWERED = auto()
    BELOW_FLOOR = auto()
    DROPS_BELOW_FLOOR = auto()
    FIRST_ZERO = auto()
    FIRST_CAPPED = auto()
    FIRST_UNDER_FLOOR = auto()


Rulings = Sequence[tuple[Ruling, Note]]


def notes_of(rulings: Rulings) -> list[Note]:
    return [remark for _, remark in rulings]
