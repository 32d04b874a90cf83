"""How many points is one game worth, to each player?"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial
from typing import Any

from elocuente.core import fields
from elocuente.core.games import Event, Game, Rating, RoundKind, Score, Status
from elocuente.core.numbers import as_points
from elocuente.core.people import Person
from elocuente.core.reasons import N_, Field, Note, error, note, without_repeats
from elocuente.core.text import quoted
from elocuente.formats.typed import texts as typed_texts
from elocuente.formats.typed import values
from elocuente.formats.typed.values import Number
from elocuente.inputs.look_up import ListEntry, look_up, month_notes
from elocuente.inputs.rules import (
    Day,
    Rules,
    choose_method,
    choose_rules,
    given,
    own_facts,
    required,
)
from elocuente.questions import options
from elocuente.questions.answers import MethodAnswer, RatedAmount, RatedNumber
from elocuente.questions.parts import change_figures, expected_text, marked, rules_line, tone
from elocuente.questions.question import Option, Question
from elocuente.render.document import Block, Chart, Figure, Paragraph, Table
from elocuente.render.language import Words
from elocuente.systems.fide.tables import rating_difference
from elocuente.systems.logistic.ratings import expected_score
from elocuente.systems.system import (
    EventToRate,
    FieldSystem,
    RatingUpdate,
    System,
    SystemOptions,
    TextbookTotal,
)


@note("For the opponent: {remark}")
def for_opponent(remark: Note) -> None: ...
@note("""The opponent's K, marked *, is assumed from their rating. It changes only their own
    figures{@opponent_k}.""")
def opponent_k_assumed() -> None: ...


@error("""A game with an unrated player changes no rating. For what the unrated player gets, see the
    first rating ({>first_rating}).""")
def game_with_unrated() -> None: ...
@error("""A newcomer's rating comes from their whole event. Write the one that they got from it, or
    work it out with {>tournament}.""")
def game_with_newcomer() -> None: ...


@dataclass(frozen=True, slots=True)
class Side:
    """One player's figures. The change and the new rating are None if no result was given."""

    rating: RatedNumber
    expected: RatedAmount
    k: float
    change: RatedAmount
    new_rating: RatedAmount
    rounded_rating: RatedNumber
    logistic: TextbookTotal | None = field(repr=False)
    k_source: str = field(repr=False)
    bonus: float | None = field(repr=False)  # within the change, in a system that has one


@dataclass(frozen=True, slots=True)
class Outcome(Side):
    """The player's figures for one result, with the opponent's."""

    opponent: Side = field(repr=False)


@dataclass(frozen=True, slots=True)
class Outcomes:
    win: Outcome
    draw: Outcome
    loss: Outcome


@dataclass(frozen=True, slots=True)
class GameResult(Outcome, MethodAnswer):
    """Both players' figures for one game. If no result was given, see `outcomes`."""

    score: Decimal | None = field(repr=False)
    outcomes: Outcomes | None = field(repr=False)  # only where no result was given
    counted: bool = field(repr=False)
    estimate: bool = field(repr=False)


