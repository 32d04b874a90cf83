"""The warm-up that loads all that an answer may need, for the snapshot of later visits."""

import gc
from importlib import import_module
from pkgutil import walk_packages

from elocuente.questions import load_question
from elocuente.render.language import LANGUAGES, Words
from elocuente.web.screens import SCREENS

_PARTS = ("core", "systems", "formats", "records", "inputs", "ladders", "render", "questions")
_BRIDGE = "web.bridge"


def warm_up() -> None:
    """Import the package and run its examples. No data of the user's can enter the snapshot."""
    for part in (*_PARTS, _BRIDGE):
        package = import_module(f"elocuente.{part}")
        for module in walk_packages(package.__path__, f"{package.__name__}.", lambda name: None):
            try:
                import_module(module.name)
            except ImportError:  # The module needs a library that is loaded later, or never.
                continue
    for screen in (each for each in SCREENS if each.worked):
        question = load_question(screen.questions[0])
        for language in LANGUAGES:
            question.blocks(question.function(**screen.worked), Words(language), illustrated=True)
    gc.collect()
