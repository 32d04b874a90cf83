"""Compiles the translations and lists what they lack: `python tools/catalogues.py [AREA]`.

A folder keeps its Spanish in an `es.po`, and all of those are compiled into one .mo. A text that
several folders use is translated in just one of them.
With AREA, the entries that are missing are printed ready to paste, for matching source paths only.
"""

import os
import re
import runpy
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "elocuente"
LOCALES = PACKAGE / "locales"
# By the count of arguments: a reason has one form, or two and a last comma.
_FORMS = {1: (1,), 2: (1, 2), 3: (1, 2)}
KEYWORDS = {"say": None, "N_": None, "plural": (1, 2)}
KEYWORDS |= dict.fromkeys(("note", "warning", "error"), _FORMS)
SOURCES = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]


def translations(language: str) -> Iterator[Message]:
    for path in sorted(PACKAGE.rglob(f"{language}.po")):
        with path.open("rb") as file:
            yield from (message for message in read_po(file, abort_invalid=True) if message.id)


def compile_catalogues() -> None:
    for language in {path.stem for path in PACKAGE.rglob("*.po")}:
        folder = LOCALES / language
        folder.mkdir(parents=True, exist_ok=True)
        catalogue = Catalog(fuzzy=False)  # with two plural forms, as `Words` asks for
        for message in translations(language):
            catalogue[message.id] = message
        # Tests in other processes may be reading the last one.
        draft = folder / f"{os.getpid()}.mo"
        with draft.open("wb") as file:
            write_mo(file, catalogue)
        draft.replace(folder / "elocuente.mo")


def source_messages() -> dict[str | tuple[str, ...], str]:
    """Every text marked for translation, with a file that uses it."""
    options = {"**.html": {"silent": "false"}}
    found = extract_from_dir(PACKAGE, SOURCES, options, keywords=KEYWORDS)
    of_scripts = runpy.run_path(str(Path(__file__).with_name("page_build.py")))["page_texts"]()
    return of_scripts | {_on_one_line(text): path for path, _, text, _, _ in found}


def _on_one_line(text: str | tuple[str, ...]) -> str | tuple[str, ...]:
    """As a reason's declaration is read."""
    return re.sub(r"\n +", " ", text) if isinstance(text, str) else tuple(map(_on_one_line, text))


def placeholders(text: str | tuple[str, ...]) -> set[str]:
    """An option's example value is left out, since it may be translated."""
    return set(re.findall(r"\{(@[\w,]+|[^}]*)", text if isinstance(text, str) else text[-1]))


def main(area: str = "") -> int:
    compile_catalogues()
    translated = {message.id for message in translations("es") if message.string}
    missing = Catalog()
    for text, path in source_messages().items():
        if text not in translated and re.search(area, path):
            missing.add(text)
    listing = BytesIO()
    write_po(listing, missing, omit_header=True, width=0)
    print(listing.getvalue().decode(), end="")
    return 1 if len(missing) else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
