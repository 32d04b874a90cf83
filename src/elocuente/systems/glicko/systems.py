"""The three systems whose ratings carry a deviation."""

import datetime
import math
from collections.abc import Iterator, Sequence

from elocuente.core.games import Status
from elocuente.core.people import Person
from elocuente.core.reasons import N_, Note, Phrase, note, warning
from elocuente.systems.glicko import lichess
from elocuente.systems.glicko import steps as glicko
from elocuente.systems.glicko.steps import PlayedGame, Strength, Update
from elocuente.systems.settings import Settings
from elocuente.systems.system import EventToRate, GameTerm, RatingUpdate, System, Total


@note("Before the games, the deviation goes from {old:.2f} to {new:.2f}.")
def glicko_rest(old: float, new: float) -> None: ...
@note("The games alone measure the rating with variance d² = {d_squared:.2f}.")
def glicko_d_squared(d_squared: float) -> None: ...
@note("""On Glicko-2's scale, the games alone suggest a change of Δ = {delta:.5f}, with variance v =
    {v:.5f}.""")
def glicko2_evidence(delta: float, v: float) -> None: ...
@note("With τ {tau}, the volatility goes from {old:.6f} to {new:.6f}.")
def glicko2_volatility(tau: float, old: float, new: float) -> None: ...
@note("""The rating goes from {rating:.2f} to {new_rating:.2f}, and the deviation from {old:.2f} to
    {new:.2f}.""")
def glicko_update(rating: float, new_rating: float, old: float, new: float) -> None: ...
@note("""The deviation says how unsure a rating is: your strength is probably from {low} to {high}.
    At {limit} or more Lichess calls a rating provisional (?), and it moves fast.""")
def deviation_provisional(low: int, high: int, limit: int) -> None: ...
@note("""The deviation says how unsure a rating is: your strength is probably from {low} to {high}.
    Under {limit} a rating is no longer provisional, and it moves slowly.""")
def deviation_established(low: int, high: int, limit: int) -> None: ...
@note("""No volatility was given, so a newcomer's is assumed: {volatility}. It says how erratic the
    results are, and goes third, as in 1500/200/0.06.""")
def volatility_assumed(volatility: float) -> None: ...
@note("""The games are rated together, as one period, so their order does not matter. The deviation
    would be larger after periods without games{@idle_periods}.""")
def glicko_one_period() -> None: ...
@note("""Chess.com uses Glicko, but its constants are not public: take this as an estimate. Glicko
    has no volatility.""")
def glicko_chess_com() -> None: ...
@note("""Lichess rates game by game, so the first games weigh most. It hides the volatility and
    shows whole ratings: expect a close figure, not the very same.""")
def lichess_close_figure() -> None: ...
@warning("""Lichess also allows for {facts}, which moves the figure by a few points at most. Say
    which it was{@colour,speed}.""")
def lichess_game_unknown(facts: tuple[Phrase, ...]) -> None: ...
@note("Lichess limits the change from one game to {limit} points.")
def lichess_change_limited(limit: int) -> None: ...
@note("Lichess lets no rating fall under {limit}.")
def lichess_floor(limit: int) -> None: ...
@note("""{period} is one period of Glicko-2, with τ {tau}: its games are rated together, from the
    ratings at its start.""")
def ladder_glicko2(period: Phrase, tau: float) -> None: ...
@note("Each game is rated on its own, by Glicko-2 with Lichess's constants.")
def ladder_lichess() -> None: ...
@note("White is expected to play {edge:.1f} points above their rating.")
def ladder_white_edge(edge: float) -> None: ...
@note("Gains are multiplied by {factor}.")
def ladder_gain_factor(factor: float) -> None: ...
@note("""The deviation says how unsure a rating is. It falls with play and grows with rest, and the
    larger it is, the faster the rating moves. From {limit} up, a rating is provisional (?).""")
def ladder_deviation(limit: int) -> None: ...
@note("Without dates, deviations do not grow between games.")
def ladder_lichess_undated() -> None: ...


_EDGES = {True: lichess.WHITE_EDGE, False: -lichess.WHITE_EDGE, None: 0}


class Glicko(System):
    name = "glicko"
    title = N_("Glicko (like Chess.com)")
    description = N_("Glicko")
    uses = frozenset({"deviation", "idle_periods", "c"})

    def rate(self, person: Person, status: Status, entries: Sequence[EventToRate]) -> RatingUpdate:
        before, games = _strength(status, glicko.NEWCOMER), _played_games(entries)
        c = glicko.C if self.options.c is None else self.options.c
        ready = glicko.glicko_rested(before, self.options.idle_periods, c)
        update = glicko.glicko_update(ready, games)
        steps = [
            *_rest_steps(before, ready),
            glicko_d_squared(d_squared=update.evidence.variance * update.scale**2),
            _update_step(ready, update.after),
        ]
        notes = [glicko_chess_com(), glicko_one_period()]
        rated = _rating_update(self, before, update.after, _terms(games, update), steps, notes)
        return rated._replace(after=rated.after._replace(volatility=None))


