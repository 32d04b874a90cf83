"""A module for each question, whose `QUESTION` declares it. None is loaded until it is needed."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from elocuente.questions.question import Question

# Each one's function, which is also its module, and its command.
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
    "glicko": "glicko",
}


def load_question(name: str) -> "Question[Any]":
    if name not in COMMANDS:
        raise KeyError(name)
    question: Question[Any] = import_module(f"{__name__}.{name}").QUESTION
    return question
