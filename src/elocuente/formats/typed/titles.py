"""Chess titles, as programs and languages abbreviate them.

They are apart from `values` so that `elo game` does not load the rules for norms.
"""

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
    """Read a title. In Spanish, MF is FIDE Master; `trf` reads a lower-case `mf` as WIM itself."""
    return _TITLES.get(folded(text).replace(".", ""))


def best_title(*written: str) -> str | None:
    """Return the title that counts for most in a norm, among a player's open and women's titles."""
    held = [title for text in written if (title := known_title(text))]
    return min(held, key=(*TITLE_HOLDERS, "CM", "WCM").index, default=None)


def split_title(name: str) -> tuple[str | None, str]:
    """Split a text such as `FM Roca, Ana` into a title and a name."""
    prefix = re.match(r"(W?[GIFC]M|A[GIFC]M) (?=\S)", name)
    return (known_title(prefix[1]), name[prefix.end() :]) if prefix else (None, name)


def parse_title(text: str) -> str | None:
    title = known_title(text)
    if title is None and text.strip() and folded(text) not in _NO_TITLE:
        raise texts.not_a_choice(
            field=fields.TITLE, value=quoted(text), choices=tuple(_TITLE_SPELLINGS)
        )
    return title
