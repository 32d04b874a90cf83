"""What do these games do to my online rating?"""

import datetime
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, cast

from elocuente.core import fields
from elocuente.core.games import Event, Game, Rate, Rating, Score, Status
from elocuente.core.people import Person
from elocuente.core.reasons import N_, error, note, warning
from elocuente.core.text import as_written, folded, quoted
from elocuente.formats.typed import strengths
from elocuente.formats.typed.strengths import TypedEncounters, TypedStrength
from elocuente.formats.typed.values import Number, parse_choice
from elocuente.questions.answers import Answer
from elocuente.questions.parts import reasons, tone, warnings
from elocuente.questions.question import Option, OptionKind, Question
from elocuente.render.document import Block, Figure, Headline, Paragraph, Table
from elocuente.render.language import Words
from elocuente.systems.glicko.lichess import GAIN_FACTORS
from elocuente.systems.glicko.steps import PROVISIONAL_FROM, SETTLED_DEVIATION, PlayedGame
from elocuente.systems.registry import ONLINE_SYSTEMS
from elocuente.systems.system import EventToRate, RatingUpdate, System, SystemOptions


@warning("""Your deviation was not given, so {deviation} is assumed: that of someone who plays
    often. A newcomer's is far larger, and moves the rating more.""")
def own_deviation_assumed(deviation: int) -> None: ...
@note(
    """{count} opponent has no deviation, so {deviation} is assumed: that of someone who plays
    often. It makes little difference.""",
    """{count} opponents have no deviation, so {deviation} is assumed: that of someone who plays
    often. It makes little difference.""",
)
def deviations_assumed(count: int, deviation: int) -> None: ...
@error(""""{value}" does not give your colours. Write white or black: once for all the games, or
    once for each, with commas.""")
def not_colours(value: str) -> None: ...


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
    """One player's rating, deviation and volatility after some games."""

    new_rating: float
    deviation: float
    volatility: float | None  # Glicko has none
    change: float
    system: str
    rounded_rating: int = field(repr=False)  # as it would be shown: Lichess cuts the decimals
    provisional: bool = field(repr=False)
    rating: float = field(repr=False)
    games: tuple[GlickoGame, ...] = field(repr=False)
    _point_worth: float = field(repr=False)  # rating gained for each point above the expected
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
    """Return one player's new rating and deviation, as in `glicko("1500/200", "1400/30:1")`.

    Under "glicko2" and "glicko" the games are one period, after `idle_periods` without games.
    Under "lichess" they are rated one by one, `days` after that deviation was shown; `colour` is
    one for all of them, or one for each.
    """
    online_system = ONLINE_SYSTEMS[parse_choice(system, fields.SYSTEM, ONLINE_SYSTEMS)]
    strength = strengths.parse_strength(player, fields.RATING._replace(name="player"))
    played = strengths.parse_encounters(games)
    notes = [] if strength.deviation else [own_deviation_assumed(SETTLED_DEVIATION)]
    if count := sum(not each.deviation for each in played):
        notes.append(deviations_assumed(count=count, deviation=SETTLED_DEVIATION))
    played = [each._replace(deviation=each.deviation or SETTLED_DEVIATION) for each in played]
    old_deviation = strength.deviation or SETTLED_DEVIATION
    figures = {fields.DAYS: days, fields.IDLE_PERIODS: idle_periods, fields.TAU: tau, fields.C: c}
    others = {"colour": colour, "speed": speed, "bot": bot or None}
    given = [name for name, value in others.items() if value is not None]
    given += [figure.name for figure, value in figures.items() if value is not None]
    facts: dict[str, Any] = {
        figure.name: strengths.parse_figure(value, figure)
        for figure, value in figures.items()
        if value is not None and figure.name in online_system.uses
    }
    if speed is not None and "speed" in online_system.uses:
        facts["speed"] = parse_choice(speed, fields.SPEED, GAIN_FACTORS)
    colours = _colours(colour if "colour" in online_system.uses else None, len(played))
    rated_games = list(map(_game, played, colours))
    online_system = online_system.with_options(SystemOptions(bot=bot, **facts))
    status = Status(strength.rating, deviation=old_deviation, volatility=strength.volatility)
    rated = _rate_games(online_system, status, rated_games)
    best, worst = (
        float(
            _rate_games(
                online_system, status, [replace(g, score=score) for g in rated_games]
            ).total.change
        )
        for score in (Score.WIN, Score.LOSS)
    )
    settled = None
    if old_deviation >= PROVISIONAL_FROM:
        settled = float(
            _rate_games(
                online_system, status._replace(deviation=SETTLED_DEVIATION), rated_games
            ).total.change
        )
    deviation = rated.after.deviation or old_deviation
    return GlickoResult(
        new_rating=cast(float, rated.total.new_rating),
        deviation=deviation,
        volatility=rated.after.volatility,
        change=cast(float, rated.total.change),
        system=online_system.name,
        rounded_rating=rated.total.rounded_rating,
        provisional=deviation >= PROVISIONAL_FROM,
        rating=strength.rating,
        games=tuple(
            GlickoGame(*game, cast(float, term.expected), cast(float, term.change))
            for game, term in zip(played, rated.terms, strict=True)
        ),
        _point_worth=(best - worst) / len(played),
        _settled_change=settled,
        steps=tuple(rated.steps),
        notes=(*notes, *rated.notes, *online_system.unused(given)),
    )


