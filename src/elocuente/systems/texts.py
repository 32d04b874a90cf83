from decimal import Decimal

from elocuente.core.numbers import Amount
from elocuente.core.reasons import Keyword, note, warning


@note("K × (score - expected) = {k} × ({points} - {expected}) = {change:+}.")
def change(k: float, points: Decimal, expected: Amount, change: Amount) -> None: ...
@note("The change is {k} × (score - {expected}), where a win scores 1, a draw ½ and a loss 0.")
def change_formula(k: float, expected: Amount) -> None: ...
@warning("The system {system} makes no use of {names}.")
def options_unused(system: str, names: tuple[Keyword, ...]) -> None: ...
@note("K is {k}.")
def ladder_one_k(k: float) -> None: ...
@note("""A chance is an estimate from the ratings and colours alone. It knows nothing of form or
    age.""")
def chance_is_estimate() -> None: ...
