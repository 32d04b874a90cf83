"""Elocuente: chess ratings as FIDE calculates them, with the working.

What `__all__` names is public, and every submodule is internal. Names are imported on first use,
so that the command starts fast.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from elocuente.questions import COMMANDS as _COMMANDS

__version__ = "0.1.0"

if TYPE_CHECKING:
    from elocuente.core.reasons import InputError as InputError
    from elocuente.library import explain as explain
    from elocuente.questions.check.answer import check as check
    from elocuente.questions.find_players.answer import find_players as find_players
    from elocuente.questions.first_rating.answer import first_rating as first_rating
    from elocuente.questions.game.answer import game as game
    from elocuente.questions.glicko.answer import glicko as glicko
    from elocuente.questions.import_players.answer import import_players as import_players
    from elocuente.questions.k_factor.answer import k_factor as k_factor
    from elocuente.questions.ladder.answer import ladder as ladder
    from elocuente.questions.need.answer import need as need
    from elocuente.questions.norm.answer import norm as norm
    from elocuente.questions.performance.answer import performance as performance
    from elocuente.questions.period.answer import period as period
    from elocuente.questions.report.answer import report as report
    from elocuente.questions.season.answer import season as season
    from elocuente.questions.tournament.answer import tournament as tournament
    from elocuente.questions.update_players.answer import update_players as update_players
else:  # hidden from a type checker, so that it still catches a misspelt name
    __all__ = sorted(["InputError", "explain", *_COMMANDS])

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        library = import_module(f"{__name__}.library")
        value = library.public_function(name) if name in _COMMANDS else getattr(library, name)
        globals()[name] = value
        return value

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
