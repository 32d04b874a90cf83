"""The user's language, and how it writes sentences, numbers and lists."""

import datetime
import gettext
import os
import re
from collections.abc import Container, Iterable, Mapping, Sequence
from decimal import Decimal
from functools import cache
from string import Formatter
from typing import Any

from elocuente.core.reasons import N_, Keyword, Template
from elocuente.core.text import CUT_SHORT, folded

LANGUAGES = ("en", "es")
_LOCALES = os.path.join(os.path.dirname(os.path.dirname(__file__)), "locales")  # noqa: PTH118, PTH120
_TRANSLATED_TITLES = N_("IM"), N_("FM")  # Spanish-speaking players leave the others as they are.


_PYTHON_TEXTS = {
    "rating_not_whole": N_(
        "\"{value}\" has decimals, and FIDE's ratings are whole. Go on from a result's "
        "rounded_rating, or use the textbook formula{@method:logistic}."
    ),
}


def system_language() -> str:
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if setting := os.environ.get(name):
            preferred = [each[:2].lower() for each in setting.split(":")]
            return next((each for each in preferred if each in LANGUAGES), "en")
    import locale  # Windows sets none of those variables.

    named = (locale.getlocale()[0] or "").lower()
    return "es" if named.startswith(("es_", "es-", "spanish")) else "en"


class Front:
    """How a front end names the options and questions that a text points to.

    This class names them for Python. The command and the page override it.
    """

    def __init__(self, keywords: Container[str] | None = None) -> None:
        self.keywords = keywords  # the question's keywords, if the question is known

    def option(self, keyword: str, value: str, say: "Words") -> str | None:
        """Return an option as this front writes it, or None if the front has no such option."""
        if self.keywords is not None and keyword not in self.keywords:
            return None
        return f'{keyword}="{value}"' if value else f"{keyword}=…"

    def cure(self, keyword: str, value: str, say: "Words") -> str | None:
        """Return an option with a value from the user's file, exactly as it must be typed."""
        return self.option(keyword, "", say) and f"{keyword}={value!r}"

    def question(self, function: str, say: "Words", export: str = "") -> str:
        """Return a question's name in this front. `export` is the keyword of a file to save."""
        return f"`{function}(…).save_{export}()`" if export else f"`{function}()`"

    def own_text(self, code: str) -> Template | None:
        """Return this front's text for a note or an error, if the usual text does not suit it."""
        return _PYTHON_TEXTS.get(code)


class _QuestionName(str):
    """A value that names a question by its function."""


class Words(Formatter):
    """A translator and formatter, by custom named `say`. Call it with a text and its values.

    `{x}` writes a number as it is, `{x:+}` with its sign, and `{x:.1f}` to so many decimals. A
    float is cut to four decimals, or to two with a sign. A tuple becomes "a, b and c", and
    `{x:or}` "a, b or c". `{x:date}` and `{x:title}` pass a text through those methods, and
    `{x:title or}` does so for each of a tuple's.
    """

    def __init__(self, language: str, front: Front | None = None) -> None:
        self.language, self.front = language, front or Front()
        self._catalogue = _catalogue(language)

    def __call__(self, template: Template, /, **values: object) -> str:
        return self.fill(template, values)

    @property
    def point(self) -> str:
        """The sign before a number's decimals."""
        return "," if self.language == "es" else "."

    def without_options(self) -> "Words":
        """Return words for a printout, whose readers have no option to set."""
        return Words(self.language, Front(()))

    def translated(self, text: str) -> str:
        """Return the text's translation, with its placeholders still unfilled."""
        return self._catalogue.gettext(text)

    def fill(self, template: Template, values: Mapping[str, object]) -> str:
        if isinstance(template, str):
            text = self.translated(template)
        else:
            text = self._catalogue.ngettext(*template, 1 if values["count"] == 1 else 2)
        return self.vformat(text, (), values).replace(f"{CUT_SHORT}.", CUT_SHORT)

    def get_value(self, key: int | str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        if isinstance(key, str) and key.startswith("@"):
            return Keyword(key[1:])
        if isinstance(key, str) and key.startswith(">"):
            return _QuestionName(key[1:])
        return super().get_value(key, args, kwargs)

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, _QuestionName):
            return self.front.question(value, self, format_spec)
        if isinstance(value, Keyword):
            named = (self.front.option(each, format_spec, self) for each in value.split(","))
            hint = ", ".join(filter(None, named))
            return hint and f" ({hint})"
        if isinstance(value, int | float | Decimal):
            return self.number(value, format_spec)
        if isinstance(value, tuple):
            kind = format_spec.removesuffix("or").strip()
            items = (self.format_field(each, kind) for each in value)
            return self.series(items, either=format_spec.endswith("or"))
        if isinstance(value, datetime.date) or format_spec == "date":
            return self.date(str(value))
        return self.title(str(value)) if format_spec == "title" else str(value)

    def date(self, day: datetime.date | str | None) -> str:
        """Write a day or a month, given as a date or in ISO form. Other text is left as it is."""
        text = str(day or "")
        if self.language == "es" and re.fullmatch(r"\d{4}(-\d\d){1,2}", text):
            return "/".join(reversed(text.split("-")))
        return text

    def title(self, title: str | None) -> str:
        """Write a chess title, such as IM, as the language does."""
        return self.translated(title) if title in _TRANSLATED_TITLES else title or ""

    def score(self, score: float | Decimal | None) -> str:
        """Write one game's score. Spanish writes a draw as ½."""
        return "½" if score == 0.5 and self.language == "es" else self.number(score)

    def number(self, value: float | Decimal | None, spec: str = "") -> str:
        if value is None:
            return "–"
        if isinstance(value, float) and not spec:
            text = f"{value:z.4f}".rstrip("0").rstrip(".")
        else:
            text = format(value, "+z.2f" if isinstance(value, float) and spec == "+" else spec)
        if not text.strip("+-0."):
            text = text.lstrip("+-")
        return text.replace(".", self.point)

    def series(self, items: Iterable[str], *, either: bool = False) -> str:
        """Join items as "a, b and c", or with `either` as "a, b or c"."""
        say = self
        *others, last = [*items] or [""]
        if not others:
            return last
        # Names hold commas of their own, and Spanish decimals too.
        joined = ("; " if any("," in item for item in (*others, last)) else ", ").join(others)
        if last == CUT_SHORT:
            return f"{joined}…"
        if self.language == "es" and re.match("h?o" if either else "h?i(?![aeo])", folded(last)):
            return f"{joined} {'u' if either else 'e'} {last}"  # Marta e Inés
        if either:
            return say("{others} or {last}", others=joined, last=last)
        return say("{others} and {last}", others=joined, last=last)


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    with open(f"{_LOCALES}/{language}.mo", "rb") as file:  # noqa: PTH123
        return gettext.GNUTranslations(file)
