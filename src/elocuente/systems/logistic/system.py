"""The textbook formula as a system: any scale, any K, and no cap."""

import math
from collections.abc import Iterator, Sequence

from elocuente.core.games import Game, Status, points_of
from elocuente.core.numbers import as_points
from elocuente.core.people import Person
from elocuente.core.reasons import N_, Note, note, warning
from elocuente.systems import texts as system_texts
from elocuente.systems.logistic.ratings import change, expected_score, rounded_rating
from elocuente.systems.settings import DEFAULT_K, KRule, Settings
from elocuente.systems.system import (
    ChosenK,
    EventToRate,
    GameTerm,
    RatingUpdate,
    System,
    Total,
    stated_k,
)


@note("Expected score: 1 / (1 + 10^(({opponent} - {rating}) / 400)) = {expected}.")
def textbook_expected(opponent: float | None, rating: float, expected: float) -> None: ...
@note(
    "From the starting rating, the formula expects {expected} in {count} game.",
    "From the starting rating, the formula expects {expected} in {count} games.",
)
def textbook_expected_sum(expected: float, count: int) -> None: ...
@note("""After each game both ratings change by K × (result - expected), where expected = 1 / (1 +
    10^((opponent - rating) / 400)). Ratings are never rounded.""")
def ladder_logistic() -> None: ...
@warning("K {k} is assumed. Set yours{@k}.")
def k_not_given(k: int) -> None: ...
@note("Otherwise K is {k}.")
def ladder_other_k(k: float) -> None: ...
@note("K is {k} for a player with {conditions}.")
def ladder_k_rule(k: float, conditions: tuple[Note, ...]) -> None: ...
@note("fewer than {limit} games")
def ladder_games_under(limit: int) -> None: ...
@note("a rating of {limit} or more")
def ladder_rating_from(limit: float) -> None: ...
@note("a rating under {limit}")
def ladder_rating_under(limit: float) -> None: ...


class Logistic(System):
    name = "logistic"
    title = N_("Elo")
    description = N_("Textbook formula")
    ladder_label = N_("Elo, game by game")
    uses = frozenset({"k", "k_schedule", "teams"})
    trial_ks = (10, 16, 20, 24, 32, 40, 60)

    def rate(self, person: Person, status: Status, entries: Sequence[EventToRate]) -> RatingUpdate:
        by_date = sorted(entries, key=lambda each: each.start)
        shown = next((each.event.k for each in reversed(by_date) if each.event.k), None)
        assumed = ChosenK(DEFAULT_K, "assumed", (k_not_given(k=DEFAULT_K),))
        chosen = stated_k(status, shown) or assumed
        ks = [entry.k or (stated_k(status, entry.event.k) or chosen).k for entry in entries]
        events = list(map(_rate_event, entries, ks))
        by_k: dict[float, list[tuple[Game, GameTerm]]] = {}
        for entry, event in zip(entries, events, strict=True):
            by_k.setdefault(event.k, []).extend(zip(entry.event.games, event.terms, strict=True))
        terms = [term for each in events for term in each.terms]
        total = _total(status.rating or 0, math.fsum(each.total.change for each in events))
        steps = [step for k, games in by_k.items() for step in _steps(k, games)]
        rated = RatingUpdate(total, terms, chosen.k, steps, chosen.notes, events)
        return rated._replace(after=Status(total.new_rating, chosen.k), k_source=chosen.source)

    def rate_game(
        self, person: Person, status: Status, entry: EventToRate, *, decided: bool
    ) -> RatingUpdate:
        rated, [game] = self.rate(person, status, [entry]), entry.event.games
        expected, opponent = float(rated.terms[0].expected or 0), game.textbook_opponent
        first = textbook_expected(rating=entry.rating, opponent=opponent, expected=expected)
        undecided = system_texts.change_formula(k=rated.k, expected=expected)
        return rated._replace(steps=(first, rated.steps[-1] if decided else undecided))

    def one_k(self, settings: Settings) -> float | None:
        return None if settings.k_schedule else super().one_k(settings)

    def ladder_steps(self, settings: Settings) -> Iterator[Note]:
        yield ladder_logistic()
        yield from map(_rule_step, settings.k_schedule)
        k = settings.k or DEFAULT_K
        yield ladder_other_k(k=k) if settings.k_schedule else system_texts.ladder_one_k(k=k)


def _rate_event(entry: EventToRate, k: float) -> RatingUpdate:
    terms = []
    for game in entry.event.games:
        opponent = game.textbook_opponent
        if game.why_not_rated or opponent is None or game.score is None:
            terms.append(GameTerm(None, None, game.why_not_rated))
        else:
            expected = expected_score(entry.rating, opponent)
            terms.append(GameTerm(expected, change(entry.rating, opponent, game.score, k)))
    total = _total(entry.rating, math.fsum(term.change or 0 for term in terms))
    return RatingUpdate(
        total, terms, k, _steps(k, list(zip(entry.event.games, terms, strict=True)))
    )


def _total(rating: float, change: float) -> Total:
    return Total(change, rating + change, rounded_rating(rating, change))


def _steps(k: float, games: Sequence[tuple[Game, GameTerm]]) -> tuple[Note, Note]:
    counted = [game for game, term in games if term.reason is None]
    expected = math.fsum(term.expected or 0 for _, term in games)
    change = math.fsum(term.change or 0 for _, term in games)
    return (
        textbook_expected_sum(count=len(counted), expected=expected),
        system_texts.change(k, as_points(points_of(counted)), expected=expected, change=change),
    )


def _rule_step(rule: KRule) -> Note:
    conditions = []
    if rule.games_under is not None:
        conditions.append(ladder_games_under(limit=rule.games_under))
    if rule.rating_from is not None:
        conditions.append(ladder_rating_from(limit=rule.rating_from))
    if rule.rating_under is not None:
        conditions.append(ladder_rating_under(limit=rule.rating_under))
    if not conditions:
        return ladder_other_k(k=rule.k)
    return ladder_k_rule(k=rule.k, conditions=tuple(conditions))