def _rate_games(system: System, status: Status, games: Sequence[Game]) -> RatingUpdate:
    entry = EventToRate(
        Event(tuple(games)), status.rating or 0, datetime.date.today(), Rate.STANDARD
    )
    return system.rate(Person(), status, [entry])


def _game(played: PlayedGame, white: bool | None) -> Game:
    game = Game(Rating(round(played.rating)), Score(int(100 * played.score)), white=white)
    return replace(game, unrounded_opponent=played.rating, opponent_deviation=played.deviation)


def _colours(colour: str | Sequence[str] | None, count: int) -> Sequence[bool | None]:
    if colour is None:
        return [None] * count
    text = colour if isinstance(colour, str) else " ".join(map(as_written, colour))
    words = re.findall(r"[^\s,;]+", folded(text))
    if len(words) not in (1, count) or not _IS_WHITE.keys() >= set(words):
        raise not_colours(value=quoted(text)).at("colour")
    return [_IS_WHITE[word] for word in words] * (count // len(words))


_EXPECTED = N_(
    "You were expected to score {expected:.2f}, and scored {points}. "
    "At your deviation, a point is worth {worth:.0f} in rating."
)


_SEVERAL = N_(
    "The games that went better than expected bring {gain:+.0f}, and the others {loss:+.0f}."
)


def blocks(result: GlickoResult, say: Words) -> Iterator[Block]:
    shown = f"{result.rounded_rating}{'?' if result.provisional else ''}"
    figures = [
        Figure(say("Change"), say.number(result.change, "+"), tone=tone(result.change)),
        Figure(say("New rating"), shown, f"({say.number(result.new_rating, '.2f')})"),
        Figure(say("Deviation"), say.number(result.deviation, ".2f")),
    ]
    if result.volatility is not None:
        figures.append(Figure(say("Volatility"), say.number(result.volatility, ".6f")))
    yield Headline(figures)
    yield Paragraph(_in_words(result, say))
    rows = []
    for game in result.games:
        opponent_cells = (
            say.number(game.opponent),
            say.number(game.opponent_deviation),
            say.score(game.score),
        )
        rows.append(
            [*opponent_cells, say.number(game.expected, ".3f"), say.number(game.change, "+")]
        )
    columns = [say("Opponent"), say("Deviation"), say("Result"), say("Expected"), say("Change")]
    yield Table(columns, rows, "rrrrr")
    yield Paragraph(say(ONLINE_SYSTEMS[result.system].description))


def _in_words(result: GlickoResult, say: Words) -> str:
    first, *others = result.games
    if others:  # Each game has its own weight, so the total score does not explain the change.
        gain = sum(max(game.change, 0.0) for game in result.games)
        text = say(_SEVERAL, gain=gain, loss=result.change - gain)
    else:
        worth = result._point_worth
        text = say(_EXPECTED, expected=first.expected, points=first.score, worth=worth)
    if (settled := result._settled_change) is None:
        return text
    if settled < 0:
        return text + " " + say("A settled player would lose {points:.0f}.", points=-settled)
    return text + " " + say("A settled player would gain {points:.0f}.", points=settled)


def page_blocks(result: GlickoResult, say: Words) -> list[Block]:
    """Lay the result out for the page. The working, in Glickman's symbols, is folded away."""
    working = *reasons(result.steps, (), say, folded=True), *reasons((), result.notes, say)
    return [*warnings(result.notes, say), *blocks(result, say), *working]


QUESTION = Question(
    glicko,
    N_("An online rating: Glicko (Chess.com's family), Glicko-2 or Lichess's."),
    blocks,
    form=N_("RATING/DEVIATION[/VOLATILITY] OPPONENT/DEVIATION:RESULT…"),
    examples=[
        "elo glicko 1500/200 1400/30:1 1550/100:0 1700/300:0",
        N_("elo glicko 1850/60 1900/50:1 --system lichess --colour white --speed blitz"),
    ],
    arguments=[Option("player", N_("RATING/DEVIATION")), Option("games", takes=OptionKind.WORDS)],
    options=[
        Option(
            "system",
            help=N_("By default, glicko2."),
            label=N_("System"),
            choices={name: system.title for name, system in ONLINE_SYSTEMS.items()},
        ),
        Option(
            "colour",
            help=N_("Lichess: your colour in all the games, or in each, with commas."),
            label=N_("Your colour"),
            choices={"white": N_("White"), "black": N_("Black")},
            flags=("--colour", "--color"),
        ),
        Option(
            "speed",
            help=N_("Lichess: the speed of the games."),
            label=N_("Rate of play"),
            choices={
                "bullet": "Bullet",
                "blitz": "Blitz",
                "rapid": N_("rapid"),
                "classical": N_("Classical"),
            },
        ),
        Option(
            "days",
            "N",
            N_("Lichess: the days since you read that deviation."),
            N_("Days since you read that deviation"),
        ),
        Option(
            "bot",
            help=N_("Lichess: the opponents were bots, which halves the change."),
            takes=OptionKind.NOTHING,
        ),
        Option(
            "idle_periods",
            "N",
            N_("Periods without games before these."),
            N_("Periods without playing"),
        ),
        Option("tau", "N", N_("Glicko-2: how fast volatility moves (0.5).")),
        Option("c", "N", N_("Glicko: how fast an idle deviation grows (63.2).")),
    ],
)
