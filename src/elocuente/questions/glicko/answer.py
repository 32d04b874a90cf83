"""The function `glicko`, and its result."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, cast

from elocuente.core import fields
from elocuente.core.games import Event, Game, Rate, Rating, Score
from elocuente.core.text import as_written, folded, quoted
from elocuente.formats.typed import strengths
from elocuente.formats.typed.strengths import TypedEncounters, TypedStrength
from elocuente.formats.typed.values import Number, parse_choice
from elocuente.questions.answers import Answer
from elocuente.questions.glicko import texts
from elocuente.systems.glicko.lichess import GAIN_FACTORS
from elocuente.systems.glicko.steps import PROVISIONAL_FROM, SETTLED_DEVIATION, Meeting
from elocuente.systems.registry import ONLINE_SYSTEMS
from elocuente.systems.system import Entry, Profile, Rated, System

# No `b`: it is black in English and white (blancas) in Spanish.
_IS_WHITE = dict.fromkeys(("white", "blancas", "w"), True)
_IS_WHITE |= dict.fromkeys(("black", "negras", "n"), False)


@dataclass(frozen=True, slots=True)
class GlickoGame:
    opponent: float
    opponent_deviation: float
    score: float
    expected: float
    change: float


@dataclass(frozen=True, slots=True)
class GlickoResult(Answer):
    new_rating: float
    deviation: float
    volatility: float | None  # Glicko has none
    change: float
    system: str
    rounded_rating: int = field(repr=False)  # as it would be shown: Lichess cuts the decimals
    provisional: bool = field(repr=False)
    rating: float = field(repr=False)
    games: tuple[GlickoGame, ...] = field(repr=False)
    _point_worth: float = field(repr=False)  # in rating, of each point above what was expected
    _settled_change: float | None = field(repr=False)  # None for a player who is settled already

    _main_table = "games"


def glicko(
    player: TypedStrength,
    games: TypedEncounters,
    *,
    system: str = "glicko2",
    colour: str | Sequence[str] | None = None,
    speed: str | None = None,
    days: Number | None = None,
    bot: bool = False,
    idle_periods: Number | None = None,
    tau: Number | None = None,
    c: Number | None = None,
) -> GlickoResult:
    """One player's new rating and deviation, such as `glicko("1500/200", "1400/30:1")`.

    Under "glicko2" and "glicko" the games are one period, after `idle_periods` without games.
    Under "lichess" they are rated one by one, `days` after that deviation was shown; `colour` is
    one for all of them, or one for each.
    """
    chosen = ONLINE_SYSTEMS[parse_choice(system, fields.SYSTEM, ONLINE_SYSTEMS)]
    own = strengths.parse_strength(player, fields.RATING._replace(name="player"))
    played = strengths.parse_encounters(games)
    figures = {fields.DAYS: days, fields.IDLE_PERIODS: idle_periods, fields.TAU: tau, fields.C: c}
    others = {"colour": colour, "speed": speed, "bot": bot or None}
    given = [name for name, value in others.items() if value is not None]
    given += [figure.name for figure, value in figures.items() if value is not None]
    facts: dict[str, Any] = {
        figure.name: strengths.parse_figure(value, figure)
        for figure, value in figures.items()
        if value is not None and figure.name in chosen.uses
    }
    if speed is not None and "speed" in chosen.uses:
        facts["speed"] = parse_choice(speed, fields.SPEED, GAIN_FACTORS)
    colours = _colours(colour if "colour" in chosen.uses else None, len(played))
    met = list(map(_game, played, colours))
    profile = Profile(own.rating, 0, own.deviation, own.volatility, bot=bot, **facts)
    rated = _rated(chosen, profile, met)
    best, worst = (
        float(_rated(chosen, profile, [replace(g, score=score) for g in met]).total.change)
        for score in (Score.WIN, Score.LOSS)
    )
    settled = None
    if own.deviation >= PROVISIONAL_FROM:
        settled = float(
            _rated(chosen, profile._replace(deviation=SETTLED_DEVIATION), met).total.change
        )
    deviation = rated.deviation or own.deviation
    return GlickoResult(
        new_rating=cast(float, rated.total.new_rating),
        deviation=deviation,
        volatility=rated.volatility,
        change=cast(float, rated.total.change),
        system=chosen.name,
        rounded_rating=rated.total.rounded_rating,
        provisional=deviation >= PROVISIONAL_FROM,
        rating=own.rating,
        games=tuple(
            GlickoGame(*game, cast(float, term.expected), cast(float, term.change))
            for game, term in zip(played, rated.terms, strict=True)
        ),
        _point_worth=(best - worst) / len(played),
        _settled_change=settled,
        steps=tuple(rated.steps),
        notes=(*rated.notes, *chosen.unused(given)),
    )


def _rated(system: System, player: Profile, games: Sequence[Game]) -> Rated:
    entry = Entry(Event(tuple(games)), player.rating, datetime.date.today(), Rate.STANDARD)
    return system.rate(player, [entry])


def _game(met: Meeting, white: bool | None) -> Game:
    game = Game(Rating(round(met.rating)), Score(int(100 * met.score)), white=white)
    return replace(game, unrounded_opponent=met.rating, opponent_deviation=met.deviation)


def _colours(colour: str | Sequence[str] | None, count: int) -> Sequence[bool | None]:
    if colour is None:
        return [None] * count
    text = colour if isinstance(colour, str) else " ".join(map(as_written, colour))
    words = re.findall(r"[^\s,;]+", folded(text))
    if len(words) not in (1, count) or not _IS_WHITE.keys() >= set(words):
        raise texts.not_colours(value=quoted(text)).at("colour")
    return [_IS_WHITE[word] for word in words] * (count // len(words))
