"""How many points is one game worth, to each player?"""

import datetime
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, NamedTuple

from elocuente.answers.changes import (
    Figure,
    Textbook,
    Total,
    fide_total,
    floor_notes,
    rounding_step,
    textbook_notes,
    textbook_total,
)
from elocuente.core import logistic
from elocuente.core.errors import InputError
from elocuente.core.games import Game, Kind, Rate, Score
from elocuente.core.notes import Note, note, without_repeats
from elocuente.core.numbers import as_points, from_hundredths
from elocuente.core.text import quoted
from elocuente.fide.change import period_k, period_k_notes, rate_event
from elocuente.fide.editions import Edition
from elocuente.inputs.k_choice import KFacts, choose_k
from elocuente.inputs.look_up import Listed, look_up, month_notes
from elocuente.inputs.rules import FIDE, Day, Rules, choose_method, choose_rules, required
from elocuente.readers.values import (
    Number,
    means_unrated,
    parse_any_k,
    parse_any_rating,
    parse_k,
    parse_rating,
    parse_result,
)


@dataclass(frozen=True, slots=True)
class Side:
    """One player's figures. Those that depend on the result are None without one."""

    rating: float
    expected: Figure | None
    k: float
    change: Figure | None
    new_rating: Figure | None
    rounded_rating: int | None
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
class GameResult(Outcome):
    score: Decimal | None = field(repr=False)
    outcomes: Outcomes | None = field(repr=False)  # only where no result was given
    counted: bool = field(repr=False)
    method: str = field(repr=False)
    date: datetime.date | None = field(repr=False)
    rate: Rate | None = field(repr=False)
    edition: datetime.date | None = field(repr=False)
    steps: tuple[Note, ...] = field(repr=False)
    notes: tuple[Note, ...] = field(repr=False)


class _Player(NamedTuple):
    rating: float
    k: float
    k_source: str


class _Worked(NamedTuple):
    side: Side
    steps: list[Note]
    notes: list[Note]


def game(
    rating: Number,
    opponent: Number,
    result: Number | None = None,
    *,
    k: Number | None = None,
    opponent_k: Number | None = None,
    method: str = FIDE,
    born: Number | None = None,
    games_played: Number | None = None,
    peak: Number | None = None,
    date: Day | None = None,
    rate: str | None = None,
) -> GameResult:
    """Both players' expected score, change and new rating; all three outcomes if no result.

    Either rating may be a FIDE id ("id:2016192") or a name in the player index.
    """
    method = choose_method(method)
    rules = choose_rules(date, rate)
    edition = rules.edition if method == FIDE else None
    own_rating, own_entry = _rating(rating, "rating", rules, edition)
    other_rating, other_entry = _rating(opponent, "opponent", rules, edition)
    score = _score(result)
    chosen = choose_k(
        own_rating,
        KFacts(k, born, games_played, peak),
        rules,
        published=own_entry.k if own_entry else None,
        published_in="list",
        any_scale=not edition,
    )
    player = _Player(own_rating, chosen.k, chosen.source)
    other, other_notes = _opponent(
        other_rating, opponent_k, other_entry, rules, any_scale=not edition
    )

    mine = _side(player, other, score, edition)
    theirs = _side(other, player, None if score is None else score.reverse, edition)
    listed = [entry for entry in (own_entry, other_entry) if entry]
    notes = [*(rules.notes if edition else ()), *(each for e in listed for each in e.notes)]
    notes += month_notes([entry.month for entry in listed], [rules])
    notes += [*chosen.notes, *other_notes, *mine.notes]
    notes += [note("for_opponent", each.article, remark=each) for each in _new(theirs, mine)]
    if mine.side.k != theirs.side.k:
        notes.append(note("different_ks", k=mine.side.k, opponent_k=theirs.side.k))
    outcomes = None
    if score is None:
        outcomes = Outcomes(*(_outcome(player, other, each, edition) for each in reversed(Score)))
    return GameResult(
        **_values(mine.side),
        opponent=theirs.side,
        score=None if score is None else as_points(score),
        outcomes=outcomes,
        counted=mine.side.expected is not None,
        method=method,
        date=rules.date if edition else None,
        rate=rules.rate if edition else None,
        edition=edition.starts if edition else None,
        steps=tuple(mine.steps),
        notes=without_repeats(notes),
    )


