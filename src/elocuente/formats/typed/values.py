"""Single values as people type them: ratings, K, results, points and choices."""

import datetime
import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

from elocuente.core import fields
from elocuente.core.games import (
    EARLIEST_BIRTH,
    HIGHEST_ON_ANY_SCALE,
    MOST_CAREER_GAMES,
    Hundredths,
    KFactor,
    Rate,
    Rating,
    RoundKind,
    Score,
)
from elocuente.core.reasons import Field
from elocuente.core.text import as_written, folded, quoted
from elocuente.formats import texts as format_texts
from elocuente.formats.typed import texts

Number = int | float | Decimal | str
# A result in a game of two, from the side of White or of the first player.
Decision = tuple[Score | None, RoundKind]
LOWEST_RATING, HIGHEST_RATING = 100, 4000
HIGHEST_K = 1000

_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_NUMBER = re.compile(r"[+-]?(\d{1,15}([.,]\d{1,20})?|[.,]\d{1,20})")
_POINTS = re.compile(r"(\d{0,6})\s*(½|(?<!\d)1/2)|(\d{1,6}(?:[.,]\d{1,6})?|[.,]\d{1,6})")


_DRAWS = (
    "½ 1/2 = ½-½ 1/2-1/2 draw drew drawn tie tied tablas empate empato empatada t e "
    "remis remise nul unentschieden pareggio"
)
_SPELLINGS: dict[Decision, str] = {
    (
        Score.WIN,
        RoundKind.PLAYED,
    ): "1 win won w victory vitoria victoire sieg victoria gana gano gane ganado ganada v g",
    (Score.DRAW, RoundKind.PLAYED): _DRAWS,
    (
        Score.LOSS,
        RoundKind.PLAYED,
    ): "0 loss lost lose l defeat defaite niederlage derrota pierde perdi perdio perdido perdida p",
    (Score.WIN, RoundKind.NOT_RATED): "1nr",
    (Score.DRAW, RoundKind.NOT_RATED): "0.5nr 0,5nr ½nr 1/2nr =nr",
    (Score.LOSS, RoundKind.NOT_RATED): "0nr",
    (Score.WIN, RoundKind.FORFEIT): "+ +- +/- 1k 1f -1k",
    (Score.LOSS, RoundKind.FORFEIT): "- -+ -/+ -- 0k 0f -0k",
    (None, RoundKind.FORFEIT): "forfeit incomparecencia",
    (None, RoundKind.BYE): "bye descanso",
    (None, RoundKind.OPEN): "open pendiente ? *",
}
_RESULTS = {word: meaning for meaning, words in _SPELLINGS.items() for word in words.split()}
# Chess.com names each side's result by how the game ended.
_ENDINGS = {
    Score.DRAW: "agreed repetition stalemate insufficient 50move timevsinsufficient",
    Score.LOSS: "checkmated resigned timeout abandoned kingofthehill threecheck "
    "bughousepartnerlose",
}
ENDINGS = {
    word: (score, RoundKind.PLAYED) for score in _ENDINGS for word in _ENDINGS[score].split()
}
_RESULTS |= ENDINGS
# D is a draw or a derrota. Each entry has the letters that settle which, and what the letters of
# that alphabet mean.
_ALPHABETS = (
    ({"w", "l", "win", "loss"}, {"d": "½"}),
    ({"v", "e", "g", "t"}, {"d": "0", "n": "½"}),
    ({"s", "u"}, {"s": "1", "u": "½", "n": "0"}),  # Sieg, Unentschieden and Niederlage
    ({"h", "a"}, {"h": "1", "d": "½", "a": "0"}),  # home and away
    ({"-1", "-1.0"}, {"-1": "0", "-1.0": "0", "0": "½", "0.0": "½"}),
)
_SCORES = {Decimal(1): Score.WIN, Decimal("0.5"): Score.DRAW, Decimal(0): Score.LOSS}
_UNRATED = frozenset({"unrated", "unr", "nr", "sinelo", "sin-elo", "s/e", "se", "-"})
_RATE_WORDS = {
    Rate.STANDARD: "standard regular classical "
    "estandar clasico clasica clasicas lento lenta lentas",
    Rate.RAPID: "rapid quick rapido rapida rapidas semirrapido semirrapida semirrapidas",
    Rate.BLITZ: "blitz relampago",
}
_RATES = {word: rate for rate, words in _RATE_WORDS.items() for word in words.split()}
_SEX_WORDS = {
    **dict.fromkeys("f w female woman mujer femenino".split(), "f"),
    **dict.fromkeys("m male man hombre masculino".split(), "m"),
}


