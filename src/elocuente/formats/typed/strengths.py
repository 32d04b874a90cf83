"""Glicko's figures as people type them: `1500/200/0.06`, and games such as `1400/30:1`."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from elocuente.core import fields
from elocuente.core.games import RoundKind
from elocuente.core.reasons import Field, located
from elocuente.core.text import as_written, quoted
from elocuente.formats.typed import texts
from elocuente.formats.typed.games import check_game_count
from elocuente.formats.typed.values import Number, decimal_number, parse_any_rating, parse_result
from elocuente.systems.glicko.steps import PlayedGame

# "1500/200/0.06", or (1500, 200, 0.06).
TypedStrength = str | Sequence[Number]
# "1400/30:1 1550/100:0"; or items such as "1400/30:1", (1400, 30, 1) and ((1400, 30), 1).
TypedEncounters = str | Iterable[str | Sequence[Number | TypedStrength]]

_LIMITS = {
    fields.DEVIATION: (1, 1000),
    fields.VOLATILITY: (0.001, 1),
    fields.TAU: (0.1, 2),
    fields.C: (0, 350),
    fields.DAYS: (0, 100_000),
    fields.IDLE_PERIODS: (0, 100_000),
}
_LOWEST_RATING, _HIGHEST_RATING = 0, 5000


class GlickoFigures(NamedTuple):
    rating: float
    deviation: float | None
    volatility: float | None


def parse_figure(value: Number, figure: Field, field: Field | None = None) -> float:
    """Read one of Glicko's quantities, within its limits. It may be part of another `field`."""
    lowest, highest = _LIMITS[figure]
    number = decimal_number(value)
    if number is None or not lowest <= float(number) <= highest:
        named = figure._replace(name=(field or figure).name)
        raise texts.glicko_number(field=named, value=quoted(value), lowest=lowest, highest=highest)
    return float(number)


def parse_strength(value: TypedStrength, field: Field) -> GlickoFigures:
    parts = list(value) if isinstance(value, tuple | list) else re.split("[/±]", as_written(value))
    if len(parts) not in (1, 2, 3) or not as_written(parts[0]).strip():
        raise texts.not_a_strength(value=quoted(value)).at(field)
    # Lichess writes a provisional rating as `1500?`.
    written = parts[0].rstrip("? ") if isinstance(parts[0], str) else parts[0]
    rating = None if decimal_number(written) is None else parse_any_rating(written, field)
    if rating is None or not _LOWEST_RATING <= rating <= _HIGHEST_RATING:
        raise texts.glicko_rating(quoted(written), _LOWEST_RATING, _HIGHEST_RATING).at(field)
    deviation, volatility = (
        parse_figure(parts[at], figure, field)
        if parts[at:] and as_written(parts[at]).strip()
        else None
        for at, figure in enumerate((fields.DEVIATION, fields.VOLATILITY), start=1)
    )
    return GlickoFigures(rating, deviation, volatility)


def parse_encounters(games: TypedEncounters | None) -> list[PlayedGame]:
    """Read games for Glicko. An opponent's deviation that is not given is 0."""
    items: list[Sequence[Number | TypedStrength]] = []
    for item in [games] if isinstance(games, str) else games or ():
        if isinstance(item, str):
            items += [_split(word) for word in _words(item)]
        else:
            items.append(item)
        check_game_count(len(items))
    if not items:
        raise texts.glicko_no_games().at("games")
    encounters = []
    for number, item in enumerate(items):
        with located(item=str(number)):
            encounters.append(_encounter(item))
    return encounters


def _words(text: str) -> list[str]:
    tight = re.sub(" ?([/:±]) ?", r"\1", " ".join(text.split()))
    # A comma before the next opponent separates two games; any other is a decimal comma.
    return [word for each in re.split(r"[ ;]|,(?=\d{3,4}[/±])", tight) if (word := each.strip(","))]


def _split(word: str) -> tuple[str, str]:
    opponent, _, result = word.partition(":")
    if not result:
        raise texts.not_a_glicko_game(value=quoted(word)).at("games")
    return opponent, result


def _encounter(item: Sequence[Number | TypedStrength]) -> PlayedGame:
    if not isinstance(item, tuple | list) or len(item) not in (2, 3):
        raise texts.not_a_glicko_game(value=quoted(item)).at("games")
    *parts, result = item
    field = fields.OPPONENT._replace(name="games")
    opponent = parse_strength(parts if len(parts) > 1 else parts[0], field)
    score, kind = parse_result(as_written(result), "games")
    if score is None or kind is not RoundKind.PLAYED:
        raise texts.game_not_played(value=quoted(result)).at("games")
    return PlayedGame(opponent.rating, opponent.deviation or 0, score / 100)
