"""The function `need`."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from elocuente.core import fields
from elocuente.core.games import (
    Event,
    Game,
    KFactor,
    PlayerCard,
    Rating,
    RoundKind,
    has_open,
    points_of,
)
from elocuente.core.numbers import as_points
from elocuente.core.reasons import Note, without_repeats
from elocuente.formats.typed import texts as typed_texts
from elocuente.formats.typed.values import Number, parse_rating
from elocuente.inputs import texts as input_texts
from elocuente.inputs.gather import RecordSources, gather
from elocuente.inputs.gathered import GameInput, Scope, check_results_given, own_status
from elocuente.inputs.rules import Day, choose_rules
from elocuente.inputs.selection import Columns, Only, Selection
from elocuente.inputs.typed_games import TypedGames
from elocuente.questions.need import figures, texts
from elocuente.questions.need.figures import RatingAndK
from elocuente.questions.need.norms import norm_outlook
from elocuente.questions.need.result import Goal, NeedResult, Scenario
from elocuente.questions.shared.events import event_from_other_rating
from elocuente.questions.shared.in_season import follow_events
from elocuente.questions.shared.norms.attempts import NormSetting
from elocuente.questions.shared.norms.facts import norm_facts, parse_norm_title
from elocuente.questions.shared.unrated import first_already_rated
from elocuente.systems import texts as system_texts
from elocuente.systems.fide import targets
from elocuente.systems.fide.change import notes_of
from elocuente.systems.fide.lists import is_by_month
from elocuente.systems.fide.norms.field import BestOpponents
from elocuente.systems.fide.performance import average_rating
from elocuente.systems.fide.system import Fide, choose_ks, long_event_notes, period_event
from elocuente.systems.system import EventToRate

MOST_GAMES, MOST_OPEN = 200, 30


def need(
    rating: Number | None = None,
    games: TypedGames | None = None,
    *,
    source: RecordSources | None = None,
    player: str | None = None,
    target: Number | None = None,
    performance: Number | None = None,
    first: bool = False,
    norm: str | None = None,
    rounds: Number | None = None,
    k: Number | None = None,
    born: Number | None = None,
    games_played: Number | None = None,
    peak: Number | None = None,
    federation: str | None = None,
    sex: str | None = None,
    event_kind: str | None = None,
    exemption: str | None = None,
    host: str | None = None,
    time_control: str | None = None,
    event: str | None = None,
    system_approved: bool = False,
    date: Day | None = None,
    rate: str | None = None,
    columns: Columns | None = None,
    sheet: str | None = None,
    only: Only | None = None,
    encoding: str | None = None,
    date_order: str | None = None,
    ratings: str | None = None,
) -> NeedResult:
    """Find the fewest points from the open games that reach a target, and each score's outcome.

    Give one of `target` (a rating), `performance`, `first` and `norm`; `first` with `target` asks
    for a first rating of at least that. An open game is "2010:open", or "?:open" if the opponent
    is not yet known. With `rounds`, there may be no games at all. A season's record as `source`
    gives its event in progress, with its goal and with the other events of the same list.
    """
    selection = Selection(
        player,
        event,
        date,
        rate,
        columns,
        sheet,
        only,
        encoding,
        date_order,
        ratings,
        system_approved,
    )
    if not source:  # Only a record can supply a goal, so without a file a missing goal fails now.
        _goal(target, performance, first, norm)
    gathered = gather(games, source, selection, Scope.IN_PROGRESS, rating=rating, rounds=rounds)
    if gathered.stored and target is None and performance is None and not (first or norm):
        target, performance, first, norm = _stored_goal(gathered.stored)
    goal, facts_of_k = _goal(target, performance, first, norm), (k, born, games_played, peak)
    _check_open_games(gathered)
    if gathered.record or (goal == "rating" and gathered.is_on_lists(Fide())):
        gathered, rated, entries = _start_in_season(goal, gathered, date, *facts_of_k)
    else:
        rated, entries = _start_as_given(goal, gathered, *facts_of_k)
    card, latest, notes = gathered.card, gathered.latest, list(gathered.notes)
    if sum(len(each.event.games) for each in entries) > MOST_GAMES:
        raise typed_texts.too_many_games(limit=MOST_GAMES).at("games")
    if goal == "rating" and rated is not None:
        notes += long_event_notes([each.event for each in entries])
    if goal == "first" and rated is not None:
        raise first_already_rated(rating=rated.rating).at("rating")
    goal = "first" if goal == "rating" and rated is None else goal
    if goal != "rating":
        gathered.check_real_ratings()
    stages = list(map(period_event, entries))
    unknown = sum(not game.paired for game in card.games)
    stated = federation, sex, event_kind, exemption, host, time_control
    facts = norm_facts(*stated, system_approved, gathered.stored)
    highest = _highest_opponent(gathered, unknown)
    strength = rated and next((s.rating for s in stages if has_open(s.games)), rated.rating)
    level = _level(card, strength, highest) if unknown else None
    open_games = [game for game in card.games if game.kind is RoundKind.OPEN]
    odds = [figures.game_odds(game, strength, level, latest.rate) for game in open_games]
    wanted: int | str | None
    if norm:
        title = parse_norm_title(norm, fields.NORM)
        setting = NormSetting(gathered, facts)
        wanted = title.name
        outlook, forecast = norm_outlook(card, setting, title, level, odds)
    else:
        given = target if performance is None else performance
        target_field = fields.TARGET if performance is None else fields.PERFORMANCE
        wanted = None if given is None else parse_rating(given, target_field)
        outlook = figures.figure_outlook(goal, wanted or 0, stages, rated, highest)
        paired = targets.against(stages, Rating(level or highest))
        forecast = figures.figure_forecast(
            figures.goal_measure(goal, rated)(paired), wanted or 0, odds
        )
    scenarios, status = figures.with_chances(outlook.scenarios, odds), _status(outlook.scenarios)
    period = None if rated is None else targets.lost_period(rated.rating, rated.k, stages)
    if rated is not None and period is not None and (goal == "rating" or not unknown):
        if not unknown:
            scenarios = figures.with_rating(scenarios, stages, rated)
        notes += [*rated.notes, *notes_of(period.gap_rulings + period.k_rulings)]
    if goal in ("rating", "first"):
        notes += [*gathered.date_notes, *latest.notes]
    chance = {"safe": 1.0, "out_of_reach": 0.0}.get(status, forecast.chance)
    if open_games:
        notes += _chance_notes(goal, chance, strength, level)
    within_reach = [each for each in scenarios if each.reached is not False]
    return NeedResult(
        goal=goal,
        target=wanted,
        status=status,
        points_needed=within_reach[0].points if within_reach else None,
        points_enough=figures.points_enough(scenarios),
        games_open=len(open_games),
        chance=chance,
        level=level,
        points_at_level=forecast.points_enough if level else None,
        _may_go_on=rounds is None and not card.events[-1].rounds,
        opponents_unknown=unknown,
        _games_missing=targets.games_missing(stages) if goal == "first" else 0,
        points=as_points(points_of(card.games)),
        scenarios=tuple(scenarios),
        name=card.events[-1].name,
        player=card.name,
        rating=rated.rating if rated else None,
        k=period.k if period else None,
        k_source=rated.k_source if rated else None,
        **latest.basis._asdict(),
        steps=tuple(outlook.steps),
        notes=without_repeats([*notes, *outlook.notes]),
    )


def _goal(target: Number | None, performance: Number | None, first: bool, norm: str | None) -> Goal:
    asked: dict[Goal, bool] = {
        "first" if first else "rating": first or target is not None,
        "performance": performance is not None,
        "norm": bool(norm),
    }
    goals = [goal for goal, is_asked in asked.items() if is_asked]
    if len(goals) != 1:
        raise (texts.several_targets() if goals else texts.target_missing()).at("target")
    return goals[0]


def _stored_goal(
    stored: Mapping[str, str | None],
) -> tuple[str | None, str | None, bool, str | None]:
    goal = stored.get("goal")
    if goal in ("norm", "checklist"):
        return None, None, False, stored.get("norm") or stored.get("title") or "GM"
    if goal in ("performance", "first"):
        return None, stored.get("performance") if goal != "first" else None, goal == "first", None
    return stored.get("target"), None, False, None


def _check_open_games(gathered: GameInput) -> None:
    check_results_given(gathered.card.games)
    card = gathered.card
    if not card.events:
        raise input_texts.whose_games().at("player")
    counts = [sum(game.kind is RoundKind.OPEN for game in event.games) for event in card.events]
    if sum(counts) > max(counts):
        raise texts.open_in_several_events().at("games")
    if sum(counts) > MOST_OPEN:
        raise texts.too_many_open_games(count=sum(counts), limit=MOST_OPEN).at("games")


def _highest_opponent(gathered: GameInput, unknown: int) -> int:
    if gathered.field is None or gathered.place is None or not unknown:
        return targets.HIGHEST_OPPONENT
    prospects = BestOpponents(gathered.field.players, meet_again=False)
    return prospects.of(gathered.place, unknown)[0].rating


def _level(card: PlayerCard, own_rating: int | None, highest: int) -> int | None:
    """Return the rating assumed for unknown opponents, which is at most `highest`.

    It is the player's own rating or, for an unrated player, the average of the opponents so far.
    """
    opponents = [game.opponent for game in card.games if game.opponent]
    level = own_rating or (average_rating(opponents) if opponents else None)
    return level and min(level, highest)


def _chance_notes(
    goal: Goal, chance: float | None, own_rating: int | None, level: int | None
) -> list[Note]:
    if own_rating is None:
        return [texts.chance_needs_rating()] if chance is None and goal != "first" else []
    best = [texts.chance_against_best(rating=level)] if level and goal == "norm" else []
    return [system_texts.chance_is_estimate(), *best]


def _status(scenarios: Sequence[Scenario]) -> str:
    alive = [each for each in scenarios if each.reached is not False]
    if not alive:
        return "out_of_reach"
    if all(each.reached for each in scenarios):
        return "safe"
    return "unknown" if all(each.missing for each in alive) else "possible"


def _start_as_given(
    goal: Goal, gathered: GameInput, *facts: Number | None
) -> tuple[RatingAndK | None, list[EventToRate]]:
    """Return the player's rating and K, and the events to rate, without following FIDE's lists.

    A rating that the user gave replaces that of a single event. Several events keep their own.
    """
    shown = next((each.rating for each in reversed(gathered.by_date) if each.rating), None)
    if goal != "rating" and gathered.rating is None and shown is None:
        return None, gathered.entries(0)
    person, status = own_status(gathered, Fide(), *facts)
    if status.unrated or not (rating := status.rating or shown):
        return None, gathered.entries(0)
    entries = gathered.entries(rating)
    if not entries[1:]:
        entries = [entries[0]._replace(rating=rating)]
    chosen, entries = choose_ks(person, status._replace(rating=rating), entries)
    rated = RatingAndK(Rating(int(rating)), KFactor(int(chosen.k)), chosen.source, chosen.notes)
    return rated, entries


def _start_in_season(
    goal: Goal, gathered: GameInput, today: Day | None, *facts: Number | None
) -> tuple[GameInput, RatingAndK | None, list[EventToRate]]:
    """Follow FIDE's lists up to the event in progress.

    Return the input narrowed to that event, the rating and K to start from, and the events that the
    goal depends on.
    """
    events = list(gathered.card.events)
    at = next((n for n, each in enumerate(events) if has_open(each.games)), len(events) - 1)
    events[at] = event = _with_next_day(events[at], choose_rules(today, None).date)
    gathered = replace(gathered, card=replace(gathered.card, events=tuple(events)))
    parts, timeline, notes, k_source = follow_events(
        gathered, *own_status(gathered, Fide(), *facts)
    )
    by_start = sorted(parts, key=lambda each: each.played.scheduled.start)
    current = next((each for each in by_start if has_open(each.event.games)), by_start[-1])
    (_, start, *_), rating, k, _ = current.played
    rules, period = choose_rules(start, current.listed.rate), current.listed.calculation.period
    card = replace(gathered.card, events=(replace(event, rating=rating, unrated=not rating),))
    others = []
    if goal == "rating" and period:  # A rating is reached on a list, and so with all its events.
        others = [each for each in timeline.parts if each.listed is current.listed]
        if rating != period.rating:
            notes.append(event_from_other_rating(rating or 0, period.rating))
        if event.monthly or current.event.monthly:
            notes.append(texts.need_from_one_list())
    elif goal in ("rating", "first"):
        others = [
            part
            for part in timeline.parts
            if not part.played.rating and part.played.scheduled.start <= start
        ]
    entries = [
        entry._replace(event=replace(each.event, games=_decided(each.event.games)))
        for each in others
        if each.played is not current.played and (entry := each.listed.entries[each.place])
    ]
    # A norm or a performance takes in every month of a league.
    entries.append(
        EventToRate(current.event if others else event, rating or 0, start, rules.rate, k)
    )
    base = period.rating if goal == "rating" and period else rating
    rated = RatingAndK(base, k, k_source, ()) if base and k else None
    narrowed = replace(gathered, card=card, rules=(rules,), notes=(*gathered.notes, *notes))
    return narrowed, rated, entries


def _with_next_day(event: Event, today: datetime.date) -> Event:
    """Date all of a league's open games like the next game, since no later rating is known."""
    played = _decided(event.games)
    to_come = [game for game in event.games if game.kind is RoundKind.OPEN]
    if not (to_come and is_by_month(event)):
        return event
    last = max([*event.days[:1], *(game.date for game in played if game.date)])
    day = max(last, to_come[0].date or min(today, event.end or today))
    return replace(event, games=(*played, *(replace(g, date=day) for g in to_come)), monthly=True)


def _decided(games: Iterable[Game]) -> tuple[Game, ...]:
    return tuple(game for game in games if game.kind is not RoundKind.OPEN)