def decimal_number(value: Number) -> Decimal | None:
    """Read a number with a decimal point or comma. Return None for anything else, even `nan`."""
    text = folded(value)
    return Decimal(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def whole_number(value: Number, field: Field, lowest: int, highest: int) -> int:
    number = decimal_number(value)
    if number is None or number != int(number) or not lowest <= number <= highest:
        raise texts.whole_number(field=field, value=quoted(value), lowest=lowest, highest=highest)
    return int(number)


def means_unrated(value: Number, *, any_scale: bool = False) -> bool:
    """Tell whether a value means unrated. Lists print 0 for that, but on `any_scale` 0 is rated."""
    text = folded(value).replace(" ", "").removesuffix("*")  # Swiss Master writes `0 *`.
    return text in _UNRATED or (not any_scale and decimal_number(text) == 0)


def known_id(text: str) -> int | None:
    """Return the number in a text such as `id:2016192`, or None."""
    match = re.fullmatch(r"(?i)\s*id ?: ?(\d{1,15})\s*", text)
    return int(match[1]) if match else None


def names_a_player(text: str) -> bool:
    """Tell whether text in a rating's place is a FIDE id, or words that can only be a name."""
    if text[:1].isdigit():
        return False
    if any(c.isdigit() or c == ":" for c in text):
        return known_id(text) is not None
    return text.strip()[:1].isalpha() and not means_unrated(text) and known_result(text) is None


def parse_rating(value: Number, field: Field = fields.RATING) -> Rating:
    """Read a whole rating, in which `1.850` and `1,850` can only be 1850."""
    text = folded(value)
    if isinstance(value, str) and _THOUSANDS.fullmatch(text.replace(" ", ".")):
        text = re.sub(r"\D", "", text)
    number = decimal_number(text)
    if number is None:
        raise texts.not_a_rating(field=field, value=quoted(value))
    if not LOWEST_RATING <= number <= HIGHEST_RATING:
        raise texts.rating_out_of_range(quoted(value), field, LOWEST_RATING, HIGHEST_RATING)
    if number != int(number):
        raise texts.rating_not_whole(value=quoted(value)).at(field)
    return Rating(int(number))


def parse_any_rating(value: Number, field: Field = fields.RATING) -> float:
    """Read a rating on any scale, which may have decimals."""
    if isinstance(value, str) and _THOUSANDS.fullmatch(text := value.strip()):
        whole = re.sub(r"\D", "", text)
        raise texts.ambiguous_number(value=text, whole=whole).at(field)
    number = decimal_number(value)
    if number is None:
        raise texts.not_a_rating(field=field, value=quoted(value))
    if abs(number) > (limit := HIGHEST_ON_ANY_SCALE):
        raise texts.rating_out_of_range(quoted(value), field, lowest=-limit, highest=limit)
    return int(number) if number == int(number) else float(number)


def parse_k(value: Number, field: Field = fields.K) -> KFactor:
    return KFactor(whole_number(value, field, 1, HIGHEST_K))


def parse_any_k(value: Number, field: Field = fields.K) -> float:
    number = decimal_number(value)
    if number is None or not 0 < number <= HIGHEST_ON_ANY_SCALE:
        raise texts.positive_number(field=field, value=quoted(value), highest=HIGHEST_ON_ANY_SCALE)
    return parse_any_rating(value, field)


@lru_cache(maxsize=256)
def known_result(text: str) -> Decision | None:
    word = folded(text).replace(" ", "")
    if word in _RESULTS:
        return _RESULTS[word]
    number = decimal_number(word)
    if number is not None and number in _SCORES and word[0] not in "+-":
        return _SCORES[number], RoundKind.PLAYED
    return None


def result_letters(column: Iterable[str]) -> dict[str, str]:
    """Return the scores that letters such as D stand for, where the column's other results tell."""
    written = set(map(folded, column))
    if written >= {"l", "v"} and written.isdisjoint("wd"):
        return {"l": "1", "v": "0"}  # local and visitante
    if "v" in written and written & {"w", "g"} and written.isdisjoint("lpd0"):
        # Beside another letter for a win, V is verloren. In Dutch, G is then gelijk.
        return {"v": "0", "r": "½", "u": "½", "g": "½" if "w" in written else "1"}
    fitting = [meanings for letters, meanings in _ALPHABETS if letters & written]
    return fitting[0] if len(fitting) == 1 else {}


def parse_result(value: Number, field: str = "result") -> Decision:
    """Read a result from the player's own side."""
    result = known_result(as_written(value))
    if result is not None:
        return result
    word = folded(value).replace(" ", "")
    if word in ("1-0", "0-1"):
        raise texts.result_needs_side(value=quoted(value)).at(field)
    cause = format_texts.ambiguous_d if word == "d" else format_texts.not_a_result
    raise cause(value=quoted(value)).at(field)


def parse_points(value: Number, games: int) -> Hundredths:
    """Read a total such as `3,5`, `3½`, `3 1/2` or `3,5/5`, in hundredths."""
    text = folded(value)
    if text == "1/2" and games == 2:
        raise texts.ambiguous_half(value=text).at("points")
    out_of = re.fullmatch(r"(.+?) ?(?:/|de|of) ?(\d{1,6})", text)
    if out_of and not _POINTS.fullmatch(text):
        text = out_of[1]
        if int(out_of[2]) != games:
            raise texts.points_out_of(value=quoted(value), count=games).at("points")
    match = _POINTS.fullmatch(text)
    if match is None:
        raise texts.not_points(value=quoted(value)).at("points")
    written = f"{match[1] or 0}.5" if match[2] else match[3].replace(",", ".")
    numerator, denominator = Decimal(written).as_integer_ratio()
    if denominator > 2:
        raise texts.points_not_halves(value=quoted(value)).at("points")
    if numerator > games * denominator:
        raise texts.too_many_points(value=quoted(value), count=games).at("points")
    return Hundredths(100 * numerator // denominator)


def known_rate(text: str) -> Rate | None:
    return _RATES.get(folded(text))


def parse_rate(value: str) -> Rate:
    return known_rate(value) or Rate(parse_choice(value, fields.RATE, Rate))


def parse_choice(value: str, field: Field, choices: Iterable[str]) -> str:
    by_word = {folded(choice): str(choice) for choice in choices}
    if (word := folded(value)) not in by_word:
        raise texts.not_a_choice(field=field, value=quoted(value), choices=tuple(by_word.values()))
    return by_word[word]


def parse_hyphenated(value: str | None, field: Field, choices: Iterable[str]) -> str | None:
    """Read an optional choice, whose hyphens may be written as spaces or underscores."""
    if value is None or not value.strip():
        return None
    return parse_choice(re.sub(r"[ _]+", "-", value.strip()), field, choices)


def parse_sex(text: str | None) -> str | None:
    if text is None or not text.strip():
        return None
    return _SEX_WORDS.get(folded(text)) or parse_choice(text.strip(), fields.SEX, ("f", "m"))


def parse_born(value: Number) -> int:
    return whole_number(value, fields.BORN, EARLIEST_BIRTH, datetime.date.today().year)


def parse_game_count(value: Number) -> int:
    return whole_number(value, fields.GAMES_PLAYED, 0, MOST_CAREER_GAMES)


def listed_rating(text: str, field: Field = fields.RATING) -> Rating | None:
    """Read a list's rating, or return None for the blank or 0 of an unrated player."""
    return None if not text or means_unrated(text) else parse_rating(text, field)


def parse_federation(value: str | None, name: str) -> str | None:
    if value is None or not value.strip():
        return None
    if (code := federation_code(value)) is None:
        raise texts.not_a_federation(value=quoted(value)).at(name)
    return code


def federation_code(federation: str) -> str | None:
    letters = re.sub(r"\W", "", unicodedata.normalize("NFKC", federation)).upper()
    return letters if re.fullmatch("[A-Z]{3}", letters) else None
