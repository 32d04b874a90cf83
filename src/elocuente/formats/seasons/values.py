"""The facts about a player that a squad's sheet, a record and a question's options all give."""

from collections.abc import Mapping
from decimal import Decimal

from elocuente.core import fields
from elocuente.core.games import MOST_CAREER_GAMES, Card, Opening, Rate, Rating
from elocuente.core.reasons import Field
from elocuente.core.text import quoted
from elocuente.formats.seasons import texts
from elocuente.formats.sheets.people import split_aliases
from elocuente.formats.sheets.results.values import parse_name
from elocuente.formats.typed import values
from elocuente.formats.typed.dates import known_date, parse_month
from elocuente.formats.typed.values import parse_born

_HIGHEST_ID, _MOST_ROUNDS = 10**12, 9999


def person(cells: Mapping[str, str]) -> Card:
    """From whichever of their facts the cells have. Lists print 0 for what they do not know."""
    fide_id, born = cells.get("fide_id", ""), cells.get("born", "")
    if len(born) > len("2012.0") and (birthday := known_date(born, "dmy") or known_date(born)):
        born = str(birthday.year)
    return Card(
        (),
        parse_name(cells.get("name", "")) or None,
        values.whole_number(fide_id, fields.FIDE_ID, 1, _HIGHEST_ID)
        if _is_known(fide_id)
        else None,
        parse_born(born) if _is_known(born) else None,
        cells.get("own_federation") or None,
        aliases=split_aliases(cells.get("aliases", "")),
        sex=values.parse_sex(cells.get("sex")),
        target=rating_or_none(cells.get("target", ""), fields.TARGET),
    )


def opening(cells: Mapping[str, str], rate: Rate | None) -> Opening:
    """From `list`, `rating`, `k`, `games` and `peak`, any of which may be empty."""
    month, rating, k, peak = (cells.get(each, "") for each in ("list", "rating", "k", "peak"))
    return Opening(
        rate,
        parse_month(month) if month else None,
        rating_or_none(rating),
        bool(rating) and values.means_unrated(rating),
        values.parse_k(k) if k else None,
        game_count(cells.get("games", "")),
        rating_or_none(peak, fields.PEAK),
    )


def rating_or_none(text: str, field: Field = fields.RATING) -> Rating | None:
    return values.parse_rating(text, field) if _is_known(text) else None


def game_count(text: str) -> int | None:
    return values.whole_number(text, fields.GAMES_PLAYED, 0, MOST_CAREER_GAMES) if text else None


def round_number(text: str, field: Field) -> int | None:
    return values.whole_number(text, field, 0, _MOST_ROUNDS) if text else None


def printed(text: str) -> Decimal | None:
    """A figure that a page showed."""
    if not text:
        return None
    if (number := values.decimal_number(text)) is None:
        raise texts.printed_not_a_number(value=quoted(text))
    return number


def _is_known(text: str) -> bool:
    return bool(text) and not values.means_unrated(text)