def game(
    rating: Number,
    opponent: Number,
    result: Number | None = None,
    *,
    k: Number | None = None,
    opponent_k: Number | None = None,
    method: str = "fide",
    born: Number | None = None,
    games_played: Number | None = None,
    peak: Number | None = None,
    floor: Number | None = None,
    dual: bool = False,
    date: Day | None = None,
    rate: str | None = None,
) -> GameResult:
    """Return both players' expected score, change and new rating.

    With no `result`, all three outcomes are given. Either rating may be a FIDE id ("id:2016192") or
    a name in the player index.
    """
    system = choose_method(method).with_options(SystemOptions(dual=bool(dual)))
    rules = choose_rules(date, rate)
    own_rating, own_entry = _read_rating(rating, fields.RATING, rules, system)
    other_rating, other_entry = _read_rating(opponent, fields.OPPONENT, rules, system)
    score = _read_score(result)
    person, player = own_facts(k, born, games_played, peak, floor, rating=own_rating, system=system)
    if k is None and own_entry:
        player = player._replace(k=own_entry.k, published=True)
    other = Status(other_rating, other_entry and other_entry.k, published=True)
    if opponent_k is not None:
        parse_k = values.parse_any_k if system.any_scale else values.parse_k
        other = Status(other_rating, parse_k(opponent_k, fields.OPPONENT_K))
    elif system.any_scale:  # With one K, a game takes nothing from the pool.
        other = Status(other_rating, player.k, published=player.published)

    own_side = partial(_rate_side, person, player, other_rating, system=system, rules=rules)
    other_side = partial(_rate_side, Person(), other, own_rating, system=system, rules=rules)
    mine, rated = own_side(score)
    theirs, their_rated = other_side(None if score is None else score.reverse)

    listed = [entry for entry in (own_entry, other_entry) if entry]
    notes = [
        *(rules.notes if "lists" in system.uses else ()),
        *(each for entry in listed for each in entry.notes),
    ]
    notes += month_notes([entry.month for entry in listed], [rules])
    notes += [*system.unused(given(k=k or opponent_k, floor=floor, dual=dual)), *rated.notes]
    if theirs.k_source == "assumed" and not system.any_scale:
        notes.append(opponent_k_assumed().citing(rules.edition.articles.k))
    notes += [
        for_opponent(remark=each).citing(each.article)
        for rule, each in their_rated.rulings.items()
        if rule not in rated.rulings and each not in notes
    ]
    outcomes = (
        Outcome(**_side_fields(own_side(possible)[0]), opponent=other_side(possible.reverse)[0])
        for possible in reversed(Score)
    )
    return GameResult(
        **_side_fields(mine),
        opponent=theirs,
        score=None if score is None else as_points(score),
        outcomes=Outcomes(*outcomes) if score is None else None,
        counted=mine.expected is not None,
        estimate=rated.estimate,
        method=system.name,
        **rated.basis._asdict(),
        steps=tuple(rated.steps),
        notes=without_repeats(notes),
    )


def _read_rating(
    value: Number, field: Field, rules: Rules, system: System
) -> tuple[float, ListEntry | None]:
    if listed := look_up(value, rules.rate, field.name):
        if listed.rating is None:
            raise game_with_unrated().at(field)
        return listed.rating, listed
    if values.means_unrated(required(value, field), any_scale=system.any_scale):
        refusal = game_with_newcomer() if isinstance(system, FieldSystem) else game_with_unrated()
        raise refusal.at(field)
    parse = values.parse_any_rating if system.any_scale else values.parse_rating
    return parse(value, field), None


def _read_score(result: Number | None) -> Score | None:
    score, kind = (None, RoundKind.OPEN) if result is None else values.parse_result(result)
    if kind not in (RoundKind.PLAYED, RoundKind.OPEN):
        raise typed_texts.game_not_played(value=quoted(result)).at("result")
    return score


def _side_fields(side: Side) -> dict[str, Any]:
    return {name: getattr(side, name) for name in Side.__match_args__}


def _rate_side(
    person: Person, status: Status, other: float, score: Score | None, system: System, rules: Rules
) -> tuple[Side, RatingUpdate]:
    played, rating = Score.DRAW if score is None else score, status.rating or 0
    game = Game(Rating(round(other)), played, unrounded_opponent=other)
    entry = EventToRate(Event((game,)), rating, rules.date, rules.rate)
    rated = system.rate_game(person, status, entry, decided=score is not None)
    change, new_rating, rounded = (None, None, None) if score is None else rated.total
    figures = rated.terms[0].expected, rated.k, change, new_rating, rounded, rated.textbook
    return Side(rating, *figures, rated.k_source, rated.bonus), rated


_CURVE_REACH = 800
# Past this gap, a score this near a half shows that the 400-point rule has levelled the curve.
_CAPPED_FROM, _CAPPED_EDGE = 411, 0.425


def blocks(result: GameResult, say: Words) -> Iterator[Block]:
    expected = Figure(say("Expected score"), expected_text(result.expected, say))
    if result.outcomes is None:
        total = (result.change, result.new_rating, result.rounded_rating)
        figures = [*change_figures(total, result.logistic, say), expected]
        yield marked(figures, say, estimate=result.estimate)
        yield _players_table(result, say)
    else:
        figures = []
        for name, outcome in _named_outcomes(result.outcomes, say):
            change, new_rating = _change_cells(outcome, say)
            figures.append(Figure(name, change, f"({new_rating})", tone(outcome.change)))
        yield marked([*figures, expected], say, estimate=result.estimate)
        yield _outcomes_table(result, result.outcomes, say)
    yield Paragraph(rules_line(result, say))


