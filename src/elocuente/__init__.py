"""Elocuente: chess ratings as FIDE calculates them, with the working.

What `__all__` names is public, and every submodule is internal. Names are imported on first use,
so that the command starts fast.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from elocuente.core.errors import InputError
    from elocuente.library.answers import explain
    from elocuente.questions.find_players.answer import find_players
    from elocuente.questions.first_rating.answer import first_rating
    from elocuente.questions.game.answer import game
    from elocuente.questions.glicko.answer import glicko
    from elocuente.questions.import_players.answer import import_players
    from elocuente.questions.k_factor.answer import k_factor
    from elocuente.questions.ladder.answer import ladder
    from elocuente.questions.need.answer import need
    from elocuente.questions.norm.answer import norm
    from elocuente.questions.performance.answer import performance
    from elocuente.questions.period.answer import period
    from elocuente.questions.report.answer import report
    from elocuente.questions.tournament.answer import tournament
    from elocuente.questions.update_players.answer import update_players

__all__ = [
    "InputError",
    "explain",
    "find_players",
    "first_rating",
    "game",
    "glicko",
    "import_players",
    "k_factor",
    "ladder",
    "need",
    "norm",
    "performance",
    "period",
    "report",
    "tournament",
    "update_players",
]

# Any other public name is in the module of `answers` that is called after it.
_HOMES = {"InputError": "core.errors", "explain": "library.answers"}


def _load(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    value = getattr(
        import_module(f"{__name__}.{_HOMES.get(name, f'questions.{name}.answer')}"), name
    )
    if not isinstance(value, type):
        value = import_module(f"{__name__}.library.answers").in_words(value)
    globals()[name] = value
    return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


if not TYPE_CHECKING:  # hidden, so that a type checker still catches a misspelt name
    __getattr__ = _load
