"""Categories of prize, as an event's rules write them: u2000, sub-12 femenino, 50+:2."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from elocuente.core.text import folded, quoted
from elocuente.core.tournaments import Player
from elocuente.questions.report.prizes import texts

USUAL = "usual"
MOST_CATEGORIES, MOST_WINNERS = 100, 100

_OLDEST_JUNIOR, _LOWEST_RATING = 30, 100  # what tells an age from a rating
_USUAL_BANDS = [f"{low}-{low + 199}" for low in range(2200, 1200, -200)]
_USUAL_AGES = ["65+", "50+", *(f"u{age}" for age in range(18, 6, -2))]
_USUAL = ["top3", "women", *_USUAL_BANDS, "u1400", "unrated", *_USUAL_AGES, "performance"]
_WORDS = {
    "best|mejor(?:es)?": "",
    "overall|general|absoluto|absoluta": "top",
    "women|woman|female|girls?|f|w|femenin[oa]s?|feminas?|mujeres": "women",
    "men|male|boys?|m|masculin[oa]s?|hombres": "men",
    "unrated|sin elo": "unrated",
    "performance|perf|rendimiento": "performance",
    "juniors?|juvenil(?:es)?": "u20",
    "seniors?|veteran[oa]?s?": "50+",
    "supraveteran[oa]s?|superveteran[oa]s?": "65+",
}
_TERM = re.compile(
    r" ?(?:(?P<low>\d{1,4}) ?- ?(?P<high>\d{3,4})"
    r"|(?P<side>under|sub|u|<|over|o|supra|\+|s)[ -]?(?P<limit>\d{1,4})"
    r"|(?P<least>\d{2,4})\+"
    r"|top ?(?P<top>\d{1,3})?"
    r"|(?P<word>women|men|unrated|performance))(?!\d)"
)


class Category(NamedTuple):
    text: str  # as it was given
    winners: int = 1
    lowest: int | None = None  # of the ratings, where 0 takes in the unrated
    highest: int | None = None
    under: int | None = None  # of the ages
    over: int | None = None
    woman: bool | None = None
    unrated: bool = False
    by_performance: bool = False
    optional: bool = False  # It is left out if nobody is in it.

    def takes(self, player: Player, year: int) -> bool | None:
        """None if it turns on a sex or a year of birth that the file lacks."""
        rating, born = player.rating, player.born
        if rating is None:
            is_band = self.lowest is not None or self.highest is not None
            fits = [self.lowest == 0 or not is_band]
        else:
            fits = [not self.unrated, (self.lowest or 0) <= rating <= (self.highest or rating)]
        doubts: list[bool | None] = []
        # As in FIDE's championships: under that age on 1 January, or that age by 31 December.
        if self.under is not None:
            doubts.append(None if born is None else year - born <= self.under)
        if self.over is not None:
            doubts.append(None if born is None else year - born >= self.over)
        if self.woman is not None:
            doubts.append(None if player.is_woman is None else player.is_woman == self.woman)
        return False if False in (*fits, *doubts) else None if None in doubts else True


def parse_categories(given: str | Sequence[str]) -> tuple[Category, ...]:
    written = re.split("[,;\n]", given if isinstance(given, str) else ",".join(given))
    if len(written) > MOST_CATEGORIES:
        raise texts.too_many_prizes(limit=MOST_CATEGORIES).at("prizes")
    return tuple(each for text in written if text.strip() for each in _categories(quoted(text)))


def _categories(text: str) -> Iterator[Category]:
    if folded(text) in (USUAL, "habituales"):
        yield from (_category(each)._replace(optional=True) for each in _USUAL)
    else:
        yield _category(text)


def _category(text: str) -> Category:
    terms, colon, count = (each.strip() for each in folded(text).partition(":"))
    terms = re.sub(r"(?<!\d)(\d)\.(?=\d{3}(?!\d))", r"\1", terms)  # sub-2.000
    for words, word in _WORDS.items():
        terms = re.sub(rf"(?<![a-z])(?:{words})\b", word, terms)
    facts = [fact for term in _TERM.finditer(terms) for fact in _facts(term)]
    if colon:
        facts.append(("winners", int(count) if re.fullmatch(r"\d{1,3}", count) else 0))
    category = Category(text)._replace(**dict(facts))  # type: ignore[arg-type]
    is_whole = terms and not _TERM.sub("", terms) and len(dict(facts)) == len(facts)
    is_empty = (category.lowest or 0) > (category.highest or category.lowest or 0)
    if not is_whole or is_empty or not 1 <= category.winners <= MOST_WINNERS:
        raise texts.not_a_prize(value=text).at("prizes")
    return category


def _facts(term: re.Match[str]) -> list[tuple[str, int]]:
    if term["low"]:
        return [("lowest", int(term["low"])), ("highest", int(term["high"]))]
    if word := term["word"]:
        name = {"performance": "by_performance", "unrated": "unrated"}.get(word, "woman")
        return [(name, word != "men")]
    if not (written := term["limit"] or term["least"]):
        return [("winners", int(term["top"]))] if term["top"] else []
    limit = int(written)
    # S12 and S2000 are Spain's "sub", and S50 is FIDE's "senior".
    is_senior = term["side"] == "s" and _OLDEST_JUNIOR < limit < _LOWEST_RATING
    if is_senior or term["side"] in (None, "over", "o", "supra", "+"):
        return [("over" if limit < _LOWEST_RATING else "lowest", limit)]
    return [("under", limit) if limit < _LOWEST_RATING else ("highest", limit - 1)]