class Glicko2(System):
    name = "glicko2"
    title = description = ladder_label = N_("Glicko-2")
    uses = frozenset({"deviation", "period", "idle_periods", "tau"})

    def rate(self, person: Person, status: Status, entries: Sequence[EventToRate]) -> RatingUpdate:
        before, games = _strength(status, glicko.NEWCOMER), _played_games(entries)
        ready, tau = (
            glicko.rested(before, self.options.idle_periods),
            self.options.tau or glicko.TAU,
        )
        update = glicko.glicko2_update(ready, games, tau)
        variance, surplus = update.evidence.variance, update.evidence.surplus
        steps = [
            *_rest_steps(before, ready),
            glicko2_evidence(v=variance, delta=variance * surplus),
            glicko2_volatility(tau=tau, old=before.volatility, new=update.after.volatility),
            _update_step(ready, update.after),
        ]
        notes = [glicko_one_period(), *_volatility_notes(status, before)]
        return _rating_update(self, before, update.after, _terms(games, update), steps, notes)

    def ladder_steps(self, settings: Settings) -> Iterator[Note]:
        yield ladder_glicko2(period=settings.each_period, tau=settings.tau)
        yield ladder_deviation(limit=glicko.PROVISIONAL_FROM)


class Lichess(System):
    name = "lichess"
    title = ladder_label = N_("Lichess")
    description = N_("Glicko-2 with Lichess's constants")
    uses = frozenset({"deviation", "colour", "speed", "days", "bot"})
    decimals = 0

    def rate(self, person: Person, status: Status, entries: Sequence[EventToRate]) -> RatingUpdate:
        before = _strength(status, lichess.NEWCOMER)
        colours = [game.white for each in entries for game in each.event.games]
        gain = lichess.GAIN_FACTORS[self.options.speed] if self.options.speed else 1
        now = lichess.rested(before, self.options.days or 0)
        terms, steps, limited = [], _rest_steps(before, now), False
        for game, white in zip(_played_games(entries), colours, strict=True):
            update = lichess.update(now, game, edge=_EDGES[white], gain=gain, bot=self.options.bot)
            change = update.after.rating - now.rating
            limited |= abs(abs(change) - lichess.LARGEST_CHANGE) < glicko.TOLERANCE
            terms.append(GameTerm(update.evidence.expected[0], change))
            steps.append(_update_step(now, update.after))
            now = update.after
        facts_lacking = {
            N_("your colour"): None in colours,
            N_("the speed"): self.options.speed is None,
        }
        unknown = tuple(Phrase(fact) for fact, is_lacking in facts_lacking.items() if is_lacking)
        remarks = {
            lichess_game_unknown(facts=unknown): bool(unknown),
            lichess_change_limited(limit=lichess.LARGEST_CHANGE): limited,
            lichess_floor(limit=lichess.LOWEST_RATING): now.rating == lichess.LOWEST_RATING,
        }
        notes = [lichess_close_figure(), *(each for each, holds in remarks.items() if holds)]
        return _rating_update(
            self, before, now, terms, steps, notes + _volatility_notes(status, before)
        )

    def published(self, rating: float) -> int:
        return math.floor(rating)

    def ladder_steps(self, settings: Settings) -> Iterator[Note]:
        yield ladder_lichess()
        if settings.white_edge:
            yield ladder_white_edge(edge=lichess.WHITE_EDGE)
        if settings.speed:
            yield ladder_gain_factor(factor=lichess.GAIN_FACTORS[settings.speed])
        yield ladder_deviation(limit=glicko.PROVISIONAL_FROM)

    def ladder_notes(self, first: datetime.date | None) -> list[Note]:
        return [] if first else [ladder_lichess_undated()]


def _strength(status: Status, newcomer: Strength) -> Strength:
    deviation = status.deviation or newcomer.deviation
    return Strength(status.rating or 0, deviation, status.volatility or newcomer.volatility)


def _played_games(entries: Sequence[EventToRate]) -> list[PlayedGame]:
    return [
        PlayedGame(
            game.textbook_opponent or 0, game.opponent_deviation or 0, (game.score or 0) / 100
        )
        for each in entries
        for game in each.event.games
    ]


def _terms(games: Sequence[PlayedGame], update: Update) -> list[GameTerm]:
    return [
        GameTerm(expected, k * (game.score - expected))
        for game, expected, k in zip(games, update.evidence.expected, update.ks, strict=True)
    ]


def _rating_update(
    system: System,
    before: Strength,
    after: Strength,
    terms: list[GameTerm],
    steps: list[Note],
    notes: list[Note],
) -> RatingUpdate:
    rating, deviation, volatility = after
    low, high = round(rating - 2 * deviation), round(rating + 2 * deviation)
    if deviation >= (limit := glicko.PROVISIONAL_FROM):
        deviation_note = deviation_provisional(low=low, high=high, limit=limit)
    else:
        deviation_note = deviation_established(low=low, high=high, limit=limit)
    total = Total(rating - before.rating, rating, system.published(rating))
    status = Status(rating, deviation=deviation, volatility=volatility)
    return RatingUpdate(total, terms, 0, steps, [deviation_note, *notes], after=status)


def _volatility_notes(status: Status, used: Strength) -> list[Note]:
    return [] if status.volatility else [volatility_assumed(volatility=used.volatility)]


def _rest_steps(before: Strength, ready: Strength) -> list[Note]:
    if math.isclose(ready.deviation, before.deviation):
        return []
    return [glicko_rest(old=before.deviation, new=ready.deviation)]


def _update_step(before: Strength, after: Strength) -> Note:
    return glicko_update(
        rating=before.rating, new_rating=after.rating, old=before.deviation, new=after.deviation
    )
