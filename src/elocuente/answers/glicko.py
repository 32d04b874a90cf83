"""What do these games do to my online rating?"""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from elocuente.core import glicko as rules
from elocuente.core import lichess
from elocuente.core.errors import InputError
from elocuente.core.glicko import Encounter, Strength, Update
from elocuente.core.notes import Note, note
from elocuente.core.text import folded, quoted
from elocuente.readers.strengths import (
    TypedEncounters,
    TypedStrength,
    parse_encounters,
    parse_figure,
    parse_strength,
)
from elocuente.readers.values import Number, parse_choice

GLICKO2, GLICKO, LICHESS = SYSTEMS = ("glicko2", "glicko", "lichess")

_OPTIONS = {
    GLICKO2: ("idle_periods", "tau"),
    GLICKO: ("idle_periods", "c"),
    LICHESS: ("colour", "speed", "days", "bot"),
}
# No `b`: it is black in English and white (blancas) in Spanish.
_EDGES = {
    **dict.fromkeys(("white", "blancas", "w"), lichess.WHITE_EDGE),
    **dict.fromkeys(("black", "negras", "n"), -lichess.WHITE_EDGE),
}


@dataclass(frozen=True, slots=True)
class GlickoGame:
    opponent: float
    opponent_deviation: float
    score: float
    expected: float
    change: float


@dataclass(frozen=True, slots=True)
class GlickoResult:
    new_rating: float
    deviation: float
    volatility: float | None  # Glicko has none
    change: float
    system: str
    rounded_rating: int = field(repr=False)  # as it would be shown: Lichess cuts the decimals
    provisional: bool = field(repr=False)
    rating: float = field(repr=False)
    games: tuple[GlickoGame, ...] = field(repr=False)
    steps: tuple[Note, ...] = field(repr=False)
    notes: tuple[Note, ...] = field(repr=False)


class _Working(NamedTuple):
    after: Strength
    games: list[GlickoGame]
    steps: list[Note]
    notes: list[Note]


