"""The HTML of every screen in every language, and the policy that keeps it to its own files."""

import base64
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from elocuente import __version__
from elocuente.questions import load_question
from elocuente.questions.options import system_uses
from elocuente.questions.shared.quick_rules import quick_rules
from elocuente.render.html import templates
from elocuente.render.language import LANGUAGES, Words
from elocuente.render.wording import word_note
from elocuente.web.screens import PLACES, SCREENS, Screen

_BUILT = Path(__file__).with_name("built")


def pages(assets: str) -> Iterator[tuple[str, str]]:
    """Yield the path and text of each page. `assets` is the folder of the scripts and styles."""
    template_of = templates("elocuente.web").get_template
    script, style, redirect = (
        (_BUILT / "scripts" / name).read_text("utf-8")
        for name in ("main.js", "page.css", "start.js")
    )
    common: dict[str, Any] = {"screens": SCREENS, "assets": assets, "version": __version__}
    start_values = common | {"script": redirect, "policy": policy(redirect), "words": Words}
    yield "index.html", template_of("start.html").render(start_values, language=None)
    screen_values = common | {"script": script, "style": style, "policy": policy(script, style)}
    for say in map(Words, LANGUAGES):
        language = say.language
        yield (
            f"{language}/index.html",
            template_of("start.html").render(start_values, language=language),
        )
        yield f"{language}/manifest.json", _manifest(assets, say)
        for screen in SCREENS:
            folder, data = screen.address(language), _script_data(screen, assets, say)
            values = screen_values | {"page": screen, "say": say, "places": PLACES, "data": data}
            values["steps"] = _worked_steps(screen, say)
            yield f"{folder}index.html", template_of(f"{screen.name}.html").render(values)
            if screen.embeds:
                yield f"{folder}embed.html", template_of("embed.html").render(values)


def _script_data(screen: Screen, assets: str, say: Words) -> dict[str, object]:
    """Return what the scripts need, in the shape of `Page` in page/app/page.ts."""
    options = {
        keyword: {
            "label": say(option.label),
            "choices": [(value, _capitalised(say(text))) for value, text in option.choices.items()],
        }
        for keyword, option in screen.options.items()
    }
    texts = json.loads((_BUILT / "texts.json").read_text(encoding="utf-8"))
    used = texts["main"] + (texts["club"] if screen.place == "club" else [])
    return {
        "screen": screen.name,
        "language": say.language,
        "assets": f"../../{assets}",
        "addresses": {each.name: f"../../{each.address(say.language)}" for each in SCREENS},
        "options": options,
        "uses": system_uses(),
        "linkFields": screen.link_fields.split(),
        "example": screen.example,
        "texts": {text: said for text in used if (said := say.translated(text)) != text},
        "rules": quick_rules(),
    }


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _worked_steps(screen: Screen, say: Words) -> list[str]:
    """Work the explanation's example with the library, so that the two cannot disagree."""
    ask = load_question(screen.questions[0]).function
    steps = ask(**screen.worked).steps if screen.worked else ()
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


_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{}; style-src 'self'{}; "
    "img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)


def policy(script: str = "", style: str = "") -> str:
    """Return the Content Security Policy, which allows a page's own script and style by hash."""
    return _POLICY.format(*(each and f" 'sha256-{_hash(each)}'" for each in (script, style)))


def _hash(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
