"""The HTML of every calculator in every language."""

import json
from collections import ChainMap
from collections.abc import Iterator
from typing import Any

from elocuente import __version__
from elocuente.questions import load_question
from elocuente.render.html import templates
from elocuente.render.language import LANGUAGES, Words
from elocuente.render.wording import word_note
from elocuente.web.calculators import CALCULATORS, Calculator
from elocuente.web.quick_rules import quick_rules

POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'"
)


def pages(assets: str) -> Iterator[tuple[str, str]]:
    """Each path with its text. `assets` is the folder of the scripts and styles."""
    template_of = templates("elocuente.web").get_template
    shared: dict[str, Any] = {"calculators": CALCULATORS, "policy": POLICY, "assets": assets}
    yield "index.html", template_of("start.html").render(shared, words=Words)
    shared |= {"rules": json.dumps(quick_rules(), separators=(",", ":")), "version": __version__}
    for say in map(Words, LANGUAGES):
        yield f"{say.language}/manifest.json", _manifest(assets, say)
        for calculator in CALCULATORS:
            template = template_of(f"{calculator.name}.html")
            steps = _worked_steps(calculator, say)
            options = ChainMap(*(load_question(n).by_keyword for n in calculator.questions[::-1]))
            html = template.render(shared, page=calculator, options=options, say=say, steps=steps)
            yield f"{calculator.address(say.language)}index.html", html


def _worked_steps(calculator: Calculator, say: Words) -> list[str]:
    """The example in the explanation is worked by the library, so that the two cannot disagree."""
    ask = load_question(calculator.questions[0]).function
    steps = ask(**calculator.worked).steps if calculator.worked else ()
    return [word_note(step, say) for step in steps]


def _manifest(assets: str, say: Words) -> str:
    icons = [
        {"src": f"../{assets}/icon-{n}.png", "sizes": f"{n}x{n}", "purpose": "any maskable"}
        for n in (192, 512)
    ]
    summary = say("A chess rating calculator that gives FIDE's figure and explains it.")
    return json.dumps(
        {
            "name": "Elocuente",
            "description": summary,
            "lang": say.language,
            "start_url": "../",
            "scope": "../",
            "display": "standalone",
            "background_color": "#f7f5f0",
            "theme_color": "#14594a",
            "icons": icons,
        }
    )
