"""Brings the translations level with the source, and compiles them: `python tools/catalogues.py`.

Each language is one gettext catalogue in `src/elocuente/locales`, which Poedit or any other editor
of PO files opens. New texts are added to it untranslated, and those that are gone are removed.
"""

import os
import re
import runpy
import sys
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "elocuente"
LOCALES = PACKAGE / "locales"
# The number of arguments tells the forms: a reason has one, or two and a last comma.
_FORMS = {1: (1,), 2: (1, 2), 3: (1, 2)}
KEYWORDS = {"say": None, "N_": None, "plural": (1, 2)}
KEYWORDS |= dict.fromkeys(("note", "warning", "error"), _FORMS)
SOURCES = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]

Text = str | tuple[str, ...]


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compile_catalogues() -> None:
    for path in LOCALES.glob("*.po"):
        # The file is replaced whole, since tests in other processes may be reading the last one.
        draft = path.with_name(f"{os.getpid()}.mo")
        with draft.open("wb") as file:
            write_mo(file, read_catalogue(path))
        draft.replace(path.with_suffix(".mo"))


def source_messages() -> dict[Text, str]:
    """Return every text that is marked for translation, with a file that uses it."""
    options = {"**.html": {"silent": "false"}}
    extracted = extract_from_dir(PACKAGE, SOURCES, options, keywords=KEYWORDS)
    page_texts = runpy.run_path(str(Path(__file__).with_name("page_build.py")))["page_texts"]()
    return page_texts | {
        _on_one_line(text): f"src/elocuente/{path}" for path, _, text, _, _ in extracted
    }


def _on_one_line(text: Text) -> Text:
    """Join a text's lines, as `core/reasons.py` does when it reads a declaration."""
    return re.sub(r"\n +", " ", text) if isinstance(text, str) else tuple(map(_on_one_line, text))


def placeholders(text: Text) -> set[str]:
    """Return a text's placeholders, without an option's example, which may be translated."""
    return set(re.findall(r"\{(@[\w,]+|[^}]*)", text if isinstance(text, str) else text[-1]))


def update_catalogue(path: Path, sources: dict[Text, str]) -> list[Message]:
    """Make a catalogue hold just the texts of the source, and return those still to translate."""
    catalogue = read_catalogue(path)
    known = {message.id: message for message in catalogue if message.id}
    for text in known:
        del catalogue[text]
    for text, source in sources.items():
        message = catalogue[text] = known.get(text) or Message(text)
        message.locations = [(source, None)]
        # An editor would check these as Python's formats, which `{@k}` is not.
        message.flags -= {"python-format", "python-brace-format"}
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, sort_by_file=True)
    return [catalogue[text] for text in sources if not any(catalogue[text].string or ())]


def main() -> int:
    sources = source_messages()
    missing = [
        f"{path.name} lacks: {message.id}"
        for path in LOCALES.glob("*.po")
        for message in update_catalogue(path, sources)
    ]
    compile_catalogues()
    print(*missing, sep="\n", end="\n" if missing else "")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