def glicko(
    player: TypedStrength,
    games: TypedEncounters,
    *,
    system: str = GLICKO2,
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
    Under "lichess" they are rated one by one, `days` after the player's last game; `colour` is
    one for all of them, or one for each.
    """
    system = parse_choice(system, "system", SYSTEMS)
    own = parse_strength(player, "player")
    played = parse_encounters(games)
    usual = lichess.NEWCOMER.volatility if system == LICHESS else rules.NEWCOMER_VOLATILITY
    before = Strength(own.rating, own.deviation, own.volatility or usual)
    idle = 0 if idle_periods is None else parse_figure(idle_periods, "idle_periods")
    if system == LICHESS:
        working = _lichess(before, played, colour, speed, days, bot=bot)
    elif system == GLICKO:
        working = _glicko(before, played, idle, rules.C if c is None else parse_figure(c, "c"))
    else:
        brake = rules.TAU if tau is None else parse_figure(tau, "tau")
        working = _glicko2(before, played, idle, brake)
    after = working.after
    options = {"colour": colour, "speed": speed, "days": days, "bot": bot or None}
    notes = [_deviation_note(after), *working.notes]
    if own.volatility is None and system != GLICKO:
        notes.append(note("volatility_assumed", volatility=usual))
    notes += _unused_notes(system, {**options, "idle_periods": idle_periods, "tau": tau, "c": c})
    return GlickoResult(
        new_rating=after.rating,
        deviation=after.deviation,
        volatility=None if system == GLICKO else after.volatility,
        change=after.rating - own.rating,
        system=system,
        rounded_rating=math.floor(after.rating + (0 if system == LICHESS else 0.5)),
        provisional=after.deviation >= rules.PROVISIONAL_FROM,
        rating=own.rating,
        games=tuple(working.games),
        steps=tuple(working.steps),
        notes=tuple(notes),
    )


def _glicko(before: Strength, games: Sequence[Encounter], idle: float, c: float) -> _Working:
    ready = rules.glicko_rested(before, idle, c)
    update = rules.glicko_update(ready, games)
    steps = [
        *_rest_steps(before, ready),
        note("glicko_d_squared", d_squared=update.evidence.variance * update.scale**2),
        _conclusion(ready, update.after),
    ]
    notes = [note("glicko_chess_com"), note("glicko_one_period")]
    return _Working(update.after, _rows(games, update), steps, notes)


def _glicko2(before: Strength, games: Sequence[Encounter], idle: float, tau: float) -> _Working:
    ready = rules.rested(before, idle)
    update = rules.glicko2_update(ready, games, tau)
    variance, surplus = update.evidence.variance, update.evidence.surplus
    steps = [
        *_rest_steps(before, ready),
        note("glicko2_evidence", v=variance, delta=variance * surplus),
        note("glicko2_volatility", tau=tau, old=before.volatility, new=update.after.volatility),
        _conclusion(ready, update.after),
    ]
    return _Working(update.after, _rows(games, update), steps, [note("glicko_one_period")])


def _lichess(
    before: Strength,
    games: Sequence[Encounter],
    colour: str | Sequence[str] | None,
    speed: str | None,
    days: Number | None,
    *,
    bot: bool,
) -> _Working:
    factors = lichess.GAIN_FACTORS
    gain = 1 if speed is None else factors[parse_choice(speed, "speed", factors)]
    now = lichess.rested(before, 0 if days is None else parse_figure(days, "days"))
    rows, steps = [], _rest_steps(before, now)
    for game, edge in zip(games, _edges(colour, len(games)), strict=True):
        update = lichess.update(now, game, edge=edge, gain=gain, bot=bot)
        change = update.after.rating - now.rating
        rows.append(GlickoGame(*game, update.evidence.expected[0], change))
        steps.append(_conclusion(now, update.after))
        now = update.after
    unknown = (
        (colour, note("lichess_without_colour", edge=lichess.WHITE_EDGE)),
        (speed, note("lichess_without_speed")),
        (days, note("lichess_without_days")),
    )
    notes = [note("lichess_close_figure"), *(each for given, each in unknown if given is None)]
    if any(abs(abs(row.change) - lichess.LARGEST_CHANGE) < rules.TOLERANCE for row in rows):
        notes.append(note("lichess_change_limited", limit=lichess.LARGEST_CHANGE))
    if now.rating == lichess.LOWEST_RATING:
        notes.append(note("lichess_floor", limit=lichess.LOWEST_RATING))
    return _Working(now, rows, steps, notes)


def _edges(colour: str | Sequence[str] | None, count: int) -> list[float]:
    if colour is None:
        return [0] * count
    text = colour if isinstance(colour, str) else " ".join(colour)
    words = re.findall(r"[^\s,;]+", folded(text))
    if len(words) not in (1, count) or not _EDGES.keys() >= set(words):
        raise InputError("not_colours", field="colour", value=quoted(text))
    return [_EDGES[word] for word in words] * (count // len(words))


def _rows(games: Sequence[Encounter], update: Update) -> list[GlickoGame]:
    return [
        GlickoGame(*game, expected, k * (game.score - expected))
        for game, expected, k in zip(games, update.evidence.expected, update.ks, strict=True)
    ]


def _rest_steps(before: Strength, ready: Strength) -> list[Note]:
    if math.isclose(ready.deviation, before.deviation):
        return []
    return [note("glicko_rest", old=before.deviation, new=ready.deviation)]


def _conclusion(before: Strength, after: Strength) -> Note:
    return note(
        "glicko_update",
        rating=before.rating,
        new_rating=after.rating,
        old=before.deviation,
        new=after.deviation,
    )


def _deviation_note(after: Strength) -> Note:
    provisional = after.deviation >= rules.PROVISIONAL_FROM
    return note(
        "deviation_provisional" if provisional else "deviation_established",
        low=round(after.rating - 2 * after.deviation),
        high=round(after.rating + 2 * after.deviation),
        limit=rules.PROVISIONAL_FROM,
    )


def _unused_notes(system: str, options: Mapping[str, object]) -> list[Note]:
    unused = tuple(
        name
        for name, value in options.items()
        if value is not None and name not in _OPTIONS[system]
    )
    return [note("options_unused", system=system, names=unused)] if unused else []
