"""Chess titles, as programs and languages abbreviate them."""

import re

from elocuente.core import fields
from elocuente.core.text import folded, quoted
from elocuente.formats.typed import texts
from elocuente.systems.fide.norms.requirements import TITLE_HOLDERS

_TITLE_SPELLINGS = {
    "GM": "gm g",
    "IM": "im m mi",
    "FM": "fm f mf",
    "CM": "cm c mc",
    "WGM": "wgm wg gf gmf",
    "WIM": "wim wm wi mif",
    "WFM": "wfm wf ff mff",
    "WCM": "wcm wc cf mcf",
}
_TITLES = {word: title for title, words in _TITLE_SPELLINGS.items() for word in words.split()}
# National and online titles, which count for nothing under FIDE's rules, and ways to write "none".
_NO_TITLE = "- none no 0 nm mn wnm agm aim afm acm wh lm bot i ii iii iv mk k".split()


def known_title(text: str) -> str | None:
    """In Spanish, MF is FIDE Master. A TRF's lower-case `mf` is the French WIM: see that reader."""
    return _TITLES.get(folded(text).replace(".", ""))


def best_title(*written: str) -> str | None:
    """Of an open title and a women's one, the one that counts for most in a norm."""
    held = [title for text in written if (title := known_title(text))]
    return min(held, key=(*TITLE_HOLDERS, "CM", "WCM").index, default=None)


def title_apart(name: str) -> tuple[str | None, str]:
    """`FM Roca, Ana` as a title and a name."""
    found = re.match(r"(W?[GIFC]M|A[GIFC]M) (?=\S)", name)
    return (known_title(found[1]), name[found.end() :]) if found else (None, name)


def parse_title(text: str) -> str | None:
    title = known_title(text)
    if title is None and text.strip() and folded(text) not in _NO_TITLE:
        raise texts.not_a_choice(
            field=fields.TITLE, value=quoted(text), choices=tuple(_TITLE_SPELLINGS)
        )
    return title