def charts(result: GameResult, say: Words) -> Iterator[Chart]:
    from elocuente.render.charts import Series, line_chart  # lazy, for a fast start

    if result.expected is None:
        return
    gap = max(-_CURVE_REACH, min(result.rating - result.opponent.rating, _CURVE_REACH))
    if result.edition:
        curve = [(rating_difference(percent), percent / 100) for percent in range(101)]
        if abs(gap) > _CAPPED_FROM and abs(float(result.expected) - 0.5) < _CAPPED_EDGE:
            edge = abs(float(result.expected) - 0.5)
            curve = [(each, min(max(score, 0.5 - edge), 0.5 + edge)) for each, score in curve]
    else:
        gaps = range(-_CURVE_REACH, _CURVE_REACH + 1, 20)
        curve = [(each, expected_score(each, 0)) for each in gaps]
    yield line_chart(
        say("Expected score by rating difference, with this game marked"),
        [Series("", curve)],
        [(each, say.number(each, "+")) for each in range(-_CURVE_REACH, _CURVE_REACH + 1, 400)],
        [(each, say.number(each)) for each in (0.0, 0.25, 0.5, 0.75, 1.0)],
        ((gap, float(result.expected)), expected_text(result.expected, say)),
    )


def _named_outcomes(outcomes: Outcomes, say: Words) -> list[tuple[str, Outcome]]:
    return [(say("Win"), outcomes.win), (say("Draw"), outcomes.draw), (say("Loss"), outcomes.loss)]


def _change_cells(side: Side, say: Words) -> list[str]:
    return [say.number(side.change, "+"), say.number(side.rounded_rating)]


def _opponents_k(result: GameResult, say: Words) -> str:
    is_assumed = result.edition is not None and result.opponent.k_source == "assumed"
    return say.number(result.opponent.k or None) + "*" * is_assumed


def _players_table(result: GameResult, say: Words) -> Table:
    rows = []
    you = say("You"), result, say.number(result.k or None)
    for name, side, k in (you, (say("Opponent"), result.opponent, _opponents_k(result, say))):
        before = say.number(side.rating), k, expected_text(side.expected, say)
        rows.append([name, *before, *_change_cells(side, say)])
    columns = [say("Player"), say("Rating"), "K", say("Expected"), say("Change"), say("New rating")]
    return Table(columns, rows, "lrrrrr")


def _outcomes_table(result: GameResult, outcomes: Outcomes, say: Words) -> Table:
    you = say("You (K {k})", k=result.k or "–")
    other = say("Opponent (K {k})", k=_opponents_k(result, say))
    columns = [say("Result"), you, say("New rating"), other, say("New rating")]
    named = _named_outcomes(outcomes, say)
    differs = any(
        each.logistic and each.logistic.rounded_rating != each.rounded_rating for _, each in named
    )
    columns += [say("Textbook")] if differs else []
    rows = []
    for name, outcome in named:
        textbook = (
            [say.number(outcome.logistic.change, "+")] if outcome.logistic and differs else []
        )
        rows.append(
            [name, *_change_cells(outcome, say), *_change_cells(outcome.opponent, say), *textbook]
        )
    return Table(columns, rows, "l" + "r" * (len(columns) - 1))


QUESTION = Question(
    game,
    N_("What one game is worth to both players. Without a result, all three outcomes."),
    blocks,
    charts=charts,
    form=N_("RATING OPPONENT [RESULT]"),
    examples=[N_("elo game 1500 1600 win --k 20"), "elo game 1500 1600 --method logistic --k 32"],
    arguments=[
        options.OWN_RATING,
        Option("opponent", N_("OPPONENT"), label=N_("Opponent")),
        Option("result", label=N_("Your result")),
    ],
    options=[
        *options.OWN_K,
        Option(
            "opponent_k",
            "K",
            N_("The opponent's K. By default, from their rating; yours under --method logistic."),
            N_("Opponent's K"),
        ),
        options.METHOD,
        options.FLOOR,
        options.DUAL,
        options.DATE,
        options.RATE,
    ],
)