def _rating(
    value: Number, name: str, rules: Rules, edition: Edition | None
) -> tuple[float, Listed | None]:
    if listed := look_up(value, rules.rate, name):
        if listed.rating is None:
            raise InputError("game_with_unrated", field=name)
        return listed.rating, listed
    if means_unrated(required(value, name), any_scale=edition is None):
        raise InputError("game_with_unrated", field=name)
    return parse_rating(value, name) if edition else parse_any_rating(value, name), None


def _score(result: Number | None) -> Score | None:
    score, kind = (None, Kind.OPEN) if result is None else parse_result(result)
    if kind not in (Kind.PLAYED, Kind.OPEN):
        raise InputError("game_not_played", field="result", value=quoted(result))
    return score


def _opponent(
    rating: float, k: Number | None, listed: Listed | None, rules: Rules, *, any_scale: bool
) -> tuple[_Player, list[Note]]:
    if k is not None:
        given = parse_any_k(k, "opponent_k") if any_scale else parse_k(k, "opponent_k")
        return _Player(rating, given, "given"), []
    if listed and listed.k is not None:
        return _Player(rating, listed.k, "list"), []
    assumed = choose_k(rating, KFacts(), rules).k
    reason = note("opponent_k_assumed", rules.edition.articles.k, k=assumed)
    return _Player(rating, assumed, "assumed"), [reason]


def _outcome(player: _Player, other: _Player, score: Score, edition: Edition | None) -> Outcome:
    mine = _side(player, other, score, edition).side
    return Outcome(**_values(mine), opponent=_side(other, player, score.reverse, edition).side)


def _values(side: Side) -> dict[str, Any]:
    return {name: getattr(side, name) for name in Side.__match_args__}


def _new(theirs: _Worked, mine: _Worked) -> list[Note]:
    """The rules that touch the opponent's figure and have not been named yet."""
    named = {each.code for each in mine.notes} | {"textbook_differs"}
    return [each for each in theirs.notes if each.code not in named]


def _side(player: _Player, other: _Player, score: Score | None, edition: Edition | None) -> _Worked:
    textbook = None
    if score is not None:
        change = logistic.change(player.rating, other.rating, score, player.k)
        textbook = textbook_total(player.rating, change)
    if edition is None:
        return _textbook_side(player, other, score, textbook)
    return _fide_side(player, int(other.rating), score, textbook, edition)


def _textbook_side(
    player: _Player, other: _Player, score: Score | None, textbook: Textbook | None
) -> _Worked:
    expected = logistic.expected_score(player.rating, other.rating)
    steps = [
        note("textbook_expected", rating=player.rating, opponent=other.rating, expected=expected)
    ]
    total = None
    if score is None or textbook is None:
        steps.append(note("change_formula", k=player.k, expected=expected))
    else:
        total = Total(textbook.change, textbook.new_rating, textbook.rounded_rating)
        points = as_points(score)
        steps.append(
            note("change", k=player.k, points=points, expected=expected, change=total.change)
        )
    return _Worked(_figures(player, expected, total, None), steps, [])


def _fide_side(
    player: _Player, opponent: int, score: Score | None, textbook: Textbook | None, edition: Edition
) -> _Worked:
    rating, articles = int(player.rating), edition.articles
    event = rate_event(rating, [Game(opponent, Score.DRAW if score is None else score)], edition)
    rated, notes = event.games[0], list(event.notes)
    k = period_k(int(player.k), event.counted)
    notes += period_k_notes(int(player.k), event.counted, edition)
    total = None if score is None else fide_total(rating, k * rated.surplus)
    expected = None if rated.expected is None else from_hundredths(rated.expected)

    steps = []
    if expected is not None:
        steps.append(
            note("table_expected", articles.table, gap=rating - opponent, expected=expected)
        )
        if score is None or total is None:
            steps.append(note("change_formula", articles.change, k=k, expected=expected))
        else:
            values = {"points": as_points(score), "expected": expected, "change": total.change}
            steps.append(note("change", articles.change, k=k, **values))
    if total and textbook:
        steps.append(rounding_step(rating, total, edition))
        notes += textbook_notes(total, textbook, notes)
    notes += floor_notes(rating, total.rounded_rating if total else None, edition)
    return _Worked(_figures(player._replace(k=k), expected, total, textbook), steps, notes)


def _figures(
    player: _Player, expected: Figure | None, total: Total | None, textbook: Textbook | None
) -> Side:
    change, new_rating, rounded = total or (None, None, None)
    return Side(
        player.rating, expected, player.k, change, new_rating, rounded, textbook, player.k_source
    )
