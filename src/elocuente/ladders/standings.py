"""The table of players: those who are ranked, best first, and then the others."""

import calendar
import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from elocuente.core.months import Month
from elocuente.ladders.engines.base import Engine
from elocuente.ladders.replay import Replay
from elocuente.ladders.scans import Tally, scans_of
from elocuente.systems.fit.margins import chance_stronger
from elocuente.systems.glicko.steps import PROVISIONAL_FROM
from elocuente.systems.settings import TimeAgo


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int | None  # None for a player with too few games, or none of late
    name: str
    rating: float  # whole under FIDE's rules
    game_count: int
    wins: int = field(repr=False)
    draws: int = field(repr=False)
    losses: int = field(repr=False)
    last_played: datetime.date | None = field(repr=False)
    # Since the ladder's `since`. None for a player who had not yet played, or had no rank.
    rating_change: float | None = field(repr=False)
    rank_change: int | None = field(repr=False)  # places gained
    # Under Glicko-2 only.
    deviation: float | None = field(repr=False)
    volatility: float | None = field(repr=False)
    provisional: bool | None = field(repr=False)
    # Under the fit only.
    margin: float | None = field(default=None, repr=False)  # of 95 %
    stronger_than_next: float | None = field(default=None, repr=False)  # a chance, from 0 to 1
    group: int | None = field(default=None, repr=False)  # Ratings compare only within it.
    # In a ladder with matches of three or more. A shared first place counts.
    firsts: int | None = field(default=None, repr=False)
    average_place: float | None = field(default=None, repr=False)  # where everyone has a place


class StandingsDates(NamedTuple):
    """The dates that the standings refer to, which are all None if the games have no dates."""

    date: datetime.date | None  # of the standings
    since: datetime.date | None  # Changes are measured from its end.
    active_since: datetime.date | None


def standings_dates(replay: Replay, date: datetime.date | None) -> StandingsDates:
    """Return the standings' dates. By default, changes are since the end of last month.

    `since` is None if no game had been played by then.
    """
    if date is None:
        return StandingsDates(None, None, None)
    settings = replay.settings
    since = _day_of(settings.since, date) or datetime.date.fromordinal(
        max(date.replace(day=1).toordinal() - 1, 1)
    )
    has_earlier = replay.games_until(since) > 0
    return StandingsDates(
        date, since if has_earlier else None, _day_of(settings.active_since, date)
    )


def standings(
    replay: Replay,
    engine: Engine,
    then: Sequence[float] | None,
    tally: Tally,
    groups: Sequence[Sequence[int]],
    days: StandingsDates,
    waiting: Iterable[int] = (),
) -> dict[int, Standing]:
    """Return each player's standing: those who have played, and then those `waiting` to.

    `then` holds the ratings on the day `days.since`.
    """
    names, games = [each.name for each in replay.members], replay.games
    ratings = list(map(engine.figure, engine.ratings))
    ratings_then = list(map(engine.figure, then or ()))
    earlier = replay.games_until(days.since) if days.since and then else 0
    playing = sorted((player for each in groups for player in each), key=names.__getitem__)
    active_from = days.active_since.toordinal() if days.active_since else 0
    active = [player for player in playing if games.day[tally.last[player]] >= active_from]
    fewest = replay.settings.min_games or 0
    ranks = _ranks([player for player in active if tally.games(player) >= fewest], ratings)
    ranks_then = _ranks(_established(replay, active, tally, earlier), ratings_then)
    unranked = _ranks([player for player in playing if player not in ranks], ratings)
    group_of = {p: n for n, each in enumerate(groups, 1) for p in each} if engine.margins else {}
    chances = _chances_stronger_than_next(engine, ranks if engine.margins else (), group_of)
    day = (days.date or datetime.date.min).toordinal()
    places = _average_places(replay) if replay.lineups.has_placings else None
    table = {}
    for player in (*ranks, *unranked, *_ranks(sorted(waiting, key=names.__getitem__), ratings)):
        rank, rank_then = ranks.get(player), ranks_then.get(player)
        strength = engine.strength(player, day)
        table[player] = Standing(
            rank,
            names[player],
            ratings[player],
            tally.games(player),
            tally.wins[player],
            tally.draws[player],
            tally.losses[player],
            replay.date(tally.last[player]) if tally.games(player) else None,
            ratings[player] - ratings_then[player] if tally.first[player] < earlier else None,
            rank_then - rank if rank and rank_then else None,
            None if strength is None else strength.deviation,
            None if strength is None else strength.volatility,
            None if strength is None else strength.deviation >= PROVISIONAL_FROM,
            engine.margins.get(player),
            chances.get(player),
            group_of.get(player),
            None if places is None else tally.wins[player] + tally.draws[player],
            None if places is None else places.get(player),
        )
    return table


def _average_places(replay: Replay) -> dict[int, float]:
    """Return each player's mean place, over the matches in which every side has a place.

    A match that records only its winner would flatter that player.
    """
    by_player: dict[int, list[int]] = {}
    for game in range(replay.games.size):
        sides, places, _ = replay.lineups.placing(replay.games, game)
        for side, place in zip(sides, places, strict=True) if all(places) else ():
            for player in side:
                by_player.setdefault(player, []).append(place or 0)
    return {player: fmean(finishes) for player, finishes in by_player.items()}


def _established(replay: Replay, players: Sequence[int], tally: Tally, earlier: int) -> list[int]:
    """Return the players who had enough games for a rank in the first `earlier` games."""
    if not (fewest := replay.settings.min_games):
        return [player for player in players if tally.first[player] < earlier]
    then = scans_of(replay.games.first(earlier), len(replay.members), replay.lineups).tally()
    return [player for player in players if then.games(player) >= fewest]


def _chances_stronger_than_next(
    engine: Engine, ranked: Iterable[int], group_of: dict[int, int]
) -> dict[int, float]:
    return {
        one: chance_stronger(engine.ratings[one] - engine.ratings[other], margin)
        for one, other in pairwise(ranked)
        if group_of[one] == group_of[other]
        if (margin := engine.margin_between(one, other)) is not None
    }


def _ranks(players: Sequence[int], ratings: Sequence[float]) -> dict[int, int]:
    """Rank the players, best first. Equal ratings share a rank, and keep the order given."""
    ranks = {}
    rank, above = 0, None
    for place, player in enumerate(sorted(players, key=ratings.__getitem__, reverse=True), 1):
        if ratings[player] != above:
            rank, above = place, ratings[player]
        ranks[player] = rank
    return ranks


def _day_of(when: datetime.date | TimeAgo | None, today: datetime.date) -> datetime.date | None:
    if not isinstance(when, TimeAgo):
        return when
    month = max(Month.of(today).after(-when.months), Month.of(datetime.date.min))
    day = min(today.day, calendar.monthrange(*month)[1])
    ordinal = datetime.date(*month, day).toordinal() - when.days
    return datetime.date.fromordinal(max(ordinal, 1))
