"""A module for each question, declared by its `QUESTION` and loaded only when needed."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from elocuente.questions.question import Question

# Each question's command, by the name that its function and its module share.
COMMANDS = {
    "game": "game",
    "tournament": "tournament",
    "period": "period",
    "season": "season",
    "performance": "performance",
    "k_factor": "k",
    "first_rating": "first",
    "need": "need",
    "norm": "norm",
    "report": "report",
    "check": "check",
    "import_players": "players import",
    "update_players": "players update",
    "find_players": "players find",
    "ladder": "ladder",
    "add": "add",
    "predict": "predict",
    "pair": "pair",
    "glicko": "glicko",
}
_ABOUT_A_LADDER = ("add", "predict", "pair")  # These modules are in the ladder's folder.


def load_question(name: str) -> "Question[Any]":
    if name not in COMMANDS:
        raise KeyError(name)
    module = f"ladder.{name}" if name in _ABOUT_A_LADDER else name
    question: Question[Any] = import_module(f"{__name__}.{module}").QUESTION
    return question
