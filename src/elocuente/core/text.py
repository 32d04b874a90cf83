"""Makes a user's text comparable, and safe to show."""

import re
import unicodedata
from collections.abc import Iterable

CUT_SHORT = "…"  # the last item of a list that goes on
_LONGEST_QUOTE, _MOST_NAMES = 60, 12
_DECIMAL_APOSTROPHE = re.compile(r"(?<=\d)['’\xb4](?=\d\d?(?!\d))")  # 3'5, as Spain writes it
_SAME_SIGNS = str.maketrans({"−": "-", "–": "-", "—": "-", "\u2044": "/", "'": "", "’": ""})
# A name from a file must not move the cursor, ring the bell or reverse the text's direction.
_CONTROLS = dict.fromkeys((*range(0x20), *range(0x7F, 0xA0)), " ")
_CONTROLS |= dict.fromkeys((0x61C, 0x200B, 0x200E, 0x200F), "")
_CONTROLS |= dict.fromkeys((*range(0x202A, 0x202F), *range(0x2066, 0x206A)), "")


def as_written(value: object) -> str:
    try:
        return str(value)
    except ValueError:  # Python will not write a number of thousands of digits.
        return "…"


def folded(value: object) -> str:
    """Return the text without case, accents or spare blanks, which is how words are compared."""
    text = as_written(value)
    if "'" in text or not text.isascii():
        text = _DECIMAL_APOSTROPHE.sub(".", text)
    if not text.isascii():
        letters = unicodedata.normalize("NFD", text.translate(_SAME_SIGNS))
        text = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(text.casefold().replace("'", "").split())


def printable(text: str) -> str:
    return text if text.isprintable() else text.translate(_CONTROLS)


def clean_name(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(printable(text).split()))


def quoted(value: object) -> str:
    """Return a user's value, made printable and cut to a length that suits a message."""
    return shortened(printable(as_written(value)).strip(), _LONGEST_QUOTE)


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def name_list(names: Iterable[str]) -> tuple[str, ...]:
    """Return the distinct names, cut to a number that suits a message."""
    different = list(dict.fromkeys(names))
    shown = tuple(map(quoted, different[:_MOST_NAMES]))
    return shown if len(shown) == len(different) else (*shown, CUT_SHORT)
