"""The function `game`, and its result."""

from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple

from elocuente.core import fields
from elocuente.core.games import Event, Game, Kind, Rating, Score
from elocuente.core.numbers import as_points
from elocuente.core.reasons import Field, Note, without_repeats
from elocuente.core.text import quoted
from elocuente.formats.typed import texts as typed_texts
from elocuente.formats.typed import values
from elocuente.formats.typed.values import Number
from elocuente.inputs.k_choice import KFacts, choose_k
from elocuente.inputs.look_up import Listed, look_up, month_notes
from elocuente.inputs.rules import Day, Rules, choose_method, choose_rules, required
from elocuente.questions.answers import MethodAnswer, RatedAmount, RatedNumber
from elocuente.questions.game import texts
from elocuente.systems.system import Entry, Profile, Rated, System, Textbook


@dataclass(frozen=True, slots=True)
class Side:
    """One player's figures. Those that depend on the result are None without one."""

    rating: RatedNumber
    expected: RatedAmount
    k: float
    change: RatedAmount
    new_rating: RatedAmount
    rounded_rating: RatedNumber
    logistic: Textbook | None = field(repr=False)
    k_source: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Outcome(Side):
    opponent: Side = field(repr=False)


@dataclass(frozen=True, slots=True)
class Outcomes:
    win: Outcome
    draw: Outcome
    loss: Outcome


@dataclass(frozen=True, slots=True)
class GameResult(Outcome, MethodAnswer):
    score: Decimal | None = field(repr=False)
    outcomes: Outcomes | None = field(repr=False)  # only where no result was given
    counted: bool = field(repr=False)


class _Competitor(NamedTuple):
    rating: float
    k: float
    k_source: str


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
    date: Day | None = None,
    rate: str | None = None,
) -> GameResult:
    """Both players' expected score, change and new rating; all three outcomes if no result.

    Either rating may be a FIDE id ("id:2016192") or a name in the player index.
    """
    system, rules = choose_method(method), choose_rules(date, rate)
    own_rating, own_entry = _rating(rating, fields.RATING, rules, system)
    other_rating, other_entry = _rating(opponent, fields.OPPONENT, rules, system)
    score = _score(result)
    facts, listed_k = KFacts(k, born, games_played, peak), own_entry.k if own_entry else None
    chosen = choose_k(own_rating, facts, rules, listed=listed_k, any_scale=system.any_scale)
    player = _Competitor(own_rating, chosen.k, chosen.source)
    other, other_notes = _opponent(other_rating, opponent_k, other_entry, rules, system)
    if system.any_scale and opponent_k is None:  # With one K, a game takes nothing from the pool.
        other, other_notes = player._replace(rating=other_rating), []

    match = partial(_side, system=system, rules=rules)
    mine, rated = match(player, other, score)
    theirs, their_rated = match(other, player, None if score is None else score.reverse)

    listed = [entry for entry in (own_entry, other_entry) if entry]
    notes = [*(rules.notes if "date" in system.uses else ()), *(n for e in listed for n in e.notes)]
    notes += month_notes([entry.month for entry in listed], [rules])
    notes += [*chosen.notes, *other_notes, *rated.notes]
    notes += [
        texts.for_opponent(remark=each).citing(each.article)
        for rule, each in their_rated.rulings.items()
        if rule not in rated.rulings and each not in notes
    ]
    if mine.k != theirs.k:
        notes.append(texts.different_ks(k=mine.k, opponent_k=theirs.k))
    outcomes = (
        Outcome(**_values(match(player, other, s)[0]), opponent=match(other, player, s.reverse)[0])
        for s in reversed(Score)
    )
    return GameResult(
        **_values(mine),
        opponent=theirs,
        score=None if score is None else as_points(score),
        outcomes=Outcomes(*outcomes) if score is None else None,
        counted=mine.expected is not None,
        method=system.name,
        **rated.basis._asdict(),
        steps=tuple(rated.steps),
        notes=without_repeats(notes),
    )


def _rating(
    value: Number, field: Field, rules: Rules, system: System
) -> tuple[float, Listed | None]:
    if listed := look_up(value, rules.rate, field.name):
        if listed.rating is None:
            raise texts.game_with_unrated().at(field)
        return listed.rating, listed
    if values.means_unrated(required(value, field), any_scale=system.any_scale):
        raise texts.game_with_unrated().at(field)
    parse = values.parse_any_rating if system.any_scale else values.parse_rating
    return parse(value, field), None


def _score(result: Number | None) -> Score | None:
    score, kind = (None, Kind.OPEN) if result is None else values.parse_result(result)
    if kind not in (Kind.PLAYED, Kind.OPEN):
        raise typed_texts.game_not_played(value=quoted(result)).at("result")
    return score


def _opponent(
    rating: float, k: Number | None, listed: Listed | None, rules: Rules, system: System
) -> tuple[_Competitor, list[Note]]:
    if k is not None:
        given = (values.parse_any_k if system.any_scale else values.parse_k)(k, fields.OPPONENT_K)
        return _Competitor(rating, given, "given"), []
    if listed and listed.k is not None:
        return _Competitor(rating, listed.k, "list"), []
    assumed = choose_k(rating, KFacts(), rules).k
    reason = texts.opponent_k_assumed().citing(rules.edition.articles.k)
    return _Competitor(rating, assumed, "assumed"), [reason]


def _values(side: Side) -> dict[str, Any]:
    return {name: getattr(side, name) for name in Side.__match_args__}


def _side(
    player: _Competitor, other: _Competitor, score: Score | None, system: System, rules: Rules
) -> tuple[Side, Rated]:
    played = Score.DRAW if score is None else score
    game = Game(Rating(round(other.rating)), played, unrounded_opponent=other.rating)
    entry = Entry(Event((game,)), player.rating, rules.date, rules.rate)
    rated = system.rate_game(Profile(player.rating, player.k), entry, decided=score is not None)
    change, new_rating, rounded = (None, None, None) if score is None else rated.total
    figures = rated.terms[0].expected, rated.k, change, new_rating, rounded, rated.textbook
    return Side(player.rating, *figures, player.k_source), rated
