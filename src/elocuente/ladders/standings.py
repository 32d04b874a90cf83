"""The table of players, best first."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from elocuente.core.numbers import Progress
from elocuente.core.reasons import Note
from elocuente.ladders.replay import Replay
from elocuente.ladders.scans import Tally
from elocuente.systems.glicko.steps import PROVISIONAL_FROM


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    name: str
    rating: float  # whole under FIDE's rules
    game_count: int
    wins: int = field(repr=False)
    draws: int = field(repr=False)
    losses: int = field(repr=False)
    last_played: datetime.date | None = field(repr=False)
    # Since the end of last month. None for a player who had not yet played.
    rating_change: float | None = field(repr=False)
    rank_change: int | None = field(repr=False)  # places gained
    # Under Glicko-2 only.
    deviation: float | None = field(repr=False)
    volatility: float | None = field(repr=False)
    provisional: bool | None = field(repr=False)


def end_of_last_month(replay: Replay, date: datetime.date | None) -> datetime.date | None:
    """None if no game had been played by then."""
    if date is None or replay.games.day[0] >= date.replace(day=1).toordinal():
        return None
    return date.replace(day=1) - datetime.timedelta(days=1)


def standings(
    replay: Replay, tally: Tally, date: datetime.date | None, progress: Progress
) -> tuple[dict[int, Standing], Iterable[Note]]:
    """By player, for those who have played; and what the engine has to say."""
    since = end_of_last_month(replay, date)
    earlier = replay.games_until(since) if since else 0
    engine, then = replay.run(earlier, progress)
    now, then = list(map(engine.figure, engine.ratings)), list(map(engine.figure, then))
    names = [each.name for each in replay.entrants]
    playing = [player for player, first in enumerate(tally.first) if first < replay.games.size]
    playing.sort(key=names.__getitem__)
    ranks_then = _ranks([player for player in playing if tally.first[player] < earlier], then)
    day = date.toordinal() if date else replay.games.day[-1]
    table = {}
    for player, rank in _ranks(playing, now).items():
        wins, draws, losses = tally.wins[player], tally.draws[player], tally.losses[player]
        rank_then, strength = ranks_then.get(player), engine.strength(player, day)
        table[player] = Standing(
            rank,
            names[player],
            now[player],
            wins + draws + losses,
            wins,
            draws,
            losses,
            replay.date(tally.last[player]),
            None if rank_then is None else now[player] - then[player],
            None if rank_then is None else rank_then - rank,
            None if strength is None else strength.deviation,
            None if strength is None else strength.volatility,
            None if strength is None else strength.deviation >= PROVISIONAL_FROM,
        )
    return table, engine.notes(names)


def _ranks(players: Sequence[int], ratings: Sequence[float]) -> dict[int, int]:
    """Best first. Equal ratings share a rank, and keep the order given."""
    ranks = {}
    rank, above = 0, None
    for place, player in enumerate(sorted(players, key=ratings.__getitem__, reverse=True), 1):
        if ratings[player] != above:
            rank, above = place, ratings[player]
        ranks[player] = rank
    return ranks
